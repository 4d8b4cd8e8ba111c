#pragma once

#include "runtime/things/thing.h"

/// The ship or the aircraft, and everyone's shots. `sim::Physics` moves the craft, and sim/shots.h moves the shots.
namespace orrery::things::craft {

/// The ship's starting velocity. The section is empty if the ship starts at rest.
inline constexpr pack::LevelSection<Velocity> launch{pack::tag("LNCH")};

/// The seconds of fuel that the ship starts with. The section is empty if its tank starts full.
inline constexpr pack::LevelSection<Scalar> start_fuel{pack::tag("FUEL")};

/// Holds a 1 if the ship burns no fuel.
inline constexpr pack::LevelSection<std::uint32_t> endless_fuel{pack::tag("NOFU")};

inline constexpr std::array sections{pack::hashed(launch), pack::hashed(start_fuel),
                                     pack::hashed<&LevelView::endless_fuel>(endless_fuel)};

inline constexpr std::array effects{
    Effect{.event = Event::Kind::Impact,
           .sound = name_hash("builtin/impact"),
           .is_placed = true,
           .colour = colours::fire,
           .sparks = 5},
    Effect{.event = Event::Kind::CraftHit,
           .sound = name_hash("builtin/craft_hit"),
           .colour = colours::shields,
           .sparks = 12,
           .shake_px = 6},
    Effect{.event = Event::Kind::CraftLost, .shake_px = 14}, // The outcome decides the sound.
    Effect{.event = Event::Kind::CraftFired, .sound = name_hash("builtin/shot")},
    Effect{.event = Event::Kind::Landed, .sound = name_hash("builtin/landed")},
    Effect{.event = Event::Kind::Gust, .sound = name_hash("builtin/gust")},
};

inline Cost cost(const LevelView& level) {
    constexpr std::size_t craft_events = 8;
    constexpr std::size_t shot_cycles = 1'300;
    const std::size_t shots = level.rules->shot_capacity;
    return {.shapes = 2 * shots,
            .events = craft_events + shots,
            .cycles = {Cycles{.line = guns_and_shots, .each_tick = shots * shot_cycles}}};
}

inline constexpr Thing thing{
    .sections = sections,
    .effects = effects,
    .cost = cost,
};

} // namespace orrery::things::craft
