#pragma once

#include "runtime/hosts/psx/program/card_slot.h"

#include <string_view>

/// A file's first two frames, which the console's card manager shows.
namespace orrery::console {

CardFrame card_title(std::string_view title, std::uint32_t block_count);
CardFrame card_icon();

} // namespace orrery::console
