#include "formats/psx/disc.h"
#include "tests/pipeline/projects.h"

#include <regex>

namespace orrery::test {

class DiscBakeTest : public QObject {
    Q_OBJECT

    /// One cache for all, since the built-in art and sounds are most of a small bake.
    Scratch cache_;

    Finished bake_disc(const Scratch& project, std::vector<std::string> options = {}) const {
        options.insert(options.end(), {"--target", "psx", "--cache", cache_.path()});
        return bake_with(project, options);
    }

    static void configure(const Scratch& project, std::string_view settings) {
        project.write("orrery.yaml", fmt::format("format: 1\nname: A \"Game\"\n{}\n", settings));
    }

    static Bytes image_of(const Scratch& project) { return read_bytes(project.path("baked/psx/game.bin")); }

    static std::string listing_of(const Scratch& project) {
        return run("cd-info", {"--no-device-info", "--iso9660", "--cue-file", project.path("baked/psx/game.cue")})
            .out;
    }

    static Bytes level_wav(int rate_hz, int seconds, const std::vector<float>& frame) {
        Audio audio{.rate_hz = rate_hz, .channels = static_cast<int>(frame.size())};
        for (int index = 0; index < rate_hz * seconds; ++index) {
            audio.samples.insert(audio.samples.end(), frame.begin(), frame.end());
        }
        return encode_wav(audio);
    }

private Q_SLOTS:
    void a_damaged_file_of_another_level_never_reaches_the_disc() {
        const Scratch project;
        fill(project);
        project.write("levels/other.yaml", playable());
        QCOMPARE(bake_disc(project).err, "");
        project.write("baked/psx/levels/other.lvl", "damaged");
        VERIFY_CONTAINS(bake_disc(project, {"--level", "a"}).err, "other.lvl: error: the disc needs this file");
        fs::remove(project.path("baked/psx/levels/other.lvl"));
        VERIFY_CONTAINS(bake_disc(project, {"--level", "a"}).err, "other.lvl: error: the disc needs this file");
        QCOMPARE(bake_disc(project).err, "");
    }

