#include "runtime/game/rumble.h"

#include "runtime/sim/surface_physics.h"

#include <algorithm>

namespace orrery::game {
namespace {

Rumble jolt_of(sim::Event::Kind event) {
    switch (event) {
    case sim::Event::Kind::CraftLost:
        return {255, 255};
    case sim::Event::Kind::CraftHit:
        return {150, 190};
    case sim::Event::Kind::Gust:
        return {90, 0};
    default:
        return {};
    }
}

Rumble stronger(Rumble one, Rumble other) {
    return {std::max(one.heavy, other.heavy), std::max(one.light, other.light)};
}

} // namespace

Rumble next_rumble(Rumble rumble, const sim::World& world) {
    constexpr Rumble stall_buzz{0, 140};
    const auto faded = [](int strength, int per_tick) {
        return static_cast<std::uint8_t>(std::max(strength - per_tick, 0));
    };
    rumble = {faded(rumble.heavy, 5), faded(rumble.light, 12)};
    for (const sim::Event& event : world.events()) {
        rumble = stronger(rumble, jolt_of(event.kind));
    }
    const bool is_flying = !world.level.is_orbit() && world.state->outcome == sim::Outcome::Playing;
    return is_flying && sim::is_stalling(world) ? stronger(rumble, stall_buzz) : rumble;
}

} // namespace orrery::game
