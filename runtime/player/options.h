#pragma once

#include "formats/pack/replay.h"
#include "formats/platform/paths.h"
#include "runtime/game/play.h"
#include "runtime/player/baked_game.h"

#include <ctime>
#include <functional>
#include <optional>

namespace orrery::player {

/// What the player asks of the system that it runs on. Each default is that of a system with no answer.
struct HostServices {
    /// What the user's keyboard layout prints on the key with this code. Empty to use `name_of_key`.
    std::function<std::string(std::uint16_t code)> key_label = [](std::uint16_t) { return std::string(); };

    /// Makes the folder of this name among the user's data, and gives its path. Empty if there can be none.
    std::function<fs::path(const std::string& name)> user_folder = [](const std::string&) { return fs::path(); };

    /// The date and time, which only label recorded runs.
    std::function<std::time_t()> calendar_time = [] { return std::time_t{0}; };

    /// Whether a level or a track can be read yet, by its path in the bake. If not, the host starts to fetch it. A
    /// level has arrived once all that it needs has.
    std::function<bool(const std::string& path)> has_arrived = [](const std::string&) { return true; };

    /// What the user knows one of their files by.
    std::function<std::string(const fs::path&)> shown_path = [](const fs::path& path) {
        return to_text(fs::absolute(path));
    };

    bool can_quit = true;
};

struct Options {
    std::string level; ///< Play only this level and any that it leads into. Empty for the whole game.
    /// In place of the bake's own `level`, from an editor. The game then has no other level, and leaves it to the
    /// editor to pause a run that is taken over.
    SharedLevel live_level;
    fs::path replay;        ///< Empty to take the controls.
    fs::path record_folder; ///< Empty to keep no replays.
    fs::path feedback_file; ///< Empty to write one only once the tester grades a run.
    std::string tester;
    std::string language; ///< The code of a translation. Empty for the one that the player chose.
    std::optional<std::uint32_t> take_over_tick; ///< The tick of `replay` at which the player takes over.
    std::optional<pack::Place> from;             ///< In place of the start of `level`.
    bool keeps_start_altitude = false;           ///< Set if `from` gives no altitude.
    std::optional<pack::Loadout> loadout;        ///< In place of the player's.
    std::optional<pack::Weather> weather;        ///< In place of each level's weather.
    game::CameraMode camera = game::CameraMode::Chase;
    std::optional<fs::path> save; ///< Nothing for no save, and an empty path for one in the user's data folder.
    std::uint32_t seed = 0;       ///< Seeds the music's random play.
    HostServices host;
};

} // namespace orrery::player
