#include "formats/merge/merge.h"
#include "tests/pipeline/projects.h"

namespace orrery::test {

class OverridesTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view post = R"(format: 1
kind: orbit
size: [200, 200]
parameters:
  - {name: reach, sets: [{object: gun, field: range}, {object: spare, field: range}]}
  - {name: greeting, sets: [{object: hail, field: message}]}
objects:
  - {id: gun, type: enemy, at: [100, 60], range: 300, speed: 10}
  - {id: spare, type: enemy, at: [100, 140], range: 300}
  - {id: door, type: wall, at: [160, 100], radius: 10}
  - {id: hail, type: trigger, at: [40, 100], radius: 30, message: Halt}
)";

    /// The first of `objects` is on line 7.
    static std::string level_with(std::string_view objects) {
        return fmt::format("format: 1\nkind: orbit\nsize: [1000, 1000]\nobjects:\n"
                           "  - {{id: s, type: start, at: [9, 9]}}\n"
                           "  - {{id: g, type: planet, at: [900, 900], goal: true}}\n{}",
                           objects);
    }

    static std::string instance_with(std::string_view lines) {
        return level_with(
            fmt::format("  - id: east\n    type: prefab\n    prefab: post\n    at: [500, 500]\n{}", lines));
    }

    static void make(const Scratch& project, const std::string& level) {
        project.write("orrery.yaml", "format: 1\nname: A\n");
        project.write("prefabs/post.yaml", post);
        project.write("levels/a.yaml", level);
    }

    static std::string problems_with(std::string_view lines) {
        const Scratch project;
        make(project, instance_with(lines));
        return run_orrery({"check", project.path()}).err;
    }

    /// Empty if the bake fails.
    static Bytes baked_level(const Scratch& project) {
        const bool is_baked = bake_with(project, {"--json-levels"}).exit_code == 0;
        return is_baked ? read_bytes(project.path("baked/desktop/levels/a.lvl")) : Bytes();
    }

    static Json exported(const Scratch& project, const std::string& id) {
        const Json objects = Json::parse(read_text(project.path("baked/desktop/levels/a.json")))["objects"];
        return *std::ranges::find(objects, Json(id), [](const Json& object) { return object["id"]; });
    }

