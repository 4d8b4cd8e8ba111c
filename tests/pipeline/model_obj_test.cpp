#include "tests/pipeline/model_support.h"

namespace orrery::test {

class ModelObjTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view points = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";

    static fs::path write(const Scratch& scratch, std::string_view statements) {
        return scratch.write("model.obj", fmt::format("{}{}", points, statements));
    }

private Q_SLOTS:
    void a_textures_scale_and_offset_move_the_uvs() {
        const Model tiled = import_cleanly(test_model("cases/tiled.obj"));
        QCOMPARE(tiled.parts[0].uvs, (std::vector<glm::vec2>{{0.5, 1}, {4.5, 1}, {0.5, -3}}));
        const Model short_form = import_cleanly(test_model("cases/tiled-uv.obj"));
        QCOMPARE(short_form.parts[0].uvs, (std::vector<glm::vec2>{{0, 1}, {4, 1}, {0, -3}}));
        QCOMPARE(short_form.textures.at(0).at(0, 0), Rgba::hex(0xFF0000));
    }

    void a_textures_name_follows_any_options() {
        const Scratch scratch;
        scratch.write("2 skins.png", encode_png(quartered_image(4)));
        for (const char* name : {"2 skins.png", "\"2 skins.png\"", "-bm 1 -blendu off -s 1 1 1 2 skins.png"}) {
            QCOMPARE(import_cleanly(write_textured_obj(scratch, "a.obj", name)).textures.at(0), quartered_image(4));
        }
        const Model clamped = import_cleanly(write_textured_obj(scratch, "a.obj", "-s 2 -clamp on 2 skins.png"));
        QCOMPARE(clamped.textures.at(0).size(), (Size{8, 4}));
        QCOMPARE(clamped.textures.at(0).at(5, 0), Rgba::hex(0x00FF00));
    }

    void one_number_is_a_grey() {
        QCOMPARE(vertex_colours(import_cleanly(test_model("cases/grey.obj"))), std::set{0x808080});
    }

    void an_indent_changes_nothing() {
        QCOMPARE(import_cleanly(test_model("cases/indented.obj")).textures.at(0).at(0, 0), Rgba::hex(0xFF0000));
        QCOMPARE(import_cleanly(test_model("cases/indented-face.obj")).triangle_count(), 2U);
    }

    void a_face_may_be_written_in_many_ways() {
        const Scratch scratch;
        for (const char* face : {"f 1 2 3 # the front", "f 1// 2// 3//", "f\t1  2\t3\r\n", "f 1 \\\r\n 2 3",
                                 "f -3 -2 -1\rl 1 2", "v 0,0 1,0 0,0\nf 1 2 4", "vn 0 0 1\nf 1//1 2//1 3//1"}) {
            const Model model = import_cleanly(write(scratch, face));
            QVERIFY2(model.triangle_count() == 1 && has_bounds(model, {0, 0, 0}, {1, 1, 0}), face);
        }
    }

    void a_concave_polygon_of_any_size_keeps_its_area() {
        const Scratch scratch;
        for (const int tips : {3, 5, 200}) {
            std::string text;
            std::string face = "f";
            for (int corner = 0; corner < 2 * tips; ++corner) {
                const double angle = glm::pi<double>() * corner / tips;
                const double radius = corner % 2 == 0 ? 10 : 2;
                text += fmt::format("v {} 0 {}\n", radius * std::cos(angle), radius * std::sin(angle));
                face += fmt::format(" {}", corner + 1);
            }
            const Model star = import_cleanly(scratch.write("star.obj", text + face));
            VERIFY_NEAR(surface_area(star), tips * 10 * 2 * std::sin(glm::pi<double>() / tips), 0.001);
        }
    }

    void every_library_is_read_and_names_may_have_spaces() {
        const Scratch scratch;
        scratch.write("first.mtl", "newmtl Material #1\nKd 1 0 0\n");
        scratch.write("the second.mtl", "newmtl Material #1\nKd 0 1 0\nnewmtl Material #2\nKd 0 0 1 # blue\n");
        const fs::path path = write(
            scratch, "mtllib first.mtl the second.mtl\nusemtl Material #1\nf 1 2 3\nusemtl Material #2\nf 1 3 2\n");
        QCOMPARE(vertex_colours(import_cleanly(path)), (std::set{0xFF0000, 0x0000FF}));
    }

    void what_is_missing_or_cannot_be_read_is_named() {
        const Scratch scratch;
        scratch.write("paint.mtl", "newmtl red\nKd 1 0 0\n");
        VERIFY_CONTAINS(import_problems(write(scratch, "mtllib paint.mtl\nusemtl rde\nf 1 2 3\n")),
                        "material 'rde'");
        VERIFY_CONTAINS(import_problems(write(scratch, "mtllib paint.mtl gone.mtl\nf 1 2 3\n")),
                        "'gone.mtl' is missing");
        VERIFY_CONTAINS(import_problems(write(scratch, "v nan 0 0\nf 1 2 3\nf 1 2 4\nf 1 2 9\n")),
                        "in 2 triangles");
        VERIFY_CONTAINS(import_problems(write(scratch, "f 0 1 2\n")), "an index that is 0");
        VERIFY_CONTAINS(import_problems(write(scratch, "f 1 2 3\nsurf 0 1 0 1 1 2 3\n")), "free-form");
    }
};

ORRERY_TEST(ModelObjTest)

} // namespace orrery::test

#include "model_obj_test.moc"
