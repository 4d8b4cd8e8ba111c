#include "formats/io/text.h"
#include "pipeline/bake/cache_folder.h"
#include "pipeline/bake/output_folder.h"
#include "pipeline/cli/ci_options.h"
#include "pipeline/cli/progress.h"
#include "pipeline/cli/watch.h"
#include "pipeline/console/lock.h"
#include "pipeline/report/ci_formats.h"

#include <fcntl.h>
#include <sys/stat.h>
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
    bool writes_json_levels = false;
    std::string depfile;
    std::string stamp;
    CiOptions ci;
};

void touch(const fs::path& path, Diagnostics& problems) {
    if (!has_errors(problems) && utimensat(AT_FDCWD, path.c_str(), nullptr, 0) != 0) {
        Reporter(problems, fs::absolute(path).string())
            .error("cannot set the file's time: {}", std::generic_category().message(errno));
    }
}

/// A build system goes by time, so its targets are touched even when no byte has changed.
void write_build_system_files(const ProjectFiles& files, const BakeOptions& options, const BakeRequest& request,
                              const BakeReport& report, Diagnostics& problems) {
    const auto write = [&problems](const fs::path& path, std::string_view text) {
        write_file(path, to_bytes(text), Reporter(problems, fs::absolute(path).string()), Durability::Cached);
    };
    // Make compares names as they are spelled, so a target is spelled as the user did.
    const fs::path output =
        options.output.empty() ? fs::path(options.project) / request.output->filename() : fs::path(options.output);
    std::vector<fs::path> targets;
    targets.reserve(request.targets.size());
    for (const Target target : request.targets) {
        targets.push_back((output / name_of(target) / manifest_name).lexically_normal());
    }
    if (!options.stamp.empty()) {
        targets = {options.stamp};
        if (std::error_code ignored; !fs::exists(options.stamp, ignored)) {
            write(options.stamp, "");
        }
        touch(options.stamp, problems);
    }
    if (options.depfile.empty()) {
        return;
    }
    std::vector<fs::path> prerequisites = source_folders_of(files);
    for (const std::string& path : report.files_read) {
        prerequisites.push_back(files.root() / path);
        if (!can_be_in_depfile(prerequisites.back())) {
            Reporter(problems, path)
                .warning("a depfile cannot name a path with ; | = % \\, a tab or a line break in it, so a change "
                         "here may be missed; rename it");
        }
    }
    write(options.depfile, depfile_text(targets, prerequisites));
    for (const fs::path& target : targets) {
        touch(target, problems);
    }
}

/// Only if it differs, so that a watcher or a build system is not set off again.
void write_lock(const ProjectFiles& files, const std::string& text, Diagnostics& problems) {
    const std::string path(lock_file_name);
    if (Diagnostics ignored; files.read(path, ignored) != to_bytes(text)) {
        write_file(files.root() / path, to_bytes(text), Reporter(problems, path));
    }
}

BakeReport bake_with_progress(const ProjectFiles& files, BakeRequest request, bool is_shown, Json& redone) {
    const std::optional<Progress> progress = is_shown ? std::make_optional<Progress>() : std::nullopt;
    request.on_progress = [&](const StepNews& news) {
        if (!news.reason.empty()) {
            redone[news.name] = news.reason;
        }
        if (progress) {
            progress->show(news);
        }
    };
    return bake(files, request);
}

/// Only the project's own cache is trimmed. One that was asked for may be shared.
void tend_cache(const ProjectFiles& files, const BakeOptions& options, const BakeReport& report,
                Diagnostics& problems) {
    if (options.cache.empty()) {
        if (report.cached_steps < report.steps) {
            CacheFolder(default_cache_folder(files)).trim(default_cache_bytes);
        }
    } else if (std::error_code ignored; report.steps > 0 && !fs::is_directory(options.cache, ignored)) {
        Reporter(problems, fs::absolute(options.cache).string())
            .warning("the cache cannot be written here, so nothing was kept");
    }
}

void describe_output(const BakeRequest& request, const BakeReport& report, Outcome& outcome) {
    std::vector<std::string> folders;
    for (const Target target : request.targets) {
        folders.push_back((request.output.value() / name_of(target)).lexically_normal().string());
        outcome.json["output"][std::string(name_of(target))] = folders.back();
    }
    outcome.text = fmt::format("Baked {} into {} ({} of {} steps from the cache).\n",
                               counted(report.levels_in_output.size(), "level"), fmt::join(folders, " and "),
                               report.cached_steps, report.steps);
}

void bake_once(const ProjectFiles& files, const BakeOptions& options, Outcome& outcome) {
    const BakeRequest request{
        .targets = targets_named(options.target),
        .levels = options.levels,
        .output = options.output.empty() ? default_output_folder(files) : fs::path(options.output),
        .cache = options.cache.empty() ? default_cache_folder(files) : fs::path(options.cache),
        .is_strict = options.ci.is_strict,
        .explains = options.explains,
        .writes_json_levels = options.writes_json_levels};
    Json redone = Json::object();
    const BakeReport report = bake_with_progress(files, request, !options.is_quiet && !outcome.wants_json, redone);
    outcome.project = options.project;
    outcome.json = {{"levels", report.levels_in_output},
                    {"steps", report.steps},
                    {"cached_steps", report.cached_steps},
                    {"files", report.files}};
    if (options.explains) {
        outcome.json["redone"] = redone;
    }
    refuse_sources_as_outputs(files, {options.depfile, options.stamp}, report.files_read);
    publish(files, request, report, options.ci, outcome);

    tend_cache(files, options, report, outcome.problems);
    if (report.succeeded()) {
        if (options.pins) {
            write_lock(files, report.lock, outcome.problems);
        }
        write_build_system_files(files, options, request, report, outcome.problems);
        describe_output(request, report, outcome);
    }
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
        bake_once(files, options, latest);
        print_outcome(latest);
        fmt::print(stderr, "Watching for changes. Ctrl+C stops.\n");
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
    app.add_flag("--json-levels", options->writes_json_levels, "Also write each level as JSON");
    app.add_option("--depfile", options->depfile, "Write what the bake read, for Make or Ninja")
        ->type_name("FILE")
        ->check(not_empty());
    app.add_option("--stamp", options->stamp, "Touch this on success. It is the depfile's target [the manifests]")
        ->type_name("FILE")
        ->check(not_empty());
    add_ci_options(app, options->ci);
    return [options, &app](Outcome& outcome) {
        if (options->pins && options->target == "desktop") {
            options->target = app.count("--target") > 0 ? "all" : "psx";
        }
        run_bake(*options, outcome);
    };
}

} // namespace orrery::cli
