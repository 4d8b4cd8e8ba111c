#include "pipeline/cli/command.h"
#include "pipeline/cli/or_null.h"
#include "pipeline/cli/run_options.h"
#include "pipeline/playtest/emulator/console_play.h"
#include "pipeline/playtest/runs/flight_log.h"
#include "pipeline/playtest/runs/trace.h"

namespace orrery::cli {
namespace {

struct ReplayOptions {
    std::string project;
    std::string file;
    std::string trace;
    bool is_on_console = false;
};

/// Puts the console's result in place of the desktop's, which `outcome` holds.
void add_console_run(const ConsoleRun& run, const RunSummary& desktop, Outcome& outcome, const Reporter& report) {
    const std::string hash = fmt::format("{:08x}", run.hash);
    if (run.hash != desktop.hash) {
        report.error("the console ends in the hash {} after {} ticks, and the desktop in {:08x}; this is a bug in "
                     "Orrery",
                     hash, run.ticks, desktop.hash);
    }
    outcome.text += fmt::format("On the console: hash {}, worst frame {} cycles at tick {}, mean {}\n", hash,
                                run.worst_frame_cycles, run.worst_frame_tick, run.mean_frame_cycles);
    outcome.json.update({{"outcome", outcome_name(run.outcome)},
                         {"ticks", run.ticks},
                         {"hash", hash},
                         {"desktop_hash", fmt::format("{:08x}", desktop.hash)},
                         {"worst_frame_cycles", run.worst_frame_cycles},
                         {"worst_frame_tick", run.worst_frame_tick},
                         {"mean_frame_cycles", run.mean_frame_cycles},
                         {"most_packet_bytes", run.most_packet_bytes},
                         {"refused_packets", run.refused_packets},
                         {"ram_bytes", run.ram_bytes}});
}

void run_replay(const ReplayOptions& options, Outcome& outcome) {
    outcome.project = options.project;
    refuse_trace_over_input(options.trace, options.file, options.project);
    const Reporter report(outcome.problems, to_text(fs::absolute(options.file)));
    const std::optional<Bytes> file = read_file(options.file, report);
    const std::optional<pack::Recording> replay = file ? pack::read_recording(*file, report) : std::nullopt;
    const std::optional<pack::LoadedLevel> level =
        replay ? bake_level_in_memory(ProjectFiles(options.project), replay->level_id, outcome.problems)
               : std::nullopt;
    if (!level) {
        return;
    }

    std::optional<ConsoleRun> console;
    if (options.is_on_console) {
        console = replay_on_console(ProjectFiles(options.project), *replay, outcome.problems, report);
        if (!console) {
            return;
        }
    }

    std::string log = flight_log_header(**level);
    const Trace trace = trace_run(**level, *replay, [&](const sim::World& world) {
        log += options.trace.empty() ? "" : flight_log_row(world);
    });
    write_trace(options.trace, log, outcome.problems);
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
                    {"desync_tick", or_null(run.desync_tick)},
                    {"proves_win", run.outcome == sim::Outcome::Won && replay->uses_level_start()}};
    const sim::Score& score = run.score;
    outcome.json["clock_ticks"] = score.clock_ticks;
    outcome.json["credits"] = score.total_credits();
    outcome.json["bonuses"] = bonuses_json(run.bonuses);
    if (console) {
        add_console_run(*console, run, outcome, report);
    }
}

} // namespace

Action define_replay(CLI::App& app) {
    const auto options = std::make_shared<ReplayOptions>();
    add_project_argument(app, options->project);
    app.add_option("FILE", options->file, "The replay")->required()->type_name("");
    app.add_flag("--console", options->is_on_console, "Run it in mednafen too, and compare the hashes");
    add_trace_option(app, options->trace);
    return [options](Outcome& outcome) { run_replay(*options, outcome); };
}

} // namespace orrery::cli
