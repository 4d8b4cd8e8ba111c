#include "pipeline/console/tiled_texture.h"

#include "formats/media/image_ops.h"

#include <glm/glm.hpp>

namespace orrery {
namespace {

/// An overshoot of up to this much of a tile is clamped, and not given a tile of its own.
constexpr float tile_slack = 1.0F / 256;

/// A UV on a texel's corner may have been rounded to just short of it.
constexpr float texel_slack = 1.0F / 16;

glm::vec2 highest_uv(const TriangleUvs& uvs) {
    return glm::max(uvs[0], glm::max(uvs[1], uvs[2]));
}

TriangleUvs moved_to_first_tile(TriangleUvs uvs) {
    const glm::vec2 low = glm::min(uvs[0], glm::min(uvs[1], uvs[2]));
    const glm::vec2 high = highest_uv(uvs);
    for (int axis = 0; axis < 2; ++axis) {
        if (low[axis] < -tile_slack || high[axis] > 1 + tile_slack) {
            for (glm::vec2& uv : uvs) {
                uv[axis] -= std::floor(low[axis] + tile_slack);
            }
        }
    }
    return uvs;
}

} // namespace

void TiledTexture::cover(const TriangleUvs& uvs) {
    const glm::vec2 needed = glm::ceil(highest_uv(moved_to_first_tile(uvs)) - tile_slack);
    tiles_ = glm::max(tiles_, glm::ivec2(glm::min(needed, float{most_tiles + 1})));
}

Image TiledTexture::lay_out(const Image& tile, int most_side_px) {
    tiles_ = glm::min(tiles_, std::min(most_tiles, most_side_px));
    const glm::ivec2 room_px = most_side_px / tiles_;
    const int longest_px = std::max(tile.width, tile.height);
    const int fitting_px = std::min(room_px.x * longest_px / tile.width, room_px.y * longest_px / tile.height);
    const Image small = shrunk_to_fit(tile, fitting_px);
    tile_px_ = {small.width, small.height};

    Image sheet({small.width * tiles_.x, small.height * tiles_.y});
    for (int y = 0; y < sheet.height; ++y) {
        for (int x = 0; x < sheet.width; ++x) {
            sheet.at(x, y) = small.at(x % small.width, y % small.height);
        }
    }
    return sheet;
}

std::array<glm::ivec2, 3> TiledTexture::texels(const TriangleUvs& uvs) const {
    const TriangleUvs moved = moved_to_first_tile(uvs);
    const glm::vec2 high = highest_uv(moved);
    const glm::vec2 squeeze = glm::max(high / glm::vec2(tiles_), 1.0F);
    // A far edge is drawn from the last texel before it, and not from the next tile or the next texture in VRAM.
    const glm::vec2 tiles_used = glm::clamp(glm::ceil(high - tile_slack), glm::vec2(1), glm::vec2(tiles_));
    const glm::vec2 last_texel = tiles_used * glm::vec2(tile_px_) - 1.0F;

    std::array<glm::ivec2, 3> texels{};
    std::ranges::transform(moved, texels.begin(), [&](glm::vec2 uv) {
        return glm::ivec2(glm::clamp(uv / squeeze * glm::vec2(tile_px_) + texel_slack, glm::vec2(0), last_texel));
    });
    return texels;
}

} // namespace orrery
