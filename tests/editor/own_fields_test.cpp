#include "tests/editor/editor_driver.h"
#include "tests/support/own_names.h"
#include "tests/support/pictures.h"

namespace orrery::test {

class OwnFieldsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void every_view_shows_objects_whose_own_fields_have_built_in_names() {
        for (const LevelKind kind : {LevelKind::Orbit, LevelKind::Surface}) {
            const OwnNames names(kind, 3);
            const Bytes heightmap = heightmap_png({9, 9}, [](int x, int y) { return 100 * x + y; });
            OpenProject project({{"orrery.yaml", names.project},
                                 {"levels/a.yaml", names.level},
                                 {"prefabs/post.yaml", names.prefab},
                                 {"terrain/map.png", std::string(as_text(heightmap))}});
            for (int view = 0; view < 2; ++view) {
                project->press(Qt::Key_F3);
                for (const auto& [key, object] : project->level().objects) {
                    project->document().select({key});
                    QApplication::processEvents();
                    QVERIFY(!project->window.grab().isNull());
                }
            }
            QCOMPARE(project->problems(), "");
        }
    }

    void an_own_field_is_edited_and_saved_under_its_own_key() {
        OpenProject project(
            {{"orrery.yaml", "format: 1\nname: A\ntypes: [{id: beacon, fields: [{name: heading, type: text}]}]"},
             {"levels/a.yaml", "format: 1\nkind: orbit\nsize: [900, 900]\nobjects:\n"
                               "  - {id: b, type: beacon, at: [400, 400], heading: north}\n"}});
        project->click({400, 400});
        project->type_in("heading", "south");
        project->press(Qt::Key_Return);
        project->press(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY(project.on_disk("levels/a.yaml").find("at: [400, 400], heading: south}") != std::string::npos);
    }
};

ORRERY_TEST(OwnFieldsTest)

} // namespace orrery::test

#include "own_fields_test.moc"
