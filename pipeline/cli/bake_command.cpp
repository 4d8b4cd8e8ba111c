#include "formats/io/text.h"
#include "pipeline/cli/build_system.h"
#include "pipeline/cli/ci_options.h"
#include "pipeline/cli/progress.h"
#include "pipeline/cli/watch.h"
#include "pipeline/console/lock.h"
#include "pipeline/engine/cache_folder.h"

#include <tbb/global_control.h>
#include <tbb/info.h>

namespace orrery::cli {
namespace {

struct BakeOptions {
    std::string project;
    std::string output;
    std::string target;
    std::vector<std::string> levels;
    std::string cache;
    int jobs = tbb::info::default_concurrency();
    bool explains = false;
    bool is_quiet = false;
    bool watches = false;
    bool pins = false;
    bool is_locked = false;
    bool needs_disc = false;
    bool writes_json_levels = false;
    std::string depfile;
    std::string stamp;
    CiOptions ci;
};

BuildRule build_rule_of(const BakeOptions& options, const BakeRequest& request) {
    BuildRule rule{.project = options.project, .stamp = options.stamp, .depfile = options.depfile};
    const fs::path output =
        options.output.empty() ? rule.project / request.output.value().filename() : fs::path(options.output);
    for (const Target target : request.targets) {
        rule.outputs.push_back(output / name_of(target));
    }
    return rule;
}

/// Writes the lock only if it differs, so that a watcher or a build system is not set off again.
void write_lock(const ProjectFiles& files, BakeReport& report, Diagnostics& problems) {
    const std::string path(lock_file_name);
    if (Diagnostics ignored; files.read(path, ignored) != to_bytes(report.lock)) {
        write_file(files.root() / path, to_bytes(report.lock), Reporter(problems, path));
        report.inputs[path] = version_of(files.root() / path); // The output already agrees with it.
    }
}

BakeReport bake_with_progress(const ProjectFiles& files, BakeRequest request, bool is_shown, Json& redone) {
    const std::optional<Progress> progress = is_shown ? std::make_optional<Progress>() : std::nullopt;
    request.on_progress = [&](const StepProgress& news) {
        if (!news.reason.empty()) {
            redone[news.name] = news.reason;
        }
        if (progress) {
            progress->show(news);
        }
    };
    return bake(files, request);
}

/// Only the project's cache is trimmed, since one named with `--cache` may be shared.
void trim_project_cache(const ProjectFiles& files, const BakeOptions& options, const BakeReport& report,
                        Diagnostics& problems) {
    if (options.cache.empty()) {
        if (report.cached_steps < report.steps) {
            CacheFolder(default_cache_folder(files)).trim(default_cache_bytes);
        }
    } else if (std::error_code ignored; report.steps > 0 && !fs::is_directory(options.cache, ignored)) {
        Reporter(problems, to_text(fs::absolute(options.cache)))
            .warning("the cache cannot be written here, so nothing was kept");
    }
}

void describe_output(const BakeRequest& request, const BakeReport& report, Outcome& outcome) {
    std::vector<std::string> folders;
    for (const Target target : request.targets) {
        folders.push_back(to_text((request.output.value() / name_of(target)).lexically_normal()));
        outcome.json["output"][std::string(name_of(target))] = folders.back();
    }
    outcome.text = fmt::format("Baked {} into {} ({} of {} steps from the cache).\n",
                               counted(report.levels_in_output.size(), "level"), fmt::join(folders, " and "),
                               report.cached_steps, report.steps);
}

/// Returns the versions of the files that the bake read.
FileVersions bake_once(const ProjectFiles& files, const BakeOptions& options, Outcome& outcome) {
    const BakeRequest request{
        .targets = targets_named(options.target),
        .levels = options.levels,
        .output = options.output.empty() ? default_output_folder(files) : fs::path(options.output),
        .cache = options.cache.empty() ? default_cache_folder(files) : fs::path(options.cache),
        .is_strict = options.ci.is_strict,
        .is_locked = options.is_locked,
        .explains = options.explains,
        .writes_json_levels = options.writes_json_levels,
        .disc = {.is_needed = options.needs_disc}};
    Json redone = Json::object();
    BakeReport report = bake_with_progress(files, request, !options.is_quiet && !outcome.wants_json, redone);
    outcome.project = options.project;
    outcome.json = {{"levels", report.levels_in_output},
                    {"steps", report.steps},
                    {"cached_steps", report.cached_steps},
                    {"files", report.files}};
    if (options.explains) {
        outcome.json["redone"] = redone;
    }
    refuse_sources_as_outputs(files, {options.depfile, options.stamp}, report.inputs);
    publish(files, request, report, options.ci, outcome);

    trim_project_cache(files, options, report, outcome.problems);
    if (report.succeeded()) {
        if (options.pins) {
            write_lock(files, report, outcome.problems);
        }
        tell_build_system(build_rule_of(options, request), report.inputs, outcome.problems);
        describe_output(request, report, outcome);
    }
    return std::move(report.inputs);
}

void run_bake(const BakeOptions& options, Outcome& outcome) {
    const ProjectFiles files(options.project);
    refuse_sources_as_outputs(files, {options.depfile, options.stamp, options.ci.junit_file, options.ci.html_file});
    const tbb::global_control jobs(tbb::global_control::max_allowed_parallelism,
                                   static_cast<std::size_t>(options.jobs));
    if (!options.watches || !files.exists(std::string(project_file_name))) {
        bake_once(files, options, outcome);
        return;
    }
    watch_project(files, [&] {
        Outcome latest{.wants_json = outcome.wants_json};
        FileVersions inputs = bake_once(files, options, latest);
        print_outcome(latest);
        fmt::print(stderr, "Watching for changes. Ctrl+C stops.\n");
        return inputs;
    });
}

} // namespace

Action define_bake(CLI::App& app) {
    const auto options = std::make_shared<BakeOptions>();
    add_project_argument(app, options->project);
    app.add_option("-o,--output", options->output, "Where the target's folder goes [PROJECT/baked]")
        ->type_name("DIR")
        ->check(not_empty());
    add_target_option(app, options->target);
    app.add_option("--level", options->levels,
                   "Bake only this level and the shared data, and keep the others. It can be repeated")
        ->allow_extra_args(false)
        ->type_name("ID")
        ->check(not_empty());
    app.add_option("-j,--jobs", options->jobs, "Threads to use [one a core]")
        ->type_name("N")
        ->transform(number_within(1, 1'024));
    add_cache_option(app, options->cache);
    app.add_flag("--explain", options->explains, "Say why each step is redone");
    app.add_flag("-q,--quiet", options->is_quiet, "Show no progress");
    app.add_flag("--watch", options->watches, "Bake again whenever a source changes");
    app.add_flag("--pin", options->pins, "Bake for psx, and keep its places and ids in orrery.lock");
    app.add_flag("--locked", options->is_locked, "Bake for psx, and fail if orrery.lock is missing or out of date")
        ->excludes("--pin");
    app.add_flag("--disc", options->needs_disc,
                 "Bake for psx, and fail if no disc can be made. With engine: own, put 'exe' on one");
    app.add_flag("--json-levels", options->writes_json_levels, "Also write each level as JSON");
    app.add_option("--depfile", options->depfile, "Write what the bake read, for Make or Ninja")
        ->type_name("FILE")
        ->check(not_empty());
    app.add_option("--stamp", options->stamp, "Touch this on success. It is the depfile's target [the manifests]")
        ->type_name("FILE")
        ->check(not_empty());
    add_ci_options(app, options->ci);
    return [options, &app](Outcome& outcome) {
        if ((options->pins || options->is_locked || options->needs_disc) && options->target == "desktop") {
            options->target = app.count("--target") > 0 ? "all" : "psx";
        }
        run_bake(*options, outcome);
    };
}

} // namespace orrery::cli
