#pragma once

#include "runtime/hosts/psx/hardware/bus.h"

namespace orrery::console {

/// A hardware register. Addresses are in the first segment, where every emulator answers.
template <typename Width>
struct Port {
    std::uintptr_t address = 0;

    /// Every write that came before has reached its device by then.
    Width read() const {
        bus::finish_stores();
        return bus::load<Width>(address);
    }
    void write(std::uint32_t value) const { bus::store(address, static_cast<Width>(value)); }
};

using Port8 = Port<std::uint8_t>;
using Port16 = Port<std::uint16_t>;
using Port32 = Port<std::uint32_t>;

/// Interrupts stay masked. The program polls their flags here, and clears one by writing a 0.
inline constexpr Port32 interrupt_flags{0x1F80'1070};
inline constexpr Port32 interrupt_mask{0x1F80'1074};
inline constexpr std::uint32_t vblank_flag = 1;

inline constexpr std::uintptr_t scratchpad_address = 0x1F80'0000;
inline constexpr std::size_t scratchpad_bytes = 1'024;

inline constexpr std::uint32_t cycles_per_ms = 33'869;

/// Asks about every `step_cycles`, for at least `patience_cycles`. Returns whether it came true.
template <typename Condition>
bool wait_until(Condition is_true, std::uint32_t patience_cycles, std::uint32_t step_cycles = 60) {
    for (std::uint32_t waited = 0; !is_true(); waited += step_cycles) {
        if (waited >= patience_cycles) {
            return false;
        }
        bus::delay(step_cycles);
    }
    return true;
}

class DmaChannel {
public:
    explicit constexpr DmaChannel(std::uint32_t number) : base_(0x1F80'1080 + 16 * number), number_(number) {}

    void start(const void* memory, std::uint32_t blocks, std::uint32_t control) const {
        constexpr Port32 priorities{0x1F80'10F0};
        asm volatile("" ::: "memory");
        priorities.write(priorities.read() | 8U << 4 * number_); // Enables the channel.
        Port32{base_}.write(bus::address_of(memory));
        Port32{base_ + blocks_offset}.write(blocks);
        Port32{base_ + control_offset}.write(control);
    }

    void stop() const { Port32{base_ + control_offset}.write(0); }

    void wait() const {
        constexpr std::uint32_t busy = 1U << 24;
        while ((Port32{base_ + control_offset}.read() & busy) != 0) {
        }
        asm volatile("" ::: "memory");
    }

private:
    static constexpr std::uintptr_t blocks_offset = 4;
    static constexpr std::uintptr_t control_offset = 8;

    std::uintptr_t base_;
    std::uint32_t number_;
};

} // namespace orrery::console
