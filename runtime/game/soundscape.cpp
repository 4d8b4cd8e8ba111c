#include "runtime/game/soundscape.h"

#include "runtime/game/presentation.h"
#include "runtime/sim/score.h"
#include "runtime/things/things.h"

#include <algorithm>

namespace orrery::game {
namespace {

SoundEvent heard_from_craft(std::uint32_t sound, Point at, const sim::World& world) {
    constexpr std::int32_t widest_pan = 110;
    const Presentation& presentation = presentation_of(world.level);
    const std::int32_t loud_range = presentation.full_volume_range;
    const std::int32_t earshot = presentation.earshot;
    const Point offset = at - world.craft().at;
    const std::int32_t distance = std::clamp(length(offset).rounded(), loud_range, earshot);
    const std::int32_t nearness = 255 * (earshot - distance) / (earshot - loud_range);

    // A flat view does not turn with the ship.
    const Length rightward =
        presentation.is_flat ? offset.x : along(offset, direction_of(world.craft().heading + Angle::degrees(90)));
    const std::int32_t pan = widest_pan * rightward.rounded() / std::max(distance, 2 * loud_range);
    return {.sound = sound,
            .volume = static_cast<std::uint8_t>(nearness * nearness / 255),
            .pan = static_cast<std::int8_t>(std::clamp(pan, -widest_pan, widest_pan))};
}

struct EventSound {
    std::uint32_t sound = 0; ///< 0 for none.
    bool is_placed = false;
};

/// Plays only the nearest event of each kind, since copies that start together would be too loud.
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
        const sim::Effect& effect = things::effect_of(event.kind);
        const EventSound sound{is_cue ? world.level.cues[event.value].sound : effect.sound, effect.is_placed};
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

} // namespace

void add_loop(SoundList& sounds, std::uint32_t sound, Scalar loudness) {
    if (const std::int32_t volume = std::min((loudness * 255).rounded(), 255); volume > 0) {
        sounds.add({sound, SoundEvent::Kind::Loop, static_cast<std::uint8_t>(volume)});
    }
}

void Soundscape::tick(const sim::World& world, SoundList& sounds) {
    if (is_over_) {
        announcer_.tick(sounds);
        return;
    }
    if (world.state->outcome == sim::Outcome::Playing) {
        presentation_of(world.level).sound_craft(world, sounds, announcer_);
        mention_events(world);
        announcer_.watch(Phrase::ShieldsLow, world.craft().shields < world.full_shields() * Scalar::ratio(3, 10));
    } else {
        end_run(world, sounds);
    }
    announcer_.tick(sounds);
    add_event_sounds(world, sounds);
}

void Soundscape::mention_events(const sim::World& world) {
    using enum sim::Event::Kind;
    constexpr std::int32_t hostiles_cooldown_ticks = 20 * sim::ticks_per_second;
    hostiles_cooldown_ticks_left_ = std::max(hostiles_cooldown_ticks_left_ - 1, 0);
    for (const sim::Event& event : world.events()) {
        if (event.kind == EnemyFired || event.kind == EnemyReleased) {
            if (hostiles_cooldown_ticks_left_ == 0) {
                announcer_.mention(Phrase::Hostiles);
            }
            hostiles_cooldown_ticks_left_ = hostiles_cooldown_ticks;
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

void Soundscape::end_run(const sim::World& world, SoundList& sounds) {
    constexpr std::int32_t fanfare_ticks = 50;
    is_over_ = true;
    announcer_.hush(fanfare_ticks);
    if (world.state->outcome == sim::Outcome::Won) {
        sounds.add({name_hash("builtin/win")});
        announcer_.mention(Phrase::LevelComplete);
        if (sim::score_of(world).has_every_award) {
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
