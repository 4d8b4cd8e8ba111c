// What the page can call. page/player.d.ts gives the same to its type check.
#include "runtime/hosts/web/page_game.h"

#include <emscripten/bind.h>
#include <emscripten/html5_webgl.h>

namespace orrery::web {
namespace {

using emscripten::val;

bool open_canvas(const std::string& selector) {
    EmscriptenWebGLContextAttributes wanted;
    emscripten_webgl_init_context_attributes(&wanted);
    wanted.majorVersion = 2;
    wanted.alpha = EM_FALSE;
    wanted.antialias = EM_FALSE; // The renderer smooths a picture of its own, and copies that.
    const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context(selector.c_str(), &wanted);
    return context != 0 && emscripten_webgl_make_context_current(context) == EMSCRIPTEN_RESULT_SUCCESS;
}

bool is_save(const std::string& file) {
    pack::SavedGame game;
    return pack::open(to_bytes(file), game) == pack::Fault::None;
}

std::unique_ptr<PageGame> start(PageSettings settings, val fetch) {
    return std::make_unique<PageGame>(std::move(settings), [fetch](const std::string& path) { fetch(path); });
}

/// Returns why it could not, or nothing.
std::string draw(PageGame& game, int width_px, int height_px) {
    try {
        game.draw(width_px, height_px);
        return {};
    } catch (const std::exception& error) {
        return error.what();
    }
}

val mix(PageGame& game, std::size_t frames) {
    const std::span<const float> samples = game.mix(frames);
    return val(emscripten::typed_memory_view(samples.size(), samples.data()));
}

/// Makes the event from its members.
template <typename Event, typename... Members>
void send(PageGame& game, Members... members) {
    game.player().handle(Event{members...});
}

void drag(PageGame& game, int right_px, int down_px) {
    send<player::DragEvent>(game, glm::ivec2(right_px, down_px));
}

void click(PageGame& game, int x_px, int y_px, int width_px, int height_px) {
    send<player::ClickEvent>(game, glm::ivec2(x_px, y_px), glm::ivec2(width_px, height_px));
}

void move_pad_axis(PageGame& game, player::PadId pad, std::uint8_t axis, double share) {
    send<player::PadAxisEvent>(
        game, pad, static_cast<player::PadAxis>(axis),
        static_cast<std::int16_t>(std::clamp(share, -1.0, 1.0) * player::PadAxisEvent::full));
}

void reload_sounds(PageGame& game) {
    game.player().reload_sounds();
}

void rest(PageGame& game) {
    game.player().hush();
    game.player().session().save_changes();
}

EMSCRIPTEN_BINDINGS(player) {
    emscripten::enum_<gl::Quality>("Quality")
        .value("low", gl::Quality::Low)
        .value("medium", gl::Quality::Medium)
        .value("high", gl::Quality::High);
    emscripten::value_object<PageSettings>("Settings")
        .field("gameFolder", &PageSettings::game_folder)
        .field("userFolder", &PageSettings::user_folder)
        .field("level", &PageSettings::level)
        .field("replay", &PageSettings::replay)
        .field("language", &PageSettings::language)
        .field("tester", &PageSettings::tester)
        .field("quality", &PageSettings::quality)
        .field("seed", &PageSettings::seed)
        .field("heldTick", &PageSettings::held_tick);
    emscripten::value_object<PageStatus>("Status")
        .field("heavyRumble", &PageStatus::heavy_rumble)
        .field("lightRumble", &PageStatus::light_rumble)
        .field("isFullscreen", &PageStatus::is_fullscreen)
        .field("takesText", &PageStatus::takes_text)
        .field("isWaiting", &PageStatus::is_waiting)
        .field("result", &PageStatus::result)
        .field("error", &PageStatus::error);
    emscripten::function("openCanvas", open_canvas);
    emscripten::function("isSave", is_save);
    emscripten::class_<PageGame>("Game")
        .constructor(start)
        .function("hasStarted", &PageGame::has_started)
        .function("advance", &PageGame::advance)
        .function("draw", draw)
        .function("mix", mix)
        .function("takeStatus", &PageGame::take_status)
        .function("forgetGraphics", &PageGame::forget_graphics)
        .function("reloadSounds", reload_sounds)
        .function("rest", rest)
        .function("key", send<player::KeyEvent, std::uint16_t, bool, bool>)
        .function("text", send<player::TextEvent, std::string>)
        .function("drag", drag)
        .function("click", click)
        .function("padButton", send<player::PadButtonEvent, player::PadId, std::uint16_t, bool>)
        .function("padAxis", move_pad_axis)
        .function("padRemoved", send<player::PadRemovedEvent, player::PadId>);
}

} // namespace
} // namespace orrery::web
