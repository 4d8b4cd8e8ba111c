#include "pipeline/palette/image_to_tim.h"

#include "pipeline/palette/palette.h"

#include <glm/glm.hpp>

#include <algorithm>

namespace orrery {
namespace {

glm::vec3 channels_of(Rgba colour) {
    return {colour.r, colour.g, colour.b};
}

/// From -0.5 to 0.5, in a 4 x 4 Bayer pattern.
float ordered_threshold(int x, int y) {
    const auto two_by_two = [](int column, int row) { return ((column ^ row) & 1) * 2 + (row & 1); };
    return (static_cast<float>(4 * two_by_two(x, y) + two_by_two(x / 2, y / 2)) + 0.5F) / 16 - 0.5F;
}

/// Maps each solid pixel through `nearest`, which gives a cell and the colour that it shows as. The other cells
/// stay 0. `step` is the usual distance between the colours that are to be had.
template <typename Cell, typename Nearest>
Grid<Cell> remap(const Image& image, Dither dither, float step, Nearest nearest) {
    Grid<Cell> cells(image.size());
    Grid<glm::vec3> carried({image.width + 2, 2}, glm::vec3(0)); // Floyd-Steinberg error for this row and the next.
    for (int y = 0; y < image.height; ++y) {
        const int row = y % 2;
        std::fill_n(&carried.at(0, 1 - row), carried.width, glm::vec3(0));
        for (int x = 0; x < image.width; ++x) {
            if (!is_solid(image.at(x, y))) {
                continue;
            }
            const float offset = dither == Dither::Ordered ? step * ordered_threshold(x, y) : 0;
            const glm::vec3 wanted =
                glm::clamp(channels_of(image.at(x, y)) + carried.at(x + 1, row) + offset, 0.0F, 255.0F);
            const glm::u8vec3 rounded(wanted + 0.5F);
            const auto [cell, shown] = nearest(Rgba{rounded.r, rounded.g, rounded.b});
            cells.at(x, y) = cell;
            if (dither == Dither::Diffusion) {
                const glm::vec3 sixteenth = (wanted - channels_of(shown)) / 16.0F;
                carried.at(x + 2, row) += 7.0F * sixteenth;
                carried.at(x, 1 - row) += 3.0F * sixteenth;
                carried.at(x + 1, 1 - row) += 5.0F * sixteenth;
                carried.at(x + 2, 1 - row) += sixteenth;
            }
        }
    }
    return cells;
}

psx::Tim to_indexed_tim(const Image& image, int bits_per_pixel, Dither dither) {
    const std::vector<psx::Colour> palette = choose_palette(image, std::size_t{1} << bits_per_pixel);
    std::vector<Rgba> shown;
    std::ranges::transform(palette, std::back_inserter(shown), psx::to_rgba);

    const auto nearest = [&](Rgba wanted) {
        // The colour's own entry, if it has one, wins any tie.
        auto entry = std::ranges::lower_bound(palette, psx::to_solid_colour(wanted)) - palette.begin();
        if (entry == std::ssize(palette) || palette.begin()[entry] != psx::to_solid_colour(wanted)) {
            const auto distance = [wanted](Rgba colour) {
                const glm::ivec3 apart(colour.r - wanted.r, colour.g - wanted.g, colour.b - wanted.b);
                return colour.a == 0 ? INT32_MAX : apart.r * apart.r + apart.g * apart.g + apart.b * apart.b;
            };
            entry = std::ranges::min_element(shown, {}, distance) - shown.begin();
        }
        return std::pair(static_cast<std::uint8_t>(entry), shown.begin()[entry]);
    };
    const float step = bits_per_pixel == 4 ? 32 : 12;
    return psx::make_indexed_tim(remap<std::uint8_t>(image, dither, step, nearest), palette, bits_per_pixel);
}

} // namespace

psx::Tim image_to_tim(const Image& image, int bits_per_pixel, Dither dither) {
    if (bits_per_pixel == 24) {
        return psx::make_24_bit_tim(image);
    }
    if (bits_per_pixel == 16) {
        const auto nearest = [](Rgba wanted) {
            return std::pair(psx::to_solid_colour(wanted), psx::to_rgba(psx::to_solid_colour(wanted)));
        };
        return psx::make_16_bit_tim(remap<psx::Colour>(image, dither, 8, nearest));
    }
    return to_indexed_tim(image, bits_per_pixel, dither);
}

} // namespace orrery
