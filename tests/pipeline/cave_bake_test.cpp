#include "formats/baked/loaded_pack.h"
#include "pipeline/playtest/solve/search.h"
#include "runtime/c/orrery_level.h"
#include "runtime/things/body.h"
#include "tests/pipeline/projects.h"
#include "tests/support/random_caves.h"

#include <random>

namespace orrery::test {

class CaveBakeTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view bow_tie =
        "{id: w, type: wall, at: [300, 300], heading: 90, tags: [door], points: [[0, 0], [100, 100], [100, 100], "
        "[100, 0], [50, 50], [0, 100]]}";

    static std::string problems_with(std::string_view objects, std::string_view settings = "") {
        const Scratch project;
        fill(project);
        project.write("orrery.yaml", fmt::format("format: 1\nname: A\n{}", settings));
        project.write("levels/a.yaml", playable(objects));
        return run_orrery({"check", project.path()}).err;
    }

    static bool is_won(std::string_view level) {
        return solve::find_route(Flight(level).level(), solve::Route::Direct, {}).run.has_value();
    }

private Q_SLOTS:
    void a_faulty_area_is_reported_at_its_line() {
        VERIFY_CONTAINS(problems_with("\n{id: w, type: wall, at: [300, 300],\n points: [[0, 0], [9, 9]]}"),
                        "a.yaml:6:10: error: a polygon needs at least three points");
        VERIFY_CONTAINS(problems_with("{id: w, type: zone, at: [300, 300], radius: 9, size: [9, 9]}"),
                        "has both 'radius' and 'size'");
        VERIFY_CONTAINS(problems_with("{id: w, type: wall, at: [300, 300], points: [[0, 0], [9, 9], [20, 20]]}"),
                        "warning: the polygon of 'w' encloses nothing");
        VERIFY_CONTAINS(problems_with("{id: w, type: wall, at: [300, 300], texture: metl}"),
                        "did you mean 'metal'?");
        VERIFY_CONTAINS(problems_with("{id: n, type: spawner, at: [300, 300], kind: boss}"), "cannot make 'boss'");
    }

