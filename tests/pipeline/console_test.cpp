#include "formats/media/image_ops.h"
#include "formats/media/png.h"
#include "formats/psx/tim.h"
#include "formats/psx/tmd.h"
#include "formats/source/level_text.h"
#include "tests/support/flying.h"
#include "tests/support/pictures.h"
#include "tests/support/testing.h"

namespace orrery::test {

class ConsoleTest : public QObject {
    Q_OBJECT

    /// What is wrong with the exported TIMs, if anything.
    static std::string vram_faults(const fs::path& folder) {
        Problems problems;
        std::vector<psx::VramRect> taken{{0, 0, 320, 240}, {0, 240, 320, 240}};
        for (const fs::path& path : files_under(folder, ".tim")) {
            const Reporter report(problems.list, path.filename());
            const psx::Tim tim = psx::read_tim(read_bytes(path), report).value();
            const psx::VramRect& pixels = tim.pixels.rect;
            if (pixels.x % 64 * 16 / tim.bits_per_pixel + tim.size_px().width > 256 ||
                pixels.y % 256 + pixels.height > 256) {
                report.error("crosses a page");
            }
            for (const psx::VramRect& rect : {pixels, tim.clut ? tim.clut->rect : psx::VramRect{}}) {
                if (std::ranges::any_of(taken, [&](const psx::VramRect& other) { return other.overlaps(rect); })) {
                    report.error("overlaps");
                }
                taken.push_back(rect);
            }
        }
        return problems.text();
    }

    static Finished export_project(const Scratch& project) {
        return run_orrery({"bake", project.path(), "--target", "psx"});
    }

private Q_SLOTS:
    void the_sample_exports_clean_files_that_imagemagick_reads() {
        const Scratch out;
        QCOMPARE(run_orrery(
                     {"bake", sample_project(), "--target", "psx", "-o", out.path(), "--cache", out.path("cache")})
                     .err,
                 "");
        QCOMPARE(vram_faults(out.path("psx")), "");
        const Json listing = Json::parse(read_text(out.path("psx/sprites.json")));
        QCOMPARE(listing.size(), files_under(out.path("psx/sprites"), ".tim").size());
        for (const Json& sprite : listing) {
            const Image image = read_with_imagemagick(out.path("psx") / sprite["file"].get<std::string>());
            QVERIFY(image.height == sprite["height"] && image.width >= sprite["width"]);
        }
        const Json terrain = run_orrery({"info", out.path("psx/terrain/skerry-sound-0.tmd"), "--json"}).json();
        VERIFY_NEAR(terrain["primitives"].get<int>(), 2'047, 1);
        QVERIFY(terrain["objects"] > 1 && terrain["problems"].empty());
    }

    void a_crowded_vram_drops_depth_and_then_is_an_error() {
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: A");
        project.write("levels/a.yaml", new_level_text(LevelKind::Orbit, "A"));
        const auto add_sprites = [&](int from, int to) {
            for (int index = from; index < to; ++index) {
                project.write(fmt::format("sprites/big/{}.png", index),
                              encode_png(noise_image({250 - index, 120}, 0, 1)));
            }
        };
        add_sprites(0, 26);
        VERIFY_CONTAINS(export_project(project).err, "warning: VRAM is short");
        QCOMPARE(vram_faults(project.path("baked/psx")), "");
        add_sprites(26, 60);
        VERIFY_CONTAINS(export_project(project).err,
                        "orrery.yaml:1:1: error: the sprites do not fit in the console's VRAM");
        QCOMPARE(run_orrery({"check", project.path()}).exit_code, 0);

        project.write("orrery.yaml", "format: 1\nname: A\nassets: [{match: 'sprites/big/*', max_size: 32}, {match: "
                                     "sprites/big/0, bpp: 16}, {match: sprites/big/1, desktop_only: true}]");
        QCOMPARE(export_project(project).err, "");
        const Json listing = Json::parse(read_text(project.path("baked/psx/sprites.json")));
        QCOMPARE(listing["big/0"]["bpp"], 16);
        QCOMPARE(listing["big/0"]["width"], 32);
        QVERIFY(!listing.contains("big/1"));
    }

    void a_sprite_is_trimmed_before_it_is_scaled() {
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: A\nassets: [{match: sprites/smal, bpp: 4}]");
        project.write("sprites/large.png", encode_png(noise_image({1'024, 1'024}, 256, 1)));
        project.write("sprites/small.png", encode_png(noise_image({1'024, 1'024}, 500, 1)));
        VERIFY_CONTAINS(export_project(project).err,
                        "orrery.yaml:3:18: warning: this rule matches no asset; did you mean 'sprites/small'?");
        const Json listing = Json::parse(read_text(project.path("baked/psx/sprites.json")));
        QCOMPARE(listing["large"]["width"], 256);
        QCOMPARE(listing["large"]["trim_x"], 128);
        QCOMPARE(listing["large"]["whole_width"], 512);
        QCOMPARE(listing["small"]["width"], 24);
    }

    void a_desktop_only_level_is_left_out_quietly() {
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: A");
        project.write(
            "levels/big.yaml",
            orbit_level("{id: s, type: start, at: [9, 9]}, {id: g, type: planet, at: [900, 900], goal: true}") +
                "targets: [desktop]");
        QCOMPARE(run_orrery({"bake", project.path(), "--target", "all"}).err, "");
        QVERIFY(fs::exists(project.path("baked/desktop/levels/big.lvl")));
        QVERIFY(!fs::exists(project.path("baked/psx/levels/big.lvl")));
    }

    void a_real_sprite_set_fits_and_keeps_its_outlines() {
        SKIP_WITHOUT_DATA();
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: A");
        fs::copy(data_folder() / "sprites/shooter", project.path("sprites"), fs::copy_options::recursive);
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(project.path())) {
            fs::permissions(entry, fs::perms::owner_write, fs::perm_options::add);
        }
        QCOMPARE(export_project(project).exit_code, 0);
        QCOMPARE(vram_faults(project.path("baked/psx")), "");
        for (const fs::path& path : files_under(project.path("sprites"), ".png")) {
            const Image source = read_image(path);
            const Image trimmed = cropped(source, visible_bounds(source));
            Problems problems;
            const fs::path tim =
                project.path("baked/psx") / path.lexically_relative(project.path()).replace_extension(".tim");
            const Image shown = cropped(psx::tim_to_image(psx::read_tim(read_bytes(tim), problems.report).value()),
                                        {0, 0, trimmed.width, trimmed.height});
            QVERIFY(std::ranges::equal(trimmed.cells, shown.cells,
                                       [](Rgba left, Rgba right) { return (left.a >= 128) == (right.a == 255); }));
        }
    }
};

ORRERY_TEST(ConsoleTest)

} // namespace orrery::test

#include "console_test.moc"
