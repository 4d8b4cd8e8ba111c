#pragma once

#include "formats/pack/level_data.h"
#include "formats/source/field.h"

#include <optional>

namespace orrery {

using pack::LevelKind;

/// Everything that differs between orbit and surface levels, in their files and in the editor.
struct LevelKindInfo {
    LevelKind kind = LevelKind::Orbit;
    std::string_view name; ///< The value of `kind` in a level's file.
    std::string_view help;

    /// A level with ground has altitudes, weather and a 3D view. A level without is flat, and has planets.
    bool has_ground = false;
    Key<Record> craft{""}; ///< The key of the project's settings for what the player flies.
    Rgba background;

    std::string_view unit;   ///< The unit of length: "px" or "m".
    double units_per_px = 1; ///< Converts the px of the ship's and the enemy kinds' settings to `unit`.
    double longest_side = 0;
    Pair usual_size;
    Range places;
    double usual_gap = 0;     ///< The distance from an object to its new copy.
    double prefab_margin = 0; ///< The space around the objects of a new prefab.

    std::vector<Field> (*settings)() = nullptr; ///< The fields that only this kind of level has.
    std::string_view starter_objects;           ///< The `objects` of a new level, as YAML.
    std::string_view how_to_add_a_goal;
};

inline constexpr std::array level_kinds{LevelKind::Orbit, LevelKind::Surface};

const LevelKindInfo& info_of(LevelKind kind);
std::optional<LevelKind> level_kind_named(std::string_view name);
std::vector<std::string> level_kind_names();

/// The table of a level's settings, without the fields that a project adds.
Table builtin_level_table(LevelKind kind);

} // namespace orrery
