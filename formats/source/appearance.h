#pragma once

#include "formats/pack/builtin_sprites.h"
#include "formats/source/record.h"

namespace orrery {

/// How the game shows an object. The editor uses the same description, so that both agree.
struct Appearance {
    std::string sprite; ///< Empty for terrain and for a prefab.
    std::string model;  ///< If set, `sprite` is this model seen from above.
    double size = 0;    ///< The sprite's longer side, in the level's unit.
};

/// Starts the id of the sprite that shows a model from above. No file's id starts so, as hidden
/// folders are skipped.
inline constexpr std::string_view model_sprite_prefix = ".models/";

/// Starts the id of the sprite that holds one repeat of a texture.
inline constexpr std::string_view texture_sprite_prefix = ".textures/";

/// Separates a built-in planet's id from its seed.
inline constexpr char planet_seed_mark = '@';

/// The model or sprite of the first record that names one, or else `otherwise`. A sprite that an object
/// sets hides the model of its type.
Appearance first_named(std::initializer_list<const Record*> records, builtin::Sprite otherwise, double size);

} // namespace orrery
