#include "editor/document/edits.h"
#include "editor/document/renaming.h"
#include "tests/editor/editor_driver.h"
#include "tests/editor/tangled_project.h"

#include <QMessageBox>

#include <random>

namespace orrery::test {

class ProjectHistoryTest : public QObject {
    Q_OBJECT

    static void rename(OpenProject& editor, const QString& id, const QString& name) {
        editor->point_at(id);
        editor->answer_with_name(name);
        editor->press(Qt::Key_F2);
    }

    static void remove(OpenProject& editor, const QString& id) {
        editor->point_at(id);
        editor->answer_with_button_saying("Delete");
        editor->press(Qt::Key_Delete);
    }

    static void edit_outside(OpenProject& editor, const std::string& path, const QString& from, const QString& to) {
        editor.write(path, QString::fromStdString(editor.on_disk(path)).replace(from, to).toStdString());
    }

    static bool has_unsaved_changes(OpenProject& editor) {
        return std::ranges::any_of(editor->project().workspace().documents(), &editor::Document::is_modified);
    }

    /// `step` puts `text` in the file at `path`, and one Undo gives every file its bytes back.
    static void check_one_step(const std::function<void(OpenProject&)>& step, const std::string& path,
                               std::string_view text) {
        OpenProject editor(tangled_project());
        step(editor);
        const Texts after = texts_under(editor.path());
        VERIFY_CONTAINS(editor.on_disk(path), text);
        QVERIFY(!has_unsaved_changes(editor));
        editor->undo();
        QVERIFY(texts_under(editor.path()) == tangled_project() && !has_unsaved_changes(editor));
        editor->redo();
        QVERIFY(texts_under(editor.path()) == after && !has_unsaved_changes(editor));
        QCOMPARE(run_orrery({"check", editor.path()}).exit_code, 0);
    }

    static void report_broken_names(const ProjectFiles& files, Diagnostics& problems) {
        const Project project = load_project(files, problems).value();
        for (const std::string& id : campaign_levels(project.settings)) {
            const Reporter report(problems, id);
            const Bytes file = files.read(project.catalogue.levels.at(id), problems).value();
            const Level level = read_level(as_text(file), report, Schema::of(project.settings)).value();
            for (const auto& [key, object] : level.objects) {
                if (object.is_set(key::sprite) && !project.catalogue.sprites.contains(object.text(key::sprite))) {
                    report.error("there is no sprite '{}'", object.text(key::sprite));
                }
            }
        }
    }

private Q_SLOTS:
    void renaming_an_asset_is_one_step_and_the_lock_follows() {
        check_one_step([](OpenProject& editor) { rename(editor, "rock", "stones/red"); }, "orrery.lock",
                       "{name: sprites/rocket.tim, id: 4}\n  - {name: sprites/stones/red.tim, id: 3}");
    }

    void renaming_a_level_is_one_step_and_its_replays_follow() {
        check_one_step([](OpenProject& editor) { rename(editor, "a", "dawn"); }, "replays/dawn-direct.replay",
                       "dawn");
    }

    void renaming_a_prefab_is_one_step() {
        check_one_step([](OpenProject& editor) { rename(editor, "post", "tower"); }, "prefabs/fort.yaml",
                       "prefab: tower");
    }

    void deleting_an_asset_is_one_step() {
        check_one_step([](OpenProject& editor) { remove(editor, "rock"); }, "levels/b.yaml",
                       "[1700, 300], goal: true}");
    }

    void deleting_the_only_open_level_is_one_step() {
        check_one_step(
            [](OpenProject& editor) {
                remove(editor, "a");
                QVERIFY(editor->project().tabs().count() == 0 && files_under(editor.path("replays")).empty());
            },
            "orrery.yaml", "levels: [b]");
    }

    void a_new_level_is_one_step() {
        check_one_step(
            [](OpenProject& editor) {
                editor->answer_with_name("Dusk");
                editor->press(Qt::Key_N, Qt::ControlModifier);
            },
            "orrery.yaml", "[a, b, dusk]");
    }

    void renaming_an_enemy_kind_is_one_step() {
        check_one_step(
            [](OpenProject& editor) {
                editor->open_topic({"Enemy kinds", "wasp"});
                editor->enter("id", "hornet");
            },
            "levels/b.yaml", "kind: hornet");
    }

    void deleting_an_enemy_kind_is_one_step() {
        check_one_step(
            [](OpenProject& editor) {
                editor->open_topic({"Enemy kinds", "wasp"});
                editor->answer_with_button_saying("Delete");
                editor->click_button("delete item");
                QVERIFY(editor.on_disk("orrery.yaml").find("wasp") == std::string::npos);
            },
            "levels/b.yaml", "at: [900, 900]}");
    }

    void an_enemy_kind_is_renamed_and_deleted_from_the_assets_too() {
        check_one_step([](OpenProject& editor) { rename(editor, "wasp", "hornet"); }, "levels/b.yaml",
                       "kind: hornet");
        check_one_step([](OpenProject& editor) { remove(editor, "wasp"); }, "levels/b.yaml", "at: [900, 900]}");
    }

