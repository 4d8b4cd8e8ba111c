#pragma once

#include "runtime/desktop/keys.h"

#include <bitset>
#include <map>
#include <memory>

namespace orrery::desktop {

/// The keyboard and every gamepad, including those plugged in during play. docs/game.md lists the keys.
class Controls {
public:
    /// Give it every SDL event.
    void handle(const SDL_Event& event);

    /// The input for one tick. A key that was tapped since the last call counts once, however briefly it was down.
    shell::Input take_input(const pack::Bindings& bindings, pack::LevelKind kind);

    /// Runs every pad's motors for a moment, so that they stop by themselves if the game does.
    void rumble(game::Rumble rumble);

private:
    struct PadCloser {
        void operator()(SDL_GameController* pad) const { SDL_GameControllerClose(pad); }
    };

    void press_key(SDL_Scancode code);
    void press_pad(std::uint16_t code);
    void move_axis(const SDL_ControllerAxisEvent& motion);

    // Each gives how far the control is pressed, out of `pack::Input::full`.
    int key(std::uint16_t code) const;
    int pad_axis(SDL_GameControllerAxis axis) const;
    int pad_button(std::uint16_t code) const;
    int action(const pack::Bindings& bindings, pack::LevelKind kind, pack::Action wanted) const;

    shell::Buttons menu_buttons() const;
    game::CameraInput take_camera_input();

    std::bitset<SDL_NUM_SCANCODES> held_;
    std::bitset<SDL_NUM_SCANCODES> tapped_;
    std::bitset<pad_code_count> pad_tapped_;
    std::bitset<pad_code_count> pulled_triggers_;
    shell::Device device_ = shell::Device::Keyboard;
    std::optional<std::uint16_t> new_key_;
    SDL_Point dragged_px_{};
    game::Rumble rumble_;
    std::map<SDL_JoystickID, std::unique_ptr<SDL_GameController, PadCloser>> pads_;
};

} // namespace orrery::desktop
