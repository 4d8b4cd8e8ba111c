#include "runtime/game/shape_counts.h"

#include "runtime/game/cue_queue.h"
#include "runtime/game/effects.h"
#include "runtime/game/hud_panel.h"
#include "runtime/game/presentation.h"
#include "runtime/game/scanner.h"
#include "runtime/things/planet.h"
#include "runtime/things/shown_data.h"
#include "runtime/things/things.h"
#include "runtime/things/wall.h"

#include <algorithm>

namespace orrery::game {
namespace {

/// A byte makes at most one shape, and that has a shadow.
constexpr std::size_t shadowed_letters(std::size_t bytes) {
    return 2 * bytes;
}

constexpr std::size_t panel_shapes(std::int32_t rows) {
    constexpr std::size_t most_in_a_row = 21; // With a panel of its own.
    return static_cast<std::size_t>(rows) * most_in_a_row;
}

std::size_t cue_shapes(const pack::LevelView& level) {
    constexpr std::size_t hint_bytes = 130; // The opening hint.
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
    return 1 + std::max(longest, level.cues.empty() ? shadowed_letters(hint_bytes) : 0);
}

std::size_t caption_shapes(const pack::LevelView& level) {
    constexpr std::size_t warning_bytes = 14;
    return 2 + level.stages.size() + shadowed_letters(level.name.size() + warning_bytes);
}

/// A number is at most this much longer than the shortest placeholder.
constexpr std::size_t more_for_a_number = 8;

std::size_t line_shapes(const pack::LevelView& level, pack::TextRef text) {
    const auto numbers = static_cast<std::size_t>(std::ranges::count(level.text_of(text), '{'));
    return std::min(text.bytes + numbers * more_for_a_number, Line::most_bytes);
}

std::size_t readout_shapes(const pack::LevelView& level) {
    constexpr std::size_t panel_and_two_numbers = 24;
    std::size_t count = 0;
    for (const things::shown::Readout& readout : level[things::shown::readouts]) {
        count += panel_and_two_numbers + line_shapes(level, readout.label);
    }
    return count;
}

std::size_t objective_shapes(const pack::LevelView& level) {
    constexpr std::size_t panel_and_tick = 8;
    std::size_t count = 0;
    for (const things::shown::Objective& objective : level[things::shown::objectives]) {
        count += panel_and_tick + line_shapes(level, objective.text);
    }
    return count;
}

/// The shapes that both kinds of level have.
std::size_t shared_shapes(const pack::LevelView& level, Layer layer) {
    constexpr std::size_t craft_and_gunsight = 4;
    constexpr std::size_t menus_and_notices = 320;
    constexpr std::size_t loadout = pack::system_count * (2 + pack::most_grades);
    constexpr std::int32_t most_progress_rows = 5;
    constexpr std::size_t gains = 48;
    const bool has_actions_cues =
        level.cues.size() > level.triggers.size() + level.stages.size(); // As an ending is.
    switch (layer) {
    case Layer::Live:
        return craft_and_gunsight + menus_and_notices + Effects::capacity + things::total_cost(level).shapes +
               objective_shapes(level) + (has_actions_cues ? shadowed_letters(Line::most_bytes) : 0);
    case Layer::Orbits:
        return level.orbits.size() * things::planet::orbit_dots;
    case Layer::Status:
        return panel_shapes(presentation_of(level).status_rows);
    case Layer::Progress:
        return loadout + panel_shapes(most_progress_rows) + gains;
    case Layer::Land:
        return 1 + things::wall::still_mark_faces(level) +
               (level.terrains.empty() ? 0 : map_land_cells * map_land_cells / 2);
    case Layer::Map:
        return 1 + things::total_cost(level).map_marks;
    case Layer::Readouts:
        return readout_shapes(level);
    case Layer::Objectives:
        return objective_shapes(level);
    case Layer::Captions:
        return caption_shapes(level);
    case Layer::Cue:
    case Layer::CueEnd:
        return cue_shapes(level);
    default:
        return 0;
    }
}

} // namespace

std::size_t most_lean_shapes(const pack::LevelView& level, Layer layer, bool is_reworded) {
    const std::size_t count = shared_shapes(level, layer) + presentation_of(level).most_shapes(layer);
    return count + (is_reworded && count > 0 ? shapes_for_rewording(layer) : 0);
}

} // namespace orrery::game
