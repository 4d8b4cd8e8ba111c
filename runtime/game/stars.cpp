#include "runtime/game/stars.h"

#include "formats/base/palette.h"
#include "formats/base/random.h"
#include "formats/pack/builtin_sprites.h"

namespace orrery::game {
namespace {

/// Each square tile of a layer holds one star, at a place that the tile's hash picks.
struct StarLayer {
    std::int32_t tile_bits;
    std::int32_t slowdown; ///< How many times slower than the level the layer slides.
    std::int32_t size;
    std::int32_t alpha;
    std::array<Rgba, 2> tints;
};

constexpr std::array star_layers{
    StarLayer{6, 8, 6, 190, {Rgba::hex(0xC8D8FF), Rgba::hex(0xFFFFFF)}},
    StarLayer{7, 4, 9, 255, {Rgba::hex(0xFFE8C8), Rgba::hex(0xD0E4FF)}},
};

/// Each star is one of the console's pixels.
constexpr std::array lean_star_layers{
    StarLayer{7, 8, 3, 150, {Rgba::hex(0xC8D8FF), Rgba::hex(0xFFFFFF)}},
    StarLayer{8, 4, 3, 255, {Rgba::hex(0xFFE8C8), Rgba::hex(0xD0E4FF)}},
};

[[gnu::flatten]] void draw_star_layer(DrawList& list, Point camera, const StarLayer& layer) {
    const Point corner = camera / layer.slowdown - list.screen_centre();
    const auto tile_of = [&layer](Length position, std::int32_t margin) {
        return (position.floor() + margin) >> layer.tile_bits;
    };
    const std::int32_t reach = layer.size / 2;
    const std::int32_t tile = 1 << layer.tile_bits;
    const std::int32_t last_row = tile_of(corner.y + screen_height, reach);
    const std::int32_t last_column = tile_of(corner.x + list.screen_width(), reach);
    for (std::int32_t row = tile_of(corner.y, -reach); row <= last_row; ++row) {
        for (std::int32_t column = tile_of(corner.x, -reach); column <= last_column; ++column) {
            const auto bits = static_cast<std::int32_t>(
                scramble(static_cast<std::uint32_t>(column * 7'919 + row * 104'729 + tile)) >> 1);
            const Point at =
                screen_point(column * tile + (bits & (tile - 1)), row * tile + (bits >> 10 & (tile - 1)));
            const std::int32_t alpha = layer.alpha * (3 + (bits >> 20) % 6) / 8;
            list.add({.sprite = list.is_lean() ? no_sprite : builtin::glow.key,
                      .centre = at - corner,
                      .size = Length::whole(layer.size),
                      .height = Length::whole(layer.size),
                      .colour = layer.tints[(bits >> 24) % 2 == 0 ? 0 : 1].with_alpha(alpha),
                      .blend = Blend::Add});
        }
    }
}

/// A square picture, repeated over the screen. It slides slowly, as something far away does.
void draw_repeated(DrawList& list, Point camera, pack::SpriteKey picture) {
    constexpr std::int32_t side = 768; // Two of the console's pixels to each texel of a picture of 128.
    constexpr std::int32_t slowdown = 4;
    const std::int32_t overlap = list.is_lean() ? 0 : 2; // Filtering fades a picture's edge.
    const auto first_middle = [](Length position) {
        const std::int32_t slid = (position.floor() / slowdown % side + side) % side;
        return side / 2 - slid;
    };
    for (std::int32_t y = first_middle(camera.y); y - side / 2 < screen_height.floor(); y += side) {
        for (std::int32_t x = first_middle(camera.x); x - side / 2 < list.screen_width().floor(); x += side) {
            list.add({.sprite = picture, .centre = screen_point(x, y), .size = Length::whole(side + overlap)});
        }
    }
}

} // namespace

void draw_stars(DrawList& list, Point camera, const pack::Backdrop& backdrop) {
    list.add_box({}, list.screen_width(), screen_height, list.theme().background);
    if (list.theme().is_in_space == 0) {
        if (backdrop.picture != no_sprite) {
            draw_repeated(list, camera, backdrop.picture);
        }
        return;
    }
    if (!list.is_lean()) {
        draw_star_layer(list, camera,
                        {.tile_bits = 9, .slowdown = 12, .size = 1'100, .alpha = 40, .tints = backdrop.nebula});
    }
    if (backdrop.picture != no_sprite) {
        // The picture slides ever more slowly, so that it is in sight from anywhere in the level.
        constexpr Length half_way = Length::whole(3'000);
        const auto slid = [half_way](Length position) {
            return Length::whole(420) * Scalar::ratio(position.floor(), (abs(position) + half_way).floor());
        };
        list.add(
            {.sprite = backdrop.picture,
             .centre = list.screen_centre() + screen_point(440, -20) - Point{slid(camera.x), slid(camera.y), {}},
             .size = Length::whole(560),
             .colour = Rgba::hex(0xFFFFFF).with_alpha(84)});
    }
    for (const StarLayer& layer : list.is_lean() ? lean_star_layers : star_layers) {
        draw_star_layer(list, camera, layer);
    }
}

} // namespace orrery::game
