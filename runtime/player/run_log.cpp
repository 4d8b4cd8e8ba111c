#include "runtime/player/run_log.h"

#include "formats/baked/layout.h"
#include "formats/platform/text_path.h"
#include "runtime/player/save_file.h"

#include <fmt/chrono.h>

#include <algorithm>

namespace orrery::player {
namespace {

fs::path unused_replay_path(const fs::path& folder, std::string_view level_id, std::time_t now) {
    const std::string stem = fmt::format("{}-{:%Y%m%d-%H%M%S}", level_id, fmt::localtime(now));
    fs::path path = folder / to_path(fmt::format("{}{}", stem, baked::replay_extension));
    std::error_code ignored;
    for (int copy = 2; fs::exists(path, ignored); ++copy) {
        path = folder / to_path(fmt::format("{}-{}{}", stem, copy, baked::replay_extension));
    }
    return path;
}

void add_or_replace(std::vector<pack::Recording>& runs, const pack::Recording& run) {
    const auto earlier = std::ranges::find(runs, run.serial, &pack::Recording::serial);
    if (earlier != runs.end()) {
        *earlier = run;
    } else {
        runs.push_back(run);
    }
}

} // namespace

RunLog::RunLog(const Options& options, std::string game_title, Diagnostics& problems)
    : replay_folder_(options.record_folder),
      playtest_file_(options.feedback_file),
      game_title_(std::move(game_title)),
      host_(options.host),
      problems_(problems),
      was_requested_(!replay_folder_.empty() || !playtest_file_.empty()),
      writes_playtest_(!playtest_file_.empty()) {}

const fs::path& RunLog::playtest_file() {
    if (!was_requested_ && playtest_file_.empty()) {
        playtest_file_ = default_save_path(game_title_, host_)
                             .replace_filename("feedback")
                             .replace_extension(baked::playtest_extension);
    }
    return playtest_file_;
}

bool RunLog::keep(const pack::Recording& run) {
    add_or_replace(runs_, run);
    writes_playtest_ = writes_playtest_ || (!was_requested_ && !run.review.is_empty());
    bool is_written = !writes_playtest_ || write_playtest_file();
    if (!replay_folder_.empty()) {
        const fs::path unused = unused_replay_path(replay_folder_, run.level_id, host_.calendar_time());
        const fs::path& path = replay_paths_.try_emplace(run.serial, unused).first->second;
        is_written = write_file(path, pack::write_recording(run), Reporter(problems_, to_text(path))) && is_written;
    }
    return is_written;
}

std::optional<std::vector<pack::Recording>> RunLog::read_playtest_file() {
    const Reporter report(problems_, to_text(playtest_file()));
    if (std::error_code ignored; !fs::exists(playtest_file(), ignored)) {
        return std::vector<pack::Recording>();
    }
    const std::optional<Bytes> file = read_file(playtest_file(), report);
    return file ? pack::read_playtest(*file, report) : std::nullopt;
}

/// The runs are added to those in the file. A file that cannot be read is left alone.
bool RunLog::write_playtest_file() {
    std::optional<std::vector<pack::Recording>> all = read_playtest_file();
    if (!all) {
        return false;
    }
    for (const pack::Recording& run : runs_) {
        add_or_replace(*all, run);
    }
    return write_file(playtest_file(), pack::write_playtest(*all), Reporter(problems_, to_text(playtest_file())));
}

std::string RunLog::last_tester() {
    std::vector<pack::Recording> all = read_playtest_file().value_or(std::vector<pack::Recording>());
    all.insert(all.end(), runs_.begin(), runs_.end());
    const auto signed_run = std::find_if(all.rbegin(), all.rend(),
                                         [](const pack::Recording& run) { return !run.review.tester.empty(); });
    return signed_run != all.rend() ? signed_run->review.tester : std::string();
}

} // namespace orrery::player
