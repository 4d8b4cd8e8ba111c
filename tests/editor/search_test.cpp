#include "editor/panels/search_panel.h"
#include "tests/editor/editor_driver.h"

namespace orrery::test {

class SearchTest : public QObject {
    Q_OBJECT

    using Files = std::map<std::string, std::string>;

    static Files files() {
        const std::string top = "format: 1\nkind: orbit\nsize: [1600, 1000]\nobjects:\n";
        const std::string level = top + "  - {id: start, type: start, at: [200, 800]}\n"
                                        "  - {id: home, type: planet, at: [1400, 800], goal: true}\n";
        return {
            {"orrery.yaml", "format: 1\nname: Red Moon   # Moon stays here.\n"},
            {"levels/a.yaml", level +
                                  "  - {id: e, type: enemy, at: [400, 500],  range: 300, tags: [guards]}\n"
                                  "  - id: moon\n    type: trigger\n    at: [700, 200]\n"
                                  "    do:\n      - {message: To the moon}  # Shown.\n      - {deactivate: e}\n"},
            {"levels/b.yaml", level +
                                  "  - {id: f, type: enemy, at: [400, 500]}\n"
                                  "  - {id: east, type: prefab, prefab: post, at: [800, 500], with: {reach: 300},\n"
                                  "     overrides: [{id: spare, type: enemy, range: 300}]}\n"},
            {"prefabs/post.yaml", top + "  - {id: gun, type: enemy, at: [700, 500], range: 250, tags: [guards]}\n"
                                        "  - {id: spare, type: enemy, at: [900, 500], kind: mine}\n"
                                        "parameters: [{name: reach, sets: [{object: gun, field: range}]}]\n"}};
    }

    static Files on_disk(const OpenProject& editor) {
        Files found = files();
        for (auto& [path, text] : found) {
            text = editor.on_disk(path);
        }
        return found;
    }

    static Files files_with(const QString& from, const QString& to) {
        Files changed = files();
        for (auto& [path, text] : changed) {
            text = QString::fromStdString(text).replace(from, to).toStdString();
        }
        return changed;
    }

    static void fill_in(OpenProject& editor, const QString& name, std::string_view text) {
        editor->click_on(editor->find<QWidget>(name));
        editor->press(Qt::Key_A, Qt::ControlModifier);
        editor->press(Qt::Key_Backspace);
        editor->type(text);
    }

    static void open_panel(OpenProject& editor) {
        editor->press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
    }

    /// Waits for the search to end, and gives its rows.
    static std::string listed(OpenProject& editor) {
        if (!QTest::qWaitFor([&] { return !editor->find<editor::SearchPanel>().is_searching(); })) {
            return "still searching";
        }
        const QAbstractItemModel& model = *editor->find<QTreeView>("hits").model();
        QStringList rows;
        for (int file = 0; file < model.rowCount(); ++file) {
            rows << model.index(file, 0).data().toString();
            for (int hit = 0; hit < model.rowCount(model.index(file, 0)); ++hit) {
                rows << model.index(hit, 0, model.index(file, 0)).data().toString();
            }
        }
        return rows.join("; ").toStdString();
    }

    static void click_hit(OpenProject& editor, int file, int hit, int across_px) {
        auto& list = editor->find<QTreeView>("hits");
        const QRect row = list.visualRect(list.model()->index(hit, 0, list.model()->index(file, 0)));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {row.left() + across_px, row.center().y()});
    }

    static void replace_with(OpenProject& editor, std::string_view text) {
        fill_in(editor, "replacement", text);
        listed(editor);
        editor->click_on(editor->find<QPushButton>("replace"));
    }

private Q_SLOTS:
    void it_finds_by_type_tag_and_field_with_unsaved_edits() {
        OpenProject editor(files());
        open_panel(editor);
        fill_in(editor, "find type", "mine");
        QCOMPARE(listed(editor),
                 std::string("levels/b.yaml (1); east › spare · enemy; prefabs/post.yaml (1); spare · enemy"));
        fill_in(editor, "find type", "");
        fill_in(editor, "find tag", "guards");
        QCOMPARE(listed(editor), std::string("levels/a.yaml (1); e · enemy; prefabs/post.yaml (1); gun · enemy"));
        fill_in(editor, "find tag", "");
        fill_in(editor, "find field", "range");
        fill_in(editor, "find text", "300.0");
        const std::string in_b = "levels/b.yaml (2); east › reach: 300; east › spare › range: 300";
        QCOMPARE(listed(editor), "levels/a.yaml (1); e › range: 300; " + in_b);

        editor->click({400, 500});
        editor->enter("range", "310");
        QCOMPARE(listed(editor), in_b);
        click_hit(editor, 0, 1, 80);
        QCOMPARE(editor->document().path(), std::string("levels/b.yaml"));
        QCOMPARE(editor->selected().text(key::id), std::string("east"));
        QCOMPARE(editor->document().member(), std::string("spare"));
    }

    void text_is_replaced_in_one_step_that_keeps_the_layout() {
        OpenProject editor(files());
        open_panel(editor);
        editor->type("moon");
        QCOMPARE(listed(editor), std::string("orrery.yaml (1); name: Red Moon; levels/a.yaml (2); moon › id: moon; "
                                             "moon › do 1 › message: To the moon"));
        replace_with(editor, "sun: #1");
        Files expected = files_with("To the moon", "\"To the sun: #1\"");
        expected["orrery.yaml"] = "format: 1\nname: \"Red sun: #1\"   # Moon stays here.\n";
        QVERIFY(on_disk(editor) == expected);
        editor->undo();
        QVERIFY(on_disk(editor) == files());
    }

    void only_ticked_values_change_and_unsaved_edits_stay_unsaved() {
        OpenProject editor(files());
        editor->click({1400, 800});
        editor->press(Qt::Key_Left);
        open_panel(editor);
        fill_in(editor, "find field", "range");
        VERIFY_CONTAINS(listed(editor), "levels/b.yaml (3); f › range: (its kind's)");
        click_hit(editor, 1, 0, 10);
        click_hit(editor, 2, 0, 10);
        click_hit(editor, 2, 1, 10);
        QCOMPARE(editor->document().path(), std::string("levels/a.yaml"));
        replace_with(editor, "512");
        QVERIFY(on_disk(editor) == files_with(": 300", ": 512"));
        VERIFY_CONTAINS(editor->document().text(), "at: [1399, 800]");
        VERIFY_CONTAINS(editor->document().text(), "range: 512");
    }

    void an_invalid_replacement_is_refused_by_name() {
        OpenProject editor(files());
        open_panel(editor);
        const auto refusal = [&](std::string_view field, std::string_view text) {
            fill_in(editor, "find field", field);
            replace_with(editor, text);
            return editor->find<editor::SearchPanel>().findChild<QLabel*>("mistake")->text().toStdString();
        };
        VERIFY_CONTAINS(refusal("range", "-1"), "levels/a.yaml: e › range: 'range' must be within");
        VERIFY_CONTAINS(refusal("kind", "turet"),
                        "e › kind: there is no enemy kind 'turet'; did you mean 'turret'?");
        VERIFY_CONTAINS(refusal("deactivate", "nobody"), "levels/a.yaml: moon: ");
        VERIFY_CONTAINS(refusal("at", ""), "start › at: 'at' cannot be empty");
        QVERIFY(on_disk(editor) == files());
        QCOMPARE(editor->document().history().count(), 0);
    }
};

ORRERY_TEST(SearchTest)

} // namespace orrery::test

#include "search_test.moc"
