#include "formats/media/ogg.h"

#include <ogg/ogg.h>

#include <algorithm>
#include <memory>

namespace orrery {
namespace {

/// The pages of a file that are whole and have the right checksum. A page lasts until the next is taken.
class OggPages {
public:
    explicit OggPages(ByteView file) : rest_(file) { ogg_sync_init(&sync_); }
    OggPages(const OggPages&) = delete;
    ~OggPages() { ogg_sync_clear(&sync_); }

    bool take(ogg_page& page) {
        while (true) {
            const int found = ogg_sync_pageout(&sync_, &page); // Negative if it has skipped some bytes.
            if (found > 0 || (found == 0 && !feed())) {
                return found > 0;
            }
        }
    }

private:
    bool feed() {
        constexpr std::size_t piece_bytes = 65'536;
        const ByteView piece = rest_.first(std::min(rest_.size(), piece_bytes));
        rest_ = rest_.subspan(piece.size());
        char* const room = piece.empty() ? nullptr : ogg_sync_buffer(&sync_, std::ssize(piece));
        if (room != nullptr) {
            std::ranges::copy(as_text(piece), room);
            ogg_sync_wrote(&sync_, std::ssize(piece));
        }
        return room != nullptr;
    }

    ByteView rest_;
    ogg_sync_state sync_{};
};

/// The length of the page that `rest` starts with, if that is as short as a stream's first page, or 0.
std::size_t first_ogg_page_bytes(ByteView rest) {
    constexpr std::size_t most_bytes = 27 + 1 + 255; // The header, and one segment with its size.
    OggPages pages(rest.first(std::min(rest.size(), most_bytes)));
    ogg_page page{};
    const bool is_at_start =
        pages.take(page) && std::equal(page.header, page.header + page.header_len, rest.begin());
    return is_at_start ? static_cast<std::size_t>(page.header_len + page.body_len) : 0;
}

} // namespace

Bytes second_ogg_packet(ByteView file) {
    OggPages pages(file);
    ogg_page page{};
    ogg_stream_state stream{};
    if (!pages.take(page) || ogg_stream_init(&stream, ogg_page_serialno(&page)) != 0) {
        return {};
    }
    const std::unique_ptr<ogg_stream_state, decltype(&ogg_stream_clear)> owner(&stream, ogg_stream_clear);
    do {
        ogg_stream_pagein(&stream, &page); // The pages of other streams are refused.
        for (ogg_packet packet{}; ogg_stream_packetout(&stream, &packet) > 0;) {
            if (packet.packetno > 0) {
                return packet.packetno == 1 ? Bytes(packet.packet, packet.packet + packet.bytes) : Bytes();
            }
        }
    } while (pages.take(page));
    return {};
}

std::vector<ByteView> ogg_links(ByteView file, std::size_t most) {
    // First pages are searched for, as libogg would take a short link for the rest of a page that was cut short.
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
    OggPages pages(file);
    bool has_ended = false;
    for (ogg_page page{}; pages.take(page);) {
        has_ended = ogg_page_eos(&page) != 0;
    }
    return !has_ended;
}

Bytes renumbered_ogg_stream(ByteView file) {
    constexpr std::size_t serial_offset = 14;
    constexpr std::array<std::uint8_t, 4> serial_number{1, 0, 0, 0};
    Bytes renumbered;
    renumbered.reserve(file.size());
    OggPages pages(file);
    for (ogg_page page{}; pages.take(page);) {
        std::ranges::copy(serial_number, page.header + serial_offset);
        ogg_page_checksum_set(&page);
        append(renumbered, {page.header, static_cast<std::size_t>(page.header_len)});
        append(renumbered, {page.body, static_cast<std::size_t>(page.body_len)});
    }
    return renumbered;
}

} // namespace orrery
