#include "formats/psx/vag.h"
#include "tests/pipeline/own_engine.h"

namespace orrery::test {

class ExportHeaderTest : public OwnEngineTools {
    Q_OBJECT

    static void add_tiles(const Scratch& project, int count) {
        project.write("sprites/floor.png", encode_png(noise_image({16 * count, 16}, 3, 1)));
        configure(project, "",
                  fmt::format("assets: [{{match: sprites/floor, grid: [{}, 1], tiles: true}}]", count));
    }

private Q_SLOTS:
    void a_large_picture_is_kept_whole_in_pieces_that_each_lie_in_a_page() {
        const Scratch project;
        configure(project, "", "assets: [{match: sprites/deep, bpp: 16}]");
        add_sprite(project, "title", {640, 480});
        add_sprite(project, "deep", {320, 240});
        QCOMPARE(export_all(project, {"--strict"}).err, "");
        for (const auto& [id, size] : {std::pair("title", Size(640, 480)), {"deep", {320, 240}}}) {
            const psx::Tim tim = tim_of(project, fmt::format("sprites/{}.tim", id));
            QVERIFY(tim.size_px() == size);
            const std::string row = fmt::format("orrery_tims[orrery_find(ORRERY_IS_TIM, {}U)]", name_hash(id));
            const int count = std::stoi(printed_in_c(project, fmt::format("\"%ld\", {}.piece_count", row)));
            int area = 0;
            for (int index = 0; index < count; ++index) {
                const Json piece = Json::parse(printed_in_c(
                    project,
                    fmt::format(
                        "\"[%d,%d,%d,%d,%d,%d,%d]\", {0}.tsb, {0}.u, {0}.v, {0}.width, {0}.height, {0}.x, {0}.y",
                        fmt::format("orrery_pieces[{}.first_piece + {}]", row, index))));
                const auto [tsb, u, v, width, height, x, y] = piece.get<std::array<int, 7>>();
                const int per_halfword = 16 / tim.bits_per_pixel;
                QCOMPARE((tsb & 15) * 64 * per_halfword + u, tim.pixels.rect.x * per_halfword + x);
                QCOMPARE((tsb & 16) * 16 + v, tim.pixels.rect.y + y);
                QVERIFY(u + width <= 256 && v + height <= 256);
                area += width * height;
            }
            QCOMPARE(area, size.width * size.height);
        }
    }

    void a_macro_never_goes_to_another_asset() {
        const Scratch project;
        configure(project, "");
        add_sprite(project, "ui_ok");
        QCOMPARE(bake_with(project, {"--pin"}).err, "");
        add_sprite(project, "ui/ok");
        const std::string_view path = R"("%s", orrery_tims[ORRERY_TIM_UI_OK].file.path)";
        export_all(project);
        QCOMPARE(printed_in_c(project, path), "sprites/ui_ok.tim");

        fs::remove(project.path("orrery.lock"));
        VERIFY_CONTAINS(export_all(project).err, "would both be ORRERY_TIM_UI_OK");
        VERIFY_CONTAINS(printed_in_c(project, path), "undeclared");
    }

