#include "formats/media/audio_stream.h"
#include "pipeline/assets/sound/builtin_sound.h"
#include "pipeline/assets/sound/sound.h"
#include "pipeline/assets/sound/track.h"
#include "runtime/game/builtin_sounds.h"
#include "tests/support/testing.h"

namespace orrery::test {

class SoundtrackTest : public QObject {
    Q_OBJECT

    /// A second of 200 Hz in the first channel.
    static Bytes hum_wav(int rate_hz, int channels) {
        Audio audio{rate_hz, channels, std::vector<float>(rate_hz * channels)};
        for (int frame = 0; frame < rate_hz; ++frame) {
            audio.samples[frame * channels] = 0.5 * std::sin(2 * M_PI * 200 * frame / rate_hz);
        }
        return encode_wav(audio);
    }

private Q_SLOTS:
    void built_in_sounds_have_no_clicks_and_fit_their_share_of_sound_ram() {
        std::size_t console_bytes = 0;
        for (const std::string_view id : builtin::all_sounds) {
            const auto [audio, console_rate_hz] = make_builtin_sound(id).value();
            const std::vector<float>& samples = audio.samples;
            console_bytes += encoded_sound_bytes(audio, console_rate_hz);
            float peak = 0;
            float steepest = 0;
            for (std::size_t frame = 1; frame < samples.size(); ++frame) {
                peak = std::max(peak, std::abs(samples[frame]));
                steepest = std::max(steepest, std::abs(samples[frame] - samples[frame - 1]));
            }
            QVERIFY2(peak > 0.1 && peak < 0.95, id.data());
            QVERIFY2(audio.loop ? std::abs(samples.front() - samples.back()) <= steepest
                                : std::abs(samples.front()) + std::abs(samples.back()) < 0.01,
                     id.data());
            // The announcer leaves 100 ticks for each phrase.
            QVERIFY2(!id.starts_with("builtin/voice/") || audio.frames() * 60 < 100U * audio.rate_hz, id.data());
        }
        QVERIFY(console_bytes <= 200 * 1'024);
    }

    void a_track_of_any_rate_and_channels_gives_the_same_valid_bytes() {
        for (const auto& [rate_hz, channels] : {std::pair(44'100, 2), {1'000, 1}, {384'000, 2}, {22'050, 6}}) {
            Problems problems;
            const Bytes track = encode_track(hum_wav(rate_hz, channels), problems.report).value();
            QVERIFY(track == encode_track(hum_wav(rate_hz, channels), problems.report));
            QVERIFY(track == encode_track(track, problems.report));
            QCOMPARE(problems.text(), "");

            const Finished ffmpeg =
                run("ffmpeg", {"-v", "error", "-i", "-", "-ac", "2", "-ar", "8000", "-f", "f32le", "-"},
                    as_text(track));
            QCOMPARE(ffmpeg.err, "");
            const std::span stereo(reinterpret_cast<const float*>(ffmpeg.out.data()), ffmpeg.out.size() / 4);
            VERIFY_NEAR(stereo.size() / 2.0, 8'000, 300);
            std::array<float, 2> peaks{};
            for (std::size_t index = 0; index < stereo.size(); ++index) {
                peaks[index % 2] = std::max(peaks[index % 2], stereo[index]);
            }
            QVERIFY(peaks[0] > 0.1 && (channels == 1 || peaks[1] < 0.05));
        }
    }

    void a_chained_ogg_is_read_whole() {
        const auto tone = [](const char* codec, const char* sine) {
            return run("ffmpeg", {"-f", "lavfi", "-i", sine, "-c:a", codec, "-bitexact", "-f", "ogg", "-"}).out;
        };
        Problems problems;
        const auto samples_of = [&](const std::string& file) {
            return decode_audio(to_bytes(file), problems.report).value_or(Audio{}).samples;
        };
        for (const char* codec : {"libvorbis", "libopus"}) {
            const std::string first = tone(codec, "sine=300:d=1:r=48000");
            const std::string second = tone(codec, "sine=500:d=2:r=48000");
            std::vector<float> both = samples_of(first);
            std::ranges::copy(samples_of(second), std::back_inserter(both));
            QCOMPARE(both.size(), 3 * 48'000);
            QVERIFY(samples_of(first + second) == both);

            const Bytes track = encode_track(to_bytes(first + second), problems.report).value();
            QVERIFY(!AudioReader::open(track, problems.report)->is_chained());
            QCOMPARE(samples_of(std::string(as_text(track))).size(), both.size());
        }
        QCOMPARE(problems.text(), "");
        QVERIFY(samples_of(tone("libvorbis", "sine=d=1:r=44100") + tone("libvorbis", "sine=d=1:r=22050")).empty());
        VERIFY_CONTAINS(problems.text(), "1 channel at 44100 Hz and 1 channel at 22050 Hz");
    }

    void a_bake_holds_music_and_replacements_and_names_a_bad_track() {
        const Scratch project;
        project.write("orrery.yaml",
                      "format: 1\nname: A\nassets: [{match: sounds/builtin/win, desktop_only: true}]");
        project.write("levels/a.yaml",
                      "{format: 1, kind: orbit, size: [999, 999], objects: [{id: s, type: start, at: [99, 99]}]}");
        project.write("sounds/builtin/win.wav", hum_wav(44'100, 1));
        project.write("music/hum.wav", hum_wav(8'000, 1));
        const Finished bake = run_orrery({"bake", project.path(), "--target", "all"});
        QVERIFY2(bake.exit_code == 0, bake.err.c_str());
        QVERIFY(read_bytes(project.path("baked/desktop/sounds/builtin/win.wav")) == hum_wav(44'100, 1));
        QVERIFY(read_text(project.path("baked/desktop/music/hum.ogg")).starts_with("OggS"));
        const Json listing = Json::parse(read_text(project.path("baked/psx/sounds.json")));
        QCOMPARE(listing.size(), builtin::all_sounds.size());
        QCOMPARE(listing["builtin/win"]["rate_hz"], make_builtin_sound("builtin/win")->console_rate_hz);

        project.write("music/bad.ogg", "OggS and no more");
        VERIFY_CONTAINS(run_orrery({"check", project.path()}).err,
                        "music/bad.ogg: error: the sound cannot be read");
    }
};

ORRERY_TEST(SoundtrackTest)

} // namespace orrery::test

#include "soundtrack_test.moc"
