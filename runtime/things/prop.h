#pragma once

#include "runtime/things/thing.h"

/// Props are scenery, and may be solid.
namespace orrery::things::prop {

struct Prop {
    pack::Place place;
    Length radius;
    pack::Look look;
};

inline constexpr pack::LevelSection<Prop> props{pack::tag("PROP")};
inline constexpr pack::LevelSection<pack::Sphere> solids{pack::tag("SOLD")};
inline constexpr pack::LevelSection<pack::BoxNode> solid_tree{pack::tag("SOBX")};

inline constexpr std::array sections{
    pack::unhashed(props),
    pack::hashed<&LevelView::solids>(solids),
    pack::hashed<&LevelView::solid_tree>(solid_tree),
};

/// Tests nearby solid props against `search`, which is a `Probe` or an `Overlap`.
template <typename Search>
void offer_solids(const LevelView& level, const Sweep& sweep, Search& search) {
    sweep.for_each_near(level.solid_tree, search.radius, [&](std::size_t index) {
        search.meet({solids.tag, index, level.solids[index].centre, level.solids[index].radius});
    });
}

inline void draw(const World& world, const SceneCanvas& canvas) {
    std::size_t index = 0;
    for (const Prop& prop : world.level[props]) {
        canvas.add_object(
            prop.look,
            {.centre = prop.place.at, .size = prop.radius * 2, .angle = prop.place.heading, .drop = prop.radius},
            index++);
    }
}

inline Cost cost(const LevelView& level) {
    const std::size_t count = level[props].size();
    return {.shapes = count, .cycles = {Cycles{still_objects, count * still_object_cycles}}};
}

inline constexpr Thing thing{
    .sections = sections,
    .is_valid = [](const LevelView& level) { return pack::is_valid_tree(level.solid_tree, level.solids.size()); },
    .collide = [](const World& world, Probe& probe) { offer_solids(world.level, probe.sweep, probe); },
    .push_out = [](const World& world, Overlap& overlap) { offer_solids(world.level, overlap.place, overlap); },
    .draw = draw,
    .cost = cost,
};

} // namespace orrery::things::prop
