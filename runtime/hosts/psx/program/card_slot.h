#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace orrery::console {

using CardFrame = std::array<std::uint8_t, 128>;

inline constexpr std::uint32_t frames_per_block = 64;
/// The first block is the directory, with a frame for each of the others.
inline constexpr std::uint32_t card_blocks = 16;

/// All the bytes XORed.
std::uint8_t parity_of(std::span<const std::uint8_t> bytes);

/// The frames of the card in the first slot. Once that card is taken out, every read and write fails until `open`
/// is called again, so nothing that was meant for one card reaches another.
class CardSlot {
public:
    enum class State { Ready, NoFormattedCard, Unreadable };

    State open();

    bool read(std::uint32_t number, CardFrame& frame) const;

    /// True once the card has given the same bytes back.
    bool write(std::uint32_t number, const CardFrame& frame) const;

private:
    bool read_broken_list();
    std::uint32_t place_of(std::uint32_t number) const;

    bool is_open_ = false;
    std::array<std::uint16_t, 20> broken_{}; ///< The frames that have a stand-in. 0 is none.
};

} // namespace orrery::console
