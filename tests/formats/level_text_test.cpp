#include "formats/source/level_text.h"
#include "formats/source/types/beacon.h"
#include "formats/source/types/planet.h"
#include "tests/support/testing.h"

namespace orrery::test {

class LevelTextTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view commented =
        "# A level.\n"
        "format: 1\n"
        "kind: orbit      # from above\n"
        "size: [ 900,700 ]\n"
        "objects:\n"
        "  - {id: a, type: planet, at: [1.50,  2], radius: 048}  # the first\n"
        "\n"
        "  # Written out.\n"
        "  - goal: true\n"
        "    id: 'b'\n"
        "    type: planet\n"
        "    at:\n"
        "      - 5   # x\n"
        "      - 6\n"
        "    sprite:\n"
        "    custom:\n"
        "      note: |\n"
        "        # not a comment\n"
        "  - {id: c, type: beacon, at: [7, 8], custom: {x: \"}\"}}\n"
        "custom: [1, 2]   # mine\n";

    static std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
        return QByteArray(text.data(), text.size()).replace(from, to).toStdString();
    }

    static std::string edited(std::string_view text, const std::function<void(Level&)>& edit) {
        const LevelText source{std::string(text)};
        Level level = source.level().value();
        edit(level);
        return source.rewrite(level);
    }

    static void add_beacon(Level& level, const std::string& id) {
        Record beacon = default_object(LevelKind::Orbit, Trait::Lamp);
        beacon.set(key::id, id);
        beacon.set(key::type, "beacon");
        beacon.set(key::at, Pair{3, 4});
        level.objects.emplace(level.first_free_key++, beacon);
    }

    static std::vector<std::string> layouts() {
        // NOLINTBEGIN(bugprone-suspicious-missing-comma)
        return {std::string(commented),
                replaced(commented, "\n", "\r\n"),
                "format: 1\nkind: orbit\nsize: [9, 9]\nobjects:\n- id: a\n  type: planet\n  at: [1, 2]\n-\n  "
                "radius: 3\n  gravity: 4\n  id: b\n  type: planet\n  at: [1, 2]",
                "{\"format\": 1, \"kind\": \"orbit\", \"size\": [9, 9], \"objects\": [\n  {\"id\": \"a\", "
                "\"type\": \"planet\", \"at\": [1, 2]},\n"
                "  {\"radius\": 3, \"id\": \"b\", \"type\": \"planet\", \"at\": [1, 2]}\n]}\n",
                "---\nobjects: [] # none\nformat: 1\nkind: orbit\nname: >\n  Two\n  lines\ntargets:\n  - "
                "psx\nsize: [9, 9]\n...\n",
                "format: 1\nkind: orbit\nsize: [9, 9]\nobjects:\n",
                "format: 1\nkind: orbit\nsize: &s [9, 9]\nobjects:\n  - &p\n    id: a\n    type: planet\n    at: "
                "*s\n    radius: &r 7\n"
                "  - {<<: *p, id: b, gravity: *r}\n  - {id: c, type: planet, at: [*r, 1],}\n"};
        // NOLINTEND(bugprone-suspicious-missing-comma)
    }

    static void edit_at_random(Level& level) {
        const auto number = [] { return *rc::gen::inRange(2, 400) / 2.0; };
        const auto maybe = [](Value value) { return *rc::gen::arbitrary<bool>() ? std::move(value) : Value{}; };
        const int choice = *rc::gen::inRange(0, 9);
        if (choice == 0) {
            level.settings.set(key::name, maybe({*rc::gen::element<std::string>("Plain", "a: b", "\"#\"\n{x}",
                                                                                "true", "Café ", "12", "")}));
        } else if (choice == 1) {
            level.settings.set(key::size, Pair{number(), 9});
            level.settings.set(key::targets, maybe({List{{std::string("desktop")}}}));
        } else if (choice == 2 || level.objects.empty()) {
            add_beacon(level, fmt::format("new-{}", level.first_free_key));
        } else if (const auto object =
                       std::next(level.objects.begin(), *rc::gen::inRange<int>(0, level.objects.size()));
                   choice == 3) {
            level.objects.erase(object);
        } else if (choice == 4 || !object->second.has(Trait::Gravity)) {
            object->second.set(key::at, Pair{number(), number()});
        } else if (choice == 5) {
            object->second.set(key::goal, maybe({true}));
        } else if (choice == 6) {
            object->second.set(key::sprite, maybe({std::string("a/b c")}));
        } else {
            object->second.set(choice == 7 ? key::radius : key::gravity, maybe({number()}));
        }
    }

