#pragma once

#include <string>
#include <string_view>

namespace orrery {

/// Names a field. A string literal does not convert to one, so code takes its keys from the `key` namespace, where
/// a slip does not compile. A name that is only known at run time does convert, and has to outlive the key.
struct FieldKey {
    std::string_view name;

    explicit constexpr FieldKey(const char* literal) : name(literal) {}
    constexpr FieldKey(std::string_view given) : name(given) {}
    FieldKey(const std::string& given) : name(given) {}

    friend constexpr bool operator==(FieldKey left, FieldKey right) { return left.name == right.name; }
};

/// The key of a field that holds a `T`.
template <typename T>
struct Key : FieldKey {
    using FieldKey::FieldKey;
};

} // namespace orrery
