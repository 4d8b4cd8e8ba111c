#include "pipeline/console/frame_estimate.h"

#include "runtime/game/cue_queue.h"
#include "runtime/game/presentation.h"
#include "runtime/things/planet.h"
#include "runtime/things/shown_data.h"
#include "runtime/things/things.h"

#include <algorithm>

namespace orrery {
namespace {

// Costs in cycles, measured in mednafen on levels with many of one thing. Each kind of object gives its own.
constexpr std::size_t ship_and_stars = 75'000;
constexpr std::size_t forecast_among_planets = 50'000;
constexpr std::size_t aircraft_sea_and_sky = 200'000;
constexpr std::size_t near_ground = 245'000;
constexpr std::size_t ground_face = 80;
constexpr std::size_t model_face = 200;
constexpr std::size_t posed_vertex = 165;
constexpr std::size_t effects = 60'000;
constexpr std::size_t instrument_panel = 95'000;
constexpr std::size_t mark_or_dot = 1'200;
constexpr std::size_t letter_of_a_message = 2'500;
constexpr std::size_t readout_row = 20'000;
constexpr std::size_t letter_of_an_objective = 1'800;

/// A frame draws only one of the HUD's layers afresh.
Budget::User slowest_layer(const pack::LevelView& level) {
    std::size_t longest_message = 0;
    for (const pack::Cue& cue : level.cues) {
        longest_message = std::clamp<std::size_t>(cue.message.bytes, longest_message, game::most_page_bytes);
    }
    std::size_t objective_letters = 0;
    for (const things::shown::Objective& objective : level[things::shown::objectives]) {
        objective_letters += objective.text.bytes;
    }
    const std::size_t marks = things::total_cost(level).map_marks;
    return std::ranges::max(
        std::vector<Budget::User>{
            {"the instruments", instrument_panel},
            {"the minimap", marks * mark_or_dot, "use fewer objects"},
            {"the orbits' dots", level.orbits.size() * things::planet::orbit_dots * mark_or_dot / 2,
             "move fewer planets"},
            {"the counters, bars and timers", level[things::shown::readouts].size() * readout_row, "show fewer"},
            {"the objectives", objective_letters * letter_of_an_objective, "shorten them"},
            {"the longest message", longest_message * letter_of_a_message, "shorten it"}},
        {}, &Budget::User::amount);
}

} // namespace

std::size_t frame_limit_cycles(const pack::LevelView& level) {
    constexpr std::size_t ntsc_frame = 566'120;
    return game::presentation_of(level).console_ticks_a_frame * ntsc_frame;
}

std::vector<Budget::User> estimate_frame(const pack::LevelView& level, std::size_t ground_faces) {
    const game::Presentation& presentation = game::presentation_of(level);
    std::vector<Budget::User> users{
        presentation.is_flat ? Budget::User{"the ship and the stars", ship_and_stars}
                             : Budget::User{"the aircraft, the sea and the sky", aircraft_sea_and_sky},
        {"the ship's forecast", level.planets.empty() ? 0 : forecast_among_planets},
        {"the ground", ground_faces > 0 ? near_ground + ground_faces * ground_face : 0, "use fewer terrains"},
        {"sparks and explosions", things::total_cost(level).makes_sparks ? effects : 0}};
    for (const things::Thing* kind : things::all()) {
        for (const auto& [line, each_frame, each_tick] : kind->cost(level).cycles) {
            if (const std::size_t cycles = each_frame + presentation.console_ticks_a_frame * each_tick;
                cycles > 0) {
                users.push_back({std::string(line.name), cycles, std::string(line.advice)});
            }
        }
    }
    users.push_back(slowest_layer(level));
    return users;
}

std::size_t model_cycles(std::size_t faces_of_largest, std::size_t posed_vertices) {
    return faces_of_largest * model_face + posed_vertices * posed_vertex;
}

} // namespace orrery