private Q_SLOTS:
    void an_unchanged_level_keeps_its_bytes() {
        for (const std::string& text : layouts()) {
            QCOMPARE(edited(text, [](Level&) {}), text);
        }
    }

    void a_move_changes_only_its_own_numbers() {
        QCOMPARE(edited(commented, [](Level& level) { level.objects.at(0).set(key::at, Pair{1.5, 30}); }),
                 replaced(commented, "[1.50,  2]", "[1.50,  30]"));
        QCOMPARE(edited(commented, [](Level& level) { level.objects.at(1).set(key::at, Pair{-2, 6}); }),
                 replaced(commented, "- 5   #", "- -2   #"));
    }

    void keys_are_added_and_removed_in_the_style_around_them() {
        QCOMPARE(edited(commented, [](Level& level) { level.objects.at(0).set(key::gravity, 5.0); }),
                 replaced(commented, "048}", "048, gravity: 5}"));
        QCOMPARE(edited(commented, [](Level& level) { level.objects.at(0).unset(key::radius); }),
                 replaced(commented, ", radius: 048", ""));
        QCOMPARE(edited(commented, [](Level& level) { level.objects.at(1).set(key::radius, 5.0); }),
                 replaced(commented, "- 6\n", "- 6\n    radius: 5\n"));
        QCOMPARE(edited(commented, [](Level& level) { level.objects.at(1).unset(key::goal); }),
                 replaced(commented, "goal: true\n    ", ""));
        QCOMPARE(edited(commented, [](Level& level) { level.settings.set(key::name, "No"); }),
                 replaced(commented, "size:", "name: \"No\"\nsize:"));
    }

    void deleting_an_object_keeps_its_neighbours_comments() {
        QCOMPARE(edited(commented, [](Level& level) { level.objects.erase(0); }),
                 replaced(commented, "  - {id: a, type: planet, at: [1.50,  2], radius: 048}  # the first\n", ""));
    }

    void a_new_object_is_one_line_at_a_place_that_its_id_picks() {
        std::set<std::size_t> places;
        for (int index = 0; index < 40; ++index) {
            const std::string id = fmt::format("new-{}", index);
            const std::string line = fmt::format("  - {{id: {}, type: beacon, at: [3, 4]}}\r\n", id);
            const std::string text = edited(layouts()[1], [&](Level& level) { add_beacon(level, id); });
            QCOMPARE(replaced(text, line, ""), layouts()[1]);
            places.insert(text.find(line));
        }
        QCOMPARE(places.size(), 4);
    }

    void what_could_not_be_read_is_kept() {
        const std::string text = "format: 1\nkind: orbit\nsize: [9, 9]\nobjects:\n  - {id: a, type: warp}\n  - "
                                 "{id: b, type: beacon, at: [1, 2], colour: red, reach: far}\n";
        QCOMPARE(edited(text, [](Level& level) { level.objects.at(1).set(key::reach, 5.0); }),
                 replaced(text, "far", "5"));
    }

    void an_alias_keeps_its_meaning_when_its_anchor_changes() {
        const std::string text = "format: 1\nkind: orbit\nsize: &s [9, 9]\nobjects: []\ncustom: *s\n";
        QCOMPARE(edited(text, [](Level& level) { level.settings.set(key::size, Pair{5, 9}); }),
                 "format: 1\nkind: orbit\nsize: &s [5, 9]\nobjects: []\ncustom: [9, 9]\n");
    }

    void any_edits_read_back_with_no_problems() {
        for (const std::string& layout : layouts()) {
            const LevelText source(layout);
            QVERIFY(rc::check([&] {
                Level level = source.level().value();
                for (int edits = *rc::gen::inRange(1, 12); edits > 0; --edits) {
                    edit_at_random(level);
                }
                const std::string text = source.rewrite(level);
                RC_LOG() << text;
                Problems problems;
                read_level(text, problems.report);
                RC_ASSERT(problems.text().empty());
                RC_ASSERT(reads_back_as(text, level));
            }));
        }
    }

    void a_fault_in_any_line_is_seen_however_far_from_the_edit() {
        std::string text = "format: 1\nkind: orbit\nsize: [99, 99]\nobjects:\n";
        for (int index = 0; index < 20; ++index) {
            text += fmt::format("  - {{id: b{}, type: beacon, at: [1, 2]}}\n", index);
        }
        const LevelText source(text);
        Level level = source.level().value();
        level.objects.at(0).set(key::reach, 5.0);
        const std::string rewritten = source.rewrite(level);
        QVERIFY(reads_back_as(rewritten, level));
        for (int index = 1; index < 20; ++index) {
            const std::string line = fmt::format("  - {{id: b{}, type: beacon, at: [1, 2]}}\n", index);
            QVERIFY(!reads_back_as(replaced(rewritten, line, ""), level));
            QVERIFY(!reads_back_as(replaced(rewritten, line, line + line), level));
            // The line is whole, but has become a part of a text.
            QVERIFY(!reads_back_as(replaced(rewritten, line, "") + "custom: |\n" + line, level));
        }
    }

    void a_text_that_differs_does_not_read_back() {
        QVERIFY(
            !reads_back_as(replaced(commented, "048", "049"), LevelText(std::string(commented)).level().value()));
    }
};

ORRERY_TEST(LevelTextTest)

} // namespace orrery::test

#include "level_text_test.moc"
