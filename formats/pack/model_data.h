#pragma once

#include "formats/base/colour.h"
#include "formats/pack/level_data.h"

namespace orrery::pack {

inline constexpr FileType model_file{tag("OMDL"), 1};

/// The length of a desktop model's longest side. The model's box is centred on 0.
inline constexpr std::int32_t model_span = 32'768;

/// The axes are right, ahead and up.
struct ModelVertex {
    std::array<std::int16_t, 3> position{};
    std::array<std::int16_t, 3> normal{};
    Rgba colour;
    Scalar u;
    Scalar v;
};

struct ModelTexture {
    std::uint32_t first_texel = 0;
    std::uint16_t width = 0;
    std::uint16_t height = 0;
};

/// A run of triangles. An untextured batch uses a white texture.
struct ModelBatch {
    std::uint32_t first_index = 0;
    std::uint32_t index_count = 0;
    std::uint16_t texture = 0;
    std::uint16_t is_unlit = 0;
};

/// One for each batch.
struct BatchStyle {
    std::uint16_t node = 0; ///< What moves it.
    std::uint8_t is_blended = 0;
    std::uint8_t opacity = UINT8_MAX;
};

/// A transform, column by column, with the shift last. Its unit is the model's longest side.
using ModelPose = std::array<Scalar, 12>;
inline constexpr int model_poses_per_second = 60;

namespace model_section {
inline constexpr Section<ModelVertex> vertices{tag("VERT")};
inline constexpr Section<std::uint32_t> indices{tag("INDX")};
inline constexpr Section<ModelBatch> batches{tag("BTCH")};
inline constexpr Section<ModelTexture> textures{tag("TXTR")};
inline constexpr Section<Rgba> texels{tag("TEXL")};
inline constexpr Section<BatchStyle> styles{tag("STYL")};
inline constexpr Section<std::uint32_t> node_count{tag("NODE")};
inline constexpr Section<ModelPose> poses{
    tag("POSE")}; ///< Frame by frame, one for each node. Empty for a still model.
} // namespace model_section

/// A model for the desktop. After `open` succeeds, every index is valid.
struct ModelView {
    std::span<const ModelVertex> vertices;
    std::span<const std::uint32_t> indices;
    std::span<const ModelBatch> batches;
    std::span<const ModelTexture> textures;
    std::span<const Rgba> texels;
    std::span<const BatchStyle> styles;
    std::span<const ModelPose> poses;
    std::size_t node_count = 1;
};

Fault open(ByteView file, ModelView& model);

} // namespace orrery::pack
