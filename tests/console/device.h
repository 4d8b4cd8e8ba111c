#pragma once

#include <cstdint>
#include <stdexcept>

namespace orrery::test {

inline constexpr std::int64_t cycles_a_second = 33'868'800;

constexpr std::int64_t microseconds(std::int64_t count) {
    return count * cycles_a_second / 1'000'000;
}

constexpr std::int64_t milliseconds(std::int64_t count) {
    return microseconds(1'000 * count);
}

struct Clock {
    std::int64_t cycles = 0;
};

/// A model's registers. It throws when a driver does what the documentation does not allow.
class Device {
public:
    virtual ~Device() = default;
    virtual std::uint32_t read(std::uintptr_t address) = 0;
    virtual void write(std::uintptr_t address, std::uint32_t value) = 0;

protected:
    static void require(bool is_allowed, const char* misuse) {
        if (!is_allowed) {
            throw std::logic_error(misuse);
        }
    }
};

} // namespace orrery::test
