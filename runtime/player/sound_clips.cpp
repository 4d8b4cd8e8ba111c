#include "runtime/player/sound_clips.h"

#include "formats/baked/layout.h"
#include "formats/base/checksum.h"

namespace orrery::player {
namespace {

/// Empty if the chunk is missing or cut short.
ByteView riff_chunk(ByteView file, std::string_view name) {
    constexpr std::size_t header_bytes = 8;
    constexpr std::size_t first_chunk_offset = 12;
    for (std::size_t offset = first_chunk_offset; fits(file, offset, header_bytes);) {
        const std::size_t size = read_u32(file, offset + 4);
        if (as_text(file.subspan(offset, 4)) == name && fits(file, offset + header_bytes, size)) {
            return file.subspan(offset + header_bytes, size);
        }
        offset += header_bytes + size;
    }
    return {};
}

/// Reads only what the bake writes: 16-bit mono at the mix's rate.
std::optional<SoundClip> parse_baked_sound(ByteView file) {
    const ByteView data = riff_chunk(file, "data");
    SoundClip clip;
    clip.samples.resize(data.size() / 2);
    for (std::size_t frame = 0; frame < clip.samples.size(); ++frame) {
        clip.samples[frame] = static_cast<std::int16_t>(read_u16(data, 2 * frame));
    }
    clip.loop_end = clip.samples.size();
    constexpr std::size_t loop_offset = 44; // Where the first loop's first and last frames are.
    if (const ByteView sampler = riff_chunk(file, "smpl"); fits(sampler, loop_offset, 8)) {
        clip.loop_first = read_u32(sampler, loop_offset);
        clip.loop_end = std::min(clip.loop_end, std::size_t{read_u32(sampler, loop_offset + 4)} + 1);
    }
    return clip.loop_first < clip.loop_end ? std::optional(std::move(clip)) : std::nullopt;
}

} // namespace

SoundClips::SoundClips(const fs::path& folder) {
    const fs::path sounds = (folder / baked::sound_path("any")).parent_path();
    std::error_code fault;
    for (fs::recursive_directory_iterator file(sounds, fault); !fault && file != end(file); file.increment(fault)) {
        if (file->path().extension() == ".wav") {
            const fs::path id = file->path().lexically_relative(sounds).replace_extension();
            unread_[name_hash(to_text(id))] = file->path();
        }
    }
}

const SoundClip* SoundClips::find(std::uint32_t sound) {
    if (const auto unread = unread_.extract(sound)) {
        Diagnostics ignored;
        const std::optional<Bytes> file = read_file(unread.mapped(), Reporter(ignored, ""));
        if (std::optional<SoundClip> clip = file ? parse_baked_sound(*file) : std::nullopt) {
            clips_[sound] = std::move(*clip);
        }
    }
    const auto clip = clips_.find(sound);
    return clip != clips_.end() ? &clip->second : nullptr;
}

} // namespace orrery::player
