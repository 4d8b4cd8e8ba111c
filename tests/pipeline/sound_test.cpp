#include "formats/base/random.h"
#include "formats/psx/vab.h"
#include "pipeline/assets/sound/sound.h"
#include "tests/support/testing.h"

#include <numbers>

namespace orrery::test {

class SoundTest : public QObject {
    Q_OBJECT

    static Audio tone(int rate_hz, std::size_t frames, double period_frames, std::optional<Loop> loop = {}) {
        Audio audio{.rate_hz = rate_hz, .samples = std::vector<float>(frames), .loop = loop};
        for (std::size_t frame = 0; frame < frames; ++frame) {
            audio.samples[frame] = 0.5 * std::cos(2 * std::numbers::pi * frame / period_frames);
        }
        return audio;
    }

    static double snr_db(std::span<const float> wanted, std::span<const float> actual) {
        double signal = 0;
        double noise = 1e-20;
        for (std::size_t index = 0; index < wanted.size(); ++index) {
            signal += std::pow(wanted[index], 2);
            noise += std::pow(wanted[index] - actual[index], 2);
        }
        return 10 * std::log10(signal / noise);
    }

    /// How near the loop is to `cycles` whole cycles of a sine, which a seam or a wrong pitch spoils.
    static double loop_purity_db(const Audio& audio, double cycles) {
        const auto body = std::span(audio.samples).subspan(audio.loop->first_frame, audio.loop->frames());
        const double step = 2 * std::numbers::pi * std::round(cycles) / body.size();
        double cosine = 0;
        double sine = 0;
        for (std::size_t frame = 0; frame < body.size(); ++frame) {
            cosine += 2 * body[frame] * std::cos(step * frame) / body.size();
            sine += 2 * body[frame] * std::sin(step * frame) / body.size();
        }
        std::vector<float> pure(body.size());
        for (std::size_t frame = 0; frame < body.size(); ++frame) {
            pure[frame] = cosine * std::cos(step * frame) + sine * std::sin(step * frame);
        }
        return snr_db(pure, body);
    }

    static Audio read_audio(const fs::path& path) {
        return decode_audio(read_bytes(path), Problems().report).value();
    }

    fs::path through_ffmpeg(const fs::path& input, const std::string& name, std::vector<std::string> options = {}) {
        options.insert(options.begin(), {"-v", "error", "-y", "-i", input});
        options.push_back(scratch_.path(name));
        run("ffmpeg", options);
        return scratch_.path(name);
    }

    Audio decoded_by_ffmpeg(const psx::Vag& vag) {
        return read_audio(through_ffmpeg(scratch_.write("heard.vag", psx::write_vag(vag)), "heard.wav"));
    }

