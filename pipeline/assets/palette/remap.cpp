#include "pipeline/assets/palette/remap.h"

#include "pipeline/assets/palette/bin_tree.h"

#include <limits>

namespace orrery::quantise {
namespace {

/// What is stored for a texel, and how that looks.
template <typename Cell>
struct Match {
    Cell cell{};
    Rgba shown;
};

glm::ivec3 channels_of(Rgba colour) {
    return {colour.r, colour.g, colour.b};
}

Rgba shifted(Rgba texel, glm::ivec3 shift) {
    const glm::u8vec3 channels(glm::clamp(channels_of(texel) + shift, 0, 255));
    return {channels.r, channels.g, channels.b, texel.a};
}

/// From 0 to 15, in a 4 x 4 Bayer pattern.
int bayer_rank(int x, int y) {
    const auto two_by_two = [](int column, int row) { return ((column ^ row) & 1) * 2 + (row & 1); };
    return 4 * two_by_two(x, y) + two_by_two(x / 2, y / 2);
}

/// Sixteen cells whose mean is near the texel, from dark to light. Unlike an offset of fixed size, this suits a
/// palette of any spacing, and leaves a colour that the palette has alone.
template <typename Cell, typename Nearest>
std::array<Match<Cell>, 16> mixture_for(Rgba texel, Nearest& nearest) {
    std::array<Match<Cell>, 16> mixture;
    glm::ivec3 owed(0);
    for (Match<Cell>& match : mixture) {
        match = nearest(shifted(texel, owed / 2));
        owed += channels_of(texel) - channels_of(match.shown);
    }
    std::ranges::sort(mixture, {}, [](const Match<Cell>& match) {
        return std::pair(3 * match.shown.r + 6 * match.shown.g + match.shown.b, match.cell);
    });
    return mixture;
}

/// Floyd-Steinberg error diffusion. No error crosses a clear texel.
template <typename Cell, typename Nearest>
Grid<Cell> diffuse(const Image& texels, Nearest& nearest) {
    Grid<Cell> cells(texels.size());
    Grid<glm::vec3> carried({texels.width + 2, 2}, glm::vec3(0)); // This row's and the next's.
    for (int y = 0; y < texels.height; ++y) {
        const int row = y % 2;
        std::fill_n(&carried.at(0, 1 - row), carried.width, glm::vec3(0));
        for (int x = 0; x < texels.width; ++x) {
            const Rgba texel = texels.at(x, y);
            if (texel.a == clear_alpha) {
                continue;
            }
            const glm::vec3 wanted =
                glm::clamp(glm::vec3(channels_of(texel)) + carried.at(x + 1, row), 0.0F, 255.0F);
            const glm::u8vec3 rounded(wanted + 0.5F);
            const Match<Cell> match = nearest(Rgba{rounded.r, rounded.g, rounded.b, texel.a});
            cells.at(x, y) = match.cell;
            const glm::vec3 sixteenth = (wanted - glm::vec3(channels_of(match.shown))) / 16.0F;
            carried.at(x + 2, row) += 7.0F * sixteenth;
            carried.at(x, 1 - row) += 3.0F * sixteenth;
            carried.at(x + 1, 1 - row) += 5.0F * sixteenth;
            carried.at(x + 2, 1 - row) += sixteenth;
        }
    }
    return cells;
}

/// The cells of clear texels stay 0.
template <typename Cell, typename Nearest>
Grid<Cell> remap(const Image& texels, Dither dither, Nearest nearest) {
    if (dither == Dither::Diffusion) {
        return diffuse<Cell>(texels, nearest);
    }
    Grid<Cell> cells(texels.size());
    for (int y = 0; y < texels.height; ++y) {
        for (int x = 0; x < texels.width; ++x) {
            const Rgba texel = texels.at(x, y);
            if (texel.a == clear_alpha) {
                continue;
            }
            const auto rank = static_cast<std::size_t>(bayer_rank(x, y));
            cells.at(x, y) =
                (dither == Dither::None ? nearest(texel) : mixture_for<Cell>(texel, nearest)[rank]).cell;
        }
    }
    return cells;
}

} // namespace

EntryFinder::EntryFinder(std::span<const Shade> entries)
    : entries_(entries), points_(entries.size()), list_of_shade_(shade_count) {
    std::ranges::transform(entries, points_.begin(), [](Shade shade) { return point_of(shade); });
}

void EntryFinder::list_contenders(Shade shade) {
    const std::size_t start = contenders_.size();
    if (const auto exact = std::ranges::find(entries_, shade); exact != entries_.end()) {
        contenders_.push_back(static_cast<std::uint8_t>(exact - entries_.begin()));
    } else {
        const Point centre = point_of(shade);
        const Point half_step(4, 4, 4, 0);
        const Box cell{centre - half_step, centre + half_step};
        const Point favourite =
            std::ranges::min(points_, {}, [centre](Point point) { return squared_distance(centre, point); });
        for (std::size_t entry = 0; entry < points_.size(); ++entry) {
            if (!cell.prefers(favourite, points_[entry])) {
                contenders_.push_back(static_cast<std::uint8_t>(entry));
            }
        }
    }
    list_of_shade_[shade] = static_cast<std::uint16_t>(lists_.size());
    lists_.push_back(
        {shade, static_cast<std::uint16_t>(contenders_.size() - start), static_cast<std::uint32_t>(start)});
}

std::uint8_t EntryFinder::nearest(Rgba texel) {
    const Shade shade = shade_of(texel);
    if (lists_.empty() || lists_[list_of_shade_[shade]].shade != shade) {
        list_contenders(shade);
    }
    const List list = lists_[list_of_shade_[shade]];
    const Point point = point_of(texel);
    std::uint8_t nearest = 0;
    float least = std::numeric_limits<float>::max();
    for (const std::uint8_t entry : std::span(contenders_).subspan(list.start, list.length)) {
        const float distance = squared_distance(point, points_[entry]);
        nearest = distance < least ? entry : nearest;
        least = std::min(distance, least);
    }
    return nearest;
}

Grid<std::uint8_t> remap_to_indices(const Image& texels, EntryFinder& finder, int first_index, Dither dither) {
    return remap<std::uint8_t>(texels, dither, [&](Rgba texel) {
        const std::uint8_t entry = finder.nearest(texel);
        return Match<std::uint8_t>{static_cast<std::uint8_t>(first_index + entry), texel_of(finder.shade(entry))};
    });
}

Grid<psx::Colour> remap_to_colours(const Image& texels, const TexelRules& rules, Dither dither) {
    return remap<psx::Colour>(texels, dither, [&](Rgba texel) {
        const Shade shade = rules.drawable(shade_of(texel));
        return Match<psx::Colour>{rules.console_colour(shade), texel_of(shade)};
    });
}

} // namespace orrery::quantise
