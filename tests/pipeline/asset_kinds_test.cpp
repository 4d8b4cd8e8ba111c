#include "formats/baked/loaded_pack.h"
#include "formats/base/checksum.h"
#include "pipeline/assets/sound/track.h"
#include "pipeline/project/import.h"
#include "tests/pipeline/projects.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/pictures.h"

namespace orrery::test {

/// Which files of a project are read, which yield to others, and which are warned of.
class AssetKindsTest : public QObject {
    Q_OBJECT

    static Bytes dot_png(unsigned colour = 0xFF0000) { return encode_png(Image({2, 2}, Rgba::hex(colour))); }

    static Bytes hero_file() {
        AsepriteWriter file({8, 4});
        file.layer({}).tags({{"walk", 0, 2, 2}, {"back", 1, 2, 1}}).pivot({1, 1}, {1, 2});
        file.cel({}, noise_image({8, 4}, 0, 1)).frame(40).cel({}, noise_image({8, 4}, 0, 2));
        return file.frame(250).cel({}, noise_image({8, 4}, 0, 3)).bytes();
    }

    static std::string warnings_for(const std::vector<std::string>& paths) {
        const Scratch project;
        for (const std::string& path : paths) {
            project.write(path, "");
        }
        Problems problems;
        scan_catalogue(ProjectFiles(project.path()), problems.list);
        return problems.text();
    }

    static Tree baked(const Scratch& project) {
        const Finished bake = run_orrery({"bake", "-q", project.path(), "--target", "desktop"});
        if (bake.exit_code != 0 || !bake.err.empty()) {
            throw std::runtime_error(bake.err);
        }
        return tree_of(project.path("baked/desktop"));
    }

    Scratch scratch_;

private Q_SLOTS:
    void every_sound_format_agrees_with_ffmpeg_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("options");
        for (const char* name : {"a.mp3", "a.aiff", "a.aif", "a.opus", "a.caf", "a.w64", "a.au", "a.sf"}) {
            QTest::newRow(name) << name << "";
        }
        QTest::newRow("MP3 with no tags") << "a.mp3" << "-write_xing 0 -id3v2_version 0";
        QTest::newRow("MP3 of no stated length") << "a.mp3" << "-q:a 2 -write_xing 0";
        QTest::newRow("MP3 with both tags") << "a.mp3" << "-q:a 2 -metadata title=A -write_id3v1 1";
        QTest::newRow("a.oga") << "a.oga" << "-c:a libvorbis -q:a 10";
        QTest::newRow("MP2") << "a.mp2" << "";
    }

    void every_sound_format_agrees_with_ffmpeg() {
        QFETCH(QString, name);
        QFETCH(QString, options);
        const std::string path = scratch_.path(name.toStdString());
        // It starts loud and ends in silence, so a length that is guessed from the first frame's size is wrong.
        std::vector<std::string> arguments{"-y", "-f", "lavfi", "-i",
                                           "aevalsrc=0.4*sin(9000*t*t+900*t)*lt(t\\,0.5):s=48000:d=1.5"};
        for (const QString& word : options.split(' ', Qt::SkipEmptyParts)) {
            arguments.push_back(word.toStdString());
        }
        arguments.push_back(path);
        QCOMPARE(run("ffmpeg", arguments).exit_code, 0);
        const std::string dump = run("ffmpeg", {"-i", path, "-f", "f32le", "-"}).out;
        const std::span expected(reinterpret_cast<const float*>(dump.data()), dump.size() / sizeof(float));

        Problems problems;
        QVERIFY(is_path_of(Referent::Track, path));
        const Audio audio = decode_audio(read_bytes(path), problems.report).value_or(Audio{});
        QCOMPARE(problems.text(), "");
        QCOMPARE(audio.samples.size(), expected.size());
        QVERIFY(std::ranges::equal(audio.samples, expected,
                                   [](float ours, float theirs) { return std::abs(ours - theirs) < 0.02F; }));
        QCOMPARE(decode_audio(encode_track(read_bytes(path), problems.report).value(), problems.report)->frames(),
                 audio.frames());
        VERIFY_NEAR(decode_disc_track(read_bytes(path), problems.report).value().size() / 4.0,
                    audio.frames() * 44.1 / 48, 1);
    }

