#include "pipeline/package/game_package.h"

#include "formats/io/json.h"
#include "formats/io/text.h"
#include "pipeline/engine/output_folder.h"
#include "pipeline/package/desktop_package.h"

#include <fstream>

namespace orrery {

extern const char* const licence_texts;

namespace {

constexpr std::string_view packaged_player = "orrery-play";

constexpr std::string_view launcher_script = R"sh(#!/bin/sh
# Starts the game from any folder, or through a link. Try --help.
here="$(dirname "$(readlink -f "$0")")"
exec "$here/orrery-play" "$here/desktop" "$@"
)sh";

constexpr std::string_view package_readme = R"({}

Run ./play to start the game. It needs 64-bit Linux with OpenGL 3.3, glibc {} or later, and these libraries:

    {}

On Debian 12, this installs them:

    sudo apt install {}

The player is part of Orrery. LICENSES.txt covers it and the built-in art and sounds, and not the game's own content.
)";

bool is_earlier_package(const fs::path& folder) {
    return read_manifest(folder).files.contains(std::string(packaged_player));
}

bool check_package_place(const ProjectFiles& files, const fs::path& folder, const Reporter& report) {
    if (const std::optional<std::string> sources = source_folder_holding(files, folder)) {
        report.error("the next bake would take the package for sources; put it outside {}/", *sources);
    } else if (fs::is_directory(folder) && !fs::is_empty(folder) && !is_earlier_package(folder)) {
        report.error("the folder has files in it, and is not an earlier package; name a new or empty one");
    } else if (std::error_code ignored; fs::equivalent(folder, ".", ignored)) {
        report.error(
            "the folder is replaced in one step, so it cannot be the current one; run this from outside it");
    } else {
        return true;
    }
    return false;
}

std::optional<GamePackage> describe_player(ByteView player, const Reporter& report) {
    std::optional<SystemNeeds> needs = read_system_needs(player, report);
    if (!needs) {
        return std::nullopt;
    }
    GamePackage package{.needs = std::move(*needs)};
    package.needs.libraries.emplace_back("libGL.so.1"); // SDL and libepoxy load it once the window opens.
    std::ranges::sort(package.needs.libraries);
    for (const std::string& library : package.needs.libraries) {
        package.debian_packages.insert(debian_package_of(library));
    }
    return package;
}

void add_player(OutputFolder& output, ByteView player, const GamePackage& package, std::string_view title) {
    const std::string readme =
        fmt::format(package_readme, escape_controls(title), package.needs.glibc,
                    fmt::join(package.needs.libraries, "\n    "), fmt::join(package.debian_packages, " "));
    output.add("README.txt", to_bytes(readme), "");
    output.add("LICENSES.txt", to_bytes(licence_texts), "");
    output.add(std::string(launcher_name), to_bytes(launcher_script), "");
    output.add(std::string(packaged_player), player, "");
    const StagedFiles staged = output.staged_files([](const std::string&) { return false; });
    for (const std::string_view program : {launcher_name, packaged_player}) {
        fs::permissions(staged.at(std::string(program)).place,
                        fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                        fs::perm_options::add);
    }
}

/// A missing start or goal is only a warning while a level is made, but a player could not get past it.
void refuse_unfinished_levels(const Catalogue& catalogue, BakeReport& report) {
    std::set<std::string> paths;
    for (const auto& [id, path] : catalogue.levels) {
        if (report.levels_in_game.contains(id)) {
            paths.insert(path);
        }
    }
    for (Diagnostic& problem : report.problems) {
        const bool is_unfinished = problem.cause == Cause::NoStart || problem.cause == Cause::NoGoal;
        if (is_unfinished && problem.severity == Severity::Warning && paths.contains(problem.file)) {
            problem.severity = Severity::Error;
            problem.message += ", or package it as it is with --allow-unfinished";
        }
    }
}

/// Throws `fs::filesystem_error`.
std::optional<GamePackage> write_package(const ProjectFiles& files, const fs::path& folder, PackageRequest request,
                                         Diagnostics& problems) {
    Diagnostics of_project; // If the project exists, the bake reports these.
    const std::optional<Project> project = load_project(files, of_project);
    if (!project) {
        problems.insert(problems.end(), of_project.begin(), of_project.end());
        return std::nullopt;
    }
    const std::optional<fs::path> player_path = find_player(problems);
    if (!player_path || !check_package_place(files, folder, Reporter(problems, to_text(folder)))) {
        return std::nullopt;
    }
    const Reporter about_player(problems, to_text(*player_path));
    const std::optional<Bytes> player = read_file(*player_path, about_player);
    std::optional<GamePackage> package = player ? describe_player(*player, about_player) : std::nullopt;
    if (!package) {
        return std::nullopt;
    }

    const OutputLock lock(folder.parent_path());
    OutputFolder output(folder);
    request.bake.targets = {Target::Desktop};
    request.bake.on_output = [&output](const Output& file) { output.add(file.path, file.bytes, ""); };
    BakeReport report = bake(files, request.bake);
    if (!request.allows_unfinished) {
        refuse_unfinished_levels(project->catalogue, report);
    }
    problems.insert(problems.end(), report.problems.begin(), report.problems.end());
    if (!report.succeeded()) {
        return std::nullopt;
    }
    if (report.levels_in_output.empty()) {
        project_reporter(problems).error(
            "no level is for the desktop, so there is no game to package; add one to {}/", levels_folder);
        return std::nullopt;
    }
    add_player(output, *player, *package, project->settings.text(key::name));
    output.prepare([](const std::string&) { return false; });
    output.commit();
    package->files = output.file_count();
    return package;
}

} // namespace

std::optional<GamePackage> package_game(const ProjectFiles& files, const fs::path& folder, PackageRequest request,
                                        Diagnostics& problems) {
    try {
        return write_package(files, ProjectFiles(folder).root(), std::move(request), problems);
    } catch (const fs::filesystem_error& error) {
        Reporter(problems, to_text(error.path1()))
            .error("cannot write the package: {}",
                   error.code() == std::errc::file_exists
                       ? "this file is in the way, and Orrery did not write it; move it"
                       : error.code().message());
        return std::nullopt;
    }
}

} // namespace orrery
