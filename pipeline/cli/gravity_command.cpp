#include "formats/io/text.h"
#include "formats/media/png.h"
#include "formats/source/types/instance.h"
#include "pipeline/cli/command.h"
#include "pipeline/cli/side_files.h"
#include "pipeline/level/check/level_checks.h"
#include "pipeline/level/gravity/gravity_map.h"
#include "pipeline/project/level_file.h"
#include "pipeline/project/text_file.h"

#include <sstream>

namespace orrery::cli {
namespace {

struct GravityOptions {
    std::string level;
    std::string map;
    std::string probe;
};

std::optional<Level> read_orbit_level(const std::string& path, Diagnostics& problems) {
    const Reporter report(problems, path);
    const std::optional<Bytes> file = read_file(path, report, limits::yaml_bytes);
    std::optional<Level> level = file ? read_lone_level(path, decode_source(*file, report), report) : std::nullopt;
    if (level && level->info().has_ground) {
        report.at(level->settings.position_of(key::kind))
            .error("a surface level has no gravity table; give an orbit level");
    }
    const bool is_in_project =
        ProjectFiles(fs::absolute(path).parent_path() / "..").exists(std::string(project_file_name));
    if (level && !is_in_project && !level->all(Trait::Members).empty()) {
        report.at(level->all(Trait::Members).front()->position_of(key::prefab))
            .error(
                "the level is in no project, so this prefab's planets are unknown; put it in a project's levels/");
    }
    sort_unique(problems);
    return has_errors(problems) ? std::nullopt : std::move(level);
}

/// One `x y` a line. Blank lines and `#` comments are passed over.
std::vector<glm::dvec2> read_probe_points(const std::string& path, Diagnostics& problems) {
    const Reporter report(problems, path);
    std::vector<glm::dvec2> points;
    int line_number = 0;
    for (const std::string& line : read_lines(path, report)) {
        ++line_number;
        std::istringstream stream(line.substr(0, line.find('#')));
        const std::vector<std::string> words(std::istream_iterator<std::string>(stream), {});
        if (words.size() == 2 && parse_number(words[0]) && parse_number(words[1])) {
            points.emplace_back(*parse_number(words[0]), *parse_number(words[1]));
        } else if (!words.empty()) {
            report.at({line_number, 1}).error("expected two numbers with a space between them, such as '120 64.5'");
        }
    }
    return points;
}

void probe_gravity(const std::string& path, const pack::GravityTable& table, Outcome& outcome) {
    const std::vector<glm::dvec2> points = read_probe_points(path, outcome.problems);
    if (has_errors(outcome.problems)) {
        return;
    }
    Json& probes = outcome.json["probes"] = Json::array();
    for (const glm::dvec2 point : points) {
        const glm::dvec2 pull = look_up_gravity(table, point);
        outcome.text += fmt::format("{} {}\n", format_number(pull.x), format_number(pull.y));
        probes.push_back({pull.x, pull.y});
    }
}

void run_gravity(const GravityOptions& options, Outcome& outcome) {
    if (!options.map.empty() && extension_of(options.map) != ".png") {
        throw UsageError("the map is a PNG, so its name must end in .png");
    }
    refuse_input_as_output(options.map, std::array<fs::path, 2>{options.level, options.probe});
    const std::optional<Level> level = read_orbit_level(options.level, outcome.problems);
    if (!level) {
        return;
    }
    const glm::dvec2 size_px(level->settings.pair(key::size).x, level->settings.pair(key::size).y);
    const std::vector<Body> bodies = fixed_bodies_of(*level);
    const std::size_t moving = level->all(Trait::Gravity).size() - bodies.size();
    const BakedGravity gravity = bake_gravity(bodies, size_px);
    check_gravity_error(*level, gravity.trouble, Reporter(outcome.problems, options.level));
    const std::size_t table_bytes = gravity.cells.size() * sizeof(pack::GravityCell);
    outcome.json = {{"planets", bodies.size()},
                    {"moving_planets", moving},
                    {"cells", gravity.cells.size()},
                    {"bytes", table_bytes}};

    if (options.probe.empty() || !options.map.empty()) {
        const GravitySurvey survey = survey_gravity(bodies, gravity.table(), size_px);
        const double median = survey.error_percentile(0.5);
        const double p99 = survey.error_percentile(0.99);
        const double worst = survey.error_percentile(1);
        outcome.json["error"] = {{"median", median}, {"p99", p99}, {"worst", worst}};
        if (options.probe.empty()) {
            outcome.text = fmt::format(
                "{}{}, {} ({} bytes)\nError: median {:.4f}%, 99th percentile {:.4f}%, worst {:.4f}%\n",
                counted(bodies.size(), "planet"),
                moving > 0 ? fmt::format(" (not counting {} moving)", moving) : "",
                counted(gravity.cells.size(), "cell"), table_bytes, 100 * median, 100 * p99, 100 * worst);
        }
        if (!options.map.empty()) {
            write_file(options.map, encode_png(draw_gravity_maps(survey)), Reporter(outcome.problems, options.map));
        }
    }
    if (!options.probe.empty()) {
        probe_gravity(options.probe, gravity.table(), outcome);
    }
}

} // namespace

Action define_gravity(CLI::App& app) {
    const auto options = std::make_shared<GravityOptions>();
    app.add_option("LEVEL", options->level, "An orbit level's YAML file")->required()->type_name("");
    app.add_option("-o,--output", options->map, "Draw the field and the table's error side by side")
        ->type_name("MAP.png")
        ->check(not_empty());
    app.add_option("--probe", options->probe,
                   "For each 'x y' line, print the game's own 'ax ay' in px/s^2 (- is standard input)")
        ->type_name("FILE")
        ->check(not_empty());
    return [options](Outcome& outcome) { run_gravity(*options, outcome); };
}

} // namespace orrery::cli