    void an_aiff_loops_between_its_instrument_s_markers() {
        using namespace std::string_view_literals;
        // 100 frames of mono at 8,000 Hz, with markers 1 and 2 at frames 20 and 70.
        std::string file("FORM\0\0\1\x2C"
                         "AIFFCOMM\0\0\0\x12\0\1\0\0\0\x64\0\x10\x40\x0B\xFA\0\0\0\0\0\0\0"sv);
        file += "MARK\0\0\0\x12\0\2\0\1\0\0\0\x14\0\0\0\2\0\0\0\x46\0\0"sv;
        file += "INST\0\0\0\x14\x3C\0\0\x7F\1\x7F\0\0\0\1\0\1\0\2\0\0\0\0\0\0"sv;
        file += std::string("SSND\0\0\0\xD0"sv) + std::string(208, '\0');
        Problems problems;
        QVERIFY(decode_audio(to_bytes(file), problems.report).value().loop == (Loop{20, 70}));
        QCOMPARE(problems.text(), "");
        decode_audio(to_bytes(file.substr(0, 280)), problems.report);
        VERIFY_CONTAINS(problems.text(), "cut short");
    }

    void an_aseprite_file_gives_its_tags_durations_and_pivot() {
        const Scratch project;
        fill(project);
        project.write("sprites/hero.ase", hero_file());
        project.write("levels/b.yaml", playable("{id: p, type: prop, at: [300, 9], sprite: hero/walk}"));
        const Json sheet = Json::parse(baked(project).at("sprites.json"));
        QCOMPARE(sheet["animations"]["hero/walk"], Json({"hero", "hero#1", "hero#2", "hero#1"}));
        QCOMPARE(sheet["meta"]["durations_ms"]["hero/back"], Json({250, 40}));
        QCOMPARE(sheet["frames"]["hero#1"]["pivot"], Json({{"x", 0.25}, {"y", 0.75}}));
    }

    void files_beside_what_has_their_id_change_nothing() {
        const Scratch project;
        fill(project);
        project.write("orrery.yaml", "format: 1\nname: A\nspins: [{id: globe, map: plain, size: 8, frames: 1}]\n"
                                     "animations: [{id: dance, frames: [{sprite: plain}]}]");
        for (const char* id : {"plain", "coin_1", "coin_2", "tagged/walk"}) {
            project.write(fmt::format("sprites/{}.png", id), dot_png());
        }
        project.write("textures/plain.png", dot_png());
        project.write("sounds/zap.wav", buzz_wav(1));
        project.write("music/theme.wav", buzz_wav(1));
        const Tree before = baked(project);
        for (const char* id : {"plain", "coin", "globe", "dance", "tagged"}) {
            project.write(fmt::format("sprites/{}.aseprite", id), hero_file());
        }
        for (const char* path :
             {"sprites/plain.webp", "sprites/coin.webp", "sprites/globe.webp", "sprites/swatches.ase",
              "textures/plain.webp", "sounds/zap.aiff", "sounds/zap.mp3", "music/theme.mp3"}) {
            project.write(path, "ASEF, and never decoded");
        }
        QVERIFY(baked(project) == before);
    }

    void a_folder_is_packed_and_imported_without_its_sources() {
        const Scratch folder;
        folder.write("art/hero.aseprite", hero_file());
        folder.write("art/hero.png", dot_png());
        folder.write("art/solo.aseprite", hero_file());
        QCOMPARE(
            run_orrery({"atlas", folder.path("art"), "-o", folder.path("out/a.png"), "--json"}).json()["sprites"],
            Json(4));
        Problems problems;
        QCOMPARE(
            import_assets(ProjectFiles(folder.path("game")), {folder.path("art")}, Referent::Sprite, problems.list),
            (std::vector<std::string>{"art/hero", "art/solo"}));
        QVERIFY(fs::exists(folder.path("game/sprites/art/hero.png")));
        folder.write("game/sprites/solo_1.png", dot_png());
        folder.write("game/sprites/solo_2.png", dot_png());
        QCOMPARE(import_assets(ProjectFiles(folder.path("game")), {folder.path("art/solo.aseprite")},
                               Referent::Sprite, problems.list),
                 std::vector<std::string>{"solo-2"});
    }

    void a_likely_asset_that_is_not_read_is_named() {
        for (const auto& [path, advice] : {std::pair("sprites/a.psd", "export it as PNG"),
                                           {"sprites/a.TIF", "export it as PNG, or move it to terrain/"},
                                           {"sprites/a.mp3", "move it to sounds/ or music/"},
                                           {"sprites/a.ase", "no Aseprite file"},
                                           {"sprites/a.glb", "move it to models/"},
                                           {"sprites/pack.zip", "unpack it"},
                                           {"music/a.m4a", "export it as WAV"},
                                           {"music/a.mid", "export it as WAV"},
                                           {"sounds/a.png", "move it to sprites/"},
                                           {"models/a.usdz", "export it as glTF"},
                                           {"fonts/a.woff2", "TTF or OTF"},
                                           {"terrain/a.dem", "export it as GeoTIFF"},
                                           {"terrain/a.jpg", "export it as PNG"},
                                           {"levels/a.tmx", "YAML"}}) {
            VERIFY_CONTAINS(warnings_for({path}), fmt::format("{}: warning: ", path));
            VERIFY_CONTAINS(warnings_for({path}), advice);
        }
        VERIFY_CONTAINS(warnings_for({"sprites/boss.psd", "sprites/boss_shot.png"}), "boss.psd");
        VERIFY_CONTAINS(warnings_for({"sprites/boss.mp3", "sprites/boss.png"}), "boss.mp3");
    }

