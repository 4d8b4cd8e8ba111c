#pragma once

#include "formats/pack/level_data.h"
#include "formats/source/level.h"
#include "pipeline/project/sprite_ids.h"

#include <set>

namespace orrery {

/// How the game shows an object. The editor asks here too, so that both agree.
struct Appearance {
    std::string sprite; ///< Empty for terrain and for a prefab.
    std::string model;  ///< If it has one, `sprite` is that model from above.
    double size = 0;    ///< The sprite's longer side, in the level's unit.
};

/// The assets that a level draws, beside those that every level has.
struct AssetUses {
    std::set<std::string> sprites;
    std::set<std::string> models;
};

class Appearances {
public:
    Appearances(const Record& project, LevelKind kind);

    Appearance of(const Record& object) const;

    /// The kind that an enemy names, or the first if there is none such.
    const Record& kind_of(const Record& enemy) const;

    /// How far an enemy's gun reaches, in the level's unit.
    double range_of(const Record& enemy) const;

    /// The level's units in each px of the ship's and the enemy kinds' figures.
    double units_per_px() const { return kind_ == LevelKind::Orbit ? 1 : 4; }

    Appearance of_part(const Record& part) const;

    /// An orbit level draws a model as a sprite.
    pack::Look look_of(const Appearance& appearance) const;
    pack::Look look_of(const Record& object) const;

    /// Of the player's craft, which the level's start may change.
    Appearance of_craft(const Level& level) const;

    const std::array<std::string, pack::system_count>& system_sprites() const { return system_sprites_; }

    AssetUses uses_of(const Level& level) const;

private:
    std::array<std::string, pack::system_count> system_sprites_;
    Record craft_; ///< The ship or the aircraft.
    std::vector<Record> enemy_kinds_;
    LevelKind kind_;
};

} // namespace orrery
