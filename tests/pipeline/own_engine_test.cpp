#include "tests/pipeline/own_engine.h"

#include <regex>

namespace orrery::test {

class OwnEngineTest : public OwnEngineTools {
    Q_OBJECT

private Q_SLOTS:
    void every_asset_and_nothing_else_is_exported_with_no_level() {
        const Scratch project;
        configure(project, "  groups: [{id: wood, assets: [sprites/trees/*, sounds/wind, terrain/hills]}]");
        add_sprite(project, "hero");
        add_sprite(project, "trees/oak");
        add_wedge_model(project);
        add_hills(project);
        project.write("sounds/wind.wav", buzz_wav(1));
        QCOMPARE(export_all(project).err, "");
        QCOMPARE(loads_of(project), Json::parse(R"({
            "common": {"tims": ["sprites/hero.tim", "models/wedge.texture-0.tim"], "tmds": ["models/wedge.tmd"],
                       "vags": [], "levels": []},
            "wood": {"tims": ["sprites/trees/oak.tim"], "tmds": ["heightmaps/hills.tmd"],
                     "vags": ["sounds/wind.vag"], "levels": []}})"));
        QCOMPARE(files_under(project.path("baked"), ".tim").size(), 3U);
        QCOMPARE(files_under(project.path("baked"), ".vag").size(), 1U);
        QVERIFY(!fs::exists(project.path("baked/psx/game.pak")));

        const Tree first = tree_of(project.path("baked"));
        fs::remove_all(project.path("baked"));
        fs::remove_all(project.path(".orrery"));
        export_all(project, {"--jobs", "1"});
        QVERIFY(tree_of(project.path("baked")) == first);
    }

