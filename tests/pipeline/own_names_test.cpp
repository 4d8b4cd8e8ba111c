#include "formats/source/level_text.h"
#include "formats/source/project.h"
#include "formats/source/yaml_format.h"
#include "pipeline/level/level_json.h"
#include "runtime/things/prop.h"
#include "tests/pipeline/projects.h"
#include "tests/support/own_names.h"
#include "tests/support/pictures.h"

namespace orrery::test {

class OwnNamesTest : public QObject {
    Q_OBJECT

    static void write_project(const Scratch& project, const OwnNames& names, bool has_own_fields) {
        project.write("orrery.yaml", has_own_fields ? names.project : names.plain_project);
        project.write("levels/a.yaml", has_own_fields ? names.level : names.plain_level);
        project.write("prefabs/post.yaml", names.prefab);
        project.write("terrain/map.png", heightmap_png({9, 9}, [](int x, int y) { return 100 * x + y; }));
    }

    static constexpr Key<List> badges{"badges"};

    /// The built-in tables of a release that has added the type `moat`, and the field `badges` to every type.
    static Schema later_release() {
        std::vector<Table> tables = object_tables(LevelKind::Orbit);
        Table moat = *Schema::builtin().find(LevelKind::Orbit, Trait::Scenery);
        moat.name = moat.key = "moat";
        std::ranges::find(moat.fields, "type", &Field::name)->choices = {"moat", "builtin/moat"};
        tables.insert(tables.begin(), moat);
        for (Table& table : tables) {
            table = with_fields(table, {Field::text(badges, "").list()});
        }
        return {level_table(LevelKind::Orbit), tables};
    }

    static List types_in(std::string_view types, const Reporter& report) {
        return read_project(fmt::format("format: 1\nname: A\ntypes: {}", types), report).value().list(key::types);
    }

private Q_SLOTS:
    void own_fields_with_built_in_names_change_nothing_and_keep_their_names() {
        for (std::uint32_t seed = 0; seed < 24; ++seed) {
            const OwnNames names(seed % 2 == 0 ? LevelKind::Orbit : LevelKind::Surface, seed);
            const Scratch own;
            const Scratch plain;
            write_project(own, names, true);
            write_project(plain, names, false);
            const Flight with(ProjectFiles(own.path()), "a");
            const Flight without(ProjectFiles(plain.path()), "a");
            QCOMPARE(with.level().simulation_hash(), without.level().simulation_hash());
            QVERIFY(std::ranges::equal(bytes_of(with.level()[things::prop::props]),
                                       bytes_of(without.level()[things::prop::props])));

            std::map<std::string, std::vector<std::string>> baked_keys;
            for (const pack::OwnObject& object : with.level().own_objects) {
                std::vector<std::string>& keys = baked_keys[std::string(with.level().text_of(object.id))];
                for (const pack::OwnValue& value :
                     with.level().own_values.subspan(object.first_value, object.value_count)) {
                    keys.emplace_back(with.level().text_of(value.field));
                }
                keys.erase(std::ranges::unique(keys).begin(), keys.end());
            }
            for (const auto& [id, keys] : names.keys) {
                QVERIFY2(baked_keys[id] == keys, id.c_str());
            }
        }
    }

    void such_a_project_has_no_problems_on_any_target() {
        for (const LevelKind kind : {LevelKind::Orbit, LevelKind::Surface}) {
            const Scratch project;
            write_project(project, OwnNames(kind, 1), true);
            QCOMPARE(run_orrery({"check", project.path(), "--target", "all"}).err, "");
        }
    }

    void an_own_name_wins_over_a_later_built_in() {
        Problems problems;
        const Schema schema = later_release().with(
            types_in(
                "[{id: moat, fields: [{name: badges, type: integer}]}, {id: builtin/moat, fields: [{name: age}]}]",
                Problems().report),
            problems.report);
        const std::string text =
            orbit_level("{id: mine, type: moat, at: [1, 2], badges: 3}, "
                        "{id: theirs, type: builtin/moat, at: [1, 2], badges: [blue], age: 9}");
        const Level level = read_level(text, problems.report, schema).value();
        QCOMPARE(problems.text(), "");
        QVERIFY(level.all(*level.find_type("moat")).size() == 1 &&
                level.all(*level.find_type("moat")).front()->text(key::id) == "theirs");

        const Json objects = level_json("a", level)["objects"];
        QVERIFY(objects[0]["type"] == "moat" && objects[0]["badges"] == 3);
        QVERIFY(objects[1]["type"] == "builtin/moat" && objects[1]["badges"][0] == "blue" &&
                objects[1]["age"] == 9);
    }

    void a_later_built_in_field_stays_in_reach_under_the_prefix() {
        Problems problems;
        const Schema schema = later_release().with(
            types_in("[{id: beacon, fields: [{name: badges, type: integer}]}]", problems.report), problems.report);
        const LevelText text(orbit_level("{id: b, type: beacon, at: [1, 2], badges: 3, builtin/badges: [red]}"),
                             schema);
        Level level = read_level(orbit_level("{id: b, type: beacon, at: [1, 2], badges: 3, builtin/badges: [red]}"),
                                 problems.report, schema)
                          .value();
        QCOMPARE(problems.text(), "");
        Record& beacon = level.objects.at(0);
        QCOMPARE(beacon.list(badges).front().as<std::string>(), "red");
        beacon.set(Key<double>("own/badges"), 4);
        beacon.set(badges, List{{std::string("blue")}});
        VERIFY_CONTAINS(text.rewrite(level), "badges: 4, builtin/badges: [blue]");
    }

    void the_prefix_always_means_the_built_in() {
        const std::string own_turret = "enemy_kinds: [{id: turret, hull: 999}]";
        const Flight plain(playable("{id: e, type: enemy, at: [300, 9]}"));
        const Flight prefixed(playable("{id: e, type: builtin/enemy, kind: builtin/turret, at: [300, 9]}"),
                              own_turret);
        QCOMPARE(prefixed.level().simulation_hash(), plain.level().simulation_hash());
    }

    void a_field_of_the_first_release_cannot_be_taken() {
        Problems problems;
        types_in("[{id: planet, fields: [{name: radius}]}, {id: chest, fields: [{name: gold}, {name: gold}]}]",
                 problems.report);
        VERIFY_CONTAINS(problems.text(), "every 'planet' has a 'radius' already");
        VERIFY_CONTAINS(problems.text(), "every 'chest' has a 'gold' already");
    }

    void a_key_that_other_readers_take_for_a_flag_is_written_in_quotes() {
        Problems problems;
        const Schema schema = Schema::builtin().with(
            types_in("[{id: chest, fields: [{name: y}]}]", problems.report), problems.report);
        const Level level =
            read_level(orbit_level("{id: c, type: chest, at: [1, 2], y: 5}"), problems.report, schema).value();
        QCOMPARE(problems.text(), "");
        QCOMPARE(format_record(level.objects.at(0)), R"({id: c, type: chest, at: [1, 2], "y": 5})");
    }
};

ORRERY_TEST(OwnNamesTest)

} // namespace orrery::test

#include "own_names_test.moc"
