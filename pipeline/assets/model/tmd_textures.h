#pragma once

#include "formats/psx/tim.h"
#include "formats/psx/tmd.h"

#include <glm/vec2.hpp>

/// A TMD names no files. Its primitives point at places in VRAM, and a TIM is a texture because it lies there.
namespace orrery {

/// For each primitive of each object in turn, the index of its TIM, or -1.
using TextureBindings = std::vector<int>;

/// A primitive takes the first TIM that lies where its TSB, UVs and CBA point.
TextureBindings bind_textures(const psx::Tmd& tmd, std::span<const psx::Tim> tims);

/// A corner's texel, counted from the TIM's top left.
glm::ivec2 texel_in_tim(const psx::TmdCorner& corner, std::uint16_t tsb, const psx::Tim& tim);

/// Which of the TIM's palettes a CBA points at, if any.
std::optional<int> palette_at(std::uint16_t cba, const psx::Tim& tim);

/// The same TIM at 0,0, which is where a primitive points if it has a TSB and a CBA of 0.
psx::Tim unplaced(psx::Tim tim);

/// Rewrites UV, TSB and CBA for the TIMs that lie elsewhere in `to` than in `from`.
void move_textures(psx::Tmd& tmd, const TextureBindings& bindings, std::span<const psx::Tim> from,
                   std::span<const psx::Tim> to);

} // namespace orrery
