#pragma once

#include <cstddef>
#include <cstdint>

/// All that the drivers ask of the processor. On any other, the tests define these with models of the devices.
namespace orrery::console::bus {

#ifdef __mips__

template <typename Width>
inline Width load(std::uintptr_t address) {
    return *reinterpret_cast<volatile Width*>(address);
}

template <typename Width>
inline void store(std::uintptr_t address, Width value) {
    *reinterpret_cast<volatile Width*>(address) = value;
}

/// Stores wait in a queue, and a load from another address overtakes them. Any uncached load first empties it.
inline void finish_stores() {
    constexpr std::uintptr_t uncached_ram = 0xA001'0000;
    load<std::uint32_t>(uncached_ram);
}

/// A pointer's address as DMA takes it.
inline std::uint32_t address_of(const void* pointer) {
    return reinterpret_cast<std::uintptr_t>(pointer) & 0xFF'FFFF;
}

/// Waits for at least `cycles` cycles.
inline void delay(std::uint32_t cycles) {
    for (std::uint32_t turns = cycles / 3 + 1; turns > 0; --turns) {
        asm volatile("nop");
    }
}

#else

std::uint32_t load_bytes(std::uintptr_t address, std::size_t count);
void store_bytes(std::uintptr_t address, std::size_t count, std::uint32_t value);
void finish_stores();
std::uint32_t address_of(const void* pointer);
void delay(std::uint32_t cycles);

template <typename Width>
Width load(std::uintptr_t address) {
    return static_cast<Width>(load_bytes(address, sizeof(Width)));
}

template <typename Width>
void store(std::uintptr_t address, Width value) {
    store_bytes(address, sizeof(Width), value);
}

#endif

} // namespace orrery::console::bus
