#include "pipeline/cli/run_options.h"

#include "formats/base/checksum.h"
#include "formats/io/text.h"
#include "formats/source/variables.h"
#include "pipeline/cli/side_files.h"

namespace orrery::cli {

void add_trace_option(CLI::App& app, std::string& path) {
    app.add_option("--trace", path, "Write the craft's place, velocity, fuel and shields in each tick")
        ->type_name("CSV")
        ->check(not_empty());
}

void refuse_trace_over_input(const std::string& trace, const std::string& input, const std::string& project) {
    if (trace.empty()) {
        return;
    }
    std::vector<fs::path> inputs{input, fs::path(project) / project_file_name};
    Diagnostics reported_later;
    if (const std::optional<Project> loaded = load_project(ProjectFiles(project), reported_later)) {
        for (const PathsById* paths : {&loaded->catalogue.levels, &loaded->catalogue.prefabs}) {
            std::ranges::transform(*paths, std::back_inserter(inputs),
                                   [&project](const auto& named) { return fs::path(project) / named.second; });
        }
    }
    refuse_input_as_output(trace, inputs);
}

void write_trace(const std::string& path, std::string_view log, Diagnostics& problems) {
    if (!path.empty()) {
        write_file(path, to_bytes(log), Reporter(problems, to_text(fs::absolute(path))));
    }
}

void add_set_option(CLI::App& app, std::vector<std::string>& settings) {
    app.add_option("--set", settings, "Start with this value of one of the campaign's variables")
        ->type_name("NAME=N")
        ->allow_extra_args(false);
}

pack::CampaignVariables variables_set_by(std::span<const std::string> settings, const ProjectFiles& files) {
    Diagnostics reported_elsewhere;
    const std::optional<Project> project =
        settings.empty() ? std::nullopt : load_project(files, reported_elsewhere);
    if (!project) {
        return {};
    }
    std::vector<std::string> names;
    std::ranges::transform(variables_of(project->settings), std::back_inserter(names), &Variable::name);
    std::map<std::string, std::int32_t> values;
    for (const std::string& setting : settings) {
        const std::string name = setting.substr(0, setting.find('='));
        const std::optional<double> value = parse_number(setting.substr(std::min(name.size() + 1, setting.size())));
        if (std::ranges::count(names, name) == 0) {
            throw UsageError(fmt::format("--set: the project has no variable '{}'; {}", name,
                                         suggest(name, names, "declare it in orrery.yaml")));
        }
        if (!value || *value != std::floor(*value) || std::abs(*value) > INT32_MAX) {
            throw UsageError(fmt::format("--set: give '{0}' a whole number, as in {0}=2", name));
        }
        values[name] = static_cast<std::int32_t>(*value);
    }
    pack::CampaignVariables variables;
    for (const auto& [name, value] : values) {
        variables.add({name_hash(name), value});
    }
    return variables;
}

} // namespace orrery::cli
