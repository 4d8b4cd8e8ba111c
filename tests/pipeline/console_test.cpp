#include "formats/media/image_ops.h"
#include "formats/media/png.h"
#include "formats/psx/tim.h"
#include "formats/psx/tmd.h"
#include "formats/source/level_text.h"
#include "tests/pipeline/projects.h"
#include "tests/support/flying.h"
#include "tests/support/pictures.h"
#include "tests/support/testing.h"

namespace orrery::test {

class ConsoleTest : public QObject {
    Q_OBJECT

    /// What is wrong with the exported TIMs, if anything.
    static std::string vram_faults(const fs::path& folder, const std::string& level = "") {
        std::vector<fs::path> paths = files_under(folder, ".tim");
        if (!level.empty()) {
            const Json loads = Json::parse(read_text(folder / "loads.json"));
            paths.clear();
            std::ranges::transform(loads[level]["tims"], std::back_inserter(paths),
                                   [&](const Json& path) { return folder / path.get<std::string>(); });
        }
        std::vector<psx::TimBlock> cluts;
        Problems problems;
        std::vector<psx::VramRect> taken{
            {0, 0, 320, 240}, {0, 240, 320, 240}, {960, 384, 64, 128}, {0, 511, 256, 1}};
        for (const fs::path& path : paths) {
            const Reporter report(problems.list, path.filename());
            const psx::Tim tim = psx::read_tim(read_bytes(path), report).value();
            const psx::VramRect& pixels = tim.pixels.rect;
            if (pixels.x % 64 * 16 / tim.bits_per_pixel + tim.size_px().width > 256 ||
                pixels.y % 256 + pixels.height > 256) {
                report.error("crosses a page");
            }
            if (path.parent_path().filename() == "terrain") {
                continue; // Each level's surfaces have the one place, which is taken already.
            }
            const bool has_own_clut = tim.clut && std::ranges::count(cluts, *tim.clut) == 0;
            cluts.push_back(tim.clut.value_or(psx::TimBlock{}));
            for (const psx::VramRect& rect : {pixels, has_own_clut ? tim.clut->rect : psx::VramRect{}}) {
                if (std::ranges::any_of(taken, [&](const psx::VramRect& other) { return other.overlaps(rect); })) {
                    report.error("overlaps");
                }
                taken.push_back(rect);
            }
        }
        return problems.text();
    }

