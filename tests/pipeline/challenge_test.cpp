#include "pipeline/playtest/runs/balance.h"
#include "pipeline/playtest/solve/person.h"
#include "pipeline/playtest/solve/studies.h"
#include "tests/pipeline/projects.h"

#include <tbb/parallel_for.h>

namespace orrery::test {

/// The second table of `orrery balance`, and flying on little fuel.
class ChallengeTest : public QObject {
    Q_OBJECT

    /// Writes the level `a`, and keeps its direct route.
    static Json solve_level(const Scratch& project, const std::string& level) {
        project.write("orrery.yaml", "format: 1\nname: A\n");
        project.write("levels/a.yaml", level);
        return run_orrery({"solve", project.path(), "--direct", "--keep", "--json"}).json()["levels"][0];
    }

    static Json balance(const Scratch& project, std::vector<std::string> options = {}) {
        options.insert(options.begin(), {"balance", project.path(), "--json"});
        return run_orrery(options).json()["levels"][0];
    }

    /// A climb from a heavy planet to a moon, against the level's pull.
    static std::string climb(int gravity) {
        return orbit_level(fmt::format("{{id: s, type: start, at: [900, 1400]}}, "
                                       "{{id: p, type: planet, at: [900, 1650], radius: 200, gravity: {0}}}, "
                                       "{{id: g, type: planet, at: [900, 700], gravity: {0}, orbits: p, "
                                       "period: 400, goal: true}}",
                                       gravity)) +
               fmt::format("\npull: [0, {}]\n", gravity / 2);
    }

private Q_SLOTS:
    void the_figures_without_gravity_are_those_of_a_copy_that_has_none() {
        const Scratch heavy;
        const Scratch copy;
        const double heavy_s = solve_level(heavy, climb(60))["seconds"];
        const double copy_s = solve_level(copy, climb(0))["seconds"];
        const Json level = balance(heavy);
        QCOMPARE(level["gravity_on_seconds"], heavy_s);
        QCOMPARE(level["gravity_off_seconds"], copy_s);
        QCOMPARE(level["gravity_off_fuel"], balance(copy, {"--quick"})["fuel"]);
        VERIFY_NEAR(level["gravity_time_change"].get<double>(), copy_s / heavy_s - 1, 1e-9);
        QVERIFY(copy_s < heavy_s && level["needs_gravity"] == false);
    }

    void a_study_is_the_same_on_any_threads_and_is_kept_until_the_level_changes() {
        const Scratch project;
        solve_level(project, climb(60));
        QVERIFY(balance(project, {"--quick"})["win_share"].is_null());
        const Json level = balance(project, {"--jobs", "1"});
        QCOMPARE(balance(project, {"--quick"}), level);
        project.write(".orrery/balance/a.json", "{\"key\": [");
        QCOMPARE(balance(project, {"--jobs", "4"}), level);
        solve_level(project, climb(50));
        QVERIFY(balance(project, {"--quick"})["win_share"].is_null());
    }

    void a_ship_with_no_fuel_to_spare_needs_gravity() {
        const Flight fall(orbit_level("{id: s, type: start, at: [900, 820], fuel: 0}, "
                                      "{id: g, type: planet, at: [900, 900], gravity: 20, goal: true}"));
        QVERIFY(solve::find_route(fall.level(), solve::Route::Direct, {}).run);
        QVERIFY(!solve::cost_without_gravity(fall.level(), {.effort = 0.1}));
    }

    void a_start_has_its_fuel_up_to_what_the_tank_holds() {
        for (const auto& [given, held] : {std::pair(2.5, 2.5), {900.0, 45.0}}) {
            Flight flight(orbit_level(fmt::format(
                "{{id: s, type: start, at: [9, 9], fuel: {}}}, {{id: g, type: planet, at: [900, 900], goal: true}}",
                given)));
            QCOMPARE(fuel_s_of(flight.simulation().world()), held);
        }
    }

