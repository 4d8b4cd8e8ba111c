#include "pipeline/assets/model/tmd_textures.h"

#include <glm/common.hpp>

namespace orrery {
namespace {

// These three undo `psx::texture_address`. Places are in VRAM.

glm::ivec2 page_of_tsb(std::uint16_t tsb) {
    return {(tsb & 15) * psx::page_step_x, (tsb >> 4 & 1) * psx::page_side_texels};
}

int bits_per_pixel_of_tsb(std::uint16_t tsb) {
    return 4 << std::min(tsb >> 7 & 3, 2);
}

psx::VramRect first_entry_of_cba(std::uint16_t cba) {
    return {(cba & 63) * psx::clut_step_x, cba >> 6, 1, 1};
}

std::size_t texel_count(const psx::TmdPrimitive& primitive) {
    return psx::layout_of(primitive.mode, primitive.flag).value().texels;
}

bool points_at(const psx::TmdPrimitive& primitive, const psx::Tim& tim) {
    // Other tools let a corner stray past the edge, so the middle decides.
    const std::span<const psx::TmdCorner> corners = std::span(primitive.corners).first(texel_count(primitive));
    glm::ivec2 sum(0);
    for (const psx::TmdCorner& corner : corners) {
        sum += texel_in_tim(corner, primitive.tsb, tim);
    }
    const auto count = static_cast<int>(corners.size());
    const Size size = tim.size_px();
    return tim.bits_per_pixel == bits_per_pixel_of_tsb(primitive.tsb) && palette_at(primitive.cba, tim) &&
           Rect{0, 0, size.width * count, size.height * count}.contains({sum.x, sum.y, 1, 1});
}

void move_texture(psx::TmdPrimitive& primitive, const psx::Tim& from, const psx::Tim& to) {
    const std::span<psx::TmdCorner> corners = std::span(primitive.corners).first(texel_count(primitive));
    psx::VramRect clut = first_entry_of_cba(primitive.cba);
    if (from.clut && to.clut) {
        clut.x += to.clut->rect.x - from.clut->rect.x;
        clut.y += to.clut->rect.y - from.clut->rect.y;
    }
    // In a picture of several pages, the page is that of the primitive's own top left.
    glm::ivec2 start(0);
    if (!psx::is_within_page(to.pixels.rect, to.bits_per_pixel)) {
        start = glm::ivec2(INT16_MAX);
        for (const psx::TmdCorner& corner : corners) {
            start = glm::clamp(texel_in_tim(corner, primitive.tsb, from) / 4 * 4, glm::ivec2(0), start);
        }
    }
    const psx::TextureAddress address = psx::texture_address(
        to.bits_per_pixel, {to.pixels.rect.x + start.x * to.bits_per_pixel / 16, to.pixels.rect.y + start.y}, clut);
    for (psx::TmdCorner& corner : corners) {
        const glm::ivec2 texel = texel_in_tim(corner, primitive.tsb, from) - start;
        corner.u = static_cast<std::uint8_t>(std::clamp(address.u + texel.x, 0, UINT8_MAX));
        corner.v = static_cast<std::uint8_t>(std::clamp(address.v + texel.y, 0, UINT8_MAX));
    }
    primitive.tsb = static_cast<std::uint16_t>(address.tsb | (primitive.tsb & psx::tsb_blend_mask));
    primitive.cba = address.cba;
}

bool has_same_place(const psx::Tim& tim, const psx::Tim& other) {
    return tim.pixels.rect == other.pixels.rect && (!tim.clut || !other.clut || tim.clut->rect == other.clut->rect);
}

} // namespace

glm::ivec2 texel_in_tim(const psx::TmdCorner& corner, std::uint16_t tsb, const psx::Tim& tim) {
    const glm::ivec2 page = page_of_tsb(tsb);
    return {(page.x - tim.pixels.rect.x) * 16 / tim.bits_per_pixel + corner.u,
            page.y - tim.pixels.rect.y + corner.v};
}

std::optional<int> palette_at(std::uint16_t cba, const psx::Tim& tim) {
    if (!tim.is_indexed()) {
        return 0;
    }
    const psx::VramRect entry = first_entry_of_cba(cba);
    if (!tim.clut || !tim.clut->rect.overlaps(entry)) {
        return std::nullopt;
    }
    const psx::VramRect& clut = tim.clut->rect;
    const int palette = ((entry.y - clut.y) * clut.width + entry.x - clut.x) >> tim.bits_per_pixel;
    return palette < tim.palette_count() ? std::optional(palette) : std::nullopt;
}

TextureBindings bind_textures(const psx::Tmd& tmd, std::span<const psx::Tim> tims) {
    TextureBindings bindings;
    for (const psx::TmdObject& object : tmd) {
        for (const psx::TmdPrimitive& primitive : object.primitives) {
            const auto tim =
                std::ranges::find_if(tims, [&](const psx::Tim& each) { return points_at(primitive, each); });
            bindings.push_back(tim != tims.end() ? static_cast<int>(tim - tims.begin()) : -1);
        }
    }
    return bindings;
}

psx::Tim unplaced(psx::Tim tim) {
    tim.pixels.rect.x = tim.pixels.rect.y = 0;
    if (tim.clut) {
        tim.clut->rect.x = tim.clut->rect.y = 0;
    }
    return tim;
}

void move_textures(psx::Tmd& tmd, const TextureBindings& bindings, std::span<const psx::Tim> from,
                   std::span<const psx::Tim> to) {
    auto binding = bindings.begin();
    for (psx::TmdObject& object : tmd) {
        for (psx::TmdPrimitive& primitive : object.primitives) {
            const auto index = static_cast<std::size_t>(*binding++);
            if (index < from.size() && (!has_same_place(from[index], to[index]) ||
                                        to[index].bits_per_pixel != bits_per_pixel_of_tsb(primitive.tsb))) {
                move_texture(primitive, from[index], to[index]);
            }
        }
    }
}

} // namespace orrery
