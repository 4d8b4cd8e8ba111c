#include "formats/io/text.h"
#include "formats/media/format_rank.h"
#include "pipeline/assets/sound/sound.h"
#include "pipeline/cli/conversions.h"
#include "pipeline/cli/or_null.h"
#include "pipeline/cli/sound_facts.h"

namespace orrery::cli {
namespace {

/// The most that one converted sound may take.
struct SoundRoom {
    std::size_t bytes = 0;
    std::string_view holder;
};

constexpr SoundRoom room_in_vag{limits::audio_samples / psx::adpcm_block_frames * psx::adpcm_block_bytes,
                                "the limit for a VAG"};
constexpr SoundRoom room_in_vab{psx::vab_most_wave_bytes, "all that a VAB holds"};

struct ConvertedWave {
    psx::Vag vag;
    std::optional<double> snr_db; ///< None for blocks that were copied.
};

std::optional<ConvertedWave> encode_wave(const Audio& audio, std::string_view name, const ConvertOptions& options,
                                         const SoundRoom& room, const Reporter& report) {
    const int rate_hz = options.rate_hz.value_or(std::min(audio.rate_hz, psx::spu_rate_hz));
    if (const std::size_t bytes = encoded_sound_bytes(audio, rate_hz); bytes > room.bytes) {
        report.error("at {} Hz the sound takes {} bytes, and {} is {}; shorten it, or give a lower --rate", rate_hz,
                     bytes, room.holder, room.bytes);
        return std::nullopt;
    }
    EncodedSound sound = encode_sound(audio, rate_hz, name);
    return ConvertedWave{std::move(sound.vag), sound.snr_db};
}

/// A VAG is encoded again only if its rate must change.
std::optional<ConvertedWave> wave_of_file(const fs::path& path, ByteView file, const ConvertOptions& options,
                                          const SoundRoom& room, const Reporter& report) {
    const std::string name = to_text(path.stem());
    if (extension_of(path) != ".vag") {
        const std::optional<Audio> audio = decode_audio(file, report);
        return audio ? encode_wave(*audio, name, options, room, report) : std::nullopt;
    }
    std::optional<psx::Vag> vag = psx::read_vag(file, report);
    if (!vag) {
        return std::nullopt;
    }
    if (options.rate_hz.value_or(std::min(vag->rate_hz, psx::spu_highest_rate_hz)) != vag->rate_hz) {
        return encode_wave(psx::decode_adpcm(vag->blocks, vag->rate_hz), name, options, room, report);
    }
    vag->name = name;
    return ConvertedWave{std::move(*vag)};
}

std::optional<Converted> sound_to_vag(ByteView input, const ConvertOptions& options, const Reporter& report) {
    const std::optional<ConvertedWave> wave = wave_of_file(options.input, input, options, room_in_vag, report);
    if (!wave) {
        return std::nullopt;
    }
    if (wave->vag.blocks.size() > room_in_vab.bytes) {
        report.warning("the sound takes {} bytes, and sound RAM has room for {}; stream it, or give a lower --rate",
                       wave->vag.blocks.size(), room_in_vab.bytes);
    }
    FileFacts facts = facts_of(wave->vag);
    facts.json["snr_db"] = *wave->snr_db;
    return Converted{psx::write_vag(wave->vag),
                     fmt::format("{}, signal-to-noise ratio {:.1f} dB", facts.summary, *wave->snr_db), facts.json};
}

std::optional<Converted> bank_of_waves(std::span<const ConvertedWave> waves, const Reporter& report) {
    std::vector<psx::Vag> sounds(waves.size());
    std::ranges::transform(waves, sounds.begin(), &ConvertedWave::vag);
    std::optional<Bytes> file = psx::write_vab(sounds, report);
    if (!file) {
        return std::nullopt;
    }
    FileFacts facts = facts_of_bank(sounds, *psx::read_vab_header(*file, report));
    std::optional<double> worst_db;
    for (std::size_t index = 0; index < waves.size(); ++index) {
        const std::optional<double> snr_db = waves[index].snr_db;
        facts.json["sounds"][index]["snr_db"] = or_null(snr_db);
        if (snr_db) {
            worst_db = std::min(*snr_db, worst_db.value_or(*snr_db));
        }
    }
    facts.json["snr_db"] = or_null(worst_db);
    if (worst_db) {
        facts.summary +=
            fmt::format(", signal-to-noise ratio {:.1f} dB{}", *worst_db, waves.size() > 1 ? " at worst" : "");
    }
    return Converted{std::move(*file), facts.summary, facts.json};
}

std::optional<Converted> sound_to_vab(ByteView input, const ConvertOptions& options, const Reporter& report) {
    const std::optional<ConvertedWave> wave = wave_of_file(options.input, input, options, room_in_vab, report);
    return wave ? bank_of_waves({&*wave, 1}, report) : std::nullopt;
}

/// The paths are sorted. Hidden files and subfolders are left out.
std::optional<std::vector<fs::path>> sounds_in_folder(const fs::path& folder, const Reporter& report) {
    std::vector<std::string> found;
    std::error_code fault;
    for (fs::directory_iterator entry(folder, fault); !fault && entry != fs::directory_iterator();
         entry.increment(fault)) {
        const std::string extension = extension_of(entry->path());
        std::error_code ignored;
        if ((is_audio_extension(extension) || extension == ".vag") && !entry->is_directory(ignored) &&
            !to_text(entry->path().filename()).starts_with('.')) {
            found.push_back(entry->path());
        }
    }
    if (fault) {
        report.error("the folder cannot be read ({}); check its permissions", fault.message());
        return std::nullopt;
    }
    found = without_spare_files(std::move(found));
    std::vector<fs::path> paths(found.begin(), found.end());
    if (paths.empty() || paths.size() > psx::vab_most_programs) {
        report.error("the folder has {}, and a VAB takes from 1 to {}; give it that many sound or .vag files",
                     counted(paths.size(), "sound"), psx::vab_most_programs);
        return std::nullopt;
    }
    std::ranges::sort(paths);
    return paths;
}

std::optional<Converted> folder_to_vab(ByteView, const ConvertOptions& options, const Reporter& report) {
    const std::optional<std::vector<fs::path>> paths = sounds_in_folder(options.input, report);
    if (!paths) {
        return std::nullopt;
    }
    std::vector<ConvertedWave> waves;
    for (const fs::path& path : *paths) {
        Diagnostics problems;
        const Reporter file_report(problems, "");
        const std::optional<Bytes> file = read_file(path, file_report);
        if (auto wave = file ? wave_of_file(path, *file, options, room_in_vab, file_report) : std::nullopt) {
            waves.push_back(std::move(*wave));
        }
        for (Diagnostic& problem : problems) {
            problem.message = fmt::format("{}: {}", to_text(path.filename()), problem.message);
        }
        report.relay(problems);
    }
    return waves.size() == paths->size() ? bank_of_waves(waves, report) : std::nullopt;
}

std::optional<Converted> wave_to_wav(const psx::Vag& vag, const ConvertOptions& options, const Reporter& report) {
    Audio audio = psx::decode_adpcm(vag.blocks, vag.rate_hz);
    const int rate_hz = options.rate_hz.value_or(vag.rate_hz);
    if (static_cast<double>(audio.frames()) * rate_hz / vag.rate_hz > limits::audio_samples) {
        report.error("at {} Hz the sound is past the limit of {} samples; give a lower --rate", rate_hz,
                     limits::audio_samples);
        return std::nullopt;
    }
    audio = resampled(std::move(audio), rate_hz);
    const FileFacts facts = facts_of(audio);
    return Converted{encode_wav(audio), facts.summary, facts.json};
}

std::optional<Converted> vag_to_wav(ByteView input, const ConvertOptions& options, const Reporter& report) {
    const std::optional<psx::Vag> vag = psx::read_vag(input, report);
    return vag ? wave_to_wav(*vag, options, report) : std::nullopt;
}

std::optional<psx::Vag> chosen_wave(ByteView bank, const ConvertOptions& options, const Reporter& report) {
    std::optional<std::vector<psx::Vag>> waves = psx::read_vab(bank, report);
    if (!waves) {
        return std::nullopt;
    }
    const auto index = static_cast<std::size_t>(options.wave - 1);
    if (index >= waves->size() || psx::adpcm_extent((*waves)[index].blocks).frames == 0) {
        report.error("wave {} is missing or empty, in a bank of {}; choose another with --wave", options.wave,
                     counted(waves->size(), "wave"));
        return std::nullopt;
    }
    return std::move((*waves)[index]);
}

std::optional<Converted> vab_to_wav(ByteView input, const ConvertOptions& options, const Reporter& report) {
    const std::optional<psx::Vag> wave = chosen_wave(input, options, report);
    return wave ? wave_to_wav(*wave, options, report) : std::nullopt;
}

std::optional<Converted> vab_to_vag(ByteView input, const ConvertOptions& options, const Reporter& report) {
    const std::optional<psx::Vag> wave = chosen_wave(input, options, report);
    if (!wave) {
        return std::nullopt;
    }
    const FileFacts facts = facts_of(*wave);
    return Converted{psx::write_vag(*wave), facts.summary, facts.json};
}

} // namespace

std::optional<Conversion> find_sound_conversion(const std::string& from, const std::string& to) {
    if (is_audio_extension(from) && to == ".vag") {
        return Conversion{sound_to_vag, {"--rate"}};
    }
    if ((is_audio_extension(from) || from == ".vag" || from == "/") && to == ".vab") {
        return Conversion{from == "/" ? folder_to_vab : sound_to_vab, {"--rate"}};
    }
    if (from == ".vag" && to == ".wav") {
        return Conversion{vag_to_wav, {"--rate"}};
    }
    if (from == ".vab" && to == ".wav") {
        return Conversion{vab_to_wav, {"--rate", "--wave"}};
    }
    if (from == ".vab" && to == ".vag") {
        return Conversion{vab_to_vag, {"--wave"}};
    }
    return std::nullopt;
}

} // namespace orrery::cli
