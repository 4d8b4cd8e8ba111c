#include "pipeline/bake/bake.h"

#include "formats/io/text.h"
#include "pipeline/bake/output_folder.h"
#include "pipeline/bake/step_cache.h"
#include "pipeline/bake/steps.h"
#include "pipeline/check/references.h"
#include "pipeline/project/asset_rules.h"

#include <tbb/parallel_for_each.h>
#include <tbb/task_arena.h>

namespace orrery {
namespace {

bool has_level(const Project& project, const std::string& id, Diagnostics& problems) {
    if (!project.catalogue.levels.contains(id)) {
        Reporter(problems, std::string(levels_folder))
            .error("there is no level '{}'; {}", id,
                   suggest(id, ids_of(project.catalogue.levels), "a level's id is its file's name"));
        return false;
    }
    return true;
}

/// The folders of all the targets, under one lock.
class Destination {
public:
    Destination(const fs::path& root, const std::vector<Target>& targets) : lock_(root) {
        for (const Target target : targets) {
            folders_.try_emplace(std::string(name_of(target)), root / name_of(target));
        }
    }

    void add(const Output& output, const std::string& level) {
        const std::size_t slash = output.path.find('/');
        folders_.at(output.path.substr(0, slash)).add(output.path.substr(slash + 1), output.bytes, level);
    }

    /// Returns the number of files.
    std::size_t commit(const std::function<bool(const std::string&)>& is_level_kept) {
        std::size_t files = 0;
        for (auto& [name, folder] : folders_) {
            folder.prepare(is_level_kept);
            files += folder.file_count();
        }
        for (auto& [name, folder] : folders_) {
            folder.commit();
        }
        return files;
    }

private:
    OutputLock lock_;
    std::map<std::string, OutputFolder> folders_;
};

std::vector<Step> plan_steps(const Project& project, const BakeRequest& request, BakeReport& report) {
    std::vector<Step> steps;
    for (const Target target : request.targets) {
        steps.push_back(sprites_step(project, target));
        steps.push_back(game_step(project, target));
        if (target == Target::Desktop) {
            steps.push_back(textures_step(project));
        }
    }
    for (const std::string& id : request.levels.empty() ? ids_of(project.catalogue.levels) : request.levels) {
        if (has_level(project, id, report.problems)) {
            steps.push_back(level_step(project, id, request.targets));
            report.levels.push_back(id);
        }
    }
    return steps;
}

void run_steps(const std::vector<Step>& steps, const ProjectFiles& files, const BakeRequest& request,
               Destination* destination, BakeReport& report) {
    const std::optional<StepCache> cache = request.cache ? std::optional(StepCache(*request.cache)) : std::nullopt;
    std::mutex mutex;
    tbb::parallel_for_each(steps, [&](const Step& step) {
        if (request.stop.stop_requested()) {
            return;
        }
        std::optional<StepResult> result = cache ? cache->find(step, files) : std::nullopt;
        const bool was_cached = result.has_value();
        if (!was_cached) {
            // Isolated, or a thread that waits inside this step would start another, and hold both in memory.
            StepInputs inputs(files);
            result = tbb::this_task_arena::isolate([&] { return step.run(inputs); });
            if (cache) {
                cache->keep(step, inputs, *result);
            }
        }
        const std::lock_guard lock(mutex);
        report.problems.insert(report.problems.end(), result->problems.begin(), result->problems.end());
        report.cached_steps += was_cached ? 1 : 0;
        ++report.steps;
        if (!step.level.empty() && !result->outputs.empty()) {
            report.levels_in_output.insert(step.level);
        }
        for (std::size_t index = 0; destination != nullptr && index < result->outputs.size(); ++index) {
            destination->add(result->outputs[index], step.level);
        }
        if (request.on_progress) {
            request.on_progress(report.steps, steps.size());
        }
    });
    report.was_stopped = report.steps < steps.size();
}

void check_settings(const Project& project, const Reporter& report) {
    ReferenceChecker(project).check(project.settings, report);
    check_asset_rules(project, report);
    if (project.catalogue.levels.empty()) {
        report.at({1, 1}).warning("the project has no level, so there is nothing to play; add one to {}/",
                                  levels_folder);
    }
}

void check_output_place(const ProjectFiles& files, const fs::path& output, Diagnostics& problems) {
    const fs::path whole = ProjectFiles(output).root();
    const fs::path first = *whole.lexically_relative(files.root()).begin();
    if (std::ranges::find(source_folders, first.string()) != source_folders.end()) {
        Reporter(problems, whole.string())
            .error("the next bake would take this output for sources; put it outside {}/", first.string());
    }
}

void bake_project(const ProjectFiles& files, const Project& project, const BakeRequest& request,
                  BakeReport& report) {
    check_settings(project, Reporter(report.problems, std::string(project_file_name)));
    const std::vector<Step> steps = plan_steps(project, request, report);
    std::optional<Destination> destination;
    if (request.output) {
        check_output_place(files, *request.output, report.problems);
    }
    if (request.output && !has_errors(report.problems)) {
        destination.emplace(fs::absolute(*request.output), request.targets);
    }
    run_steps(steps, files, request, destination ? &*destination : nullptr, report);
    if (destination && report.succeeded()) {
        report.files = destination->commit([&](const std::string& level) {
            return project.catalogue.levels.contains(level) &&
                   std::ranges::find(report.levels, level) == report.levels.end();
        });
    }
}

} // namespace

BakeReport bake(const ProjectFiles& files, const BakeRequest& request) {
    BakeReport report;
    try {
        if (const std::optional<Project> project = load_project(files, report.problems)) {
            bake_project(files, *project, request, report);
        }
    } catch (const fs::filesystem_error& error) {
        Reporter(report.problems, error.path1().string())
            .error("cannot write the output: {}", error.code() == std::errc::file_exists
                                                      ? "this file is in the way, and no bake wrote it; move it"
                                                      : error.code().message());
    }
    sort_unique(report.problems);
    return report;
}

fs::path default_output_folder(const ProjectFiles& files) {
    return files.root() / "baked";
}

fs::path default_cache_folder(const ProjectFiles& files) {
    return files.root() / private_folder / "cache";
}

std::optional<pack::LoadedLevel> bake_level_in_memory(const ProjectFiles& files, const std::string& id,
                                                      Diagnostics& problems) {
    const std::optional<Project> project = load_project(files, problems);
    if (!project || !has_level(*project, id, problems)) {
        return std::nullopt;
    }
    const Reporter report(problems, project->catalogue.levels.at(id));
    for (const Target target : {Target::Desktop, Target::Psx}) {
        StepInputs inputs(files);
        StepResult result = level_step(*project, id, {target}).run(inputs);
        problems.insert(problems.end(), result.problems.begin(), result.problems.end());
        sort_unique(problems);
        if (has_errors(problems)) {
            return std::nullopt;
        }
        if (!result.outputs.empty()) {
            return pack::LoadedLevel::from_bytes(std::move(result.outputs.front().bytes), report);
        }
    }
    report.error("the level's 'targets' is empty, so it is in no bake");
    return std::nullopt;
}

} // namespace orrery
