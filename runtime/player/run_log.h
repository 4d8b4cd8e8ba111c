#pragma once

#include "formats/baked/recording.h"
#include "formats/io/files.h"
#include "runtime/player/options.h"

#include <map>

namespace orrery::player {

/// Writes a player's runs down: as a replay each, and all together in the one file that a tester sends back.
class RunLog {
public:
    /// With neither a `record_folder` nor a `feedback_file` in `options`, the runs go to a file in the user's data
    /// folder once one is graded.
    RunLog(const Options& options, std::string game_title, Diagnostics& problems);

    /// A run that is kept again replaces its earlier copy. Returns false if the run could not be written.
    bool keep(const pack::Recording& run);

    /// Whether the options name a folder or a file for the runs.
    bool was_requested() const { return was_requested_; }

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
    HostServices host_;
    Diagnostics& problems_;
    bool was_requested_;
    bool writes_playtest_;
    std::vector<pack::Recording> runs_;
    std::map<std::uint32_t, fs::path> replay_paths_; ///< By serial.
};

} // namespace orrery::player
