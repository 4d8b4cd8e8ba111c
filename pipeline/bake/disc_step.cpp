#include "pipeline/bake/disc_step.h"

#include "formats/baked/layout.h"
#include "formats/baked/loaded_pack.h"
#include "formats/io/hash/content_hash.h"
#include "formats/io/text.h"
#include "formats/pack/game_data.h"
#include "formats/platform/process.h"
#include "formats/psx/disc.h"
#include "pipeline/assets/sound/track.h"
#include "pipeline/bake/disc_settings.h"
#include "pipeline/bake/engine_disc_step.h"
#include "pipeline/console/console_settings.h"
#include "pipeline/console/game_archive.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace orrery {
namespace {

std::vector<std::string> track_paths_in_order(ByteView game_pack, StepInputs& inputs) {
    pack::GameView game;
    std::vector<std::string> paths;
    if (pack::open(game_pack, game) == pack::Fault::None) {
        for (const pack::Track& track : game.tracks) {
            paths.push_back(inputs.path_of(Referent::Track, std::string(game.text_of(track.id))).value());
        }
    }
    return paths;
}

/// A few tracks are decoded at a time, since a minute takes 10 MiB.
void add_disc_music(std::span<const std::string> paths, psx::DiscImage& disc, StepInputs& inputs,
                    Diagnostics& problems) {
    const auto batch = static_cast<std::size_t>(std::min(tbb::this_task_arena::max_concurrency(), 4));
    for (std::size_t first = 0; first < paths.size(); first += batch) {
        const std::size_t count = std::min(batch, paths.size() - first);
        std::vector<Bytes> tracks(count);
        std::vector<Diagnostics> faults(count);
        tbb::parallel_for(std::size_t{0}, count, [&](std::size_t index) {
            const std::string& path = paths[first + index];
            if (const std::optional<Bytes> file = inputs.read(path, faults[index])) {
                tracks[index] = decode_disc_track(*file, Reporter(faults[index], path)).value_or(Bytes());
            }
        });
        for (std::size_t index = 0; index < count; ++index) {
            std::ranges::copy(faults[index], std::back_inserter(problems));
            if (!disc.add_audio_track(tracks[index])) {
                Reporter(problems, paths[first + index])
                    .warning("a disc holds {} minutes and {} audio tracks, so it leaves out {}, from this one on; "
                             "shorten the music, or choose what comes first with 'order' under 'music'",
                             psx::disc_minutes, psx::most_audio_tracks,
                             counted(paths.size() - first - index, "track"));
                return;
            }
        }
    }
}

StepResult bake_disc(const StagedFiles& staged, const Bytes& program, const DiscRequest& request,
                     const fs::path& scratch_folder, StepInputs& inputs) {
    StepResult result;
    const auto read = [&staged](const std::string& path) {
        return staged.contains(path) ? read_generated_file(staged.at(path).place) : Bytes();
    };
    Diagnostics reported_already;
    const DiscSettings settings = read_disc_settings(inputs, reported_already);
    ScratchFile spare(scratch_folder);
    ScratchFile archive(scratch_folder);
    write_game_archive(read,
                       {.is_pal = settings.is_pal,
                        .product_code = settings.product_code,
                        .level = request.level,
                        .replay = request.replay},
                       spare.stream(), archive.stream());
    spare.close();
    archive.check();

    auto image = std::make_unique<ScratchFile>(scratch_folder);
    psx::DiscImage disc(
        image->stream(),
        {.label = settings.label, .files = {{"GAME.DAT", &archive.stream()}}, .system_area = settings.system_area},
        settings.boot_file, program);
    archive.close();
    if (request.has_music) {
        add_disc_music(track_paths_in_order(read(std::string(baked::game_path)), inputs), disc, inputs,
                       result.problems);
    }
    result.add(Target::Psx, disc_program_path, program);
    result.add(Target::Psx, disc_cue_path, to_bytes(disc.cue_sheet(disc_image_path)));
    result.add(Target::Psx, disc_image_path, std::move(image));
    return result;
}

/// The step keeps references to the first three arguments.
Step disc_step(const StagedFiles& staged, const Bytes& program, const DiscRequest& request,
               const fs::path& scratch_folder) {
    std::string settings = fmt::format("{} {:?} {} {}", content_hash(program), request.level,
                                       content_hash(request.replay), request.has_music);
    for (const auto& [path, file] : staged) {
        settings += fmt::format(" {:?} {}", path, file.hash);
    }
    return {.name = "disc for psx",
            .settings = content_hash(to_bytes(settings)),
            .is_bulky = true,
            .run = [&, scratch_folder](StepInputs& inputs) {
                return bake_disc(staged, program, request, scratch_folder, inputs);
            }};
}

void check_disc_level(const Sources& sources, const std::string& id, BakeReport& report) {
    if (!id.empty() && report.succeeded() && !report.levels_in_output.contains(id)) {
        Reporter(report.problems, sources.project().catalogue.levels.at(id))
            .at({1, 1})
            .error("the level's 'targets' keeps it off the console; add psx there");
    }
}

bool check_intact(const StagedFiles& staged, Diagnostics& problems) {
    for (const auto& [path, file] : staged) {
        if (!file.is_intact) {
            Reporter(problems, to_text(file.place))
                .error(
                    "the disc needs this file of an earlier bake, and it was changed or deleted; bake every level");
            return false;
        }
    }
    return true;
}

} // namespace

void run_disc_step(const Sources& sources, const BakeRequest& request, const LevelFilter& is_level_kept,
                   BakeRunner& runner, BakeReport& report) {
    if (std::ranges::count(request.targets, Target::Psx) == 0) {
        return;
    }
    if (has_external_engine(sources.project().settings)) {
        run_engine_disc_steps(sources, request, is_level_kept, runner, report);
        return;
    }
    // The settings are checked outside the cache, which does not know where in the file a setting is.
    StepInputs inputs(sources);
    read_disc_settings(inputs, report.problems);
    check_disc_level(sources, request.disc.level, report);
    if (!request.output || !report.succeeded()) {
        return;
    }
    const fs::path program_path = sibling_program("orrery-psx.exe");
    Diagnostics failures;
    const std::optional<Bytes> program = read_file(program_path, Reporter(failures, ""));
    if (!program) {
        report.problems.push_back({.file = to_text(program_path),
                                   .severity = request.disc.is_needed ? Severity::Error : Severity::Warning,
                                   .message = "the console's program cannot be read, so there is no disc; install "
                                              "g++-mipsel-linux-gnu, and build Orrery again"});
        return;
    }
    const StagedFiles staged = runner.staged_files(Target::Psx, is_level_kept);
    if (check_intact(staged, report.problems)) {
        runner.add(disc_step(staged, *program, request.disc, runner.scratch_folder(Target::Psx)));
        runner.run(0);
    }
}

} // namespace orrery
