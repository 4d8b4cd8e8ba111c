#include "formats/media/audio_tags.h"

#include "formats/io/text.h"
#include "formats/media/ogg.h"

#include <algorithm>
#include <charconv>
#include <map>

namespace orrery {
namespace {

struct WavChunk {
    ByteView content; ///< As much as the file holds.
    std::size_t stated_bytes = 0;
};

WavChunk find_wav_chunk(ByteView file, std::string_view name) {
    constexpr std::size_t first_chunk_offset = 12;
    constexpr std::size_t header_bytes = 8; // The name and the size.
    if (!as_text(file).starts_with("RIFF")) {
        return {};
    }
    for (std::size_t offset = first_chunk_offset; fits(file, offset, header_bytes);) {
        const std::size_t size = read_u32(file, offset + 4);
        if (as_text(file.subspan(offset, 4)) == name) {
            const ByteView rest = file.subspan(offset + header_bytes);
            return {rest.first(std::min(size, rest.size())), size};
        }
        offset += header_bytes + size + size % 2;
    }
    return {};
}

std::optional<Loop> wav_sampler_loop(ByteView file, const Reporter& report) {
    constexpr std::size_t count_offset = 28;
    constexpr std::size_t direction_offset = 40; // This and the next two are of the first loop.
    constexpr std::size_t first_frame_offset = 44;
    constexpr std::size_t last_frame_offset = 48;
    const ByteView chunk = find_wav_chunk(file, "smpl").content;
    if (!fits(chunk, last_frame_offset, 4) || read_u32(chunk, count_offset) == 0) {
        return std::nullopt;
    }
    if (read_u32(chunk, count_offset) > 1 || read_u32(chunk, direction_offset) != 0) {
        report.warning("only the first loop is kept, and it plays forwards; save the sound with one forward loop");
    }
    return Loop{read_u32(chunk, first_frame_offset), std::size_t{read_u32(chunk, last_frame_offset)} + 1};
}

ByteView flac_comment_block(ByteView file) {
    constexpr int comment_type = 4;
    constexpr int last_block_bit = 0x80;
    for (std::size_t offset = 4; fits(file, offset, 4);) {
        const auto size =
            static_cast<std::size_t>(file[offset + 1] << 16 | file[offset + 2] << 8 | file[offset + 3]);
        if ((file[offset] & ~last_block_bit) == comment_type && fits(file, offset + 4, size)) {
            return file.subspan(offset + 4, size);
        }
        if ((file[offset] & last_block_bit) != 0) {
            break;
        }
        offset += 4 + size;
    }
    return {};
}

Bytes ogg_comment_block(ByteView file) {
    const Bytes packet = second_ogg_packet(file);
    for (const std::string_view mark : {"\x03vorbis", "OpusTags"}) {
        if (as_text(packet).starts_with(mark)) {
            return to_bytes(as_text(packet).substr(mark.size()));
        }
    }
    return {};
}

/// The comments whose name starts with "loop", by name in lower case and without underscores.
std::map<std::string, std::string_view> loop_comments(ByteView block) {
    std::map<std::string, std::string_view> comments;
    // The vendor's name and a count come first.
    std::size_t offset = fits(block, 0, 4) ? std::size_t{read_u32(block, 0)} + 8 : block.size();
    while (fits(block, offset, 4) && fits(block, offset + 4, read_u32(block, offset))) {
        const std::string_view comment = as_text(block.subspan(offset + 4, read_u32(block, offset)));
        offset += 4 + comment.size();
        if (const std::size_t equals = comment.find('='); equals != std::string_view::npos) {
            std::string name = lower_case(comment.substr(0, equals));
            std::erase(name, '_');
            if (name.starts_with("loop")) {
                comments.emplace(std::move(name), comment.substr(equals + 1));
            }
        }
    }
    return comments;
}

std::optional<Loop> commented_loop(ByteView block, std::size_t frames, const Reporter& report) {
    const std::map<std::string, std::string_view> comments = loop_comments(block);
    std::map<std::string_view, std::size_t> values;
    for (const char* const name : {"loopstart", "looplength", "loopend"}) {
        if (!comments.contains(name)) {
            continue;
        }
        const std::string_view text = comments.at(name);
        std::uint32_t value = 0;
        const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (fault != std::errc() || end != text.data() + text.size()) {
            report.warning("the {} comment is not a whole number, so the loop is dropped; give it in frames", name);
            return std::nullopt;
        }
        values[name] = value;
    }
    if (values.empty()) {
        return std::nullopt;
    }
    const std::size_t first = values["loopstart"];
    if (values["looplength"] > 0) {
        return Loop{first, first + values["looplength"]};
    }
    return Loop{first, values["loopend"] > 0 ? values["loopend"] : frames};
}

std::optional<Loop> stated_audio_loop(ByteView file, std::size_t frames, const Reporter& report) {
    if (as_text(file).starts_with("fLaC")) {
        return commented_loop(flac_comment_block(file), frames, report);
    }
    if (as_text(file).starts_with("OggS")) {
        return commented_loop(ogg_comment_block(file), frames, report);
    }
    return wav_sampler_loop(file, report);
}

} // namespace

ByteView without_id3_tag(ByteView file) {
    constexpr std::size_t header_bytes = 10;
    constexpr int footer_flag = 0x10;
    // Taggers leave older tags behind the new one, and zeros that its size does not count.
    while (as_text(file).starts_with("ID3") && file.size() >= header_bytes) {
        std::size_t size = 0;
        for (const std::size_t seven_bits : file.subspan(6, 4)) {
            size = size << 7 | seven_bits;
        }
        const std::size_t end = header_bytes + size + ((file[5] & footer_flag) != 0 ? header_bytes : 0);
        file = file.subspan(std::min(as_text(file).find_first_not_of('\0', end), file.size()));
    }
    return file;
}

bool is_cut_short_audio(ByteView file) {
    if (as_text(file).starts_with("OggS")) {
        return is_cut_short_ogg(file);
    }
    // A program that writes to a pipe cannot know the length, and states one of about 2 or 4 GiB.
    constexpr std::size_t unknown_bytes = 0x7FFF'0000;
    if (as_text(file).starts_with("FORM") && fits(file, 4, 4)) {
        const std::size_t stated_bytes = read_big_endian_u32(file, 4);
        return file.size() < stated_bytes && stated_bytes < unknown_bytes;
    }
    const WavChunk data = find_wav_chunk(file, "data");
    return data.content.size() < data.stated_bytes && data.stated_bytes < unknown_bytes;
}

std::optional<Loop> read_audio_loop(ByteView file, std::size_t frames, std::optional<Loop> instrument_loop,
                                    const Reporter& report) {
    const std::optional<Loop> stated = instrument_loop ? instrument_loop : stated_audio_loop(file, frames, report);
    if (!stated) {
        return std::nullopt;
    }
    const Loop loop{stated->first_frame, std::min(stated->end_frame, frames)};
    if (loop.first_frame >= loop.end_frame) {
        report.warning(
            "the loop from frame {} to {} holds none of the sound's {} frames, and is dropped; set it again",
            stated->first_frame, stated->end_frame, frames);
        return std::nullopt;
    }
    // Programs disagree on whether the end is played, so one frame over is ordinary.
    if (stated->end_frame > frames + 1) {
        report.warning("the loop ends at frame {}, past the sound's {}, and is shortened; set it again",
                       stated->end_frame, frames);
    }
    return loop;
}

} // namespace orrery