    void rock_that_ends_with_the_level_is_drawn_on_beyond_it() {
        const auto reach_of = [](std::string_view wall) {
            const Flight flight(orbit_level(fmt::format(
                "{{id: s, type: start, at: [999, 99]}}, {{id: g, type: pad, at: [999, 300], goal: true}}, {}",
                wall)));
            glm::ivec2 reach(0); // To the left, and down.
            for (const pack::Patch& patch : flight.level()[things::body::patches]) {
                reach = {std::min(reach.x, patch.corner.x.floor()), std::max(reach.y, patch.corner.y.floor())};
            }
            return reach;
        };
        const glm::ivec2 corner = reach_of("{id: w, type: wall, at: [200, 1848], size: [400, 400]}");
        QVERIFY(corner.x <= -900 && corner.y >= 2'300);
        const glm::ivec2 island = reach_of("{id: w, type: wall, at: [300, 1748], size: [400, 400]}");
        QVERIFY(island.x > -400 && island.y < 2'048); // The pad's patches are about its own middle.
    }

    void a_door_with_a_sprite_has_its_outline_on_the_minimap() {
        const Flight flight(
            orbit_level("{id: s, type: start, at: [9, 9]}, {id: g, type: planet, at: [99, 900], goal: true}, "
                        "{id: d, type: wall, at: [900, 900], size: [50, 300], sprite: builtin/gate}"));
        QVERIFY(flight.level().body_looks.front().map_patch < flight.level()[things::body::patches].size());
    }

    void a_start_inside_a_wall_is_reported() {
        for (const char* wall :
             {"at: [9, 9]", "at: [9, 9], radius: 50", "at: [900, 900], radius: 300, hollow: true"}) {
            VERIFY_CONTAINS(problems_with(fmt::format("{{id: w, type: wall, {}}}", wall)),
                            "the start 's' is inside the wall 'w'");
        }
        QVERIFY(problems_with("{id: w, type: wall, at: [9, 9], active: false}").find("inside") ==
                std::string::npos);
    }

    void a_pad_or_a_goal_is_reported_only_if_it_is_wholly_buried() {
        const auto problems_by_rock = [](std::string_view object, std::string_view more = "") {
            return problems_with(fmt::format(
                "{{id: w, type: wall, at: [900, 900], size: [400, 400]{}}}, {{id: p, {}}}", more, object));
        };
        VERIFY_CONTAINS(problems_by_rock("type: pad, at: [900, 715]"), "the pad 'p' is inside the wall 'w'");
        VERIFY_CONTAINS(problems_by_rock("type: planet, at: [900, 900], radius: 50, goal: true"),
                        "the planet 'p' is inside the wall 'w'");
        for (const std::string& problems :
             {problems_by_rock("type: pad, at: [900, 708], size: [90, 16]"),
              problems_by_rock("type: pad, at: [900, 900]", ", hull: 9"),
              problems_by_rock("type: planet, at: [900, 720], radius: 50, goal: true")}) {
            QVERIFY2(problems.find("'p' is inside the wall") == std::string::npos, problems.c_str());
        }
    }

    void the_usual_slips_in_a_cave_are_explained() {
        for (const auto& [objects, advice] : std::vector<std::pair<std::string, std::string>>{
                 {"{id: v, type: wall, at: [9, 9], radius: 99, hollow: true}, "
                  "{id: w, type: wall, at: [900, 900], radius: 99, hollow: true}",
                  "join the hollow walls"},
                 {"{id: v, type: wormhole, at: [300, 300]}, {id: w, type: wormhole, at: [600, 300]}",
                  "no wormhole leads anywhere"},
                 {"{id: w, type: wall, at: [1500, 9], points: [[1500, 9], [1600, 9], [1500, 90]]}",
                  "wholly outside"},
                 {"{id: w, type: wall, at: [300, 300], points: [0, 0, 20, 0, 20, 100]}", "its own brackets"},
                 {"{id: w, type: pad, at: [300, 300], width: 90}", "use 'size'"},
                 {"{id: w, type: switch, at: [300, 300], target: s}", "add a trigger"}}) {
            VERIFY_CONTAINS(problems_with(objects), advice);
        }
    }

    void input_past_a_limit_is_refused_by_name() {
        const auto wall = [](int id, const geometry::Outline& outline) {
            return fmt::format("{{id: w{}, type: wall, at: [0, 0], points: {}}}, ", id, points_text(outline));
        };
        VERIFY_CONTAINS(problems_with(wall(0, ring_cave_outline(20'001))), "past the limit of 20000");
        std::mt19937 random(1);
        geometry::Outline scribble(20'000);
        std::ranges::generate(scribble, [&random] { return glm::dvec2{random() % 2'000, random() % 2'000}; });
        VERIFY_CONTAINS(problems_with(wall(0, scribble)), "crosses itself past the limit");
        VERIFY_CONTAINS(problems_with("{id: a, type: spawner, at: [300, 300], kind: cargo, most: 256}, {id: b, "
                                      "type: cargo, at: [400, 300]}"),
                        "past the limit of 256 pieces of cargo");
    }

    void an_own_type_is_like_a_built_in_one_with_its_own_defaults() {
        const std::string types = "types: [{id: wall, fields: [{name: size}]}, {id: lava, like: builtin/wall, "
                                  "size: [300, 40], defaults: {damage: 7}, fields: [{name: heat}]}]";
        Flight flight(orbit_level("{id: s, type: start, at: [500, 400], velocity: [0, 40]}, {id: old, type: wall, "
                                  "at: [500, 440], size: 3}, {id: l, type: lava, at: [640, 500], heat: 9}"),
                      types);
        flight.hold({}, 115);
        VERIFY_NEAR(flight.position().y, 468, 0.01);
        QCOMPARE(flight.state().craft.shields, Scalar::whole(93));
        QCOMPARE(flight.level().own_objects.size(), 2U);
        VERIFY_CONTAINS(problems_with("", "types: [{id: a, like: pad, defaults: {mass: 2}}]"),
                        "a 'a' has no 'mass'");
    }

    void the_json_and_the_c_reader_have_the_triangles() {
        const Scratch project;
        fill(project);
        project.write("levels/a.yaml", playable(bow_tie) + "pull: [0, 30]\n");
        QCOMPARE(bake_with(project, {"--json-levels", "--level", "a"}).exit_code, 0);
        const Json wall = Json::parse(read_text(project.path("baked/desktop/levels/a.json")))["objects"].back();
        double area = 0;
        for (const Json& triangle : wall["triangles"]) {
            geometry::Outline corners;
            std::ranges::transform(triangle, std::back_inserter(corners), [](const Json& corner) {
                return glm::dvec2(corner[0].get<double>(), corner[1].get<double>());
            });
            area += geometry::signed_area(corners);
            QVERIFY(std::ranges::all_of(
                corners, [](glm::dvec2 corner) { return corner.x >= 200 && corner.x <= 300 && corner.y >= 300; }));
        }
        VERIFY_NEAR(area, 5'000, 0.5);

        const Bytes file = read_bytes(project.path("baked/desktop/levels/a.lvl"));
        OrreryLevel level;
        QCOMPARE(orrery_level_open(&level, file.data(), static_cast<OrreryU32>(file.size())), ORRERY_OK);
        QCOMPARE(level.pull.y, 30 * ORRERY_ACCELERATION_ONE);
        QVERIFY(level.body_count == 1 && orrery_level_text_is(&level, level.body_names[0].id, "w") != 0);
        QCOMPARE(level.outlines[level.bodies[0].outline].triangle_count, wall["triangles"].size());
        QCOMPARE(orrery_body_contains(&level, level.bodies, 250 * ORRERY_LENGTH_ONE, 310 * ORRERY_LENGTH_ONE), 1);
        QCOMPARE(orrery_body_contains(&level, level.bodies, 210 * ORRERY_LENGTH_ONE, 350 * ORRERY_LENGTH_ONE), 0);
    }

    void the_autopilot_wins_random_caves() {
        for (unsigned seed = 0; seed < 4; ++seed) {
            QVERIFY2(is_won(random_cave(seed).text), std::to_string(seed).c_str());
        }
    }

    void the_autopilot_rides_a_zone_where_its_engine_is_too_weak() {
        QVERIFY(is_won(orbit_level("{id: s, type: start, at: [300, 1388]}, {id: floor, type: wall, at: [1000, "
                                   "1420], size: [2000, 40], damage: 0}, "
                                   "{id: lift, type: zone, at: [500, 1000], size: [900, 900], force: [0, -170]}, "
                                   "{id: p, type: pad, at: [600, 800], goal: true}") +
                       "pull: [0, 200]\n"));
    }

    void the_autopilot_takes_a_wormhole_into_a_sealed_cave() {
        QVERIFY(is_won(
            orbit_level(
                "{id: s, type: start, at: [300, 300]}, {id: w, type: wall, at: [1000, 1000], size: [30, 2100]}, "
                "{id: in, type: wormhole, at: [400, 1500], to: out}, "
                "{id: out, type: wormhole, at: [1600, 300]}, {id: p, type: pad, at: [1500, 1600], goal: true}") +
            "pull: [0, 30]\n"));
    }

    void the_cave_sample_is_won_and_the_console_ends_in_the_same_hash() {
        const Scratch project;
        fs::copy(source_folder() / "samples/caves", project.path(), fs::copy_options::recursive);
        QCOMPARE(run_orrery({"check", project.path(), "--strict", "--target", "psx"}).exit_code, 0);
        const std::string replay = project.path("replays/old-mine-direct.replay");
        const Json desktop = run_orrery({"replay", project.path(), replay, "--json"}).json();
        QCOMPARE(desktop["outcome"], "won");
        const Finished console = run_orrery({"replay", project.path(), replay, "--console", "--json"});
        QVERIFY2(console.exit_code == 0, console.err.c_str());
        QCOMPARE(console.json()["hash"], desktop["hash"]);
    }
};

ORRERY_TEST(CaveBakeTest)

} // namespace orrery::test

#include "cave_bake_test.moc"
