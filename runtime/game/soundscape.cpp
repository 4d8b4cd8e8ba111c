#include "runtime/game/soundscape.h"

#include "runtime/sim/ground.h"
#include "runtime/sim/score.h"
#include "runtime/sim/surface_flight.h"

#include <algorithm>

namespace orrery::game {
namespace {

/// In px in orbit, and in metres over a surface.
struct Earshot {
    std::int32_t near = 0; ///< Within this a sound is at full volume.
    std::int32_t far = 0;  ///< Past this it is not heard.
};

constexpr Earshot orbit_earshot{200, 1'400};
constexpr Earshot surface_earshot{400, 4'000};

struct EventSound {
    std::uint32_t sound = 0; ///< 0 for none.
    bool is_placed = false;  ///< Otherwise it is heard in the cockpit, wherever it happened.
};

EventSound sound_of_event(sim::Event::Kind kind) {
    using enum sim::Event::Kind;
    switch (kind) {
    case Impact:
        return {name_hash("builtin/impact"), true};
    case EnemyFired:
        return {name_hash("builtin/enemy_shot"), true};
    case EnemyDestroyed:
        return {name_hash("builtin/explosion"), true};
    case EnemyReleased:
        return {name_hash("builtin/enemy_released"), true};
    case Deflected:
        return {name_hash("builtin/deflect"), true};
    case CraftHit:
        return {name_hash("builtin/craft_hit")};
    case CraftFired:
        return {name_hash("builtin/shot")};
    case Landed:
        return {name_hash("builtin/landed")};
    case StageBegun:
        return {name_hash("builtin/alarm")};
    case BeaconLit:
        return {name_hash("builtin/beacon")};
    case CreditsPickedUp:
        return {name_hash("builtin/credits")};
    case SystemPickedUp:
        return {name_hash("builtin/upgrade")};
    case GoalOpened:
        return {name_hash("builtin/goal_open")};
    case Gust:
        return {name_hash("builtin/gust")};
    case CraftLost: // It goes by the outcome.
    case Cue:       // It names its own sound.
        break;
    }
    return {};
}

SoundEvent heard_from_craft(std::uint32_t sound, Point at, const sim::World& world) {
    constexpr std::int32_t widest_pan = 110;
    const bool is_orbit = world.level.is_orbit();
    const auto [near, far] = is_orbit ? orbit_earshot : surface_earshot;
    const Point offset = at - world.craft().at;
    const std::int32_t distance = std::clamp(length(offset).rounded(), near, far);
    const std::int32_t nearness = 255 * (far - distance) / (far - near);

    // The view of an orbit level does not turn with the ship.
    const Length rightward =
        is_orbit ? offset.x : along(offset, direction_of(world.craft().heading + Angle::degrees(90)));
    const std::int32_t pan = widest_pan * rightward.rounded() / std::max(distance, 2 * near);
    return {.sound = sound,
            .volume = static_cast<std::uint8_t>(nearness * nearness / 255),
            .pan = static_cast<std::int8_t>(std::clamp(pan, -widest_pan, widest_pan))};
}

/// Only the nearest of each kind, since copies that start together add up to one that is too loud.
void add_event_sounds(const sim::World& world, SoundList& sounds) {
    struct Nearest {
        EventSound sound;
        const sim::Event* event = nullptr;
        std::uint64_t raw_distance_squared = 0;
    };
    std::array<Nearest, 16> kinds;
    Nearest* end = kinds.data();
    for (const sim::Event& event : world.events()) {
        const bool is_cue = event.kind == sim::Event::Kind::Cue && event.value < world.level.cues.size();
        const EventSound sound =
            is_cue ? EventSound{world.level.cues[event.value].sound} : sound_of_event(event.kind);
        const Nearest found{sound, &event, sound.is_placed ? raw_length_squared(event.at - world.craft().at) : 0};
        Nearest* const kind = std::find_if(kinds.data(), end,
                                           [&sound](const Nearest& any) { return any.sound.sound == sound.sound; });
        if (kind != end) {
            *kind = found.raw_distance_squared < kind->raw_distance_squared ? found : *kind;
        } else if (sound.sound != 0 && end != kinds.data() + kinds.size()) {
            *end++ = found;
        }
    }
    for (const auto& [sound, event, distance] : std::span(kinds.data(), end)) {
        const SoundEvent heard =
            sound.is_placed ? heard_from_craft(sound.sound, event->at, world) : SoundEvent{sound.sound};
        if (heard.volume > 0) {
            sounds.add(heard);
        }
    }
}

void add_craft_loops(const sim::World& world, SoundList& sounds) {
    const auto add_loop = [&sounds](std::uint32_t sound, Scalar level) {
        if (const std::int32_t volume = std::min((level * 255).rounded(), 255); volume > 0) {
            sounds.add({sound, SoundEvent::Kind::Loop, static_cast<std::uint8_t>(volume)});
        }
    };
    const sim::Craft& craft = world.craft();
    if (world.level.is_orbit()) {
        add_loop(name_hash("builtin/thrust"), craft.fuel_s.raw > 0 ? craft.throttle : Scalar{});
        return;
    }
    constexpr Scalar idle_level = Scalar::ratio(1, 3);
    add_loop(name_hash("builtin/engine"), idle_level + craft.throttle * (Scalar::whole(1) - idle_level));
    const Scalar pace = craft.flight.airspeed / world.rules().aircraft.cruise_speed;
    add_loop(name_hash("builtin/wind"), pace * pace / 2);
    add_loop(name_hash("builtin/stall_horn"), Scalar::whole(sim::is_stalling(world) ? 1 : 0));
}

bool is_heading_for_ground(const sim::World& world) {
    constexpr std::int32_t warning_s = 4;
    Point ahead = world.craft().at;
    for (std::int32_t second = 0; second < warning_s; ++second) {
        ahead += Point::from(world.craft().velocity);
        if (ahead.z < sim::surface_altitude(world.level, ahead.x, ahead.y)) {
            return true;
        }
    }
    return false;
}

} // namespace

void Soundscape::tick(const sim::World& world, SoundList& sounds) {
    if (is_over_) {
        announcer_.tick(sounds);
        return;
    }
    if (world.state->outcome == sim::Outcome::Playing) {
        add_craft_loops(world, sounds);
        mention_events(world);
        watch_craft(world);
    } else {
        end_run(world, sounds);
    }
    announcer_.tick(sounds);
    add_event_sounds(world, sounds);
}

void Soundscape::mention_events(const sim::World& world) {
    using enum sim::Event::Kind;
    constexpr std::int32_t peace_ticks = 20 * sim::ticks_per_second;
    peace_ticks_left_ = std::max(peace_ticks_left_ - 1, 0);
    for (const sim::Event& event : world.events()) {
        if (event.kind == EnemyFired || event.kind == EnemyReleased) {
            if (peace_ticks_left_ == 0) {
                announcer_.mention(Phrase::Hostiles);
            }
            peace_ticks_left_ = peace_ticks;
        } else if (event.kind == GoalOpened) {
            announcer_.mention(Phrase::GoalOpen);
        } else if (event.kind == SystemPickedUp) {
            announcer_.mention(Phrase::SystemUpgraded);
        }
    }
    const sim::Score score = sim::score_of(world);
    announcer_.watch(Phrase::AllBeaconsLit, score.beacon_count > 0 && score.beacons_lit >= score.beacon_count);
    announcer_.watch(Phrase::AllEnemiesDestroyed,
                     score.enemy_count > 0 && score.enemies_destroyed >= score.enemy_count);
}

void Soundscape::watch_craft(const sim::World& world) {
    const sim::Craft& craft = world.craft();
    announcer_.watch(Phrase::ShieldsLow, craft.shields < world.full_shields() * Scalar::ratio(3, 10));
    if (world.level.is_orbit()) {
        announcer_.watch(Phrase::FuelLow, craft.fuel_s.raw > 0 && craft.fuel_s < world.full_tank_s() / 5);
        announcer_.watch(Phrase::OutOfFuel, craft.fuel_s.raw <= 0);
    } else {
        announcer_.watch(Phrase::PullUp, is_heading_for_ground(world));
        announcer_.watch(Phrase::Stall, sim::is_stalling(world));
        announcer_.watch(Phrase::TurnBack, sim::distance_outside(world).raw > 0);
    }
}

void Soundscape::end_run(const sim::World& world, SoundList& sounds) {
    constexpr std::int32_t fanfare_ticks = 50;
    is_over_ = true;
    announcer_.hush(fanfare_ticks);
    if (world.state->outcome == sim::Outcome::Won) {
        sounds.add({name_hash("builtin/win")});
        announcer_.mention(Phrase::LevelComplete);
        if (sim::score_of(world).is_earned[static_cast<std::size_t>(pack::Bonus::Perfect)]) {
            announcer_.mention(Phrase::Perfect);
        }
        return;
    }
    if (sim::is_wreck(world.state->outcome)) {
        sounds.add({name_hash("builtin/craft_lost")});
    }
    sounds.add({name_hash("builtin/lose")});
    announcer_.mention(Phrase::MissionFailed);
}

} // namespace orrery::game
