#pragma once

#include "pipeline/assets/atlas/atlas.h"

namespace orrery {

/// A sheet's `meta.app`.
inline constexpr const char* sheet_maker = "Orrery";

/// `sheet` for the first page, then `sheet-1`, `sheet-2`...
std::string page_stem(std::string_view stem, std::size_t page);

/// Returns a file for each page, in TexturePacker's JSON (Hash) form. An animation is listed on the page of its
/// first frame. The first file also has every page in the form that Phaser reads. The sprites need no pixels.
std::vector<Output> sheet_descriptions(const PageLayout& layout, std::span<const Sprite> sprites,
                                       std::string_view stem, std::string_view png_extension,
                                       std::span<const Animation> animations);

/// Returns each page's PNG and then its description.
std::vector<Output> sheet_files(const Atlas& atlas, std::span<const Sprite> sprites, std::string_view stem,
                                std::string_view png_extension, std::span<const Animation> animations);

} // namespace orrery
