// The commands and the directory block are as in psx-spx, "Controllers and Memory Cards".
#include "runtime/hosts/psx/program/card_slot.h"

#include "formats/base/bytes.h"
#include "runtime/hosts/psx/hardware/serial.h"

#include <algorithm>

namespace orrery::console {
namespace {

constexpr std::uint32_t first_broken_list_frame = 16;
constexpr std::uint32_t first_stand_in_frame = 36;
constexpr std::uint32_t write_test_frame = 63;

/// A card has this flag from when it is put in until it is first written.
constexpr std::uint8_t new_card_flag = 0x08;
constexpr std::uint8_t card_says_good = 'G';
constexpr int transfer_attempts = 4;

// Cards are made for the BIOS, which never starts two transfers in one frame of video.
constexpr std::uint32_t rest_after_read_cycles = 480'000;
constexpr std::uint32_t rest_after_write_cycles = 700'000;

constexpr std::size_t sent_number_offset = 4;

template <std::size_t Length>
std::array<std::uint8_t, Length> card_command(std::uint8_t letter, std::uint32_t number) {
    return {0x81, letter, 0, 0, static_cast<std::uint8_t>(number >> 8), static_cast<std::uint8_t>(number)};
}

/// The parity covers the number that the card echoes, which need not be the one that was asked for.
bool read_once(std::uint32_t number, CardFrame& frame, std::uint8_t refused_flags) {
    constexpr std::size_t echo_offset = 8; // The data and their parity follow it.
    auto message = card_command<140>('R', number);
    const bool is_whole = console::exchange(message, refused_flags) == message.size();
    rest_port(rest_after_read_cycles);
    const std::uint32_t echoed = message[echo_offset] * 256U + message[echo_offset + 1];
    std::copy_n(&message[echo_offset + 2], frame.size(), frame.begin());
    return is_whole && message.back() == card_says_good && echoed == number &&
           parity_of(std::span(message).subspan(echo_offset, 2 + frame.size() + 1)) == 0;
}

bool write_once(std::uint32_t number, const CardFrame& frame, std::uint8_t refused_flags) {
    auto message = card_command<138>('W', number);
    std::ranges::copy(frame, &message[sent_number_offset + 2]);
    message[sent_number_offset + 2 + frame.size()] =
        parity_of(std::span(message).subspan(sent_number_offset, 2 + frame.size()));
    const bool is_whole = console::exchange(message, refused_flags) == message.size();
    rest_port(rest_after_write_cycles);
    return is_whole && message.back() == card_says_good;
}

template <typename Transfer>
bool with_retries(Transfer transfer) {
    for (int attempt = 0; attempt < transfer_attempts; ++attempt) {
        if (transfer()) {
            return true;
        }
    }
    return false;
}

bool is_card_header(const CardFrame& frame) {
    return frame[0] == 'M' && frame[1] == 'C';
}

} // namespace

std::uint8_t parity_of(std::span<const std::uint8_t> bytes) {
    std::uint8_t parity = 0;
    for (const std::uint8_t byte : bytes) {
        parity ^= byte;
    }
    return parity;
}

CardSlot::State CardSlot::open() {
    CardFrame header{};
    const bool is_same_card = read_once(0, header, new_card_flag);
    if (is_same_card && is_open_) {
        return State::Ready;
    }
    is_open_ = false;
    if (!is_same_card) {
        if (!with_retries([&] { return read_once(0, header, 0); }) || !is_card_header(header)) {
            return State::NoFormattedCard;
        }
        // Clears the flag, as the BIOS does. The header is read again, as this may be yet another card.
        if (!with_retries([&] { return write_once(write_test_frame, header, 0); }) || !read(0, header)) {
            return State::Unreadable;
        }
    }
    if (!is_card_header(header)) {
        return State::NoFormattedCard;
    }
    is_open_ = read_broken_list();
    return is_open_ ? State::Ready : State::Unreadable;
}

bool CardSlot::read_broken_list() {
    broken_ = {};
    for (std::uint32_t index = 0; index < broken_.size(); ++index) {
        CardFrame entry{};
        if (!with_retries([&] { return read_once(first_broken_list_frame + index, entry, new_card_flag); })) {
            return false;
        }
        if (parity_of(entry) == 0 && read_u32(entry, 0) < card_blocks * frames_per_block) {
            broken_[index] = read_u16(entry, 0);
        }
    }
    return true;
}

std::uint32_t CardSlot::place_of(std::uint32_t number) const {
    const auto index = static_cast<std::uint32_t>(std::ranges::find(broken_, number) - broken_.begin());
    return number != 0 && index < broken_.size() ? first_stand_in_frame + index : number;
}

bool CardSlot::read(std::uint32_t number, CardFrame& frame) const {
    return with_retries([&] { return read_once(place_of(number), frame, new_card_flag); });
}

/// A card says that a write is good before it has made it.
bool CardSlot::write(std::uint32_t number, const CardFrame& frame) const {
    CardFrame stored{};
    return with_retries([&] {
        return write_once(place_of(number), frame, new_card_flag) && read(number, stored) && stored == frame;
    });
}

} // namespace orrery::console
