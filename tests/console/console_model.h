#pragma once

#include "tests/console/drive_model.h"
#include "tests/console/pad_model.h"
#include "tests/console/sound_chip_model.h"

#include <deque>

namespace orrery::test {

/// The devices, and the processor's way to them. From psx-spx, "Memory Map": up to four stores wait in a queue, and
/// a load overtakes all that are to another address.
class ConsoleModel {
public:
    /// The drivers reach the one that was made last.
    ConsoleModel();

    std::uint32_t load(std::uintptr_t address);
    void store(std::uintptr_t address, std::uint32_t value);
    void finish_stores();
    void wait(std::int64_t cycles);

    Clock clock;
    PadPortModel port{clock};
    DriveModel drive{clock};
    SoundChipModel chip{clock};

private:
    Device& device_at(std::uintptr_t address);
    void finish_oldest_store();

    std::deque<std::pair<std::uintptr_t, std::uint32_t>> stores_;
};

} // namespace orrery::test
