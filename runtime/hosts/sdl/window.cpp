#include "runtime/hosts/sdl/window.h"

#include "runtime/gl/dialect.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace orrery::sdl {

Window::Window(const std::string& title, bool is_hidden) {
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2"); // Or Windows would blur the picture as it scales it.
    if (SDL_Init(SDL_INIT_VIDEO | (is_hidden ? 0 : SDL_INIT_GAMECONTROLLER)) == 0) {
        // With no display, SDL falls back to a driver that shows nothing, and the game would run unseen for ever.
        if (!is_hidden && std::string_view(SDL_GetCurrentVideoDriver()) == "offscreen" &&
            SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr) {
            throw std::runtime_error("there is no display to play on; use --screenshot, or 'orrery replay'");
        }
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
        SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
        const Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                             (is_hidden ? SDL_WINDOW_HIDDEN : SDL_WINDOW_SHOWN);
        window_ = SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, default_size_px.x,
                                   default_size_px.y, flags);
    }
    context_ = window_ != nullptr ? SDL_GL_CreateContext(window_) : nullptr;
    if (context_ == nullptr || !gl::load_functions(SDL_GL_GetProcAddress)) {
        throw std::runtime_error(fmt::format("cannot open a window with OpenGL 3.3: {}", SDL_GetError()));
    }
    SDL_SetWindowMinimumSize(window_, 480, 270);
    SDL_GL_SetSwapInterval(1);
}

Window::~Window() {
    SDL_GL_DeleteContext(context_);
    SDL_DestroyWindow(window_);
    SDL_Quit();
}

glm::ivec2 Window::size_px() const {
    glm::ivec2 size;
    SDL_GL_GetDrawableSize(window_, &size.x, &size.y);
    return {std::max(size.x, 1), std::max(size.y, 1)};
}

void Window::set_fullscreen(bool is_fullscreen) {
    if (std::exchange(is_fullscreen_, is_fullscreen) != is_fullscreen) {
        SDL_SetWindowFullscreen(window_, is_fullscreen ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0);
    }
}

void Window::set_text_input(bool is_wanted) {
    if (SDL_HasScreenKeyboardSupport() == SDL_FALSE || std::exchange(shows_keyboard_, is_wanted) == is_wanted) {
        return;
    }
    if (is_wanted) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

void Window::present() {
    SDL_GL_SwapWindow(window_);
}

} // namespace orrery::sdl
