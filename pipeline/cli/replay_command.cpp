#include "pipeline/cli/command.h"
#include "runtime/sim/playback.h"
#include "runtime/sim/score.h"

namespace orrery::cli {
namespace {

struct ReplayOptions {
    std::string project;
    std::string file;
};

std::string_view outcome_name(sim::Outcome outcome) {
    switch (outcome) {
    case sim::Outcome::Playing:
        return "unfinished";
    case sim::Outcome::Won:
        return "won";
    case sim::Outcome::Destroyed:
        return "destroyed";
    case sim::Outcome::Stranded:
        return "stranded";
    case sim::Outcome::Crashed:
        return "crashed";
    case sim::Outcome::Ditched:
        return "ditched";
    case sim::Outcome::Strayed:
        return "strayed";
    }
    return {};
}

void run_replay(const ReplayOptions& options, Outcome& outcome) {
    outcome.project = options.project;
    const Reporter report(outcome.problems, fs::absolute(options.file).string());
    const std::optional<pack::LoadedReplay> loaded = pack::LoadedReplay::from_file(options.file, report);
    if (!loaded) {
        return;
    }
    const pack::ReplayView& replay = **loaded;
    const std::optional<pack::LoadedLevel> level =
        bake_level_in_memory(ProjectFiles(options.project), std::string(replay.level_id), outcome.problems);
    if (!level) {
        return;
    }
    std::vector<std::uint32_t> memory(sim::Simulation::state_words(**level));
    sim::Simulation simulation(**level, replay.header.start, memory);
    sim::Playback playback(replay, **level);
    playback.run_to_end(simulation);
    pack::report_replay_trust(playback.is_stale(), playback.desync_tick(), report);

    const sim::State& state = simulation.state();
    const std::string hash = fmt::format("{:08x}", simulation.hash());
    const double seconds = static_cast<double>(state.tick) / sim::ticks_per_second;
    outcome.text = fmt::format("{}: {} after {} ticks ({:.1f} s), hash {}\n", replay.level_id,
                               outcome_name(state.outcome), state.tick, seconds, hash);
    outcome.json = {{"level", replay.level_id},
                    {"outcome", outcome_name(state.outcome)},
                    {"ticks", state.tick},
                    {"hash", hash},
                    {"stale", playback.is_stale()},
                    {"desync_tick", playback.desync_tick() ? Json(*playback.desync_tick()) : Json()},
                    {"proves_win", state.outcome == sim::Outcome::Won && replay.header.start.is_elsewhere == 0 &&
                                       replay.header.start.has_weather == 0}};

    const sim::Score score = sim::score_of(simulation.world());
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
