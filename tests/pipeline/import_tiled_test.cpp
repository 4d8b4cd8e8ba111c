#include "tests/pipeline/importing.h"

namespace orrery::test {

class ImportTiledTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view square = "orientation='orthogonal'";

    /// Tile 1 is whole, and tile 2 is a lopsided triangle whose collision shape is its picture.
    static void add_tileset(const Scratch& folder) {
        const fs::path art =
            folder.write("art/tiles.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='64' "
                                          "height='32'><path d='M0 0h32v32H0zM32 0l32 32H44z'/></svg>");
        run("rsvg-convert", {art, "-o", folder.path("art/tiles.png")});
        folder.write("art/tiles.tsx", R"(<tileset name='t' tilewidth='32' tileheight='32' tilecount='2' columns='2'>
            <image source='tiles.png' width='64' height='32'/><tile id='1'><objectgroup>
            <object id='1' x='0' y='0'><polygon points='0,0 32,32 12,32'/></object></objectgroup></tile></tileset>)");
        folder.write("art/ramp.tx", "<template><tileset firstgid='7' source='tiles.tsx'/>"
                                    "<object gid='8' width='48' height='24'/></template>");
    }

    static std::string map(std::string_view layers, std::string_view attributes = square) {
        return fmt::format("<map version='1.8' width='6' height='4' tilewidth='32' tileheight='32' {}>"
                           "<tileset firstgid='1' source='art/tiles.tsx'/>{}</map>",
                           attributes, layers);
    }

    static std::string layer(std::string_view cells, std::string_view attributes = "name='Rock'") {
        return fmt::format("<layer width='6' height='4' {}><data encoding='csv'>{}</data></layer>", attributes,
                           cells);
    }

    static int run_tiled(const std::string& program, std::vector<std::string> arguments, const Scratch& home) {
        arguments.insert(arguments.begin(),
                         {"QT_QPA_PLATFORM=offscreen", "XDG_CONFIG_HOME=" + home.path().string(), program});
        return run("env", arguments).exit_code;
    }

    /// Has Tiled save the map in both of its formats, and compares each import with Tiled's own picture.
    static void verify_like_tiled(const ImportProject& project, const std::string& text, int margin = 1) {
        const fs::path source = project.write("source.tmx", text);
        const fs::path drawn = project.path("drawn.tmx"); // The rasterizer reads no templates.
        QCOMPARE(run_tiled("tiled", {"--detach-templates", "--export-map", "tmx", source, drawn}, project), 0);
        QCOMPARE(run_tiled("tmxrasterizer", {drawn, project.path("map.png")}, project), 0);
        for (const auto& [format, name] : {std::pair("tmx", "map.tmx"), {"json", "map.tmj"}}) {
            QCOMPARE(run_tiled("tiled", {"--export-map", format, source, project.path(name)}, project), 0);
            QCOMPARE(project.import(name).err, "");
            QCOMPARE(project.difference_from("map.png", margin), "");
        }
        QCOMPARE(project.errors(), "");
    }

private Q_SLOTS:
    void cells_and_their_flips_are_read_in_each_encoding() {
        std::string cells = "1,1,1,0,0,1, 1,0,1,0,1,0, 1,1,1,0";
        for (unsigned flips = 0; flips < 8; ++flips) {
            cells += fmt::format(",{}", flips << 29 | 2);
        }
        const ImportProject project;
        add_tileset(project);
        for (const std::string encoding :
             {"", "encoding='base64'", "encoding='base64' compression='zlib'",
              "encoding='base64' compression='gzip'", "encoding='base64' compression='zstd'"}) {
            // Tiled saves every layer as the last one was.
            verify_like_tiled(project,
                              map(layer(cells) + "<layer width='6' height='4'><data " + encoding + "/></layer>"));
        }
        verify_like_tiled(project, map(layer(cells)));
    }

    void other_orientations_lie_where_tiled_draws_them() {
        const ImportProject project;
        add_tileset(project);
        // No two triangles cross, as a picture cannot show the notch between them, which is under a pixel wide.
        const std::string cells = layer("2,0,2,0,0,2, 0,0,0,0,0,0, 0,0,0,2,0,2, 2,0,2,0,0,0");
        for (const char* grid :
             {"orientation='isometric'", "orientation='staggered' staggeraxis='y' staggerindex='odd'",
              "orientation='hexagonal' hexsidelength='12' staggeraxis='x' staggerindex='even'"}) {
            verify_like_tiled(project, map(cells, grid));
        }
    }

