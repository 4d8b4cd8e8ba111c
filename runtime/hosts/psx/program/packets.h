#pragma once

#include "formats/base/colour.h"
#include "runtime/hosts/psx/hardware/gpu.h"
#include "runtime/hosts/psx/hardware/ports.h"

#include <span>

namespace orrery::console {

/// Room for GPU commands. Each packet is a tag, with its length and the next packet's address, and then its words.
class Packets {
public:
    /// How many packets have found no room. `DrawingSpace` is meant to keep it at 0.
    static inline std::uint32_t refusals = 0;

    Packets() = default;
    explicit Packets(std::span<std::uint32_t> memory)
        : first_(memory.data()), next_(first_), end_(first_ + memory.size()) {}

    void clear() { next_ = first_; }
    std::span<std::uint32_t> used() const { return {first_, next_}; }

    /// Adds a packet that leads to the one made after it. Null if there is no room.
    std::uint32_t* add(std::uint32_t words) {
        std::uint32_t* const tag = next_;
        if (tag + words + 2 > end_) {
            ++refusals;
            return nullptr;
        }
        next_ += words + 1;
        *tag = words << 24 | bus::address_of(next_);
        return tag + 1;
    }

    /// Adds a packet at the head of a slot of an ordering table. Null if there is no room.
    std::uint32_t* add_to(std::uint32_t& slot, std::uint32_t words) {
        std::uint32_t* const tag = next_;
        if (tag + words + 2 > end_) {
            ++refusals;
            return nullptr;
        }
        next_ += words + 1;
        *tag = words << 24 | slot;
        slot = bus::address_of(tag);
        return tag + 1;
    }

    /// Ends the run of packets from `add`, which then leads to `address`. There is always room for one such end,
    /// which it returns.
    std::uint32_t* lead_to(std::uint32_t address) {
        std::uint32_t* const tag = next_;
        *tag = address;
        next_ += next_ + 1 < end_ ? 1 : 0;
        return tag;
    }

    bool has_room() const { return next_ + 2 < end_; }
    const std::uint32_t* next() const { return next_; }

private:
    std::uint32_t* first_ = nullptr;
    std::uint32_t* next_ = nullptr;
    std::uint32_t* end_ = nullptr;
};

constexpr std::int32_t magnitude(std::int32_t value) {
    return value < 0 ? -value : value;
}

constexpr std::uint32_t to_bgr(Rgba colour) {
    return colour.r | colour.g << 8 | colour.b << 16;
}

/// `share` is out of 256.
constexpr std::uint32_t dimmed(std::uint32_t bgr, std::uint32_t share) {
    return ((bgr & 0xFF'00FF) * share >> 8 & 0xFF'00FF) | ((bgr & 0xFF00) * share >> 8 & 0xFF00);
}

constexpr std::uint32_t mixed(std::uint32_t from, std::uint32_t to, std::uint32_t share) {
    return dimmed(from, 256 - share) + dimmed(to, share);
}

} // namespace orrery::console
