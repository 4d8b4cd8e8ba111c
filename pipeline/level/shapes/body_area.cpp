#include "pipeline/level/shapes/body_area.h"

#include "formats/source/types/wall.h"
#include "pipeline/level/shapes/plane.h"

namespace orrery {
namespace {

/// The box round the places that the object's `at` passes.
geometry::Box path_box(const Record& object) {
    geometry::Outline places{to_dvec2(object.pair(key::at))};
    if (body_moves(object)) {
        std::ranges::transform(object.list(key::path), std::back_inserter(places),
                               [](const Value& place) { return to_dvec2(place.as<Pair>()); });
    }
    return geometry::box_around(places);
}

/// For an object that spins, the box round every turn of `box` about the origin.
geometry::Box spun_box(const Record& object, geometry::Box box) {
    if (!body_moves(object) || object.number(key::spin) == 0) {
        return box;
    }
    return geometry::Box{}.grown(glm::dvec2(glm::length(glm::max(glm::abs(box.low), glm::abs(box.high)))));
}

/// Covers all that can be seen, wherever a hollow wall goes.
geometry::Box frame_of(const Record& wall, Pair level_size) {
    const geometry::Box visible = visible_box(level_size);
    const geometry::Box path = path_box(wall);
    return spun_box(wall, {visible.low - path.high, visible.high - path.low});
}

geometry::Region region_outside(const geometry::Outline& outline, geometry::Box frame) {
    return geometry::subtracted({geometry::rectangle(frame)}, geometry::filled(outline));
}

} // namespace

geometry::Box visible_box(Pair level_size) {
    constexpr glm::dvec2 margin_px(960, 384);
    return geometry::Box{{}, to_dvec2(level_size)}.grown(margin_px);
}

geometry::Region region_of(const Record& object, Pair level_size, Memo* memo) {
    return types::wall::is_hollow(object)
               ? *recall(memo, region_outside, outline_of(object), frame_of(object, level_size))
               : *recall(memo, geometry::filled, outline_of(object));
}

geometry::Box box_of(const Record& object, Pair level_size) {
    return types::wall::is_hollow(object) ? frame_of(object, level_size) : geometry::box_around(outline_of(object));
}

geometry::Box travel_box(const Record& object, geometry::Box box) {
    const geometry::Box path = path_box(object);
    const geometry::Box spun = spun_box(object, box);
    return {path.low + spun.low, path.high + spun.high};
}

} // namespace orrery
