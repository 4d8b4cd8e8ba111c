#include "pipeline/bake/engine_disc_step.h"

#include "formats/baked/layout.h"
#include "formats/io/hash/content_hash.h"
#include "formats/psx/disc.h"
#include "formats/psx/xa.h"
#include "pipeline/bake/disc_settings.h"
#include "pipeline/bake/disc_step.h"
#include "pipeline/console/exports.h"

#include <fstream>

namespace orrery {
namespace {

struct EngineDisc {
    DiscSettings settings;
    Bytes program;                  ///< Empty if no disc is to be made.
    std::vector<std::string> files; ///< The names of the groups' file and of the music.
};

std::optional<Bytes> read_program(const Sources& sources, const std::string& stamp, Diagnostics& problems) {
    const Record& console = sources.project().settings.record(key::psx);
    const std::string& path = console.text(key::exe);
    const Reporter report = project_reporter(problems).at(console.position_of(key::exe));
    if (path.empty()) {
        report.error("a disc needs your program; give the path of its PS-X EXE as 'exe' under 'psx'");
        return std::nullopt;
    }
    StepInputs inputs(sources);
    std::optional<Bytes> program = read_file_in_project(path, "the program", inputs, report);
    const std::string_view text = program ? as_text(*program) : "";
    if (program && !text.starts_with("PS-X EXE")) {
        report.error("'{}' is not a PS-X EXE; convert it to one", path);
    } else if (text.find(header_stamp_start) != std::string_view::npos &&
               text.find(stamp) == std::string_view::npos) {
        report.error(
            "'{}' was built with an older orrery.h, so it would load the wrong data; bake without a disc, and "
            "build it again",
            path);
    }
    return program;
}

Step music_stream_step(std::size_t stream, const std::vector<std::string>& tracks, const StagedFiles& staged,
                       const fs::path& scratch_folder) {
    std::vector<fs::path> places;
    std::string hashes;
    for (const std::string& track : tracks) {
        const StagedFile& file = staged.at(baked::track_path(track, ".xa"));
        places.push_back(file.place);
        hashes += file.hash;
    }
    const auto run = [=](StepInputs& /*inputs*/) {
        std::vector<Bytes> channels;
        std::ranges::transform(places, std::back_inserter(channels), read_generated_file);
        auto file = std::make_unique<ScratchFile>(scratch_folder);
        psx::interleave_xa(channels, file->stream());
        StepResult result;
        result.add(Target::Psx, baked::disc_file_path(music_stream_name(stream)), std::move(file));
        return result;
    };
    return {.name = music_stream_name(stream) + " for psx", .settings = hashes, .is_bulky = true, .run = run};
}

/// Every name in it is of capitals, digits, dots and underscores.
std::string mkpsxiso_project(const EngineDisc& disc) {
    std::vector<std::string> names = disc.files;
    if (!disc.program.empty()) {
        names.insert(names.begin(), {"SYSTEM.CNF", disc.settings.boot_file});
    }
    std::string files;
    for (const std::string& name : names) {
        files += fmt::format("      <file name=\"{0}\" type=\"{1}\" source=\"{0}\"/>\n", name,
                             name.ends_with(".XA") ? "xa" : "data");
    }
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by orrery bake, for mkpsxiso. It lists your program if the bake was asked for a disc. -->
<iso_project image_name="game.bin" cue_sheet="game.cue">
  <track type="data">
    <identifiers system="PLAYSTATION" application="PLAYSTATION" volume="{}"/>
{}    <directory_tree>
{}      <dummy sectors="150"/>
    </directory_tree>
  </track>
</iso_project>
)",
                       disc.settings.label,
                       disc.settings.system_area.empty() ? "" : "    <license file=\"licence.dat\"/>\n", files);
}

void add_disc_image(const EngineDisc& disc, const StagedFiles& staged, const fs::path& scratch_folder,
                    StepResult& result) {
    std::map<std::string, std::ifstream> files;
    psx::DiscVolume volume{.label = disc.settings.label, .system_area = disc.settings.system_area};
    for (const std::string& name : disc.files) {
        files[name].open(staged.at(baked::disc_file_path(name)).place, std::ios::binary);
        volume.files[name] = &files[name];
    }
    auto image = std::make_unique<ScratchFile>(scratch_folder);
    const psx::DiscImage made(image->stream(), volume, disc.settings.boot_file, disc.program);
    if (made.is_too_long() || files.size() + 2 > psx::most_disc_files) {
        project_reporter(result.problems)
            .error("the groups and the music do not fit on a disc; each eight tracks take twice the time of their "
                   "longest, so shorten those");
    }
    result.add(Target::Psx, baked::disc_file_path("SYSTEM.CNF"),
               to_bytes(psx::boot_configuration(disc.settings.boot_file)));
    result.add(Target::Psx, baked::disc_file_path(disc.settings.boot_file), disc.program);
    result.add(Target::Psx, disc_cue_path, to_bytes(made.cue_sheet(disc_image_path)));
    result.add(Target::Psx, disc_image_path, std::move(image));
}

/// The step keeps references to the first two arguments.
Step engine_disc_step(const EngineDisc& disc, const StagedFiles& staged, const fs::path& scratch_folder) {
    std::string settings =
        mkpsxiso_project(disc) + content_hash(disc.program) + content_hash(disc.settings.system_area);
    for (const std::string& name : disc.files) {
        settings += disc.program.empty() ? "" : staged.at(baked::disc_file_path(name)).hash;
    }
    const auto run = [&disc, &staged, scratch_folder](StepInputs& /*inputs*/) {
        StepResult result;
        result.add(Target::Psx, baked::disc_file_path("disc.xml"), to_bytes(mkpsxiso_project(disc)));
        if (!disc.settings.system_area.empty()) {
            result.add(Target::Psx, baked::disc_file_path("licence.dat"),
                       psx::write_licence(disc.settings.system_area));
        }
        if (!disc.program.empty()) {
            add_disc_image(disc, staged, scratch_folder, result);
        }
        return result;
    };
    return {.name = "disc for psx",
            .settings = content_hash(to_bytes(settings)),
            .is_bulky = !disc.program.empty(),
            .run = run};
}

} // namespace

void run_engine_disc_steps(const Sources& sources, const BakeRequest& request, const LevelFilter& is_level_kept,
                           BakeRunner& runner, BakeReport& report) {
    Diagnostics of_no_disc;
    StepInputs inputs(sources);
    EngineDisc disc{.settings = read_disc_settings(inputs, request.disc.is_needed ? report.problems : of_no_disc),
                    .files = {std::string(groups_file_name)}};
    if (request.disc.is_needed && report.succeeded()) {
        disc.program = read_program(sources, report.header_stamp, report.problems).value_or(Bytes());
    }
    if (!request.output || !report.succeeded()) {
        return;
    }
    const fs::path scratch_folder = runner.scratch_folder(Target::Psx);
    StagedFiles staged = runner.staged_files(Target::Psx, is_level_kept);
    for (std::size_t stream = 0; stream < report.music_streams.size(); ++stream) {
        runner.add(music_stream_step(stream, report.music_streams[stream], staged, scratch_folder));
        disc.files.push_back(music_stream_name(stream));
    }
    runner.run(1);
    if (report.succeeded()) {
        staged = runner.staged_files(Target::Psx, is_level_kept);
        runner.add(engine_disc_step(disc, staged, scratch_folder));
        runner.run(0);
    }
}

} // namespace orrery
