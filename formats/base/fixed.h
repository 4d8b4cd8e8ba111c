#pragma once

#include <compare>
#include <cstdint>

namespace orrery {

/// Clamps to a symmetric range, so that the result can always be negated.
constexpr std::int32_t saturate(std::int64_t value) {
    if (value > INT32_MAX) {
        return INT32_MAX;
    }
    return value < -INT32_MAX ? -INT32_MAX : static_cast<std::int32_t>(value);
}

/// Divides by 2^bits and rounds to nearest. Negative `bits` multiply, and must not overflow.
constexpr std::int64_t shift_rounded(std::int64_t value, int bits) {
    if (bits <= 0) {
        return value << -bits;
    }
    return bits > 63 ? 0 : ((value >> (bits - 1)) + 1) >> 1;
}

/// A signed 32-bit number with `Bits` fraction bits. All arithmetic saturates, so no data can make it overflow.
/// A product or quotient has the type of its left side.
template <int Bits>
struct Fixed {
    static constexpr int fraction_bits = Bits;
    static constexpr std::int32_t one = std::int32_t{1} << Bits;

    std::int32_t raw = 0;

    static constexpr Fixed whole(std::int32_t value) { return {saturate(std::int64_t{value} << Bits)}; }

    static constexpr Fixed ratio(std::int32_t numerator, std::int32_t denominator) {
        return whole_over(std::int64_t{numerator} << Bits, denominator);
    }

    template <int OtherBits>
    static constexpr Fixed from(Fixed<OtherBits> other) {
        return {saturate(shift_rounded(other.raw, OtherBits - Bits))};
    }

    constexpr std::int32_t floor() const { return raw >> Bits; }
    constexpr std::int32_t rounded() const { return static_cast<std::int32_t>(shift_rounded(raw, Bits)); }

    constexpr auto operator<=>(const Fixed&) const = default;

    constexpr Fixed operator-() const { return {saturate(-std::int64_t{raw})}; }
    constexpr Fixed operator+(Fixed other) const { return {saturate(std::int64_t{raw} + other.raw)}; }
    constexpr Fixed operator-(Fixed other) const { return {saturate(std::int64_t{raw} - other.raw)}; }
    constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
    constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }
    constexpr Fixed operator*(std::int32_t factor) const { return {saturate(std::int64_t{raw} * factor)}; }

    /// Rounds to nearest, so that dividing by the tick rate loses no speed. `divisor` is positive.
    constexpr Fixed operator/(std::int32_t divisor) const {
        const std::int32_t half = divisor / 2;
        return {saturate(std::int64_t{raw} + (raw < 0 ? -half : half)) / divisor};
    }

    template <int OtherBits>
    constexpr Fixed operator*(Fixed<OtherBits> factor) const {
        return {saturate(shift_rounded(std::int64_t{raw} * factor.raw, OtherBits))};
    }

    template <int OtherBits>
    constexpr Fixed operator/(Fixed<OtherBits> divisor) const {
        return whole_over(std::int64_t{raw} << OtherBits, divisor.raw);
    }

private:
    static constexpr Fixed whole_over(std::int64_t scaled, std::int32_t denominator) {
        if (denominator == 0) {
            return {scaled < 0 ? -INT32_MAX : INT32_MAX};
        }
        return {saturate(scaled / denominator)};
    }
};

template <int Bits>
constexpr Fixed<Bits> abs(Fixed<Bits> value) {
    return value.raw < 0 ? -value : value;
}

// The unit of length is the pixel in an orbit level and the metre in a surface level.
using Length = Fixed<12>;
using Speed = Fixed<16>;        ///< Lengths a second.
using Acceleration = Fixed<20>; ///< Lengths a second squared; saturates at 2,048.
using Scalar = Fixed<16>;       ///< A ratio, or a quantity whose name gives its unit.
using Unit = Fixed<30>;         ///< A sine, or a component of a direction.

/// The largest whole number whose square is at most `value`.
constexpr std::uint32_t square_root(std::uint64_t value) {
    std::uint64_t root = 0;
    for (std::uint64_t bit = std::uint64_t{1} << 62; bit != 0; bit >>= 2) {
        const std::uint64_t trial = root + bit;
        root >>= 1;
        if (value >= trial) {
            value -= trial;
            root += bit;
        }
    }
    return static_cast<std::uint32_t>(root);
}

} // namespace orrery