    void undoing_a_delete_leaves_the_unsaved_edits_of_what_went_unsaved() {
        OpenProject editor(tangled_project());
        editor->open_topic({"Enemy kinds", "wasp"});
        editor->enter("hull", "333");
        editor->answer_with_button_saying("Delete");
        editor->click_button("delete item");
        editor->undo();
        QVERIFY(texts_under(editor.path()) == tangled_project() && has_unsaved_changes(editor));
        VERIFY_CONTAINS(editor->document().text(), "hull: 333");
        editor->undo();
        QCOMPARE(editor->document().text(), editor.on_disk("orrery.yaml"));
    }

    void a_level_that_comes_back_does_not_take_the_next_undo() {
        OpenProject editor(tangled_project());
        editor->activate("b");
        remove(editor, "a");
        editor->undo();
        QCOMPARE(editor->project().tabs().count(), 2);
        QCOMPARE(editor->document().path(), "levels/b.yaml");
    }

    void renaming_an_own_type_field_or_choice_is_one_step() {
        check_one_step(
            [](OpenProject& editor) {
                editor->open_topic({"Own types", "chest"});
                editor->enter("id", "crate");
            },
            "levels/a.yaml", "type: crate");
        check_one_step(
            [](OpenProject& editor) {
                editor->open_topic({"Own types", "chest", "gold"});
                editor->enter("name", "coins");
            },
            "levels/a.yaml", "coins: 5");
        check_one_step(
            [](OpenProject& editor) {
                editor->open_topic({"Own types", "chest", "lid"});
                editor->enter("item 1", "closed");
            },
            "levels/a.yaml", "lid: closed");
    }

    void renaming_an_object_in_a_prefab_is_one_step_at_any_depth() {
        check_one_step(
            [](OpenProject& editor) {
                editor->activate("post");
                editor->click({200, 100});
                editor->enter("id", "cannon");
                QCOMPARE(editor->selected().text(key::id), "cannon");
                VERIFY_CONTAINS(editor.on_disk("levels/a.yaml"), "target: east/cannon");
                VERIFY_CONTAINS(editor.on_disk("levels/a.yaml"), "{id: gun,");
            },
            "levels/b.yaml", "target: keep/north/cannon");
    }

    void names_follow_when_a_prefab_is_made_or_unpacked_in_a_prefab() {
        check_one_step(
            [](OpenProject& editor) {
                editor->activate("fort");
                editor->click({200, 100});
                editor->trigger("unpack");
            },
            "levels/b.yaml", "target: keep/gun-");

        OpenProject editor(tangled_project());
        editor->activate("post");
        editor->click({200, 100});
        editor->answer_with_name("nest");
        editor->press(Qt::Key_K, Qt::ControlModifier);
        VERIFY_CONTAINS(editor.on_disk("levels/a.yaml"), "target: east/nest-");
        QCOMPARE(run_orrery({"check", editor.path()}).exit_code, 0);
    }

    void an_enemy_that_names_its_kind_by_default_follows_too() {
        Texts files = tangled_project();
        files["orrery.yaml"].replace(files["orrery.yaml"].find("enemy_kinds:\n"), 13,
                                     "enemy_kinds:\n  - {id: turret, hull: 99}\n");
        OpenProject editor(files);
        editor->open_topic({"Enemy kinds", "turret"});
        editor->enter("id", "bastion");
        VERIFY_CONTAINS(editor.on_disk("prefabs/post.yaml"), "kind: bastion");
        editor->undo();
        QVERIFY(texts_under(editor.path()) == files);
    }

    void the_edits_before_a_step_can_still_be_undone() {
        OpenProject editor(tangled_project());
        editor->click({800, 700});
        editor->press(Qt::Key_Right);
        rename(editor, "rock", "stone");
        VERIFY_CONTAINS(editor.on_disk("levels/a.yaml"), "[800, 700], radius: 80, sprite: stone");
        editor->undo();
        VERIFY_CONTAINS(editor->document().text(), "[801, 700], radius: 80, sprite: rock");
        editor->undo();
        QVERIFY(!has_unsaved_changes(editor) && editor->document().text() == tangled_project()["levels/a.yaml"]);
        editor->redo();
        editor->redo();
        VERIFY_CONTAINS(editor->document().text(), "[801, 700], radius: 80, sprite: stone");
    }

    void a_deleted_level_comes_back_with_its_unsaved_edits_and_its_history() {
        OpenProject editor(tangled_project());
        editor->activate("b");
        editor->activate("a");
        editor->click({800, 700});
        editor->press(Qt::Key_Right);
        remove(editor, "a");
        QCOMPARE(editor->document().level_id(), "b");
        editor->undo();
        editor->activate("a");
        QCOMPARE(editor->object("ember").pair(key::at), (Pair{801, 700}));
        editor->undo();
        QVERIFY(!has_unsaved_changes(editor) && texts_under(editor.path()) == tangled_project());
    }

