#include "formats/media/model_files.h"
#include "pipeline/assets/model/simplify.h"
#include "pipeline/console/placed_model.h"
#include "pipeline/console/vram_layout.h"
#include "tests/pipeline/model_support.h"
#include "tests/support/pictures.h"

namespace orrery::test {

class ModelTest : public QObject {
    Q_OBJECT

    static psx::Tmd load_tmd(const fs::path& path) {
        return psx::read_tmd(read_bytes(path), Problems().report).value();
    }

    static Model textured_triangle(const Image& texture, std::vector<glm::vec2> uvs) {
        const Mesh mesh{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}},
                        std::vector(3, glm::vec3(0, 0, 1)),
                        std::vector(3, Rgba::hex(0xFFFFFF)),
                        {{0, 1, 2}}};
        return {{{mesh, std::move(uvs), 0}}, {texture}};
    }

    /// As the GPU finds it, from nothing but VRAM and the packet.
    static Rgba texel_from_vram(std::span<const psx::Tim> tims, const psx::TmdPrimitive& primitive, int corner) {
        const auto halfword = [&](int x, int y) {
            for (const psx::Tim& tim : tims) {
                for (const psx::TimBlock* block : {&tim.pixels, tim.clut ? &*tim.clut : &tim.pixels}) {
                    if (const psx::VramRect& rect = block->rect; rect.overlaps({x, y, 1, 1})) {
                        return read_u16(block->halfwords, 2 * ((y - rect.y) * rect.width + x - rect.x));
                    }
                }
            }
            return std::uint16_t{0};
        };
        const int bits = 4 << (primitive.tsb >> 7);
        const int bit = primitive.corners[corner].u * bits;
        const int word =
            halfword((primitive.tsb & 15) * 64 + bit / 16, (primitive.tsb & 16) * 16 + primitive.corners[corner].v);
        const int entry = word >> bit % 16 & ((1 << bits) - 1);
        return psx::to_rgba(bits == 16 ? word : halfword((primitive.cba & 63) * 16 + entry, primitive.cba >> 6));
    }

