#pragma once

#include "tests/console/device.h"

#include <array>
#include <vector>

namespace orrery::test {

/// From psx-spx, "Sound Processing Unit": the chip's memory, and how its voices pass through their blocks.
class SoundChipModel : public Device {
public:
    struct Voice {
        int key_ons = 0;
        bool is_sounding = false;
        bool has_met_an_end = false; ///< ENDX, which the end of a loop sets too.
        std::size_t address = 0;
        std::size_t loop_address = 0;
        std::int64_t block_start_cycles = 0;
    };

    explicit SoundChipModel(const Clock& clock) : clock_(clock) {}

    std::uint32_t read(std::uintptr_t address) override;
    void write(std::uintptr_t address, std::uint32_t value) override;
    const Voice& voice(std::size_t number);

    std::vector<std::uint8_t> memory = std::vector<std::uint8_t>(std::size_t{512} * 1'024);

private:
    void catch_up();

    const Clock& clock_;
    std::array<std::uint16_t, 0x100> registers_{};
    std::array<Voice, 24> voices_{};
    std::vector<std::uint8_t> queue_;
    std::size_t transfer_address_ = 0;
    std::uint16_t mode_ = 0; ///< The control register's, once it has taken effect.
    std::int64_t mode_cycles_ = 0;
};

} // namespace orrery::test
