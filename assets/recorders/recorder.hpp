// Put in front of a C++ program that Mazelab watches. The copy of the program calls the functions at the end of this
// file, and they make the events that README.md describes. The part that needs no templates is in runtime.cpp.
//
// It includes no header of a container, because the names there could clash with the program's own. So it knows the
// standard containers only by the methods that they have. It keeps to C++14, so that old compilers can build it.
#pragma once
#include <initializer_list>

namespace std {
// A call with no `std::` before it finds this function only if its argument has a type from the standard library.
template <class T> char mazelab_is_standard(const T &);
}

namespace mazelab_recorder {
using Size = decltype(sizeof 0);
constexpr Size most_items = 8, most_letters = 40;

// An event that has been begun. Working out its keys may make other events, so there is a stack of them.
struct Event {
    Size start;
    bool is_outside, is_sent;
    // A `put` keeps these, to write the entry's value after the assignment.
    const void *target;
    void (*write_target)(const void *);
};

void begin_event(const char *kind, const char *name);
Event &current_event();
void end_event();
// It sends the current `get` or `put` with no value, because reading the entry may crash.
void send_early();
void write_json(const char *text);
void write_number(long long number);
void write_fraction(double number);
void write_letter(char letter);
void write_string(const char *letters, Size length);
void write_field_name(const char *name);
void begin_keys();
void end_keys();
// Where values already nest too deeply, it writes `{}` and gives false.
bool begin_nested(const char *bracket);
void end_nested(const char *bracket);
// The program's own `pop` may return nothing. Then the entry that was last looked at is the one that it takes.
void remember_entry(const void *container, Size start);
void write_remembered_entry(const void *container);
Size written_length();

// ---- What kind of type is it? ----

// Where several overloads fit a type, the one that takes the highest rank is called.
template <int number> struct Rank : Rank<number - 1> {};
template <> struct Rank<0> {};
using Best = Rank<5>;

template <bool is_true, class T> struct Only {};
template <class T> struct Only<true, T> { using Type = T; };
template <bool is_true, class T = void> using If = typename Only<is_true, T>::Type;

template <class T> struct Bare { using Type = T; };
template <class T> struct Bare<T &> : Bare<T> {};
template <class T> struct Bare<T &&> : Bare<T> {};
template <class T> struct Bare<const T> { using Type = T; };
template <class T> using Plain = typename Bare<T>::Type;

template <class T> T &some();
void mazelab_is_standard();
template <class T> auto test_standard(Best) -> decltype(mazelab_is_standard(some<T>()));
template <class T> long test_standard(Rank<0>);
template <class T> auto test_own(Best) -> decltype(some<T>().mazelab_fields(), char());
template <class T> long test_own(Rank<0>);
template <class T, class = typename T::key_type> char test_keyed(Best);
template <class T> long test_keyed(Rank<0>);

template <class T> struct Is {
    static constexpr bool object = __is_class(T) || __is_union(T);
    static constexpr bool own = sizeof(test_own<T>(Best())) == 1;
    static constexpr bool standard = object && !own && sizeof(test_standard<T>(Best())) == 1;
    static constexpr bool keyed = standard && sizeof(test_keyed<T>(Best())) == 1;
    static constexpr bool list = standard && !keyed;
};

// Some types have an `operator&` of their own, and this avoids it.
template <class T> const void *address_of(T &value) {
    return const_cast<const char *>(&reinterpret_cast<const volatile char &>(value));
}

// It stands in for an array such as `int dist[n][m]`. `bytes` has the size of the whole, of one row, and so on.
template <class T, int dimensions> struct Table {
    T *first;
    Size bytes[dimensions];
    Size size() const { return bytes[1] ? bytes[0] / bytes[1] : 0; }
    Table<T, dimensions - 1> operator[](long long key) const {
        Table<T, dimensions - 1> row = {first + key * (long long)(bytes[1] / sizeof(T)), {}};
        for (int level = 1; level < dimensions; level++) row.bytes[level - 1] = bytes[level];
        return row;
    }
};

template <class T> struct Table<T, 1> {
    T *first;
    Size bytes[1];
    Size size() const { return bytes[0] / sizeof(T); }
    T &operator[](long long key) const { return first[key]; }
};

// ---- Values ----

template <class T> void write_value(const T &value);

inline void write_scalar(bool value) { write_json(value ? "true" : "false"); }
inline void write_scalar(char value) { write_letter(value); }
inline void write_scalar(float value) { write_fraction(value); }
inline void write_scalar(double value) { write_fraction(value); }
inline void write_scalar(long double value) { write_fraction(value); }
template <class T> void write_scalar(T value) {
    long long number = static_cast<long long>(value);
    // A very large unsigned number must not be shown as a negative one.
    if (number < 0 && static_cast<double>(value) > 0) write_fraction(static_cast<double>(value));
    else write_number(number);
}

template <class T> void write_items(const T &items, Size count) {
    if (count > most_items) return write_json("{}");
    if (!begin_nested("[")) return;
    for (Size index = 0; index < count; index++) write_value(items[index]);
    end_nested("]");
}

// This lets the compiler read `get<0>(value)`. The real one is found in the namespace of its argument.
template <int> void get();
template <class T> void write_parts(const T &, Rank<0>) {}
template <class T, int count> void write_parts(const T &value, Rank<count>) {
    write_parts(value, Rank<count - 1>());
    write_value(get<count - 1>(value));
}

template <class T> void write_as(const T &, Rank<0>) { write_json("{}"); }

template <class T, class = If<!Is<T>::object>>
auto write_as(const T &value, Rank<1>) -> decltype(void(static_cast<long long>(value))) {
    write_scalar(value);
}

template <class T, Size count> void write_as(const T (&items)[count], Rank<2>) { write_items(items, count); }

inline void write_up_to_zero(const char *letters, Size count) {
    Size length = 0;
    while (length < count && letters[length]) length++;
    write_string(letters, length);
}

template <Size count> void write_as(const char (&letters)[count], Rank<3>) { write_up_to_zero(letters, count); }
inline void write_as(const Table<char, 1> &row, Best) { write_up_to_zero(row.first, row.size()); }

template <class T, int dimensions> void write_as(const Table<T, dimensions> &table, Best) {
    write_items(table, table.size());
}

// A pair or a tuple.
template <template <class...> class Tuple, class... Parts, class = If<Is<Tuple<Parts...>>::standard>>
auto write_as(const Tuple<Parts...> &value, Rank<1>) -> decltype(void(get<0>(value))) {
    if (sizeof...(Parts) > most_items) return write_json("{}");
    if (!begin_nested("[")) return;
    write_parts(value, Rank<sizeof...(Parts)>());
    end_nested("]");
}

// A variant looks like a tuple, but asking for its parts would throw.
template <class T, class = If<Is<T>::standard>>
auto write_as(const T &value, Rank<2>) -> decltype(void(value.valueless_by_exception())) {
    write_json("{}");
}

// A vector, a deque or a `std::array`.
template <class T, class = If<Is<T>::list>>
auto write_as(const T &items, Rank<2>) -> decltype(void(items.at(items.size()))) {
    write_items(items, items.size());
}

template <class T, class = If<Is<T>::list>>
auto write_as(const T &text, Rank<3>) -> decltype(write_string(text.c_str(), text.size())) {
    write_string(text.c_str(), text.size());
}

// An entry of a `vector<bool>` or a bitset. Unlike a stream, it turns into a `bool` with no cast.
void accept_bool(bool);
template <class T, class = If<Is<T>::standard>>
auto write_as(const T &bit, Rank<4>) -> decltype(bit.operator bool(), accept_bool(bit)) {
    write_scalar(bool(bit));
}

template <class T, class = If<Is<T>::own>> void write_as(const T &object, Best) {
    if (!begin_nested("{")) return;
    object.mazelab_fields();
    end_nested("}");
}

template <class T> void write_value(const T &value) { write_as(value, Best()); }
template <class T> void write_value_at(const void *address) { write_value(*static_cast<const T *>(address)); }

// One part is written as itself, and several as a list.
template <class T> void write_together(const T &value) { write_value(value); }
template <class... T> void write_together(const T &...parts) {
    begin_nested("[");
    int each[] = {0, (write_value(parts), 0)...};
    end_nested("]");
}

template <class T> void report_value(const char *kind, const char *name, const T &value) {
    begin_event(kind, name);
    write_value(value);
    end_event();
}

template <class Key, class... T>
void report_entry(const char *kind, const char *name, const Key &key, const T &...parts) {
    begin_event(kind, name);
    begin_keys();
    write_value(key);
    end_keys();
    write_together(parts...);
    end_event();
}

// ---- Chains of brackets ----

template <class T, class Key> bool is_key_outside(const T &, const Key &, Rank<0>) { return false; }
// The size behind a pointer is not known.
template <class T> bool is_key_outside(T *const &, long long key, Rank<1>) { return key < 0; }
template <class T, Size count> bool is_key_outside(const T (&)[count], long long key, Best) {
    return key < 0 || key >= (long long)count;
}
template <class T, int dimensions> bool is_key_outside(const Table<T, dimensions> &table, long long key, Best) {
    return key < 0 || key >= (long long)table.size();
}
template <class T, class = If<Is<T>::list>>
auto is_key_outside(const T &list, long long key, Rank<1>) -> decltype(list.size(), true) {
    return key < 0 || key >= (long long)list.size();
}

// Finding an entry of a built-in array reads no memory, so it cannot crash.
template <class T> struct IsArray { static constexpr bool yes = false; };
template <class T, Size count> struct IsArray<T[count]> { static constexpr bool yes = true; };
template <class T, int dimensions> struct IsArray<Table<T, dimensions>> { static constexpr bool yes = true; };

template <class T, class Key> void note_key(const T &container, const Key &key, Best) {
    write_value(key);
    Event &event = current_event();
    if (!event.is_outside) event.is_outside = is_key_outside(container, key, Best());
    else if (!IsArray<T>::yes) send_early();
}

// A key's type has to be named, or `dist[{x, y}]` would not compile.
template <class T, class = If<Is<T>::keyed>> const typename T::key_type &key_of(Best);
template <class T, class = If<Is<T>::list || !Is<T>::object || IsArray<T>::yes>> long long key_of(Rank<0>);
template <class T> using KeyOf = decltype(key_of<Plain<T>>(Best()));

// What the brackets so far have reached. `T` is a reference, except for such things as an entry of a `vector<bool>`.
template <class T> struct Chain {
    T reached;

    template <class U = T> auto operator[](KeyOf<U> key) -> Chain<decltype(some<U>()[key])> {
        note_key(reached, key, Best());
        return {reached[key]};
    }
    template <class U = T> auto at(KeyOf<U> key) -> Chain<decltype(some<U>().at(key))> {
        note_key(reached, key, Best());
        if (current_event().is_outside) send_early();
        return {reached.at(key)};
    }
    template <class Key, class U = T, class = If<Is<Plain<U>>::own>>
    auto operator[](Key &&key) -> Chain<decltype(some<U>()[static_cast<Key &&>(key)])> {
        write_value(key);
        return {reached[static_cast<Key &&>(key)]};
    }
    template <class Key, class U = T, class = If<Is<Plain<U>>::own>>
    auto at(Key &&key) -> Chain<decltype(some<U>().at(static_cast<Key &&>(key)))> {
        write_value(key);
        return {reached.at(static_cast<Key &&>(key))};
    }
    T &&mazelab_end(const char *fields) {
        if (*fields) write_json(fields);
        if (current_event().is_outside) send_early();
        return static_cast<T &&>(reached);
    }
};

// ---- Stand-ins for containers. Each reports one call of a method, and passes it on. ----

template <class T> auto next_entry(T &list, Best) -> decltype(list.top()) { return list.top(); }
template <class T> auto next_entry(T &list, Rank<0>) -> decltype(list.front()) { return list.front(); }

#define MAZELAB_ADD(method, making_method)                                  \
    void method(const Entry &entry) {                                       \
        report_value("add", name, entry);                                   \
        list.method(entry);                                                 \
    }                                                                       \
    void method(Entry &&entry) {                                            \
        report_value("add", name, entry);                                   \
        list.method(static_cast<Entry &&>(entry));                          \
    }                                                                       \
    template <class... Parts> decltype(auto) making_method(Parts &&...parts) { \
        Entry entry(static_cast<Parts &&>(parts)...);                       \
        report_value("add", name, entry);                                   \
        return list.making_method(static_cast<Entry &&>(entry));            \
    }
#define MAZELAB_TAKE(method, entry)                           \
    void method() {                                           \
        if (!list.empty()) report_value("take", name, entry); \
        list.method();                                        \
    }
#define MAZELAB_LOOK(method)                                                 \
    template <class U = T> auto method() -> decltype(some<U>().method()) {   \
        begin_event("get", name);                                            \
        begin_keys();                                                        \
        end_keys();                                                          \
        if (list.empty()) write_json("{}");                                  \
        else write_value(list.method());                                     \
        end_event();                                                         \
        return list.method();                                                \
    }

template <class T> struct StandardList {
    using Entry = typename T::value_type;
    const char *name;
    T &list;
    MAZELAB_ADD(push, emplace)
    MAZELAB_ADD(push_back, emplace_back)
    MAZELAB_ADD(push_front, emplace_front)
    MAZELAB_TAKE(pop, next_entry(list, Best()))
    MAZELAB_TAKE(pop_back, list.back())
    MAZELAB_TAKE(pop_front, list.front())
    MAZELAB_LOOK(front)
    MAZELAB_LOOK(back)
    MAZELAB_LOOK(top)
};

template <class Result, class Class, class Entry> Plain<Entry> parameter_of(Result (Class::*)(Entry));

// The second overload names the type of the entry, so that `q.push({x, y})` compiles.
#define MAZELAB_OWN_ADD(method)                                                                   \
    template <class... Parts> decltype(auto) method(Parts &&...parts) {                           \
        begin_event("add", name);                                                                 \
        write_together(parts...);                                                                 \
        end_event();                                                                              \
        return list.method(static_cast<Parts &&>(parts)...);                                      \
    }                                                                                             \
    template <class U = T> decltype(auto) method(decltype(parameter_of(&U::method)) &&entry) {    \
        report_value("add", name, entry);                                                         \
        return list.method(static_cast<decltype(entry)>(entry));                                  \
    }
#define MAZELAB_OWN_TAKE(method)                                                                  \
    template <class U = T> auto method() -> decltype(some<U>().method()) {                        \
        return taken([this]() -> decltype(some<U>().method()) { return list.method(); }, Best()); \
    }
#define MAZELAB_OWN_LOOK(method)                                           \
    template <class U = T> auto method() -> decltype(some<U>().method()) { \
        return seen<decltype(some<U>().method())>(list.method());          \
    }

// Only the call that the program made may be run on its own class, so the entries are learnt from that call alone.
template <class T> struct OwnList {
    const char *name;
    T &list;

    template <class Take, class Entry = decltype(some<Take>()()), class = Entry &> Entry taken(Take take, Best) {
        Entry entry = take();
        report_value("take", name, entry);
        return static_cast<Entry &&>(entry);
    }
    template <class Take> void taken(Take take, Rank<0>) {
        take();
        begin_event("take", name);
        write_remembered_entry(address_of(list));
        end_event();
    }
    template <class Entry> Entry seen(Entry &&entry) {
        begin_event("get", name);
        begin_keys();
        end_keys();
        Size start = written_length();
        write_value(entry);
        remember_entry(address_of(list), start);
        end_event();
        return static_cast<Entry &&>(entry);
    }
    MAZELAB_OWN_ADD(push)
    MAZELAB_OWN_ADD(push_back)
    MAZELAB_OWN_ADD(push_front)
    MAZELAB_OWN_ADD(emplace)
    MAZELAB_OWN_ADD(emplace_back)
    MAZELAB_OWN_ADD(emplace_front)
    MAZELAB_OWN_ADD(enqueue)
    MAZELAB_OWN_TAKE(pop)
    MAZELAB_OWN_TAKE(pop_back)
    MAZELAB_OWN_TAKE(pop_front)
    MAZELAB_OWN_TAKE(dequeue)
    MAZELAB_OWN_LOOK(front)
    MAZELAB_OWN_LOOK(back)
    MAZELAB_OWN_LOOK(top)
    MAZELAB_OWN_LOOK(peek)
};

// A set or a map.
template <class T> struct Keyed {
    using Key = typename T::key_type;
    using Entry = typename T::value_type;
    const char *name;
    T &container;

    template <class U = T, class = typename U::mapped_type> void report_new(const Entry &entry, Best) {
        // A map keeps the value that it has.
        if (!container.count(entry.first)) report_entry("put", name, entry.first, entry.second);
    }
    void report_new(const Entry &entry, Rank<0>) { report_entry("put", name, entry, true); }

    auto insert(Entry entry) {
        report_new(entry, Best());
        return container.insert(static_cast<Entry &&>(entry));
    }
    void insert(std::initializer_list<Entry> entries) {
        for (const Entry &entry : entries) insert(entry);
    }
    template <class... Parts> auto emplace(Parts &&...parts) {
        Entry entry(static_cast<Parts &&>(parts)...);
        return insert(static_cast<Entry &&>(entry));
    }
    auto count(const Key &key) {
        auto number = container.count(key);
        report_entry("get", name, key, number > 0);
        return number;
    }
    auto find(const Key &key) {
        auto place = container.find(key);
        report_entry("get", name, key, place != container.end());
        return place;
    }
    bool contains(const Key &key) { return count(key) > 0; }
};

template <class T, class = If<Is<Plain<T>>::keyed>> Keyed<T> as_keyed(const char *name, T &container, Best) {
    return {name, container};
}
template <class T> T &as_keyed(const char *, T &other, Rank<0>) { return other; }

template <class T, class = If<Is<Plain<T>>::own>> OwnList<T> as_list(const char *name, T &list, Best) {
    return {name, list};
}
template <class T, class = If<Is<Plain<T>>::list>>
auto as_list(const char *name, T &list, Rank<1>) -> decltype(list.empty(), StandardList<T>{name, list}) {
    return {name, list};
}
template <class T> decltype(auto) as_list(const char *name, T &other, Rank<0>) { return as_keyed(name, other, Best()); }

template <class T, class = If<Is<Plain<T>>::standard>> void report_first_taken(const char *name, T &list, Best) {
    if (!list.empty()) report_value("take", name, *list.begin());
}
template <class T> void report_first_taken(const char *, T &, Rank<0>) {}

// A variable of such a type holds rubbish until it is assigned.
template <class T> struct StartsUnset { static constexpr bool yes = __is_trivial(T); };
template <class T, int dimensions> struct StartsUnset<Table<T, dimensions>> : StartsUnset<T> {};
}

