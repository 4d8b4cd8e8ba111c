#pragma once

#include "formats/pack/container.h"

/// Where a level's HUD shows what.
namespace orrery::pack {

/// The rows of the status panel, those of the progress panel, and then what stands by itself.
enum class HudElement : std::uint8_t {
    Shields,
    Fuel,
    Throttle,
    Speed,
    Altitude,
    Climb,
    Clearance,
    Heading,
    Time,
    Par,
    Beacons,
    Enemies,
    Credits,
    Name,
    Boss,
    Weather,
    Horizon,
    Map,
    Bearings,
    Objectives,
    Systems,
    Gains,
    Warning,
    Hint,
    Pointers
};

inline constexpr std::array<std::string_view, 25> hud_element_names{
    "shields",  "fuel",       "throttle", "speed",   "altitude", "climb", "clearance", "heading", "time",
    "par",      "beacons",    "enemies",  "credits", "name",     "boss",  "weather",   "horizon", "map",
    "bearings", "objectives", "systems",  "gains",   "warning",  "hint",  "pointers"};
inline constexpr std::size_t hud_element_count = hud_element_names.size();

/// The first eight are the screen's corners and edges, row by row.
enum class HudPlace : std::uint8_t {
    TopLeft,
    Top,
    TopRight,
    Left,
    Right,
    BottomLeft,
    Bottom,
    BottomRight,
    Usual,
    Hidden
};

inline constexpr std::array<std::string_view, 8> hud_place_names{
    "top_left", "top", "top_right", "left", "right", "bottom_left", "bottom", "bottom_right"};
inline constexpr std::size_t hud_place_count = hud_place_names.size();

/// An element that is not where it usually is.
struct HudMove {
    HudElement element = HudElement::Shields;
    HudPlace place = HudPlace::Usual;
};

inline constexpr std::size_t most_readouts = 12;
inline constexpr std::size_t most_objectives = 8;

enum class ReadoutKind : std::uint8_t { Counter, Bar, Timer };
inline constexpr std::array<std::string_view, 3> readout_kind_names{"counter", "bar", "timer"};

} // namespace orrery::pack
