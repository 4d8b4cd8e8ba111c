#include "pipeline/bake/bake.h"

#include "formats/io/text.h"
#include "formats/source/record_reader.h"
#include "pipeline/bake/disc_step.h"
#include "pipeline/bake/plan.h"
#include "pipeline/bake/steps.h"
#include "pipeline/level/check/game_checks.h"
#include "pipeline/level/check/links.h"
#include "pipeline/level/check/references.h"
#include "pipeline/level/check/shown_checks.h"
#include "pipeline/project/asset_rules.h"
#include "pipeline/project/level_file.h"
#include "pipeline/project/loading/animations.h"
#include "pipeline/project/text_file.h"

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

void check_settings(const Sources& sources, Diagnostics& problems) {
    const Reporter report = project_reporter(problems);
    const Project& project = sources.project();
    StepInputs inputs(sources);
    ReferenceChecker(inputs).check(project.settings, report);
    check_asset_rules(project, report);
    check_sound_cuts(sources, report);
    check_enemy_kinds(project.settings, report);
    check_systems(project.settings, report);
    check_own_game(project.settings, report);
    check_animations(inputs, problems);
    for (const Value& item : project.settings.list(key::spins)) {
        const auto& spin = item.as<Record>();
        if (const std::optional<std::string> path = inputs.path_of(Referent::Sprite, spin.text(key::id))) {
            report.at(spin.position_of(key::id))
                .error("this spin and {} both have the id '{}'; rename one", *path, spin.text(key::id));
        }
    }
    if (project.catalogue.levels.empty() && !has_external_engine(project.settings)) {
        report.at({1, 1}).warning("the project has no level, so there is nothing to play; add one to {}/",
                                  levels_folder);
    }
}

/// Checks each prefab by itself, so that an unused one is checked too.
void check_prefabs(const Sources& sources, Diagnostics& problems) {
    StepInputs inputs(sources);
    LevelReader reader(inputs, problems);
    ReferenceChecker references(inputs);
    for (const auto& [id, path] : sources.project().catalogue.prefabs) {
        const Reporter report(problems, path);
        if (const std::optional<Level> prefab = reader.read_whole(path)) {
            for (const auto& [key, object] : prefab->objects) {
                references.check(object, report.about(object.text(key::id)));
            }
            const Record& project = sources.project().settings;
            const Appearances appearances(project, prefab->kind);
            check_object_links(*prefab, appearances, RuleNames(*prefab, project, appearances), /*is_prefab=*/true,
                               report);
        }
    }
}

void check_output_place(const ProjectFiles& files, const BakeRequest& request, Diagnostics& problems) {
    const fs::path& output = request.output.value();
    for (const Target target : request.targets) {
        if (ProjectFiles(output / name_of(target)).root() == files.root()) {
            Reporter(problems, to_text(files.root()))
                .error("the output for {} would go into the project's own folder; put it somewhere else",
                       name_of(target));
        }
    }
    if (const std::optional<std::string> folder = source_folder_holding(files, output)) {
        Reporter(problems, to_text(ProjectFiles(output).root()))
            .error("the next bake would take this output for sources; put it outside {}/", *folder);
    }
}

/// Checks only that each level and prefab is YAML, in a format that this version reads.
void check_readable(const ProjectFiles& files, const Catalogue& catalogue, Diagnostics& problems) {
    for (const auto* paths : {&catalogue.levels, &catalogue.prefabs}) {
        for (const auto& [id, path] : *paths) {
            const Reporter report(problems, path);
            const std::optional<Bytes> bytes = files.read(path, problems);
            if (!bytes) {
                continue;
            }
            const std::string text = decode_source(*bytes, report);
            if (const std::optional<YamlTree> tree = parse_yaml(text, report)) {
                check_format(tree->root(), report);
            }
        }
    }
}

void bake_project(const ProjectFiles& files, const Project& project, const BakeRequest& request,
                  BakeReport& report) {
    if (has_errors(report.problems) && project.settings.entries().empty()) {
        // The project file is unreadable, so a whole check would report all that it declares as unknown.
        check_readable(files, project.catalogue, report.problems);
        return;
    }
    const Sources sources(files, project);
    check_settings(sources, report.problems);
    if (!has_external_engine(project.settings) || std::ranges::count(request.targets, Target::Desktop) > 0) {
        check_stories(project.settings, project_reporter(report.problems));
        check_id_hashes(sources, report.problems);
    }
    if (request.levels.empty()) {
        check_prefabs(sources, report.problems);
    }
    for (const std::string& id : request.levels.empty() ? ids_of(project.catalogue.levels) : request.levels) {
        if (has_level(project, id, report.problems)) {
            report.levels.push_back(id);
        }
    }
    std::ranges::sort(report.levels);
    report.levels.erase(std::unique(report.levels.begin(), report.levels.end()), report.levels.end());
    if (request.output) {
        check_output_place(files, request, report.problems);
    }

    BakeRunner runner(sources, request, request.output && !has_errors(report.problems), report);
    const auto is_level_kept = [&](const std::string& level) {
        return project.catalogue.levels.contains(level) && !std::ranges::binary_search(report.levels, level);
    };
    run_plan(sources, request, runner, report);
    run_disc_step(sources, request, is_level_kept, runner, report);
    if (request.is_strict) {
        for (Diagnostic& problem : report.problems) {
            problem.severity = Severity::Error;
        }
    }
    if (report.succeeded()) {
        runner.commit(is_level_kept);
    }
}

} // namespace

BakeReport bake(const ProjectFiles& files, const BakeRequest& request) {
    BakeReport report;
    ReadLog log(files.root());
    const ProjectFiles logged = files.logged_in(log);
    try {
        if (const std::optional<Project> project = load_project(logged, report.problems)) {
            bake_project(logged, *project, request, report);
        }
    } catch (const fs::filesystem_error& error) {
        report.problems.push_back(write_failure(error));
    }
    report.inputs = std::move(log).take();
    sort_unique(report.problems);
    return report;
}

fs::path default_output_folder(const ProjectFiles& files) {
    return files.root() / "baked";
}

std::optional<pack::LoadedLevel> bake_level_in_memory(const ProjectFiles& files, const std::string& id,
                                                      Diagnostics& problems) {
    const std::optional<Project> project = load_project(files, problems);
    return project ? bake_level_in_memory(Sources(files, *project), id, problems) : std::nullopt;
}

std::optional<pack::LoadedLevel> bake_level_in_memory(const Sources& sources, const std::string& id,
                                                      Diagnostics& problems) {
    const Project& project = sources.project();
    if (!has_level(project, id, problems)) {
        return std::nullopt;
    }
    const Reporter report(problems, project.catalogue.levels.at(id));
    for (const Target target : {Target::Desktop, Target::Psx}) {
        StepInputs inputs(sources);
        StepResult result = level_step(id, project.catalogue.levels.at(id), {target},
                                       {.is_external_engine = has_external_engine(project.settings)})
                                .run(inputs);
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
