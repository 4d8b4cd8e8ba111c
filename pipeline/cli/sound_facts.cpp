#include "pipeline/cli/sound_facts.h"

#include "formats/io/text.h"

namespace orrery::cli {
namespace {

FileFacts playback_facts(std::string_view type, int rate_hz, int channels, const psx::AdpcmExtent& extent) {
    const double seconds = static_cast<double>(extent.frames) / rate_hz;
    FileFacts facts{fmt::format("{:.3f} s at {} Hz", seconds, rate_hz),
                    {{"type", type},
                     {"rate_hz", rate_hz},
                     {"channels", channels},
                     {"frames", extent.frames},
                     {"seconds", seconds},
                     {"loop", nullptr}}};
    if (extent.loop) {
        facts.summary +=
            fmt::format(", looping from frame {} to {}", extent.loop->first_frame, extent.loop->end_frame);
        facts.json["loop"] = {{"first_frame", extent.loop->first_frame}, {"end_frame", extent.loop->end_frame}};
    }
    return facts;
}

} // namespace

FileFacts facts_of(const Audio& audio) {
    FileFacts facts = playback_facts("audio", audio.rate_hz, audio.channels, {audio.frames(), audio.loop});
    facts.summary =
        fmt::format("sound, {}, {}", counted(static_cast<std::size_t>(audio.channels), "channel"), facts.summary);
    return facts;
}

FileFacts facts_of(const psx::Vag& vag) {
    FileFacts facts = playback_facts("vag", vag.rate_hz, 1, psx::adpcm_extent(vag.blocks));
    facts.summary = fmt::format("VAG, {}, {} bytes of sound RAM", facts.summary, vag.blocks.size());
    facts.json["name"] = vag.name;
    facts.json["sound_ram_bytes"] = vag.blocks.size();
    return facts;
}

FileFacts facts_of_bank(std::span<const psx::Vag> waves, const psx::VabHeader& header) {
    std::size_t total_bytes = 0;
    Json sounds = Json::array();
    for (const psx::VabWave& wave : header.waves) {
        total_bytes += wave.bytes;
        sounds.push_back(waves.empty() ? Json{{"rate_hz", wave.rate_hz}, {"sound_ram_bytes", wave.bytes}}
                                       : facts_of(waves[sounds.size()]).json);
    }
    const bool is_header_only = waves.size() < header.waves.size();
    return {fmt::format("{}, {}, {}, {}, {} bytes of sound RAM", is_header_only ? "VAB header" : "VAB",
                        counted(header.programs, "program"), counted(header.tones, "tone"),
                        counted(header.waves.size(), "wave"), total_bytes),
            {{"type", is_header_only ? "vh" : "vab"},
             {"programs", header.programs},
             {"tones", header.tones},
             {"waves", header.waves.size()},
             {"sound_ram_bytes", total_bytes},
             {"sounds", sounds}}};
}

std::optional<FileFacts> sound_facts(const fs::path& path, ByteView file, const Reporter& report) {
    const std::string extension = extension_of(path);
    if (is_audio_extension(extension)) {
        const std::optional<Audio> audio = decode_audio(file, report);
        return audio ? std::optional(facts_of(*audio)) : std::nullopt;
    }
    if (extension == ".vag") {
        const std::optional<psx::Vag> vag = psx::read_vag(file, report);
        return vag ? std::optional(facts_of(*vag)) : std::nullopt;
    }
    if (extension != ".vab" && extension != ".vh") {
        return std::nullopt;
    }
    const std::optional<psx::VabHeader> header = psx::read_vab_header(file, report);
    if (!header) {
        return std::nullopt;
    }
    const auto waves = extension == ".vab" ? psx::read_vab(file, report) : std::vector<psx::Vag>();
    return waves ? std::optional(facts_of_bank(*waves, *header)) : std::nullopt;
}

} // namespace orrery::cli
