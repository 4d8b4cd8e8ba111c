#pragma once

#include <array>
#include <string_view>

namespace orrery::builtin {

/// The ids of the sounds that every bake supplies. A file such as `sounds/builtin/shot.wav` replaces one.
inline constexpr auto all_sounds = std::to_array<std::string_view>({
    "builtin/alarm",
    "builtin/beacon",
    "builtin/bonus",
    "builtin/count",
    "builtin/craft_hit",
    "builtin/craft_lost",
    "builtin/credits",
    "builtin/deflect",
    "builtin/enemy_released",
    "builtin/enemy_shot",
    "builtin/engine",
    "builtin/explosion",
    "builtin/goal_open",
    "builtin/gust",
    "builtin/impact",
    "builtin/landed",
    "builtin/lose",
    "builtin/menu_choose",
    "builtin/menu_move",
    "builtin/menu_refuse",
    "builtin/perfect",
    "builtin/purchase",
    "builtin/shot",
    "builtin/stall_horn",
    "builtin/thrust",
    "builtin/upgrade",
    "builtin/voice/all_beacons_lit",
    "builtin/voice/all_enemies_destroyed",
    "builtin/voice/fuel_low",
    "builtin/voice/goal_open",
    "builtin/voice/hostiles",
    "builtin/voice/level_complete",
    "builtin/voice/mission_failed",
    "builtin/voice/out_of_fuel",
    "builtin/voice/perfect",
    "builtin/voice/pull_up",
    "builtin/voice/shields_low",
    "builtin/voice/stall",
    "builtin/voice/system_upgraded",
    "builtin/voice/turn_back",
    "builtin/win",
    "builtin/wind",
});

} // namespace orrery::builtin
