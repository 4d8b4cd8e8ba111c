#include "editor/app/theme.h"
#include "tests/editor/editor_driver.h"

#include <QTextBlock>

namespace orrery::test {

class TextViewTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view text = "format: 1\nkind: orbit # Ember's\nsize: [2000, 1500]\nobjects:\n"
                                             "  - {id: ember, type: planet, at: [800, 700]}\n"
                                             "  - {id: \"a # b\", type: enemy, at: [800, 590], planet: ember}\n";

    static QColor colour_at(const editor::TextView& view, const QString& words) {
        const QTextCursor found = view.document()->find(words);
        const int place = found.selectionStart() - found.block().position();
        for (const QTextLayout::FormatRange& range : found.block().layout()->formats()) {
            if (place >= range.start && place < range.start + range.length) {
                return range.format.foreground().color();
            }
        }
        return {};
    }

private Q_SLOTS:
    void find_steps_through_the_text_and_changes_nothing() {
        OpenProject editor({{"levels/a.yaml", std::string(text)}});
        editor->press(Qt::Key_T, Qt::ControlModifier);
        editor->press(Qt::Key_F, Qt::ControlModifier);
        editor->type("ember");
        const auto& view = editor->find<editor::TextView>();
        QCOMPARE(editor->find<QLabel>("find count").text(), "1 of 3");
        editor->press(Qt::Key_Return);
        QCOMPARE(view.textCursor().blockNumber(), 4);
        editor->press(Qt::Key_Return, Qt::ShiftModifier);
        editor->press(Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(view.textCursor().blockNumber(), 5);
        editor->press(Qt::Key_Escape);
        QVERIFY(view.hasFocus() && !editor->document().is_modified());
    }

    void colours_follow_the_theme_and_never_bring_an_old_text_back() {
        OpenProject editor({{"levels/a.yaml", std::string(text)}});
        editor->press(Qt::Key_T, Qt::ControlModifier);
        const auto& view = editor->find<editor::TextView>();
        const QColor key = colour_at(view, "format");
        QVERIFY(key.lightness() > 150 && colour_at(view, "at:") == key && !colour_at(view, "orbit").isValid());
        const QSet<QRgb> kinds{key.rgb(), colour_at(view, "# Ember").rgb(), colour_at(view, "1500").rgb(),
                               colour_at(view, "# b").rgb()};
        QCOMPARE(kinds.size(), 4);

        editor->press(Qt::Key_T, Qt::ControlModifier);
        editor->drag({800, 700}, {1'200, 900});
        const std::string edited = editor->document().text();
        editor::apply_theme(editor::Theme::Light);
        QApplication::processEvents();
        const QColor light_key = colour_at(view, "format");
        editor::apply_theme(editor::Theme::Dark);
        QVERIFY(light_key.lightness() < 110);
        QCOMPARE(editor->document().text(), edited);
    }
};

ORRERY_TEST(TextViewTest)

} // namespace orrery::test

#include "text_view_test.moc"
