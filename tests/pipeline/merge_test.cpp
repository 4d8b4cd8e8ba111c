#include "formats/merge/merge.h"
#include "tests/support/testing.h"

#include <QString>

namespace orrery::test {

class MergeTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view base = R"(format: 1
kind: orbit
size: [2000, 1500]
objects:
  - {id: start, type: start, at: [200, 300]}
  - {id: ember, type: planet, at: [800, 700], radius: 80}  # hot
  - {id: home, type: planet, at: [1500, 1000], goal: true}
)";

    static std::string with(std::string_view text, std::string_view from, std::string_view to) {
        return std::string(text).replace(text.find(from), from.size(), to);
    }

    struct Outcome {
        int exit_code = 0;
        std::string level;
        std::string said;
    };

    /// Commits each side on a branch of a real repository, and has git merge them.
    static Outcome merge_in_git(const std::string& ours, const std::string& theirs) {
        const Scratch clone;
        const auto git = [&](std::vector<std::string> words) {
            words.insert(words.begin(),
                         {"-C", clone.path(), "-c", "user.name=Test", "-c", "user.email=test@example.invalid"});
            return run("git", words);
        };
        const auto commit = [&](std::string_view text) {
            clone.write("levels/my level.yaml", text);
            git({"add", "--all"});
            git({"commit", "--message", "Change"});
        };
        git({"init", "--initial-branch", "ours"});
        run_orrery({"merge", "--install", clone.path()});
        commit(base);
        git({"switch", "--create", "theirs"});
        commit(theirs);
        git({"switch", "ours"});
        commit(ours);
        const Finished merged = git({"merge", "--no-edit", "theirs"});
        return {merged.exit_code, read_text(clone.path("levels/my level.yaml")), merged.err};
    }

private Q_SLOTS:
    void two_fields_of_one_object_merge() {
        const Outcome merged =
            merge_in_git(with(base, "[800, 700]", "[810, 700]"), with(base, "radius: 80", "radius: 60, seed: 2"));
        QCOMPARE(merged.exit_code, 0);
        QCOMPARE(merged.level, with(base, "[800, 700], radius: 80", "[810, 700], radius: 60, seed: 2"));
    }

    void both_sides_add_and_remove_objects_and_comments() {
        const std::string ours = with(base, "  - {id: start, type: start, at: [200, 300]}\n", "") +
                                 "  - {id: a, type: beacon, at: [1, 1]}\n";
        const std::string theirs =
            with(base, "# hot", "# cooling") + "  # Theirs.\n  - {id: b, type: beacon, at: [2, 2]}\n";
        const Outcome merged = merge_in_git(ours, theirs);
        QCOMPARE(merged.exit_code, 0);
        for (const char* part : {"# cooling", "{id: a,", "  # Theirs.\n  - {id: b,"}) {
            VERIFY_CONTAINS(merged.level, part);
        }
        QVERIFY(merged.level.find("start") == std::string::npos);
    }

    void only_what_both_changed_is_a_conflict() {
        const Outcome merged = merge_in_git(with(base, "radius: 80", "radius: 70"),
                                            with(with(base, "radius: 80", "radius: 60"), "[200, 300]", "[5, 5]"));
        QCOMPARE(merged.exit_code, 1);
        VERIFY_CONTAINS(merged.said, "levels/my level.yaml");
        VERIFY_CONTAINS(merged.said, "ember > radius");
        VERIFY_CONTAINS(merged.level, "at: [5, 5]}\n<<<<<<<");
        VERIFY_CONTAINS(merged.level, "radius: 70}  # hot\n=======\n  - {id: ember, type: planet, at: [800, 700], "
                                      "radius: 60}  # hot\n>>>>>>>");
    }

    void a_change_to_what_the_other_side_deleted_is_a_conflict() {
        const std::string deleted =
            with(base, "  - {id: ember, type: planet, at: [800, 700], radius: 80}  # hot\n", "");
        const std::string resized = with(base, "radius: 80", "radius: 60");
        for (const Merged& merged : {merge_yaml(base, deleted, resized), merge_yaml(base, resized, deleted)}) {
            QCOMPARE(merged.conflicts.size(), 1);
            VERIFY_CONTAINS(merged.text, "radius: 60");
        }
    }

    void layout_and_line_ends_are_no_change() {
        const std::string blocks = with(base, "{id: home, type: planet, at: [1500, 1000], goal: true}",
                                        "id: home\n    type: planet\n    at: [1500.0, 1000]\n    goal: true");
        const auto for_windows = [](const std::string& text) {
            return QString::fromStdString(text).replace('\n', "\r\n").toStdString();
        };
        const Outcome merged = merge_in_git(for_windows(blocks), with(base, "[1500, 1000]", "[9, 9]"));
        QCOMPARE(merged.exit_code, 0);
        QCOMPARE(merged.level, for_windows(with(blocks, "[1500.0, 1000]", "[9, 9]")));
    }

    void a_campaign_merges_by_galaxy_and_level() {
        const std::string project = "format: 1\nname: A\ncampaign:\n  - {name: One, levels: [a, b]}\n";
        const Merged merged =
            merge_yaml(project, with(project, "a, b", "x, a, b"), with(project, "a, b", "a, b, y"));
        QCOMPARE(merged.text, with(project, "a, b", "x, a, b, y"));
    }

    void a_side_that_is_not_yaml_loses_nothing() {
        const Merged merged =
            merge_yaml(base, with(base, "[2000, 1500]", "[2000, 1500"), with(base, "radius: 80", "radius: 60"));
        QVERIFY(!merged.conflicts.empty());
        VERIFY_CONTAINS(merged.text, "[2000, 1500\n");
        VERIFY_CONTAINS(merged.text, "radius: 60");
    }

    void changes_to_different_things_always_merge() {
        QVERIFY(rc::check([] {
            std::array<std::string, 4> texts; // The base, ours, theirs, and both.
            texts.fill("format: 1\nobjects:\n  - {id: first}\n");
            for (int object = 0; object < 6; ++object) {
                const std::array changer{*rc::gen::inRange(0, 3), *rc::gen::inRange(0, 3)};
                for (int side = 0; side < 4; ++side) {
                    const auto value = [&](int field) {
                        return changer[field] != 0 && (side == changer[field] || side == 3) ? 22 : 1;
                    };
                    texts[side] +=
                        fmt::format("  - {{id: o{}, radius: {}, seed: {}}}\n", object, value(0), value(1));
                }
            }
            RC_ASSERT(merge_yaml(texts[0], texts[1], texts[2]).text == texts[3]);
        }));
    }
};

ORRERY_TEST(MergeTest)

} // namespace orrery::test

#include "merge_test.moc"
