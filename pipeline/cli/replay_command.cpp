#include "pipeline/cli/command.h"
#include "pipeline/runs/trace.h"

namespace orrery::cli {
namespace {

struct ReplayOptions {
    std::string project;
    std::string file;
};

void run_replay(const ReplayOptions& options, Outcome& outcome) {
    outcome.project = options.project;
    const Reporter report(outcome.problems, fs::absolute(options.file).string());
    const std::optional<Bytes> file = read_file(options.file, report);
    const std::optional<pack::Recording> replay = file ? pack::read_recording(*file, report) : std::nullopt;
    const std::optional<pack::LoadedLevel> level =
        replay ? bake_level_in_memory(ProjectFiles(options.project), replay->level_id, outcome.problems)
               : std::nullopt;
    if (!level) {
        return;
    }

    const Trace trace = trace_run(**level, *replay);
    const RunSummary& run = trace.summary;
    pack::report_replay_trust(run.is_stale, run.desync_tick, report);
    const std::string hash = fmt::format("{:08x}", run.hash);
    const std::size_t ticks = trace.samples.size() - 1;
    outcome.text = fmt::format("{}: {} after {} ticks ({:.1f} s), hash {}\n", replay->level_id,
                               outcome_name(run.outcome), ticks, run.seconds, hash);
    outcome.json = {{"level", replay->level_id},
                    {"outcome", outcome_name(run.outcome)},
                    {"ticks", ticks},
                    {"hash", hash},
                    {"stale", run.is_stale},
                    {"desync_tick", run.desync_tick ? Json(*run.desync_tick) : Json()},
                    {"proves_win", run.outcome == sim::Outcome::Won && replay->has_own_start()}};
    const sim::Score& score = run.score;
    outcome.json["clock_ticks"] = score.clock_ticks;
    outcome.json["credits"] = score.total_credits();
    for (std::size_t bonus = 0; bonus < pack::bonus_count; ++bonus) {
        outcome.json["bonuses"][std::string(pack::bonus_names[bonus])] = score.is_earned[bonus];
    }
}

} // namespace

Action define_replay(CLI::App& app) {
    const auto options = std::make_shared<ReplayOptions>();
    add_project_argument(app, options->project);
    app.add_option("FILE", options->file, "The replay")->required()->type_name("");
    return [options](Outcome& outcome) { run_replay(*options, outcome); };
}

} // namespace orrery::cli
