#include "formats/io/text.h"
#include "pipeline/cli/command.h"
#include "pipeline/cli/run_options.h"
#include "pipeline/playtest/runs/control_script.h"
#include "pipeline/playtest/runs/flight_log.h"
#include "pipeline/playtest/runs/live_run.h"
#include "pipeline/playtest/runs/rule_log.h"
#include "pipeline/playtest/runs/trace.h"

namespace orrery::cli {
namespace {

constexpr std::size_t most_firings_listed = 100'000;

struct SimulateOptions {
    std::string project;
    std::string level;
    double seconds = 0;
    std::string controls;
    std::string trace;
    pack::Loadout loadout;
    std::vector<std::string> settings;
};

ControlScript read_controls(const std::string& path, Diagnostics& problems) {
    if (path.empty()) {
        return {};
    }
    const Reporter report(problems, path == "-" ? path : to_text(fs::absolute(path)));
    return {read_lines(path, report), report};
}

/// Null until the aircraft has touched a runway.
Json landing_json(const sim::World& world) {
    constexpr std::array faults{"none", "sink", "speed", "alignment", "ran_off"};
    const sim::Touchdown& last = world.state_of(pack::level_section::touchdown);
    const sim::Landing& landing = last.landing;
    return last.tick == 0 ? Json()
                          : Json{{"tick", last.tick},
                                 {"sink", to_double(landing.sink)},
                                 {"speed", to_double(landing.airspeed)},
                                 {"angle", to_double(landing.off_line.in_degrees())},
                                 {"bank", to_double(landing.bank.in_degrees())},
                                 {"fault", faults.at(static_cast<std::size_t>(landing.fault))}};
}

Json ship_json(const sim::World& world) {
    const sim::Craft& craft = world.craft();
    Json ship{{"at", {to_double(craft.at.x), to_double(craft.at.y)}},
              {"velocity", {to_double(craft.velocity.x), to_double(craft.velocity.y)}},
              {"fuel", fuel_s_of(world)},
              {"shields", shields_of(world)}};
    if (!world.level.is_orbit()) {
        ship["altitude"] = to_double(craft.at.z);
    }
    if (!world.level.runways.empty()) {
        ship["landing"] = landing_json(world);
    }
    return ship;
}

void describe_simulation(const std::string& id, LiveRun& run, std::span<const Firing> firings, Outcome& outcome) {
    const sim::World& world = run.world();
    const std::uint32_t ticks = world.state->tick;
    const std::string hash = fmt::format("{:08x}", run->hash());
    outcome.json = {{"level", id},
                    {"outcome", outcome_name(world.state->outcome)},
                    {"ticks", ticks},
                    {"hash", hash},
                    {"ship", ship_json(world)},
                    {"credits", world.state->credits},
                    {"variables", Json::object()},
                    {"fired", Json::array()}};
    for (const auto [trigger, tick] : firings) {
        outcome.json["fired"].push_back({{"id", trigger_id(world.level, trigger)}, {"tick", tick}});
        outcome.text += fmt::format("{:8.2f} s  {} fired\n", seconds_of(tick),
                                    escape_controls(trigger_id(world.level, trigger)));
    }
    outcome.text += fmt::format("{}: {} after {} ticks ({:.1f} s), hash {}\n", id,
                                outcome_name(world.state->outcome), ticks, seconds_of(ticks), hash);
    for (std::size_t index = 0; index < world.variables.size(); ++index) {
        const std::string name(variable_name(world.level, index));
        outcome.json["variables"][name] = world.variables[index];
        outcome.text += fmt::format("{} = {}\n", escape_controls(name), world.variables[index]);
    }
}

void run_simulate(const SimulateOptions& options, Outcome& outcome) {
    outcome.project = options.project;
    refuse_trace_over_input(options.trace, options.controls, options.project);
    const ControlScript controls = read_controls(options.controls, outcome.problems);
    const ProjectFiles files(options.project);
    const std::optional<pack::LoadedLevel> level = bake_level_in_memory(files, options.level, outcome.problems);
    if (!level || has_errors(outcome.problems)) {
        return;
    }
    LiveRun run(**level, {.loadout = options.loadout, .variables = variables_set_by(options.settings, files)});
    std::string log = flight_log_header(**level);
    std::vector<Firing> firings;
    const auto last_tick = static_cast<std::uint32_t>(std::lround(options.seconds * sim::ticks_per_second));
    while (!run->is_over() && run->state().tick < last_tick) {
        run->step(controls.input_after(run->state().tick));
        if (firings.size() <= most_firings_listed) {
            note_firings(run.world(), firings);
        }
        if (!options.trace.empty()) {
            log += flight_log_row(run.world());
        }
    }
    if (firings.size() > most_firings_listed) {
        firings.resize(most_firings_listed);
        Reporter(outcome.problems, "").warning("only the first {} firings are listed", most_firings_listed);
    }
    write_trace(options.trace, log, outcome.problems);
    describe_simulation(options.level, run, firings, outcome);
}

} // namespace

Action define_simulate(CLI::App& app) {
    const auto options = std::make_shared<SimulateOptions>();
    add_project_argument(app, options->project);
    app.add_option("--level", options->level, "The level to run")->required()->type_name("ID")->check(not_empty());
    app.add_option("--seconds", options->seconds, "Stop after this long, if the level has not ended")
        ->required()
        ->transform(number_within(0, 86'400))
        ->option_text("S");
    app.add_option("--controls", options->controls, "On each line a time, and the actions held from then on")
        ->type_name("FILE")
        ->check(not_empty());
    add_trace_option(app, options->trace);
    add_loadout_option(app, options->loadout);
    add_set_option(app, options->settings);
    return [options](Outcome& outcome) { run_simulate(*options, outcome); };
}

} // namespace orrery::cli
