#include "formats/psx/vag.h"

#include <algorithm>

namespace orrery::psx {
namespace {

// The header's words are big-endian, unlike all else on the console.
constexpr std::size_t vag_size_offset = 0x0C;
constexpr std::size_t vag_rate_offset = 0x10;
constexpr std::size_t vag_name_offset = 0x20;
constexpr std::size_t vag_name_bytes = vag_header_bytes - vag_name_offset;

std::string printable_vag_name(std::string_view text) {
    std::string name(text.substr(0, std::min(text.find('\0'), vag_name_bytes)));
    std::ranges::replace_if(name, [](char letter) { return letter < ' ' || letter > '~'; }, '_');
    return name;
}

bool accept_vag_header(ByteView file, const Reporter& report) {
    if (as_text(file).starts_with("VAGi")) {
        report.error("this VAG has interleaved channels; export each channel as a VAG of its own");
        return false;
    }
    if (file.size() < vag_header_bytes + adpcm_block_bytes) {
        report.error("the file is too short for a VAG's header and one block; export it again");
        return false;
    }
    const bool is_unmarked = read_big_endian_u32(file, 0) == 0 && read_big_endian_u32(file, vag_rate_offset) != 0;
    if (!is_unmarked && !as_text(file).starts_with("VAGp")) {
        report.error("this is not a VAG file: it does not start with 'VAGp'; check what made it");
        return false;
    }
    const std::size_t rate_hz = read_big_endian_u32(file, vag_rate_offset);
    if (rate_hz < limits::lowest_rate_hz || rate_hz > limits::highest_rate_hz) {
        report.error("the VAG's rate is {} Hz, outside the limits of {} to {}; export it again", rate_hz,
                     limits::lowest_rate_hz, limits::highest_rate_hz);
        return false;
    }
    if (is_unmarked) {
        report.warning("the header has zeros in place of 'VAGp', and other tools may refuse it");
    }
    return true;
}

} // namespace

Bytes write_vag(const Vag& vag) {
    constexpr std::size_t version = 0x20;
    Bytes file = to_bytes("VAGp");
    append_big_endian_u32(file, version);
    append_big_endian_u32(file, 0);
    append_big_endian_u32(file, vag.blocks.size());
    append_big_endian_u32(file, static_cast<std::size_t>(vag.rate_hz));
    file.resize(vag_name_offset);
    append(file, to_bytes(printable_vag_name(vag.name)));
    file.resize(vag_header_bytes);
    append(file, vag.blocks);
    return file;
}

std::optional<Vag> read_vag(ByteView file, const Reporter& report) {
    if (!accept_vag_header(file, report)) {
        return std::nullopt;
    }
    const std::size_t stated_bytes = read_big_endian_u32(file, vag_size_offset);
    const std::size_t held_bytes = file.size() - vag_header_bytes;
    const ByteView blocks =
        file.subspan(vag_header_bytes, std::min(stated_bytes, held_bytes) / adpcm_block_bytes * adpcm_block_bytes);
    const std::size_t frames = adpcm_extent(blocks).frames;
    if (frames == 0 || !is_adpcm(blocks)) {
        report.error("the VAG holds no valid ADPCM sound; export it again");
        return std::nullopt;
    }
    if (frames > limits::audio_samples) {
        report.error("the sound is past the limit of {} samples; shorten it", limits::audio_samples);
        return std::nullopt;
    }
    if (stated_bytes != held_bytes) {
        report.warning("the size field says {} bytes, but {} follow the header; the smaller is used", stated_bytes,
                       held_bytes);
    }
    return Vag{static_cast<int>(read_big_endian_u32(file, vag_rate_offset)),
               printable_vag_name(as_text(file.subspan(vag_name_offset, vag_name_bytes))),
               {blocks.begin(), blocks.end()}};
}

} // namespace orrery::psx
