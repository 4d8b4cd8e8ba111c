#pragma once

#include "pipeline/assets/art/builtin_art.h"
#include "pipeline/assets/atlas/sprite_files.h"
#include "pipeline/project/loading/rendered_sprites.h"
#include "pipeline/project/sources.h"

namespace orrery {

/// `sheet` is what the art draws, at any size.
SpriteSet builtin_sprite_set(const art::BuiltinArt& art, const Image& sheet);

/// The frames of a file in `sprites/`, cut as its asset rule says, or of a piece of built-in art.
std::optional<SpriteSet> load_sprite_set(const std::string& id, StepInputs& inputs, Diagnostics& problems);

/// The ids that `load_sprite_set` takes, sorted. The font is not among them: see font.h.
std::vector<std::string> sprite_set_ids(StepInputs& inputs);

/// Whether the desktop keeps a sprite's pixels square. An animation with no `filter` goes by its first file.
bool is_crisp_sprite(const std::string& id, StepInputs& inputs);

/// Any sprite's frames, in the order of play. There is at least one.
struct SpriteFrames {
    std::vector<Sprite> frames;
    std::vector<int> durations_ms; ///< 0 for a lone frame.
    double scale = 1;              ///< The drawn size over the object's size.
};

std::optional<SpriteFrames> load_sprite_frames(const std::string& id, StepInputs& inputs, RenderLimits limits = {});

/// The first frame of any sprite, in a square with its pivot in the middle and its object's size across. What
/// overhangs that size widens the square by `overhang`.
struct Still {
    Image image;
    double overhang = 1;
};
std::optional<Still> load_still(const std::string& id, StepInputs& inputs);

} // namespace orrery
