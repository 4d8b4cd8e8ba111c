#include "tests/editor/editor_driver.h"

#include <QMessageBox>
#include <QTimer>

namespace orrery::test {

class LevelImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void imported_levels_open_and_are_undone_as_one_step() {
        const std::string mine = "format: 1\nkind: orbit\nsize: [900, 900]\nobjects: []\n";
        OpenProject editor({{"levels/world-top.yaml", mine}});
        const Scratch elsewhere;
        editor->answer_with_file(elsewhere.write("World.ldtk", R"({"levels": [
            {"identifier": "Top", "pxWid": 320, "pxHei": 320, "layerInstances": [
              {"__type": "IntGrid", "__cWid": 2, "__gridSize": 32, "intGridCsv": [1, 1]},
              {"__type": "Entities", "__gridSize": 32, "entityInstances": [{"__identifier": "Chest"}]}]},
            {"identifier": "Bottom", "pxWid": 64, "pxHei": 64, "layerInstances": []}]})"));
        std::string report;
        QTimer reader;
        connect(&reader, &QTimer::timeout, this, [&report] {
            if (auto* const message = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                report = message->text().toStdString();
                message->accept();
            }
        });
        reader.start(10);
        editor->trigger("import levels");
        reader.stop();

        VERIFY_CONTAINS(report, "Left out the entity 'Chest'");
        QCOMPARE(editor->document().level_id(), "world-top-2");
        QCOMPARE(editor->object("wall").pair(key::size), (Pair{64, 32}));
        QCOMPARE(files_under(editor.path("levels")).size(), 3U);

        editor->undo();
        QCOMPARE(files_under(editor.path("levels")).size(), 1U);
        QCOMPARE(editor.on_disk("levels/world-top.yaml"), mine);
        editor->redo();
        VERIFY_CONTAINS(editor.on_disk("levels/world-bottom.yaml"), "name: Bottom");
    }
};

ORRERY_TEST(LevelImportTest)

} // namespace orrery::test

#include "level_import_test.moc"
