#include "pipeline/assets/model/importer/surface.h"

#include "formats/media/image_ops.h"
#include "formats/media/linear_light.h"

namespace orrery::importer {
namespace {

/// The tiles along one axis that the baked texture covers.
struct TileRun {
    int first = 0;
    int count = 1;
};

TileRun tiles_needed(Wrap wrap, std::span<const Corner> corners, int axis) {
    constexpr float slack = 0.02F; // A smaller overshoot is not worth a whole tile.
    constexpr float most_clamped_tiles = 3;
    float low = 0;
    float high = 1;
    for (const Corner& corner : corners) {
        low = std::min(low, corner.uv[axis] + slack);
        high = std::max(high, corner.uv[axis] - slack);
    }
    if (wrap == Wrap::Repeat || (low == 0 && high == 1)) {
        return {};
    }
    if (wrap == Wrap::Mirror) {
        return {0, 2};
    }
    const int first = static_cast<int>(std::floor(std::max(low, -most_clamped_tiles)));
    return {first, static_cast<int>(std::ceil(std::min(high, 1 + most_clamped_tiles))) - first};
}

int source_texel(int baked_texel, int side_px, Wrap wrap, TileRun run) {
    if (wrap == Wrap::Mirror && baked_texel >= side_px) {
        return 2 * side_px - 1 - baked_texel;
    }
    return std::clamp(baked_texel + run.first * side_px, 0, side_px - 1);
}

void move_uvs(std::span<Corner> corners, int axis, Wrap wrap, TileRun run) {
    const bool repeats = wrap == Wrap::Repeat || (wrap == Wrap::Mirror && run.count > 1);
    for (Corner& corner : corners) {
        const float moved = (corner.uv[axis] - static_cast<float>(run.first)) / static_cast<float>(run.count);
        corner.uv[axis] = repeats ? moved : std::clamp(moved, 0.0F, 1.0F);
    }
}

void apply_tint_and_cutoff(Image& image, const Surface& surface) {
    std::array<std::array<std::uint8_t, 256>, 3> tinted{};
    for (std::size_t channel = 0; channel < 3; ++channel) {
        for (std::size_t level = 0; level < 256; ++level) {
            tinted[channel][level] = linear_to_srgb_byte(srgb_byte_to_linear(static_cast<std::uint8_t>(level)) *
                                                         surface.linear_tint[channel]);
        }
    }
    for (Rgba& texel : image.cells) {
        texel = {tinted[0][texel.r], tinted[1][texel.g], tinted[2][texel.b], texel.a};
        if (surface.alpha_cutoff) {
            texel.a = static_cast<float>(texel.a) >= *surface.alpha_cutoff * 255 ? 255 : 0;
        }
    }
}

} // namespace

Image bake_surface(Image image, const Surface& surface, std::span<Corner> corners) {
    const TileRun across = tiles_needed(surface.wrap[0], corners, 0);
    const TileRun down = tiles_needed(surface.wrap[1], corners, 1);
    move_uvs(corners, 0, surface.wrap[0], across);
    move_uvs(corners, 1, surface.wrap[1], down);

    image = shrunk_to_fit(image, imported_texture_px / std::max(across.count, down.count));
    apply_tint_and_cutoff(image, surface);
    Image baked({image.width * across.count, image.height * down.count});
    for (int y = 0; y < baked.height; ++y) {
        for (int x = 0; x < baked.width; ++x) {
            baked.at(x, y) = image.at(source_texel(x, image.width, surface.wrap[0], across),
                                      source_texel(y, image.height, surface.wrap[1], down));
        }
    }
    return baked;
}

} // namespace orrery::importer