    static Finished export_project(const Scratch& project) {
        return run_orrery({"bake", project.path(), "--target", "psx", "--quiet"});
    }

private Q_SLOTS:
    void the_sample_exports_clean_files_that_imagemagick_reads() {
        const Scratch out;
        QCOMPARE(run_orrery({"bake", sample_project(), "-q", "--target", "psx", "-o", out.path(), "--cache",
                             out.path("cache")})
                     .err,
                 "");
        const Json loads = Json::parse(read_text(out.path("psx/loads.json")));
        QVERIFY(loads.size() > files_under(sample_project() / "levels").size());
        for (const auto& [level, load] : loads.items()) {
            QCOMPARE(vram_faults(out.path("psx"), level), "");
        }
        const Json listing = Json::parse(read_text(out.path("psx/sprites.json")));
        constexpr std::size_t wall_textures = 1;
        QCOMPARE(listing.size(), wall_textures + files_under(out.path("psx/sprites"), ".tim").size() +
                                     files_under(out.path("psx/spins"), ".tim").size());
        for (const Json& sprite : listing) {
            if (sprite["file"].get<std::string>().starts_with("spins/")) {
                continue; // There are hundreds, all alike.
            }
            const Image image = read_with_imagemagick(out.path("psx") / sprite["file"].get<std::string>());
            QVERIFY(image.height == sprite["height"] && image.width >= sprite["width"]);
        }
        const Json terrain = run_orrery({"info", out.path("psx/terrain/skerry-sound-0.tmd"), "--json"}).json();
        VERIFY_NEAR(terrain["primitives"].get<int>(), 2'047, 1);
        QVERIFY(terrain["objects"] > 1 && terrain["problems"].empty());
    }

    void levels_share_vram_and_one_that_needs_too_much_is_an_error() {
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: A");
        for (int index = 0; index < 24; ++index) {
            project.write(fmt::format("sprites/big/{}.png", index),
                          encode_png(noise_image({250 - index, 120}, 0, 1)));
        }
        const auto level_with = [](int first, int end) {
            std::string props;
            for (int index = first; index < end; ++index) {
                props += fmt::format("{{id: p{0}, type: prop, at: [{0}, 500], sprite: big/{0}}}, ", index);
            }
            return playable(props);
        };
        project.write("levels/a.yaml", level_with(0, 13));
        project.write("levels/b.yaml", level_with(11, 24));
        QCOMPARE(export_project(project).err, "");
        QCOMPARE(vram_faults(project.path("baked/psx"), "a"), "");
        QCOMPARE(vram_faults(project.path("baked/psx"), "b"), "");
        QVERIFY(!vram_faults(project.path("baked/psx")).empty());

        project.write("levels/b.yaml", level_with(0, 24));
        const std::string error = export_project(project).err;
        VERIFY_CONTAINS(error, "b.yaml:1:1: error: the level needs");
        VERIFY_CONTAINS(error, "the sprite big/0 (30 KiB)");
        VERIFY_CONTAINS(error, "'bpp: 4'");
        QCOMPARE(run_orrery({"check", project.path()}).exit_code, 0);
        QCOMPARE(bake_with(project, {"--target", "psx", "--level", "a"}).exit_code, 0);

        project.write("levels/a.yaml", playable());
        project.write("levels/b.yaml", playable());
        VERIFY_CONTAINS(export_project(project).err, "warning: not everything fits in VRAM at once");
        project.write("orrery.yaml", "format: 1\nname: A\nassets: [{match: 'sprites/big/*', max_size: 32}, {match: "
                                     "sprites/big/0, bpp: 16}, {match: sprites/big/1, desktop_only: true}]");
        QCOMPARE(export_project(project).err, "");
        const Json listing = Json::parse(read_text(project.path("baked/psx/sprites.json")));
        QCOMPARE(listing["big/0"]["bpp"], 16);
        QCOMPARE(listing["big/0"]["width"], 32);
        QVERIFY(!listing.contains("big/1"));
    }

    void main_ram_and_sound_ram_name_their_largest_users() {
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: A\nassets: [{match: 'sounds/*', rate: 32000}]");
        project.write("terrain/hill.png", heightmap_png({3, 3}, [](int x, int) { return x * 99; }));
        project.write("sounds/long.wav", buzz_wav(29));
        project.write("levels/a.yaml",
                      surface_level("{id: t, type: terrain, heightmap: hill, at: [900, 900], grid: 900}"));
        const Finished check = run_orrery({"check", project.path(), "--target", "psx", "--json"});
        VERIFY_CONTAINS(
            check.err, "main RAM, which has 2048 KiB. The largest users are the heights (1583 KiB), the program (");
        VERIFY_CONTAINS(check.err, "lower a terrain's 'grid'");
        VERIFY_CONTAINS(check.err, "sound RAM, which has 512 KiB. The largest users are the sound long (518 KiB)");
        const Json ram = check.json()["budgets"]["a"]["ram"];
        QCOMPARE(ram["users"][0]["bytes"], 900 * 900 * 2);
        QVERIFY(ram["used"] > ram["limit"]);
    }

    void a_level_that_would_slow_down_gets_a_warning_and_more_packets() {
        const Scratch project;
        std::string level =
            "format: 1\nkind: orbit\nsize: [2000, 2000]\nobjects:\n- {id: s, type: start, at: [50, 50]}\n"
            "- {id: g, type: planet, at: [200, 50], goal: true}\n";
        project.write("orrery.yaml", "format: 1\nname: A\n");
        project.write("levels/calm.yaml", level);
        for (int index = 0; index < 400; ++index) {
            level += fmt::format("- {{id: e{}, type: enemy, kind: turret, at: [{}, {}]}}\n", index,
                                 300 + index % 20 * 80, 300 + index / 20 * 80);
        }
        project.write("levels/busy.yaml", level);
        const Finished check = run_orrery({"check", project.path(), "--target", "psx", "--json"});
        QCOMPARE(check.exit_code, 0);
        VERIFY_CONTAINS(check.err, "busy.yaml:1:1: warning: the console may slow down");
        VERIFY_CONTAINS(check.err, "use fewer enemies");
        QVERIFY(check.err.find("calm.yaml") == std::string::npos);
        const Json budgets = check.json()["budgets"];
        QVERIFY(budgets["busy"]["packets"]["used"] > budgets["calm"]["packets"]["used"]);
    }

    void rules_set_the_palette_and_the_blend_mode_of_a_folder() {
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: A\nassets: [{match: 'sprites/fx/*', palette: fx, bpp: 4, "
                                     "blend: subtract, dither: ordered}]");
        project.write("sprites/fx/a.png", encode_png(noise_image({20, 20}, 0, 1)));
        project.write("sprites/fx/b.png", encode_png(noise_image({24, 20}, 0, 2)));
        project.write("sprites/c.png", encode_png(noise_image({24, 20}, 0, 2)));
        QCOMPARE(export_project(project).exit_code, 0);
        QCOMPARE(vram_faults(project.path("baked/psx")), "");
        const Json listing = Json::parse(read_text(project.path("baked/psx/sprites.json")));
        QVERIFY(listing["fx/a"]["cba"] == listing["fx/b"]["cba"] && listing["fx/a"]["cba"] != listing["c"]["cba"]);
        QCOMPARE(listing["fx/b"]["tsb"].get<int>() >> 5, 2);
        QCOMPARE(listing["c"]["tsb"].get<int>() >> 5, 4);
    }

    void a_model_points_at_the_place_that_its_texture_got() {
        const Scratch project;
        fill(project);
        add_wedge_model(project);
        QCOMPARE(export_project(project).err, "");
        Problems problems;
        const psx::Tim tim =
            psx::read_tim(read_bytes(project.path("baked/psx/models/wedge.texture-0.tim")), problems.report)
                .value();
        const psx::TextureAddress address =
            psx::texture_address(tim.bits_per_pixel, tim.pixels.rect, tim.clut->rect);
        const psx::Tmd tmd =
            psx::read_tmd(read_bytes(project.path("baked/psx/models/wedge.tmd")), problems.report).value();
        QCOMPARE(tmd.at(0).primitives.size(), 4);
        for (const psx::TmdPrimitive& primitive : tmd[0].primitives) {
            QVERIFY(primitive.tsb == address.tsb && primitive.cba == address.cba);
            for (const psx::TmdCorner& corner : std::span(primitive.corners).first(3)) {
                const Rgba texel = psx::tim_to_image(tim).at(corner.u - address.u, corner.v - address.v);
                const int x = tmd[0].vertices[corner.vertex].x;
                QVERIFY(x == 0 || texel == Rgba::hex(x > 0 ? 0xFF0000 : 0x0000FF));
            }
        }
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
        QCOMPARE(run_orrery({"bake", project.path(), "-q", "--target", "all"}).err, "");
        QVERIFY(fs::exists(project.path("baked/desktop/levels/big.lvl")));
        QVERIFY(!fs::exists(project.path("baked/psx/levels/big.lvl")));
    }

    void a_real_sprite_set_fits_and_keeps_its_outlines() {
        SKIP_WITHOUT_DATA();
        const Scratch project;
        fs::copy(data_folder() / "sprites/shooter", project.path("sprites"), fs::copy_options::recursive);
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(project.path())) {
            fs::permissions(entry, fs::perms::owner_write, fs::perm_options::add);
        }
        project.write("orrery.yaml", "format: 1\nname: A\nassets: [{match: 'sprites/*', bpp: 4}]");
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
