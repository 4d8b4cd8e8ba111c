#include "editor/live/game_keys.h"

#include "runtime/player/keys.h"

#include <map>

namespace orrery::editor {

std::optional<std::uint16_t> game_key_for(const QKeyEvent& event) {
    namespace keys = player::keys;
    static const std::map<int, std::uint16_t> named{
        {Qt::Key_Left, keys::left},          {Qt::Key_Right, keys::right},        {Qt::Key_Up, keys::up},
        {Qt::Key_Down, keys::down},          {Qt::Key_Space, keys::space},        {Qt::Key_Return, keys::enter},
        {Qt::Key_Enter, keys::keypad_enter}, {Qt::Key_Backspace, keys::backspace}};
    if (event.type() != QEvent::KeyRelease &&
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return std::nullopt;
    }
    if (event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z) {
        return keys::letter(static_cast<char>(event.key()));
    }
    return named.contains(event.key()) ? std::optional(named.at(event.key())) : std::nullopt;
}

} // namespace orrery::editor
