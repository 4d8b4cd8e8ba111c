#pragma once

#include "formats/baked/roster.h"
#include "formats/io/grid.h"
#include "runtime/player/events.h"
#include "runtime/player/viewpoint.h"

#include <array>
#include <optional>
#include <set>

/// What the editor and `orrery-live` say to each other. They take turns: the editor writes an `Order` as a line of
/// JSON, and the game writes an `Answer`. Anything bulky goes through a file in a folder that they share.
namespace orrery::live {

inline constexpr std::string_view level_file = "level";

/// These hold RGBA, in rows from the top.
inline constexpr std::string_view frame_file = "frame";
inline std::string paint_file(std::size_t terrain) {
    return "paint-" + std::to_string(terrain);
}
inline std::string photo_file(std::size_t terrain) {
    return "photo-" + std::to_string(terrain);
}

/// A bake of all that levels share.
struct GameNews {
    std::string folder;
    std::set<std::string> changed_files; ///< Since the last news.
};

struct LevelNews {
    std::string id;
    pack::Roster roster;
    std::vector<Size> paint_sizes;
    std::vector<Size> photo_sizes;
    int photo_revision = 0; ///< Photographs are large, so their files are written and read only when this changes.
};

/// These are as the options of `orrery-play`.
struct Start {
    std::string record_folder;
    std::string loadout;
    std::optional<std::array<double, 4>> from; ///< x, y, heading and altitude.
    std::string replay;
    std::optional<std::uint32_t> take_over_tick;
};

/// The parts are carried out in this order.
struct Order {
    bool stops = false; ///< Ends the game, and keeps its run.
    std::optional<GameNews> game;
    std::optional<LevelNews> level;
    std::optional<Start> start;
    std::vector<player::KeyEvent> keys;
    std::optional<std::uint32_t> seek_tick;
    std::uint32_t ticks = 0; ///< To play.
    bool is_paused = true;   ///< Once those have been played.

    Size size_px; ///< Empty for no frame.
    double pixel_ratio = 1;
    std::optional<player::Viewpoint> viewpoint; ///< Nothing for the game's own camera.
};

struct Answer {
    std::string problem; ///< Why the order could not be carried out, or empty.
    bool is_playing = false;
    std::uint32_t tick = 0;
    std::uint32_t last_tick = 0;
    bool is_edited = false;
    glm::dvec3 craft_at{};
    double craft_heading_deg = 0;

    Size frame_size; ///< Empty if there is no frame.
    player::Viewpoint viewpoint;
};

} // namespace orrery::live
