#include "runtime/psx/program/memory_card.h"

#include "formats/base/checksum.h"
#include "runtime/psx/hardware/ports.h"
#include "runtime/psx/hardware/serial.h"

#include <algorithm>

namespace orrery::console {
namespace {

constexpr std::uint32_t frames_per_block = 64;
constexpr std::uint32_t card_blocks = 16;     ///< The first is the directory, with a frame for each of the others.
constexpr std::uint32_t first_data_frame = 2; ///< After the title and the icon.
constexpr std::uint8_t entry_in_use = 0x51;
constexpr std::uint8_t entry_free = 0xA0;
constexpr std::size_t entry_name_offset = 10;
constexpr std::uint8_t card_says_good = 'G';
constexpr std::string_view unreadable_card = "The memory card cannot be read, so the game is not saved.";
constexpr std::uint32_t save_frames = pack::save_bytes_for(pack::most_levels_on_console) / sizeof(CardFrame);
static_assert(save_frames <= frames_per_block - first_data_frame);

std::uint32_t data_frame(std::uint32_t block, std::uint32_t index) {
    return block * frames_per_block + first_data_frame + index;
}

CardFrame frame_of(const pack::SaveImage& image, std::uint32_t index) {
    const ByteView rest = ByteView(image.room).subspan(index * sizeof(CardFrame));
    CardFrame frame{};
    std::copy_n(rest.begin(), std::min(frame.size(), rest.size()), frame.begin());
    return frame;
}

std::uint8_t parity_of(std::span<const std::uint8_t> bytes) {
    std::uint8_t parity = 0;
    for (const std::uint8_t byte : bytes) {
        parity ^= byte;
    }
    return parity;
}

bool read_frame(std::uint32_t number, CardFrame& frame) {
    constexpr std::size_t echoed_number_offset = 8; // The data and their parity follow it.
    std::array<std::uint8_t, 140> message{
        0x81, 'R', 0, 0, static_cast<std::uint8_t>(number >> 8), static_cast<std::uint8_t>(number)};
    const bool is_whole = exchange(message) == message.size();
    std::copy_n(&message[echoed_number_offset + 2], frame.size(), frame.begin());
    return is_whole && message.back() == card_says_good &&
           parity_of(std::span(message).subspan(echoed_number_offset, 2 + frame.size() + 1)) == 0;
}

bool write_frame(std::uint32_t number, const CardFrame& frame) {
    constexpr std::uint32_t rest_cycles = 700'000; // A card needs more than a frame of video between writes.
    constexpr std::size_t number_offset = 4;       // The data and their parity follow it.
    std::array<std::uint8_t, 138> message{
        0x81, 'W', 0, 0, static_cast<std::uint8_t>(number >> 8), static_cast<std::uint8_t>(number)};
    std::ranges::copy(frame, &message[number_offset + 2]);
    message[number_offset + 2 + frame.size()] =
        parity_of(std::span(message).subspan(number_offset, 2 + frame.size()));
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
            trouble_ = unreadable_card;
            return std::nullopt;
        }
        if (frame[0] == entry_in_use && std::equal(name_.begin(), name_.end(), &frame[entry_name_offset])) {
            found.own_block_bits |= 1U << block;
            found.own_block = block;
        } else if ((frame[0] & 0xF0) == entry_free) {
            found.free_block = block;
        }
    }
    return found;
}

std::optional<pack::SavedGame> MemoryCard::load() {
    const std::optional<Survey> found = survey();
    if (!found || !found->own_block) {
        return std::nullopt;
    }
    alignas(4) std::array<CardFrame, save_frames> frames{};
    for (std::uint32_t index = 0; index < save_frames; ++index) {
        if (!read_frame(data_frame(*found->own_block, index), frames[index])) {
            trouble_ = unreadable_card;
            return std::nullopt;
        }
    }
    pack::SavedGame game;
    const pack::Fault fault = pack::open(bytes_of<CardFrame>(frames), game);
    if (fault == pack::Fault::OtherVersion) {
        trouble_ = "The saved game is from a newer version. It is left alone, and nothing is saved.";
        return std::nullopt;
    }
    known_start_ = frames.front();
    if (fault != pack::Fault::None) {
        trouble_ = "The saved game is damaged.";
        return std::nullopt;
    }
    return game;
}

bool MemoryCard::holds_known_save(const Survey& found) const {
    for (std::uint32_t block = 1; block < card_blocks; ++block) {
        CardFrame start{};
        if ((found.own_block_bits >> block & 1) != 0 && read_frame(data_frame(block, 0), start) &&
            start == known_start_) {
            return true;
        }
    }
    return false;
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

/// The first frame goes last, so that a save that is cut short in place can be tried again.
bool MemoryCard::write_image(std::uint32_t block, const pack::SaveImage& image) const {
    for (std::uint32_t index = save_frames; index-- > 0;) {
        const CardFrame frame = frame_of(image, index);
        CardFrame stored{};
        // Reading is several times as quick, and most of a save stays the same.
        const bool is_there = read_frame(data_frame(block, index), stored) && stored == frame;
        if (!is_there && !write_frame(data_frame(block, index), frame)) {
            return false;
        }
    }
    return true;
}

bool MemoryCard::free_blocks(std::uint32_t block_bits) const {
    for (std::uint32_t block = 1; block < card_blocks; ++block) {
        if ((block_bits >> block & 1) != 0 && !write_entry(block, false)) {
            return false;
        }
    }
    return true;
}

bool MemoryCard::save(const pack::SavedGame& game) {
    const std::optional<Survey> found = survey();
    if (!found) {
        return false;
    }
    if (found->own_block && !holds_known_save(*found)) {
        trouble_ = "The memory card has a game that was not loaded. It is left alone, and nothing is saved.";
        return false;
    }
    const std::optional<std::uint32_t> block = found->free_block ? found->free_block : found->own_block;
    if (!block) {
        trouble_ = "The memory card has no free block, so the game is not saved.";
        return false;
    }
    const pack::SaveImage image = pack::write_save(game);
    const bool is_written = write_heading(*block) && write_image(*block, image) &&
                            (block == found->own_block || write_entry(*block, true));
    if (is_written) {
        known_start_ = frame_of(image, 0);
    }
    if (!is_written || !free_blocks(found->own_block_bits & ~(1U << *block))) {
        trouble_ = "The memory card could not be written, so the game is not saved.";
        return false;
    }
    return true;
}

} // namespace orrery::console
