#pragma once

#include "formats/pack/level_data.h"

/// How walls, pads and zones are drawn. Their areas are cut into square tiles, each one repeat of a texture. So a
/// host only draws the tiles that it can see, and no triangle is too large for the console's GPU.
namespace orrery::pack {

inline constexpr std::int32_t tile_px = 192;

/// From its patch's `corner`.
struct MeshCorner {
    std::int16_t x = 0;
    std::int16_t y = 0;

    static constexpr std::int32_t steps_per_px = 64;
};

using Face = std::array<MeshCorner, 3>;

/// A strip of light along an edge, which fades inwards.
struct Rim {
    std::array<MeshCorner, 2> outer;
    std::array<MeshCorner, 2> inner;
    std::array<std::uint16_t, 2> light{}; ///< Out of 256.
};

/// The part of a mesh in one tile.
struct Patch {
    Point corner; ///< From the body's `at`, or in the level for a mesh that has no body.
    std::uint32_t first_face = 0;
    std::uint32_t face_count = 0;
    std::uint32_t first_rim = 0;
    std::uint32_t rim_count = 0;
};

struct Mesh {
    std::uint32_t body = none; ///< The walls that never change share a mesh for each texture, which has no body.
    SpriteKey texture = 0;     ///< 0 for a plain colour.
    Rgba colour;               ///< Of the rim.
    std::uint32_t first_patch = 0;
    std::uint32_t first_node =
        0; ///< Of a box tree whose links count from here, and whose items from `first_patch`.
    std::uint32_t node_count = 0;
};

struct MeshTotals {
    // The most that the console's screen can show at once.
    std::uint32_t most_patches = 0;
    std::uint32_t most_zone_patches = 0; ///< Those of them that have no texture.
    std::uint32_t most_faces = 0;        ///< With the rims.
    std::uint32_t map_faces = 0;         ///< In the patches of all the bodies' marks on the minimap.
    std::uint32_t map_patch = 0;         ///< The walls that never change, in the minimap's units.
};

/// What a host needs to draw patches.
struct PatchView {
    std::span<const Patch> patches;
    std::span<const Face> faces;
    std::span<const Rim> rims;

    std::span<const Face> faces_of(const Patch& patch) const {
        return faces.subspan(patch.first_face, patch.face_count);
    }
    std::span<const Rim> rims_of(const Patch& patch) const {
        return rims.subspan(patch.first_rim, patch.rim_count);
    }
};

} // namespace orrery::pack
