#include "editor/document/renaming.h"
#include "pipeline/playtest/runs/run_files.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/newer.h"

#include <QLabel>
#include <QMessageBox>
#include <QProcess>
#include <QTextDocument>

#include <sys/resource.h>

#include <csignal>

namespace orrery::test {

class SafetyTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view level_text = R"(format: 1
kind: orbit
size: [2000, 1500]
objects:
  - {id: start, type: start, at: [200, 300]}
  - {id: ember, type: planet, at: [800, 700], radius: 80, goal: true}
)";

    static std::map<std::string, std::string> project_with(std::string_view level) {
        return {{"levels/a.yaml", std::string(level)}};
    }

    static std::string changed(std::string_view from, std::string_view to) {
        return std::string(level_text).replace(level_text.find(from), from.size(), to);
    }

private Q_SLOTS:
    /// The test below runs this in another process, to kill it.
    void edit_and_wait() {
        if (!qEnvironmentVariableIsSet("ORRERY_PROJECT_TO_EDIT")) {
            QSKIP("It is a part of another test");
        }
        EditorDriver editor;
        QVERIFY(editor.window.open_project(qgetenv("ORRERY_PROJECT_TO_EDIT").toStdString()));
        QApplication::processEvents();
        editor.click({800, 700});
        editor.press(Qt::Key_Right, Qt::ShiftModifier);
        QTest::qWait(120'000);
    }

    void work_comes_back_after_the_editor_is_killed() {
        OpenProject editor(project_with(level_text));
        QProcess doomed;
        doomed.setEnvironment(QProcess::systemEnvironment()
                              << "ORRERY_PROJECT_TO_EDIT=" + QString::fromStdString(editor.path()));
        doomed.start(QApplication::applicationFilePath(), {"safety_test", "edit_and_wait"});
        const fs::path copies = editor.path(".orrery/recovery");
        QTRY_VERIFY_WITH_TIMEOUT(fs::exists(copies) && files_under(copies, ".unsaved").size() == 1, 60'000);
        editor.reopen();
        QVERIFY(!editor->document().is_modified()); // That editor still runs.

        doomed.kill();
        doomed.waitForFinished();
        editor.reopen();
        QCOMPARE(editor->document().text(), changed("800", "810"));
        QVERIFY(editor->document().is_modified() && editor.on_disk("levels/a.yaml") == level_text);
        editor->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor->document().text(), std::string(level_text));
    }

    void a_save_that_runs_out_of_room_leaves_the_old_file_and_says_so() {
        OpenProject editor(project_with(level_text));
        editor->drag({800, 700}, {900, 700});
        QString message;
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        editor->when_asked([&](QDialog& dialog) {
            message = dynamic_cast<QMessageBox&>(dialog).text();
            dialog.accept();
        });
        const rlimit tight{.rlim_cur = 40, .rlim_max = usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        editor->press(Qt::Key_S, Qt::ControlModifier);
        setrlimit(RLIMIT_FSIZE, &usual);

        VERIFY_CONTAINS(message.toStdString(), "was not saved");
        QCOMPARE(editor.on_disk("levels/a.yaml"), std::string(level_text));
        QVERIFY(editor->document().is_modified() && files_under(editor.path("levels")).size() == 1);
    }

    void a_change_from_outside_is_an_undo_step_or_a_question() {
        OpenProject editor(project_with(level_text));
        editor.write("levels/a.yaml", changed("radius: 80", "radius: 50"));
        QTRY_COMPARE_WITH_TIMEOUT(editor->object("ember").number(key::radius), 50.0, 60'000);
        editor->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor->object("ember").number(key::radius), 80.0);

        editor.write("levels/a.yaml", changed("radius: 80", "radius: 50, seed: 4"));
        QTRY_VERIFY_WITH_TIMEOUT(editor->window.findChild<QWidget*>("banner") != nullptr, 60'000);
        editor->click_button("merge");
        QCOMPARE(editor->document().text(), changed("radius: 80", "radius: 80, seed: 4"));
    }

    void merge_markers_are_shown_and_the_file_is_kept_whole() {
        const std::string conflicted = changed(
            "size: [2000, 1500]\n", "<<<<<<< HEAD\nsize: [2000, 1500]\n=======\nsize: [900, 900]\n>>>>>>> other\n");
        OpenProject editor(project_with(conflicted));
        QCOMPARE(editor->find<QLabel>("difference").text(), "The level differs in: size.");
        QTRY_VERIFY_WITH_TIMEOUT(editor->problems().starts_with("levels/a.yaml:3:1: error:"), 60'000);
        VERIFY_CONTAINS(editor->problems(), "merge");
        editor->press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(editor.on_disk("levels/a.yaml"), conflicted);
    }

    void newer_files_are_refused_by_name_and_left_untouched() {
        const std::map<std::string, std::string> files{
            {"orrery.yaml", "format: 2\nname: A\n"},
            {"levels/a.yaml", changed("format: 1", "format: 2")},
            {"replays/a.playtest", std::string(as_text(from_next_version(pack::write_playtest({}))))}};
        OpenProject editor(files);
        QVERIFY(editor->project().tabs().current()->shows_text());
        QTRY_VERIFY_WITH_TIMEOUT(editor->problems().find("levels/a.yaml:1:9: error: the file is in format 2") !=
                                     std::string::npos,
                                 60'000);
        VERIFY_CONTAINS(editor->problems(), "orrery.yaml:1:9: error: the file is in format 2");
        editor->press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        Diagnostics problems;
        QVERIFY(!editor::rename_everywhere(editor->project().workspace(), Referent::Level, "a", "b", problems));
        QVERIFY(!import_runs(editor.path(), editor.path("replays/a.playtest"), problems));
        VERIFY_CONTAINS(to_text(problems), "this playtest file is in a format");
        for (const auto& [path, text] : files) {
            QCOMPARE(editor.on_disk(path), text);
        }
    }

    void no_file_is_made_through_a_link_out_of_the_project() {
        OpenProject editor(project_with(level_text));
        const Scratch outside;
        fs::create_directory_symlink(outside.path(), editor.path("prefabs"));
        Diagnostics problems;
        QVERIFY(!editor->project().workspace().create_file(Referent::Prefab, "a", ".yaml", to_bytes(level_text),
                                                           problems));
        VERIFY_CONTAINS(to_text(problems), "outside the project");
        QVERIFY(fs::is_empty(outside.path()));
    }

    void names_are_never_taken_for_markup() {
        const std::string name = "<u>x</u>";
        OpenProject editor(
            {{"orrery.yaml", fmt::format("format: 1\nname: {0}\ncampaign: [{{name: {0}, levels: [<u>]}}]\n"
                                         "enemy_kinds: [{{id: {0}}}]\ntypes: [{{id: chest, help: {0}, fields: "
                                         "[{{name: gold, type: number, unit: {0}, help: {0}}}]}}]\n",
                                         name)},
             {"levels/<u>.yaml",
              fmt::format("{1}  - {{id: {0}, type: chest, at: [500, 500], layer: {0}, sprite: {0}}}\nname: {0}\n",
                          name, level_text)}});
        const auto check_every_widget = [&] {
            const auto is_markup = [](const QString& text) {
                return text.contains("<u>") && Qt::mightBeRichText(text);
            };
            for (const QWidget* widget : editor->window.findChildren<QWidget*>()) {
                const auto* label = qobject_cast<const QLabel*>(widget);
                QVERIFY2(!label || label->textFormat() == Qt::PlainText || !is_markup(label->text()),
                         qPrintable(label ? label->text() : ""));
                QVERIFY2(!is_markup(widget->toolTip()), qPrintable(widget->toolTip()));
            }
            for (const QAbstractItemModel* model : editor->window.findChildren<QAbstractItemModel*>()) {
                QVERIFY(model
                            ->match(model->index(0, 0), Qt::ToolTipRole, "<u>", 1,
                                    Qt::MatchContains | Qt::MatchRecursive)
                            .isEmpty());
            }
        };
        QTRY_VERIFY_WITH_TIMEOUT(editor->problems().find(name) != std::string::npos, 60'000);
        check_every_widget();
        editor->click({500, 500});
        QCOMPARE(editor->selected().text(key::id), name);
        check_every_widget();
        editor->open_topic({"Enemy kinds", QString::fromStdString(name)});
        check_every_widget();
    }

    void what_could_not_be_read_survives_an_edit() {
        const std::string faulty =
            changed("radius: 80", "radius: wide, colour: red") + "  - {id: x, type: comet, at: [1, 1]}\n";
        OpenProject editor(project_with(faulty));
        editor->click({200, 300});
        editor->press(Qt::Key_Right);
        editor->press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(editor.on_disk("levels/a.yaml"), std::string(faulty).replace(faulty.find("[200,"), 5, "[201,"));
    }
};

ORRERY_TEST(SafetyTest)

} // namespace orrery::test

#include "safety_test.moc"
