#include "formats/media/png.h"
#include "formats/psx/tim.h"
#include "formats/psx/tmd.h"
#include "tests/support/pictures.h"
#include "tests/support/testing.h"

#include <glm/glm.hpp>

namespace orrery::test {

class ConvertTest : public QObject {
    Q_OBJECT

    static double mean_brightness(const Image& image) {
        double sum = 0;
        for (const Rgba pixel : image.cells) {
            sum += pixel.g;
        }
        return sum / image.cells.size();
    }

    Scratch scratch_;

private Q_SLOTS:
    void black_stays_solid_and_transparent_stays_transparent_at_any_depth_and_width() {
        for (const std::string depth : {"4", "8", "16", "24"}) {
            for (const Size size : {Size{33, 21}, Size{6, 5}, Size{32, 8}}) {
                const Image source = noise_image(size, 1, 7);
                const fs::path tim = scratch_.path("out.tim");
                QCOMPARE(run_orrery({"convert", scratch_.write("in.png", encode_png(source)), tim, "--bpp", depth})
                             .exit_code,
                         0);
                QCOMPARE(run_orrery({"convert", tim, scratch_.path("back.png")}).err, "");
                const Image back = read_image(scratch_.path("back.png"));
                const Image theirs = read_with_imagemagick(tim);
                QVERIFY(theirs.size() == back.size() && back.height == size.height && back.width >= size.width);
                for (int y = 0; y < back.height; ++y) {
                    for (int x = 0; x < back.width; ++x) {
                        const Rgba wanted = x < size.width ? source.at(x, y) : Rgba{};
                        QVERIFY(back.at(x, y).with_alpha(255) == theirs.at(x, y));
                        QCOMPARE(back.at(x, y).a, depth == "24" ? 255 : wanted.a);
                        QVERIFY(wanted.a == 0 || depth.size() == 1 ||
                                std::abs(back.at(x, y).g - wanted.g) <= (depth == "16" ? 4 : 0));
                    }
                }
            }
        }
    }

