// Gives a C++ function its arguments from input.txt, and reports what it returns, for Mazelab.
// It keeps to C++14, so that old compilers can build it.
#pragma once
#include <cstdio>
#include <cstdlib>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

void mazelab_report(const char *line);

namespace mazelab {
struct Value {
    std::string word;
    std::vector<Value> items;
};

// Reads the JSON that Mazelab writes: lists, whole numbers and strings.
inline Value parse(std::FILE *file) {
    Value value;
    int letter = std::fgetc(file);
    if (letter == '[') {
        do value.items.push_back(parse(file));
        while (std::fgetc(file) == ',');
    } else if (letter == '"') {
        while ((letter = std::fgetc(file)) != '"') {
            if (letter == '\\' && (letter = std::fgetc(file)) == 'n') letter = '\n';
            value.word += char(letter);
        }
    } else {
        for (; letter != ',' && letter != ']'; letter = std::fgetc(file)) value.word += char(letter);
        std::ungetc(letter, file);
    }
    return value;
}

inline void require(bool fits) {
    if (fits) return;
    std::fputs("the problem's arguments cannot be given as the types that the function takes\n", stderr);
    mazelab_report("unrunnable \n");
    std::exit(0);
}

// Where several overloads fit a type, the one that takes the highest rank is called.
template <int number> struct Rank : Rank<number - 1> {};
template <> struct Rank<0> {};
using Best = Rank<3>;
template <class T> using IfNumber = std::enable_if_t<std::is_arithmetic<T>::value>;

inline void read_into(std::string &target, const Value &value, Best) {
    target = value.word;
    for (const Value &item : value.items) target += item.word;
}

inline void read_into(char &target, const Value &value, Best) {
    require(value.word.size() == 1);
    target = value.word[0];
}

template <class T, class = IfNumber<T>> void read_into(T &target, const Value &value, Rank<2>) {
    require(!value.word.empty() && value.word.find_first_not_of("-0123456789") == std::string::npos);
    target = std::atoi(value.word.c_str());
}

template <class T, std::size_t... index> void read_parts_into(T &target, const Value &value, std::index_sequence<index...>) {
    require(value.items.size() == sizeof...(index));
    int each[] = {(read_into(std::get<index>(target), value.items[index], Best()), 0)...};
}

template <class T, std::size_t size = std::tuple_size<T>::value> void read_into(T &target, const Value &value, Rank<1>) {
    read_parts_into(target, value, std::make_index_sequence<size>());
}

template <class T> void read_into(T &list, const Value &value, Rank<0>) {
    require(!value.items.empty());
    for (const Value &item : value.items) {
        typename T::value_type part;
        read_into(part, item, Best());
        list.push_back(part);
    }
}

template <class T, class = IfNumber<T>> std::string as_json(const T &value, Best) {
    if (std::is_same<T, bool>::value) return value ? "true" : "false";
    return value == (long long)value ? std::to_string((long long)value) : std::to_string(value);
}

template <class T, class = std::enable_if_t<std::is_same<T, std::string>::value>> std::string as_json(const T &text, Rank<2>) {
    return '"' + text + '"';
}

template <class T> auto as_json(const T &optional, Rank<1>) -> decltype(optional.has_value(), std::string()) {
    return optional ? as_json(*optional, Best()) : "null";
}

template <class T> auto as_json(const T &list, Rank<1>) -> decltype(list.begin(), std::string()) {
    std::string items;
    for (const auto &item : list) items += "," + as_json(item, Best());
    return "[" + items.erase(0, 1) + "]";
}

// A pair, or a point of the program's own.
template <class T> std::string as_json(const T &cell, Rank<0>) {
#ifdef __cpp_structured_bindings
    const auto &[row, col] = cell;
#else
    auto row = std::get<0>(cell), col = std::get<1>(cell);
#endif
    return "[" + as_json(row, Best()) + "," + as_json(col, Best()) + "]";
}

template <class Arguments, class Call, std::size_t... index> int run(Call call, std::index_sequence<index...> indices) {
    Arguments arguments;
    read_parts_into(arguments, parse(std::fopen("input.txt", "r")), indices);
    mazelab_report(("value " + as_json(call(std::get<index>(arguments)...), Best()) + "\n").c_str());
    return 0;
}

template <class Arguments, class Call> int run(Call call) {
    return mazelab::run<Arguments>(call, std::make_index_sequence<std::tuple_size<Arguments>::value>());
}
}
