#pragma once

#include "formats/baked/recording.h"
#include "formats/io/files.h"

#include <map>

namespace orrery::desktop {

/// Writes a player's runs down: as a replay each, and all together in the one file that a tester sends back.
class Logbook {
public:
    /// Either path may be empty. With both empty, the runs go to a file in the user's data folder once one is
    /// graded.
    Logbook(fs::path replay_folder, fs::path playtest_file, std::string game_title, Diagnostics& problems);

    /// A run that is kept again takes its own place. Returns false if it could not be written.
    bool keep(const pack::Recording& run);

    /// Whether it was asked for by name.
    bool is_wanted() const { return is_wanted_; }

    /// Where a review ends up. Empty if that is in its replay.
    const fs::path& playtest_file();

    /// The name on the latest review.
    std::string last_tester();

private:
    std::optional<std::vector<pack::Recording>> read_playtest_file();
    bool write_playtest_file();

    fs::path replay_folder_;
    fs::path playtest_file_;
    std::string game_title_;
    Diagnostics& problems_;
    bool is_wanted_;
    bool writes_playtest_;
    std::vector<pack::Recording> runs_;
    std::map<std::uint32_t, fs::path> replay_paths_; ///< By serial.
};

} // namespace orrery::desktop
