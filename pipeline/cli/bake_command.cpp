#include "formats/io/text.h"
#include "pipeline/cli/command.h"

#include <tbb/global_control.h>
#include <tbb/info.h>

namespace orrery::cli {
namespace {

struct BakeOptions {
    std::string project;
    std::string output;
    std::string target;
    std::string level;
    std::string cache;
    int jobs = tbb::info::default_concurrency();
};

void run_bake(const BakeOptions& options, Outcome& outcome) {
    const ProjectFiles files(options.project);
    BakeRequest request{.targets = targets_named(options.target),
                        .output = options.output.empty() ? default_output_folder(files) : fs::path(options.output),
                        .cache = options.cache.empty() ? default_cache_folder(files) : fs::path(options.cache)};
    if (!options.level.empty()) {
        request.levels = {options.level};
    }
    const tbb::global_control jobs(tbb::global_control::max_allowed_parallelism,
                                   static_cast<std::size_t>(options.jobs));
    const BakeReport report = bake(files, request);

    outcome.project = options.project;
    outcome.problems = report.problems;
    if (std::error_code ignored;
        !options.cache.empty() && report.steps > 0 && !fs::is_directory(options.cache, ignored)) {
        Reporter(outcome.problems, fs::absolute(options.cache).string())
            .warning("the cache cannot be written here, so nothing was kept");
    }
    outcome.json = {{"levels", report.levels_in_output},
                    {"steps", report.steps},
                    {"cached_steps", report.cached_steps},
                    {"files", report.files}};
    if (report.succeeded()) {
        std::vector<std::string> folders;
        for (const Target target : request.targets) {
            folders.push_back((*request.output / name_of(target)).lexically_normal().string());
            outcome.json["output"][std::string(name_of(target))] = folders.back();
        }
        outcome.text = fmt::format("Baked {} into {} ({} of {} steps from the cache).\n",
                                   counted(report.levels_in_output.size(), "level"), fmt::join(folders, " and "),
                                   report.cached_steps, report.steps);
    }
}

} // namespace

Action define_bake(CLI::App& app) {
    const auto options = std::make_shared<BakeOptions>();
    add_project_argument(app, options->project);
    app.add_option("-o,--output", options->output, "Where the target's folder goes [PROJECT/baked]")
        ->type_name("DIR")
        ->check(not_empty());
    add_target_option(app, options->target);
    app.add_option("--level", options->level, "Bake only this level and the shared data, and keep the others")
        ->type_name("ID")
        ->check(not_empty());
    app.add_option("-j,--jobs", options->jobs, "Threads to use [one a core]")
        ->type_name("N")
        ->transform(number_within(1, 1'024));
    app.add_option("--cache", options->cache, "Where results are kept between bakes [PROJECT/.orrery/cache]")
        ->type_name("DIR")
        ->check(not_empty());
    return [options](Outcome& outcome) { run_bake(*options, outcome); };
}

} // namespace orrery::cli
