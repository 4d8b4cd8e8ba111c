#include "formats/media/png.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/pictures.h"

#include <QComboBox>
#include <QDesktopServices>
#include <QListWidget>
#include <QMessageBox>

namespace orrery::test {

class AssetReplacingTest : public QObject {
    Q_OBJECT

    static std::string png_of(unsigned colour) {
        return std::string(as_text(encode_png(Image({16, 16}, Rgba::hex(colour)))));
    }

    static std::map<std::string, std::string> project_files() {
        return {{"sprites/wasp.png", png_of(0xFF0000)},
                {"levels/a.yaml", "format: 1\nkind: orbit\nsize: [2000, 1500]\nobjects:\n"
                                  "  - {id: rock, type: prop, at: [500, 500]}\n"}};
    }

    static QRgb shown_colour(OpenProject& editor) {
        return editor->project().workspace().artwork().sprite("wasp", 16).pixel(8, 8) & 0xFFFFFF;
    }

    QUrl opened_;

public Q_SLOTS:
    void note_url(const QUrl& url) { opened_ = url; }

private Q_SLOTS:
    void an_import_of_the_same_name_replaces_or_keeps_both() {
        OpenProject editor(project_files());
        const Scratch outside;
        const fs::path redrawn = outside.write("wasp.png", png_of(0x00FF00));
        QCOMPARE(shown_colour(editor), 0xFF0000);
        editor->answer_with_button_saying("Replace");
        editor->drop({redrawn}, {500, 500});
        QCOMPARE(files_under(editor.path("sprites")).size(), 1);
        QCOMPARE(shown_colour(editor), 0x00FF00);
        QCOMPARE(read_text(files_under(editor.path(".orrery/trash")).at(0)), png_of(0xFF0000));

        editor->undo(); // The drop gave the rock that sprite.
        editor->undo();
        QCOMPARE(shown_colour(editor), 0xFF0000);
        editor->redo();
        QCOMPARE(editor.on_disk("sprites/wasp.png"), png_of(0x00FF00));

        editor->answer_with_button_saying("Keep Both");
        editor->drop({outside.write("wasp.png", png_of(0x0000FF))}, {500, 500});
        QCOMPARE(editor.on_disk("sprites/wasp.png"), png_of(0x00FF00));
        QCOMPARE(editor.on_disk("sprites/wasp-2.png"), png_of(0x0000FF));
    }

    void replace_takes_any_format_and_refuses_a_damaged_file() {
        OpenProject editor(project_files());
        const Scratch outside;
        QImage blue(16, 16, QImage::Format_RGB32);
        blue.fill(Qt::blue);
        QVERIFY(blue.save(QString::fromStdString(outside.path("new.bmp"))));
        editor->answer_with_file(outside.path("new.bmp"));
        editor->choose_for("wasp", "Replace");
        QCOMPARE(files_under(editor.path("sprites")), std::vector{editor.path("sprites/wasp.bmp")});
        editor->undo();
        QCOMPARE(files_under(editor.path("sprites")), std::vector{editor.path("sprites/wasp.png")});

        editor->when_asked([&](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")
                ->setText(QString::fromStdString(outside.write("bad.png", "not a picture")));
            dialog.accept();
            editor->answer_with_button(QMessageBox::Ok);
        });
        editor->choose_for("wasp", "Replace");
        QCOMPARE(editor.on_disk("sprites/wasp.png"), png_of(0xFF0000));

        QDesktopServices::setUrlHandler("file", this, "note_url");
        editor->choose_for("wasp", "Show in Folder");
        QDesktopServices::unsetUrlHandler("file");
        QCOMPARE(opened_.toLocalFile().toStdString(), editor.path("sprites").string());
    }

    void a_sprite_field_has_a_search_and_takes_drops() {
        OpenProject editor(project_files());
        editor->click({500, 500});
        auto& field = editor->find<editor::FieldEditor>("sprite");
        editor->click_on(*field.findChild<QComboBox*>());
        auto& search = editor->find<QLineEdit>("search options");
        QTest::keyClicks(&search, "ASP");
        QCOMPARE(search.parent()->findChild<QListWidget*>()->count(), 1);
        QTest::keyClick(&search, Qt::Key_Return);
        QCOMPARE(editor->selected().text(key::sprite), "wasp");

        const Scratch outside;
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(QString::fromStdString(outside.write("moth.png", png_of(0x00FF00))))});
        QVERIFY(EditorDriver::drop_on(field, file, {5, 5}));
        QCOMPARE(editor->selected().text(key::sprite), "moth");
        QVERIFY(EditorDriver::drop_on(field, *editor::mime_for({Referent::Sprite, "wasp"}), {5, 5}));
        QVERIFY(!EditorDriver::drop_on(field, *editor::mime_for({Referent::Sound, "boom"}), {5, 5}));
        QCOMPARE(editor->selected().text(key::sprite), "wasp");
    }
};

ORRERY_TEST(AssetReplacingTest)

} // namespace orrery::test

#include "asset_replacing_test.moc"
