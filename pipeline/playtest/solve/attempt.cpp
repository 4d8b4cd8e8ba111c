#include "pipeline/playtest/solve/attempt.h"

#include "formats/pack/variant.h"
#include "pipeline/playtest/runs/live_run.h"
#include "pipeline/playtest/solve/coasting_controller.h"
#include "pipeline/playtest/solve/fights.h"
#include "pipeline/playtest/solve/person.h"
#include "pipeline/playtest/solve/planned_course.h"
#include "runtime/sim/surface_physics.h"

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

namespace orrery::solve {
namespace {

std::vector<Manoeuvre> usual_manoeuvres(const sim::World& world, const Tactics& tactics) {
    using enum Manoeuvre::Stance;
    const std::int32_t brief = tactics.move_ticks;
    const std::int32_t long_one = 3 * tactics.move_ticks;
    std::vector<Manoeuvre> all{{},
                               {.pace = 0.3, .ticks = long_one},
                               {.pace = 1.4, .ticks = long_one},
                               {.stance = Coast, .ticks = 2 * brief}};
    for (const double side : {1, -1}) {
        all.push_back({.detour_deg = 20 * side, .ticks = brief});
        all.push_back({.detour_deg = 35 * side, .stance = Fly, .ticks = long_one});
        all.push_back({.detour_deg = 90 * side, .pace = 0.7, .stance = Fly, .ticks = long_one});
        std::ranges::copy(tactics.swerves(side), std::back_inserter(all));
    }
    all.push_back(tactics.last_resort);
    all.push_back({.detour_deg = 180, .pace = 0.6, .stance = Fly, .ticks = long_one});
    if (tactics.shoots_blind || nearest_target(world)) {
        all.push_back({.stance = Shoot, .ticks = long_one});
    }
    if (nearest_target(world)) {
        all.push_back({.fights_back = true, .ticks = tactics.horizon_ticks});
        all.push_back({.stance = Shoot, .fights_back = true, .ticks = long_one});
    }
    return all;
}

bool meets(Route route, const sim::World& world) {
    const sim::State& state = *world.state;
    const bool has_enemies =
        state.enemies_destroyed == world.enemy_count || pack::variant_in(world.level.file).lacks_gun != 0;
    const bool is_thorough =
        state.planet_hits == 0 && state.beacons_lit == world.level.beacons.size() && has_enemies;
    return state.outcome == sim::Outcome::Won && (route == Route::Direct || is_thorough);
}

std::unique_ptr<Course> course_for(const sim::World& start, const SearchContext& context,
                                   const Parameters& parameters) {
    if (context.planner != nullptr) {
        return std::make_unique<PlannedCourse>(start, *context.planner, parameters.refuels);
    }
    return std::make_unique<Itinerary>(start, *context.paths, context.route, parameters.itinerary,
                                       parameters.refuels);
}

class AttemptRunner {
public:
    AttemptRunner(SearchContext& context, const Parameters& parameters)
        : context_(context),
          tactics_(parameters.coasts ? coasting_tactics() : tactics_for(context.level)),
          run_(context.level, context.start),
          course_(course_for(run_.world(), context, parameters)),
          goals_(goals_of(run_.world())),
          random_{parameters.seed},
          attempt_{.parameters = parameters, .goal_gap = std::numeric_limits<double>::max()} {}

    Attempt fly(std::span<const pack::Input> opening) {
        follow(opening);
        for (Manoeuvre last; can_go_on();) {
            const Trial best = best_of(trials_after(last));
            last = best.manoeuvre;
            context_.person != nullptr ? follow_by_hand(last) : follow(best.inputs);
        }
        const sim::World& world = run_.world();
        attempt_.outcome = world.state->outcome;
        attempt_.score = sim::score_of(world);
        attempt_.is_success = meets(context_.route, world);
        attempt_.is_out_of_fuel = tactics_.burns_fuel && world.craft().fuel_s.raw == 0;
        attempt_.is_goal_open = world.is_goal_open();
        return std::move(attempt_);
    }

private:
    struct Trial {
        Manoeuvre manoeuvre;
        std::vector<pack::Input> inputs; ///< For one move.
        std::uint64_t ticks = 0;
        double cost_s = 0;
        bool meets_trouble = false;
    };

    /// In a glide or an approach, what gains a little in a few seconds spends the height or the speed that is
    /// needed later.
    bool flies_by_energy() const {
        const sim::World& world = run_.world();
        return !world.level.is_orbit() && (sim::is_glider(world) || course_->next_aim(world, cursor_).is_to_land());
    }

