#pragma once

#include "runtime/player/events.h"
#include "runtime/player/keys.h"

#include <bitset>
#include <map>

namespace orrery::player {

/// Turns the events of the keyboard, the mouse and any number of gamepads into the input of a tick.
/// docs/understand/game.md lists the keys.
class Controls {
public:
    void handle(const Event& event);

    /// The input for one tick. A key that was tapped since the last call counts once, however briefly it was down.
    shell::Input take_input(const pack::Bindings& bindings, pack::LevelKind kind);

private:
    struct Pad {
        std::bitset<pad_buttons::count> held; ///< With each trigger that is more than half pulled.
        std::array<std::int16_t, pad_axis_count> axes{};
    };

    void handle_key(const KeyEvent& event);
    void handle_button(const PadButtonEvent& event);
    void handle_axis(const PadAxisEvent& event);

    // Each gives how far the control is pressed, out of `pack::Input::full`.
    int key(std::uint16_t code) const;
    int pad_axis(PadAxis axis) const;
    int pad_button(std::uint16_t code) const;
    int action(const pack::Bindings& bindings, pack::LevelKind kind, pack::Action wanted) const;

    shell::Buttons menu_buttons() const;
    game::CameraInput take_camera_input();

    std::bitset<keys::count> held_;
    std::bitset<keys::count> tapped_;
    std::map<PadId, Pad> pads_;
    std::bitset<pad_buttons::count> pad_tapped_;
    shell::Device device_ = shell::Device::Keyboard;
    std::optional<std::uint16_t> new_key_;
    glm::ivec2 dragged_px_{};
    std::optional<Point> click_;
};

} // namespace orrery::player
