#include "pipeline/playtest/solve/studies.h"

#include "pipeline/playtest/runs/trace.h"

namespace orrery::solve {
namespace {

std::optional<RouteCost> cost_of_direct_route(const pack::LevelView& level, const SearchOptions& options) {
    const Search search = find_route(level, Route::Direct, options);
    if (!search.run) {
        return std::nullopt;
    }
    const RunSummary run = trace_run(level, *search.run).summary;
    return RouteCost{run.seconds, run.fuel_s};
}

} // namespace

std::optional<RouteCost> cost_without_gravity(const pack::LevelView& level, const SearchOptions& options) {
    std::vector<pack::Planet> planets(level.planets.begin(), level.planets.end());
    for (pack::Planet& planet : planets) {
        planet.mass = 0;
    }
    pack::LevelView weightless = level;
    weightless.planets = planets;
    weightless.gravity = {};
    weightless.pull = {};
    return cost_of_direct_route(weightless, options);
}

std::optional<Study> make_study(const pack::LevelView& level, const pack::StartConditions& start,
                                const std::stop_token& stop) {
    const SearchOptions options{.loadout = start.loadout, .variables = start.variables, .stop = stop};
    Study study{.human_wins = count_human_wins(level, options)};
    if (level.is_orbit()) {
        study.with_gravity = cost_of_direct_route(level, options);
        study.without_gravity = cost_without_gravity(level, options);
    }
    return stop.stop_requested() ? std::nullopt : std::optional(study);
}

} // namespace orrery::solve
