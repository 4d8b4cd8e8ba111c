#pragma once

#include "runtime/things/thing.h"

/// The air's currents, and the cumulus that marks each thermal. sim/currents.h says how the air moves.
namespace orrery::things::air {

inline constexpr std::array sections{pack::hashed(pack::level_section::currents)};

void draw_behind(const World& world, const SceneCanvas& canvas);
Cost cost(const LevelView& level);

inline constexpr Thing thing{
    .sections = sections,
    .is_always_in = [](const LevelView& level) { return !level.terrains.empty(); },
    .draw_behind = draw_behind,
    .cost = cost,
};

} // namespace orrery::things::air
