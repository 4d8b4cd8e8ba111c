#include "pipeline/console/frame_estimate.h"

#include "runtime/game/cue_queue.h"
#include "runtime/game/scene.h"

#include <algorithm>

namespace orrery {
namespace {

// Cycles, as mednafen counts them on levels that each have many of one thing.
constexpr std::size_t ship_and_stars = 105'000;
constexpr std::size_t aircraft_sea_and_sky = 200'000;
constexpr std::size_t near_ground = 300'000;
constexpr std::size_t ground_face = 80;
constexpr std::size_t model_face = 200;
constexpr std::size_t effects = 60'000;
constexpr std::size_t still_object = 600;
constexpr std::size_t moving_planet = 4'000;
constexpr std::size_t enemy_or_power_up = 5'500;
constexpr std::size_t enemy_movement = 5'000;
constexpr std::size_t gun = 3'000;
constexpr std::size_t room_for_a_shot = 1'300;
constexpr std::size_t instrument_panel = 95'000;
constexpr std::size_t mark_or_dot = 1'200;
constexpr std::size_t letter_of_a_message = 2'500;

/// A frame draws only one of the HUD's layers afresh.
Budget::User slowest_layer(const pack::LevelView& level) {
    std::size_t longest_message = 0;
    for (const pack::Cue& cue : level.cues) {
        longest_message = std::clamp<std::size_t>(cue.message.bytes, longest_message, game::most_page_bytes);
    }
    const std::size_t marks = level.planets.size() + level.beacons.size() + level.enemies.size();
    return std::ranges::max(
        std::vector<Budget::User>{
            {"the instruments", instrument_panel},
            {"the minimap", marks * mark_or_dot, "use fewer objects"},
            {"the orbits' dots", level.orbits.size() * game::orbit_dots * mark_or_dot / 2, "move fewer planets"},
            {"the longest message", longest_message * letter_of_a_message, "shorten it"}},
        {}, &Budget::User::amount);
}

} // namespace

std::size_t frame_limit_cycles(const pack::LevelView& level) {
    constexpr std::size_t ntsc_frame = 566'120;
    return level.is_orbit() ? ntsc_frame : 2 * ntsc_frame;
}

std::vector<Budget::User> estimate_frame(const pack::LevelView& level, std::size_t ground_faces) {
    const std::size_t ticks = level.is_orbit() ? 1 : 2;
    const auto movers = static_cast<std::size_t>(std::ranges::count_if(level.enemies, [](const pack::Enemy& enemy) {
        return enemy.motion == pack::Motion::Patrol || enemy.motion == pack::Motion::Chase ||
               enemy.motion == pack::Motion::Orbit;
    }));
    const std::size_t still = level.fixed_planet_count() + level.beacons.size() + level.props.size();
    return {level.is_orbit() ? Budget::User{"the ship and the stars", ship_and_stars}
                             : Budget::User{"the aircraft, the sea and the sky", aircraft_sea_and_sky},
            {"the ground", ground_faces > 0 ? near_ground + ground_faces * ground_face : 0, "use fewer terrains"},
            {"sparks and explosions", level.enemies.empty() && level.beacons.empty() ? 0 : effects},
            {"planets, beacons and props", still * still_object + level.orbits.size() * moving_planet,
             "use fewer objects"},
            {"enemies and their power-ups",
             ticks * (level.enemies.size() * enemy_or_power_up + movers * enemy_movement), "use fewer enemies"},
            {"guns and shots", ticks * (level.guns.size() * gun + level.rules->shot_capacity * room_for_a_shot),
             "use fewer guns, or slow their fire"},
            slowest_layer(level)};
}

std::size_t model_cycles(std::size_t faces_of_largest) {
    return faces_of_largest * model_face;
}

} // namespace orrery
