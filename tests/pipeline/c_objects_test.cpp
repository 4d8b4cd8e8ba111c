#include "formats/source/schema.h"
#include "runtime/sim/bodies.h"
#include "runtime/sim/ground.h"
#include "runtime/sim/orbits.h"
#include "tests/pipeline/own_engine.h"

#include <random>

namespace orrery::test {

class CObjectsTest : public OwnEngineTools {
    Q_OBJECT

    Scratch project_;

    /// Plays a level for 20 s, and compares the reader with the simulation at each tick, at a new place each time.
    void compare(const std::string& level_id, int side, std::string_view objects) const {
        Flight flight(ProjectFiles(project_.path()), level_id);
        const sim::World& world = flight.simulation().world();
        std::mt19937 random(1);
        std::uniform_int_distribution<int> across(0, side * 4'096);
        std::string input;
        std::string expected;
        for (int tick = 1; tick <= 1'200; ++tick) {
            flight.hold({}, 1);
            QVERIFY(flight.state().outcome == sim::Outcome::Playing);
            const Point at{{across(random)}, {across(random)}};
            const Vec<Acceleration> pull = sim::total_gravity_at(world.level, world.moving_planets, at);
            input += fmt::format("{} {} {}\n", at.x.raw, at.y.raw, tick);
            expected +=
                fmt::format("{} {} {}", sim::surface_altitude(world.level, at.x, at.y).raw, pull.x.raw, pull.y.raw);
            for (std::size_t planet = 0; planet < world.level.planets.size(); ++planet) {
                expected += fmt::format(" {} {}", world.centre_of(planet).x.raw, world.centre_of(planet).y.raw);
            }
            for (const pack::Body& body : world.level.bodies) {
                expected +=
                    fmt::format(" {} {}", sim::centre_of(world, body).x.raw, sim::centre_of(world, body).y.raw);
            }
            expected += "\n";
        }
        const Finished probed =
            run(project_.path("probe"), {project_.path("baked/psx/levels/" + level_id + ".lvl")}, input);
        QCOMPARE(probed.err, "");
        QCOMPARE(probed.out, expected.append(objects));
    }

private Q_SLOTS:
    void initTestCase() {
        configure(project_, "",
                  "types: [{id: chest, fields: [{name: gold, type: integer, default: 5}, {name: int}, "
                  "{name: lock, type: choice, choices: [none, iron]}]}]");
        add_hills(project_);
        project_.write(
            "levels/sky.yaml",
            orbit_level(
                "{id: s, type: start, at: [7000, 7000]}, {id: sun, type: planet, at: [900, 900], gravity: 20}, "
                "{id: world, type: planet, at: [1400, 900], radius: 40, orbits: sun, period: 17}, "
                "{id: moon, type: planet, at: [1400, 800], radius: 12, orbits: world, period: -3.3}, "
                "{id: lift, type: wall, at: [200, 200], path: [[300, 250], [200, 333]], speed: 70, spin: 20}, "
                "{id: a, type: chest, at: [4, 50]}, {id: b, type: chest, at: [4, 60], gold: -2, lock: iron}",
                "[8000, 8000]"));
        project_.write("levels/land.yaml",
                       surface_level("{id: s, type: start, at: [10000, 19000], altitude: 2000}, "
                                     "{id: t, type: terrain, heightmap: hills, at: [3000, 3000], size: [4000, "
                                     "3000], heading: 33, heights: [-50, 900]}, "
                                     "{id: u, type: terrain, heightmap: hills, at: [2000, 2000], size: [2000, "
                                     "2000], heights: [0, 400]}"));
        QCOMPARE(export_all(project_).exit_code, 0);
        const fs::path reader = source_folder() / "runtime/c";
        QCOMPARE(run("gcc", {"-std=c89", "-pedantic", "-Wall", "-Wextra", "-Wconversion",
                             "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-I", reader, "-I",
                             project_.path("baked/psx"), reader / "orrery_level.c",
                             source_folder() / "tests/c/motion_probe.c", "-o", project_.path("probe")})
                     .err,
                 "");
    }

    void moons_and_walls_move_as_in_the_simulation() {
        compare("sky", 2'000, "a at 50 with 5, none\nb at 60 with -2, iron\na wall turns at 20, by way of 333\n");
    }

    void the_ground_is_the_simulations() { compare("land", 6'000, ""); }

    void every_built_in_type_has_a_struct() {
        const std::string header = read_text(project_.path("baked/psx/orrery_objects.h"));
        for (const LevelKind kind : {LevelKind::Orbit, LevelKind::Surface}) {
            for (const Table& type : object_tables(kind)) {
                VERIFY_CONTAINS(header, fmt::format("#define orrery_{}_objects(", type.key));
            }
        }
    }
};

ORRERY_TEST(CObjectsTest)

} // namespace orrery::test

#include "c_objects_test.moc"
