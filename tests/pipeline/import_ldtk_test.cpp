#include "tests/pipeline/importing.h"

namespace orrery::test {

class ImportLdtkTest : public QObject {
    Q_OBJECT

    /// The seed has a project of two levels, a form feed, and the second level's own file.
    static void add_world(const Scratch& folder) {
        const std::string seed = read_text(source_folder() / "tests/fuzz/inputs/drawings/seed.ldtk");
        folder.write("world.ldtk", seed.substr(0, seed.find('\f')));
        folder.write("world/Deep_End.ldtkl", seed.substr(seed.find('\f') + 1));
    }

private Q_SLOTS:
    void each_level_gives_a_file_with_its_cells_and_entities() {
        const ImportProject project;
        add_world(project);
        const Json done =
            run_orrery({"import", project.path("world.ldtk"), "-o", project.path("levels/out.yaml"), "--json"})
                .json();
        for (const char* line :
             {"name: Entrance\nsize: [160, 96]\npar_time: 45", "type: wall, at: [16, 12], size: [32, 16]",
              "type: zone, at: [40, 28], size: [16, 16]",
              "at: [88, 92], size: [48, 8], goal: true, path: [[112, 40]]", "when: land", "target: pad"}) {
            VERIFY_CONTAINS(project.text(), line);
        }
        QCOMPARE(done["levels"][1]["output"], project.path("levels/out-deep-end.yaml").string());
        QCOMPARE(done["left_out"][0]["what"], "the value 'water' of the layer 'Ground'");
        QCOMPARE(done["left_out"][1]["what"], "the entity 'Chest'");
        QCOMPARE(project.errors(), "");
    }

    void a_further_level_that_was_edited_is_not_replaced() {
        const ImportProject project;
        add_world(project);
        VERIFY_CONTAINS(project.import("world.ldtk").out, "Wrote");
        project.write("world/Deep_End.ldtkl", R"({"identifier": "Deep_End", "pxWid": 99, "pxHei": 64})");
        VERIFY_CONTAINS(project.import("world.ldtk").out, "Replaced");

        const fs::path further = project.path("levels/out-deep-end.yaml");
        const std::string edited = read_text(further) + "par_time: 9\n";
        VERIFY_CONTAINS(edited, "size: [99, 64]");
        project.write(further, edited);
        fs::remove(project.path("levels/out.yaml"));
        VERIFY_CONTAINS(project.import("world.ldtk").err, "out-deep-end.yaml: error");
        QCOMPARE(read_text(further), edited);
        QVERIFY(!fs::exists(project.path("levels/out.yaml")));
    }

    void a_missing_level_file_is_named() {
        const ImportProject project;
        add_world(project);
        fs::remove_all(project.path("world"));
        const Finished refused = project.import("world.ldtk");
        QCOMPARE(refused.exit_code, 1);
        VERIFY_CONTAINS(refused.err, "Deep_End.ldtkl");
    }
};

ORRERY_TEST(ImportLdtkTest)

} // namespace orrery::test

#include "import_ldtk_test.moc"
