#pragma once

#include "formats/base/vec.h"

namespace orrery {

/// A fraction of a turn, from -180 up to 180 degrees. Sums wrap around.
struct Angle {
    std::int32_t raw = 0; ///< 2^32 is a whole turn.

    static constexpr Angle degrees(Scalar value) {
        return {static_cast<std::int32_t>((std::int64_t{value.raw} << 16) / 360)};
    }
    static constexpr Angle degrees(std::int32_t value) { return degrees(Scalar::whole(value % 360)); }

    static constexpr Angle radians(Scalar value) {
        constexpr std::int64_t raw_per_radian = 683'565'276;
        return {static_cast<std::int32_t>((value.raw * raw_per_radian) >> Scalar::fraction_bits)};
    }

    constexpr Scalar in_degrees() const { return {static_cast<std::int32_t>((std::int64_t{raw} * 360) >> 16)}; }

    constexpr auto operator<=>(const Angle&) const = default;

    constexpr Angle operator-() const { return Angle{} - *this; }
    constexpr Angle operator+(Angle other) const {
        return {static_cast<std::int32_t>(std::int64_t{raw} + other.raw)};
    }
    constexpr Angle operator-(Angle other) const {
        return {static_cast<std::int32_t>(std::int64_t{raw} - other.raw)};
    }
    constexpr Angle& operator+=(Angle other) { return *this = *this + other; }
    constexpr Angle operator*(std::int32_t factor) const {
        return {static_cast<std::int32_t>(std::int64_t{raw} * factor)};
    }

    constexpr Angle operator*(Scalar factor) const {
        return {static_cast<std::int32_t>((std::int64_t{raw} * factor.raw) >> Scalar::fraction_bits)};
    }
};

/// Within 5e-6 of the true value.
Unit sine(Angle angle);
Unit cosine(Angle angle);

/// Headings run clockwise from up (north); `climb` is the angle above the horizon.
Direction direction_of(Angle heading, Angle climb = {});

/// Within 0.001 degrees. The zero vector points up.
Angle heading_of(std::int32_t right, std::int32_t down);

/// The heading of a vector's x and y.
template <typename T>
Angle heading_of(Vec<T> vector) {
    return heading_of(vector.x.raw, vector.y.raw);
}

} // namespace orrery
