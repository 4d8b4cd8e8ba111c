#include "tests/pipeline/model_support.h"

namespace orrery::test {

/// Collada, 3MF and the other formats that state their units.
class ModelXmlTest : public QObject {
    Q_OBJECT

    /// An object with id 1, whose triangle is 1 wide and 2 high.
    static std::string triangle_object(std::string_view attributes = "") {
        return fmt::format(R"(<object id="1"><mesh>
            <vertices><vertex x="0" y="0" z="0"/><vertex x="1" y="0" z="0"/><vertex x="0" y="0" z="2"/></vertices>
            <triangles><triangle v1="0" v2="1" v3="2" {}/></triangles></mesh></object>)",
                           attributes);
    }

    static std::string model_part(std::string_view attributes, std::string_view resources,
                                  std::string_view items = R"(<item objectid="1"/>)") {
        return fmt::format("<model {}><resources>{}</resources><build>{}</build></model>", attributes, resources,
                           items);
    }

    /// It also packs whatever is in the folder 3D.
    static fs::path write_3mf(const Scratch& scratch, std::string_view model) {
        scratch.write("_rels/.rels", R"(<Relationships><Relationship Target="/3D/main.model"
            Type="schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/></Relationships>)");
        scratch.write("3D/main.model", model);
        run("python3", {"-m", "zipfile", "-c", scratch.path("a.3mf"), scratch.path("_rels"), scratch.path("3D")});
        return scratch.path("a.3mf");
    }

private Q_SLOTS:
    void a_scene_of_nodes_alone_has_no_geometry() {
        VERIFY_CONTAINS(import_problems(test_model("cases/empty.dae")), "error: the model has no geometry");
    }

    void a_collada_skin_follows_its_joints() {
        const Scratch scratch;
        const std::string stretched = with_replaced(read_text(test_model("rigged.dae")), "0 1 0 90 ", "0 1 0 140 ");
        VERIFY_NEAR(import_cleanly(scratch.write("a.dae", stretched)).bounds().high.y, 2.3, 0.001);
    }

    void a_hidden_collada_node_hides_its_children() {
        const Scratch scratch;
        const std::string node = R"(<node id="parent" name="parent" type="NODE">)";
        const std::string text = with_replaced(
            read_text(test_model("instanced.dae")), node,
            node + R"(<extra><technique profile="FCOLLADA"><visibility>0</visibility></technique></extra>)");
        QCOMPARE(import_cleanly(scratch.write("a.dae", text)).triangle_count(), 8U);
    }

    void a_collada_texture_repeats_from_its_corner() {
        const Scratch scratch;
        fs::copy_file(test_model("quarters.png"), scratch.path("quarters.png"));
        const std::string text = with_replaced(read_text(test_model("textured.dae")), R"(texcoord="UVMap"/>)",
                                               R"(texcoord="UVMap"><extra><technique profile="MAYA">
            <repeatU>4</repeatU><offsetU>0.25</offsetU></technique></extra></texture>)");
        VERIFY_NEAR(import_cleanly(scratch.write("a.dae", text)).parts[0].uvs.at(0).x, 4 * 0.1 + 0.25, 0.001);
    }

    void an_x3d_group_is_there_each_time_that_it_is_used() {
        const Scratch scratch;
        const std::string again = R"(<Transform translation="9 0 0"><Group USE="group_ME_mesh"/></Transform>)";
        const std::string text =
            with_replaced(read_text(test_model("bare.x3d")), "</Scene>", again + again + "</Scene>");
        QCOMPARE(import_cleanly(scratch.write("a.x3d", text)).triangle_count(), 12U);
    }

    void a_collada_skin_ignores_its_node_as_the_specification_says() {
        const Scratch scratch;
        const std::string text =
            with_replaced(read_text(test_model("rigged.dae")), "<authoring_tool>Blender", "<authoring_tool>");
        QVERIFY(has_bounds(import_cleanly(scratch.write("a.dae", text)), {0, -30, -180}, {110, 0, 0}));
    }

