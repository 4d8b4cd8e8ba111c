#include "formats/io/text.h"
#include "pipeline/cli/command.h"
#include "pipeline/cli/side_files.h"
#include "pipeline/level/import/ids.h"
#include "pipeline/level/import/level_import.h"

#include <set>

namespace orrery::cli {
namespace {

struct ImportOptions {
    std::string input;
    std::string output;
};

/// The nearest project whose folder holds the file, or else one with only the built-in types.
std::optional<Project> project_holding(const fs::path& file, Diagnostics& problems) {
    for (fs::path folder = fs::absolute(file).lexically_normal(); folder.has_relative_path();) {
        folder = folder.parent_path();
        if (std::error_code ignored; !fs::exists(folder / project_file_name, ignored)) {
            continue;
        }
        Diagnostics found;
        std::optional<Project> project = load_project(ProjectFiles(folder), found);
        for (const Diagnostic& problem : found) {
            if (problem.severity == Severity::Error && problem.file == project_file_name) {
                problems.push_back(as_shown(problem, folder));
                project.reset();
            }
        }
        return project;
    }
    return Project();
}

/// The first level goes in `output`, and each other beside it, with the level's name after that of `output`.
std::vector<Output> level_files(const std::vector<ImportedLevel>& levels, const fs::path& output) {
    std::vector<Output> files;
    std::set<std::string> taken;
    for (const ImportedLevel& level : levels) {
        std::string id = id_for(level.name, "level");
        for (int copy = 2; !taken.insert(id).second; ++copy) {
            id = fmt::format("{}-{}", id_for(level.name, "level"), copy);
        }
        const fs::path beside =
            output.parent_path() / fmt::format("{}-{}{}", to_text(output.stem()), id, to_text(output.extension()));
        files.push_back({to_text(files.empty() ? output : beside), to_bytes(level.text)});
    }
    return files;
}

void describe_level(const ImportedLevel& level, const std::string& path, bool has_replaced, Outcome& outcome) {
    outcome.text += fmt::format("{} {}: {} x {} px, {}.\n", has_replaced ? "Replaced" : "Wrote", path,
                                format_number(level.size.x), format_number(level.size.y),
                                counted(level.object_count, "object"));
    for (const std::string& line : describe_import(level)) {
        outcome.text += fmt::format("  {}\n", line);
    }
    outcome.json["levels"].push_back({{"output", path},
                                      {"name", level.name},
                                      {"size", {level.size.x, level.size.y}},
                                      {"shift", {level.shift.x, level.shift.y}},
                                      {"objects", level.object_count},
                                      {"replaced", has_replaced}});
    for (const drawing::Omission& omission : level.left_out) {
        outcome.json["left_out"].push_back({{"output", path}, {"what", omission.what}, {"why", omission.why}});
    }
}

void run_import(const ImportOptions& options, Outcome& outcome) {
    const fs::path input = options.input;
    refuse_input_as_output(options.output, {&input, 1});
    if (!is_yaml_path(options.output) || fs::path(options.output).filename() == project_file_name) {
        throw UsageError("the output is a level; give it a name such as levels/cave.yaml");
    }
    const std::optional<Project> project = project_holding(options.output, outcome.problems);
    if (!project) {
        return;
    }
    const std::vector<ImportedLevel> levels =
        import_levels(input, *project, Reporter(outcome.problems, options.input));
    const std::vector<Output> files = level_files(levels, options.output);
    for (std::size_t index = 1; index < files.size(); ++index) {
        if (!may_write_side_file(files[index], is_untouched_import)) {
            Reporter(outcome.problems, files[index].path)
                .error(
                    "the level '{}' would replace this file, which is not as an import left it; move it, or give "
                    "the output another name",
                    levels[index].name);
        }
    }
    outcome.json = {{"levels", Json::array()}, {"left_out", Json::array()}};
    for (std::size_t index = 0; index < files.size() && !has_errors(outcome.problems); ++index) {
        const auto& [path, bytes] = files[index];
        std::error_code ignored;
        if (const bool is_there = fs::exists(path, ignored);
            write_file(path, bytes, Reporter(outcome.problems, path))) {
            describe_level(levels[index], path, is_there, outcome);
        }
    }
}

} // namespace

Action define_import(CLI::App& app) {
    const auto options = std::make_shared<ImportOptions>();
    app.add_option("FILE", options->input, "A .tmx, .tmj, .ldtk or .svg file")->required()->type_name("");
    app.add_option("-o,--output", options->output, "The level to write. Any further levels go beside it")
        ->required()
        ->type_name("LEVEL.yaml")
        ->check(not_empty());
    return [options](Outcome& outcome) { run_import(*options, outcome); };
}

} // namespace orrery::cli
