#pragma once

#include "runtime/sim/landing.h"
#include "runtime/things/body.h"

/// A runway's lights, and what it does for an aircraft that comes to rest on it. sim/landing.h flies the aircraft
/// on and off it, and each host draws its surface.
namespace orrery::things::runway {

namespace section = pack::level_section;

inline constexpr std::array sections{pack::hashed<&LevelView::runways>(section::runways),
                                     pack::hashed(section::landing_limits), pack::shared(section::touchdown)};

/// An approach falls a metre for each so many: 4 degrees.
inline constexpr std::int32_t approach_m_per_m = 14;

/// How far from the middle an approach meets the runway.
constexpr Length touchdown_offset(const pack::Runway& runway) {
    return runway.half_length - std::min(runway.half_length / 3, Length::whole(150));
}

/// The console draws a runway in this many slabs, each with a mark on it.
inline constexpr std::int32_t slabs = 12;

bool is_valid(const LevelView& level);
void meet_craft(World& world, const Sweep& craft_move);
void draw(const World& world, const SceneCanvas& canvas);
void mark(const World& world, const MapCanvas& map);
Cost cost(const LevelView& level);

inline constexpr Thing thing{
    .sections = sections,
    .is_valid = is_valid,
    .start = sim::park,
    .meet_craft = meet_craft,
    .draw = draw,
    .mark = mark,
    .cost = cost,
};

} // namespace orrery::things::runway