    void few_enough_colours_are_all_kept() {
        Image source({16, 2});
        for (int x = 1; x < 16; ++x) {
            source.at(x, 0) = source.at(16 - x, 1) = psx::to_rgba(x == 1 ? psx::solid_black : x * x * 131 % 32'768);
        }
        QCOMPARE(run_orrery(
                     {"convert", scratch_.write("in.png", encode_png(source)), scratch_.path("out.tim"), "--json"})
                     .json()["bpp"],
                 4);
        Problems problems;
        QVERIFY(psx::tim_to_image(psx::read_tim(read_bytes(scratch_.path("out.tim")), problems.report).value()) ==
                source);
    }

    void dither_keeps_a_shade_between_two_steps() {
        const fs::path grey = scratch_.write("grey.png", encode_png(Image({64, 64}, Rgba::hex(0x656565))));
        for (const auto& [dither, brightness] : {std::pair("none", 99), {"ordered", 101}, {"diffusion", 101}}) {
            QCOMPARE(run_orrery({"convert", grey, scratch_.path("out.tim"), "--bpp", "16", "--dither", dither}).err,
                     "");
            VERIFY_NEAR(mean_brightness(read_with_imagemagick(scratch_.path("out.tim"))), brightness, 0.6);
        }
    }

    void a_bad_place_is_refused_and_leaves_no_file() {
        const fs::path image = scratch_.write("in.png", encode_png(noise_image({64, 64}, 0, 1)));
        const auto place = [&](const char* at, const char* clut) {
            return run_orrery({"convert", image, scratch_.path("placed.tim"), "--bpp", "8", "--at", at, "--clut",
                               clut, "--json"});
        };
        VERIFY_CONTAINS(place("993,0", "0,480").err, "leaves VRAM");
        VERIFY_CONTAINS(place("640,449", "0,480").err, "leaves VRAM");
        VERIFY_CONTAINS(place("640,0", "784,480").err, "leaves VRAM");
        VERIFY_CONTAINS(place("640,0", "8,480").err, "multiple of 16");
        VERIFY_CONTAINS(place("640,0", "512,10").err, "overlaps");
        QVERIFY(!fs::exists(scratch_.path("placed.tim")));
        const Json placed = place("0992,0448", "768,0").json();
        QCOMPARE(placed["vram"]["x"], 992);
        QCOMPARE(placed["clut"]["x"], 768);
    }

    void a_heightmap_becomes_a_mesh_that_assimp_measures() {
        const fs::path map = scratch_.write(
            "map.png", heightmap_png({41, 21}, [](int x, int y) { return 100 + 10 * std::abs(x - 20) + y; }));
        for (const char* name : {"land.obj", "land.glb"}) {
            QCOMPARE(run_orrery({"convert", map, scratch_.path(name), "--triangles", "4"}).err, "");
            const std::string facts =
                QString::fromStdString(run("assimp", {"info", scratch_.path(name)}).out).simplified().toStdString();
            VERIFY_CONTAINS(facts, "Faces: 4 ");
            VERIFY_CONTAINS(
                facts,
                "Minimum point (0.000000 100.000000 0.000000) Maximum point (1200.000000 320.000000 600.000000)");
        }
        QCOMPARE(run_orrery({"convert", map, scratch_.path("copy.png")}).exit_code, 0);
        QCOMPARE(run("compare", {"-metric", "AE", map, scratch_.path("copy.png"), "null:"}).err, "0");
    }

    void a_heightmaps_tmd_has_the_consoles_axes_and_winding() {
        const fs::path map = scratch_.write(
            "map.png", heightmap_png({9, 9}, [](int x, int y) { return x == 8 && y == 0 ? 65'535 : 0; }));
        for (const char* light : {"--lit", "--unlit"}) {
            QCOMPARE(run_orrery({"convert", map, scratch_.path("land.tmd"), "--size", "800,800", "--heights",
                                 "-5,50", "--scale", "2", light})
                         .err,
                     "");
            Problems problems;
            const psx::TmdObject land =
                psx::read_tmd(read_bytes(scratch_.path("land.tmd")), problems.report).value().at(0);
            QCOMPARE(problems.text(), "");
            QCOMPARE(land.primitives.size(), 128);
            QCOMPARE(land.normals.size(), light == std::string("--lit") ? 81 : 0);
            QVERIFY(std::ranges::min(land.vertices, {}, &psx::TmdVector::y) ==
                    (psx::TmdVector{800, -100, 800})); // North-east, and up.
            for (const psx::TmdPrimitive& face : land.primitives) {
                const auto corner = [&](int index) {
                    const psx::TmdVector vertex = land.vertices[face.corners[index].vertex];
                    return glm::dvec3(vertex.x, vertex.y, vertex.z);
                };
                QVERIFY(glm::cross(corner(2) - corner(0), corner(1) - corner(0)).y < 0);
            }
        }
        QCOMPARE(run_orrery({"convert", map, scratch_.path("land.tmd"), "--scale", "2"}).exit_code, 1);
    }

    void a_large_tmd_is_split_so_that_its_indices_fit() {
        const fs::path map =
            scratch_.write("map.png", heightmap_png({300, 300}, [](int x, int y) { return x + y; }));
        QCOMPARE(run_orrery({"convert", map, scratch_.path("large.tmd"), "--triangles", "200000"}).exit_code, 0);
        const Json facts = run_orrery({"info", scratch_.path("large.tmd"), "--json"}).json();
        QVERIFY(facts["objects"] >= 2);
        QCOMPARE(facts["primitives"], 2 * 299 * 299);
        QVERIFY(facts["problems"].empty());
    }

    void info_gives_a_heightmaps_size_and_range() {
        const Json facts =
            run_orrery({"info",
                        scratch_.write("map.PNG", heightmap_png({5, 3}, [](int x, int y) { return 300 + x * y; })),
                        "--json"})
                .json();
        QCOMPARE(facts["width"], 5);
        QCOMPARE(facts["height"], 3);
        QCOMPARE(facts["min"], 300);
        QCOMPARE(facts["max"], 308);
    }

    void a_wrong_call_exits_2_and_bad_input_exits_1() {
        const std::vector<std::vector<std::string>> wrong_calls{{},
                                                                {"bkae"},
                                                                {"bake"},
                                                                {"bake", ".", "--target", "n64"},
                                                                {"bake", ".", "--jobs", "0"},
                                                                {"convert", "a.png", "b.xyz"},
                                                                {"convert", "a.png", "b.tim", "--bpp", "5"},
                                                                {"convert", "a.png", "b.tim", "--at", "3"},
                                                                {"convert", "a.png", "b.tim", "--triangles", "9"},
                                                                {"convert", "a.png", "b.tmd", "--scale", "nan"},
                                                                {"atlas", "."}};
        for (const std::vector<std::string>& call : wrong_calls) {
            QVERIFY2(run_orrery(call).exit_code == 2, fmt::format("{}", fmt::join(call, " ")).c_str());
        }
        for (const char* name :
             {"junk.tim", "junk.tmd", "junk.png", "junk.yaml", "junk.lvl", "junk.pak", "junk.replay", "junk.doc"}) {
            const Finished info = run_orrery({"info", scratch_.write(name, "not what it says"), "--json"});
            QCOMPARE(info.exit_code, 1);
            QCOMPARE(info.json()["ok"], false);
        }
    }
};

ORRERY_TEST(ConvertTest)

} // namespace orrery::test

#include "convert_test.moc"
