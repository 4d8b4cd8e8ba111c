#include "pipeline/playtest/runs/balance.h"

#include "formats/io/files.h"
#include "formats/io/text.h"
#include "formats/source/level_text.h"
#include "formats/source/transform.h"
#include "pipeline/playtest/runs/route_clearance.h"
#include "pipeline/project/text_file.h"

#include <tbb/parallel_for.h>

#include <functional>
#include <numeric>

namespace orrery {
namespace {

/// Par takes no effort if the direct route could be this many times as slow, and still make it.
constexpr double effortless_factor = 4;

double median_of(std::vector<double> values) {
    std::ranges::sort(values);
    return std::midpoint(values[(values.size() - 1) / 2], values[values.size() / 2]);
}

void add_clearance(LevelBalance& balance, const pack::LevelView& level, const pack::Recording& route) {
    std::vector<double> clearances;
    trace_run(level, route, [&clearances](const sim::World& world) {
        if (const std::optional<double> clearance = clearance_of(world);
            clearance && world.craft().landed_on == sim::in_flight) {
            clearances.push_back(*clearance);
        }
    });
    if (!clearances.empty()) {
        balance.least_clearance = std::ranges::min(clearances);
        balance.median_clearance = median_of(std::move(clearances));
    }
}

/// Returns the direct route, or null.
const pack::Recording* add_runs(LevelBalance& balance, const pack::LevelView& level,
                                std::span<const StoredRun* const> runs) {
    struct Win {
        int grades = 0; ///< That it was flown with.
        RunSummary summary;
        const pack::Recording* run = nullptr;
    };
    std::vector<double> clocks_s;
    std::vector<Win> routes;
    for (const StoredRun* const stored : runs) {
        const pack::Recording& run = stored->recording;
        if (!run.uses_level_start() || run.taken_over_tick != 0) {
            continue;
        }
        const RunSummary summary = trace_run(level, run).summary;
        const bool is_won = summary.outcome == sim::Outcome::Won;
        if (run.pilot != pack::Pilot::Person && is_won) {
            const auto& grades = run.header.start.loadout.grades;
            routes.push_back({std::reduce(grades.begin(), grades.end(), 0), summary, &run});
        } else if (run.pilot == pack::Pilot::Person && summary.is_in_sync) {
            ++balance.tester_runs;
            balance.tester_deaths += summary.is_lost() ? 1U : 0U;
            if (is_won) {
                clocks_s.push_back(summary.clock_s());
            }
        }
    }
    // The ship with the fewest upgrades that wins sets the figures.
    std::ranges::stable_sort(routes, {},
                             [](const auto& route) { return std::pair(route.grades, route.summary.seconds); });
    for (const auto& [grades, summary, run] : routes) {
        if (!balance.direct) {
            balance.direct = summary;
        }
        if (!balance.thorough && summary.is_thorough()) {
            balance.thorough = summary;
        }
    }
    balance.needs_loadout = !routes.empty() && routes.front().grades > 0;
    balance.tester_clock_s = clocks_s.empty() ? std::nullopt : std::optional(median_of(clocks_s));
    return routes.empty() ? nullptr : routes.front().run;
}

void add_study(LevelBalance& balance, const fs::path& root, const pack::LevelView& level,
               const pack::StartConditions& start, const StudyMaker& make_study) {
    balance.study = read_study(root, balance.id, level, start);
    if (!balance.study && make_study) {
        balance.study = make_study(level, start);
        if (balance.study) {
            write_study(root, balance.id, level, start, *balance.study);
        }
    }
}

/// The margin stretches only the flying time, since the seconds given back are the same for anyone. The direct
/// route's are ignored, as it earns them only by chance.
std::optional<double> suggest_par(const LevelBalance& balance, double margin_percent) {
    const double stretch = 1 + margin_percent / 100;
    std::optional<double> par_s;
    double least_s = 1;
    if (balance.direct) {
        par_s = balance.direct->seconds * stretch;
        least_s = balance.direct->clock_s();
    }
    if (balance.thorough) {
        par_s = std::max(par_s.value_or(0),
                         balance.thorough->seconds * stretch - seconds_of(balance.thorough->score.ticks_back));
        least_s = std::max(least_s, balance.thorough->clock_s());
    }
    if (balance.tester_clock_s) {
        par_s = std::midpoint(par_s.value_or(*balance.tester_clock_s), *balance.tester_clock_s);
    }
    return par_s ? std::optional(std::ceil(std::max(*par_s, least_s))) : std::nullopt;
}

std::vector<std::string> par_warnings(const LevelBalance& balance) {
    std::vector<std::string> warnings;
    if (!balance.direct && !balance.tester_clock_s) {
        warnings.emplace_back("no stored run wins this level; solve it, or play it");
    }
    if (balance.needs_loadout) {
        warnings.emplace_back("the autopilot's figures are for an upgraded ship; solve the level with no loadout");
    }
    if (balance.thorough && !balance.thorough->makes_par()) {
        warnings.push_back(describe_missed_par(*balance.thorough));
    }
    if (balance.direct && balance.direct->seconds * effortless_factor <= balance.par_s) {
        warnings.push_back(fmt::format(
            "the direct route makes par with no effort, in {:.1f} s of {} s; lower 'par_time', or if the thorough "
            "route needs that long, lock the goal with a trigger or give more seconds back",
            balance.direct->seconds, format_number(balance.par_s)));
    }
    return warnings;
}

template <auto Figure>
std::optional<double> of_fullest_route(const LevelBalance& level) {
    const std::optional<RunSummary>& route = level.thorough ? level.thorough : level.direct;
    return route ? std::optional<double>(std::invoke(Figure, *route)) : std::nullopt;
}

template <std::optional<RouteCost> Study::* Route, double RouteCost::* Figure>
std::optional<double> of_studied_route(const LevelBalance& level) {
    const std::optional<RouteCost> route = level.study ? (*level.study).*Route : std::nullopt;
    return route ? std::optional((*route).*Figure) : std::nullopt;
}

template <double RouteCost::* Figure>
std::optional<double> change_without_gravity(const LevelBalance& level) {
    return level.study ? level.study->change_in(Figure) : std::nullopt;
}

double credits_of(const RunSummary& run) {
    return run.score.total_credits();
}

} // namespace

std::vector<LevelBalance> balance_of(const ProjectFiles& files, std::span<const StoredRun> runs,
                                     std::optional<double> margin_percent, Diagnostics& problems,
                                     const std::set<std::string>& only, const StudyMaker& make_study) {
    Diagnostics of_project;
    const Project project = load_project(files, of_project).value_or(Project{});
    problems.insert(problems.end(), of_project.begin(), of_project.end());
    const Sources sources(files, project);
    const RunsByLevel by_level = runs_by_level(runs);
    std::vector<std::string> ids = levels_in_order_of_play(project);
    std::erase_if(ids, [&only](const std::string& id) { return !only.empty() && !only.contains(id); });
    std::vector<LevelBalance> levels(ids.size());
    std::vector<Diagnostics> faults(ids.size());
    tbb::parallel_for(std::size_t{0}, ids.size(), [&](std::size_t index) {
        LevelBalance& balance = levels[index] = {ids[index], project.catalogue.levels.at(ids[index])};
        const std::optional<pack::LoadedLevel> level = bake_for_play(sources, balance.id, faults[index]);
        if (level && !has_errors(of_project)) {
            balance.par_s = std::round(seconds_of((*level)->rules->par_ticks) * 100) / 100;
            const auto level_runs = by_level.find(balance.id);
            if (const pack::Recording* const direct =
                    level_runs != by_level.end() ? add_runs(balance, **level, level_runs->second) : nullptr) {
                add_clearance(balance, **level, *direct);
                add_study(balance, files.root(), **level, direct->header.start, make_study);
            }
            balance.suggested_par_s =
                suggest_par(balance, margin_percent.value_or(project.settings.number(key::par_margin)));
            balance.warnings = par_warnings(balance);
        }
    });
    for (const Diagnostics& of_level : faults) {
        problems.insert(problems.end(), of_level.begin(), of_level.end());
    }
    sort_unique(problems);
    return levels;
}

bool write_suggested_par(const ProjectFiles& files, const LevelBalance& level, const Schema& schema,
                         Diagnostics& problems) {
    const Reporter report(problems, level.path);
    const Bytes file = files.read(level.path, problems).value_or(Bytes());
    const LevelText source(decode_text(file, report), schema);
    if (std::optional<Level> edited = source.level()) {
        set_number(edited->settings, key::par_time, level.suggested_par_s.value());
        if (const std::string text = source.rewrite(*edited); reads_back_as(text, *edited)) {
            return write_file(files.root() / level.path, encode_text_like(text, file), report);
        }
    }
    report.error("the file cannot be changed as it is laid out; set 'par_time: {}' by hand",
                 *level.suggested_par_s);
    return false;
}

std::string BalanceColumn::text_for(const LevelBalance& level) const {
    const std::optional<double> value = value_of(level);
    if (!value) {
        return is_without_gravity && level.study && level.study->needs_gravity() ? "-" : "";
    }
    return is_share ? fmt::format("{}%", std::lround(100 * *value)) : fmt::format("{:.{}f}", *value, decimals);
}

std::span<const BalanceColumn> balance_columns() {
    using Figure = std::optional<double>;
    using Row = const LevelBalance&;
    static const std::array<BalanceColumn, 11> columns{{
        {"direct_seconds", "Direct", "The seconds that the direct route takes.", 1,
         [](Row level) { return level.direct ? Figure(level.direct->seconds) : Figure(); }},
        {"thorough_seconds", "Thorough", "The seconds that the thorough route takes.", 1,
         [](Row level) { return level.thorough ? Figure(level.thorough->seconds) : Figure(); }},
        {"thorough_clock", "Its clock", "The same, less the seconds given back.", 1,
         [](Row level) { return level.thorough ? Figure(level.thorough->clock_s()) : Figure(); }},
        {"tester_clock", "Testers", "The median clock of testers' wins.", 1,
         [](Row level) { return level.tester_clock_s; }},
        {"par", "Par", "In seconds.", 0,
         [](Row level) { return level.par_s > 0 ? Figure(level.par_s) : Figure(); }},
        {"suggested_par", "Suggested", "The par time that the runs suggest.", 0,
         [](Row level) { return level.suggested_par_s; }},
        {"fuel", "Fuel", "The seconds of fuel that the fullest route burns.", 1,
         of_fullest_route<&RunSummary::fuel_s>},
        {"damage", "Damage", "The shields that it loses.", 0, of_fullest_route<&RunSummary::damage>},
        {"credits", "Credits", "What it earns.", 0, of_fullest_route<credits_of>},
        {"tester_runs", "Runs", "Testers' runs of the level as it is now.", 0,
         [](Row level) { return Figure(level.tester_runs); }},
        {"tester_deaths", "Deaths", "Those of them that were lost.", 0,
         [](Row level) { return Figure(level.tester_deaths); }},
    }};
    return columns;
}

std::span<const BalanceColumn> challenge_columns() {
    using Figure = std::optional<double>;
    using Row = const LevelBalance&;
    static const std::array<BalanceColumn, 9> columns{{
        {"gravity_on_seconds", "Time", "The seconds of the direct route that a new search finds.", 1,
         of_studied_route<&Study::with_gravity, &RouteCost::seconds>},
        {"gravity_off_seconds", "No gravity", "The same, with gravity off.", 1,
         of_studied_route<&Study::without_gravity, &RouteCost::seconds>, false, true},
        {"gravity_time_change", "Change", "What turning gravity off adds to the time.", 0,
         change_without_gravity<&RouteCost::seconds>, true},
        {"gravity_on_fuel", "Fuel", "The seconds of fuel that this route burns.", 1,
         of_studied_route<&Study::with_gravity, &RouteCost::fuel_s>},
        {"gravity_off_fuel", "No gravity", "The same, with gravity off.", 1,
         of_studied_route<&Study::without_gravity, &RouteCost::fuel_s>, false, true},
        {"gravity_fuel_change", "Change", "What turning gravity off adds to the fuel.", 0,
         change_without_gravity<&RouteCost::fuel_s>, true},
        {"least_clearance", "Least clearance",
         "The nearest that the direct route flies to the ground, a planet or a wall.", 0,
         [](Row level) { return level.least_clearance; }},
        {"median_clearance", "Median", "It is nearer than this for half of its flight.", 0,
         [](Row level) { return level.median_clearance; }},
        {"win_share", "Wins", "Of 20 runs with a person's reaction time and an unsteady hand.", 0,
         [](Row level) { return level.study ? Figure(level.study->human_wins / double{human_runs}) : Figure(); },
         true},
    }};
    return columns;
}

std::vector<std::vector<std::string>> balance_cells(std::span<const LevelBalance> levels,
                                                    std::span<const BalanceColumn> columns) {
    std::vector<std::vector<std::string>> cells{{"#", "Level"}};
    for (const LevelBalance& level : levels) {
        cells.push_back({std::to_string(cells.size()), level.id});
    }
    for (const BalanceColumn& column : columns) {
        cells.front().emplace_back(column.title);
        for (std::size_t row = 0; row < levels.size(); ++row) {
            cells[row + 1].push_back(column.text_for(levels[row]));
        }
    }
    return cells;
}

Diagnostics balance_warnings(std::span<const LevelBalance> levels) {
    Diagnostics warnings;
    for (const LevelBalance& level : levels) {
        for (const std::string& warning : level.warnings) {
            Reporter(warnings, level.path).warning("{}", warning);
        }
    }
    return warnings;
}

} // namespace orrery
