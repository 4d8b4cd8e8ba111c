#include "runtime/hosts/psx/hardware/serial.h"

#include "runtime/hosts/psx/hardware/ports.h"

#include <algorithm>

namespace orrery::console {
namespace {

constexpr Port8 serial_data{0x1F80'1040};
constexpr Port16 serial_status{0x1F80'1044};
constexpr Port16 serial_control{0x1F80'104A};
constexpr std::uint32_t selected = 0x1003;
constexpr std::uint32_t clear_acknowledgement = 0x10;

/// The BIOS gives a pad 100 microseconds. A card may first take a while to fetch its data.
constexpr std::uint32_t pad_patience_cycles = cycles_per_ms / 8;
constexpr std::uint32_t card_patience_cycles = 3 * cycles_per_ms;

/// A device asks for each further byte with a pulse, which cannot be cleared until it is over.
bool is_more_wanted(std::uint32_t patience_cycles) {
    constexpr std::uint32_t is_held = 0x80;
    constexpr std::uint32_t has_come = 0x200;
    if (!wait_until([] { return (serial_status.read() & (has_come | is_held)) == has_come; }, patience_cycles,
                    30)) {
        return false;
    }
    serial_control.write(selected | clear_acknowledgement);
    return true;
}

/// A pad's id gives the halfwords that follow its heading. Stopping there saves the wait for a pulse that never
/// comes.
std::size_t pad_reply_bytes(std::uint8_t id) {
    return 3 + 2 * std::size_t{id & 15U};
}

} // namespace

std::size_t exchange(std::span<std::uint8_t> bytes, std::uint8_t refused_flags) {
    constexpr std::uint32_t has_answer = 2;
    constexpr std::uint8_t card_address = 0x81;
    const bool is_card = bytes.front() == card_address;
    std::size_t length = bytes.size();
    serial_control.write(0x40);      // Resets the port.
    Port16{0x1F80'1048}.write(0x0D); // Eight bits,
    Port16{0x1F80'104E}.write(0x88); // at 250 kHz.
    serial_control.write(selected);
    bus::delay(700);
    serial_data.read(); // Whatever is left over.
    std::size_t count = 0;
    do {
        serial_data.write(bytes[count]);
        while ((serial_status.read() & has_answer) == 0) {
        }
        bytes[count++] = serial_data.read();
        if (count == 2 && (bytes[1] & refused_flags) != 0) {
            break;
        }
        if (count == 2 && !is_card) {
            length = std::min(length, pad_reply_bytes(bytes[1]));
        }
    } while (count < length && is_more_wanted(is_card ? card_patience_cycles : pad_patience_cycles));
    serial_control.write(0);
    return count;
}

void rest_port(std::uint32_t cycles) {
    bus::delay(cycles);
}

} // namespace orrery::console
