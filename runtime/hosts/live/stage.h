#pragma once

#include "formats/platform/file_system.h"
#include "runtime/hosts/live/messages.h"
#include "runtime/hosts/sdl/audio_device.h"
#include "runtime/hosts/sdl/gamepads.h"
#include "runtime/hosts/sdl/window.h"

namespace orrery::live {

/// Plays levels for the editor, off the screen. The shaders, the sprites and the ground stay loaded from one game
/// to the next, which is why a game starts at once.
class Stage {
public:
    /// Throws if there is no OpenGL 3.3.
    explicit Stage(fs::path shared_folder);
    ~Stage();

    Answer carry_out(const Order& order);

private:
    void take_game(const GameNews& news);
    void take_level(const LevelNews& news, const player::BakedLevel* earlier);
    void start(const Start& start);
    void stop();
    void read_gamepads();
    void play(const Order& order);
    void draw(const Order& order, Answer& answer);

    fs::path folder_;
    sdl::Window window_;
    sdl::Gamepads gamepads_;
    gl::Quality quality_;
    Diagnostics problems_;
    std::optional<player::BakedGame> game_;
    LevelNews level_news_;
    std::vector<std::shared_ptr<const gl::Pixels>> photos_;
    int photo_revision_ = 0;
    player::SharedLevel level_;
    std::optional<player::FrameRenderer> renderer_;
    std::optional<gl::Offscreen> picture_;
    FileHandle frame_file_;
    std::unique_ptr<player::Player> player_;
    std::optional<sdl::AudioDevice> audio_;
};

} // namespace orrery::live
