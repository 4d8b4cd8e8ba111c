#include "formats/source/level.h"
#include "formats/source/project.h"
#include "formats/source/reference.h"
#include "formats/source/types/planet.h"
#include "formats/source/yaml_format.h"
#include "tests/support/flying.h"
#include "tests/support/testing.h"

namespace orrery::test {

class LevelTest : public QObject {
    Q_OBJECT

    static std::string problems_in(std::string_view text) {
        Problems problems;
        read_level(text, problems.report);
        return problems.text();
    }

private Q_SLOTS:
    void reads_values_and_defaults() {
        Problems problems;
        const Level level =
            read_level(
                orbit_level(R"({id: 007, type: planet, at: ["9", 045], goal: Yes, sprite: a\b, custom: {x: [1]}})"),
                problems.report)
                .value();
        QCOMPARE(problems.text(), "");
        const Record& planet = level.objects.at(0);
        QCOMPARE(planet.text(key::id), "007");
        QCOMPARE(planet.pair(key::at), (Pair{9, 45}));
        QVERIFY(planet.flag(key::goal));
        QCOMPARE(planet.text(key::sprite), "a/b");
        QCOMPARE(planet.number(key::radius), 48.0);
    }

    void reports_every_problem_at_its_place() {
        QCOMPARE(
            problems_in("format: 1\n"
                        "kind: orbit\n"
                        "size: [40000, 10]\n"
                        "objects:\n"
                        "  - {id: a, type: planet, at: [1, 2], raduis: 3}\n"
                        "  - {id: a, type: beacon, at: [1]}\n"
                        "  - {id: b, type: plnet}\n"
                        "  - {id: c, type: gate, at: [1, 2]}\n"
                        "  - {type: start, at: [1, 2], heading: east, heading: 1}\n"),
            "file:3:8: error: 'size' must be within the limits of 1 to 32768 px, not '40000'\n"
            "file:5:39: error: unknown key 'raduis' in this planet; did you mean 'radius'?\n"
            "file:6:10: error: the id 'a' is already used on line 5; give each its own\n"
            "file:6:31: error: 'at' must be two numbers, as [x, y], not a list of 1\n"
            "file:7:19: error: unknown type 'plnet'; did you mean 'planet'?\n"
            "file:8:19: error: type 'gate' is for surface levels only; move the object, or change the level's "
            "'kind'\n"
            "file:9:5: error: this start has no 'id'; add it\n"
            "file:9:40: error: 'heading' must be a number, such as 12 or 0.5, with no unit or comma, not 'east'\n"
            "file:9:46: error: the key 'heading' is already set on line 9; keep one\n");
    }

