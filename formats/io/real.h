#pragma once

#include "formats/base/angle.h"

#include <algorithm>
#include <cmath>

/// The host's bridge between floating point and the simulation's numbers.
namespace orrery {

template <typename FixedType>
FixedType to_fixed(double value) {
    const double raw = std::clamp<double>(value * FixedType::one, -INT32_MAX, INT32_MAX);
    return {static_cast<std::int32_t>(std::lround(raw))};
}

template <int Bits>
double to_double(Fixed<Bits> value) {
    return static_cast<double>(value.raw) / Fixed<Bits>::one;
}

template <int Bits>
float to_float(Fixed<Bits> value) {
    return static_cast<float>(to_double(value));
}

inline Angle to_angle(double degrees) {
    return Angle::degrees(to_fixed<Scalar>(std::remainder(degrees, 360.0)));
}

inline Point to_point(double x, double y, double z = 0) {
    return {to_fixed<Length>(x), to_fixed<Length>(y), to_fixed<Length>(z)};
}

} // namespace orrery
