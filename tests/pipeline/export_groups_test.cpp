#include "formats/psx/vab.h"
#include "tests/pipeline/own_engine.h"

namespace orrery::test {

class ExportGroupsTest : public OwnEngineTools {
    Q_OBJECT

    /// Each takes a sixth of what the frame buffers leave.
    static void add_large_sprites(const Scratch& project, const std::string& folder, int count) {
        for (int index = 0; index < count; ++index) {
            add_sprite(project, fmt::format("{}/p{}x", folder, index), {250, 250});
        }
    }

private Q_SLOTS:
    void a_level_holds_all_that_it_can_reach() {
        const Scratch project;
        configure(project, "  groups: [{id: menu, assets: [sounds/*, sprites/*, models/*]}]",
                  "types: [{id: chest, fields: [{name: lid, type: sprite}, {name: loot, type: model}, "
                  "{name: creak, type: sound}]}]");
        add_sprite(project, "lid");
        add_sprite(project, "unused");
        add_wedge_model(project);
        project.write("sounds/hit.wav", buzz_wav(1));
        project.write("sounds/creak.wav", buzz_wav(2));
        project.write("levels/hall.yaml",
                      orbit_level("{id: a, type: trigger, at: [500, 500], sound: hit}, "
                                  "{id: c, type: chest, at: [9, 9], lid: lid, loot: wedge, creak: creak}"));
        QCOMPARE(export_all(project, {"--strict"}).err, "");
        const Json hall = loads_of(project)["hall"];
        QCOMPARE(hall["vags"], Json({"sounds/creak.vag", "sounds/hit.vag"}));
        QCOMPARE(hall["tmds"], Json({"models/wedge.tmd"}));
        QVERIFY(hall["tims"].get<std::set<std::string>>() ==
                std::set<std::string>({"sprites/lid.tim", "models/wedge.texture-0.tim"}));
    }

    void groups_that_load_together_share_no_vram() {
        const Scratch project;
        add_large_sprites(project, "player", 2);
        add_large_sprites(project, "a", 4);
        add_large_sprites(project, "b", 4);
        add_large_sprites(project, "c", 4);
        const auto groups = [](std::string_view of_player, std::string_view of_a) {
            return fmt::format(
                "  groups: [{{id: player, assets: [sprites/player/*], {}}}, {{id: a, assets: [sprites/a/*], {}}}, "
                "{{id: b, assets: [sprites/b/*]}}, {{id: c, assets: [sprites/c/*]}}]",
                of_player, of_a);
        };
        configure(project, groups("stays: true", ""));
        QCOMPARE(export_all(project).err, "");
        for (const char* level : {"a", "b", "c"}) {
            QCOMPARE(overlaps_in(project, {"player", level}), 0);
        }
        QVERIFY(overlaps_in(project, {"a", "b", "c"}) > 0);

        configure(project, groups("", "with: [c]"));
        QCOMPARE(export_all(project).err, "");
        QCOMPARE(overlaps_in(project, {"a", "c"}), 0);

        configure(project, groups("stays: true", "with: [b, c]"));
        VERIFY_CONTAINS(export_all(project).err, "the pictures of the group 'a' do not fit");
        configure(project, groups("", "with: [playr]"));
        VERIFY_CONTAINS(export_all(project).err, "did you mean 'player'");
    }