private Q_SLOTS:
    void an_instance_bakes_as_the_same_objects_written_out() {
        const Scratch project;
        make(project,
             instance_with(
                 "    with: {reach: 500, greeting: Hello}\n"
                 "    overrides:\n"
                 "      - {id: door, type: wall, at: [180, 100], size: [10, 60]}\n"
                 "      - {id: gun, type: enemy, range: 700, active: false, unset: [speed]}\n"
                 "      - {id: hail, type: trigger, do: [{activate: east/gun}, {move: east/door, to: [0, 0]}]}\n"));
        const Scratch by_hand;
        make(by_hand, level_with("  - {id: east/gun, type: enemy, at: [500, 460], range: 700, active: false}\n"
                                 "  - {id: east/spare, type: enemy, at: [500, 540], range: 500}\n"
                                 "  - {id: east/door, type: wall, at: [580, 500], size: [10, 60]}\n"
                                 "  - {id: east/hail, type: trigger, at: [440, 500], radius: 30, message: Hello,\n"
                                 "     do: [{activate: east/gun}, {move: east/door, to: [400, 400]}]}\n"));
        const Bytes expected = baked_level(by_hand);
        QVERIFY(!expected.empty());
        QVERIFY(baked_level(project) == expected);

        std::string changed(post); // The cache must see what only the prefab says of a parameter.
        project.write("prefabs/post.yaml",
                      changed.replace(changed.find("spare, field: range"), 19, "spare, field: speed"));
        QVERIFY(baked_level(project) != expected);
    }

    void the_outermost_value_wins_in_nested_prefabs() {
        const Scratch project;
        make(project, level_with("  - {id: one, type: prefab, prefab: fort, at: [500, 500], with: {far: 800},\n"
                                 "     overrides: [{id: in/spare, type: enemy, speed: 33}, {id: in, type: prefab, "
                                 "heading: 180}]}\n"));
        project.write("orrery.yaml", "format: 1\nname: A\n");
        project.write(
            "prefabs/fort.yaml",
            "format: 1\nkind: orbit\nsize: [400, 400]\n"
            "parameters: [{name: far, sets: [{object: in/gun, field: range}]}]\nobjects:\n"
            "  - {id: in, type: prefab, prefab: post, at: [200, 200], with: {reach: 400},\n"
            "     overrides: [{id: gun, type: enemy, range: 450}, {id: spare, type: enemy, speed: 22}]}\n");
        QVERIFY(!baked_level(project).empty());
        QCOMPARE(exported(project, "one/in/gun")["range"], Json(800));
        QCOMPARE(exported(project, "one/in/gun")["at"], Json::parse("[500, 540]"));
        QCOMPARE(exported(project, "one/in/spare")["range"], Json(400));
        QCOMPARE(exported(project, "one/in/spare")["speed"], Json(33));
    }

    void a_mistake_is_an_error_where_the_level_has_it() {
        const auto overriding = [](std::string_view item) {
            return problems_with(fmt::format("    overrides:\n      - {}\n", item));
        };
        VERIFY_CONTAINS(overriding("{id: gunn, type: enemy, range: 1}"),
                        "a.yaml:12:14: error: the prefab 'post' has no object 'gunn'; did you mean 'gun'?");
        VERIFY_CONTAINS(overriding("{id: gun, type: enemy, rnage: 1}"),
                        "a.yaml:12:32: error: unknown key 'rnage' in this enemy; did you mean 'range'?");
        VERIFY_CONTAINS(overriding("{id: gun, type: enemy, range: -5}"),
                        "a.yaml:12:39: error: 'range' must be within");
        VERIFY_CONTAINS(overriding("{id: gun, type: enemy, kind: turet}"),
                        "a.yaml:12:38: error: there is no enemy kind 'turet'; did you mean 'turret'?");
        VERIFY_CONTAINS(overriding("{id: gun, type: wall}"),
                        "a.yaml:12:25: error: the member 'gun' is not of the type 'wall'; did you mean 'enemy'?");
        VERIFY_CONTAINS(overriding("{id: gun, range: 1}"), "a.yaml:12:9: error: this override has no 'type'");
        VERIFY_CONTAINS(problems_with("    with: {greeting: Hi, raech: 5}\n"),
                        "a.yaml:11:26: error: the prefab 'post' has no parameter 'raech'; did you mean 'reach'?");
        VERIFY_CONTAINS(problems_with("    with: {reach: far}\n"), "a.yaml:11:19: error: 'reach' must be a number");
    }

    void a_faulty_parameter_is_an_error_in_its_prefab() {
        const Scratch project;
        make(project, level_with(""));
        std::string faulty(post);
        faulty.replace(faulty.find("spare, field: range"), 19, "spare, field: kind");
        project.write("prefabs/post.yaml", faulty.replace(faulty.find("field: message"), 14, "field: mesage"));
        const std::string problems = run_orrery({"check", project.path()}).err;
        VERIFY_CONTAINS(problems, "post.yaml:5:78: error: 'kind' holds another kind of value than 'range'");
        VERIFY_CONTAINS(problems,
                        "post.yaml:6:51: error: the trigger 'hail' has no field 'mesage'; did you mean 'message'?");
    }

    void own_fields_win_over_the_new_keys() {
        const Scratch project;
        make(project,
             instance_with("    with: cheese\n    overrides: 3\n    builtin/with: {reach: 500}\n"
                           "    builtin/overrides: [{id: gun, type: enemy, unset: 7, builtin/unset: [speed]}]\n") +
                 "parameters: none\n");
        std::string shadowed(post);
        project.write("prefabs/post.yaml", shadowed.insert(shadowed.find("parameters"), "builtin/"));
        project.write("orrery.yaml", "format: 1\nname: A\ntypes:\n"
                                     "  - {id: prefab, fields: [{name: with, type: text}, {name: overrides}]}\n"
                                     "  - {id: level, fields: [{name: parameters, type: text}]}\n"
                                     "  - {id: enemy, fields: [{name: unset}]}\n");
        QVERIFY(!baked_level(project).empty());
        QCOMPARE(exported(project, "east")["with"], Json("cheese"));
        QCOMPARE(exported(project, "east/gun")["range"], Json(500));
        QCOMPARE(exported(project, "east/gun")["unset"], Json(7));
        QVERIFY(!exported(project, "east/gun").contains("speed"));
    }

    void shown_text_is_offered_for_translation() {
        const Scratch project;
        make(project, instance_with("    with: {greeting: Good day}\n"
                                    "    overrides: [{id: hail, type: trigger, do: [{message: Go away}]}]\n"));
        QCOMPARE(run_orrery({"translate", project.path(), "fr"}).exit_code, 0);
        const std::string words = read_text(files_under(project.path(), ".po").at(0));
        VERIFY_CONTAINS(words, "msgid \"Good day\"");
        VERIFY_CONTAINS(words, "msgid \"Go away\"");
    }

    void two_branches_override_one_instance() {
        const auto with = [](std::string_view arguments, std::string_view overrides) {
            return instance_with(fmt::format("    with: {{{}}}\n    overrides:\n{}", arguments, overrides));
        };
        const Merged merged =
            merge_yaml(instance_with(""), with("reach: 5", "      - {id: gun, type: enemy, range: 1}\n"),
                       with("greeting: Hi", "      - {id: door, type: wall, active: false}\n"
                                            "      - {id: gun, type: enemy, speed: 2}\n"),
                       Schema::builtin(), [](auto... /*texts*/) { return std::nullopt; });
        QCOMPARE(merged.text,
                 with("reach: 5, greeting: Hi", "      - {id: door, type: wall, active: false}\n"
                                                "      - {id: gun, type: enemy, range: 1, speed: 2}\n"));
    }

    void a_patrol_with_no_path_is_warned_of() {
        VERIFY_CONTAINS(problems_with("  - {id: p, type: enemy, at: [200, 200], kind: patrol}\n"),
                        "a.yaml:11:48: warning: this patrol has no 'path'");
    }
};

ORRERY_TEST(OverridesTest)

} // namespace orrery::test

#include "overrides_test.moc"
