#include "pipeline/assets/palette/image_to_tim.h"

#include "pipeline/assets/palette/choose_shades.h"
#include "pipeline/assets/palette/remap.h"

namespace orrery {
namespace {

using quantise::Shade;
using quantise::TexelRules;

std::vector<Image> texels_of(std::span<const TimSource> sources, const TexelRules& rules) {
    std::vector<Image> texels(sources.size());
    std::ranges::transform(sources, texels.begin(),
                           [&](const TimSource& source) { return rules.texels(source.image); });
    return texels;
}

/// The palette indices in use, in rising order. Empty unless all the sources came with the same palette.
std::vector<std::uint8_t> source_indices_in_use(std::span<const TimSource> sources) {
    std::array<bool, 256> is_used{};
    for (const TimSource& source : sources) {
        if (!source.indexed || source.indexed->indices.size() != source.image.size() ||
            source.indexed->palette != sources[0].indexed->palette) {
            return {};
        }
        for (const std::uint8_t index : source.indexed->indices.cells) {
            is_used[index] = true;
        }
    }
    std::vector<std::uint8_t> used;
    for (std::size_t index = 0; index < is_used.size(); ++index) {
        if (is_used[index]) {
            used.push_back(static_cast<std::uint8_t>(index));
        }
    }
    return used;
}

/// If an index is too high for the depth, the unused entries go and the rest close up.
std::vector<psx::Tim> with_source_palette(std::span<const TimSource> sources, std::span<const std::uint8_t> used,
                                          const TexelRules& rules, int bits_per_pixel) {
    const std::size_t capacity = std::size_t{1} << bits_per_pixel;
    const std::vector<Rgba>& source_palette = sources[0].indexed->palette;
    std::vector<psx::Colour> palette;
    std::array<std::uint8_t, 256> new_indices{};
    for (std::size_t index = 0; index < source_palette.size() && palette.size() < capacity; ++index) {
        if (used.back() < capacity || std::ranges::binary_search(used, index)) {
            const Rgba texel = rules.texel(source_palette[index]);
            new_indices[index] = static_cast<std::uint8_t>(palette.size());
            palette.push_back(texel.a == quantise::clear_alpha ? psx::transparent
                                                               : rules.console_colour(quantise::shade_of(texel)));
        }
    }
    std::vector<psx::Tim> tims(sources.size());
    std::ranges::transform(sources, tims.begin(), [&](const TimSource& source) {
        Grid<std::uint8_t> indices = source.indexed->indices;
        for (std::uint8_t& index : indices.cells) {
            index = new_indices[index];
        }
        return psx::make_indexed_tim(indices, palette, bits_per_pixel);
    });
    return tims;
}

/// If any texel is clear, so is entry 0.
std::vector<psx::Tim> with_new_palette(std::span<const Image> texels, const TexelRules& rules,
                                       const TimSettings& settings) {
    const quantise::ShadesInUse used = quantise::shades_in_use(texels);
    std::vector<psx::Colour> palette(used.has_clear ? 1 : 0, psx::transparent);
    const int first_index = static_cast<int>(palette.size());
    const std::size_t room = (std::size_t{1} << settings.bits_per_pixel) - palette.size();
    const bool all_fit = used.shades.size() <= room;

    std::vector<Shade> shades = all_fit ? used.shades : quantise::choose_shades(texels, used.shades, room);
    std::ranges::transform(shades, shades.begin(), [&](Shade shade) { return rules.drawable(shade); });
    std::ranges::sort(shades);
    shades.erase(std::unique(shades.begin(), shades.end()), shades.end());
    std::ranges::transform(shades, std::back_inserter(palette),
                           [&](Shade shade) { return rules.console_colour(shade); });

    quantise::EntryFinder finder(shades);
    const Dither dither = all_fit ? Dither::None : settings.dither;
    std::vector<psx::Tim> tims(texels.size());
    std::ranges::transform(texels, tims.begin(), [&](const Image& image) {
        return psx::make_indexed_tim(quantise::remap_to_indices(image, finder, first_index, dither), palette,
                                     settings.bits_per_pixel);
    });
    return tims;
}

} // namespace

std::vector<psx::Tim> images_to_tims(std::span<const TimSource> sources, const TimSettings& settings) {
    const TexelRules rules(sources, settings.translucency);
    if (settings.bits_per_pixel > 8) {
        std::vector<psx::Tim> tims(sources.size());
        std::ranges::transform(sources, tims.begin(), [&](const TimSource& source) {
            return settings.bits_per_pixel == 24 ? psx::make_24_bit_tim(source.image)
                                                 : psx::make_16_bit_tim(quantise::remap_to_colours(
                                                       rules.texels(source.image), rules, settings.dither));
        });
        return tims;
    }
    const std::vector<std::uint8_t> used = source_indices_in_use(sources);
    if (!used.empty() && used.size() <= std::size_t{1} << settings.bits_per_pixel) {
        return with_source_palette(sources, used, rules, settings.bits_per_pixel);
    }
    return with_new_palette(texels_of(sources, rules), rules, settings);
}

int lossless_depth(std::span<const TimSource> sources, Translucency translucency) {
    const std::vector<std::uint8_t> used = source_indices_in_use(sources);
    const std::size_t entries =
        used.empty() ? quantise::shades_in_use(texels_of(sources, TexelRules(sources, translucency))).entry_count()
                     : used.back() + 1U;
    if (entries <= 16) {
        return 4;
    }
    return entries <= 256 ? 8 : 16;
}

int lossless_depth(const Image& image) {
    const TimSource source{image};
    return lossless_depth({&source, 1}, Translucency::Off);
}

psx::Tim image_to_tim(const Image& image, int bits_per_pixel, Dither dither) {
    const TimSource source{image};
    return std::move(images_to_tims({&source, 1}, {bits_per_pixel, dither, Translucency::Off}).front());
}

} // namespace orrery
