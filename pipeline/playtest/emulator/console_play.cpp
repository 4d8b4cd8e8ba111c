#include "pipeline/playtest/emulator/console_play.h"

#include "pipeline/bake/disc_step.h"
#include "pipeline/bake/playtest.h"
#include "pipeline/console/console_settings.h"
#include "pipeline/playtest/emulator/headless.h"

#include <QTemporaryDir>

#include <charconv>

namespace orrery {
namespace {

fs::path cue_sheet_of(const BakeRequest& request) {
    return request.output.value() / name_of(Target::Psx) / disc_cue_path;
}

/// Nothing if the project cannot be read. Other problems with the settings are left for the bake to report.
std::optional<bool> uses_external_engine(const ProjectFiles& files, Diagnostics& problems) {
    Diagnostics found;
    const std::optional<Project> project = load_project(files, found);
    if (!project) {
        std::ranges::copy(found, std::back_inserter(problems));
        return std::nullopt;
    }
    return has_external_engine(project->settings);
}

bool read_console_figure(std::string_view line, std::string_view name, std::uint32_t& value, int base = 10) {
    const std::string key = fmt::format(" {}=", name);
    const std::size_t at = line.find(key);
    return at != std::string_view::npos &&
           std::from_chars(line.data() + at + key.size(), line.data() + line.size(), value, base).ec == std::errc();
}

/// Nothing if the line is not a whole `ORRERY DONE` line.
std::optional<ConsoleRun> parse_console_run(const std::string& line) {
    ConsoleRun run;
    std::uint32_t outcome = 0;
    const bool is_whole = line.starts_with("ORRERY DONE") && read_console_figure(line, "outcome", outcome) &&
                          outcome <= static_cast<std::uint32_t>(sim::Outcome::Lost) &&
                          read_console_figure(line, "ticks", run.ticks) &&
                          read_console_figure(line, "hash", run.hash, 16) &&
                          read_console_figure(line, "worst_frame_cycles", run.worst_frame_cycles) &&
                          read_console_figure(line, "worst_frame_tick", run.worst_frame_tick) &&
                          read_console_figure(line, "mean_frame_cycles", run.mean_frame_cycles) &&
                          read_console_figure(line, "most_packet_bytes", run.most_packet_bytes) &&
                          read_console_figure(line, "refused_packets", run.refused_packets) &&
                          read_console_figure(line, "ram_bytes", run.ram_bytes);
    run.outcome = static_cast<sim::Outcome>(outcome);
    return is_whole ? std::optional(run) : std::nullopt;
}

void report_unfinished_run(const HeadlessLog& log, const HeadlessRun& run, const Reporter& report) {
    if (log.closing_line.ends_with("main RAM is full")) { // The bake has found that the level fits by itself.
        report.error("the console's RAM cannot hold the replay as well as its level; check a shorter run, or make "
                     "the level smaller");
    } else if (!log.closing_line.empty()) {
        report.error("the console's program stopped, which is a bug in Orrery: {}", log.closing_line);
    } else if (log.is_timed_out) {
        report.error("the console did not finish the replay in {} s",
                     std::chrono::ceil<std::chrono::seconds>(run.time).count());
    } else {
        const std::string words = log.output.substr(0, log.output.find_last_not_of("\r\n ") + 1);
        report.error("the emulator ended before the replay did, saying: {}", words.substr(words.rfind('\n') + 1));
    }
}

} // namespace

std::optional<ConsolePlaytest> plan_console_playtest(const ProjectFiles& files, const std::string& level_id,
                                                     const std::string& emulator, Diagnostics& problems) {
    const std::optional<bool> is_external_engine = uses_external_engine(files, problems);
    if (!is_external_engine) {
        return std::nullopt;
    }
    BakeRequest request = plan_playtest(files, *is_external_engine ? "" : level_id).request;
    request.targets = {Target::Psx};
    request.disc = {.level = level_id, .is_needed = true};
    std::optional<EmulatorCommand> command = emulator_command(
        emulator, cue_sheet_of(request), files.root() / private_folder / "mednafen", Reporter(problems, "orrery"));
    return command ? std::optional(ConsolePlaytest{std::move(request), std::move(*command)}) : std::nullopt;
}

std::optional<ConsoleRun> replay_on_console(const ProjectFiles& files, const pack::Recording& replay,
                                            Diagnostics& problems, const Reporter& report) {
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        report.error("cannot make a temporary folder for the disc: {}", folder.errorString().toStdString());
        return std::nullopt;
    }
    const std::optional<bool> is_external_engine = uses_external_engine(files, problems);
    if (is_external_engine.value_or(false)) {
        project_reporter(problems).at({1, 1}).error(
            "a replay needs Orrery's own game on the console; write 'engine: orrery'");
    }
    if (is_external_engine.value_or(true)) {
        return std::nullopt;
    }
    const BakeRequest request{.targets = {Target::Psx},
                              .levels = {replay.level_id},
                              .output = folder.path().toStdString(),
                              .cache = default_cache_folder(files),
                              .disc = {.level = replay.level_id,
                                       .replay = pack::write_recording(replay),
                                       .has_music = false,
                                       .is_needed = true}};
    const BakeReport baked = bake(files, request);
    std::ranges::copy_if(baked.problems, std::back_inserter(problems),
                         [](const Diagnostic& problem) { return problem.severity == Severity::Error; });
    if (!baked.succeeded()) {
        return std::nullopt;
    }

    // Enough for a host that emulates at a sixth of the console's speed.
    const HeadlessRun run{.game = cue_sheet_of(request),
                          .time = std::chrono::minutes(1) + std::chrono::milliseconds(100) * replay.inputs.size()};
    const std::optional<HeadlessLog> log = run_headless(run, report);
    const std::optional<ConsoleRun> result = log ? parse_console_run(log->closing_line) : std::nullopt;
    if (log && !result) {
        report_unfinished_run(*log, run, report);
    }
    return result;
}

} // namespace orrery
