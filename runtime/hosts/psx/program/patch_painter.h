#pragma once

#include "runtime/draw/draw_list.h"
#include "runtime/hosts/psx/program/packets.h"

/// Turns the patches of walls, pads and zones into packets.
namespace orrery::console {

/// With no `texture`, the faces have the shape's colour, which is added to the picture if it is faint.
void paint_faces(const game::Shape& shape, std::span<const pack::Face> faces, const pack::SpriteFrame* texture,
                 Packets& packets);

void paint_rims(const game::Shape& shape, std::span<const pack::Rim> rims, Packets& packets);

} // namespace orrery::console
