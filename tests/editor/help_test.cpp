#include "editor/settings/topic_tree.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/flying.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>
#include <QTextBlock>

namespace orrery::test {

class HelpTest : public QObject {
    Q_OBJECT

    /// The page's file and the heading at the top of the window, after F1.
    static std::string help_shown(OpenProject& editor) {
        editor->press(Qt::Key_F1);
        auto& page = editor->find<QTextBrowser>();
        QTextBlock block = page.cursorForPosition({30, 2}).block();
        while (block.isValid() && block.blockFormat().headingLevel() == 0) {
            block = block.next();
        }
        const QString shown = page.source().fileName() + ": " + block.text();
        page.window()->close();
        return shown.toStdString();
    }

private Q_SLOTS:
    void f1_opens_the_section_for_the_selected_type_or_the_panel_in_use() {
        OpenProject editor({{"orrery.yaml", "format: 1\nname: A\ntypes: [{id: chest, radius: 40}]"},
                            {"levels/a.yaml", orbit_level("{id: p, type: pad, at: [500, 500], size: [300, 90]}, "
                                                          "{id: c, type: chest, at: [1500, 1500]}")}});
        QCOMPARE(help_shown(editor), "orbit-levels.md: Orbit levels");
        editor->click({500, 500});
        QCOMPARE(help_shown(editor), "orbit-levels.md: Pads");
        editor->click({1'500, 1'500});
        QCOMPARE(help_shown(editor), "projects.md: Own types and fields");
        editor->press(Qt::Key_X);
        QCOMPARE(help_shown(editor), "editor.md: Shapes");
        editor->point_at("a");
        QCOMPARE(help_shown(editor), "editor.md: Panels");
        editor->open_topic({"HUD"});
        QCOMPARE(help_shown(editor), "game.md: The HUD");
    }

    void the_index_has_every_type_panel_and_topic_of_the_settings() {
        OpenProject editor({{"levels/a.yaml", orbit_level("")}});
        QStringList topics;
        for (const LevelKind kind : level_kinds) {
            for (const Table& table : object_tables(kind)) {
                topics << QString::fromStdString(table.name);
            }
        }
        for (const QDockWidget* dock : editor->window.findChildren<QDockWidget*>()) {
            topics << dock->objectName();
        }
        editor->open_topic({});
        const auto& tree = editor->find<editor::TopicTree>();
        for (int row = 0; row < tree.topLevelItemCount(); ++row) {
            topics << "Settings: " + tree.topLevelItem(row)->text(0);
        }
        const editor::Manual manual;
        topics.removeIf([&](const QString& topic) { return manual.url_for({topic}) != manual.url_for({}); });
        QCOMPARE(topics.join(", "), "");
    }

    void a_search_leads_to_a_section_and_back() {
        OpenProject editor({});
        editor->trigger("manual");
        auto& page = editor->find<QTextBrowser>();
        auto* search = page.window()->findChild<QLineEdit*>();
        QTest::keyClicks(search, "How do I make a glider?");
        QTest::keyClick(search, Qt::Key_Return);
        QCOMPARE(page.source().fragment(), "make-a-glider");
        QVERIFY(page.verticalScrollBar()->value() > 0);
        editor->click_button("page back");
        QCOMPARE(page.source().fileName(), "README.md");
    }
};

ORRERY_TEST(HelpTest)

} // namespace orrery::test

#include "help_test.moc"
