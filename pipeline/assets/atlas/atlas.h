#pragma once

#include "formats/media/png.h"

#include <glm/vec2.hpp>

namespace orrery {

/// A picture with its transparent border cut off.
struct Sprite {
    std::string name;
    std::string source; ///< The file to blame in a message.
    Image image;
    Rect trim; ///< Where `image` lay in the whole picture.
    Size whole;
    Rect in_file;          ///< Where `image` lies in the source file's picture, if it does.
    glm::dvec2 pivot{0.5}; ///< In shares of `whole`, from its top left.
};

struct Animation {
    struct Step {
        std::string sprite;
        int duration_ms = 0;
    };

    std::string name;
    std::vector<Step> steps;
};

Sprite trimmed_sprite(std::string name, std::string source, const Image& whole);

struct AtlasSettings {
    int padding_px = 1; ///< The gap between sprites. There is none at the page's edges.
    int extrude_px = 0; ///< How far each sprite's edge pixels are repeated outwards.
    int max_size_px = 4'096;
    bool merge_duplicates = true; ///< Sprites with the same pixels share one rectangle.
    bool power_of_two = false;    ///< Rounds the sides of each page up, and `max_size_px` down.
    PngEffort png_effort = PngEffort::Small;
};

struct Frame {
    std::size_t page = 0;
    Rect rect; ///< Without the extrusion.
};

struct PageLayout {
    std::vector<Size> pages;   ///< Each as small as its sprites allow.
    std::vector<Frame> frames; ///< One for each sprite, in their order.
};

/// Reports each sprite that is too large for a page.
bool check_sprites_fit(std::span<const Sprite> sprites, const AtlasSettings& settings, Diagnostics& problems);

/// What a layout needs to know of a sprite.
struct SpriteOutline {
    Size size;
    std::string_view content; ///< The pixels or their hash, for finding duplicates.
};

/// Indices into a list of sprites.
using SpriteGroup = std::vector<std::size_t>;

/// A group of frames for each animation. Frames that are not among `sprites` are left out.
std::vector<SpriteGroup> groups_of(std::span<const Animation> animations, std::span<const Sprite> sprites);

bool is_on_one_page(const SpriteGroup& group, std::span<const Frame> frames);

/// Every sprite must fit a page. Each of `groups` is kept on one page if it fits one, since PixiJS looks for an
/// animation's frames only there.
PageLayout lay_out_atlas(std::span<const SpriteOutline> sprites, const AtlasSettings& settings,
                         std::span<const SpriteGroup> groups = {});

struct Atlas {
    std::vector<Image> pages;
    std::vector<Frame> frames;
    PngEffort png_effort = PngEffort::Small;
};

/// Nothing if a sprite is too large for a page.
std::optional<Atlas> pack_atlas(std::span<const Sprite> sprites, const AtlasSettings& settings,
                                Diagnostics& problems, std::span<const SpriteGroup> groups = {});

} // namespace orrery