    void sounds_need_only_fit_group_by_group_and_each_group_has_a_bank() {
        const Scratch project;
        configure(
            project,
            "  yaroze: {enabled: true}\n"
            "  groups: [{id: a, assets: [sounds/a]}, {id: b, assets: [sounds/b]}, {id: many, assets: [sounds/n*]}]",
            "assets: [{match: sounds/*, rate: 32000}]");
        project.write("sounds/a.wav", buzz_wav(16));
        project.write("sounds/b.wav", buzz_wav(17));
        project.write("sounds/click.wav", buzz_wav(1));
        for (int index = 0; index < 130; ++index) {
            project.write(fmt::format("sounds/n{}x.wav", index),
                          encode_wav({.rate_hz = 8'000, .samples = std::vector(100 + index, 0.5F)}));
        }
        QCOMPARE(export_all(project, {"--strict"}).err, "");

        Bytes bank = read_bytes(project.path("baked/psx/banks/b.vh"));
        append(bank, read_bytes(project.path("baked/psx/banks/b.vb")));
        Problems problems;
        const std::vector<psx::Vag> waves = psx::read_vab(bank, problems.report).value();
        QVERIFY(waves.at(0).blocks ==
                psx::read_vag(read_bytes(project.path("baked/psx/sounds/b.vag")), problems.report)->blocks);
        QCOMPARE(problems.text(), "");
        const std::string batch = read_text(project.path("baked/psx/yaroze/B.SIO"));
        VERIFY_CONTAINS(batch, "dload B.VH ");
        VERIFY_CONTAINS(batch, "dload B.VB ");
        QCOMPARE(printed_in_c(project, R"("%ld %d", orrery_groups[ORRERY_GROUP_MANY].bank_count,
                    orrery_vags[ORRERY_VAG_CLICK].sound_ram_address + orrery_vags[ORRERY_VAG_CLICK].sound_ram_bytes <=
                        orrery_vags[ORRERY_VAG_B].sound_ram_address)"),
                 "2 1");

        configure(project, "  groups: [{id: a, assets: [sounds/a], with: [b]}, {id: b, assets: [sounds/b]}]",
                  "assets: [{match: sounds/*, rate: 32000}]");
        VERIFY_CONTAINS(export_all(project).err, "the sounds of the group 'a' do not fit");
    }

    void check_gives_each_groups_budgets_and_the_report_draws_vram() {
        const Scratch project;
        configure(project, "  groups: [{id: <wood>, assets: [sprites/oak, sounds/wind, models/wedge]}]");
        add_sprite(project, "oak", {64, 32});
        add_wedge_model(project);
        project.write("sounds/wind.wav", buzz_wav(1));
        export_all(project);
        const Json budgets = run_orrery({"check", project.path(), "--target", "psx", "--json"}).json()["budgets"];
        const auto more_than_common = [&](const char* budget) {
            return budgets["<wood>"][budget]["used"].get<std::size_t>() -
                   budgets["common"][budget]["used"].get<std::size_t>();
        };
        QCOMPARE(more_than_common("ram"), fs::file_size(project.path("baked/psx/models/wedge.tmd")));
        VERIFY_NEAR(1.0 * more_than_common("sound_ram"),
                    fs::file_size(project.path("baked/psx/sounds/wind.vag")) - 48.0, 64);
        QVERIFY(more_than_common("vram") >= 64 * 32);

        const Finished checked =
            run_orrery({"check", project.path(), "--target", "psx", "--report", project.path("report.html")});
        VERIFY_CONTAINS(checked.out, "<wood>: VRAM ");
        const std::string report = read_text(project.path("report.html"));
        VERIFY_CONTAINS(report, "&lt;wood&gt;");
        VERIFY_CONTAINS(report, "<svg");
        VERIFY_CONTAINS(report, "sprites/oak");
    }

    void pictures_keep_clear_of_the_frame_buffers_of_any_mode() {
        const Scratch project;
        add_large_sprites(project, "a", 3);
        const std::vector<std::tuple<const char*, std::vector<psx::VramRect>, const char*>> modes{
            {"screen: [640, 480]", {{0, 0, 640, 480}}, "8000027 6C60260"},
            {"screen: [512, 240]\n  frame_buffers: [[0, 0], [512, 0]]", {{0, 0, 1'024, 240}}, "8000002 6C60260"},
            {"screen: [256, 256]\n  video: pal\n  frame_buffers: [[768, 0], [768, 256]]",
             {{768, 0, 256, 512}},
             "8000008 6C60260"},
            {"screen_bits: 24", {{0, 0, 480, 480}}, "8000011 6C60260"}};
        for (const auto& [mode, buffers, commands] : modes) {
            configure(project, fmt::format("  {}", mode));
            QCOMPARE(export_all(project).err, "");
            QCOMPARE(overlaps_in(project, {}, buffers), 0);
            QCOMPARE(printed_in_c(project, R"("%lX %lX", ORRERY_GP1_DISPLAY_MODE, ORRERY_GP1_HORIZONTAL_RANGE)"),
                     commands);
        }
        for (const auto& [mode, message] :
             std::map<std::string, const char*>{{"screen: [300, 240]", "256, 320, 368"},
                                                {"screen: [320, 256]", "NTSC has up to 240 lines"},
                                                {"frame_buffers: [[0, 0], [100, 100]]", "overlaps another"},
                                                {"frame_buffers: [[800, 0]]", "leaves VRAM"}}) {
            configure(project, "  " + mode);
            VERIFY_CONTAINS(export_all(project).err, message);
        }
    }
};

ORRERY_TEST(ExportGroupsTest)

} // namespace orrery::test

#include "export_groups_test.moc"