    void a_level_needs_no_start_and_one_level_bakes_the_same_header() {
        const Scratch project;
        configure(project, "  video: pal");
        add_hills(project);
        project.write("levels/a.yaml", orbit_level("{id: p, type: planet, at: [90, 90]}"));
        project.write("levels/b.yaml", surface_level("{id: t, type: terrain, heightmap: hills, at: [900, 800]}"));
        QCOMPARE(export_all(project).err, "");
        QCOMPARE(files_under(project.path("baked"), ".tim").size(), 1U);
        QCOMPARE(overlaps_in(project, {"b"}, {{0, 0, 320, 512}}), 0);
        const psx::VramRect clut = tim_of(project, "terrain/b-surfaces.tim").clut.value().rect;
        Problems problems;
        const psx::Tmd tmd =
            psx::read_tmd(read_bytes(project.path("baked/psx/terrain/b-0.tmd")), problems.report).value();
        QCOMPARE(tmd.front().primitives.front().cba, clut.x / 16 + clut.y * 64);
        QCOMPARE(printed_in_c(project, R"("%ld %ld %d", orrery_tmds[ORRERY_TMD_TERRAIN_B_0].origin_y,
                                          orrery_tmds[ORRERY_TMD_TERRAIN_B_0].chunk_count, ORRERY_SCREEN_HEIGHT)"),
                 fmt::format("{} {} 256", 800 * 4'096, tmd.size()));

        const std::string header = read_text(project.path("baked/psx/orrery.h"));
        QCOMPARE(export_all(project, {"--level", "a"}).err, "");
        QCOMPARE(read_text(project.path("baked/psx/orrery.h")), header);
    }

    void groups_share_vram_round_what_is_reserved_and_pinned() {
        const Scratch project;
        add_sprite(project, "hero");
        for (int index = 0; index < 12; ++index) {
            add_sprite(project, fmt::format("{}/p{}x", index % 2 == 0 ? "a" : "b", index), {250, 250});
        }
        const std::string layout = "  video: pal\n  reserved: [{id: r, at: [400, 0], size: [48, 300]}]\n"
                                   "  pins: [{picture: sprites/hero, at: [1000, 400], clut: [512, 511]}]\n";
        configure(project, layout);
        VERIFY_CONTAINS(export_all(project).err,
                        "orrery.yaml:4:3: error: the pictures of the group 'common' do not");

        configure(project, layout + "  groups: [{id: a, assets: [sprites/a/*]}, {id: b, assets: [sprites/b/*]}]");
        QCOMPARE(export_all(project).err, "");
        for (const char* group : {"a", "b"}) {
            QCOMPARE(loads_of(project)[group]["tims"].size(), 6U);
            QCOMPARE(overlaps_in(project, {group}, {{0, 0, 320, 512}, {400, 0, 48, 300}}), 0);
        }
        QVERIFY(tim_of(project, "sprites/hero.tim").pixels.rect == psx::VramRect(1'000, 400, 20, 30));
        QVERIFY(tim_of(project, "sprites/hero.tim").clut.value().rect == psx::VramRect(512, 511, 256, 1));
    }

    void bad_settings_are_refused_at_their_line() {
        const Scratch project;
        add_sprite(project, "a");
        add_sprite(project, "b");
        for (const auto& [console, message] : std::vector<std::pair<const char*, const char*>>{
                 {"pins: [{picture: sprites/a, at: [300, 0]}]", "overlaps the frame buffers"},
                 {"pins: [{picture: sprites/a, at: [400, 250]}]", "crosses the edge"},
                 {"pins: [{picture: sprites/a, at: [1020, 0]}]", "leaves VRAM"},
                 {"pins: [{picture: sprites/a, at: [400.5, 0]}]", "whole halfwords"},
                 {"pins: [{picture: sprites/a, clut: [401, 0]}]", "multiple of 16"},
                 {"pins: [{picture: sprites/a, at: [400, 0]}, {picture: sprites/b, at: [410, 9]}]",
                  "overlaps sprites/a"},
                 {"pins: [{picture: sprites/a}, {picture: sprites/a}]", "pinned already"},
                 {"pins: [{picture: sprite/a}]", "did you mean 'sprites/a'"},
                 {"pins: [{picture: surfaces, at: [0, 0]}]", "overlaps the frame buffers"},
                 {"reserved: [{id: r, at: [1000, 0], size: [64, 8]}]", "leaves VRAM"},
                 {"groups: [{id: g, assets: [sprites/z*]}]", "matches no asset"},
                 {"yaroze: {enabled: true, data_address: 0x80000000}", "multiple of 4 from"},
                 {"yaroze: {enabled: true, program: \"a\\ngo\"}", "DOS name"},
                 {"yaroze: {enabled: true, program_address: 80090100}", "into the program"}}) {
            configure(project, fmt::format("  {}", console));
            const Finished baked = export_all(project, {"--strict"});
            QCOMPARE(baked.exit_code, 1);
            VERIFY_CONTAINS(baked.err, "orrery.yaml:5:");
            VERIFY_CONTAINS(baked.err, message);
        }
    }

    void with_a_lock_a_new_asset_moves_nothing() {
        const Scratch project;
        configure(project, "");
        add_sprite(project, "m");
        add_sprite(project, "n");
        QCOMPARE(bake_with(project, {"--pin"}).err, "");
        const Tree before = tree_of(project.path("baked/psx/sprites"));
        add_sprite(project, "a", {90, 90});
        QCOMPARE(export_all(project).err, "");
        for (const auto& [path, bytes] : before) {
            QVERIFY(read_bytes(project.path("baked/psx/sprites" / path)) == bytes);
        }
        QCOMPARE(overlaps_in(project, {}), 0);
        fs::remove(project.path("sprites/m.png"));
        export_all(project);
        QCOMPARE(printed_in_c(project, R"("%d %d", ORRERY_TIM_N, ORRERY_TIM_A)"), "1 2");

        add_sprite(project, "m", {60, 30});
        VERIFY_CONTAINS(export_all(project).err, "orrery.lock:4:5: warning: at 320,0 sprites/m now overlaps");
        QVERIFY(read_bytes(project.path("baked/psx/sprites/n.tim")) == before.at("n.tim"));
        fs::remove(project.path("orrery.lock"));
        export_all(project);
        QVERIFY(read_bytes(project.path("baked/psx/sprites/n.tim")) != before.at("n.tim"));
        project.write("orrery.lock", "format: 1\nids: [{name: a, id: -1}]");
        VERIFY_CONTAINS(export_all(project).err, "orrery.lock:2:");
    }

    void the_header_is_c89_and_agrees_with_the_files() {
        const Scratch project;
        configure(project, "  groups: [{id: \"*/ \\\"?\\x3F/\\n\", assets: [sprites/a-b]}]");
        for (const char* id : {"a-b", "c_d", "é \"1\"", "walk_1", "walk_2"}) {
            add_sprite(project, id);
        }
        add_wedge_model(project);
        QCOMPARE(export_all(project).err, "");
        const Json frame = Json::parse(read_text(project.path("baked/psx/sprites.json")))["c_d"];
        QCOMPARE(printed_in_c(project, R"("[%d,%d,%d,%d]", orrery_tims[ORRERY_TIM_C_D].tsb,
                    orrery_tims[ORRERY_TIM_C_D].cba, orrery_tims[ORRERY_TIM_C_D].u, orrery_tims[2].width)"),
                 Json::array({frame["tsb"], frame["cba"], frame["u"], 40}).dump());
        QCOMPARE(printed_in_c(project, R"("%s|%s|%s", orrery_groups[0].name, orrery_tims[ORRERY_TIM_1].file.path,
                    orrery_tims[orrery_steps[orrery_animations[ORRERY_ANIMATION_WALK].first_step + 1].tim].file.path)"),
                 "*/ \"?\?/\n|sprites/é \"1\".tim|sprites/walk_2.tim");
        const double scale = Json::parse(read_text(project.path("baked/psx/models/wedge.json")))["units_per_metre"];
        VERIFY_NEAR(std::stod(printed_in_c(
                        project, R"("%f", 1.0 * orrery_tmds[0].scale / (1 << orrery_tmds[0].scale_shift))")),
                    scale, 0.01);
    }

    void a_batch_file_loads_dos_names_one_after_another() {
        const Scratch project;
        configure(project, "  yaroze: {enabled: true}\n  groups: [{id: the wood, assets: [sprites/long*]}]");
        for (const char* id : {"con", "long name one", "long name two", "日本"}) {
            add_sprite(project, id);
        }
        QCOMPARE(export_all(project).err, "");
        const std::string batch = read_text(project.path("baked/psx/yaroze/THE_WOOD.SIO"));
        const std::regex line("local dload ([A-Z0-9_]{1,8}\\.TIM) ([0-9A-F]{8})\r\n");
        std::size_t end = 0x8009'0000;
        std::set<std::string> names;
        for (std::sregex_iterator found(batch.begin(), batch.end(), line); found != std::sregex_iterator();
             ++found) {
            QCOMPARE(std::stoul(found->str(2), nullptr, 16), end);
            end += fs::file_size(project.path("baked/psx/yaroze/" + found->str(1)));
            names.insert(found->str(1));
        }
        QCOMPARE(names.size(), 4U);
        QVERIFY(!names.contains("CON.TIM") && batch.ends_with("local load main\r\ngo\r\n"));
        VERIFY_CONTAINS(
            batch,
            printed_in_c(project, R"("%s %lX", orrery_tims[2].file.short_name, orrery_tims[2].file.address)"));
    }

    void levels_are_written_as_json_with_their_own_types() {
        const Scratch project;
        configure(project, "", "types: [{id: chest, fields: [{name: gold, type: integer, default: 5}]}]");
        project.write("levels/a.yaml",
                      orbit_level("{id: c, type: chest, at: [4, 5.5], custom: {a: [1, '1', true]}}"));
        QCOMPARE(export_all(project, {"--json-levels"}).err, "");
        const Json chest = Json::parse(read_text(project.path("baked/psx/levels/a.json")))["objects"][0];
        QCOMPARE(Json::array({chest["type"], chest["gold"], chest["at"], chest["custom"]}),
                 Json::parse(R"(["chest", 5, [4, 5.5], {"a": [1, "1", true]}])"));
        export_all(project);
        QVERIFY(!fs::exists(project.path("baked/psx/levels/a.json")));
    }
};

ORRERY_TEST(OwnEngineTest)

} // namespace orrery::test

#include "own_engine_test.moc"
