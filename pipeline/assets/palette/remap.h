#pragma once

#include "pipeline/assets/palette/texels.h"

namespace orrery::quantise {

/// Finds exactly the nearest palette entry. Each shade met gets a cached list of the few entries that can win.
class EntryFinder {
public:
    explicit EntryFinder(std::span<const Shade> entries);

    /// A shade's own entry, if it has one, wins any tie.
    std::uint8_t nearest(Rgba texel);
    Shade shade(std::uint8_t entry) const { return entries_[entry]; }

private:
    struct List {
        Shade shade = 0;
        std::uint16_t length = 0;
        std::uint32_t start = 0; ///< An index into `contenders_`.
    };

    void list_contenders(Shade shade);

    std::span<const Shade> entries_;
    std::vector<Point> points_;
    std::vector<std::uint16_t> list_of_shade_; ///< An index into `lists_`, valid if that list has the shade.
    std::vector<List> lists_;
    std::vector<std::uint8_t> contenders_;
};

/// Clear texels get index 0, and the finder's entries are numbered from `first_index`.
Grid<std::uint8_t> remap_to_indices(const Image& texels, EntryFinder& finder, int first_index, Dither dither);

Grid<psx::Colour> remap_to_colours(const Image& texels, const TexelRules& rules, Dither dither);

} // namespace orrery::quantise
