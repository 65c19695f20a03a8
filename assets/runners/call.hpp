// Gives a C++ function its arguments from input.txt, and reports what it returns, for Mazelab.
#pragma once
#include <cstdio>
#include <cstdlib>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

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

inline void report(const char *kind, const std::string &text) {
    std::FILE *file = std::fopen("mazelab-report", "a");
    std::fprintf(file, "%s %s\n", kind, text.c_str());
    std::fclose(file);
}

inline void require(bool fits) {
    if (fits) return;
    std::fputs("the problem's arguments cannot be given as the types that the function takes\n", stderr);
    report("unrunnable", "");
    std::exit(0);
}

template <class T, class = void> constexpr bool is_tuple = false;
template <class T> constexpr bool is_tuple<T, std::void_t<decltype(std::tuple_size<T>::value)>> = true;
template <class T, class = void> constexpr bool is_list = false;
template <class T> constexpr bool is_list<T, std::void_t<decltype(std::declval<T>().begin())>> = true;
template <class T, class = void> constexpr bool is_optional = false;
template <class T> constexpr bool is_optional<T, std::void_t<decltype(std::declval<T>().has_value())>> = true;

template <class T> void fill(T &target, const Value &value) {
    if constexpr (std::is_same_v<T, std::string>) {
        target = value.word;
        for (const Value &item : value.items) target += item.word;
    } else if constexpr (std::is_same_v<T, char>) {
        require(value.word.size() == 1);
        target = value.word[0];
    } else if constexpr (std::is_arithmetic_v<T>) {
        require(!value.word.empty() && value.word.find_first_not_of("-0123456789") == std::string::npos);
        target = std::atoi(value.word.c_str());
    } else if constexpr (is_tuple<T>) {
        require(value.items.size() == std::tuple_size<T>::value);
        std::apply([&](auto &...parts) { std::size_t at = 0; (mazelab::fill(parts, value.items[at++]), ...); }, target);
    } else {
        require(!value.items.empty());
        for (const Value &item : value.items) {
            typename T::value_type part;
            mazelab::fill(part, item);
            target.push_back(part);
        }
    }
}

template <class T> std::string json(const T &value) {
    std::string list;
    if constexpr (std::is_same_v<T, bool>) {
        return value ? "true" : "false";
    } else if constexpr (std::is_arithmetic_v<T>) {
        return value == (long long)value ? std::to_string((long long)value) : std::to_string(value);
    } else if constexpr (std::is_same_v<T, std::string>) {
        return '"' + value + '"';
    } else if constexpr (is_optional<T>) {
        return value ? mazelab::json(*value) : "null";
    } else if constexpr (is_list<T>) {
        for (const auto &item : value) list += "," + mazelab::json(item);
    } else {
        const auto &[row, col] = value;
        list = "," + mazelab::json(row) + "," + mazelab::json(col);
    }
    return "[" + list.erase(0, 1) + "]";
}

template <class Arguments, class Call> int run(Call call) {
    Arguments arguments;
    mazelab::fill(arguments, parse(std::fopen("input.txt", "r")));
    report("value", mazelab::json(std::apply(call, arguments)));
    return 0;
}
}
