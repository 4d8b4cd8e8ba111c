#pragma once

#include "formats/media/image.h"

#include <glm/vec2.hpp>

namespace orrery::test {

/// Writes an `.aseprite` file, chunk by chunk, from the format's specification.
class AsepriteWriter {
public:
    struct Layer {
        int flags = 1; ///< 1 visible, 8 background, 64 reference.
        int type = 0;  ///< 1 group, 2 tilemap.
        int level = 0;
        int blend = 0;
        int opacity = 255;
    };

    struct Place {
        int layer = 0;
        glm::ivec2 at{};
        int opacity = 255;
        int z_index = 0;
    };

    struct Tag {
        std::string name;
        int from = 0;
        int to = 0;
        int direction = 0;
    };

    static constexpr std::uint32_t x_flip = 1U << 31;
    static constexpr std::uint32_t y_flip = 1U << 30;
    static constexpr std::uint32_t diagonal_flip = 1U << 29;

    /// Starts a file with one frame of 100 ms. In `flags`, 1 enables layers' opacity and 2 groups' opacity.
    explicit AsepriteWriter(Size size, int bits = 32, int flags = 1) : size_(size), bits_(bits), flags_(flags) {}

    AsepriteWriter& frame(int duration_ms);
    AsepriteWriter& layer(const Layer& layer);
    AsepriteWriter& cel(const Place& place, Size size, ByteView pixels);
    AsepriteWriter& cel(const Place& place, const Image& image);
    AsepriteWriter& linked_cel(const Place& place, int frame);
    AsepriteWriter& tileset(const Image& column, int tile_count);
    AsepriteWriter& tilemap(const Place& place, Size size, const std::vector<std::uint32_t>& tiles);
    AsepriteWriter& palette(const std::vector<Rgba>& colours);
    AsepriteWriter& old_palette(const std::vector<Rgba>& colours);
    AsepriteWriter& tags(const std::vector<Tag>& tags);
    AsepriteWriter& pivot(glm::ivec2 slice, glm::ivec2 in_slice);

    Bytes bytes() const;

private:
    struct Frame {
        int duration_ms = 100;
        std::vector<Bytes> chunks;
    };

    AsepriteWriter& chunk(int type, const Bytes& data);

    Size size_;
    int bits_;
    int flags_;
    std::vector<Frame> frames_{1};
};

} // namespace orrery::test
