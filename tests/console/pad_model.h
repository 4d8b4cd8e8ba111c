#pragma once

#include "tests/console/device.h"

#include <array>
#include <optional>
#include <vector>

namespace orrery::test {

/// From psx-spx, "Controllers and Memory Cards": a DualShock, or the digital pad that came before it.
class PadModel {
public:
    struct Answer {
        std::uint8_t byte = 0xFF;
        bool wants_more = false;
    };

    /// `sent` is the message so far.
    Answer answer(const std::vector<std::uint8_t>& sent, std::int64_t now_cycles);
    void press_analog_button();

    bool is_dualshock = true;
    std::int64_t acknowledge_cycles = microseconds(10); ///< Up to 100 microseconds are allowed.
    std::uint16_t held = 0;
    std::array<std::uint8_t, 4> sticks{128, 128, 128, 128}; ///< Right x and y, and left x and y.

    /// All that a reset undoes.
    struct State {
        bool is_analogue = false;
        bool is_locked = false;
        bool is_in_setup = false;
        bool was_in_setup = false; ///< This starts the watchdog.
        std::uint8_t mark = 0x5A;
        std::array<std::uint8_t, 6> motor_of_byte{0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF};
        std::array<std::uint8_t, 2> motors{}; ///< The small one, and the large one.
    } state;

private:
    void obey(const std::vector<std::uint8_t>& sent);

    std::int64_t last_heard_cycles_ = 0;
};

/// The serial port, with a pad in the first slot or none.
class PadPortModel : public Device {
public:
    explicit PadPortModel(const Clock& clock) : clock_(clock) {}

    std::uint32_t read(std::uintptr_t address) override;
    void write(std::uintptr_t address, std::uint32_t value) override;

    std::optional<PadModel> pad = PadModel();

private:
    void send(std::uint8_t byte);
    bool is_pulse_on() const;

    const Clock& clock_;
    bool is_selected_ = false;
    std::vector<std::uint8_t> sent_;
    std::optional<std::uint8_t> answer_;
    std::int64_t answer_cycles_ = 0;
    std::optional<std::int64_t> pulse_cycles_; ///< When the pad asks for the next byte.
    bool is_pulse_cleared_ = false;
};

} // namespace orrery::test
