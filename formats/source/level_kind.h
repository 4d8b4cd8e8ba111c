#pragma once

#include "formats/pack/level_data.h"
#include "formats/source/field.h"

#include <optional>

namespace orrery {

using pack::LevelKind;

/// All that tells one kind of level from the other, in its file and in the editor.
struct LevelKindInfo {
    LevelKind kind = LevelKind::Orbit;
    std::string_view name; ///< As a file's `kind` gives it.
    std::string_view help;

    /// With ground, objects have altitudes, and the level has weather and a 3D view. With none it is flat, and has
    /// planets.
    bool has_ground = false;
    Key<Record> craft{""}; ///< The project's settings for what the player flies.
    Rgba background;

    std::string_view unit;   ///< Of length.
    double units_per_px = 1; ///< The level's units in each px of the ship's and the enemy kinds' settings.
    double longest_side = 0;
    Pair usual_size;
    Range places;
    double usual_gap = 0;     ///< Between an object and its new copy.
    double prefab_margin = 0; ///< Round the objects of a new prefab.

    std::vector<Field> (*settings)() = nullptr; ///< The rows that only this kind's table has.
    std::string_view starter_objects;           ///< The `objects` of a new level, as YAML.
    std::string_view how_to_add_a_goal;
};

inline constexpr std::array level_kinds{LevelKind::Orbit, LevelKind::Surface};

const LevelKindInfo& info_of(LevelKind kind);
std::optional<LevelKind> level_kind_named(std::string_view name);
std::vector<std::string> level_kind_names();

/// The settings of a level, before a project adds to them.
Table builtin_level_table(LevelKind kind);

} // namespace orrery
