#pragma once

#include "runtime/things/thing.h"

namespace orrery::things {

/// Gives the craft what a power-up or a pickup holds. A grade of the shields or the tank refills that system, even
/// at its top grade.
inline void give(World& world, const pack::Drop& drop, Point at) {
    sim::State& state = *world.state;
    const auto system = static_cast<pack::System>(drop.system);
    if (drop.system != pack::none && state.loadout[system] < world.rules().systems[drop.system].top_grade) {
        ++state.loadout[system];
        ++state.grades_picked_up[system];
        world.announce(Event::Kind::SystemPickedUp, at, drop.system);
    } else {
        state.credits = saturate(std::int64_t{state.credits} + drop.credits);
        world.announce(Event::Kind::CreditsPickedUp, at, static_cast<std::uint32_t>(drop.credits));
    }
    if (system == pack::System::Shields) {
        state.craft.shields = world.full_shields();
    } else if (system == pack::System::Tank) {
        state.craft.fuel_s = world.full_tank_s();
    }
}

inline bool is_valid_drop(const pack::Drop& drop) {
    return pack::is_valid_payment(drop.credits) && (drop.system < pack::system_count || drop.system == pack::none);
}

} // namespace orrery::things
