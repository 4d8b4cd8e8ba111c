#pragma once

#include "formats/base/fixed.h"

#include <bit>

namespace orrery {

/// x is right or east, y is down or south, and z is altitude. Orbit levels keep z at 0.
template <typename T>
struct Vec {
    T x{};
    T y{};
    T z{};

    template <typename Other>
    static constexpr Vec from(Vec<Other> other) {
        return {T::from(other.x), T::from(other.y), T::from(other.z)};
    }

    constexpr bool operator==(const Vec&) const = default;

    constexpr Vec operator-() const { return {-x, -y, -z}; }
    constexpr Vec operator+(Vec other) const { return {x + other.x, y + other.y, z + other.z}; }
    constexpr Vec operator-(Vec other) const { return {x - other.x, y - other.y, z - other.z}; }
    constexpr Vec& operator+=(Vec other) { return *this = *this + other; }
    constexpr Vec& operator-=(Vec other) { return *this = *this - other; }
    constexpr Vec operator/(std::int32_t divisor) const { return {x / divisor, y / divisor, z / divisor}; }

    template <typename Factor>
    constexpr Vec operator*(Factor factor) const {
        return {x * factor, y * factor, z * factor};
    }
};

using Point = Vec<Length>;
using Velocity = Vec<Speed>;
using Direction = Vec<Unit>;

template <typename T>
constexpr std::uint64_t raw_length_squared(Vec<T> vector) {
    const auto square = [](T value) { return static_cast<std::uint64_t>(std::int64_t{value.raw} * value.raw); };
    return square(vector.x) + square(vector.y) + square(vector.z);
}

template <typename T>
constexpr T length(Vec<T> vector) {
    return {saturate(square_root(raw_length_squared(vector)))};
}

/// Whether `vector` is no longer than `limit`. Needs no square root.
template <typename T>
constexpr bool within(Vec<T> vector, T limit) {
    return raw_length_squared(vector) <= raw_length_squared(Vec<T>{limit});
}

/// The part of `vector` that lies along `direction`.
template <typename T>
constexpr T along(Vec<T> vector, Direction direction) {
    return vector.x * direction.x + vector.y * direction.y + vector.z * direction.z;
}

template <typename T>
constexpr Vec<T> scaled(Direction direction, T size) {
    return {size * direction.x, size * direction.y, size * direction.z};
}

/// Full precision however short `vector` is. The zero vector points up the screen.
template <typename T>
constexpr Direction direction_of(Vec<T> vector) {
    const auto bits = static_cast<std::uint32_t>(abs(vector.x).raw | abs(vector.y).raw | abs(vector.z).raw);
    if (bits == 0) {
        return {.y = Unit::whole(-1)};
    }
    const int excess_bits = static_cast<int>(std::bit_width(bits)) - Unit::fraction_bits;
    const auto widen = [excess_bits](T value) { return Unit{saturate(shift_rounded(value.raw, excess_bits))}; };
    const Direction wide{widen(vector.x), widen(vector.y), widen(vector.z)};
    const Unit size = length(wide);
    return {wide.x / size, wide.y / size, wide.z / size};
}

} // namespace orrery
