#pragma once

#include "formats/media/model.h"

#include <glm/glm.hpp>

namespace orrery {

using TriangleUvs = std::array<glm::vec2, 3>;

/// The console cannot repeat a texture within a primitive. So each triangle is moved by whole tiles to start in
/// the first, and the texture is laid out as many times as the widest triangle needs.
class TiledTexture {
public:
    static constexpr int most_tiles = 8;

    /// Makes room for a triangle. Call this for every triangle before the functions below.
    void cover(const TriangleUvs& uvs);

    /// Whether a triangle needs more than the most tiles, so that it will show fewer repeats than it should.
    bool is_short_of_tiles() const { return std::max(tiles_.x, tiles_.y) > most_tiles; }

    Image lay_out(const Image& tile, int most_side_px);

    /// A triangle's texels in the image that `lay_out` gave.
    std::array<glm::ivec2, 3> texels(const TriangleUvs& uvs) const;

private:
    glm::ivec2 tiles_{1};
    glm::ivec2 tile_px_{1};
};

} // namespace orrery
