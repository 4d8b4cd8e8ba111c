#include "formats/media/ogg.h"

#include <numeric>

namespace orrery {
namespace {

constexpr std::size_t ogg_flags_offset = 5;
constexpr std::size_t ogg_serial_offset = 14;
constexpr std::size_t ogg_checksum_offset = 22;
constexpr std::size_t ogg_segment_count_offset = 26;
constexpr std::size_t ogg_header_bytes = 27;

struct OggPage {
    int flags = 0;
    std::uint32_t stream = 0;
    ByteView segment_sizes;
    ByteView content;

    std::size_t bytes() const { return ogg_header_bytes + segment_sizes.size() + content.size(); }
};

std::vector<OggPage> whole_ogg_pages(ByteView file) {
    std::vector<OggPage> pages;
    while (as_text(file).starts_with("OggS") && file.size() >= ogg_header_bytes &&
           fits(file, ogg_header_bytes, file[ogg_segment_count_offset])) {
        const ByteView sizes = file.subspan(ogg_header_bytes, file[ogg_segment_count_offset]);
        const ByteView rest = file.subspan(ogg_header_bytes + sizes.size());
        const std::size_t content_bytes = std::accumulate(sizes.begin(), sizes.end(), std::size_t{0});
        if (content_bytes > rest.size()) {
            break;
        }
        pages.push_back(
            {file[ogg_flags_offset], read_u32(file, ogg_serial_offset), sizes, rest.first(content_bytes)});
        file = rest.subspan(content_bytes);
    }
    return pages;
}

std::uint32_t ogg_page_checksum(ByteView page) {
    constexpr std::uint32_t polynomial = 0x04C1'1DB7;
    std::uint32_t sum = 0;
    for (const std::uint32_t byte : page) {
        sum ^= byte << 24;
        for (int bit = 0; bit < 8; ++bit) {
            sum = (sum << 1) ^ (sum >> 31) * polynomial;
        }
    }
    return sum;
}

/// The length of the page that `rest` starts with, if that begins a stream and has the right checksum, or 0.
/// Such a page holds one short packet.
std::size_t first_ogg_page_bytes(ByteView rest) {
    if (!fits(rest, ogg_header_bytes, 1) || rest[ogg_segment_count_offset] != 1 ||
        !fits(rest, ogg_header_bytes + 1, rest[ogg_header_bytes])) {
        return 0;
    }
    Bytes page = to_bytes(as_text(rest.first(ogg_header_bytes + 1 + rest[ogg_header_bytes])));
    std::fill_n(page.begin() + ogg_checksum_offset, 4, 0);
    return ogg_page_checksum(page) == read_u32(rest, ogg_checksum_offset) ? page.size() : 0;
}

} // namespace

Bytes second_ogg_packet(ByteView file) {
    constexpr std::size_t full_segment_bytes = 255; // A shorter one ends its packet, which may span pages.
    const std::vector<OggPage> pages = whole_ogg_pages(file);
    Bytes packet;
    int packets_ended = 0;
    for (const OggPage& page : pages) {
        if (page.stream != pages.front().stream) {
            continue;
        }
        ByteView rest = page.content;
        for (const std::size_t size : page.segment_sizes) {
            if (packets_ended == 1) {
                append(packet, rest.first(size));
            }
            rest = rest.subspan(size);
            if (size < full_segment_bytes && ++packets_ended == 2) {
                return packet;
            }
        }
    }
    return {};
}

std::vector<ByteView> ogg_links(ByteView file, std::size_t most) {
    // Pages are searched for, since a link may be cut short or be followed by a tag.
    constexpr std::string_view first_page_mark("OggS\0\2", 6);
    const std::string_view text = as_text(file).starts_with("OggS") ? as_text(file) : "";
    std::vector<ByteView> links;
    std::size_t link_start = 0;
    std::size_t first_pages_end = 0; // Streams that play together have their first pages side by side.
    for (std::size_t offset = text.find(first_page_mark); offset < text.size() && links.size() + 1 < most;
         offset = text.find(first_page_mark, offset + 1)) {
        if (const std::size_t page_bytes = first_ogg_page_bytes(file.subspan(offset)); page_bytes > 0) {
            if (offset > first_pages_end) {
                links.push_back(file.subspan(link_start, offset - link_start));
                link_start = offset;
            }
            first_pages_end = offset + page_bytes;
        }
    }
    links.push_back(file.subspan(link_start));
    return links;
}

bool is_cut_short_ogg(ByteView file) {
    constexpr int last_page_bit = 4;
    const std::vector<OggPage> pages = whole_ogg_pages(file);
    return pages.empty() || (pages.back().flags & last_page_bit) == 0;
}

void renumber_ogg_stream(std::span<std::uint8_t> file) {
    constexpr std::uint32_t serial_number = 1;
    const auto set_word = [&file](std::size_t offset, std::uint32_t word) {
        for (std::size_t byte = 0; byte < 4; ++byte) {
            file[offset + byte] = static_cast<std::uint8_t>(word >> 8 * byte);
        }
    };
    for (const OggPage& page : whole_ogg_pages(file)) {
        set_word(ogg_serial_offset, serial_number);
        set_word(ogg_checksum_offset, 0);
        set_word(ogg_checksum_offset, ogg_page_checksum(file.first(page.bytes())));
        file = file.subspan(page.bytes());
    }
}

} // namespace orrery
