#include "editor/document/clashes.h"
#include "pipeline/project/git.h"
#include "tests/editor/editor_driver.h"

#include <random>

namespace orrery::test {

class ClashesTest : public QObject {
    Q_OBJECT

    static std::string level_of(std::string_view ember, std::string_view frost, std::string_view more = "") {
        return fmt::format("format: 1\nkind: orbit\nsize: [2000, 1500]\nobjects:\n"
                           "  - {{id: start, type: start, at: [200, 300]}}\n"
                           "  - {{id: ember, type: planet, {}, goal: true}}\n"
                           "  - {{id: frost, type: planet, {}}}\n{}",
                           ember, frost, more);
    }

    const std::string base_ = level_of("at: [800, 700], radius: 80", "at: [1500, 400], radius: 30");
    const std::string mine_ = level_of("at: [900, 700], radius: 80", "at: [1500, 400], radius: 40",
                                       "  - {id: b, type: beacon, at: [1, 2]}\n");
    const std::string theirs_ = level_of("at: [800, 700], radius: 99", "at: [1500, 400], radius: 50");

    /// Leaves the project in the middle of a merge by git alone.
    void merge_with_git(OpenProject& editor, const std::string& style) const {
        const auto git = [&](std::vector<std::string> arguments) {
            arguments.insert(arguments.begin(), {"-C", editor.path(), "-c", "user.name=A", "-c",
                                                 "user.email=a@example.org", "-c", "merge.conflictStyle=" + style});
            return run("git", arguments).exit_code;
        };
        const auto commit = [&](const std::string& text) {
            editor.write("levels/a.yaml", text);
            git({"add", "levels"});
            git({"commit", "-m", "Edit"});
        };
        git({"init", "-b", "main"});
        commit(base_);
        git({"checkout", "-b", "redesign"});
        commit(theirs_);
        git({"checkout", "main"});
        commit(mine_);
        QCOMPARE(git({"merge", "redesign"}), 1);
        editor->project().workspace().refresh();
    }

    static void click(OpenProject& editor, const QString& button) {
        editor->click_on(editor->find<QPushButton>(button));
    }
    static QString said(OpenProject& editor, const QString& label) { return editor->find<QLabel>(label).text(); }

private Q_SLOTS:
    void each_object_of_one_conflict_is_settled_by_itself() {
        OpenProject editor({{"levels/a.yaml", base_}});
        merge_with_git(editor, "diff3");
        const std::string marked = editor.on_disk("levels/a.yaml");
        QCOMPARE(said(editor, "clash count"), "Clash 1 of 3");
        QCOMPARE(said(editor, "difference"), "“ember” differs in: at, radius.");
        QVERIFY(editor->find<editor::Canvas>("mine").grab().toImage() !=
                editor->find<editor::Canvas>("theirs").grab().toImage());
        click(editor, "next clash");
        click(editor, "keep theirs");
        QCOMPARE(said(editor, "difference"), "“b” is only in mine.");
        click(editor, "keep mine");
        click(editor, "keep mine");
        QVERIFY(editor->project().level_view() != nullptr);
        QCOMPARE(editor->document().text(), level_of("at: [900, 700], radius: 80", "at: [1500, 400], radius: 50",
                                                     "  - {id: b, type: beacon, at: [1, 2]}\n"));
        QCOMPARE(editor.on_disk("levels/a.yaml"), marked);
        for (int step = 0; step < 3; ++step) {
            editor->undo();
        }
        QCOMPARE(editor->document().text(), marked);
    }

    void combining_keeps_both_sides_changes_to_one_line() {
        OpenProject editor({{"levels/a.yaml", base_}});
        merge_with_git(editor, "merge");
        click(editor, "combine");
        QCOMPARE(said(editor, "clash count"), "Clash 1 of 1");
        click(editor, "keep theirs");
        editor->press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(editor.on_disk("levels/a.yaml"),
                 level_of("at: [900, 700], radius: 99", "at: [1500, 400], radius: 50",
                          "  - {id: b, type: beacon, at: [1, 2]}\n"));
    }

    void a_merge_with_the_disk_is_settled_on_the_canvas() {
        OpenProject editor({{"levels/a.yaml", base_}});
        editor->click({1'500, 400});
        editor->enter("radius", "44");
        editor.write("levels/a.yaml", theirs_);
        editor->project().workspace().refresh();
        click(editor, "merge");
        QCOMPARE(said(editor, "difference"), "“frost” differs in: radius.");
        click(editor, "keep mine");
        QCOMPARE(editor->document().text(), level_of("at: [800, 700], radius: 99", "at: [1500, 400], radius: 44"));
    }

    void settling_every_clash_for_one_side_gives_that_sides_lines() {
        const std::array<std::string_view, 9> lines{"  - {id: a, at: 1}\n",
                                                    "  - {id: a, at: 2}\r\n",
                                                    "  - {id: b}\n",
                                                    "  - {id: c} # d\n",
                                                    "  # e\n",
                                                    "size: [1, 2]\n",
                                                    "name: f\n",
                                                    "  - id: g\n",
                                                    "\n"};
        std::mt19937 random(1);
        const auto some_lines = [&] {
            std::string text;
            for (auto count = random() % 4; count > 0; --count) {
                text += lines.at(random() % lines.size());
            }
            return text;
        };
        for (int round = 0; round < 2'000; ++round) {
            const std::array parts{some_lines(), some_lines(), some_lines()};
            const std::string marked =
                fmt::format("{0}<<<<<<< a\n{1}=======\n{2}>>>>>>> b\n{0}", parts[0], parts[1], parts[2]);
            for (const editor::Side side : {editor::Side::Mine, editor::Side::Theirs}) {
                std::string text = marked;
                for (editor::Clashes left(text); left.count() > 0; left = editor::Clashes(text)) {
                    text = left.settled(random() % left.count(), side);
                }
                QCOMPARE(text, parts[0] + parts[side == editor::Side::Mine ? 1 : 2] + parts[0]);
            }
            const std::string cut = marked.substr(0, random() % (marked.find(">>>>>>>") + 1));
            QCOMPARE(editor::Clashes(cut).all_for(editor::Side::Theirs), cut);
        }
    }
};

ORRERY_TEST(ClashesTest)

} // namespace orrery::test

#include "clashes_test.moc"
