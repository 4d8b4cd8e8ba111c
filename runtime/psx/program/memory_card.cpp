#include "runtime/psx/program/memory_card.h"

#include "formats/base/checksum.h"
#include "runtime/psx/hardware/ports.h"
#include "runtime/psx/hardware/serial.h"

#include <algorithm>

namespace orrery::console {
namespace {

using CardFrame = std::array<std::uint8_t, 128>;

constexpr std::uint32_t frames_per_block = 64;
constexpr std::uint32_t card_blocks = 16;     ///< The first is the directory, with a frame for each of the others.
constexpr std::uint32_t first_data_frame = 2; ///< After the title and the icon.
constexpr std::uint8_t entry_in_use = 0x51;
constexpr std::uint8_t entry_free = 0xA0;
constexpr std::size_t entry_name_offset = 10;
constexpr std::uint8_t card_says_good = 'G';
static_assert(sizeof(pack::SaveImage) <= (frames_per_block - first_data_frame) * sizeof(CardFrame));

std::uint8_t parity_of(std::span<const std::uint8_t> bytes) {
    std::uint8_t parity = 0;
    for (const std::uint8_t byte : bytes) {
        parity ^= byte;
    }
    return parity;
}

bool read_frame(std::uint32_t number, CardFrame& frame) {
    std::array<std::uint8_t, 140> message{
        0x81, 'R', 0, 0, static_cast<std::uint8_t>(number >> 8), static_cast<std::uint8_t>(number)};
    const bool is_whole = exchange(message) == message.size();
    std::copy_n(&message[10], frame.size(), frame.begin());
    return is_whole && message.back() == card_says_good && parity_of(std::span(message).subspan(8, 131)) == 0;
}

bool write_frame(std::uint32_t number, const CardFrame& frame) {
    constexpr std::uint32_t rest_cycles = 700'000; // A card needs more than a frame of video between writes.
    std::array<std::uint8_t, 138> message{
        0x81, 'W', 0, 0, static_cast<std::uint8_t>(number >> 8), static_cast<std::uint8_t>(number)};
    std::ranges::copy(frame, &message[6]);
    message[134] = parity_of(std::span(message).subspan(4, 130));
    const bool is_whole = exchange(message) == message.size();
    delay(rest_cycles);
    return is_whole && message.back() == card_says_good;
}

/// The card manager shows only Shift JIS's wide letters.
std::uint32_t wide_letter(char letter) {
    if (letter >= '0' && letter <= '9') {
        return 0x824F + (letter - '0');
    }
    if (letter >= 'A' && letter <= 'Z') {
        return 0x8260 + (letter - 'A');
    }
    return letter >= 'a' && letter <= 'z' ? 0x8281 + (letter - 'a') : 0x8140;
}

/// A planet in its orbit round a sun, 16 px a side, with four bits to a pixel.
CardFrame card_icon() {
    CardFrame icon{};
    for (std::int32_t pixel = 0; pixel < 256; ++pixel) {
        const auto squared = [pixel](std::int32_t x, std::int32_t y) {
            return (2 * (pixel % 16) - x) * (2 * (pixel % 16) - x) +
                   (2 * (pixel / 16) - y) * (2 * (pixel / 16) - y);
        };
        const bool is_orbit = squared(15, 15) > 130 && squared(15, 15) < 185;
        const std::int32_t colour = squared(24, 6) < 20 ? 3 : squared(15, 15) < 40 ? 2 : is_orbit ? 1 : 0;
        icon[pixel / 2] |= colour << pixel % 2 * 4;
    }
    return icon;
}

} // namespace

MemoryCard::MemoryCard(std::string_view title) : title_(title) {
    for (std::size_t digit = 0; digit < 8; ++digit) {
        name_[12 + digit] = "0123456789ABCDEF"[name_hash(title) >> 4 * digit & 15];
    }
}

std::optional<MemoryCard::Survey> MemoryCard::survey() {
    CardFrame frame{};
    if (!read_frame(0, frame) || frame[0] != 'M' || frame[1] != 'C') {
        trouble_ = "There is no formatted memory card in slot 1, so the game is not saved.";
        return std::nullopt;
    }
    Survey found;
    for (std::uint32_t block = card_blocks - 1; block > 0; --block) {
        if (!read_frame(block, frame)) {
            trouble_ = "The memory card cannot be read, so the game is not saved.";
            return std::nullopt;
        }
        if (frame[0] == entry_in_use && std::equal(name_.begin(), name_.end(), &frame[entry_name_offset])) {
            found.own_block = block;
        } else if ((frame[0] & 0xF0) == entry_free) {
            found.free_block = block;
        }
    }
    return found;
}

pack::Fault MemoryCard::read_save(std::uint32_t block, pack::SavedGame& game) {
    alignas(4) std::array<CardFrame, (sizeof(pack::SaveImage) + sizeof(CardFrame) - 1) / sizeof(CardFrame)>
        frames{};
    for (std::uint32_t index = 0; index < frames.size(); ++index) {
        read_frame(block * frames_per_block + first_data_frame + index,
                   frames[index]); // The save has its own checksum.
    }
    return pack::open(bytes_of<CardFrame>(frames).first(sizeof(pack::SaveImage)), game);
}

std::optional<pack::SavedGame> MemoryCard::load() {
    const std::optional<Survey> found = survey();
    if (!found || !found->own_block) {
        return std::nullopt;
    }
    pack::SavedGame game;
    const pack::Fault fault = read_save(*found->own_block, game);
    is_newer_ = fault == pack::Fault::OtherVersion;
    if (fault != pack::Fault::None) {
        trouble_ = is_newer_ ? "The saved game is from a newer version. It is left alone, and nothing is saved."
                             : "The saved game is damaged.";
    }
    return fault == pack::Fault::None ? std::optional(game) : std::nullopt;
}

bool MemoryCard::write_entry(std::uint32_t block, bool is_used) const {
    CardFrame entry{is_used ? entry_in_use : entry_free,           0, 0, 0,    0,
                    static_cast<std::uint8_t>(is_used ? 0x20 : 0), 0, 0, 0xFF, 0xFF};
    std::copy_n(name_.begin(), is_used ? name_.size() : 0, &entry[entry_name_offset]);
    entry.back() = parity_of(entry);
    return write_frame(block, entry);
}

bool MemoryCard::write_heading(std::uint32_t block) const {
    constexpr std::size_t most_letters = 31;
    constexpr std::array<std::uint8_t, 8> palette{0x41, 0x0C, 0xCB, 0x45, 0x5F, 0x2F, 0x2B, 0x7F};
    CardFrame heading{'S', 'C', 0x11, 1};
    for (std::size_t index = 0; index < std::min(title_.size(), most_letters); ++index) {
        heading[4 + 2 * index] = static_cast<std::uint8_t>(wide_letter(title_[index]) >> 8);
        heading[5 + 2 * index] = static_cast<std::uint8_t>(wide_letter(title_[index]));
    }
    std::ranges::copy(palette, &heading[0x60]);
    return write_frame(block * frames_per_block, heading) && write_frame(block * frames_per_block + 1, card_icon());
}

bool MemoryCard::save(const pack::SavedGame& game) {
    const std::optional<Survey> found = is_newer_ ? std::nullopt : survey();
    if (!found) {
        return false;
    }
    const std::optional<std::uint32_t> block = found->free_block ? found->free_block : found->own_block;
    const pack::SaveImage image = pack::write_save(game);
    bool is_written = block && write_heading(*block);
    for (std::uint32_t offset = 0; is_written && offset < sizeof(image); offset += sizeof(CardFrame)) {
        CardFrame frame{};
        CardFrame stored{};
        std::copy_n(&image.bytes()[offset], std::min(sizeof(frame), sizeof(image) - offset), frame.begin());
        // Reading is several times as quick, and most of a save stays the same.
        const std::uint32_t number = *block * frames_per_block + first_data_frame + offset / sizeof(CardFrame);
        is_written = (read_frame(number, stored) && stored == frame) || write_frame(number, frame);
    }
    is_written = is_written && write_entry(*block, true) &&
                 (found->own_block.value_or(*block) == *block || write_entry(*found->own_block, false));
    if (!is_written) {
        trouble_ = block ? "The memory card could not be written, so the game is not saved."
                         : "The memory card has no free block, so the game is not saved.";
    }
    return is_written;
}

} // namespace orrery::console