    void a_3mf_stands_upright_in_metres() {
        QVERIFY(has_bounds(import_cleanly(test_model("cases/millimetres.3mf")), {0, 0, 0}, {0.1, 1.8, 0}));
        const Scratch scratch;
        const std::map<std::string, double> units{
            {"", 0.001}, {R"(unit="inch")", 0.0254}, {R"(unit="micron")", 1e-6}, {R"(unit="meter")", 1}};
        for (const auto& [unit, metres] : units) {
            const Model model = import_cleanly(write_3mf(scratch, model_part(unit, triangle_object())));
            VERIFY_NEAR(model.bounds().high.y / metres, 2, 1e-5);
        }
    }

    void a_3mfs_items_and_components_may_lie_in_other_parts() {
        const Scratch scratch;
        scratch.write("3D/other.model", model_part("", triangle_object(), ""));
        const std::string whole = R"(<object id="1"><components>
            <component p:path="/3D/other.model" objectid="1" transform="3 0 0 0 1 0 0 0 1 1 0 0"/></components></object>)";
        const std::string items =
            R"(<item objectid="1"/><item objectid="1" transform="0 1 0 -1 0 0 0 0 1 0 0 5"/>)";
        const Model model = import_cleanly(write_3mf(scratch, model_part(R"(unit="meter")", whole, items)));
        QVERIFY(has_bounds(model, {0, 0, -4}, {4, 7, 0}));
    }

    void a_3mf_has_colours_and_textures() {
        const Scratch scratch;
        scratch.write("3D/skin.png", encode_png(quartered_image(4)));
        const std::string groups = R"(
            <basematerials id="2"><base displaycolor="#000000"/><base displaycolor="#123456FF"/></basematerials>
            <m:colorgroup id="3"><m:color color="#FF0000"/><m:color color="#0000FF"/></m:colorgroup>
            <m:texture2d id="4" path="/3D/skin.png"/>
            <m:texture2dgroup id="5" texid="4"><m:tex2coord u="0.5" v="0.25"/></m:texture2dgroup>)";
        const auto painted = [&](std::string_view attributes) {
            return import_cleanly(write_3mf(scratch, model_part("", groups + triangle_object(attributes))));
        };
        QCOMPARE(vertex_colours(painted(R"(pid="2" p1="1")")), std::set{0x123456});
        QCOMPARE(vertex_colours(painted(R"(pid="3" p1="0" p2="1" p3="0")")), (std::set{0xFF0000, 0x0000FF}));
        const Model textured = painted(R"(pid="5" p1="0")");
        QCOMPARE(textured.textures.at(0), quartered_image(4));
        QCOMPARE(textured.parts[0].uvs.at(0), glm::vec2(0.5, 0.75));
    }

    void what_a_3mf_cannot_give_is_named() {
        const Scratch scratch;
        const auto problems = [&](std::string_view attributes, std::string_view resources) {
            return import_problems(write_3mf(scratch, model_part(attributes, resources)));
        };
        VERIFY_CONTAINS(
            problems(R"(xmlns:b="3dmanufacturing/beamlattice/2017/02" requiredextensions="b")", triangle_object()),
            "beamlattice");
        VERIFY_CONTAINS(problems(R"(unit="furlong")", triangle_object()), "'furlong'");
        VERIFY_CONTAINS(
            problems("", R"(<object id="1"><components><component objectid="1"/></components></object>)"),
            "a component of itself");
    }

    void other_formats_units_and_axes_count() {
        // The sizes are those in the files.
        const std::map<std::string, float> heights_m{
            {"AMF/test1.amf", 0.004}, {"DXF/issue_2229.dxf", 116 * 0.0254}, {"OpenGEX/collada.ogex", 1.08}};
        for (const auto& [name, height_m] : heights_m) {
            VERIFY_NEAR(import_cleanly(assimp_models / name).bounds().high.y / height_m, 1, 0.01);
        }
        const Scratch scratch;
        const std::string text =
            with_replaced(read_text(test_model("bare.x3d")), "<head>",
                          R"(<head><unit category="length" name="cm" conversionFactor="0.01"/>)");
        VERIFY_NEAR(import_cleanly(scratch.write("a.x3d", text)).bounds().high.y, 0.048, 1e-5);
    }
};

ORRERY_TEST(ModelXmlTest)

} // namespace orrery::test

#include "model_xml_test.moc"