#undef MAZELAB_ADD
#undef MAZELAB_TAKE
#undef MAZELAB_LOOK
#undef MAZELAB_OWN_ADD
#undef MAZELAB_OWN_TAKE
#undef MAZELAB_OWN_LOOK

// ---- What the copy of the program calls. Each name has a prefix, so that no macro of the program changes it. ----

// It keeps an added global away from the program's own, so that reading outside an array finds what it found before.
#ifdef __APPLE__
#define MAZELAB_APART __attribute__((section("__DATA,mazelab")))
#else
#define MAZELAB_APART __attribute__((section("mazelab")))
#endif

void mazelab_line(int line);
bool mazelab_test(const char *text, bool is_true);
bool mazelab_fail(const char *why);

// One of these is the first variable of every function, so it is destroyed when the function ends in any way.
struct mazelab_call {
    int events_begun, errors_in_flight;
    mazelab_call(const char *name, int line);
    ~mazelab_call();
};

template <class T> void mazelab_set(const char *name, const T &value) {
    mazelab_recorder::report_value("set", name, value);
}

template <class T> void mazelab_outer(const char *name, const T &value) {
    mazelab_recorder::report_value("outer", name, value);
}

template <class T> void mazelab_declare(const char *name, const T &value) {
    using namespace mazelab_recorder;
    begin_event("set", name);
    if (StartsUnset<T>::yes) write_json("null");
    else write_value(value);
    end_event();
}

