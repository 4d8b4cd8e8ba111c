#include "runtime/hosts/psx/hardware/serial.h"

#include "runtime/hosts/psx/hardware/ports.h"

namespace orrery::console {
namespace {

constexpr Port8 serial_data{0x1F80'1040};
constexpr Port16 serial_status{0x1F80'1044};
constexpr Port16 serial_control{0x1F80'104A};
constexpr std::uint32_t selected = 0x1003;
constexpr std::uint32_t clear_acknowledgement = 0x10;

/// A device asks for each further byte. A card may first take a while to fetch its data.
bool is_more_wanted(std::uint32_t patience_polls) {
    constexpr std::uint32_t is_held = 0x80;
    constexpr std::uint32_t has_come = 0x200;
    for (std::uint32_t polls = 0; polls < patience_polls; ++polls) {
        if ((serial_status.read() & (has_come | is_held)) == has_come) {
            serial_control.write(selected | clear_acknowledgement);
            return true;
        }
    }
    return false;
}

} // namespace

std::size_t exchange(std::span<std::uint8_t> bytes, std::uint8_t refused_flags) {
    constexpr std::uint32_t has_answer = 2;
    constexpr std::uint8_t card_address = 0x81;
    const std::uint32_t patience_polls = bytes.front() == card_address ? 8'000 : 200;
    serial_control.write(0x40);      // Resets the port.
    Port16{0x1F80'1048}.write(0x0D); // Eight bits,
    Port16{0x1F80'104E}.write(0x88); // at 250 kHz.
    serial_control.write(selected);
    delay(700);
    serial_data.read(); // Whatever is left over.
    std::size_t count = 0;
    do {
        serial_data.write(bytes[count]);
        while ((serial_status.read() & has_answer) == 0) {
        }
        bytes[count++] = serial_data.read();
    } while (count < bytes.size() && (count != 2 || (bytes[1] & refused_flags) == 0) &&
             is_more_wanted(patience_polls));
    serial_control.write(0);
    return count;
}

void rest_port(std::uint32_t cycles) {
    delay(cycles);
}

} // namespace orrery::console