    /// The other three orbit levels take longest to search. The kept routes are as the same search found them.
    void gravity_changes_eight_of_the_samples_routes_by_more_than_a_fifth() {
        const ProjectFiles files(sample_project());
        Diagnostics problems;
        const std::vector<LevelBalance> levels =
            balance_of(files, find_runs(files.root(), {RunStore::Kept}, problems), std::nullopt, problems,
                       {"first-light", "slingshot", "two-moons", "carousel", "the-lure", "cinder-field",
                        "dead-reckoning", "the-gauntlet"});
        QCOMPARE(levels.size(), 8);
        std::vector<std::optional<RouteCost>> weightless(levels.size());
        tbb::parallel_for(std::size_t{0}, levels.size(), [&](std::size_t index) {
            Diagnostics unused;
            weightless[index] =
                solve::cost_without_gravity(*bake_for_play(files, levels[index].id, unused).value(), {});
        });
        for (std::size_t index = 0; index < levels.size(); ++index) {
            const RunSummary& kept = levels[index].direct.value();
            const RouteCost cost = weightless[index].value();
            QVERIFY2(std::abs(cost.seconds / kept.seconds - 1) > 0.2 ||
                         std::abs(cost.fuel_s / kept.fuel_s - 1) > 0.2,
                     levels[index].id.c_str());
        }
    }

    void clearance_is_to_the_nearest_wall_or_planet() {
        const Scratch project;
        solve_level(project, orbit_level("{id: s, type: start, at: [200, 500], heading: 90}, "
                                         "{id: w, type: wall, at: [900, 700], size: [1600, 100]}, "
                                         "{id: g, type: planet, at: [1500, 500], gravity: 0, goal: true}"));
        const Json level = balance(project, {"--quick"});
        VERIFY_NEAR(level["median_clearance"].get<double>(), 150.0, 5.0);
        VERIFY_NEAR(level["least_clearance"].get<double>(), 12.0, 1.0); // The ship's radius, as it lands.
    }

    void a_person_sees_a_slip_only_after_a_reaction_time() {
        const Flight flight(orbit_level("{id: s, type: start, at: [500, 500]}, "
                                        "{id: g, type: planet, at: [900, 900], gravity: 0, goal: true}"));
        solve::Person person(flight.level(), {}, 1);
        LiveRun real(flight.level(), {});
        LiveRun believed(flight.level(), {});
        const std::vector<pack::Input> burn(solve::Person::glance_ticks, {.thrust = 60});
        const auto fly = [&](std::span<const pack::Input> meant) {
            for (const pack::Input input : person.act(meant)) {
                real->step(input);
            }
            believed.return_to(person.belief());
            return std::pair(glm::length(to_dvec3(real.world().craft().velocity)),
                             glm::length(to_dvec3(believed.world().craft().velocity)));
        };
        const auto [real_speed, believed_speed] = fly(burn);
        const double meant_speed = 150 * 60 / 127.0 / 6;
        VERIFY_NEAR(believed_speed, meant_speed, 0.05);
        QVERIFY(std::abs(real_speed - meant_speed) > 0.2);
        const std::vector<pack::Input> rest(solve::Person::glance_ticks);
        fly(rest);
        const auto [real_later, believed_later] = fly(rest);
        VERIFY_NEAR(believed_later, real_later, real_later / 20);
    }

    void a_person_wins_with_room_and_seldom_where_a_touch_is_death() {
        const auto wins_with_gap = [](int gap_px) {
            const Flight flight(orbit_level(fmt::format(
                "{{id: s, type: start, at: [200, 500], heading: 90}}, "
                "{{id: c, type: wall, at: [0, 500], hollow: true, damage: 900, points: [[100, -{0}], [1000, -{0}], "
                "[1000, -200], [1400, -200], [1400, 200], [1000, 200], [1000, {0}], [100, {0}]]}}, "
                "{{id: g, type: planet, at: [1200, 500], gravity: 0, goal: true}}",
                gap_px / 2)));
            return solve::count_human_wins(flight.level(), {});
        };
        QVERIFY(wins_with_gap(300) >= 19);
        QVERIFY(wins_with_gap(34) <= 5);
    }
};

ORRERY_TEST(ChallengeTest)

} // namespace orrery::test

#include "challenge_test.moc"
