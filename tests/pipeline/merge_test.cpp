#include "pipeline/project/git.h"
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

    static Merged merge(std::string_view ancestor, std::string_view ours, std::string_view theirs) {
        return merge_yaml(ancestor, ours, theirs, Schema::builtin(), merge_lines_with_git);
    }

    struct Repository {
        std::string path = "levels/my level.yaml";
        std::string ancestor{base};
        std::map<std::string, std::string> other_files;
        std::string missing_program; ///< Put in place of the driver's.
    };

    static Outcome merge_in_git(const std::string& ours, const std::string& theirs) {
        return merge_in_git(Repository(), ours, theirs);
    }

    /// Commits each side on a branch of a real repository, and has git merge them.
    static Outcome merge_in_git(const Repository& repository, const std::string& ours, const std::string& theirs) {
        const Scratch clone;
        const auto git = [&](std::vector<std::string> words) {
            words.insert(words.begin(),
                         {"-C", clone.path(), "-c", "user.name=Test", "-c", "user.email=test@example.invalid"});
            return run("git", words);
        };
        const auto commit = [&](std::string_view text) {
            clone.write(repository.path, text);
            git({"add", "--all"});
            git({"commit", "--message", "Change"});
        };
        git({"init", "--initial-branch", "ours"});
        run_orrery({"merge", "--install", clone.path()});
        if (!repository.missing_program.empty()) {
            set_merge_driver(clone.path(), repository.missing_program, Problems().report);
        }
        for (const auto& [path, text] : repository.other_files) {
            clone.write(path, text);
        }
        commit(repository.ancestor);
        git({"switch", "--create", "theirs"});
        commit(theirs);
        git({"switch", "ours"});
        commit(ours);
        const Finished merged = git({"merge", "--no-edit", "theirs"});
        return {merged.exit_code, read_text(clone.path(repository.path)), merged.err};
    }

