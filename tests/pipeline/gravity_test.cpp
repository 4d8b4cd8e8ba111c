#include "pipeline/bake/bake.h"
#include "tests/support/flying.h"
#include "tests/support/pictures.h"
#include "tests/support/random_levels.h"
#include "tests/support/testing.h"

#include <tbb/global_control.h>

namespace orrery::test {

class GravityTest : public QObject {
    Q_OBJECT

    static double table_error(const std::vector<Body>& bodies, double side_px,
                              const std::vector<glm::dvec2>& points) {
        const BakedGravity baked = bake_gravity(bodies, glm::dvec2(side_px));
        return error_p99(bodies, points, [&](glm::dvec2 at) { return look_up_gravity(baked.table(), at); });
    }

private Q_SLOTS:
    void random_levels_are_within_a_tenth_of_a_percent() {
        const std::vector<std::pair<int, double>> levels{{16, 1'000},     {16, 16'384},   {64, 2'048},
                                                         {250, 4'096},    {500, 3'000},   {2'000, 8'192},
                                                         {2'000, 16'384}, {2'000, 32'768}};
        for (const auto& [count, side_px] : levels) {
            VERIFY_NEAR(table_error(random_bodies(count, side_px, count), side_px, random_points(5'000, side_px)),
                        0, 0.001);
        }
        QCOMPARE(bake_gravity(random_bodies(2'000, 16'384, 3), glm::dvec2(16'384)).trouble.area_px2, 0);
    }

    void a_belt_is_within_a_fifth_of_a_percent() {
        for (const unsigned seed : {0, 1, 2, 3}) {
            const std::vector<Body> bodies = belt_bodies(seed);
            VERIFY_NEAR(table_error(bodies, 2'048, points_near(bodies, 20'000, 32)), 0, 0.002);
        }
    }

    void the_extremes_of_the_format_do_not_overflow() {
        const std::vector<Body> bodies{{{-32'768, -32'768}, 16'384, 2'000},
                                       {{65'536, 100}, 1, -2'000},
                                       {{32'768, 32'768}, 1, 2'000},
                                       {{900, 900}, 1.99, 0.001}};
        VERIFY_NEAR(table_error(bodies, 32'768, random_points(2'000, 32'768)), 0, 1e-4);

        const std::vector<Body> stacked(9, {{100, 100}, 50, 2'000});
        const BakedGravity baked = bake_gravity(stacked, {200, 200});
        VERIFY_NEAR(look_up_gravity(baked.table(), {49, 100}).x, 2'048, 1e-5);
        QVERIFY(baked.trouble.area_px2 > 0);
    }

    void the_bytes_do_not_depend_on_the_number_of_threads() {
        const std::vector<Body> bodies = random_bodies(300, 4'000, 5);
        const BakedGravity parallel = bake_gravity(bodies, {4'000, 3'000});
        const tbb::global_control one(tbb::global_control::max_allowed_parallelism, 1);
        QVERIFY(std::ranges::equal(bytes_of(parallel.table().cells),
                                   bytes_of(bake_gravity(bodies, {4'000, 3'000}).table().cells)));
    }

    void the_command_probes_and_maps_a_lone_level() {
        const Scratch scratch;
        const fs::path level =
            scratch.write("a.yaml", orbit_level("{id: a, type: planet, at: [900, 700], radius: 48, gravity: 60}"));
        const Finished probe = run_orrery({"gravity", level, "--probe",
                                           scratch.write("points", "\xEF\xBB\xBF"
                                                                   "996 700\r\n\r\n900\t652.0 # top\r\n"),
                                           "-o", scratch.path("map.png")});
        QCOMPARE(probe.err, "");
        std::istringstream lines(probe.out);
        const std::vector<double> numbers(std::istream_iterator<double>(lines), {});
        QCOMPARE(numbers.size(), 4);
        VERIFY_NEAR(numbers[0], -15, 1e-3);
        VERIFY_NEAR(numbers[3], 60, 1e-3);
        QVERIFY(read_with_imagemagick(scratch.path("map.png")).width > 1'000);

        const Finished bad = run_orrery({"gravity", level, "--probe", "-"}, "1 2\n3,4\n");
        QCOMPARE(bad.exit_code, 1);
        QCOMPARE(bad.out, "");
        VERIFY_CONTAINS(bad.err, "-:2:1: error");
    }

    void the_command_reports_on_the_table_that_the_bake_ships() {
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: A");
        project.write("prefabs/pair.yaml", orbit_level("{id: l, type: planet, at: [900, 1000]}, "
                                                       "{id: r, type: planet, at: [1100, 1000], gravity: 90}"));
        const fs::path level = project.write(
            "levels/a.yaml",
            orbit_level("{id: s, type: start, at: [9, 9]}, {id: moon, type: planet, at: [500, 300], orbits: g, "
                        "period: 9}, {id: g, type: planet, at: [300, 300], goal: true}, "
                        "{id: two, type: prefab, prefab: pair, at: [1200, 1200], heading: 30}"));
        Problems problems;
        const std::optional<pack::LoadedLevel> baked =
            bake_level_in_memory(ProjectFiles(project.path()), "a", problems.list);
        QVERIFY2(baked, problems.text().c_str());
        const Json report = run_orrery({"gravity", level, "--probe", "-", "--json"}, "580 300\n1000 1500\n").json();
        QCOMPARE(report["planets"], 3);
        QCOMPARE(report["moving_planets"], 1);
        QCOMPARE(report["cells"], (*baked)->gravity.cells.size());
        const glm::dvec2 by_moon = look_up_gravity((*baked)->gravity, {580, 300});
        const glm::dvec2 by_pair = look_up_gravity((*baked)->gravity, {1'000, 1'500});
        QCOMPARE(report["probes"], Json({{by_moon.x, by_moon.y}, {by_pair.x, by_pair.y}}));

        const Scratch elsewhere;
        const Finished alone = run_orrery({"gravity", elsewhere.write("b/a.yaml", read_text(level))});
        QCOMPARE(alone.exit_code, 1);
        VERIFY_CONTAINS(alone.err, "is in no project");
    }

    void the_bake_warns_where_the_error_passes_one_percent() {
        std::string crowd = "{id: s, type: start, at: [9, 9]}, {id: g, type: planet, at: [1500, 1500], goal: true}";
        for (int index = 0; index < 144; ++index) {
            crowd += fmt::format(", {{id: p{}, type: planet, at: [{}, {}], radius: 1}}", index,
                                 500 + 3 * (index % 12), 500 + 3 * (index / 12));
        }
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: A");
        const fs::path level = project.write("levels/a.yaml", orbit_level(crowd));
        const Finished bake = run_orrery({"bake", project.path()});
        QCOMPARE(bake.exit_code, 0);
        VERIFY_CONTAINS(bake.err, "warning: the gravity table's error passes 1%");
        VERIFY_CONTAINS(bake.err, "near [5");
        QVERIFY(run_orrery({"gravity", level, "--json"}).json()["error"]["worst"] > 0.01);
    }
};

ORRERY_TEST(GravityTest)

} // namespace orrery::test

#include "gravity_test.moc"
