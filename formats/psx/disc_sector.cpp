// ECMA-130, section 14 and annex A, with the CD-ROM XA rule that the parity does not cover the address.
#include "formats/psx/disc_sector.h"

#include <algorithm>
#include <array>

namespace orrery::psx {
namespace {

constexpr std::size_t sector_address_at = 0x00C;
constexpr std::size_t sector_subheader_at = 0x010;
constexpr std::size_t sector_edc_at = 0x818;
constexpr std::size_t form_2_edc_at = 0x92C;
constexpr std::size_t p_parity_at = 0x81C;
constexpr std::size_t q_parity_at = 0x8C8;

constexpr std::array<std::uint32_t, 256> edc_table = [] {
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
        table[byte] = byte;
        for (int bit = 0; bit < 8; ++bit) {
            table[byte] = table[byte] >> 1 ^ ((table[byte] & 1) != 0 ? 0xD8018001 : 0);
        }
    }
    return table;
}();

/// In GF(256), modulo 0x11D.
constexpr std::uint8_t field_doubled(std::uint8_t value) {
    return static_cast<std::uint8_t>(value << 1 ^ (value >> 7) * 0x11D);
}

constexpr std::array<std::uint8_t, 256> field_thirds = [] {
    std::array<std::uint8_t, 256> table{};
    for (std::size_t index = 0; index < table.size(); ++index) {
        const auto third = static_cast<std::uint8_t>(index);
        table[field_doubled(third) ^ third] = third;
    }
    return table;
}();

void write_edc(RawSector& sector, std::size_t edc_at) {
    std::uint32_t edc = 0;
    for (std::size_t at = sector_subheader_at; at < edc_at; ++at) {
        edc = edc >> 8 ^ edc_table[(edc ^ sector[at]) & 0xFF];
    }
    for (std::size_t byte = 0; byte < 4; ++byte) {
        sector[edc_at + byte] = static_cast<std::uint8_t>(edc >> 8 * byte);
    }
}

/// Reed-Solomon words that are interleaved over the bytes from the address up to their own parity.
struct ParityLayout {
    std::size_t at;
    std::size_t words;
    std::size_t pair_step; ///< Between the first bytes of one pair of words and the next.
    std::size_t byte_step; ///< Between the bytes of one word, wrapping round.
};

void write_parity(RawSector& sector, const ParityLayout& layout) {
    const std::size_t covered = layout.at - sector_address_at;
    for (std::size_t word = 0; word < layout.words; ++word) {
        std::uint8_t sum = 0;
        std::uint8_t weighted = 0;
        std::size_t at = word / 2 * layout.pair_step + word % 2;
        for (std::size_t count = 0; count < covered / layout.words; ++count) {
            sum ^= sector[sector_address_at + at];
            weighted = field_doubled(weighted ^ sector[sector_address_at + at]);
            at += layout.byte_step;
            at -= at >= covered ? covered : 0;
        }
        const std::uint8_t first = field_thirds[field_doubled(weighted) ^ sum];
        sector[layout.at + word] = first;
        sector[layout.at + layout.words + word] = first ^ sum;
    }
}

constexpr std::uint8_t to_bcd(std::size_t value) {
    return static_cast<std::uint8_t>(value / 10 * 16 + value % 10);
}

RawSector sector_with(const Subheader& subheader, ByteView data) {
    RawSector sector{};
    std::fill_n(&sector[1], 10, 0xFF);
    std::ranges::copy(subheader, &sector[sector_subheader_at]);
    std::ranges::copy(subheader, &sector[sector_subheader_at + subheader.size()]);
    std::ranges::copy(data, &sector[sector_data_at]);
    return sector;
}

/// An image starts two seconds into the disc.
void write_address(RawSector& sector, std::size_t number) {
    const DiscTime time = DiscTime::of(number + 2 * sectors_a_second);
    constexpr std::uint8_t mode = 2;
    std::ranges::copy(std::array{to_bcd(time.minute), to_bcd(time.second), to_bcd(time.frame), mode},
                      &sector[sector_address_at]);
}

} // namespace

RawSector data_sector(std::size_t number, ByteView data, SectorEnd end) {
    RawSector sector = sector_with({0, 0, static_cast<std::uint8_t>(end), 0}, data);
    write_edc(sector, sector_edc_at);
    write_parity(sector, {.at = p_parity_at, .words = 86, .pair_step = 2, .byte_step = 86});
    write_parity(sector, {.at = q_parity_at, .words = 52, .pair_step = 86, .byte_step = 88});
    write_address(sector, number);
    return sector;
}

RawSector form_2_sector(std::size_t number, Subheader subheader, ByteView data) {
    constexpr std::uint8_t form_2 = 0x20;
    subheader[2] |= form_2;
    RawSector sector = sector_with(subheader, data);
    write_edc(sector, form_2_edc_at);
    write_address(sector, number);
    return sector;
}

} // namespace orrery::psx
