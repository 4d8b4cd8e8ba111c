#pragma once

#include "formats/geometry/region.h"
#include "formats/io/real.h"
#include "formats/source/record.h"
#include "runtime/things/body_data.h"

/// Places of the plane, between a level's file, the geometry and the pack.
namespace orrery {

inline glm::dvec2 to_dvec2(Pair pair) {
    return {pair.x, pair.y};
}

inline glm::dvec2 to_dvec2(Point point) {
    return {to_double(point.x), to_double(point.y)};
}

inline pack::FlatPoint to_flat_point(glm::dvec2 place) {
    return {to_fixed<Length>(place.x), to_fixed<Length>(place.y)};
}

inline geometry::Region shifted(geometry::Region region, glm::dvec2 shift) {
    for (geometry::Outline& outline : region) {
        outline = geometry::shifted(std::move(outline), shift);
    }
    return region;
}

/// The index that the next item of a section will have.
template <typename Item>
std::uint32_t next_index(const std::vector<Item>& items) {
    return static_cast<std::uint32_t>(items.size());
}

} // namespace orrery
