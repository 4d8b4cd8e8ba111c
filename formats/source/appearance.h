#pragma once

#include "formats/pack/builtin_sprites.h"
#include "formats/source/record.h"

namespace orrery {

/// How the game shows an object. The editor asks for the same, so that both agree.
struct Appearance {
    std::string sprite; ///< Empty for terrain and for a prefab.
    std::string model;  ///< If there is one, `sprite` is that model from above.
    double size = 0;    ///< The sprite's longer side, in the level's unit.
};

/// Starts the id of the sprite that shows a model from above. No file's id can, as hidden folders are passed over.
inline constexpr std::string_view model_sprite_prefix = ".models/";

/// Parts a built-in planet's id from its seed.
inline constexpr char planet_seed_mark = '@';

/// The first of the records that names a model or a sprite decides.
Appearance first_named(std::initializer_list<const Record*> records, builtin::Sprite otherwise, double size);

} // namespace orrery