    /// A person, or a craft that saves its fuel or its energy, keeps to the first trial unless that goes wrong.
    Trial best_of(std::vector<Trial> trials) {
        constexpr std::uint64_t coasting_tick_weight = 3;
        Person* const person = context_.person;
        const auto horizon =
            static_cast<std::int32_t>(std::ceil(tactics_.horizon_ticks * attempt_.parameters.horizon_scale));
        const bool is_wary = person != nullptr || attempt_.parameters.coasts || flies_by_energy();
        if (is_wary) {
            run_trial(trials.front(), horizon);
            const bool is_content = !trials.front().meets_trouble && idle_ticks() < tactics_.patience_ticks / 4;
            const auto is_dropped = [&](const Trial&) {
                return is_content || (person != nullptr && !person->thinks_of_it());
            };
            trials.erase(std::remove_if(trials.begin() + 1, trials.end(), is_dropped), trials.end());
        }
        tbb::parallel_for(std::size_t{is_wary ? 1U : 0U}, trials.size(),
                          [&](std::size_t index) { run_trial(trials[index], horizon); });
        for (const Trial& trial : trials) {
            context_.ticks_spent += trial.ticks * (attempt_.parameters.coasts ? coasting_tick_weight : 1);
        }
        return *std::ranges::min_element(trials, {}, &Trial::cost_s);
    }

    /// Makes one move as a person does, from glance to glance.
    void follow_by_hand(const Manoeuvre& manoeuvre) {
        for (std::int32_t tick = 0; tick < tactics_.move_ticks && can_go_on(); tick += Person::glance_ticks) {
            Trial meant{manoeuvre};
            run_trial(meant, Person::glance_ticks);
            follow(context_.person->act(meant.inputs));
        }
    }

    std::unique_ptr<Controller> make_controller() const {
        return tactics_.make_controller(attempt_.parameters.pace);
    }

    std::size_t idle_ticks() const {
        const std::size_t since = std::max<std::size_t>(attempt_.best_tick, course_->last_timer_tick());
        return attempt_.inputs.size() - std::min(since, attempt_.inputs.size());
    }

    bool can_go_on() {
        const bool has_failed =
            is_hopeless_ || (context_.route == Route::Thorough && run_->state().planet_hits > 0);
        return !run_->is_over() && !has_failed && idle_ticks() < tactics_.patience_ticks && !context_.is_spent();
    }

    double seconds_left(const sim::World& world, const Cursor& cursor, Controller& controller) const {
        controller.plan(world, course_->next_aim(world, cursor), course_->paths(cursor));
        return course_->seconds_left(world, cursor, controller.distance_left(), tactics_.usual_speed(world));
    }

    void follow(std::span<const pack::Input> inputs) {
        constexpr double least_progress_s = 0.2;
        const sim::World& world = run_.world();
        for (const pack::Input input : inputs) {
            run_->step(input);
            course_->advance(world, cursor_);
            attempt_.inputs.push_back(input);
            for (Aim& goal : goals_) {
                goal.follow(world);
                attempt_.goal_gap = std::clamp(glm::distance(goal.at, to_dvec3(world.craft().at)) - goal.radius,
                                               0.0, attempt_.goal_gap);
            }
        }
        context_.ticks_spent += inputs.size() + 1;
        is_hopeless_ = !run_->is_over() && !course_->review(world, cursor_);
        if (const double left_s = seconds_left(world, cursor_, *make_controller());
            !is_hopeless_ && left_s < attempt_.least_seconds_left - least_progress_s) {
            attempt_.least_seconds_left = left_s;
            attempt_.best_tick = attempt_.inputs.size();
        }
    }

    /// The rest of the last choice comes first, so that a good plan is never dropped for a worse one.
    std::vector<Trial> trials_after(Manoeuvre last) {
        constexpr int random_trial_count = 6;
        last.ticks -= tactics_.move_ticks;
        std::vector<Trial> trials;
        if (last.ticks > 0) {
            trials.push_back({last});
        }
        for (const Manoeuvre& manoeuvre : usual_manoeuvres(run_.world(), tactics_)) {
            trials.push_back({manoeuvre});
        }
        const bool is_stuck = idle_ticks() > tactics_.patience_ticks / 10;
        if (attempt_.parameters.seed == 0 && !is_stuck) {
            return trials;
        }
        const auto around = [this](double middle, double reach) {
            return middle + reach * to_double(random_.next_signed());
        };
        for (int count = 0; count < random_trial_count; ++count) {
            trials.push_back({{.detour_deg = around(0, 120),
                               .pace = around(0.8, 0.7),
                               .climb_deg = around(5, 20),
                               .stance = Manoeuvre::Stance::Fly,
                               .ticks = static_cast<std::int32_t>(around(4, 3) * tactics_.move_ticks)}});
        }
        return trials;
    }

