#pragma once

#include "runtime/shell/host.h"

namespace orrery::console {

/// The digital or analogue pad in the first slot. A button's code is its bit in the pad's report.
class Pad {
public:
    static pack::Bindings default_bindings();
    static std::string_view name_of(std::uint16_t code);

    /// Also drives the motors.
    shell::Input read(const pack::Keys& keys, pack::LevelKind kind, game::Rumble rumble);

private:
    void configure();

    std::uint32_t held_ = 0;
    std::uint32_t setup_step_ = 0; ///< A pad takes one command a frame.
};

} // namespace orrery::console
