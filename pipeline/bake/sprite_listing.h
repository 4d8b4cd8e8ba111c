#pragma once

#include "formats/io/json.h"
#include "formats/pack/sprite_table.h"
#include "pipeline/assets/atlas/atlas.h"

namespace orrery {

struct ListedFrame {
    std::string name;
    std::string source; ///< The file to blame in a message.
    pack::SpriteFrame frame;
};

struct ListedAnimation {
    Animation animation;
    bool fades = false;
};

/// What goes into a sprite table.
struct SpriteListing {
    std::vector<ListedFrame> frames;
    std::vector<ListedAnimation> animations;
    std::vector<std::string> pages;

    void add(const std::vector<Animation>& more, bool fades = false);
};

/// Fills in all but the frame's place. `scale` is the drawn size over the object's size.
ListedFrame list_frame(const Sprite& sprite, double scale);

/// Reports any two names that have one hash.
Bytes write_sprite_table(const SpriteListing& listing, Diagnostics& problems,
                         std::span<const std::string> crisp_ids = {});

namespace pack {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SpriteFrame, key, page, clut, x, y, width, height, trim_x, trim_y, whole_width,
                                   whole_height, twice_pivot_x, twice_pivot_y, span, is_blended)
}
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Animation::Step, sprite, duration_ms)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Animation, name, steps)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ListedFrame, name, source, frame)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ListedAnimation, animation, fades)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SpriteListing, frames, animations, pages)

} // namespace orrery
