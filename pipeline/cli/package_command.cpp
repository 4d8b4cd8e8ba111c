#include "pipeline/cli/command.h"
#include "pipeline/cli/progress.h"
#include "pipeline/engine/cache_folder.h"
#include "pipeline/package/game_package.h"

namespace orrery::cli {
namespace {

struct PackageOptions {
    std::string project;
    std::string output;
    std::string cache;
    bool is_strict = false;
    bool allows_unfinished = false;
    bool is_quiet = false;
};

std::optional<GamePackage> package_with_progress(const ProjectFiles& files, const fs::path& folder,
                                                 const PackageOptions& options, Outcome& outcome) {
    BakeRequest request{.cache = options.cache.empty() ? default_cache_folder(files) : fs::path(options.cache),
                        .is_strict = options.is_strict};
    std::optional<Progress> progress;
    if (!options.is_quiet && !outcome.wants_json) {
        progress.emplace();
        request.on_progress = [&progress](const StepProgress& news) { progress->show(news); };
    }
    return package_game(files, folder, {std::move(request), options.allows_unfinished}, outcome.problems);
}

void run_package(const PackageOptions& options, Outcome& outcome) {
    const ProjectFiles files(options.project);
    const fs::path folder =
        options.output.empty() ? default_output_folder(files) / "package" : fs::path(options.output);
    outcome.project = options.project;
    const std::optional<GamePackage> package = package_with_progress(files, folder, options, outcome);
    if (!package) {
        return;
    }
    if (options.cache.empty()) {
        CacheFolder(default_cache_folder(files)).trim(default_cache_bytes);
    }
    const std::string launcher = to_text(folder / launcher_name);
    outcome.json = {{"output", to_text(folder)},     {"launcher", launcher},
                    {"files", package->files},       {"libraries", package->needs.libraries},
                    {"glibc", package->needs.glibc}, {"debian_packages", package->debian_packages}};
    outcome.text = fmt::format("Packaged the game. Start it with {}\n"
                               "It needs OpenGL 3.3, glibc {} or later, and: {}\nOn Debian 12, those are in: {}\n",
                               launcher, package->needs.glibc, fmt::join(package->needs.libraries, " "),
                               fmt::join(package->debian_packages, " "));
}

} // namespace

Action define_package(CLI::App& app) {
    const auto options = std::make_shared<PackageOptions>();
    add_project_argument(app, options->project);
    app.add_option("-o,--output", options->output,
                   "A new or empty folder, or an earlier package [PROJECT/baked/package]")
        ->type_name("DIR")
        ->check(not_empty());
    add_cache_option(app, options->cache);
    app.add_flag("--strict", options->is_strict, "Treat warnings as errors");
    app.add_flag("--allow-unfinished", options->allows_unfinished,
                 "Package it even if a level has no start or no goal");
    app.add_flag("-q,--quiet", options->is_quiet, "Show no progress");
    return [options](Outcome& outcome) { run_package(*options, outcome); };
}

} // namespace orrery::cli
