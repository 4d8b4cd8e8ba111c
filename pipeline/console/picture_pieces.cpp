#include "pipeline/console/exports.h"

namespace orrery {
namespace {

psx::TextureAddress address_of_texel(const psx::Tim& tim, int x, int y, int blend_mode) {
    const psx::VramRect place{tim.pixels.rect.x + x * tim.bits_per_pixel / 16, tim.pixels.rect.y + y};
    psx::TextureAddress address =
        psx::texture_address(std::min(tim.bits_per_pixel, 16), place, tim.clut ? tim.clut->rect : psx::VramRect{});
    address.tsb = static_cast<std::uint16_t>(address.tsb | blend_mode << psx::tsb_blend_shift);
    return address;
}

} // namespace

psx::TextureAddress blended_address(const psx::Tim& tim, int blend_mode) {
    return address_of_texel(tim, 0, 0, blend_mode);
}

std::vector<PicturePiece> pieces_of(const psx::Tim& tim, Size size_px, int blend_mode) {
    std::vector<PicturePiece> pieces;
    for (int y = 0; tim.bits_per_pixel <= 16 && y < size_px.height; y += pieces.back().area.height) {
        for (int x = 0; x < size_px.width; x += pieces.back().area.width) {
            const psx::TextureAddress address = address_of_texel(tim, x, y, blend_mode);
            pieces.push_back({{x, y, std::min(psx::page_side_texels - address.u, size_px.width - x),
                               std::min(psx::page_side_texels - address.v, size_px.height - y)},
                              address});
        }
    }
    return pieces;
}

} // namespace orrery
