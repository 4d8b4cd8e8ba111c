#include "runtime/sim/simulation.h"

#include "formats/base/checksum.h"
#include "runtime/sim/combat.h"
#include "runtime/sim/orbit_flight.h"
#include "runtime/sim/surface_flight.h"

#include <new>

namespace orrery::sim {
namespace {

template <typename T>
constexpr std::size_t words_for(std::size_t count) {
    return count * sizeof(T) / sizeof(std::uint32_t);
}

std::size_t beacon_words(const pack::LevelView& level) {
    return (level.beacons.size() + 31) / 32;
}

/// Makes `count` fresh items at the front of `memory`, and moves it past them.
template <typename T>
std::span<T> carve(std::span<std::uint32_t>& memory, std::size_t count) {
    T* const first = reinterpret_cast<T*>(memory.data());
    for (std::size_t index = 0; index < count; ++index) {
        new (first + index) T{};
    }
    memory = memory.subspan(words_for<T>(count));
    return {first, count};
}

void light_beacons(World& world, const Sweep& craft_move) {
    craft_move.for_each_near(world.level.beacon_tree, {}, [&](std::size_t index) {
        const pack::Sphere& beacon = world.level.beacons[index];
        if (!world.is_lit(index) && craft_move.passes_within(beacon.centre, beacon.radius)) {
            world.beacon_bits[index / 32] |= 1U << (index % 32);
            ++world.state->beacons_lit;
            world.announce(Event::Kind::BeaconLit, beacon.centre);
        }
    });
}

} // namespace

std::size_t Simulation::state_words(const pack::LevelView& level) {
    return words_for<State>(1) + words_for<EnemyState>(level.enemies.size()) +
           words_for<Shot>(level.rules->shot_capacity) + beacon_words(level);
}

Simulation::Simulation(const pack::LevelView& level, const pack::StartConditions& start,
                       std::span<std::uint32_t> memory)
    : memory_(memory.first(state_words(level))), world_{.level = level} {
    world_.weather =
        start.has_weather != 0 ? start.weather : pack::Weather{level.rules->air, level.surface_look.sky};
    world_.state = carve<State>(memory, 1).data();
    world_.enemies = carve<EnemyState>(memory, level.enemies.size());
    world_.shot_slots = carve<Shot>(memory, level.rules->shot_capacity);
    world_.beacon_bits = carve<std::uint32_t>(memory, beacon_words(level));

    const pack::Place place = start.is_elsewhere != 0 ? start.place : level.rules->start;
    world_.state->random = {start.seed};
    world_.state->craft = {.at = place.at,
                           .heading = place.heading,
                           .fuel_s = level.rules->ship.fuel_s,
                           .shields = level.rules->ship.shields};
    if (!level.is_orbit()) {
        trim_aircraft(world_);
    }
    for (std::size_t index = 0; index < level.enemies.size(); ++index) {
        const pack::EnemyKind& kind = level.enemy_kinds[level.enemies[index].kind];
        world_.enemies[index] = {level.enemies[index].place.heading, kind.hull, kind.weapon.reload_ticks};
    }
}

void Simulation::step(pack::Input input) {
    world_.event_count = 0;
    if (is_over()) {
        return;
    }
    ++world_.state->tick;
    const Point from = world_.craft().at;
    if (world_.level.is_orbit()) {
        fly_ship(world_, input);
    } else {
        fly_aircraft(world_, input);
    }
    const Sweep craft_move(from, world_.craft().at - from);
    light_beacons(world_, craft_move);
    fight(world_, input, craft_move);
}

std::uint32_t Simulation::hash() const {
    // Unused shot slots are always zero, so they are left out.
    const auto used_words =
        words_for<State>(1) + words_for<EnemyState>(world_.enemies.size()) + words_for<Shot>(state().shot_count);
    return checksum(bytes_of<std::uint32_t>(world_.beacon_bits),
                    checksum(bytes_of<std::uint32_t>(memory_.first(used_words))));
}

} // namespace orrery::sim