    void names_the_cause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const std::string& text, const char* expected) {
            QTest::newRow(name) << QString::fromStdString(text) << expected;
        };
        row("empty", "", "file:1:1: error: the file must be a map");
        row("newer format", "format: 2\nkind: warp", "file:1:9: error: the file is in format 2");
        row("unclosed quote", "format: 1\nname: \"First\nkind: orbit\n",
            "file:2:7: error: this quote is not closed");
        row("quote closed by the next", "name: \"First\nkind: orbit\nweather: \"fine\"\n",
            "file:1:7: error: this quote is not closed");
        row("tab", "format: 1\nobjects:\n\t- {}\n", "indent with spaces");
        row("merge markers", "format: 1\n<<<<<<< HEAD\nname: a\n=======\nname: b\n>>>>>>> other\n",
            "merge conflict");
        row("decimal comma", orbit_level("{id: a, type: planet, at: [1, 2], gravity: 1,5}"), "decimal point");
        row("alias in itself", "custom: &a [*a]", "file:1:13: error: this alias is inside");
        row("two documents", "format: 1\n---\nformat: 1\n", "second YAML document");
        row("stray comma", ", a", "not valid YAML");
        row("surface too wide", surface_level("", "[200001, 10]"), "limits of 1 to 200000 m");
    }

    void names_the_cause() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        VERIFY_CONTAINS(problems_in(text.toStdString()), expected.toStdString());
    }

    void the_depth_limit_is_exact_and_counts_aliases() {
        const auto nested = [](std::size_t depth, const std::string& inner) {
            return repeated("[", depth) + inner + repeated("]", depth);
        };
        QCOMPARE(problems_in(orbit_level("") + "custom: " + nested(63, "1")), "");
        VERIFY_CONTAINS(problems_in(orbit_level("") + "custom: " + nested(64, "1")), "limit of 64 levels");
        VERIFY_CONTAINS(problems_in("custom: " + repeated("[", 20'000'000)), "limit of 64 levels");
        VERIFY_CONTAINS(problems_in("a: &a " + nested(40, "1") + "\nb: " + nested(40, "*a")), "limit of 64 levels");
        QCOMPARE(problems_in(orbit_level("") + "name: '" + repeated("[", 5'000) + "'"), "");
    }

    void the_size_limit_counts_aliases() {
        std::string bomb = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
        for (int level = 1; level < 12; ++level) {
            bomb += fmt::format("a{0}: &a{0} [{1}]\n", level, repeated(fmt::format("*a{}, ", level - 1), 10));
        }
        VERIFY_CONTAINS(problems_in(bomb), "limit of 32 MiB");
        VERIFY_CONTAINS(problems_in(std::string(limits::yaml_bytes + 1, '#')), "limit of 32 MiB");
    }

    void the_object_limits_are_exact() {
        std::string text = "format: 1\nkind: orbit\nsize: [9, 9]\nobjects:\n";
        for (std::size_t index = 0; index < limits::objects; ++index) {
            text += fmt::format("- {{id: o{}, type: {}, at: [1, 1]}}\n", index,
                                index <= limits::fixed_planets ? "planet" : "beacon");
        }
        QCOMPARE(problems_in(text),
                 "file:65540:3: error: the level is past the limit of 65535 fixed planets; remove some\n");
        QCOMPARE(problems_in(text + "- {}\n"),
                 "file:100005:3: error: the level is past the limit of 100000 objects; split it\n");
    }

    void every_escape_reads_and_writes_as_in_pyyaml() {
        // The last two end in the bytes that `\_` and `\N` stand for.
        const std::string text =
            "\t\n\r\x1B\x7F \"/\\\u0080\u0085\u00A0\u00FF\u2028\u2029\uFEFF\U0001F680\u00E0\u2005";
        const auto python = [](const std::string& code, const std::string& input) {
            return run("/usr/bin/python3",
                       {"-X", "utf8", "-c", "import sys, yaml; text = sys.stdin.buffer.read().decode(); " + code},
                       input)
                .out;
        };
        Problems problems;
        for (const char* options : {"", "width=10", "allow_unicode=True", "canonical=True"}) {
            const std::string yaml = python(fmt::format("print(yaml.dump([text], {}))", options), text);
            QCOMPARE(parse_yaml(yaml, problems.report).value().root().children.at(0)->text, text);
        }
        QCOMPARE(python("print(yaml.safe_load(text), end='')", format_text(text)), text);
    }

    /// Only lists under `points` are read without yaml-cpp, so another key of that length shows what it would give.
    void a_long_list_of_points_is_read_as_any_other_list() {
        const auto each_replaced = [](std::string_view text, const char* from, const std::string& to) {
            return QString::fromUtf8(text.data(), std::ssize(text)).replace(from, to.c_str()).toStdString();
        };
        const auto describe = [&](const std::string& text) {
            Problems problems;
            const std::optional<YamlTree> tree = parse_yaml(text, problems.report);
            std::string lines = problems.text();
            for (std::size_t index = 0; tree && index < tree->nodes.size(); ++index) {
                const YamlNode& node = tree->nodes[index];
                lines += fmt::format("{} {} {} {}:{} {} {} {} {}\n", static_cast<int>(node.kind), node.is_flow,
                                     node.is_plain, node.position.line, node.position.column, node.number,
                                     node.offset, node.children.size(), node.text);
            }
            return each_replaced(lines, "joints", "points");
        };
        for (const std::string_view items :
             {"[1, -2.5], ", "\n   [ 1,2 ] ,", "\r\n  [03, 4.],", "[1, 2], # a\n  "}) {
            for (const std::string_view shape :
                 {"points: @", "- {a: é, points: @, b: {points: @}, c: }\n- points: @ # d\n  e:\n",
                  "a: |\n points: @\n", "a: 'points: @'\npoints: @\n", "# points: @\nb: 1",
                  "a: &x {points: @}\nb: *x\n", "points: @\nb: [1,\nc: }", "points: @: 1",
                  "{points: @, a: 1, a: 2}"}) {
                const std::string text = each_replaced(shape, "@", "[" + repeated(items, 40) + "[5, 6]]");
                QCOMPARE(describe(text), describe(each_replaced(text, "points", "joints")));
            }
        }
    }

    void a_merge_key_shares_fields() {
        Problems problems;
        const Level level =
            read_level(orbit_level("&big {id: a, type: planet, at: [1, 1], radius: 90}, {<<: *big, id: b}"),
                       problems.report)
                .value();
        QCOMPARE(problems.text(), "");
        QCOMPARE(level.objects.at(1).text(key::id), "b");
        QCOMPARE(level.objects.at(1).number(key::radius), 90.0);
    }

    void a_project_has_nested_records_and_lists() {
        Problems problems;
        const Record project =
            read_project(
                "format: 1\nname: A\nship: {weapon: {damage: 3, rnage: 1}}\nenemy_kinds: [{id: b, hull: 5}]",
                problems.report)
                .value();
        QCOMPARE(problems.text(),
                 "file:3:28: error: unknown key 'rnage' in this ship's weapon; did you mean 'range'?\n");
        QCOMPARE(project.record(key::ship).record(key::weapon).number(key::damage), 3.0);
        QCOMPARE(enemy_kinds_of(project).size(), 7);
    }

    void the_reference_page_matches_the_tables() {
        QVERIFY2(read_text(source_folder() / "docs/look-up/reference.md") == format_reference(),
                 "run: build/bin/orrery reference > docs/look-up/reference.md");
    }
};

ORRERY_TEST(LevelTest)

} // namespace orrery::test

#include "level_test.moc"
