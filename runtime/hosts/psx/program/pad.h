#pragma once

#include "runtime/shell/host.h"

namespace orrery::console {

/// The digital or analogue pad in the first slot. A button's code is its bit in the pad's report.
class Pad {
public:
    static pack::Bindings default_bindings();
    static std::string_view name_of(std::uint16_t code);

    /// Call once a frame. It also drives the motors.
    shell::Input read(const pack::Keys& keys, pack::LevelKind kind, game::Rumble rumble);

    /// Call after a stall. A DualShock that hears nothing for a second turns its sticks and motors off.
    void set_up_again() { setup_step_ = 0; }

private:
    using Message = std::array<std::uint8_t, 9>;

    void send_setup();
    void poll(game::Rumble rumble);

    Message report_{}; ///< The last, which stands while the pad is set up. All zeros if there is no pad.
    std::uint32_t held_ = 0;
    std::uint32_t setup_step_ = 0;       ///< A pad takes one command a frame.
    std::optional<std::uint8_t> set_id_; ///< What the pad said that it was, once it was set up.
};

} // namespace orrery::console
