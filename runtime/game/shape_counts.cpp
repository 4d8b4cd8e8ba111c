#include "runtime/game/shape_counts.h"

#include "runtime/game/cue_queue.h"
#include "runtime/game/effects.h"
#include "runtime/game/hud_panel.h"
#include "runtime/game/scanner.h"
#include "runtime/game/scene.h"

#include <algorithm>

namespace orrery::game {
namespace {

constexpr std::size_t most_prediction_shapes = Forecast::most_points + 1;

/// A byte makes at most one shape, and that has a shadow.
constexpr std::size_t shadowed_letters(std::size_t bytes) {
    return 2 * bytes;
}

constexpr std::size_t panel_shapes(std::int32_t rows) {
    constexpr std::size_t most_in_a_row = 20;
    return 1 + static_cast<std::size_t>(rows) * most_in_a_row;
}

std::size_t live_shapes(const pack::LevelView& level) {
    constexpr std::size_t stars_and_edges = 100;
    constexpr std::size_t craft_and_gunsight = 4;
    constexpr std::size_t menus_and_notices = 320;
    const auto goals = static_cast<std::size_t>(std::ranges::count_if(
        level.planets, [](const pack::Planet& planet) { return (planet.flags & pack::Planet::goal_flag) != 0; }));
    return (level.is_orbit() ? stars_and_edges : most_prediction_shapes) + craft_and_gunsight + menus_and_notices +
           Effects::capacity + level.props.size() + goals + 4 * level.enemies.size() +
           2 * (level.planets.size() + level.gates.size() + level.beacons.size() + level.rules->shot_capacity);
}

std::size_t cue_shapes(const pack::LevelView& level) {
    constexpr std::size_t hint_bytes = 110; // The opening hint, or the free camera's help.
    std::size_t longest = 0;
    for (const pack::Cue& cue : level.cues) {
        constexpr std::size_t longest_key_name = 12;
        for (std::size_t offset = 0; offset < cue.message.bytes;) {
            const std::string_view page = page_at(level.text_of(cue.message), offset);
            const auto keys = static_cast<std::size_t>(std::ranges::count(page, '{'));
            longest = std::max(longest, page.size() + keys * longest_key_name);
            offset += page.size();
        }
    }
    return 1 + std::max(longest, level.cues.empty() ? shadowed_letters(hint_bytes) : 0) +
           (level.is_orbit() ? 0 : hint_bytes);
}

std::size_t caption_shapes(const pack::LevelView& level) {
    constexpr std::size_t warning_bytes = 12;
    return 2 + level.stages.size() + shadowed_letters(level.name.size() + warning_bytes);
}

} // namespace

std::size_t most_lean_shapes(const pack::LevelView& level, Layer layer) {
    constexpr std::size_t loadout = pack::system_count * (2 + pack::most_grades);
    constexpr std::int32_t most_progress_rows = 5;
    constexpr std::size_t gains = 48;
    constexpr std::size_t dial = 40;
    constexpr std::size_t way = 36;
    constexpr std::size_t weather_line = 64;
    const std::size_t in_orbit = level.is_orbit() ? 1 : 0;
    const std::size_t on_surface = 1 - in_orbit;
    switch (layer) {
    case Layer::Live:
        return live_shapes(level);
    case Layer::Orbits:
        return level.orbits.size() * orbit_dots;
    case Layer::Prediction:
        return in_orbit * most_prediction_shapes;
    case Layer::Pointers:
        return in_orbit * most_pointers;
    case Layer::Status:
        return panel_shapes(level.is_orbit() ? ship_status_rows : aircraft_status_rows);
    case Layer::Dial:
        return on_surface * dial;
    case Layer::Ways:
        return on_surface * 3 * way;
    case Layer::Progress:
        return loadout + panel_shapes(most_progress_rows) + gains;
    case Layer::Weather:
        return on_surface * (1 + 3 * weather_line);
    case Layer::Land:
        return 1 + (level.terrains.empty() ? 0 : map_land_cells * map_land_cells / 2);
    case Layer::Map:
        return 1 + level.planets.size() + level.gates.size() + level.beacons.size() + level.enemies.size();
    case Layer::Captions:
        return caption_shapes(level);
    case Layer::Cue:
    case Layer::CueEnd:
        break;
    }
    return cue_shapes(level);
}

} // namespace orrery::game