    void later_edits_in_another_tab_survive_the_undo() {
        OpenProject editor(tangled_project());
        rename(editor, "rock", "stone");
        editor->activate("b");
        editor->drop({Referent::Sprite, "stone"}, {1'500, 1'200});
        editor->activate("a");
        editor->undo();
        editor->activate("b");
        QCOMPARE(editor->level().all(Trait::Scenery).at(0)->text(key::sprite), "rock");
        QVERIFY(editor->document().is_modified() && texts_under(editor.path()) == tangled_project());

        // That tab's history leads back through the name that its edit was made with.
        editor->undo();
        QVERIFY(fs::exists(editor.path("sprites/stone.png")));
        editor->undo();
        editor->undo();
        QVERIFY(editor->level().all(Trait::Scenery).empty() && !has_unsaved_changes(editor));
        QVERIFY(texts_under(editor.path()) == tangled_project());
    }

    void what_another_program_changed_since_survives_the_undo() {
        OpenProject editor(tangled_project());
        rename(editor, "rock", "stone");
        edit_outside(editor, "levels/b.yaml", "[900, 900]", "[950, 900], sprite: stone");
        editor->undo();
        VERIFY_CONTAINS(editor.on_disk("levels/b.yaml"), "[950, 900], sprite: rock");
        QVERIFY(editor.on_disk("levels/b.yaml").find("stone") == std::string::npos);

        remove(editor, "rock");
        edit_outside(editor, "levels/b.yaml", "[950, 900]", "[990, 900], sprite: builtin/mine");
        editor->undo();
        VERIFY_CONTAINS(editor.on_disk("levels/b.yaml"), "[990, 900], sprite: builtin/mine");
        VERIFY_CONTAINS(editor.on_disk("levels/b.yaml"), "sprite: rock");
        QCOMPARE(run_orrery({"check", editor.path()}).exit_code, 0);
    }

    void an_undo_that_would_replace_a_file_is_refused_and_can_be_tried_again() {
        OpenProject editor(tangled_project());
        remove(editor, "rock");
        editor.write("sprites/rock.png", "another");
        const Texts blocked = texts_under(editor.path());
        QString message;
        editor->when_asked([&](QDialog& dialog) {
            message = dynamic_cast<QMessageBox&>(dialog).text();
            dialog.accept();
        });
        editor->undo();
        VERIFY_CONTAINS(message.toStdString(), "sprites/rock.png: there is such a file already");
        QVERIFY(texts_under(editor.path()) == blocked && !editor->object("ember").is_set(key::sprite));

        fs::remove(editor.path("sprites/rock.png"));
        editor->undo();
        QVERIFY(texts_under(editor.path()) == tangled_project());
    }

    /// Whatever the order, the project stays sound both as it is saved and as it is open.
    void any_steps_edits_and_undos_in_any_tabs_leave_no_broken_name() {
        for (unsigned seed = 0; seed < 12; ++seed) {
            const Scratch folder;
            for (const auto& [path, text] : tangled_project()) {
                folder.write(path, text);
            }
            Diagnostics problems;
            const auto workspace = editor::Workspace::open(folder.path(), problems);
            const Catalogue& catalogue = workspace->project().catalogue;
            std::mt19937 random(seed);
            for (int turn = 0; turn < 40; ++turn) {
                const auto [id, path] = *std::next(catalogue.levels.begin(), static_cast<int>(random() % 2));
                editor::Document& document = *workspace->open_document(path, problems);
                const std::string sprite = catalogue.sprites.empty() ? "" : catalogue.sprites.begin()->first;
                const std::string name = fmt::format("n{}", turn);
                const auto undo = [&] { workspace->history().undo(document.history(), problems); };
                const std::vector<std::function<void()>> actions{
                    [&] {
                        editor::rename_everywhere(*workspace, Referent::Level, document.level_id(), name, problems);
                    },
                    [&] {
                        sprite.empty()
                            ? undo()
                            : void(editor::rename_everywhere(*workspace, Referent::Sprite, sprite, name, problems));
                    },
                    [&] {
                        sprite.empty()
                            ? undo()
                            : void(editor::delete_everywhere(*workspace, Referent::Sprite, sprite, problems));
                    },
                    [&] {
                        document.select({document.level()->key_of("gun").value()});
                        editor::set_field(document, key::sprite, sprite.empty() ? Value{} : Value{sprite});
                        editor::move_selection(document, {1, 0});
                    },
                    [&] { document.save(problems); },
                    [&] { workspace->history().redo(document.history(), problems); },
                    undo,
                    undo};
                actions[random() % actions.size()]();
                report_broken_names(workspace->saved_files(), problems);
                report_broken_names(workspace->snapshot(), problems);
                QVERIFY2(problems.empty(),
                         fmt::format("seed {}, turn {}: {}", seed, turn, to_text(problems)).c_str());
                for (const std::unique_ptr<editor::Document>& open : workspace->documents()) {
                    QVERIFY(open->is_modified() || open->text() == read_text(folder.path(open->path())));
                }
            }
        }
    }
};

ORRERY_TEST(ProjectHistoryTest)

} // namespace orrery::test

#include "project_history_test.moc"
