#include "runtime/hosts/sdl/services.h"

#include "formats/platform/text_path.h"

#include <SDL.h>

#include <future>

namespace orrery::sdl {
namespace {

std::string key_label(std::uint16_t code) {
    if (code >= SDL_NUM_SCANCODES) {
        return {};
    }
    // What is printed on the key depends on the layout, which is only known once there is a window.
    const auto scancode = static_cast<SDL_Scancode>(code);
    const std::string label = SDL_GetKeyName(SDL_GetKeyFromScancode(scancode));
    return label.empty() ? SDL_GetScancodeName(scancode) : label;
}

fs::path user_folder(const std::string& name) {
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetPrefPath("Orrery", name.c_str()), SDL_free);
    return folder ? to_path(folder.get()) : fs::path();
}

} // namespace

player::HostServices host_services() {
    return {.key_label = key_label, .user_folder = user_folder, .calendar_time = [] { return std::time(nullptr); }};
}

gl::SpriteSheets preload_sprite_sheets(const player::BakedGame& game, Diagnostics& problems) {
    gl::SpriteSheets sheets = game.sprite_sheets(problems);
    if (sheets.table.pages.empty()) {
        return sheets;
    }
    const auto atlas = std::make_shared<std::future<gl::Pixels>>(std::async(std::launch::async, [game] {
        Diagnostics ignored; // A page that fails here is loaded again below, which reports the fault.
        return game.sprite_sheets(ignored).load_page(0);
    }));
    sheets.load_page = [atlas, load_page = sheets.load_page](std::size_t page) {
        gl::Pixels preloaded = page == 0 && atlas->valid() ? atlas->get() : gl::Pixels();
        return preloaded.cells.empty() ? load_page(page) : std::move(preloaded);
    };
    return sheets;
}

} // namespace orrery::sdl
