#include "tests/editor/editor_driver.h"

#include <QDialog>
#include <QLineEdit>
#include <QRadioButton>
#include <QSignalSpy>

namespace orrery::test {

class PackageTest : public QObject {
    Q_OBJECT

    /// Returns what the status bar then says.
    static std::string package_for_linux(OpenProject& editor, const QString& folder) {
        QSignalSpy finished(&editor->project().builder(), &editor::Builder::finished);
        editor->when_asked([&](QDialog& dialog) {
            QTest::mouseClick(dialog.findChild<QRadioButton*>("linux"), Qt::LeftButton, {}, {6, 8});
            QTest::keyClicks(dialog.findChild<QLineEdit*>("folder"), folder);
            QTest::keyClick(dialog.findChild<QLineEdit*>("folder"), Qt::Key_Return);
        });
        editor->trigger("package");
        const bool is_done = !finished.isEmpty() || finished.wait(60'000);
        return is_done ? finished.front().front().toString().toStdString() : "";
    }

private Q_SLOTS:
    void the_dialog_packages_the_game_or_says_why_not() {
        OpenProject editor(
            {{"orrery.yaml", "format: 1\nname: A\n"},
             {"levels/a.yaml", "format: 1\nkind: orbit\nsize: [1600, 1200]\nobjects:\n"
                               "  - {id: start, type: start, at: [200, 200]}\n"
                               "  - {id: home, type: planet, at: [900, 700], radius: 80, goal: true}\n"}});
        VERIFY_CONTAINS(package_for_linux(editor, ""), "baked/package");
        QVERIFY(fs::exists(editor.path("baked/package/play")));
        QVERIFY(fs::exists(editor.path("baked/package/desktop/levels/a.lvl")));

        VERIFY_CONTAINS(package_for_linux(editor, "levels"), "Stopped by 1 error");
        VERIFY_CONTAINS(editor->problems(), "for sources");
    }
};

ORRERY_TEST(PackageTest)

} // namespace orrery::test

#include "package_test.moc"
