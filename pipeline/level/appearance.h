#pragma once

#include "formats/source/level.h"

namespace orrery {

/// How the game shows an object. The editor asks here too, so that both agree.
struct Appearance {
    std::string sprite; ///< Empty for terrain.
    double size = 0;    ///< The sprite's longer side, in the level's unit.
};

class Appearances {
public:
    Appearances(const Record& project, LevelKind kind);

    Appearance of(const Record& object) const;

    /// The kind that an enemy names, or the first if there is none such.
    const Record& kind_of(const Record& enemy) const;

    /// The level's units in each px of the ship's and the enemy kinds' figures.
    double units_per_px() const { return kind_ == LevelKind::Orbit ? 1 : 4; }

    std::string ship_sprite() const;

private:
    Record ship_;
    std::vector<Record> enemy_kinds_;
    LevelKind kind_;
};

} // namespace orrery
