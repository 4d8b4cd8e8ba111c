#include "tests/pipeline/projects.h"

namespace orrery::test {

class OwnContentTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view types = R"(format: 1
name: A
types:
  - id: chest
    fields:
      - {name: gold, type: integer, min: 0, max: 99, default: 5}
      - {name: key, type: object}
      - {name: tags, type: text, list: true}
  - {id: planet, fields: [{name: climate, type: choice, choices: [dry, wet]}]}
)";

    static Json baked_level(const Scratch& project, const std::string& id = "a") {
        return run_orrery({"info", project.path("baked/desktop/levels/" + id + ".lvl"), "--json"}).json();
    }

private Q_SLOTS:
    void own_types_and_fields_reach_the_baked_level() {
        const Scratch project;
        project.write("orrery.yaml", types);
        project.write("levels/a.yaml", playable("{id: c, type: chest, at: [40, 50], key: s, tags: [old, \"é\"]}"));
        QCOMPARE(bake_with(project).exit_code, 0);
        std::map<std::string, Json> objects;
        for (const Json level = baked_level(project); const Json& object : level["own_objects"]) {
            objects[object["id"]] = object;
        }
        QCOMPARE(objects["c"]["fields"], Json::parse(R"({"gold": [5], "key": ["s"], "tags": ["old", "é"]})"));
        QCOMPARE(objects["c"]["at"][1], 50);
        QCOMPARE(objects["g"]["fields"]["climate"][0], "dry");
        QCOMPARE(objects["s"]["type"], "start");
    }

    void own_fields_are_checked_as_built_in_ones_are() {
        const Scratch project;
        project.write("orrery.yaml", types);
        project.write("levels/a.yaml", playable("{id: c, type: chest, at: [40, 50], gold: 100, tag: x}"));
        project.write("levels/b.yaml", playable("{id: c, type: chest, at: [40, 50], key: nobody}"));
        const std::string problems = bake_with(project).err;
        for (const char* part : {"99", "'tags'", "'nobody'"}) {
            VERIFY_CONTAINS(problems, part);
        }
    }

    void an_instance_plays_as_its_objects_would_and_follows_its_prefab() {
        const Scratch project;
        fill(project);
        project.write(
            "prefabs/post.yaml",
            orbit_level("{id: p, type: planet, at: [100, 50]}, {id: e, type: enemy, at: [100, 10], planet: p}",
                        "[200, 200]"));
        project.write("levels/a.yaml",
                      playable("{id: i, type: prefab, prefab: post, at: [500, 500], heading: 90}"));
        project.write("levels/b.yaml", playable("{id: i/p, type: planet, at: [550, 500]}, {id: i/e, type: enemy, "
                                                "at: [590, 500], heading: 90, planet: i/p}"));
        const auto hash_of = [&](const char* id) {
            return Flight(ProjectFiles(project.path()), id).level().simulation_hash();
        };
        QCOMPARE(hash_of("a"), hash_of("b"));

        QCOMPARE(bake_with(project).exit_code, 0);
        project.write("prefabs/post.yaml", orbit_level("", "[200, 200]"));
        QCOMPARE(bake_with(project).exit_code, 0);
        QCOMPARE(baked_level(project)["planets"], 1);
    }

    void a_prefab_that_holds_itself_is_refused() {
        const Scratch project;
        fill(project);
        project.write("prefabs/loop.yaml", orbit_level("{id: again, type: prefab, prefab: loop, at: [1, 1]}"));
        project.write("levels/a.yaml", playable("{id: i, type: prefab, prefab: loop, at: [500, 500]}"));
        VERIFY_CONTAINS(bake_with(project).err, "the prefab 'loop' contains itself");
    }

    void a_ring_of_prefabs_is_one_problem() {
        const Scratch project;
        fill(project);
        const auto instance_of = [](int index) {
            return fmt::format("{{id: i, type: prefab, prefab: p{}, at: [500, 500]}}", index % 32);
        };
        for (int index = 0; index < 32; ++index) {
            project.write(fmt::format("prefabs/p{}.yaml", index), orbit_level(instance_of(index + 1)));
        }
        project.write("levels/a.yaml", playable(instance_of(9)));
        const Finished checked = run_orrery({"check", project.path(), "--json"});
        QCOMPARE(checked.json()["errors"], 1);
        VERIFY_CONTAINS(checked.err, "prefabs/p0.yaml:4:41: error: the prefab 'p0' contains itself (p0 > p1 > p2");
    }
};

ORRERY_TEST(OwnContentTest)

} // namespace orrery::test

#include "own_content_test.moc"
