#pragma once

#include "formats/source/level.h"

#include <set>

namespace orrery {

/// The assets that a level draws, beside those that every level has.
struct AssetUses {
    std::set<std::string> sprites;
    std::set<std::string> models;
};

/// How the objects of one kind of level look, in the editor and in the game.
class Appearances : public ObjectContext {
public:
    Appearances(const Record& project, LevelKind kind);

    Appearance of(const Record& object) const { return object.type().look(object, *this); }

    /// A flat level draws a model as a sprite.
    pack::Look look_of(const Appearance& appearance) const;
    pack::Look look_of(const Record& object) const;

    /// The appearance of the player's craft, which the level's start may change.
    Appearance of_craft(const Level& level) const;

    const std::array<std::string, pack::system_count>& system_sprites() const { return system_sprites_; }

    AssetUses uses_of(const Level& level) const;

private:
    bool is_drawn_as_model(const Appearance& appearance) const {
        return level().has_ground && !appearance.model.empty();
    }

    std::array<std::string, pack::system_count> system_sprites_;
};

} // namespace orrery
