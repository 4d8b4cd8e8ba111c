#include "runtime/sim/simulation.h"

#include "formats/base/checksum.h"
#include "runtime/sim/combat.h"
#include "runtime/sim/enemies.h"
#include "runtime/sim/orbit_flight.h"
#include "runtime/sim/planets.h"
#include "runtime/sim/power_ups.h"
#include "runtime/sim/surface_flight.h"
#include "runtime/sim/triggers.h"

#include <new>

namespace orrery::sim {
namespace {

template <typename T>
constexpr std::size_t words_for(std::size_t count) {
    return count * sizeof(T) / sizeof(std::uint32_t);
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
            world.lit_beacons.set(index);
            ++world.state->beacons_lit;
            world.announce(Event::Kind::BeaconLit, beacon.centre);
        }
    });
}

pack::Loadout starting_loadout(const pack::Rules& rules, pack::Loadout own) {
    pack::Loadout loadout;
    for (std::size_t index = 0; index < pack::system_count; ++index) {
        const pack::SystemRules& system = rules.systems[index];
        loadout.grades[index] = static_cast<std::uint8_t>(
            std::min<int>(system.is_set != 0 ? system.set_grade : own.grades[index], system.top_grade));
    }
    return loadout;
}

std::size_t state_words(const pack::LevelView& level) {
    return words_for<State>(1) + words_for<MovingPlanet>(level.orbits.size()) +
           words_for<EnemyState>(level.enemies.size()) + words_for<GunState>(level.guns.size()) +
           Bits::words_for(level.beacons.size()) + Bits::words_for(level.triggers.size()) +
           words_for<Shot>(level.rules->shot_capacity);
}

/// The most that one tick can announce.
std::size_t most_events(const pack::LevelView& level) {
    constexpr std::size_t of_the_craft = 8;
    constexpr std::size_t of_an_enemy = 4; // It is released, blows up, hurts the craft, and is picked up.
    return of_the_craft + of_an_enemy * level.enemies.size() + level.guns.size() + level.rules->shot_capacity +
           level.beacons.size() + level.triggers.size() + 2 * level.stages.size();
}

} // namespace

std::size_t Simulation::memory_words(const pack::LevelView& level) {
    return state_words(level) + words_for<Event>(most_events(level));
}

Simulation::Simulation(const pack::LevelView& level, const pack::StartConditions& start,
                       std::span<std::uint32_t> memory)
    : state_block_(memory.first(state_words(level))), world_{.level = level} {
    world_.weather =
        start.has_weather != 0 ? start.weather : pack::Weather{level.rules->air, level.surface_look.sky};
    world_.state = carve<State>(memory, 1).data();
    world_.moving_planets = carve<MovingPlanet>(memory, level.orbits.size());
    world_.enemies = carve<EnemyState>(memory, level.enemies.size());
    world_.guns = carve<GunState>(memory, level.guns.size());
    world_.lit_beacons = {carve<std::uint32_t>(memory, Bits::words_for(level.beacons.size()))};
    world_.fired_triggers = {carve<std::uint32_t>(memory, Bits::words_for(level.triggers.size()))};
    world_.shot_slots = carve<Shot>(memory, level.rules->shot_capacity);
    world_.event_slots = carve<Event>(memory, most_events(level));

    const pack::Place place = start.is_elsewhere != 0 ? start.place : level.rules->start;
    State& state = *world_.state;
    state.random = {start.seed};
    state.loadout = starting_loadout(*level.rules, start.loadout);
    state.goal_locks = static_cast<std::uint32_t>(std::ranges::count_if(
        level.triggers, [](const pack::Trigger& trigger) { return trigger.opens_goal != 0; }));
    state.craft = {
        .at = place.at, .heading = place.heading, .fuel_s = world_.full_tank_s(), .shields = world_.full_shields()};
    if (!level.is_orbit()) {
        trim_aircraft(world_);
    } else if (start.is_elsewhere == 0 && !level.launch.empty()) {
        state.craft.velocity = level.launch.front();
    }
    place_planets(level, UINT32_MAX, world_.moving_planets); // The tick before the first gives each its step.
    place_planets(level, 0, world_.moving_planets);
    place_enemies(world_);
}

void Simulation::step(pack::Input input) {
    world_.event_count = state().tick == 0 ? world_.event_count : 0; // Those of the start go with the first tick.
    if (is_over()) {
        return;
    }
    ++world_.state->tick;
    place_planets(world_.level, state().tick, world_.moving_planets);
    move_enemies(world_);
    const Point from = world_.craft().at;
    if (world_.level.is_orbit()) {
        fly_ship(world_, input);
    } else {
        fly_aircraft(world_, input);
    }
    const Sweep craft_move(from, world_.craft().at - from);
    light_beacons(world_, craft_move);
    fight(world_, input, craft_move);
    move_power_ups(world_, craft_move);
    fire_triggers(world_, craft_move);
}

std::uint32_t Simulation::hash() const {
    // Unused shot slots are last and always zero, so they are left out.
    const std::size_t unused_words = words_for<Shot>(world_.shot_slots.size() - state().shot_count);
    return checksum(bytes_of<std::uint32_t>(state_block_.first(state_block_.size() - unused_words)));
}

} // namespace orrery::sim