// It reports a variable that has just been changed, and passes on the result of the expression that changed it.
template <class Result, class T>
Result mazelab_changed(Result &&result, const char *kind, const char *name, const T &value) {
    mazelab_recorder::report_value(kind, name, value);
    return static_cast<Result &&>(result);
}

template <class T> void mazelab_field(const char *name, const T &value) {
    mazelab_recorder::write_field_name(name);
    mazelab_recorder::write_value(value);
}

template <class... T> void mazelab_turn(const char *name, int turn, const T &...parts) {
    mazelab_recorder::report_entry("get", name, turn, parts...);
}

template <class T, class... Sizes>
mazelab_recorder::Table<T, sizeof...(Sizes)> mazelab_table(T *first, Sizes... bytes) {
    return {first, {bytes...}};
}

template <class T> mazelab_recorder::Chain<T &> mazelab_get(const char *name, T &&container) {
    mazelab_recorder::begin_event("get", name);
    mazelab_recorder::begin_keys();
    return {container};
}

template <class T> T mazelab_got(T &&entry) {
    using namespace mazelab_recorder;
    end_keys();
    if (!current_event().is_sent) write_value(entry);
    end_event();
    return static_cast<T &&>(entry);
}

template <class T> mazelab_recorder::Chain<T &> mazelab_put(const char *name, T &&container) {
    mazelab_recorder::begin_event("put", name);
    mazelab_recorder::begin_keys();
    return {container};
}

template <class T> T &&mazelab_target(T &&entry) {
    using namespace mazelab_recorder;
    current_event().target = address_of(entry);
    current_event().write_target = write_value_at<Plain<T>>;
    return static_cast<T &&>(entry);
}

void mazelab_stored();
template <class Result> Result mazelab_stored(Result &&result) {
    mazelab_stored();
    return static_cast<Result &&>(result);
}

template <class T> decltype(auto) mazelab_list(const char *name, T &&container) {
    return mazelab_recorder::as_list(name, container, mazelab_recorder::Best());
}

template <class T> decltype(auto) mazelab_keyed(const char *name, T &&container) {
    return mazelab_recorder::as_keyed(name, container, mazelab_recorder::Best());
}

// It goes around the `q` of `q.erase(q.begin())`.
template <class T> T &mazelab_losing_first(const char *name, T &container) {
    mazelab_recorder::report_first_taken(name, container, mazelab_recorder::Best());
    return container;
}