    /// After its manoeuvre, a trial flies on in the plain way.
    void run_trial(Trial& trial, std::int32_t horizon_ticks) {
        LiveRun& run = trial_runs_.local();
        run.return_to(context_.person != nullptr ? context_.person->belief() : run_.state_block());
        const sim::World& world = run.world();
        const std::unique_ptr<Controller> controller = make_controller();
        std::size_t last_progress = 0;
        Cursor cursor = cursor_;
        for (std::int32_t tick = 0; tick < horizon_ticks && !run->is_over(); ++tick) {
            const Manoeuvre manoeuvre = tick < trial.manoeuvre.ticks ? trial.manoeuvre : Manoeuvre{};
            const std::size_t progress = world.state->beacons_lit + world.state->enemies_destroyed + cursor.step;
            if (progress != last_progress || tick % tactics_.replan_ticks == 0) {
                last_progress = progress;
                const std::optional<Aim> target = manoeuvre.fights_back ? nearest_target(world) : std::nullopt;
                controller->plan(world, target ? *target : course_->next_aim(world, cursor),
                                 course_->paths(cursor));
            }
            const pack::Input input = controller->steer(world, manoeuvre);
            run->step(input);
            course_->advance(world, cursor);
            ++trial.ticks;
            if (tick < tactics_.move_ticks) {
                trial.inputs.push_back(input);
            }
        }
        trial.cost_s = cost_of(world, cursor, *controller);
        trial.meets_trouble = (run->is_over() && !meets(context_.route, world)) || cursor.penalty_s > 0 ||
                              world.craft().shields < run_.world().craft().shields;
    }

    /// Prices shields and fuel in seconds. Each is dearer as it runs low, and cheaper while the attempt is stuck.
    double resource_cost_s(const sim::World& world) const {
        constexpr double all_shields_s = 12;
        constexpr double most_impatience = 12;
        const double shields_weight = tactics_.shields_weight;
        // The cost of 1 s of fuel, in seconds.
        const double fuel_worth = context_.route == Route::Thorough ? 0.5 : 0.1;
        const double shields = to_double(world.craft().shields) / std::max(1.0, to_double(world.full_shields()));
        const double fuel_s = fuel_s_of(world);
        const double shields_s = shields_weight * (all_shields_s * (1 - shields) + 2 / (shields + 0.1));
        const double engine_s = 100 / (fuel_s + 2) - fuel_worth * fuel_s;
        const double impatience =
            1 + most_impatience * static_cast<double>(idle_ticks()) / static_cast<double>(tactics_.patience_ticks);
        return (attempt_.parameters.shield_cost * shields_s + attempt_.parameters.fuel_cost * engine_s) /
               impatience;
    }

    double cost_of(const sim::World& world, const Cursor& cursor, Controller& controller) const {
        constexpr double failure_s = 1e7;
        constexpr double landing_s = 3;
        const sim::State& state = *world.state;
        const double hit_s = context_.route == Route::Thorough ? 1e4 : 3;
        const double spent_s = seconds_of(state.tick) + resource_cost_s(world) + hit_s * state.planet_hits;
        if (state.outcome == sim::Outcome::Playing) {
            return spent_s + seconds_left(world, cursor, controller) + landing_s;
        }
        return meets(context_.route, world) ? spent_s : failure_s - state.tick;
    }

    SearchContext& context_;
    const Tactics& tactics_;
    LiveRun run_;
    tbb::enumerable_thread_specific<LiveRun> trial_runs_{std::cref(context_.level), context_.start};
    std::unique_ptr<Course> course_;
    Cursor cursor_;
    bool is_hopeless_ = false;
    std::vector<Aim> goals_;
    Random random_;
    Attempt attempt_;
};

} // namespace

Attempt make_attempt(SearchContext& context, const Parameters& parameters, std::span<const pack::Input> opening) {
    return AttemptRunner(context, parameters).fly(opening);
}

} // namespace orrery::solve