private Q_SLOTS:
    void axes_winding_scale_and_colour_survive_each_format() {
        const Scratch scratch;
        scratch.write("a.mtl", "newmtl red\nKd 1 0 0\n");
        const fs::path obj = scratch.write(
            "a.obj", "mtllib a.mtl\nusemtl red\nv 0 0 3\nv 1 0 3\nv 0 2 3\nvn 0 0 1\nf 1//1 2//1 3//1\n");
        // Assimp's FBX says that its units are centimetres.
        for (const auto& [extension, format, scale] :
             std::vector<std::array<std::string, 3>>{{"obj", "obj", "100"},
                                                     {"dae", "collada", "100"},
                                                     {"glb", "glb2", "100"},
                                                     {"fbx", "fbxa", "10000"}}) {
            const fs::path source = scratch.path("b." + extension);
            QCOMPARE(run("assimp", {"export", obj, source, "-f" + format}).exit_code, 0);
            QCOMPARE(run_orrery({"convert", source, scratch.path("b.tmd"), "--scale", scale}).err, "");
            const psx::TmdObject object = load_tmd(scratch.path("b.tmd")).at(0);
            QCOMPARE(object.vertices, (std::vector<psx::TmdVector>{{0, 0, -300}, {0, -200, -300}, {100, 0, -300}}));
            QCOMPARE(object.normals, (std::vector<psx::TmdVector>{{0, 0, -4'096}}));
            QCOMPARE(object.primitives.at(0).mode, 0x20);
            QCOMPARE(object.primitives[0].corners[0].colour, (std::array<std::uint8_t, 3>{255, 0, 0}));
        }
        QCOMPARE(run_orrery({"convert", obj, scratch.path("c.tmd"), "--unlit"}).exit_code, 0);
        const psx::TmdObject unlit = load_tmd(scratch.path("c.tmd")).at(0);
        QCOMPARE(unlit.vertices[0].z, -INT16_MAX);
        QVERIFY(unlit.normals.empty() && unlit.primitives[0].mode == 0x21 && unlit.primitives[0].flag == 1);
        VERIFY_CONTAINS(run_orrery({"convert", obj, scratch.path("d.tmd"), "--scale", "20000"}).err, "use at most");
        QVERIFY(!fs::exists(scratch.path("d.tmd")));
    }

    void uvs_on_texel_corners_and_centres_do_not_shift() {
        for (const int side : {16, 100, 256}) {
            for (int texel = 0; texel < side; texel += 7) {
                const float corner = static_cast<float>(texel) / side;
                const Model model = textured_triangle(
                    Image({side, side}), {{corner, 1 - (1 - corner)}, {1, 0}, {corner + 0.5F / side, 1}});
                const auto corners = model_to_tmd(model, {}, Problems().report)->tmd[0].primitives[0].corners;
                QVERIFY(corners[0].u == texel && corners[0].v == texel && corners[1].u == texel);
                QVERIFY(corners[1].v == side - 1 && corners[2].u == side - 1 && corners[2].v == 0);
            }
        }
    }

    void repeating_uvs_are_moved_and_then_tiled() {
        Problems problems;
        const auto convert = [&](float far_u) {
            const Model model =
                textured_triangle(quartered_image(16), {{-2.75, 5.25}, {far_u, 5.25}, {-2.75, 5.75}});
            return model_to_tmd(model, {}, problems.report).value();
        };
        QCOMPARE(convert(-2.25).textures[0].image.size(), (Size{16, 16}));
        const ConsoleModel tiled = convert(-0.25);
        QCOMPARE(tiled.textures[0].image.size(), (Size{48, 16}));
        QCOMPARE(tiled.tmd[0].primitives[0].corners[2].u, 44);
        QCOMPARE(problems.text(), "");
        convert(1'000);
        VERIFY_CONTAINS(problems.text(), "repeats more than 8 times");
    }

    void packets_find_their_texels_in_vram_however_many_textures_there_are() {
        Model model;
        for (std::size_t index = 0; index < 12; ++index) {
            Image image = quartered_image(index % 2 == 0 ? 300 : 250);
            std::ranges::replace(image.cells, Rgba::hex(0xFF0000), Rgba{psx::widen_channel(index), 0, 0, 255});
            model.textures.push_back(image);
            model.parts.push_back(textured_triangle(image, {{0, 0}, {1, 0}, {0, 1}}).parts[0]);
            model.parts.back().texture = index;
        }
        for (const TextureSettings& settings :
             {TextureSettings{}, {16}, {8, Dither::None, glm::ivec2(640, 256), glm::ivec2(16, 500)}}) {
            const PlacedModel placed = model_with_tims(model, {}, settings, Problems().report).value();
            for (std::size_t index = 0; index < model.parts.size(); ++index) {
                const psx::TmdPrimitive& primitive = placed.tmd[0].primitives[index];
                QCOMPARE(texel_from_vram(placed.tims, primitive, 0), model.textures[index].at(0, 0));
                QCOMPARE(texel_from_vram(placed.tims, primitive, 1), Rgba::hex(0x0000FF));
                QCOMPARE(texel_from_vram(placed.tims, primitive, 2), Rgba::hex(0x00FF00));
                QVERIFY(!placed.tims[index].pixels.rect.overlaps(frame_buffers));
            }
        }
    }

    void a_bad_place_or_depth_writes_nothing() {
        const Scratch scratch;
        scratch.write("a.png", encode_png(quartered_image(64)));
        const fs::path obj = write_textured_obj(scratch, "a.obj", "a.png");
        for (const auto& [option, value, message] :
             std::vector<std::array<std::string, 3>>{{"--at", "1020,0", "leaves VRAM"},
                                                     {"--at", "320,250", "edge of a texture page"},
                                                     {"--clut", "8,480", "multiple of 16"},
                                                     {"--bpp", "24", "24-bit"}}) {
            VERIFY_CONTAINS(run_orrery({"convert", obj, scratch.path("out/a.tmd"), option, value}).err, message);
            QVERIFY(!fs::exists(scratch.path("out")));
        }
    }

    void the_budget_is_met_and_the_shape_is_kept() {
        for (const bool has_islands : {false, true}) {
            const Model ball = faceted_ball(24, has_islands);
            for (const std::size_t budget : {1, 2, 3, 10, 300, 2'200}) {
                const Model small = simplified(ball, budget);
                QVERIFY(small.triangle_count() <= budget);
                QVERIFY(deserialise_model(serialise_model(small)));
                if (budget >= 300) {
                    QVERIFY(small.triangle_count() > budget * 0.9);
                    VERIFY_NEAR(enclosed_volume(small), enclosed_volume(ball), 0.3);
                    const Mesh& mesh = small.parts.at(1).mesh;
                    QVERIFY(glm::dot(mesh.normals[0], mesh.positions_m[0]) > 0.95);
                }
            }
        }
    }

    void a_model_past_16_bit_indices_takes_several_objects() {
        Problems problems;
        const psx::Tmd tmd = model_to_tmd(faceted_ball(190, false), {}, problems.report)->tmd;
        QCOMPARE(tmd.size(), 2U);
        QVERIFY(psx::read_tmd(psx::write_tmd(tmd), problems.report) == tmd);
        QCOMPARE(problems.text(), "");
    }

    void a_tmd_comes_back_with_its_own_texture_and_converts_to_the_same_bytes() {
        const Scratch scratch;
        scratch.write("a.png", encode_png(noise_image({64, 64}, 0, 1)));
        run_orrery({"convert", scratch.path("a.png"), scratch.path("a.tim"), "--bpp", "4"});
        scratch.write("paint.png", encode_png(quartered_image(64)));
        const fs::path tmd = scratch.path("ship.tmd");
        QCOMPARE(run_orrery({"convert", write_textured_obj(scratch, "a.obj", "paint.png"), tmd}).err, "");
        QCOMPARE(read_with_imagemagick(scratch.path("ship-0.tim")), quartered_image(64));
        for (const char* name : {"back.glb", "back.obj"}) {
            QCOMPARE(run_orrery({"convert", tmd, scratch.path(name)}).err, "");
            QCOMPARE(run_orrery({"convert", scratch.path(name), scratch.path("again/b.tmd")}).err, "");
            QVERIFY(read_bytes(scratch.path("again/b.tmd")) == read_bytes(tmd));
            QVERIFY(read_bytes(scratch.path("again/b-0.tim")) == read_bytes(scratch.path("ship-0.tim")));
        }
        QCOMPARE(gltf_errors({scratch.path("back.glb")}), "");
        QCOMPARE(run_orrery({"info", scratch.path("back.glb"), "--json"}).json()["triangles"], Json(2));
    }

    void real_tmds_become_valid_glb() {
        SKIP_WITHOUT_DATA();
        const Scratch scratch;
        for (const fs::path& tmd : files_under(data_folder() / "psx", ".tmd")) {
            QCOMPARE(run_orrery({"convert", tmd, scratch.path("a.glb")}).exit_code, 0);
            QCOMPARE(gltf_errors({scratch.path("a.glb")}), "");
        }
    }

    void assimps_models_convert_within_a_budget_and_back() {
        const Scratch scratch;
        std::vector<std::string> glbs;
        for (const char* name :
             {"3DS/fels.3ds", "AC/Wuson.ac", "BLEND/BlenderDefault_271.blend", "Collada/duck.dae", "FBX/spider.fbx",
              "MD2/sydney.md2", "OBJ/spider.obj", "OpenGEX/camera.ogex", "PLY/cube.ply", "RAW/Wuson.raw",
              "STL/Spider_binary.stl", "X/test.x", "glTF/BoxTextured-glTF/BoxTextured.gltf",
              "glTF2/draco/2CylinderEngine.gltf", "glTF2/2CylinderEngine-glTF-Binary/2CylinderEngine.glb"}) {
            const fs::path tmd = scratch.path(fmt::format("{}.tmd", glbs.size()));
            const Finished converted = run_orrery({"convert", assimp_models / name, tmd, "--triangles", "200"});
            QVERIFY2(converted.exit_code == 0, converted.err.c_str());
            const std::size_t triangles = load_tmd(tmd).at(0).primitives.size();
            QVERIFY2(triangles > 0 && triangles <= 200, name);
            glbs.push_back(tmd.string() + ".glb");
            QCOMPARE(run_orrery({"convert", tmd, glbs.back()}).err, "");
        }
        QCOMPARE(gltf_errors(glbs), "");
    }
};

ORRERY_TEST(ModelTest)

} // namespace orrery::test

#include "model_test.moc"
