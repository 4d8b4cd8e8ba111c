#include "pipeline/cli/command.h"
#include "pipeline/cli/progress.h"
#include "pipeline/engine/cache_folder.h"
#include "pipeline/package/game_package.h"

namespace orrery::cli {
namespace {

struct PackageOptions {
    std::string project;
    std::string platform = "linux";
    std::string output;
    std::string cache;
    bool is_strict = false;
    bool allows_unfinished = false;
    bool is_quiet = false;
};

void describe_package(const GamePackage& package, Platform platform, const fs::path& folder, Outcome& outcome) {
    const std::string launcher = to_text(folder / package.launcher);
    outcome.json = {{"for", info_of(platform).name},
                    {"output", to_text(folder)},
                    {"launcher", launcher},
                    {"files", package.files},
                    {"bytes", package.bytes}};
    outcome.text = fmt::format("Packaged the game in {} ({:.1f} MB).\n", to_text(folder),
                               static_cast<double>(package.bytes) / 1e6);
    if (platform == Platform::Linux) {
        outcome.json.update({{"glibc", package.glibc},
                             {"libraries", Json::array({"libGL.so.1", "libc.so.6"})},
                             {"debian_packages", Json::array({"libc6", "libgl1"})}});
        outcome.text +=
            fmt::format("Start it with {}\nIt needs OpenGL 3.3, and glibc {} or later.\n", launcher, package.glibc);
        return;
    }
    outcome.json["archive"] = to_text(package.archive);
    outcome.text +=
        platform == Platform::Web
            ? fmt::format("Copy that folder to a web server, or upload {} to itch.io.\n", to_text(package.archive))
            : fmt::format("Hand out {}. The game is '{}' in it.\n", to_text(package.archive), package.launcher);
}

void run_package(const PackageOptions& options, Outcome& outcome) {
    const ProjectFiles files(options.project);
    const Platform platform = std::ranges::find(platforms, options.platform, &PlatformInfo::name)->platform;
    const fs::path folder =
        options.output.empty() ? default_package_folder(files, platform) : fs::path(options.output);
    BakeRequest request{.cache = options.cache.empty() ? default_cache_folder(files) : fs::path(options.cache),
                        .is_strict = options.is_strict};
    std::optional<Progress> progress;
    if (!options.is_quiet && !outcome.wants_json) {
        progress.emplace();
        request.on_progress = [&progress](const StepProgress& news) { progress->show(news); };
    }
    outcome.project = options.project;
    const std::optional<GamePackage> package =
        package_game(files, folder, {platform, std::move(request), options.allows_unfinished}, outcome.problems);
    if (!package) {
        return;
    }
    if (options.cache.empty()) {
        CacheFolder(default_cache_folder(files)).trim(default_cache_bytes);
    }
    describe_package(*package, platform, folder, outcome);
}

} // namespace

Action define_package(CLI::App& app) {
    const auto options = std::make_shared<PackageOptions>();
    add_project_argument(app, options->project);
    std::vector<std::string> names(platforms.size());
    std::ranges::transform(platforms, names.begin(), &PlatformInfo::name);
    app.add_option("--for", options->platform, "linux, windows or web [linux]")
        ->check(CLI::IsMember(names))
        ->option_text("PLATFORM");
    app.add_option(
           "-o,--output", options->output,
           "A new or empty folder, or an earlier package [PROJECT/baked/package, package-windows or package-web]")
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
