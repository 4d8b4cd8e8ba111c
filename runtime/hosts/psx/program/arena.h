#pragma once

#include "runtime/hosts/psx/drawing_space.h"
#include "runtime/hosts/psx/hardware/terminal.h"

#include <memory>
#include <span>

namespace orrery::console {

extern "C" std::uint8_t free_memory[]; // NOLINT(*-avoid-c-arrays)

/// All the RAM between the program and its stack. What was taken last is given back first.
class Arena {
public:
    template <typename Item>
    std::span<Item> take(std::size_t count) {
        constexpr std::uintptr_t stack_bottom = 0x8020'0000 - stack_bytes;
        auto* const first = reinterpret_cast<Item*>(top_);
        if (count * sizeof(Item) > stack_bottom - reinterpret_cast<std::uintptr_t>(top_)) {
            fault("main RAM is full");
        }
        top_ += (count * sizeof(Item) + 7) / 8 * 8;
        std::uninitialized_default_construct_n(first, count);
        return {first, count};
    }

    /// Includes the BIOS, the program and the stack.
    std::uint32_t ram_in_use_bytes() const {
        return (reinterpret_cast<std::uintptr_t>(top_) & 0x1F'FFFF) + stack_bytes;
    }

    std::uint8_t* mark() const { return top_; }
    void release_to(std::uint8_t* mark) { top_ = mark; }

private:
    std::uint8_t* top_ = free_memory;
};

} // namespace orrery::console
