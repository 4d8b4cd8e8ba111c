#pragma once

#include "formats/media/image.h"

#include <optional>
#include <string_view>

/// Walls, and what is found among them.
namespace orrery::art {

/// One repeat of one of `builtin::wall_textures`. Nothing for any other id.
std::optional<Image> draw_wall_texture(std::string_view id, int side_px);

Image draw_pickup(int side_px, float phase);
Image draw_cargo(int side_px, float phase);

/// The game lights the lamp in the middle.
Image draw_switch(int side_px, float phase);
Image draw_spawner(int side_px, float phase);

} // namespace orrery::art
