#pragma once

#include "formats/io/real.h"
#include "runtime/sim/state.h"

#include <glm/glm.hpp>

namespace orrery {

template <int Bits>
glm::dvec3 to_dvec3(Vec<Fixed<Bits>> vector) {
    return {to_double(vector.x), to_double(vector.y), to_double(vector.z)};
}

inline Point to_point(glm::dvec3 place) {
    return to_point(place.x, place.y, place.z);
}

constexpr double seconds_of(double ticks) {
    return ticks / sim::ticks_per_second;
}

} // namespace orrery