    void models_have_one_scale_and_what_is_equal_is_stored_once() {
        const Scratch project;
        configure(project, "");
        add_wedge_model(project);
        project.write(
            "models/tower.obj",
            "mtllib wedge.mtl\nusemtl skin\nv 0 0 0\nv 1 0 0\nv 0 20 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n");
        add_sprite(project, "walk_1");
        fs::copy(project.path("sprites/walk_1.png"), project.path("sprites/walk_2.png"));
        QCOMPARE(export_all(project).err, "");
        QCOMPARE(loads_of(project)["common"]["tims"].size(), 2U);
        QVERIFY(tim_of(project, "sprites/walk_2.tim") == tim_of(project, "sprites/walk_1.tim"));
        const psx::TmdObject wedge = tmd_of(project, "models/wedge.tmd").at(0);
        const psx::TmdObject tower = tmd_of(project, "models/tower.tmd").at(0);
        QCOMPARE(wedge.primitives[0].cba, tower.primitives[0].cba);
        QCOMPARE(std::ranges::min(wedge.vertices, {}, &psx::TmdVector::y).y, -1'024);
        QCOMPARE(std::ranges::min(tower.vertices, {}, &psx::TmdVector::y).y, -20 * 1'024);
        QCOMPARE(
            printed_in_c(project, R"("%d %s", ORRERY_UNITS_PER_METRE, orrery_tims[ORRERY_TIM_WALK_2].file.path)"),
            "1024 sprites/walk_1.tim");

        configure(project, "  units_per_metre: 4096");
        VERIFY_CONTAINS(export_all(project).err, "tower.obj");
    }

    void a_model_shares_a_palette_with_a_sprite() {
        const Scratch project;
        configure(project, "",
                  "assets: [{match: models/wedge, palette: all}, {match: sprites/hero, palette: all}]");
        add_wedge_model(project);
        add_sprite(project, "hero");
        QCOMPARE(export_all(project).err, "");
        QVERIFY(tim_of(project, "models/wedge.texture-0.tim").clut == tim_of(project, "sprites/hero.tim").clut);
    }

    void tiles_are_untrimmed_and_consecutive_even_when_a_locked_set_grows() {
        const Scratch project;
        add_tiles(project, 11);
        add_sprite(project, "floor5");
        add_sprite(project, "zebra");
        QCOMPARE(bake_with(project, {"--pin"}).err, "");
        const std::string zebra = printed_in_c(project, R"("%d", ORRERY_TIM_ZEBRA)");
        const std::string_view last =
            R"("%s %d", orrery_tims[ORRERY_TILES_FLOOR + ORRERY_NUM_TILES_FLOOR - 1].file.path,
                                         orrery_tims[ORRERY_TILES_FLOOR].width)";
        QCOMPARE(printed_in_c(project, last), "sprites/floor#10.tim 16");
        add_tiles(project, 12);
        VERIFY_CONTAINS(export_all(project).err, "the tiles 'floor' have new ids");
        QCOMPARE(printed_in_c(project, last), "sprites/floor#11.tim 16");
        QCOMPARE(printed_in_c(project, R"("%d", ORRERY_TIM_ZEBRA)"), zebra);
    }

    void a_rule_loops_a_sound_and_the_header_says_where() {
        const Scratch project;
        configure(project, "", "assets: [{match: sounds/*, rate: 32000}, {match: sounds/hum, loop_start: 0.7}]");
        project.write("sounds/hum.wav", buzz_wav(1));
        project.write("sounds/once.wav", buzz_wav(2));
        QCOMPARE(export_all(project).err, "");
        const Json hum =
            Json::parse(printed_in_c(project, R"("[%ld,%lu,%ld]", orrery_vags[ORRERY_VAG_HUM].loop_start,
            orrery_vags[ORRERY_VAG_HUM].loop_address - orrery_vags[ORRERY_VAG_HUM].sound_ram_address,
            orrery_vags[ORRERY_VAG_ONCE].loop_start)"));
        VERIFY_NEAR(hum[0].get<double>(), 0.7 * 32'000, 56);
        QCOMPARE(hum[2], -1);
        // psx-spx, "SPU ADPCM Samples": bit 2 of a block's second byte marks the loop's start.
        const Bytes file = read_bytes(project.path("baked/psx/sounds/hum.vag"));
        QVERIFY((file.at(48 + hum[1].get<std::size_t>() + 1) & 4) != 0);
    }

    void both_targets_give_glyphs_and_find_assets_by_name() {
        const Scratch project;
        configure(project, "", "font: {enabled: true}");
        add_sprite(project, "trees/oak");
        project.write("sounds/wind.wav", buzz_wav(1));
        project.write("levels/a.yaml", playable());
        QCOMPARE(bake_with(project, {"--target", "all"}).err, "");
        QCOMPARE(printed_in_c(
                     project,
                     R"("%s %ld", orrery_vags[orrery_find(ORRERY_IS_VAG, orrery_name_hash("wind", 4))].file.path,
                                         orrery_find(ORRERY_IS_TIM, orrery_name_hash("wind", 4)))"),
                 "sounds/wind.vag -1");
        QCOMPARE(
            printed_in_c(
                project,
                R"("%s", orrery_sprites[orrery_find(ORRERY_IS_SPRITE, orrery_name_hash("trees/oak", 9))].name)",
                "desktop"),
            "trees/oak");
        for (const char* target : {"psx", "desktop"}) {
            QCOMPARE(printed_in_c(project, R"("%d %d %d",
                orrery_find_glyph(&orrery_fonts[ORRERY_FONT_LARGE], 'W')->advance > orrery_find_glyph(&orrery_fonts[ORRERY_FONT_LARGE], 'i')->advance,
                orrery_find_glyph(&orrery_fonts[ORRERY_FONT_LARGE], 'e') != 0,
                orrery_find_glyph(&orrery_fonts[ORRERY_FONT_LARGE], 0x4E00) != 0)",
                                  target),
                     "1 1 0");
        }
    }

    void an_accented_letter_is_exported_whole_once_it_is_listed() {
        const Scratch project;
        configure(project, "", "font: {enabled: true}");
        project.write("levels/a.yaml", playable() + "\nname: Été");
        VERIFY_CONTAINS(export_all(project).err, "the exported font has no 'Éé'");
        configure(project, "", "font: {letters: Éé}");
        QCOMPARE(export_all(project).err, "");
        const std::string_view font = "&orrery_fonts[ORRERY_FONT_MEDIUM]";
        QCOMPARE(
            printed_in_c(project,
                         fmt::format(R"("%d %d", orrery_find_glyph({0}, 0xE9)->y < orrery_find_glyph({0}, 'e')->y,
            orrery_find_glyph({0}, 0xE9)->advance == orrery_find_glyph({0}, 'e')->advance)",
                                     font)),
            "1 1");
    }

    void locked_fails_until_the_lock_is_up_to_date() {
        const Scratch project;
        configure(project, "");
        add_sprite(project, "a");
        QCOMPARE(bake_with(project, {"--locked"}).exit_code, 1);
        bake_with(project, {"--pin"});
        QCOMPARE(bake_with(project, {"--locked"}).err, "");
        const std::string lock = read_text(project.path("orrery.lock"));
        project.write("orrery.lock", "# Saved on Windows.\r\n" + lock);
        QCOMPARE(bake_with(project, {"--locked"}).err, "");
        add_sprite(project, "b");
        const Finished stale = bake_with(project, {"--locked"});
        QCOMPARE(stale.exit_code, 1);
        VERIFY_CONTAINS(stale.err, "sprites/b");
        QVERIFY(!fs::exists(project.path("baked/psx/sprites/b.tim")));
    }
};

ORRERY_TEST(ExportHeaderTest)

} // namespace orrery::test

#include "export_header_test.moc"