    void objects_turn_about_their_own_origins() {
        const ImportProject project;
        add_tileset(project);
        const std::string objects = R"(<objectgroup name='Shapes'>
            <object id='1' x='30' y='10' width='50' height='20' rotation='30'/>
            <object id='3' x='30' y='70' rotation='-20'><polygon points='0,0 50,10 10,35'/></object>
            <object id='4' gid='2147483650' x='100' y='100' width='40' height='30' rotation='15'/>
            <object id='5' template='art/ramp.tx' x='135' y='110' rotation='-40'/>
            <object id='6' x='0' y='100' width='20' height='20' visible='0'/></objectgroup>)";
        // On an isometric map, Tiled 1.8 draws an ellipse far from its own frame.
        const std::string ellipse = R"(<objectgroup name='Round'>
            <object id='2' x='120' y='10' width='50' height='24' rotation='70'><ellipse/></object></objectgroup>)";
        verify_like_tiled(project, map(objects + ellipse), 3);
        verify_like_tiled(project, map(objects, "orientation='isometric'"), 3);
    }

    void an_infinite_map_is_moved_into_the_level() {
        const ImportProject project;
        add_tileset(project);
        const Finished done =
            project.import("a.tmx", map(R"(<group offsetx='5'><layer offsety='-2'><data encoding='csv'>
            <chunk x='-2' y='-1' width='2' height='1'>0,1</chunk><chunk x='0' y='-1' width='2' height='1'>1,1</chunk>
            </data></layer></group>)",
                                        "infinite='1'"));
        VERIFY_CONTAINS(done.out, "Moved everything by [27, 34]");
        VERIFY_CONTAINS(project.text(), "{id: wall, type: wall, at: [48, 16], size: [96, 32]}");
    }

    void scenery_is_left_out_and_a_collision_layer_wins() {
        const ImportProject project;
        add_tileset(project);
        const std::string one = "1" + repeated(",0", 23);
        const std::string layers = layer("1" + repeated(",1", 23), "name='Floor'") +
                                   layer(one, "name='FarBackground'") + layer(one, "name='Old' visible='0'") +
                                   layer(one);
        const std::string report = project.import("a.tmx", map(layers)).out;
        for (const char* line :
             {"1 object", "'Floor': a background", "'FarBackground': named as scenery", "'Old': hidden"}) {
            VERIFY_CONTAINS(report, line);
        }
        VERIFY_CONTAINS(project.import("a.tmx", map(layers + layer(one, "name='Collision' visible='0'"))).out,
                        "'Rock': another layer has the collisions");
        VERIFY_CONTAINS(project.text(), "layer: Collision");
    }

    void classes_give_types_and_properties_give_keys() {
        const ImportProject project;
        add_tileset(project);
        const Finished done = project.import("a.tmx", map(R"(
            <properties><property name='pull' value='0, 30'/></properties><objectgroup>
            <object id='1' name='Start' x='20' y='30'><point/></object>
            <object id='2' class='wormhole' x='40' y='40' width='20' height='20'><ellipse/>
              <properties><property name='to' type='object' value='3'/></properties></object>
            <object id='3' name='Far End' type='Wormhole' x='90' y='40'><point/></object>
            <object id='4' type='pad' x='10' y='100' width='40' height='8'><properties>
              <property name='goal' type='bool' value='true'/><property name='path' type='object' value='5'/>
              <property name='speed' type='float' value='9000'/><property name='texture' value='moss'/></properties></object>
            <object id='5' x='30' y='104'><polyline points='0,0 50,0 50,-20'/></object>
            <object id='6' name='note' x='5' y='5'><point/></object></objectgroup>)"));
        for (const char* line :
             {"pull: [0, 30]", "{id: start, type: start, at: [20, 30]}", "at: [50, 50], radius: 10, to: far-end}",
              "goal: true, path: [[80, 104], [80, 84]]}"}) {
            VERIFY_CONTAINS(project.text(), line);
        }
        for (const char* line : {"4 objects", "'speed' must be within", "no texture 'moss'", "'note': a point"}) {
            VERIFY_CONTAINS(done.out, line);
        }
        QCOMPARE(project.errors(), "");
    }

    void what_cannot_be_read_is_refused_by_name() {
        const ImportProject project;
        VERIFY_CONTAINS(project.import("a.tmx", map("")).err, "needs the tileset");
        add_tileset(project);
        const std::string zeros = qCompress(QByteArray(1 << 24, 0)).mid(4).toBase64().toStdString();
        for (const auto& [layers, message] : std::vector<std::pair<std::string, std::string>>{
                 {layer("1,1"), "does not have the 24 cells"},
                 {"<layer width='99999' height='99999'><data encoding='csv'>1</data></layer>", "16777216 cells"},
                 {"<layer width='6' height='4'><data encoding='base64' compression='zlib'>" + zeros +
                      "</data></layer>",
                  "unpacks past"},
                 {repeated("<group>", 500) + repeated("</group>", 500), "nested past"}}) {
            const Finished refused = project.import("a.tmx", map(layers));
            QCOMPARE(refused.exit_code, 1);
            VERIFY_CONTAINS(refused.err, message);
        }
    }
};

ORRERY_TEST(ImportTiledTest)

} // namespace orrery::test

#include "import_tiled_test.moc"
