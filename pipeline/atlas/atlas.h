#pragma once

#include "formats/media/image.h"

namespace orrery {

/// A picture with its transparent border cut off.
struct Sprite {
    std::string name;
    std::string source; ///< The file to blame in a message.
    Image image;
    Rect trim; ///< Where `image` lay in the whole picture.
    Size whole;
};

Sprite trimmed_sprite(std::string name, std::string source, const Image& whole);

struct AtlasSettings {
    int padding_px = 1; ///< The gap between sprites. There is none at the page's edges.
    int extrude_px = 0; ///< How far each sprite's edge pixels are repeated outwards.
    int max_size_px = 4'096;
};

struct Frame {
    std::size_t page = 0;
    Rect rect; ///< Without the extrusion.
};

struct Atlas {
    std::vector<Image> pages;  ///< Each as small as its sprites allow.
    std::vector<Frame> frames; ///< One for each sprite, in their order.
};

/// Nothing if a sprite is too large for a page.
std::optional<Atlas> pack_atlas(std::span<const Sprite> sprites, const AtlasSettings& settings,
                                Diagnostics& problems);

} // namespace orrery
