#include "tests/console/pad_model.h"

#include <algorithm>
#include <utility>

namespace orrery::test {
namespace {

enum PadCommand : std::uint8_t { ReadButtons = 0x42, Setup = 0x43, SetAnalogue = 0x44, AssignMotors = 0x4D };
enum SerialRegister : std::uintptr_t {
    SerialData = 0x1F80'1040,
    SerialStatus = 0x1F80'1044,
    SerialControl = 0x1F80'104A
};

} // namespace

PadModel::Answer PadModel::answer(const std::vector<std::uint8_t>& sent, std::int64_t now_cycles) {
    if (now_cycles - std::exchange(last_heard_cycles_, now_cycles) > cycles_a_second && state.was_in_setup) {
        state = {};
    }
    if (sent.size() == 1) {
        return {.wants_more = sent[0] == 1};
    }
    const std::uint8_t id = state.is_in_setup ? 0xF3 : state.is_analogue ? 0x73 : 0x41;
    const bool is_known = sent[1] == ReadButtons || (is_dualshock && (sent[1] == Setup || state.is_in_setup));
    std::vector<std::uint8_t> reply{0xFF, id, state.mark, static_cast<std::uint8_t>(~held),
                                    static_cast<std::uint8_t>(~held >> 8)};
    reply.insert(reply.end(), sticks.begin(), sticks.end());
    reply.resize(is_known ? 3 + 2 * (id & 15U) : 2);
    if (state.is_in_setup && sent[1] != ReadButtons) {
        std::fill(reply.begin() + 3, reply.end(), 0);
    }
    if (is_known && sent.size() == reply.size()) {
        obey(sent);
    }
    return {reply.at(sent.size() - 1), sent.size() < reply.size()};
}

void PadModel::obey(const std::vector<std::uint8_t>& sent) {
    if (sent[1] == Setup) {
        state.is_in_setup = sent[3] == 1;
        state.was_in_setup = true;
        state.mark = 0x5A;
    } else if (sent[1] == SetAnalogue) {
        state.is_analogue = sent[3] == 1;
        state.is_locked = sent[4] == 3;
    } else if (sent[1] == AssignMotors) {
        std::ranges::copy(sent.begin() + 3, sent.end(), state.motor_of_byte.begin());
    }
    for (std::size_t place = 3; sent[1] == ReadButtons && place < sent.size(); ++place) {
        if (const std::uint8_t motor = state.motor_of_byte[place - 3]; motor < state.motors.size()) {
            state.motors[motor] = sent[place];
        }
    }
}

void PadModel::press_analog_button() {
    if (!state.is_locked) {
        state = {.is_analogue = !state.is_analogue,
                 .was_in_setup = state.was_in_setup,
                 .mark = state.was_in_setup ? std::uint8_t{0} : state.mark};
    }
}

bool PadPortModel::is_pulse_on() const {
    return pulse_cycles_ && clock_.cycles >= *pulse_cycles_ && clock_.cycles < *pulse_cycles_ + microseconds(3);
}

std::uint32_t PadPortModel::read(std::uintptr_t address) {
    const bool has_answer = answer_ && clock_.cycles >= answer_cycles_;
    if (address == SerialData) {
        return has_answer ? std::exchange(answer_, std::nullopt).value() : 0xFF;
    }
    require(address == SerialStatus, "an unknown register of the serial port was read");
    const bool has_pulse_come = pulse_cycles_ && clock_.cycles >= *pulse_cycles_ && !is_pulse_cleared_;
    return (has_answer ? 2 : 0) | (is_pulse_on() ? 0x80 : 0) | (has_pulse_come ? 0x200 : 0);
}

void PadPortModel::write(std::uintptr_t address, std::uint32_t value) {
    if (address == SerialData) {
        send(static_cast<std::uint8_t>(value));
    } else if (address == SerialControl) {
        is_pulse_cleared_ = is_pulse_cleared_ || ((value & 0x10) != 0 && !is_pulse_on());
        is_selected_ = (value & 2) != 0;
        if (!is_selected_) {
            sent_.clear();
            pulse_cycles_.reset();
        }
    }
}

void PadPortModel::send(std::uint8_t byte) {
    require(is_selected_, "a byte was sent with no slot selected");
    require(sent_.empty() || (pulse_cycles_ && clock_.cycles >= *pulse_cycles_), "a byte was sent unasked");
    sent_.push_back(byte);
    const PadModel::Answer answer = pad ? pad->answer(sent_, clock_.cycles) : PadModel::Answer();
    answer_ = answer.byte;
    answer_cycles_ = clock_.cycles + microseconds(32);
    pulse_cycles_ = answer.wants_more ? std::optional(answer_cycles_ + pad->acknowledge_cycles) : std::nullopt;
    is_pulse_cleared_ = false;
}

} // namespace orrery::test