    void the_disc_has_the_program_the_data_and_the_music_in_order() {
        const Scratch project;
        fill(project);
        project.write("music/a.wav", level_wav(22'050, 5, {0.25F}));
        project.write("music/b.wav", level_wav(44'100, 4, {0.5F, -0.5F}));
        configure(project, "music: {order: [b]}\npsx: {video: pal}");
        VERIFY_CONTAINS(bake_disc(project).err, "warning: later PAL consoles do not boot");
        const std::string listing = listing_of(project);
        for (const char* part : {"A_GAME", "game.dat", "sles_000.00", "system.cnf"}) {
            VERIFY_CONTAINS(listing, part);
        }
        QVERIFY(read_text(project.path("baked/psx/game.exe")).starts_with("PS-X EXE"));

        const Bytes image = image_of(project);
        const auto start_of = [&](int track) {
            std::smatch found;
            std::regex_search(listing, found, std::regex(fmt::format(R"({}: \S+ +(\d+) audio)", track)));
            return std::stoul(found.str(1)) * psx::sector_bytes;
        };
        const auto sample_at = [&](std::size_t at) { return static_cast<std::int16_t>(read_u16(image, at)); };
        QCOMPARE(sample_at(start_of(2)), 16'384);
        QCOMPARE(sample_at(start_of(2) + 2), -16'384);
        QCOMPARE(image.size() - start_of(3), std::size_t{5} * 44'100 * 4);
        VERIFY_NEAR(sample_at(start_of(3) + 40'000), 8'192, 2);
        VERIFY_NEAR(sample_at(start_of(3) + 40'002), 8'192, 2);

        const Json again = bake_disc(project).json();
        QCOMPARE(again["cached_steps"], again["steps"]);
        project.write("music/a.wav", level_wav(22'050, 6, {0.25F}));
        QCOMPARE(bake_disc(project).exit_code, 0);
        QCOMPARE(image_of(project).size(), image.size() + std::size_t{44'100} * 4);
    }

    void baking_one_level_gives_the_disc_of_a_full_bake() {
        const Scratch project;
        fill(project);
        QCOMPARE(bake_disc(project).exit_code, 0);
        const Bytes before = image_of(project);
        project.write("levels/a.yaml", playable("{id: b, type: beacon, at: [300, 9]}"));
        QCOMPARE(bake_disc(project, {"--level", "a"}).exit_code, 0);
        const Bytes partial = image_of(project);
        fs::remove_all(project.path("baked"));
        QCOMPARE(bake_disc(project).exit_code, 0);
        QVERIFY(partial != before && partial == image_of(project));
    }

    void settings_name_and_license_the_disc() {
        const Scratch project;
        fill(project);
        project.write("own/licence.dat", std::string(28'032, 'L'));
        configure(project, "psx: {serial: SCES-01234, label: Tide, licence: own/licence.dat}");
        QCOMPARE(bake_disc(project).err, "");
        VERIFY_CONTAINS(listing_of(project), "sces_012.34");
        VERIFY_CONTAINS(listing_of(project), "label `TIDE ");
        QCOMPARE(image_of(project).at(4 * psx::sector_bytes + 24), 'L');
        VERIFY_CONTAINS(as_text(image_of(project)), "BESCES-01234");

        configure(project, "psx: {serial: SLPS-01234}");
        VERIFY_CONTAINS(bake_disc(project).err, "warning: no Japanese console boots");

        configure(project, "psx:\n  serial: TIDE\n  label: Tidé\n  licence: ../licence.dat");
        const std::string errors = bake_disc(project).err;
        VERIFY_CONTAINS(errors, "orrery.yaml:4:11: error: 'TIDE' is not a serial");
        VERIFY_CONTAINS(errors, "orrery.yaml:5:10: warning: a label holds");
        VERIFY_CONTAINS(errors, "orrery.yaml:6:12: error: '../licence.dat' is outside the project");

        configure(project, "psx: {engine: own}");
        QCOMPARE(bake_disc(project).exit_code, 0);
        QVERIFY(!fs::exists(project.path("baked/psx/game.bin")));
    }

    void sounds_are_lowered_in_the_given_order_and_no_further_than_need_be() {
        const Scratch project;
        fill(project);
        configure(project, "assets: [{match: sounds/builtin/*, rate: 1000}]");
        // At 22,050 Hz a second takes 12,600 bytes, and there is room for about 38 of them.
        project.write("sounds/alarm.wav", level_wav(22'050, 18, {0}));
        project.write("sounds/voice/long.wav", level_wav(22'050, 16, {0}));
        project.write("sounds/voice/short.wav", level_wav(22'050, 8, {0}));
        VERIFY_CONTAINS(bake_disc(project).err, "'fit_sounds'");

        const auto rates_with = [&](std::string_view cuts) {
            configure(
                project,
                fmt::format("assets: [{{match: sounds/builtin/*, rate: 1000}}]\npsx: {{fit_sounds: [{}]}}", cuts));
            const std::string errors = bake_disc(project).err;
            const Json sounds = Json::parse(read_text(project.path("baked/psx/sounds.json")));
            return errors + Json{sounds["alarm"]["rate_hz"], sounds["voice/long"]["rate_hz"],
                                 sounds["voice/short"]["rate_hz"]}
                                .dump();
        };
        QCOMPARE(rates_with("{match: sounds/voice/*, rate: 11025}, {match: sounds/*, rate: 8000}"),
                 "[22050,11025,22050]");
        QCOMPARE(rates_with("{match: sounds/voice/*, rate: 22000}, {match: sounds/*, rate: 8000}"),
                 "[8000,22000,22000]");
        VERIFY_CONTAINS(rates_with("{match: voice/*, rate: 8000}"), "warning: this matches no sound");
    }
};

ORRERY_TEST(DiscBakeTest)

} // namespace orrery::test

#include "disc_bake_test.moc"
