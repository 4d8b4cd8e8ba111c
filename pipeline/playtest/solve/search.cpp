#include "pipeline/playtest/solve/search.h"

#include "formats/io/text.h"
#include "formats/source/level_kind.h"
#include "pipeline/playtest/plan/blockers.h"
#include "pipeline/playtest/runs/live_run.h"
#include "pipeline/playtest/runs/trace.h"
#include "pipeline/playtest/solve/attempt.h"
#include "pipeline/playtest/solve/coasting_controller.h"
#include "pipeline/playtest/solve/person.h"

namespace orrery::solve {
namespace {

/// These are always tried, and the quickest success is kept.
constexpr std::array first_paces{1.0, 1.5, 0.7};
constexpr int attempts_for_par = 9;

/// A ship that is short of fuel also tries coasting at each of these.
constexpr std::array coasting_paces{1.0, 0.5, 1.4, 0.7, 2.0, 0.3, 2.8};
constexpr double coasting_fuel_cost = 4;

bool is_better(const Attempt& left, const Attempt& right, Route route) {
    const auto rank = [route](const Attempt& attempt) {
        const auto ticks =
            static_cast<double>(attempt.inputs.size()) - (route == Route::Thorough ? attempt.score.ticks_back : 0);
        return std::pair(!attempt.is_success, attempt.is_success ? ticks : attempt.least_seconds_left);
    };
    return rank(left) < rank(right);
}

Parameters random_parameters(std::uint32_t number) {
    Random random{number};
    const auto up_to_times = [&random](double factor) {
        const double share = to_double(random.next_signed());
        return share < 0 ? 1 / (1 - share * (factor - 1)) : 1 + share * (factor - 1);
    };
    return {.pace = 0.85 * up_to_times(2),
            .shield_cost = 1.5 * up_to_times(4),
            .fuel_cost = 1.5 * up_to_times(4),
            .horizon_scale = 1.4 * up_to_times(1.5),
            .seed = number};
}

/// Two attempts in three rewind the best one so far, by a time that varies. The others start again, in a new order.
Attempt try_again(SearchContext& context, const Attempt& best, std::uint32_t number, bool may_coast) {
    Parameters parameters = random_parameters(number);
    parameters.coasts = may_coast && number % 4 != 0;
    parameters.fuel_cost *= parameters.coasts ? coasting_fuel_cost : 1;
    if (number % 3 == 0 || best.is_success) {
        parameters.itinerary = number / 3 - 1;
        parameters.refuels = best.is_success ? best.parameters.refuels : number % 2 == 1;
        parameters.pace =
            best.is_success ? best.parameters.pace * std::sqrt(parameters.pace / 0.7) : parameters.pace;
        return make_attempt(context, parameters, {});
    }
    constexpr std::uint32_t doublings = 5;
    const std::size_t back_ticks = tactics_for(context.level).least_back_ticks << (number % doublings);
    parameters.itinerary = best.parameters.itinerary;
    parameters.refuels = best.parameters.refuels;
    return make_attempt(context, parameters,
                        std::span(best.inputs).first(best.best_tick - std::min(back_ticks, best.best_tick)));
}

std::string ending_of(const Attempt& attempt, Route route) {
    if (attempt.outcome == sim::Outcome::Won) {
        return "reached the goal with something left undone";
    }
    if (route == Route::Thorough && attempt.score.planet_hits > 0) {
        return "hit a planet or a wall";
    }
    if (attempt.is_out_of_fuel) {
        return "ran out of fuel";
    }
    return attempt.outcome == sim::Outcome::Playing ? "got no further"
                                                    : fmt::format("ended as {}", outcome_name(attempt.outcome));
}

std::string describe_shortfall(const SearchContext& context, const Attempt& best, std::size_t attempts,
                               double effort) {
    const sim::Score& score = best.score;
    std::string progress;
    if (score.beacon_count > 0) {
        progress += fmt::format("lit {} of {} beacons, ", score.beacons_lit, score.beacon_count);
    }
    if (score.enemy_count > 0) {
        progress += fmt::format("destroyed {} of {} enemies, ", score.enemies_destroyed, score.enemy_count);
    }
    const std::string reason =
        context.stop.stop_requested()
            ? "it was cancelled"
            : fmt::format("its effort of {} was used up, and more may find a way", format_number(effort));
    if (best.goal_gap < std::numeric_limits<double>::max()) {
        progress += fmt::format("came within {:.0f} {} of the {}goal, and ", best.goal_gap,
                                info_of(context.level.rules->kind).unit, best.is_goal_open ? "" : "locked ");
    }
    return fmt::format("the best of {} {}{} after {:.0f} s; the search stopped as {}", counted(attempts, "attempt"),
                       progress, ending_of(best, context.route),
                       seconds_of(static_cast<double>(best.inputs.size())), reason);
}

Search fly_route(SearchContext& context, const SearchOptions& options) {
    const Route route = context.route;
    const auto misses_par = [route](const Attempt& attempt) {
        return route == Route::Thorough && !attempt.score.is_earned[static_cast<std::size_t>(pack::Bonus::Time)];
    };

    Attempt best = make_attempt(context, {.pace = first_paces.front()}, {});
    std::uint32_t attempts = 1;
    const bool may_coast =
        starts_short_of_fuel(LiveRun(context.level, context.start).world()) || best.is_out_of_fuel;
    const std::span<const double> paces = std::span(coasting_paces).first(may_coast ? coasting_paces.size() : 0);
    for (const double pace : paces) {
        Attempt next = make_attempt(context, {.pace = pace, .fuel_cost = coasting_fuel_cost, .coasts = true}, {});
        if (is_better(next, best, route)) {
            best = std::move(next);
        }
    }
    while (!context.is_spent() && (attempts < first_paces.size() || !best.is_success ||
                                   (misses_par(best) && attempts < attempts_for_par))) {
        if (options.on_attempt) {
            options.on_attempt(static_cast<int>(attempts) + 1);
        }
        Attempt next = attempts < first_paces.size() ? make_attempt(context, {.pace = first_paces[attempts]}, {})
                                                     : try_again(context, best, attempts, may_coast);
        if (is_better(next, best, route)) {
            best = std::move(next);
        }
        ++attempts;
    }
    if (!best.is_success) {
        return {.shortfall = describe_shortfall(context, best, attempts + paces.size(), options.effort),
                .ticks_simulated = context.ticks_spent};
    }
    const pack::Pilot pilot = route == Route::Direct ? pack::Pilot::DirectRoute : pack::Pilot::ThoroughRoute;
    return {
        .run = recorded_afresh(
            {.header = {.start = context.start}, .inputs = std::move(best.inputs), .pilot = pilot}, context.level),
        .ticks_simulated = context.ticks_spent};
}

/// Plain triggers only wait for things to be done in any order, which an itinerary does better.
bool needs_a_plan(const pack::LevelView& level, Route route) {
    return !level.course.empty() || (!level.trigger_rules.empty() && !Relevance(level, route).triggers().empty());
}

Blocker blocker_for(Planner& planner) {
    Explorer& explorer = planner.explorer();
    return find_blocker(explorer, explorer.state_of(explorer.start()));
}

/// The ways of flying that a person tries out, the most natural first.
std::vector<Parameters> styles_for(const sim::World& start) {
    constexpr double foresight = 0.7; // A share of the autopilot's.
    const bool has_fuel_stops = !fuel_stops_in(start.level).empty();
    std::vector<Parameters> styles;
    const auto add = [&](double pace, bool refuels, bool coasts) {
        styles.push_back({.pace = pace,
                          .fuel_cost = coasts ? coasting_fuel_cost : 1,
                          .horizon_scale = foresight,
                          .refuels = refuels,
                          .coasts = coasts});
    };
    for (const double pace : {0.9, 0.6, 1.3}) {
        if (starts_short_of_fuel(start)) {
            add(pace, false, true);
        }
        add(pace, false, false);
        if (has_fuel_stops) {
            add(pace, true, starts_short_of_fuel(start));
        }
    }
    if (start.level.is_orbit() && !starts_short_of_fuel(start)) {
        add(0.6, false, true);
    }
    return styles;
}

} // namespace

Search find_route(const pack::LevelView& level, Route route, const SearchOptions& options) {
    const pack::StartConditions start{.loadout = options.loadout, .variables = options.variables};
    const LiveRun opening(level, start);
    const double tick_weight = 1 + static_cast<double>(level.enemies.size()) / 32;
    SearchContext context{level, start, route, static_cast<std::uint64_t>(options.effort * 1e6 / tick_weight),
                          options.stop};
    std::optional<Planner> planner;
    const auto make_planner = [&]() -> Planner& {
        planner.emplace(level, start, route).explorer().stop_on(options.stop);
        return *planner;
    };
    Blocker blocker;
    if (needs_a_plan(level, route)) {
        if (!make_planner().plan_from(opening.world(), false).empty()) {
            context.planner = &*planner;
        } else if (route == Route::Thorough && !planner->explorer().relevance().is_uncertain()) {
            return {.shortfall = "no plan through the rules lights every beacon and destroys every enemy"};
        } else if (blocker = blocker_for(*planner); blocker.is_certain) {
            return {.shortfall = blocker.text, .blocker = blocker.text};
        }
    } else if (goals_of(opening.world()).empty()) {
        return {.shortfall = "the level has no goal to search for"};
    }
    if (context.planner == nullptr) {
        context.paths.emplace(opening.world());
    }
    Search search = fly_route(context, options);
    if (!search.run && !planner && level.has_walls() && route == Route::Direct && !options.stop.stop_requested()) {
        blocker = blocker_for(make_planner());
    }
    if (!search.run && !blocker.text.empty()) {
        search.blocker = blocker.text;
        search.shortfall = fmt::format("it seems that {}; {}", blocker.text, search.shortfall);
    }
    return search;
}

int count_human_wins(const pack::LevelView& level, const SearchOptions& options) {
    constexpr int practice_runs = 4;
    constexpr std::uint64_t most_ticks_a_run = 1'000'000;
    const pack::StartConditions start{.loadout = options.loadout, .variables = options.variables};
    const LiveRun opening(level, start);
    SearchContext context{level, start, Route::Direct, most_ticks_a_run, options.stop};
    std::optional<Planner> planner;
    if (needs_a_plan(level, Route::Direct) &&
        !planner.emplace(level, start, Route::Direct).plan_from(opening.world(), false).empty()) {
        context.planner = &*planner;
    } else {
        context.paths.emplace(opening.world());
    }
    const auto wins_in = [&](const Parameters& style, int first_seed, int runs) {
        int wins = 0;
        for (int seed = first_seed; seed < first_seed + runs; ++seed) {
            Person person(level, start, static_cast<std::uint32_t>(seed));
            context.person = &person;
            context.ticks_spent = 0;
            wins += make_attempt(context, style, {}).is_success ? 1 : 0;
            context.person = nullptr;
        }
        return wins;
    };
    Parameters practised;
    int most_wins = -1;
    for (const Parameters& style : styles_for(opening.world())) {
        if (const int wins = most_wins < practice_runs ? wins_in(style, human_runs, practice_runs) : 0;
            wins > most_wins) {
            most_wins = wins;
            practised = style;
        }
    }
    return wins_in(practised, 0, human_runs);
}

std::string find_dead_end(const pack::LevelView& level, const SearchOptions& options) {
    if (!needs_a_plan(level, Route::Direct)) {
        return "";
    }
    Planner planner(level, {.loadout = options.loadout, .variables = options.variables}, Route::Direct);
    Explorer& explorer = planner.explorer();
    return find_dead_end(explorer, explorer.state_of(explorer.start()));
}

pack::Recording recorded_afresh(pack::Recording recording, const pack::LevelView& level) {
    recording.header.rules_version = sim::rules_version;
    recording.header.start.has_plain_air = 0;
    recording.header.simulation_hash = level.simulation_hash();
    recording.checks.clear();
    for (LiveRun run(level, recording.header.start);
         !run->is_over() && recording.checks.size() < recording.inputs.size();) {
        run->step(recording.inputs[recording.checks.size()]);
        recording.checks.push_back(run->check());
    }
    recording.inputs.resize(recording.checks.size());
    return recording;
}

} // namespace orrery::solve
