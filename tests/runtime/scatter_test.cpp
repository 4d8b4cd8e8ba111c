#include "formats/base/checksum.h"
#include "formats/io/real.h"
#include "runtime/hosts/sdl/window.h"
#include "runtime/land/planting.h"
#include "runtime/player/session.h"
#include "runtime/sim/ground.h"
#include "runtime/sim/obstacles.h"
#include "runtime/things/scatter.h"
#include "tests/support/flying.h"
#include "tests/support/pictures.h"

#include <epoxy/gl.h>

#include <random>

namespace orrery::test {

class ScatterTest : public QObject {
    Q_OBJECT

    using Plant = things::scatter::Plant;

    /// It rises 1 in 10 to the east from -50 m at x = 0, and 1 in 1 from x = 3500.
    static double ground_m(double x) { return x / 10 - 50 + std::max(0.0, x - 3'500) * 0.9; }

    static Bytes ramp() {
        return heightmap_png({41, 41}, [](int x, int /*y*/) {
            return static_cast<int>(std::lround((ground_m(100 * x) + 50) * 50));
        });
    }

    static std::string level_with(std::string_view objects,
                                  std::string_view start = "at: [100, 100], altitude: 900") {
        return surface_level(
            fmt::format("{{id: s, type: start, {}}}, {{id: g, type: gate, at: [100, 3900], altitude: 900}}, "
                        "{{id: t, type: terrain, heightmap: map, at: [2000, 2000], size: [4000, 4000], "
                        "heights: [-50, 1260.7], grid: 41}}, {}",
                        start, objects),
            "[4000, 4000]");
    }

    static std::string scatter_with(std::string_view keys) {
        return fmt::format("{{id: w, type: scatter, at: [2000, 2000], {}}}", keys);
    }

    /// One plant of 20 m, near 2008, 2008.
    static std::string lone(std::string_view kind) {
        return fmt::format(
            "{{id: w, type: scatter, at: [2000, 2000], radius: 0, kind: {}, spacing: 16, sizes: [20, 20], "
            "painted: [{{at: [0, 0], cells: 1p1023r}}]}}",
            kind);
    }

    static std::vector<Plant> plants_of(const pack::LevelView& level, std::size_t stand = 0) {
        const land::Planting planting = land::Planting::of(level);
        std::vector<Plant> plants;
        planting.for_each_plant(planting.stands.at(stand), [&](const Plant& plant) { plants.push_back(plant); });
        return plants;
    }

    static std::vector<Plant> plants_for(std::string_view keys) {
        return plants_of(Flight(level_with(scatter_with(keys)), "", ramp()).level());
    }

    static std::pair<double, double> span_of_x(const std::vector<Plant>& plants) {
        const auto [west, east] = std::ranges::minmax(plants, {}, &Plant::x);
        return {to_double(west.x), to_double(east.x)};
    }

    static glm::dvec3 foot_m(const pack::LevelView& level, const Plant& plant) {
        const auto altitude_at = [&level](Length x, Length y) { return sim::surface_altitude(level, x, y); };
        return to_dvec3(Point{plant.x, plant.y, foot_of(level[things::scatter::stands][0], plant, altitude_at)});
    }

    static bool meets_plant(Flight& flight, glm::dvec3 from, glm::dvec3 step, double radius_m = 0) {
        const auto contact = sim::first_scenery(
            flight.simulation().world(), {to_point(from.x, from.y, from.z), to_point(step.x, step.y, step.z)},
            to_fixed<Length>(radius_m));
        return contact && contact->with == things::scatter::stands.tag;
    }

    static void fill_project(const Scratch& project, const std::string& level) {
        project.write("orrery.yaml", "format: 1\nname: A");
        project.write("terrain/map.png", ramp());
        project.write("levels/a.yaml", level);
    }

    static std::string problems_of(std::string_view keys) {
        const Scratch project;
        fill_project(project, level_with(scatter_with(keys)));
        const Finished check = run_orrery({"check", project.path()});
        return check.out + check.err;
    }

private Q_SLOTS:
    void the_rule_keeps_to_its_heights_slopes_surfaces_and_circle() {
        const auto [low, high] = span_of_x(plants_for("radius: 3000, cover: 100, heights: [50, 150]"));
        VERIFY_NEAR(low, 1'001, 1.1);
        VERIFY_NEAR(high, 1'999, 1.1);
        VERIFY_NEAR(span_of_x(plants_for("radius: 3000, cover: 100, kind: rock, slopes: [30, 50]")).first, 3'502,
                    3);
        const auto [shore, cliff] = span_of_x(plants_for("radius: 3000, cover: 100"));
        QVERIFY(shore > 510 && cliff < 3'500);
        QVERIFY(span_of_x(plants_for("radius: 3000, cover: 100, surfaces: [sand]")).second < 700);
        for (const Plant& plant : plants_for("radius: 300, sizes: [5, 9]")) {
            QVERIFY(std::hypot(to_double(plant.x) - 2'000, to_double(plant.y) - 2'000) <= 300);
            VERIFY_NEAR(to_double(plant.size), 7, 2);
        }
    }

    void cover_is_the_share_that_is_wooded_and_the_pack_has_a_bit_for_each_cell() {
        const std::string keys = "radius: 3000, heights: [20, 280], spacing: 10, clumps: 150, cover: ";
        const Flight full(level_with(scatter_with(keys + "100")), "", ramp());
        const auto count = static_cast<double>(plants_of(full.level()).size());
        VERIFY_NEAR(count, 260.0 * 400, 1'000);
        VERIFY_NEAR(static_cast<double>(plants_for(keys + "30").size()) / count, 0.3, 0.06);
        QVERIFY(full.level()[things::scatter::cell_bits].size_bytes() < 16'000);
        QVERIFY(Flight(level_with(scatter_with(keys + "100, seed: 1")), "", ramp()).level().simulation_hash() !=
                full.level().simulation_hash());
    }

    void painting_overrules_the_rule_but_not_the_sea() {
        const std::vector<Plant> plants = plants_for("radius: 0, painted: [{at: [-4, 0], cells: 1024p}, {at: [-3, "
                                                     "0], cells: 1024p}, {at: [3, 0], cells: 1024p}]");
        VERIFY_NEAR(span_of_x(plants).first, 513, 3);
        QVERIFY(span_of_x(plants).second > 3'990);
        QVERIFY(std::ranges::none_of(plants_for("radius: 900, cover: 100, painted: [{at: [0, 0], cells: 1024x}]"),
                                     [](const Plant& plant) {
                                         return std::min(plant.x, plant.y) >= Length::whole(2'000) &&
                                                std::max(plant.x, plant.y) < Length::whole(2'512);
                                     }));
    }

    void trees_keep_clear_of_houses_and_of_what_stands_on_the_ground() {
        const Flight flight(level_with("{id: v, type: scatter, at: [1900, 2000], radius: 200, kind: house}, "
                                       "{id: p, type: prop, at: [2300, 2000], radius: 30}, " +
                                       scatter_with("radius: 600, cover: 100")),
                            "", ramp());
        const std::vector<Plant> houses = plants_of(flight.level(), 0);
        QVERIFY(houses.size() > 5 && houses.size() < 100);
        for (const Plant& tree : plants_of(flight.level(), 1)) {
            QVERIFY(std::hypot(to_double(tree.x) - 2'300, to_double(tree.y) - 2'000) > 50);
            for (const Plant& house : houses) {
                QVERIFY(!within(Point{tree.x - house.x, tree.y - house.y}, (tree.size + house.size) / 2));
            }
        }
    }

    void the_aircraft_crashes_into_a_wood_and_clears_it_when_higher() {
        for (const auto& [altitude_m, outcome] : {std::pair(165, sim::Outcome::Crashed), {190, sim::Outcome{}}}) {
            Flight flight(level_with(scatter_with("radius: 400, cover: 100"),
                                     fmt::format("at: [2000, 2500], altitude: {}", altitude_m)),
                          "", ramp());
            flight.hold({}, 420);
            QCOMPARE(flight.state().outcome, outcome);
            QVERIFY(flight.position().z > ground_m(2'000) + 10);
        }
    }

    void a_long_move_meets_what_its_pieces_meet_and_nothing_is_taller_than_the_bound() {
        Flight flight(level_with(scatter_with("radius: 500, spacing: 40")), "", ramp());
        std::mt19937 random(1);
        std::uniform_real_distribution<double> place(1'600, 2'400);
        int hits = 0;
        for (int round = 0; round < 100; ++round) {
            const auto over = [&](double x) { return glm::dvec3(x, place(random), ground_m(x) + 12); };
            const glm::dvec3 from = over(place(random));
            const glm::dvec3 step = over(place(random)) - from;
            bool is_met = false;
            for (int piece = 0; piece < 200; ++piece) {
                is_met = is_met || meets_plant(flight, from + step * (piece / 200.0), step / 200.0, 1.9);
            }
            QVERIFY(!is_met || meets_plant(flight, from, step, 2.1));
            hits += is_met ? 1 : 0;
        }
        QVERIFY(hits > 20 && hits < 95);
        for (const Plant& plant : plants_of(flight.level())) {
            QVERIFY(things::scatter::tallest_near(flight.level(), plant.x + Length::whole(40), plant.y) >=
                    plant.size);
        }
        QCOMPARE(things::scatter::tallest_near(flight.level(), Length::whole(2'600), Length::whole(2'000)).raw, 0);
    }

    /// Shoots through each pixel of the renderer's picture of one plant.
    void what_is_drawn_is_what_is_hit() {
        constexpr glm::ivec2 size_px{96, 96};
        const sdl::Window window("", true);
        double worst = 1;
        for (const char* const kind : {"pine", "broadleaf", "rock", "house", "rock, model: tower"}) {
            const Scratch project;
            fill_project(project, level_with(lone(kind)));
            project.write("models/tower.obj",
                          "v 1 0 2\nv -1 0 2\nv -1 0 -2\nv 1 0 -2\nv 1 5 2\nv -1 5 2\nv -1 5 -2\nv 1 5 -2\n"
                          "f 1 5 6 2\nf 2 6 7 3\nf 3 7 8 4\nf 4 8 5 1\nf 5 8 7 6\n");
            Flight flight(ProjectFiles(project.path()), "a");
            run_orrery({"bake", project.path(), "--target", "desktop"});
            Diagnostics problems;
            const auto level = player::BakedGame::open(project.path("baked"), problems)->load_level("a", problems);
            gl::ModelRenderer models;
            for (const auto& [id, model] : level->ground.models) {
                models.load(name_hash(id), **model);
            }
            const gl::Conditions conditions = gl::Conditions::of({}, flight.level().surface_look, {});
            gl::TerrainRenderer terrain;
            terrain.set_reliefs(std::array{gl::SharedRelief(std::make_shared<land::Relief>(
                land::relief_of(flight.level().ground(flight.level().terrains[0]))))});
            terrain.catch_up(conditions);
            gl::ScatterRenderer renderer;
            renderer.set_planting(std::make_shared<land::Planting>(land::Planting::of(flight.level())));
            const gl::View view(foot_m(flight.level(), plants_of(flight.level()).at(0)) + glm::dvec3(0, 28, 9),
                                gl::attitude({}, {}, {}), size_px, 2);
            const gl::Offscreen target(size_px);
            glClearColor(1, 0, 1, 1);
            glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
            renderer.draw(gl::Atmosphere(), {view, conditions, gl::Quality::High}, terrain, &models);
            const Image picture = target.read();
            double both = 0;
            double either = 0;
            for (int y = 0; y < 72; ++y) { // The rest is under the ground.
                for (int x = 0; x < size_px.x; ++x) {
                    const glm::vec2 across = (glm::vec2(x, y) + 0.5F - 48.0F) / 48.0F * view.half_extent();
                    const bool is_hit =
                        meets_plant(flight, view.eye_m,
                                    60.0F * (view.ahead() + view.right() * across.x - view.up() * across.y));
                    const bool is_drawn = picture.at(x, y).g > 0;
                    both += is_hit && is_drawn ? 1 : 0;
                    either += is_hit || is_drawn ? 1 : 0;
                }
            }
            qInfo("%s: %.0f of %.0f pixels agree", kind, both, either);
            worst = std::min(worst, either > 300 ? both / either : 0);
        }
        QVERIFY(worst > 0.8);
    }

    void mistakes_are_reported_where_they_are() {
        VERIFY_CONTAINS(problems_of("heights: [5000, 6000]"), "warning: nothing is scattered here");
        VERIFY_CONTAINS(problems_of("spacing: 4, sizes: [9, 40]"), "more than 8 times the spacing");
        VERIFY_CONTAINS(problems_of("spacing: 4, painted: [{at: [-400, -400], cells: 1024p}]"),
                        "past the limit of 4194304");
        VERIFY_CONTAINS(problems_of("painted: [{at: [0, 0], cells: 1024p}, {at: [0, 0], cells: 1024x}]"),
                        "as after a merge");
        for (const char* const cells : {"1023p", "1025p", "1024q", "p", "5p1019", "99999999999999999999999p"}) {
            VERIFY_CONTAINS(problems_of(fmt::format("painted: [{{at: [0, 0], cells: '{}'}}]", cells)),
                            "add up to 1024 cells");
        }
    }
};

ORRERY_TEST(ScatterTest)

} // namespace orrery::test

#include "scatter_test.moc"
