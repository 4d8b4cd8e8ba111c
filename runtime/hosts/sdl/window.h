#pragma once

#include <SDL.h>
#include <glm/vec2.hpp>

#include <string>

namespace orrery::sdl {

/// SDL, a window and its OpenGL 3.3 context. Throws if there can be none.
class Window {
public:
    static constexpr glm::ivec2 default_size_px{1'280, 720};

    Window(const std::string& title, bool is_hidden);
    Window(const Window&) = delete;
    ~Window();

    glm::ivec2 size_px() const;
    void set_fullscreen(bool is_fullscreen);
    /// Shows or hides the on-screen keyboard, on a system that has one. Elsewhere text input stays on, so that no
    /// letter is lost that is typed in the same frame as the key that asked for it.
    void set_text_input(bool is_wanted);
    void present();

private:
    SDL_Window* window_ = nullptr;
    SDL_GLContext context_ = nullptr;
    bool is_fullscreen_ = false;
    bool shows_keyboard_ = false;
};

} // namespace orrery::sdl