    void notes_side_files_and_sources_beside_their_exports_are_quiet() {
        QCOMPARE(
            warnings_for(
                {"sprites/README",      "sprites/LICENSE.txt",   "sprites/notes.md",    "sprites/meta.yaml",
                 "sprites/Thumbs.db",   "sprites/a.psd",         "sprites/a.png",       "sprites/b.kra",
                 "sprites/b_1.png",     "sprites/c.xcf",         "sprites/c/up.png",    "sprites/d.blend",
                 "sprites/d-Sheet.png", "music/cover.jpg",       "music/a.mid",         "music/a.ogg",
                 "models/a.obj",        "models/a.mtl",          "models/a.bin",        "models/skin.mat",
                 "models/skin.png",     "models/skin.psd",       "terrain/a.raw",       "terrain/a.hdr",
                 "terrain/a.prj",       "terrain/a.raw.aux.xml", "terrain/N44W072.hgt", "terrain/N44W072.hgt.zip",
                 "levels/a.yaml",       "levels/a.png"}),
            "");
    }

    void names_that_differ_only_in_case_are_warned_of_once() {
        for (const auto& [first, second, blamed] :
             {std::tuple("levels/Boss.yaml", "levels/boss.yaml", "levels/boss.yaml"),
              {"levels/Boss.yaml", "levels/boss.yml", "levels/boss.yml"},
              {"models/a.MTL", "models/a.mtl", "models/a.mtl"},
              {"sounds/É.wav", "sounds/é.wav", "sounds/é.wav"},
              {"sprites/UI/a.png", "sprites/ui/a.png", "sprites/ui"}}) {
            const std::string warnings = warnings_for({first, second});
            VERIFY_CONTAINS(warnings, fmt::format("{}: warning: ", blamed));
            QCOMPARE(std::ranges::count(warnings, '\n'), 1);
        }
    }

    void numbered_files_are_held_to_the_limit_on_frames() {
        const Scratch project;
        fill(project);
        for (int number = 1; number <= 4'097; ++number) {
            project.write(fmt::format("sprites/run_{}.png", number), dot_png());
        }
        const std::string refusal = "error: 4097 numbered files make the animation 'run', past the limit of 4096";
        VERIFY_CONTAINS(run_orrery({"check", project.path()}).err, refusal);
        VERIFY_CONTAINS(run_orrery({"atlas", project.path("sprites"), "-o", project.path("a.png")}).err, refusal);
        project.write("sprites/run.png", dot_png());
        QCOMPARE(run_orrery({"check", project.path()}).err, "");
    }

    void a_rule_overrules_the_filter_of_the_project() {
        const Scratch project;
        fill(project);
        project.write("sprites/hero.aseprite", hero_file());
        for (const char* id : {"photo", "coin_1", "coin_2"}) {
            project.write(fmt::format("sprites/{}.png", id), dot_png());
        }
        const auto crisp_with = [&](std::string_view settings) {
            project.write("orrery.yaml", fmt::format("format: 1\nname: A\n{}", settings));
            Problems problems;
            const auto table =
                pack::LoadedSprites::from_bytes(baked(project).at("sprites.pak"), problems.report).value();
            std::vector<std::string> ids{"builtin/ship", "coin", "coin_1", "hero", "hero/walk", "photo"};
            std::erase_if(
                ids, [&](const std::string& id) { return std::ranges::count(table->crisp, name_hash(id)) == 0; });
            return fmt::format("{}", fmt::join(ids, " "));
        };
        QCOMPARE(crisp_with(""), "");
        QCOMPARE(crisp_with("filter: crisp\nassets: [{match: sprites/photo, filter: smooth}]"),
                 "coin coin_1 hero hero/walk");
        QCOMPARE(crisp_with("assets: [{match: sprites/coin, filter: crisp}]"), "coin");
        QCOMPARE(crisp_with("assets: [{match: sprites/*, filter: crisp}]"), "coin coin_1 hero hero/walk photo");
    }
};

ORRERY_TEST(AssetKindsTest)

} // namespace orrery::test

#include "asset_kinds_test.moc"
