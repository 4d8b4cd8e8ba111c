#pragma once

#include "formats/io/files.h"
#include "formats/io/json.h"
#include "formats/pack/systems.h"
#include "pipeline/bake/bake.h"
#include "pipeline/level/weather/live_weather.h"
#include "runtime/sim/score.h"

#include <CLI/CLI.hpp>

namespace orrery::cli {

/// What a subcommand has to say. Any error among its problems makes the exit code 1.
struct Outcome {
    Diagnostics problems;
    fs::path project; ///< As the user typed it. Problems' paths are shown under this.
    std::string text; ///< The result, for people.
    bool wants_json = false;
    Json json = Json::object(); ///< The result, for `--json`.
};

/// Thrown for a wrong call that the option parser cannot see. The exit code is 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Each subcommand declares its options on `app`, and returns what to run once they are parsed.
using Action = std::function<void(Outcome&)>;

Action define_new(CLI::App& app);
Action define_check(CLI::App& app);
Action define_bake(CLI::App& app);
Action define_package(CLI::App& app);
Action define_cache(CLI::App& app);
Action define_edit(CLI::App& app);
Action define_play(CLI::App& app);
Action define_replay(CLI::App& app);
Action define_simulate(CLI::App& app);
Action define_solve(CLI::App& app);
Action define_balance(CLI::App& app);
Action define_grades(CLI::App& app);
Action define_merge(CLI::App& app);
Action define_gravity(CLI::App& app);
Action define_atlas(CLI::App& app);
Action define_convert(CLI::App& app);
Action define_import(CLI::App& app);
Action define_generate(CLI::App& app);
Action define_info(CLI::App& app);
Action define_weather(CLI::App& app);
Action define_schema(CLI::App& app);
Action define_translate(CLI::App& app);
Action define_reference(CLI::App& app);

/// A transform that reads decimals as levels do. CLI11 by itself takes `010` for octal, and lets NaN through a
/// range.
CLI::Validator number_within(double least, double most);

/// An unset variable in a script gives an empty value, which must not mean "the default".
CLI::Validator not_empty();

void add_project_argument(CLI::App& app, std::string& folder);
void add_target_option(CLI::App& app, std::string& name);
std::vector<Target> targets_named(const std::string& name);

void add_cache_option(CLI::App& app, std::string& folder);
void add_levels_option(CLI::App& app, std::vector<std::string>& ids);
void add_loadout_option(CLI::App& app, pack::Loadout& loadout);

/// Whether each bonus was earned, by its name.
Json bonuses_json(std::span<const std::pair<std::string, bool>> bonuses);

/// Cells in columns, for a terminal.
std::string aligned_table(const std::vector<std::vector<std::string>>& cells);

/// Options named for the keys of an asset rule that describe a heightmap. Their values go into `rule`.
void add_heightmap_options(CLI::App& app, Record& rule);

/// Adds `--station` and the options that go with it, and returns `--station`.
CLI::Option* add_station_options(CLI::App& app, WeatherRequest& request, const std::string& help);

/// The lines of a text file, which may be a pipe. `-` is standard input.
std::vector<std::string> read_lines(const std::string& path, const Reporter& report);

/// Puts the problem's path under the project's folder, as the user typed that.
Diagnostic as_shown(Diagnostic problem, const fs::path& project);

/// Prints the problems and the result. Returns whether all went well.
bool print_outcome(Outcome& outcome);

/// Prints the problems on standard error.
void print_problems(const Outcome& outcome);

/// Replaces this process with another program. Returns only on failure.
void replace_process(const fs::path& program, std::vector<std::string> arguments, Outcome& outcome);

} // namespace orrery::cli
