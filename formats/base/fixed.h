#pragma once

#include <bit>
#include <compare>
#include <cstdint>

namespace orrery {

/// Clamps to a symmetric range, so that the result can always be negated.
constexpr std::int32_t saturate(std::int64_t value) {
    if (const auto low = static_cast<std::int32_t>(value); low == value && low != INT32_MIN) [[likely]] {
        return low;
    }
    return value < 0 ? -INT32_MAX : INT32_MAX;
}

/// A saturated sum or difference with no 64-bit arithmetic, which is slow on the console.
[[gnu::always_inline]] constexpr std::int32_t saturated_sum(std::int32_t left, std::int32_t right) {
    std::int32_t sum = 0;
    if (__builtin_add_overflow(left, right, &sum) || sum == INT32_MIN) [[unlikely]] {
        return left < 0 || right < 0 ? -INT32_MAX : INT32_MAX;
    }
    return sum;
}

[[gnu::always_inline]] constexpr std::int32_t saturated_difference(std::int32_t left, std::int32_t right) {
    std::int32_t difference = 0;
    if (__builtin_sub_overflow(left, right, &difference) || difference == INT32_MIN) [[unlikely]] {
        return left < right ? -INT32_MAX : INT32_MAX;
    }
    return difference;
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

    constexpr Fixed operator-() const { return {raw == INT32_MIN ? INT32_MAX : -raw}; }
    constexpr Fixed operator+(Fixed other) const { return {saturated_sum(raw, other.raw)}; }
    constexpr Fixed operator-(Fixed other) const { return {saturated_difference(raw, other.raw)}; }
    constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
    constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }
    constexpr Fixed operator*(std::int32_t factor) const { return {saturate(std::int64_t{raw} * factor)}; }

    /// Rounds to nearest, so that dividing by the tick rate loses no speed. `divisor` is positive.
    constexpr Fixed operator/(std::int32_t divisor) const {
        const std::int32_t half = divisor / 2;
        return {saturated_sum(raw, raw < 0 ? -half : half) / divisor};
    }

    template <int OtherBits>
    constexpr Fixed operator*(Fixed<OtherBits> factor) const {
        return {saturate((std::int64_t{raw} * factor.raw + Fixed<OtherBits>::one / 2) >> OtherBits)};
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

/// The number of equal parts to cut `value` into, so that one part times `factor` does not saturate.
template <int Bits, int FactorBits>
constexpr std::int32_t parts_to_fit(Fixed<Bits> value, Fixed<FactorBits> factor) {
    const std::int64_t product = std::int64_t{abs(value).raw} * abs(factor).raw;
    return 1 + static_cast<std::int32_t>(product >> (FactorBits + 31));
}

// The unit of length is the pixel in an orbit level and the metre in a surface level.
using Length = Fixed<12>;
using Speed = Fixed<16>;        ///< Lengths a second.
using Acceleration = Fixed<20>; ///< Lengths a second squared; saturates at 2,048.
using Scalar = Fixed<16>;       ///< A ratio, or a quantity whose name gives its unit.
using Unit = Fixed<30>;         ///< A sine, or a component of a direction.

/// The largest whole number whose square is at most `value`.
constexpr std::uint32_t square_root(std::uint64_t value) {
    if (value == 0) {
        return 0;
    }
    // The root of the top 32 bits by Newton's method, then the other 16 bits by one division, and then a
    // correction.
    const int shift = std::countl_zero(value) / 2;
    const std::uint64_t scaled = value << 2 * shift;
    const auto top = static_cast<std::uint32_t>(scaled >> 32);
    std::uint32_t high = (top >> 17) + 0x8000;
    for (int round = 0; round < 3; ++round) {
        high = (high + top / high) / 2;
    }
    high -= high > 0xFFFF || high * high > top ? 1 : 0;
    const std::uint32_t rest = (top - high * high) << 15 | static_cast<std::uint32_t>(scaled) >> 17;
    const std::uint32_t low = rest / high;
    std::uint32_t root = (high << 16 | (low > 0xFFFF ? 0xFFFF : low)) >> shift;
    while (std::uint64_t{root} * root > value) {
        --root;
    }
    return root;
}

} // namespace orrery
