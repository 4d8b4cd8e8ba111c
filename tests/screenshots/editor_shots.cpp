#include "tests/editor/editor_driver.h"
#include "tests/screenshots/shots.h"

#include <QRadioButton>
#include <QSettings>

namespace orrery::test {
namespace {

using Steps = std::function<void(EditorDriver&)>;

/// Opens a project, or a level's file, and takes the steps. The views draw on other threads, so it then waits for
/// them.
void shoot_editor(const fs::path& opened, const Steps& steps, const fs::path& picture) {
    QSettings().clear();
    EditorDriver editor;
    editor.window.resize(1'440, 900);
    editor.window.open_project(opened);
    QTest::qWait(1'000);
    steps(editor);
    QTest::qWait(5'000);
    editor.window.grab().save(picture.c_str());
}

Shots::mapped_type in_sample(const std::string& sample, const std::string& level, const Steps& steps) {
    return [=](const fs::path& picture) {
        fs::remove_all(copy_of_sample(sample) / ".orrery"); // It has the tabs of the last picture.
        shoot_editor(copy_of_sample(sample) / "levels" / (level + ".yaml"), steps, picture);
    };
}

Shots::mapped_type in_new_project(const Steps& steps) {
    return [=](const fs::path& picture) {
        const Scratch scratch;
        run_orrery({"new", scratch.path("my-game")});
        shoot_editor(scratch.path("my-game"), steps, picture);
    };
}

Steps selecting(const std::string& id) {
    return [=](EditorDriver& editor) { editor.document().select({editor.level().key_of(id).value()}); };
}

void show_last_run(EditorDriver& editor) {
    editor.project().docks().show(*editor.project().docks().runs);
    const auto& runs = editor.find<QTreeWidget>("runs");
    if (QTest::qWaitFor([&runs] { return runs.topLevelItemCount() > 1; }, 60'000)) {
        QTest::mouseClick(runs.viewport(), Qt::LeftButton, {}, runs.visualItemRect(runs.topLevelItem(1)).center());
    }
}

void add_level(EditorDriver& editor, const QString& name, LevelKind kind) {
    editor.when_asked([&](QDialog& dialog) {
        QTest::keyClicks(dialog.findChild<QLineEdit*>("name"), name);
        if (kind == LevelKind::Surface) {
            dialog.findChild<QRadioButton*>("surface")->click();
        }
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    editor.press(Qt::Key_N, Qt::ControlModifier);
}

void place(EditorDriver& editor, Qt::Key tool, const std::vector<QPointF>& places) {
    editor.press(tool);
    for (const QPointF at : places) {
        editor.click(at);
    }
    editor.press(Qt::Key_Escape);
}

void lay_out_sling(EditorDriver& editor) {
    add_level(editor, "Sling", LevelKind::Orbit);
    place(editor, Qt::Key_P, {{1'024, 768}});
    place(editor, Qt::Key_B, {{1'024, 380}});
    place(editor, Qt::Key_E, {{1'400, 1'150}});
    editor.click({1'024, 768});
    editor.enter("radius", "100");
    editor.enter("gravity", "120");
}

void throw_ship(EditorDriver& editor) {
    lay_out_sling(editor);
    const Pair start = editor.object("start").pair(key::at);
    editor.press(Qt::Key_H);
    editor.drag({start.x, start.y}, {start.x + 62, start.y - 44});
}

void solve_sling(EditorDriver& editor) {
    lay_out_sling(editor);
    editor.press(Qt::Key_F6);
    show_last_run(editor);
}

/// The level is the one that the lesson shows as text.
void shoot_vault(const fs::path& picture) {
    const std::string lesson = read_text(source_folder() / "docs/learn/cave.md");
    const std::size_t start = lesson.find("# levels/vault.yaml");
    const Scratch scratch;
    run_orrery({"new", scratch.path("my-game")});
    const fs::path level =
        scratch.write("my-game/levels/vault.yaml", lesson.substr(start, lesson.find("```", start) - start));
    shoot_editor(level, selecting("unlock"), picture);
}

void look_over(EditorDriver& editor, const player::Viewpoint& viewpoint) {
    editor.press(Qt::Key_F3);
    editor.scene().set_viewpoint(viewpoint);
}

void lay_out_valley(EditorDriver& editor) {
    add_level(editor, "Valley", LevelKind::Surface);
    editor.answer_with_file(sample_project() / "terrain/fjord.png");
    place(editor, Qt::Key_T, {{10'000, 10'000}});
    place(editor, Qt::Key_G, {{10'000, 14'000}, {9'300, 12'000}, {10'200, 10'000}, {9'500, 8'000}});
    look_over(editor, {.at = {12'500, 18'500, 3'600}, .heading_deg = -18, .pitch_deg = -24});
}

void play_slingshot(EditorDriver& editor) {
    selecting("giant")(editor);
    editor.press(Qt::Key_F5);
    const editor::LiveGame& game = editor.project().playtesting().live().game();
    if (QTest::qWaitFor([&game] { return game.status().tick > 150; }, 60'000)) {
        editor.press(Qt::Key_F9);
        editor.trigger("fit");
    }
}

} // namespace

Shots editor_shots() {
    const auto topic = [](const QStringList& labels) {
        return [=](EditorDriver& editor) { editor.open_topic(labels); };
    };
    const auto over_stormglass = [](EditorDriver& editor) {
        look_over(editor, {.at = {8'000, 17'000, 4'200}, .heading_deg = 10, .pitch_deg = -27});
    };
    return {{"editor", in_sample("campaign", "the-lure", selecting("heart"))},
            {"editor-cave", in_sample("caves", "old-mine", selecting("cave"))},
            {"editor-lift",
             in_sample("campaign", "stormglass", [](EditorDriver& editor) { editor.canvas().zoom_by(1.8); })},
            {"editor-live", in_sample("campaign", "slingshot", play_slingshot)},
            {"editor-playtest", in_sample("campaign", "carousel", show_last_run)},
            {"editor-rule", in_sample("recipes", "survival", selecting("wave-2"))},
            {"editor-settings", in_sample("campaign", "first-light", topic({"Enemy kinds", "snuffer"}))},
            {"editor-surface", in_sample("campaign", "stormglass", over_stormglass)},
            {"vram-map", in_sample("campaign", "first-light", topic({"PlayStation"}))},
            {"tutorial-throw", in_new_project(throw_ship)},
            {"tutorial-route", in_new_project(solve_sling)},
            {"tutorial-cave", shoot_vault},
            {"tutorial-terrain", in_new_project(lay_out_valley)}};
}

} // namespace orrery::test