private Q_SLOTS:
    void an_edit_stays_with_its_object_when_ids_or_places_are_swapped() {
        const auto level = [](std::string_view first, std::string_view second) {
            return fmt::format(
                "format: 1\nkind: orbit\nobjects:\n  - {{type: beacon, {}}}\n  - {{type: beacon, {}}}\n", first,
                second);
        };
        const std::string old = level("id: b1, at: [1, 1]", "id: b2, at: [2, 2]");
        const std::string tuned = level("id: b1, at: [1, 1]", "id: b2, at: [2, 2], reach: 99");
        for (const auto& [first, second] : {std::pair("id: b2, at: [1, 1]", "id: b3, at: [2, 2]"),
                                            {"id: b2, at: [1, 1]", "id: b1, at: [2, 2]"},
                                            {"id: b1, at: [2, 2]", "id: b2, at: [1, 1]"}}) {
            const std::string right = level(first, second + std::string(", reach: 99"));
            QCOMPARE(merge(old, level(first, second), tuned).text, right);
            QCOMPARE(merge(old, tuned, level(first, second)).text, right);
        }
        const std::string one_more = with(level("id: b2, at: [1, 1]", "id: b3, at: [2, 2]"), "objects:\n",
                                          "objects:\n  - {type: beacon, id: b1, at: [9, 9]}\n");
        QCOMPARE(merge(old, one_more, tuned).text, with(one_more, "[2, 2]", "[2, 2], reach: 99"));
    }

    void a_list_with_repeats_is_merged_by_its_lines() {
        const auto level = [](std::string_view wave) {
            return std::string(base) + "custom:\n  - " + QString(wave.data()).replace(" ", "\n  - ").toStdString() +
                   "\n";
        };
        QCOMPARE(merge(level("mine gun gun"), level("gun gun gun"), level("mine gun boss")).text,
                 level("gun gun boss"));
    }

    void a_new_alias_is_never_replaced_by_an_old_value() {
        const std::string old = with(base, "radius: 80", "radius: &r 80");
        const Merged merged =
            merge(old, with(old, "&r 80", "&r 90"), with(old, "goal: true", "goal: true, radius: *r"));
        VERIFY_CONTAINS(merged.text, "radius: *r");
    }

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
        for (const Merged& merged : {merge(base, deleted, resized), merge(base, resized, deleted)}) {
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
        const Merged merged = merge(project, with(project, "a, b", "x, a, b"), with(project, "a, b", "a, b, y"));
        QCOMPARE(merged.text, with(project, "a, b", "x, a, b, y"));
    }

    void a_side_that_cannot_be_read_is_merged_as_git_would() {
        const std::string theirs = with(base, "goal: true", "goal: false");
        for (const auto& [from, to] : {std::pair("format: 1\n", "format: 1 # caf\xE9\n"),
                                       {"format: 1\n", "format: [1\n"},
                                       {"format: 1", "format: 2"}}) {
            const Outcome apart = merge_in_git(with(base, from, to), theirs);
            QCOMPARE(apart.exit_code, 0);
            QCOMPARE(apart.level, with(theirs, from, to));

            const Outcome clash = merge_in_git(with(with(base, from, to), "goal: true", "seed: 3"), theirs);
            QCOMPARE(clash.exit_code, 1);
            VERIFY_CONTAINS(
                clash.level,
                "seed: 3}\n=======\n  - {id: home, type: planet, at: [1500, 1000], goal: false}\n>>>>>>>");
        }
    }

    void git_merges_by_itself_if_the_program_has_gone() {
        const Outcome clash =
            merge_in_git({.missing_program = "/no/orrery"}, with(base, "80}", "70}"), with(base, "80}", "60}"));
        QCOMPARE(clash.exit_code, 1);
        VERIFY_CONTAINS(clash.level, "radius: 60}  # hot\n>>>>>>>");
    }

    void a_workflow_is_left_to_git_even_where_an_old_attribute_claims_it() {
        const std::string steps = "name: CI\nsteps: [a, b]\n";
        const Outcome merged = merge_in_git({.path = ".github/ci.yaml",
                                             .ancestor = steps,
                                             .other_files = {{".gitattributes", "*.yaml merge=orrery\n"}}},
                                            with(steps, "b]", "b, x]"), with(steps, "b]", "b, y]"));
        QCOMPARE(merged.exit_code, 1);
        VERIFY_CONTAINS(merged.level, "steps: [a, b, x]\n=======\nsteps: [a, b, y]\n");
    }

    void installing_again_puts_old_attributes_right() {
        const Scratch clone;
        run("git", {"init", clone.path()});
        clone.write(".gitattributes", "*.yaml text merge=orrery\r\n*.yml merge=orrery\r\n*.png binary");
        QCOMPARE(run_orrery({"merge", "--install", clone.path()}).exit_code, 0);
        const std::string attributes = read_text(clone.path(".gitattributes"));
        QVERIFY(attributes.starts_with("*.yaml text\r\n*.png binary\r\n"));
        QCOMPARE(with_merge_attributes(attributes), attributes);
        for (const auto& [path, driver] : {std::pair("orrery.yaml", "orrery"),
                                           {"game/levels/a.yml", "orrery"},
                                           {"prefabs/a.yaml", "orrery"},
                                           {"prefabs/x/a.yml", "orrery"},
                                           {".github/workflows/ci.yml", "unspecified"},
                                           {"compose.yaml", "unspecified"}}) {
            VERIFY_CONTAINS(run("git", {"-C", clone.path(), "check-attr", "merge", path}).out,
                            std::string("merge: ") + driver);
        }
    }

    void two_replacements_for_one_item_are_a_conflict() {
        const std::string keys = std::string(base) + "custom: {keys: [up, down, left]}\n";
        for (const char* theirs : {"up, jump, left", "up, left"}) {
            const Merged merged = merge(keys, with(keys, "down", "fire"), with(keys, "up, down, left", theirs));
            QCOMPARE(merged.conflicts, std::vector<std::string>{"custom > keys"});
            VERIFY_CONTAINS(merged.text,
                            fmt::format("[up, fire, left]}}\n=======\ncustom: {{keys: [{}]}}", theirs));
        }
        QCOMPARE(merge(keys, with(keys, "down", "fire"), with(keys, "left", "right")).text,
                 with(keys, "down, left", "fire, right"));
    }

    void two_new_objects_with_one_id_stay_apart() {
        const std::string beacon = "  - {id: new, type: beacon, at: [1, 1], reach: 50}\n";
        const std::string planet = "  - {id: new, type: planet, at: [1, 1], radius: 20}\n";
        const Merged merged =
            merge(base, with(base, "objects:\n", "objects:\n" + beacon), std::string(base) + planet);
        QCOMPARE(merged.conflicts, std::vector<std::string>{"objects > new"});
        VERIFY_CONTAINS(merged.text, "<<<<<<< ours\n" + beacon + "=======\n" + planet + ">>>>>>> theirs\n");
    }

    void a_new_reference_follows_a_rename() {
        const std::string level = std::string(base) + "  - {id: fort, type: prefab, prefab: fort, at: [9, 9]}\n";
        const auto additions = [](const char* planet, const char* instance) {
            return fmt::format("  - {{id: moon, type: planet, at: [1, 1], orbits: {0}}}\n  - {{id: c, type: chest, "
                               "at: [2, 2], key: {0}, label: ember}}\n"
                               "  - {{id: t, type: trigger, at: [3, 3], release: [{1}/gun], message: ember}}\n",
                               planet, instance);
        };
        const std::string renamed =
            with(with(with(level, "id: ember", "id: sun"), "80}", "90}"), "id: fort", "id: keep");
        const Repository repository{
            .ancestor = level,
            .other_files = {{"orrery.yaml", "format: 1\nname: A\ntypes: [{id: chest, fields: [{name: key, type: "
                                            "object}, {name: label, type: text}]}]"}}};
        const std::string referring = level + additions("ember", "fort");
        for (const Outcome& merged :
             {merge_in_git(repository, renamed, referring), merge_in_git(repository, referring, renamed)}) {
            QCOMPARE(merged.exit_code, 0);
            QCOMPARE(merged.level, renamed + additions("sun", "keep"));
        }
    }

    void a_new_stage_follows_the_rename_of_its_own_boss_s_part() {
        const std::string project =
            "format: 1\nname: A\nenemy_kinds:\n  - {id: a, parts: [{id: arm, at: [1, 1]}], stages: [{hull: 1}]}\n"
            "  - {id: b, parts: [{id: arm, at: [1, 1]}], stages: [{weak_points: [arm]}]}\n";
        const std::string renamed = with(project, "id: arm", "id: claw");
        QCOMPARE(merge(project, renamed, with(project, "{hull: 1}", "{hull: 1}, {weak_points: [arm]}")).text,
                 with(renamed, "{hull: 1}", "{hull: 1}, {weak_points: [claw]}"));
    }

    void a_new_reference_to_what_the_other_side_deleted_is_a_conflict() {
        const Merged merged = merge(base, with(base, "  - {id: start, type: start, at: [200, 300]}\n", ""),
                                    with(base, "goal: true", "orbits: start"));
        QCOMPARE(merged.conflicts, std::vector<std::string>{"objects > start"});
    }

    void what_only_lines_can_merge_is_merged() {
        const std::string story =
            "format: 1\nname: A\nstory:\n  - text: |\n      One\n      two\n      three\n      four\n";
        const Merged merged = merge(story, with(story, "One", "Once"), with(story, "four", "more"));
        QVERIFY(merged.conflicts.empty());
        QCOMPARE(merged.text, with(with(story, "One", "Once"), "four", "more"));
    }
};

ORRERY_TEST(MergeTest)

} // namespace orrery::test

#include "merge_test.moc"
