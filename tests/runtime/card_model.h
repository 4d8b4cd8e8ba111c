#pragma once

#include "formats/io/buffer.h"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>
#include <optional>
#include <set>

/// A memory card as psx-spx describes it, in "Controllers and Memory Cards". No code is shared with the driver.
namespace orrery::test {

using Sector = std::array<std::uint8_t, 128>;

inline std::uint8_t xor_of(ByteView bytes) {
    return std::reduce(bytes.begin(), bytes.end(), std::uint8_t{0}, std::bit_xor<>());
}

/// What goes wrong with one transfer. `at` picks the byte or the sector.
struct CardFault {
    enum class Kind {
        None,
        NoAnswer,     ///< The card stops acknowledging, and a write is not made.
        NoiseIn,      ///< One bit is wrong on its way to the card.
        NoiseOut,     ///< One bit is wrong on its way back.
        OtherSector,  ///< A read gives another sector, under that one's number.
        LostWrite,    ///< The card reports a good write, and does not make it.
        PowerFailure, ///< A write is made in part, and the card starts afresh.
    };

    Kind kind = Kind::None;
    std::size_t at = 0;
};

class CardModel {
public:
    static constexpr std::size_t block_sectors = 64;
    static constexpr std::uint8_t new_flag = 0x08;

    /// A freshly formatted card.
    CardModel() {
        set_checked(0, {'M', 'C'});
        for (std::size_t sector = 1; sector < 36; ++sector) {
            const std::uint8_t rest = sector < 16 ? 0 : 0xFF;
            set_checked(sector,
                        {sector < 16 ? std::uint8_t{0xA0} : rest, rest, rest, rest, 0, 0, 0, 0, 0xFF, 0xFF});
        }
    }

    void set_checked(std::size_t sector, Sector content) {
        content.back() = xor_of(ByteView(content).first(127));
        at(sector) = content;
    }

    /// Where the BIOS finds a sector, by the broken sector list.
    std::size_t place_of(std::size_t sector) const {
        for (std::size_t index = 0; index < 20; ++index) {
            if (sector != 0 && read_u32(sectors[16 + index], 0) == sector) {
                return 36 + index;
            }
        }
        return sector;
    }
    Sector& at(std::size_t sector) { return sectors[sector >= 16 && sector < 64 ? sector : place_of(sector)]; }

    /// Wears a sector out, and gives it the stand-in with that index.
    void list_as_broken(std::size_t sector, std::size_t index) {
        sectors[36 + index] = at(sector);
        set_checked(16 + index, {static_cast<std::uint8_t>(sector), static_cast<std::uint8_t>(sector >> 8)});
        sectors[sector].fill(0xEE);
        worn_out.insert(sector);
    }

    /// Writes a file as the BIOS does. Returns where its entries and its data lie.
    std::vector<std::size_t> add_file(std::string_view name, const std::vector<std::size_t>& blocks,
                                      ByteView data) {
        std::vector<std::size_t> places;
        for (std::size_t index = 0; index < blocks.size(); ++index) {
            const bool is_last = index + 1 == blocks.size();
            Sector entry{static_cast<std::uint8_t>(index == 0 ? 0x51 : 0x52 + is_last)};
            entry[8] = is_last ? 0xFF : static_cast<std::uint8_t>(blocks[index + 1] - 1);
            entry[9] = is_last ? 0xFF : 0;
            if (index == 0) {
                entry[5] = static_cast<std::uint8_t>(blocks.size() * 0x20);
                entry[6] = static_cast<std::uint8_t>(blocks.size() / 8);
                std::ranges::copy(name, &entry[10]);
            }
            set_checked(blocks[index], entry);
            places.push_back(place_of(blocks[index]));
            for (std::size_t sector = 0; sector < block_sectors; ++sector) {
                places.push_back(place_of(blocks[index] * block_sectors + sector));
                const ByteView part = data.first(std::min(data.size(), sizeof(Sector)));
                std::ranges::copy(part, sectors[places.back()].begin());
                data = data.subspan(part.size());
            }
        }
        return places;
    }

