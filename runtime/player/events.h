#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <string>
#include <variant>

/// The input that a host gives the player. keys.h has the codes of keys and buttons.
namespace orrery::player {

struct KeyEvent {
    std::uint16_t code = 0;
    bool is_down = true;
    bool is_repeat = false; ///< The key was down already, and the system repeats it.
};

/// What the user typed, in UTF-8. The keys that typed it have their own events.
struct TextEvent {
    std::string text;
};

/// The mouse moved with a button down.
struct DragEvent {
    glm::ivec2 moved_px{};
};

/// The mouse's main button went down, or a finger tapped.
struct ClickEvent {
    glm::ivec2 at_px{}; ///< From the picture's top left corner.
    glm::ivec2 picture_px{};
};

/// Any number that tells a gamepad from the others that are plugged in.
using PadId = std::int32_t;

struct PadButtonEvent {
    PadId pad = 0;
    std::uint16_t code = 0;
    bool is_down = true;
};

enum class PadAxis : std::uint8_t { LeftX, LeftY, RightX, RightY, LeftTrigger, RightTrigger };
inline constexpr std::size_t pad_axis_count = 6;

struct PadAxisEvent {
    static constexpr int full = INT16_MAX;

    PadId pad = 0;
    PadAxis axis = PadAxis::LeftX;
    std::int16_t value = 0; ///< 0 at rest, and `full` for a stick that is hard right or down, or a pulled trigger.
};

struct PadRemovedEvent {
    PadId pad = 0;
};

using Event =
    std::variant<KeyEvent, TextEvent, DragEvent, ClickEvent, PadButtonEvent, PadAxisEvent, PadRemovedEvent>;

} // namespace orrery::player
