#pragma once

#include "runtime/sim/sweep.h"
#include "runtime/sim/world.h"

namespace orrery::sim {

struct Contact {
    enum class With { Planet, Prop, Enemy, Ground, Sea };

    With with = With::Planet;
    std::size_t index = 0; ///< Of the planet, the solid prop or the enemy.
    Length distance;       ///< Along the sweep.
};

/// The first planet, prop, ground or sea that a sphere of `radius` meets. Ground and sea are met by its centre.
std::optional<Contact> first_scenery(const pack::LevelView& level, const Sweep& sweep, Length radius);

/// The same, with living enemies too.
std::optional<Contact> first_obstacle(const World& world, const Sweep& sweep, Length radius);

} // namespace orrery::sim
