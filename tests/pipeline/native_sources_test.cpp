#include "formats/psx/vag.h"
#include "tests/pipeline/own_engine.h"

namespace orrery::test {

class NativeSourcesTest : public OwnEngineTools {
    Q_OBJECT

    static void add_rsd(const Scratch& project, std::string_view material) {
        project.write("models/SIGN.RSD",
                      "@RSD940102\rPLY=C:\\ART\\sign.ply\r\nMAT=sign.mat\r\nNTEX=1\r\nTEX[0]=face.tim\r\n");
        project.write(
            "models/SIGN.PLY",
            "@PLY940102\r\n# Vertices, normals, polygons\r\n4 1 2\r\n0 0 0\r\n2 0 0\r\n0 -1 0\r\n2 -1 0\r\n"
            "0 0 -1\r\n1 0 1 2 3 0 0 0 0\r\n0 0 2 1 0 0 0 0 0\r\n");
        project.write("models/SIGN.MAT",
                      fmt::format("@MAT940801\r\n2\r\n0 0 F T 0 0 0 15 0 0 7 15 7\r\n{}\r\n", material));
        psx::Tim face = psx::make_16_bit_tim(Grid<psx::Colour>({16, 8}, 0x7C00));
        face.pixels.rect.x = 650;
        face.pixels.rect.y = 300;
        project.write("models/FACE.TIM", psx::write_tim(face));
    }

private Q_SLOTS:
    void real_tims_keep_their_pixels_palettes_and_places() {
        SKIP_WITHOUT_DATA();
        int places_kept = 0;
        for (const fs::path& source : files_under(data_folder() / "psx", ".tim")) {
            if (fs::file_size(source) > 500'000) { // It is a whole screen, which cannot lie beside two more.
                continue;
            }
            const Scratch project;
            configure(project, "");
            project.write("sprites/art.tim", read_bytes(source));
            const Finished baked = export_all(project);
            QVERIFY2(baked.exit_code == 0, baked.err.c_str());
            const psx::Tim given = psx::read_source_tim(read_bytes(source), Problems().report).value();
            const psx::Tim exported = tim_of(project, "sprites/art.tim");
            QVERIFY2(exported.pixels.halfwords == given.pixels.halfwords, source.c_str());
            QVERIFY2(!given.clut || exported.clut.value().halfwords == given.clut->halfwords, source.c_str());
            QCOMPARE(overlaps_in(project, {}, {{0, 0, 320, 480}}), 0);
            if (baked.err.empty() && given.pixels.rect.x != 0) {
                QVERIFY2(exported.pixels.rect == given.pixels.rect, source.c_str());
                ++places_kept;
            }
        }
        QVERIFY(places_kept >= 5);
    }

    void a_real_tmd_and_a_real_vag_are_taken_as_they_are() {
        SKIP_WITHOUT_DATA();
        const Scratch project;
        configure(project, "");
        for (const auto& [path, name] : {std::pair("models/ship.tmd", "shmup_overtone.tmd"),
                                         {"models/ship.tim", "shmup_overtone.tim"},
                                         {"sounds/beep.vag", "yarmico_square.vag"}}) {
            project.write(path, read_bytes(data_folder() / "psx" / name));
        }
        QCOMPARE(export_all(project).exit_code, 0);
        const Problems problems;
        const psx::Tmd given = psx::read_tmd(read_bytes(project.path("models/ship.tmd")), problems.report).value();
        const psx::Tmd exported = tmd_of(project, "models/ship.tmd");
        QVERIFY(exported.at(0).vertices == given.at(0).vertices);
        QCOMPARE(exported.at(0).primitives.size(), given.at(0).primitives.size());
        const auto blocks = [&](const char* path) {
            return psx::read_vag(read_bytes(project.path(path)), problems.report).value().blocks;
        };
        QVERIFY(blocks("baked/psx/sounds/beep.vag") == blocks("sounds/beep.vag"));
    }

    void an_rsd_from_dos_is_linked_with_its_texture() {
        const Scratch project;
        configure(project, "  units_per_metre: 100");
        add_rsd(project, "1 7 F C 255 128 0");
        QCOMPARE(export_all(project, {"--strict"}).err, "");
        const psx::TmdObject sign = tmd_of(project, "models/SIGN.tmd").at(0);
        QVERIFY(sign.vertices.at(3) == psx::TmdVector(200, -100, 0));
        const psx::TmdPrimitive& quad = sign.primitives.at(0);
        QCOMPARE(quad.mode, 0x2C);
        QCOMPARE((quad.tsb & 15) * 64 + quad.corners[3].u, 650 + 15);
        QCOMPARE((quad.tsb & 16) * 16 + quad.corners[3].v, 300 + 7);
        QCOMPARE(sign.primitives.at(1).mode, 0x23);
        QCOMPARE(sign.primitives.at(1).corners[0].colour[1], 128);

        add_rsd(project, "1-2 0 F C 255 128 0");
        VERIFY_CONTAINS(export_all(project).err, "line 4 of sign.mat: '2' is not one of the polygons");
    }

    void a_tmd_follows_its_texture_when_that_must_move() {
        const Scratch project;
        configure(project, "  reserved: [{id: mine, at: [640, 256], size: [64, 256]}]");
        add_rsd(project, "1 0 F C 9 9 9");
        VERIFY_CONTAINS(export_all(project).err, "mine");
        const psx::VramRect place = tim_of(project, "models/SIGN.texture-0.tim").pixels.rect;
        const psx::TmdPrimitive quad = tmd_of(project, "models/SIGN.tmd").at(0).primitives.at(0);
        QVERIFY(!place.overlaps({640, 256, 64, 256}));
        QCOMPARE((quad.tsb & 15) * 64 + quad.corners[0].u, place.x);
        QCOMPARE((quad.tsb & 16) * 16 + quad.corners[0].v, place.y);
    }

    void a_new_tim_gives_way_to_the_lock_and_can_then_be_locked() {
        const Scratch project;
        configure(project, "");
        add_sprite(project, "hero");
        bake_with(project, {"--pin"});
        const psx::Tim hero = tim_of(project, "sprites/hero.tim");
        psx::Tim intruder = psx::make_16_bit_tim(Grid<psx::Colour>({16, 8}, 0x7C00));
        intruder.pixels.rect.x = hero.pixels.rect.x;
        project.write("sprites/new.tim", psx::write_tim(intruder));
        VERIFY_CONTAINS(bake_with(project, {"--pin"}).err, "sprites/new overlaps sprites/hero");
        QVERIFY(tim_of(project, "sprites/hero.tim") == hero);
        QCOMPARE(bake_with(project, {"--locked", "--strict"}).err, "");
    }

    void orrerys_own_game_takes_them_too() {
        const Scratch project;
        fill(project);
        add_rsd(project, "1 0 F C 9 9 9");
        fs::create_directory(project.path("sprites"));
        fs::copy(project.path("models/FACE.TIM"), project.path("sprites/face.tim"));
        project.write(
            "levels/a.yaml",
            playable(
                "{id: p, type: prop, at: [99, 9], sprite: face}, {id: q, type: prop, at: [9, 99], model: SIGN}"));
        const Finished baked = bake_with(project, {"--target", "all"});
        QVERIFY2(baked.exit_code == 0, baked.err.c_str());
        VERIFY_CONTAINS(read_text(project.path("baked/psx/sprites.json")), "\"face\"");
    }
};

ORRERY_TEST(NativeSourcesTest)

} // namespace orrery::test

#include "native_sources_test.moc"