    Scratch scratch_;

private Q_SLOTS:
    void the_decoder_follows_the_formula() {
        Bytes block{0x28, 0x00, 0x17, 0xF8};
        block.resize(psx::adpcm_block_bytes);
        const Audio audio = psx::decode_adpcm(block, 44'100);
        std::vector<int> start(8);
        std::ranges::transform(std::span(audio.samples).first(8), start.begin(), to_pcm16);
        QCOMPARE(start, (std::vector{112, 217, 171, 115, 68, 29, -3, -29}));
    }

    void ffmpeg_hears_what_was_reported_from_every_format() {
        const fs::path wav = scratch_.write("tone.wav", encode_wav(tone(22'050, 5'000, 31.7)));
        for (const fs::path& input : {wav, through_ffmpeg(wav, "tone.flac"), through_ffmpeg(wav, "tone.ogg"),
                                      through_ffmpeg(wav, "deep.WAV", {"-c:a", "pcm_s24le", "-ac", "2"})}) {
            const Json facts = run_orrery({"convert", input, scratch_.path("tone.vag"), "--json"}).json();
            const Audio source = to_mono(read_audio(input));
            const Audio heard = read_audio(through_ffmpeg(scratch_.path("tone.vag"), "heard.wav"));
            QCOMPARE(heard.rate_hz, 22'050);
            QCOMPARE(heard.frames(), ((source.frames() + 27) / 28 + 2) * 28);
            const double reported_db = facts["snr_db"];
            QVERIFY(reported_db > 35);
            VERIFY_NEAR(snr_db(source.samples, std::span(heard.samples).subspan(28)), reported_db, 1.0);
        }
    }

    void a_sound_that_ends_is_framed_by_silent_blocks() {
        const Bytes blocks = encode_sound(tone(8'000, 30, 10), 8'000, "").vag.blocks;
        QCOMPARE(blocks.size(), 64);
        QCOMPARE(Bytes(blocks.begin(), blocks.begin() + 16), Bytes(16));
        QCOMPARE((Bytes{blocks[17], blocks[33], blocks[49]}), (Bytes{0, 1, 7}));
        QCOMPARE(encode_sound({8'000, 1, std::vector<float>(99)}, 4'000, "").snr_db, lossless_snr_db);
    }

    void full_scale_sound_decodes_alike_in_ffmpeg() {
        Audio audio = tone(22'050, 4'000, 90);
        Random random{1};
        for (float& sample : audio.samples) {
            sample = random.next() % 50 == 0 ? -8 * sample : 8 * sample;
        }
        const psx::Vag vag = encode_sound(audio, 22'050, "").vag;
        QVERIFY(snr_db(psx::decode_adpcm(vag.blocks, 22'050).samples, decoded_by_ffmpeg(vag).samples) > 55);
    }

    void resampling_keeps_pitch_and_channels_and_lets_nothing_alias() {
        const Audio low = tone(48'000, 9'600, 48);
        const Audio high = tone(48'000, 9'600, 3);
        Audio stereo{.rate_hz = 48'000, .channels = 2};
        for (std::size_t frame = 0; frame < low.frames(); ++frame) {
            stereo.samples.insert(stereo.samples.end(), {low.samples[frame], high.samples[frame]});
        }
        const Audio result = resampled(stereo, 22'050);
        const Audio wanted = tone(22'050, 4'410, 22.05);
        QCOMPARE(result.frames(), wanted.frames());
        for (std::size_t frame = 300; frame < 4'100; ++frame) {
            VERIFY_NEAR(result.samples[2 * frame], wanted.samples[frame], 1e-3);
            VERIFY_NEAR(result.samples[2 * frame + 1], 0, 1e-3);
        }
    }

    void loops_stay_seamless_and_in_tune() {
        for (const auto& [first, length, cycles] :
             {std::array<std::size_t, 3>{0, 100, 1}, {13, 28, 1}, {501, 1'237, 15}, {77, 20'011, 200}}) {
            for (const int rate_hz : {11'025, 32'000, 44'100, 48'000}) {
                const double period = static_cast<double>(length) / cycles;
                const Audio source = tone(44'100, first + length + 50, period, Loop{first, first + length});
                const Bytes blocks = encode_sound(source, rate_hz, "").vag.blocks;
                QCOMPARE(blocks.size(), encoded_sound_bytes(source, rate_hz));
                for (const auto& [result, least_db] : {std::pair{psx::decode_adpcm(blocks, rate_hz), 22},
                                                       std::pair{resampled(source, rate_hz), 80}}) {
                    const double cycles_held = result.loop->frames() * 44'100.0 / rate_hz / period;
                    VERIFY_NEAR(cycles_held / std::round(cycles_held), 1, 0.00101);
                    QVERIFY(loop_purity_db(result, cycles_held) > least_db);
                }
            }
        }
    }

    void any_short_sound_encodes_at_any_rate() {
        for (const int from_hz : {limits::lowest_rate_hz, 44'100, limits::highest_rate_hz}) {
            for (const int to_hz : {limits::lowest_rate_hz, 44'101, psx::spu_highest_rate_hz}) {
                for (const std::optional<Loop> loop : {std::optional<Loop>(), {Loop{0, 1}}, {Loop{1, 3}}}) {
                    const Audio source = tone(from_hz, 3, 9, loop);
                    const EncodedSound sound = encode_sound(source, to_hz, "");
                    QVERIFY(std::isfinite(sound.snr_db));
                    QCOMPARE(sound.vag.blocks.size(), encoded_sound_bytes(source, to_hz));
                    QCOMPARE(psx::adpcm_extent(sound.vag.blocks).loop.has_value(), loop.has_value());
                    QCOMPARE(resampled(source, to_hz).loop.has_value(), loop.has_value());
                }
            }
        }
    }

    void a_loop_sounds_the_same_on_every_pass() {
        psx::Vag vag = encode_sound(tone(22'050, 900, 47, Loop{333, 893}), 22'050, "").vag;
        const Loop loop = psx::adpcm_extent(vag.blocks).loop.value();
        QCOMPARE(loop, (Loop{364, 924}));
        append(vag.blocks, Bytes(vag.blocks.begin() + loop.first_frame / 28 * 16, vag.blocks.end()));
        const Audio twice = decoded_by_ffmpeg(vag);
        QVERIFY(std::ranges::equal(std::span(twice.samples).subspan(loop.first_frame, loop.frames()),
                                   std::span(twice.samples).subspan(loop.end_frame)));
    }

    void a_loop_of_one_block_survives() {
        const Audio source = tone(22'050, 28, 28, Loop{0, 28});
        run_orrery({"convert", scratch_.write("cycle.wav", encode_wav(source)), scratch_.path("cycle.vag")});
        const Audio heard = read_audio(through_ffmpeg(scratch_.path("cycle.vag"), "heard.wav"));
        QVERIFY(snr_db(source.samples, std::span(heard.samples).subspan(28)) > 20);
        run_orrery({"convert", scratch_.path("cycle.vag"), scratch_.path("back.wav")});
        QCOMPARE(read_audio(scratch_.path("back.wav")).loop, (Loop{28, 84}));

        Bytes foreign(psx::adpcm_block_bytes);
        psx::append_adpcm_block(foreign, {.flags = psx::adpcm_flag::all, .nibbles = {1, 2, 3}});
        QCOMPARE(psx::adpcm_extent(foreign).loop, (Loop{28, 56}));
    }

    void loop_points_come_from_chunks_and_comments() {
        const fs::path wav = scratch_.write("loop.wav", encode_wav(tone(22'050, 3'000, 50, Loop{100, 2'100})));
        QCOMPARE(read_audio(wav).loop, (Loop{100, 2'100}));
        for (const std::string name : {"loop.flac", "loop.ogg"}) {
            for (const std::string end : {"LOOPLENGTH=2000", "LoopEnd=2100"}) {
                const std::string spans_pages = "NOTES=" + std::string(70'000, 'x');
                const fs::path tagged = through_ffmpeg(
                    wav, name, {"-metadata", spans_pages, "-metadata", "LOOPSTART=100", "-metadata", end});
                QCOMPARE(read_audio(tagged).loop, (Loop{100, 2'100}));
            }
        }
        for (const std::string start : {"LOOPSTART=3000", "LOOPSTART=soon"}) {
            Problems problems;
            QVERIFY(
                !decode_audio(read_bytes(through_ffmpeg(wav, "bad.flac", {"-metadata", start})), problems.report)
                     ->loop);
            VERIFY_CONTAINS(problems.text(), "dropped");
        }
    }

    void a_bank_is_tuned_to_its_sounds_rates() {
        for (const int rate_hz : {1'000, 8'000, 11'025, 22'050, 31'234, 44'100, 48'000, 176'400}) {
            const std::vector sounds{encode_sound(tone(rate_hz, 50, 9), rate_hz, "").vag};
            const Bytes bank = psx::write_vab(sounds, Problems().report).value();
            QCOMPARE(bank.size(), 2'592 + 512 + sounds[0].blocks.size());
            QCOMPARE(read_u32(bank, 0x0C), bank.size());
            VERIFY_NEAR(44'100 * std::exp2((60 - bank[0x824] + bank[0x825] / 128.0) / 12) / rate_hz, 1, 0.00023);
            const psx::Vag back = psx::read_vab(bank, Problems().report).value().at(0);
            VERIFY_NEAR(back.rate_hz, rate_hz, rate_hz == 31'234 ? 8 : 0);
            QCOMPARE(back.blocks, sounds[0].blocks);
        }
    }

    void a_folder_becomes_a_bank_in_the_order_of_its_names() {
        const psx::Vag ready = encode_sound(tone(8'000, 280, 20, Loop{0, 280}), 8'000, "").vag;
        scratch_.write("bank/b.vag", psx::write_vag(ready));
        scratch_.write("bank/a.wav", encode_wav(tone(96'000, 900, 200)));
        scratch_.write("bank/notes.txt", "not a sound");
        const fs::path bank = scratch_.path("bank.vab");
        const Json facts = run_orrery({"convert", scratch_.path("bank"), bank, "--json"}).json();
        QCOMPARE(facts["sounds"][0]["rate_hz"], Json(44'100));
        QCOMPARE(facts["snr_db"], facts["sounds"][0]["snr_db"]);
        QCOMPARE(run_orrery({"info", bank, "--json"}).json()["programs"], Json(2));
        run_orrery({"convert", bank, scratch_.path("b.wav"), "--wave", "2"});
        QCOMPARE(read_bytes(scratch_.path("b.wav")), encode_wav(psx::decode_adpcm(ready.blocks, 8'000)));
        VERIFY_CONTAINS(run_orrery({"convert", bank, scratch_.path("c.wav"), "--wave", "3"}).err, "2 waves");

        scratch_.write("bank/c.ogg", "not a sound");
        VERIFY_CONTAINS(run_orrery({"convert", scratch_.path("bank"), scratch_.path("bad.vab")}).err, "c.ogg");
        QVERIFY(!fs::exists(scratch_.path("bad.vab")));
    }

    void a_bank_that_is_too_full_is_refused() {
        Problems problems;
        QVERIFY(!psx::write_vab(std::vector<psx::Vag>(129, {8'000, "", Bytes(16)}), problems.report));
        QVERIFY(!psx::write_vab(std::vector<psx::Vag>{{8'000, "", Bytes(16)}, {8'000, "drone", Bytes(0x7E000)}},
                                problems.report));
        VERIFY_CONTAINS(problems.text(), "129 sounds");
        VERIFY_CONTAINS(problems.text(), "'drone'");
    }

    void damaged_files_are_read_or_refused_with_a_reason() {
        const Audio source = tone(8'000, 300, 20, Loop{20, 300});
        const fs::path wav = scratch_.write("whole.wav", encode_wav(source));
        const std::vector sounds{encode_sound(source, 8'000, "").vag};
        Random random{2};
        for (const Bytes& whole : {read_bytes(wav), read_bytes(through_ffmpeg(wav, "whole.flac")),
                                   read_bytes(through_ffmpeg(wav, "whole.ogg")), psx::write_vag(sounds[0]),
                                   psx::write_vab(sounds, Problems().report).value()}) {
            for (int round = 0; round < 200; ++round) {
                Bytes file = whole;
                file[random.next() % 64] = random.next();
                file[random.next() % file.size()] = random.next();
                file.resize(round % 2 == 0 ? file.size() : random.next() % file.size());
                Problems problems;
                const int refusals = !decode_audio(file, problems.report) + !psx::read_vag(file, problems.report) +
                                     !psx::read_vab(file, problems.report);
                QCOMPARE(count_of(Severity::Error, problems.list), refusals);
            }
        }
    }

    void a_file_that_is_cut_short_is_named_as_such() {
        const fs::path wav = scratch_.write("long.wav", encode_wav(tone(8'000, 40'000, 21.3)));
        for (const fs::path& path : {wav, through_ffmpeg(wav, "long.flac"), through_ffmpeg(wav, "long.ogg")}) {
            const Bytes file = read_bytes(path);
            Problems problems;
            decode_audio(file, problems.report);
            QCOMPARE(problems.text(), "");
            decode_audio(ByteView(file).first(file.size() - 50), problems.report);
            VERIFY_CONTAINS(problems.text(), "cut short");
        }
    }

    void real_files_decode_as_in_ffmpeg() {
        SKIP_WITHOUT_DATA();
        for (const fs::path& path : files_under(data_folder() / "psx", ".vag")) {
            const psx::Vag vag = psx::read_vag(read_bytes(path), Problems().report).value();
            const Audio ours = psx::decode_adpcm(vag.blocks, vag.rate_hz);
            const Audio theirs = decoded_by_ffmpeg(vag);
            QVERIFY(ours.frames() <= theirs.frames() && ours.frames() + 56 >= theirs.frames());
            QVERIFY(snr_db(ours.samples, theirs.samples) > 30);
        }
        for (const std::string extension : {".vab", ".vh"}) {
            for (const fs::path& path : files_under(data_folder() / "psx", extension)) {
                QVERIFY(run_orrery({"info", path, "--json"}).json()["waves"] > 0);
            }
        }
    }
};

ORRERY_TEST(SoundTest)

} // namespace orrery::test

#include "sound_test.moc"
