#include "pipeline/package/game_package.h"

#include "formats/platform/process.h"
#include "pipeline/package/archive.h"
#include "pipeline/package/package_parts.h"

#include <QTemporaryDir>

namespace orrery {
namespace {

/// Each player and each package has one.
constexpr const char* licences_name = "LICENSES.txt";

bool is_earlier_package(const fs::path& folder) {
    return read_manifest(folder).files.contains(licences_name);
}

fs::path archive_beside(const fs::path& folder) {
    return to_text(folder) + ".zip";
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

/// Its problems are added to `problems`.
BakeReport bake_for_package(const ProjectFiles& files, const Catalogue& catalogue, const PackageRequest& request,
                            Diagnostics& problems) {
    BakeReport report = bake(files, request.bake);
    if (!request.allows_unfinished) {
        refuse_unfinished_levels(catalogue, report);
    }
    problems.insert(problems.end(), report.problems.begin(), report.problems.end());
    if (report.succeeded() && report.levels_in_output.empty()) {
        project_reporter(problems).error(
            "no level is for the desktop, so there is no game to package; add one to {}/", levels_folder);
    }
    return report;
}

std::optional<GamePackage> assemble(const PackageParts& parts, const PackageRequest& request,
                                    Diagnostics& problems) {
    constexpr std::array adders{add_linux_package, add_windows_package,
                                add_web_package}; // In the order of `Platform`.
    const auto keeps_none = [](const std::string&) { return false; };
    const OutputLock lock(parts.destination.parent_path());
    OutputFolder output(parts.destination);
    GamePackage package = adders[static_cast<std::size_t>(request.platform)](parts, output, problems);
    if (has_errors(problems) || request.bake.stop.stop_requested()) {
        return std::nullopt;
    }
    const StagedFiles staged = output.staged_files(keeps_none);
    for (const auto& [path, file] : staged) {
        package.bytes += fs::file_size(file.place);
    }
    if (package.folder_in_archive && request.wants_archive) {
        package.archive = archive_beside(parts.destination);
        const Reporter report(problems, to_text(package.archive));
        if (!is_free_for_archive(package.archive)) {
            report.error("the package's zip would replace this file, which Orrery did not write; move it");
        }
        if (has_errors(problems) || !write_archive(package.archive, staged, *package.folder_in_archive, report)) {
            return std::nullopt;
        }
    }
    output.prepare(keeps_none);
    output.commit();
    package.files = output.file_count();
    return package;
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
    const std::optional<fs::path> player = find_packaged_player(request.platform, problems);
    if (!player || !check_package_place(files, folder, Reporter(problems, to_text(folder)))) {
        return std::nullopt;
    }
    const QTemporaryDir scratch;
    if (!scratch.isValid()) {
        throw_last_error(fs::temp_directory_path());
    }
    request.bake.targets = {Target::Desktop};
    request.bake.output = scratch.path().toStdString();
    const BakeReport report = bake_for_package(files, project->catalogue, request, problems);
    if (has_errors(problems) || report.was_stopped) {
        return std::nullopt;
    }
    return assemble({project->settings.text(key::name), files, FileSet::in(*player),
                     FileSet::in(*request.bake.output / name_of(Target::Desktop)), report, folder, request.bake},
                    request, problems);
}

} // namespace

std::optional<fs::path> find_packaged_player(Platform platform, Diagnostics& problems) {
    const PlatformInfo& info = info_of(platform);
    fs::path folder = sibling_program("players") / info.name;
    if (std::error_code ignored; fs::exists(folder / licences_name, ignored)) {
        return folder;
    }
    Reporter(problems, to_text(folder))
        .error("the {} player is not installed; install the package orrery-editor, or in a checkout run {}",
               info.name,
               platform == Platform::Linux ? "scripts/build" : fmt::format("scripts/build-players {}", info.name));
    return std::nullopt;
}

fs::path default_package_folder(const ProjectFiles& files, Platform platform) {
    return default_output_folder(files) / info_of(platform).default_folder;
}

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