    /// How many files the BIOS would list, or nothing if it would find fault with the directory.
    std::optional<std::size_t> file_count() {
        std::size_t files = 0;
        std::size_t used = 0;
        std::size_t reached = 0;
        for (std::size_t block = 1; block < 16; ++block) {
            if (xor_of(at(block)) != 0) {
                return std::nullopt;
            }
            used += at(block)[0] >> 4 == 5 ? 1U : 0U;
            if (at(block)[0] != 0x51) {
                continue;
            }
            std::size_t length = 1;
            for (std::size_t next = read_u16(at(block), 8); next != 0xFFFF; ++length) {
                const Sector& entry = at(next % 15 + 1);
                next = read_u16(entry, 8);
                if (length == 15 || entry[0] != (next == 0xFFFF ? 0x53 : 0x52)) {
                    return std::nullopt;
                }
            }
            const Sector& title = at(block * block_sectors);
            if (read_u32(at(block), 4) != length * 0x2000 || title[0] != 'S' || title[1] != 'C') {
                return std::nullopt;
            }
            reached += length;
            ++files;
        }
        return reached == used ? std::optional(files) : std::nullopt;
    }

    /// The card's reply to the bytes of `sent` that it acknowledges. Only a complete command has an effect.
    Bytes answer(Bytes sent, CardFault fault) {
        using enum CardFault::Kind;
        if (fault.kind == NoiseIn) {
            sent[fault.at % sent.size()] ^= 1 << fault.at % 7;
        } else if (fault.kind == NoAnswer) {
            sent.resize(1 + fault.at % (sent.size() - 1));
        }
        Bytes reply{0xFF};
        if (sent[0] == 0x81 && sent.size() > 1) {
            reply.push_back(flags);
            if (sent[1] == 'R' || sent[1] == 'W') {
                append(reply, Bytes{0x5A, 0x5D, 0});
            }
            if (sent[1] == 'R' && sent.size() > 5) {
                answer_read(sent, fault, reply);
            } else if (sent[1] == 'W' && sent.size() >= 138) {
                answer_write(sent, fault, reply);
            }
        }
        reply.resize(std::min(reply.size(), sent.size()));
        if (const std::size_t byte = fault.at % reply.size(); fault.kind == NoiseOut) {
            reply[byte] ^= 1 << fault.at % 7;
        }
        if (fault.kind == PowerFailure) {
            flags = new_flag;
            reply.resize(1);
        }
        return reply;
    }

    std::vector<Sector> sectors{1'024};
    std::set<std::size_t> worn_out; ///< Sectors that ignore writes.
    std::uint8_t flags = new_flag;

private:
    void answer_read(const Bytes& sent, CardFault fault, Bytes& reply) const {
        const std::size_t asked = sent[4] * 256U + sent[5];
        const std::size_t sector = fault.kind == CardFault::Kind::OtherSector ? fault.at % 16 : asked;
        append(reply, Bytes{sent[4], 0x5C, 0x5D});
        if (sector >= sectors.size()) {
            append(reply, Bytes{0xFF, 0xFF});
            return;
        }
        append(reply, Bytes{static_cast<std::uint8_t>(sector >> 8), static_cast<std::uint8_t>(sector)});
        append(reply, sectors[sector]);
        append(reply, Bytes{xor_of(ByteView(reply).subspan(8)), 'G'});
    }

    void answer_write(const Bytes& sent, CardFault fault, Bytes& reply) {
        const std::size_t sector = sent[4] * 256U + sent[5];
        const bool is_intact = xor_of(ByteView(sent).subspan(4, 131)) == 0;
        append(reply, ByteView(sent).subspan(4, 130));
        append(reply, Bytes{0x5C, 0x5D, is_intact ? std::uint8_t{'G'} : std::uint8_t{'N'}});
        if (sector >= sectors.size()) {
            reply.back() = 0xFF;
        } else if (is_intact) {
            flags = 0;
            const bool is_torn = fault.kind == CardFault::Kind::PowerFailure;
            if (fault.kind != CardFault::Kind::LostWrite && !worn_out.contains(sector)) {
                std::copy_n(&sent[6], is_torn ? fault.at % sizeof(Sector) : sizeof(Sector),
                            sectors[sector].begin());
            }
        }
    }
};

} // namespace orrery::test
