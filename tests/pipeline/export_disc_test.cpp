#include "tests/pipeline/own_engine.h"

#include <numbers>

namespace orrery::test {

class ExportDiscTest : public OwnEngineTools {
    Q_OBJECT

    /// A tone on the left, and one an octave up on the right.
    static Audio chord(double hz, int seconds) {
        Audio audio{.rate_hz = 37'800, .channels = 2};
        for (int frame = 0; frame < seconds * audio.rate_hz; ++frame) {
            for (const double octave : {1, 2}) {
                audio.samples.push_back(
                    static_cast<float>(0.4 * std::sin(2 * std::numbers::pi * hz * octave * frame / audio.rate_hz)));
            }
        }
        return audio;
    }

    static double signal_to_noise_db(const Audio& wanted, const fs::path& xa, int stream) {
        const fs::path wav = fs::path(xa).concat(".wav");
        run("ffmpeg", {"-y", "-f", "psxstr", "-i", xa, "-map", fmt::format("0:{}", stream), wav});
        const Audio heard = decode_audio(read_bytes(wav), Problems().report).value();
        double signal = 0;
        double noise = 0;
        for (std::size_t index = 0; index < wanted.samples.size(); ++index) {
            signal += std::pow(wanted.samples[index], 2);
            noise += std::pow(wanted.samples[index] - heard.samples.at(index), 2);
        }
        return heard.rate_hz == wanted.rate_hz ? 10 * std::log10(signal / noise) : 0;
    }

    static std::string exe_with(std::string text) {
        text.insert(0, "PS-X EXE");
        text.resize(4'096);
        return text;
    }

private Q_SLOTS:
    void ffmpeg_plays_each_track_alone_and_from_the_disc() {
        const Scratch project;
        configure(project, "  exe: game.exe");
        project.write("game.exe", exe_with(""));
        const std::array tracks{chord(220, 2), chord(330, 1)};
        project.write("music/long.wav", encode_wav(tracks[0]));
        project.write("music/short.wav", encode_wav(tracks[1]));
        QCOMPARE(bake_with(project, {"--disc"}).err, "");
        QVERIFY(signal_to_noise_db(tracks[1], project.path("baked/psx/music/short.xa"), 0) > 40);

        const Bytes image = read_bytes(project.path("baked/psx/game.bin"));
        Bytes sound_sectors;
        for (std::size_t start = 0; start < image.size(); start += 2'352) {
            if ((image[start + 18] & 4) != 0) {
                append(sound_sectors, ByteView(image).subspan(start, 2'352));
            }
        }
        const fs::path stream = project.write("stream.xa", sound_sectors);
        for (const int channel : {0, 1}) {
            QVERIFY(signal_to_noise_db(tracks.at(channel), stream, channel) > 40);
        }
        QCOMPARE(printed_in_c(project, R"("%s %d %lu", orrery_tracks[ORRERY_TRACK_SHORT].disc_name,
            orrery_tracks[ORRERY_TRACK_SHORT].channel, orrery_tracks[ORRERY_TRACK_SHORT].milliseconds / 100)"),
                 "MUSIC0.XA 1 10");
        VERIFY_CONTAINS(
            run("cd-info", {"--iso9660", "--no-device-info", "--cue-file", project.path("baked/psx/game.cue")}).out,
            "music0.xa");
        VERIFY_CONTAINS(read_text(project.path("baked/psx/disc/disc.xml")),
                        R"(<file name="MUSIC0.XA" type="xa" source="MUSIC0.XA"/>)");
        QCOMPARE(fs::file_size(project.path("baked/psx/disc/MUSIC0.XA")) % 2'336, 0U);
    }

    void a_disc_needs_a_program_that_was_built_with_this_header() {
        const Scratch project;
        configure(project, "");
        add_sprite(project, "a");
        VERIFY_CONTAINS(bake_with(project, {"--disc"}).err, "give the path of its PS-X EXE");
        configure(project, "  exe: game.exe");
        QCOMPARE(export_all(project, {"--strict"}).err, "");
        project.write("game.exe", "\177ELF");
        VERIFY_CONTAINS(bake_with(project, {"--disc"}).err, "is not a PS-X EXE");

        project.write("game.exe", exe_with(printed_in_c(project, R"("%s", orrery_stamp)")));
        VERIFY_CONTAINS(run_orrery({"play", project.path(), "--console", "--emulator", "cat"}).out,
                        "TRACK 01 MODE2/2352");
        add_sprite(project, "b");
        VERIFY_CONTAINS(bake_with(project, {"--disc"}).err, "was built with an older orrery.h");
    }
};

ORRERY_TEST(ExportDiscTest)

} // namespace orrery::test

#include "export_disc_test.moc"
