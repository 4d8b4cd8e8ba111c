#include "formats/base/random.h"
#include "formats/psx/vag.h"
#include "tests/compare/comparison.h"

#include <QStandardPaths>
#include <QTemporaryDir>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace orrery::bench {
namespace {

constexpr int synthetic_rate_hz = 22'050;

/// Two seconds, rounded to 16 bits.
Audio synthetic_sound(const std::function<double(double seconds)>& wave) {
    Audio audio{.rate_hz = synthetic_rate_hz, .samples = std::vector<float>(2 * synthetic_rate_hz)};
    for (std::size_t frame = 0; frame < audio.frames(); ++frame) {
        audio.samples[frame] = to_pcm16(wave(static_cast<double>(frame) / synthetic_rate_hz)) / pcm16_full_scale;
    }
    return audio;
}

std::vector<std::pair<std::string, Audio>> synthetic_sounds() {
    const auto sine = [](double cycles) { return std::sin(2 * std::numbers::pi * cycles); };
    const auto chord = [&](double time) { return 0.3 * (sine(262 * time) + sine(330 * time) + sine(392 * time)); };
    const auto string = [&](double time) {
        double sum = 0;
        for (int harmonic = 1; harmonic <= 12; ++harmonic) {
            sum += sine(220 * harmonic * time) * std::exp(-harmonic * time) / harmonic;
        }
        return 0.4 * sum;
    };
    const auto sweep = [&](double time) { return 0.7 * sine((100 + 1'500 * time) * time); };
    const auto square = [&](double time) { return std::copysign(0.6, sine(310 * time)) * std::exp(-2 * time); };
    const auto explosion = [random = Random{1}, rumble = 0.0](double time) mutable {
        rumble = 0.95 * rumble + static_cast<std::int32_t>(random.next()) / double{INT32_MAX};
        return 0.15 * rumble * std::exp(-2 * time);
    };
    return {{"a chord", synthetic_sound(chord)},
            {"a plucked string", synthetic_sound(string)},
            {"a sweep", synthetic_sound(sweep)},
            {"a square wave", synthetic_sound(square)},
            {"an explosion", synthetic_sound(explosion)}};
}

/// The usual choice: the filter whose largest residual on the source is least, and the finest shift that holds it.
psx::AdpcmBlock setting_by_peak_residual(std::span<const float> samples, psx::AdpcmHistory source) {
    std::array<int, psx::adpcm_filters> peaks{};
    for (const float sample : samples) {
        for (int filter = 0; filter < psx::adpcm_filters; ++filter) {
            peaks[filter] = std::max(peaks[filter], std::abs(to_pcm16(sample) - source.prediction(filter)));
        }
        source = source.then(to_pcm16(sample));
    }
    psx::AdpcmBlock block{static_cast<int>(std::ranges::min_element(peaks) - peaks.begin()),
                          psx::adpcm_finest_shift};
    while (block.shift > 0 && peaks[block.filter] > (7 * 4'096 >> block.shift)) {
        --block.shift;
    }
    return block;
}

/// Nibbles are chosen against the decoded history, as in any good encoder.
psx::Vag encode_by_peak_residual(const Audio& audio) {
    psx::Vag vag{.rate_hz = audio.rate_hz, .blocks = Bytes(psx::adpcm_block_bytes)};
    psx::AdpcmHistory source;
    psx::AdpcmHistory decoded;
    for (std::size_t first = 0; first < audio.frames(); first += psx::adpcm_block_frames) {
        const std::span<const float> samples = std::span(audio.samples).subspan(first, psx::adpcm_block_frames);
        psx::AdpcmBlock block = setting_by_peak_residual(samples, source);
        const int step = 4'096 >> block.shift;
        for (std::size_t frame = 0; frame < samples.size(); ++frame) {
            const int prediction = decoded.prediction(block.filter);
            const double residual = to_pcm16(samples[frame]) - prediction;
            block.nibbles[frame] = static_cast<std::int8_t>(std::clamp(std::round(residual / step), -8.0, 7.0));
            decoded = decoded.then(std::clamp(prediction + block.nibbles[frame] * step, INT16_MIN, INT16_MAX));
            source = source.then(to_pcm16(samples[frame]));
        }
        psx::append_adpcm_block(vag.blocks, block);
    }
    return vag;
}

double snr_after_silent_block_db(const Audio& source, const Audio& decoded) {
    double signal = 0;
    double noise = 0;
    for (std::size_t frame = 0; frame < source.frames(); ++frame) {
        signal += std::pow(source.samples[frame], 2);
        noise += std::pow(source.samples[frame] - decoded.samples.at(frame + psx::adpcm_block_frames), 2);
    }
    return 10 * std::log10(signal / noise);
}

/// As FFmpeg decodes it, and as a decoder that rounds does.
std::pair<double, double> snrs_of_vag_db(const Audio& source, const fs::path& vag, const Reporter& report) {
    const std::string wav = vag.string() + ".wav";
    run_timed({"ffmpeg", "-nostdin", "-y", "-i", vag, wav});
    const Bytes blocks = psx::read_vag(read_file(vag, report).value(), report).value().blocks;
    return {snr_after_silent_block_db(source, decode_audio(read_file(wav, report).value(), report).value()),
            snr_after_silent_block_db(source, psx::decode_adpcm(blocks, source.rate_hz))};
}

std::vector<Row> compare_sound_encoders() {
    if (QStandardPaths::findExecutable("ffmpeg").isEmpty()) {
        fmt::print(stderr, "sound: skipped, since FFmpeg is not installed\n");
        return {};
    }
    const QTemporaryDir scratch;
    const fs::path folder = scratch.path().toStdString();
    Diagnostics problems;
    const Reporter report(problems, "");
    std::vector<Row> rows;
    for (const auto& [name, source] : synthetic_sounds()) {
        write_file(folder / "source.wav", encode_wav(source), report);
        write_file(folder / "plain.vag", psx::write_vag(encode_by_peak_residual(source)), report);
        run_timed({orrery_program(), "convert", folder / "source.wav", folder / "ours.vag"});
        const auto ours = snrs_of_vag_db(source, folder / "ours.vag", report);
        const auto plain = snrs_of_vag_db(source, folder / "plain.vag", report);
        rows.push_back({fmt::format("VAG of {}: SNR in FFmpeg / in a decoder that rounds", name),
                        fmt::format("{:.1f} / {:.1f} dB", ours.first, ours.second),
                        fmt::format("Filter by peak residual: {:.1f} / {:.1f} dB", plain.first, plain.second)});
    }
    return rows;
}

const bool sound_comparison_is_registered = register_comparison("sound", compare_sound_encoders);

} // namespace
} // namespace orrery::bench
