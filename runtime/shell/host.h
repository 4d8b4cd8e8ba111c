#pragma once

#include "formats/pack/saved_game.h"
#include "runtime/game/play.h"
#include "runtime/game/text.h"

#include <optional>

namespace orrery::shell {

/// In the order of `pack::Bindings`.
enum class Device : std::uint8_t { Keyboard, Pad };

/// `Pause`, `Restart` and `Camera` follow the bindings. The rest are fixed, so that no binding can lock a menu.
enum class Button : std::uint8_t {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    Escape,
    Fullscreen,
    Pause,
    Restart,
    Camera
};

struct Buttons {
    std::uint32_t bits = 0;

    constexpr bool has(Button button) const { return (bits >> static_cast<int>(button) & 1) != 0; }
    constexpr void add(Button button) { bits |= 1U << static_cast<int>(button); }
};

/// All that a host says in one tick.
struct Input {
    pack::Input flight;
    game::CameraInput camera;
    Buttons held;
    Device device = Device::Keyboard;     ///< The one that was used last.
    std::optional<std::uint16_t> new_key; ///< A key of `device` that has just gone down, and that can be bound.
    std::optional<Point> click;           ///< On the screen, with x from its middle.
    bool has_track_ended = false;
};

/// What the shell asks of the machine that it runs on.
class Host {
public:
    virtual bool has_level(pack::LevelKey level) const = 0;
    /// The text lasts until the next call.
    virtual std::string_view level_name(pack::LevelKey level) = 0;

    /// False while the level's files are still being downloaded. The first call asks for them.
    virtual bool has_arrived(pack::LevelKey /*level*/) { return true; }

    /// Loads the level if need be, and starts a new run of it. False if it cannot be loaded.
    virtual bool start_run(pack::LevelKey level, const pack::Progress& progress) = 0;

    // These three are only called once a run has started.
    virtual void tick_run(pack::Input input) = 0;
    virtual game::Play& play() = 0;
    /// A replay can be over before it has an outcome.
    virtual bool is_run_over() const = 0;

    /// Returns what to tell the player if saving failed, or empty text. The text lasts until the next failure.
    virtual std::string_view save(const pack::SavedGame& game) = 0;

    /// An empty id stops the music.
    virtual void play_track(std::string_view id) = 0;

    virtual pack::Bindings default_bindings() const = 0;
    virtual game::Line key_name(Device device, std::uint16_t code) const = 0;
    /// The name of the fixed key for `Confirm` or `Back`.
    virtual std::string_view button_name(Device device, Button button) const = 0;

    virtual void quit() = 0;

protected:
    ~Host() = default;
};

} // namespace orrery::shell
