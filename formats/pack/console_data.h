#pragma once

#include "formats/pack/container.h"
#include "formats/pack/level_key.h"

#include <array>

namespace orrery::pack {

// GAME.DAT, the one data file on the disc, starts with the size of its index as a u32, and then the index, which is
// a pack. The parts that the index points at follow, each on a multiple of 4.

inline constexpr FileType console_index_file{tag("OCON"), 1};
inline constexpr FileType console_meshes_file{tag("OMSH"), 1};

/// A part of GAME.DAT. The offset counts from the end of the index.
struct Extent {
    std::uint32_t offset = 0;
    std::uint32_t bytes = 0;
};

/// In halfwords.
struct VramArea {
    std::uint16_t x = 0;
    std::uint16_t y = 0;
    std::uint16_t width = 0;
    std::uint16_t height = 0;

    constexpr bool overlaps(const VramArea& other) const {
        return other.x < x + width && x < other.x + other.width && other.y < y + height &&
               y < other.y + other.height;
    }
    constexpr std::uint32_t words() const { return (std::uint32_t{width} * height + 1) / 2; }
};

/// One TIM's data: its CLUT, and then its pixels.
struct ConsolePicture {
    std::uint32_t offset = 0;
    VramArea clut;
    VramArea pixels;
    std::uint32_t clut_hash = 0; ///< Pictures may share a CLUT.
    std::uint32_t load = 0;      ///< A load list that has this picture, for a screen that finds it missing.
};

/// What a level needs, or a screen between levels.
struct ConsoleLoadList {
    LevelKey key;
    TextRef name;
    std::uint32_t first_picture = 0; ///< In the section of loaded pictures.
    std::uint32_t picture_count = 0;
    Extent level; ///< Empty for a screen.
    Extent meshes;
};

struct ConsoleSoundEntry {
    std::uint32_t key = 0;
    std::uint32_t offset = 0; ///< In the sound data.
    std::uint32_t pitch = 0;  ///< 4,096 is 44,100 Hz.
};

struct ConsoleSetup {
    std::uint32_t is_pal = 0;
    LevelKey only_level; ///< If set, the program starts in this level.
    Extent game;
    Extent sprites;
    Extent sounds;
    std::array<char, 12> product_code{}; ///< From the game's serial, such as BASLUS-01234. Zeros if it has none.
    Extent replay;                       ///< If not empty, the program plays this replay and reports on it.
};

inline constexpr std::uint16_t no_picture = UINT16_MAX;

namespace console_section {
inline constexpr Section<ConsoleSetup> setup{tag("SETU")};
inline constexpr Section<ConsolePicture> pictures{tag("PICT")};
inline constexpr Section<std::uint16_t> picture_of_frame{tag("FRPI")}; ///< In the order of the sprite table.
inline constexpr Section<ConsoleLoadList> loads{tag("LOAD")};
inline constexpr Section<std::uint16_t> loaded_pictures{tag("LOPI")};
inline constexpr Section<ConsoleSoundEntry> sounds{tag("SNDS")}; ///< Sorted by key.
} // namespace console_section

// A level's TMDs, laid out for drawing. +x is east or right, +y is down, and +z is north or ahead.

struct MeshVertex {
    std::int16_t x = 0;
    std::int16_t y = 0;
    std::int16_t z = 0;
    std::uint16_t object = 0; ///< For a model: which of its poses moves the vertex.
    std::uint32_t colour = 0; ///< For the ground: 0xBBGGRR as it is lit, with no texture.
};

/// The corners count from the first vertex of the face's chunk.
struct GroundFace {
    std::array<std::uint8_t, 3> corners{};
    std::uint8_t surface = 0;
};

struct GroundChunk {
    std::array<std::int16_t, 3> centre{};
    std::uint16_t radius = 0;
    std::uint32_t first_vertex = 0;
    std::uint32_t first_face = 0;
    std::uint16_t vertex_count = 0;
    std::uint16_t face_count = 0;
};
inline constexpr std::size_t most_chunk_vertices = 48;

/// The part of a terrain that is above the sea.
struct GroundMesh {
    std::int32_t units_per_km = 0;
    std::uint32_t first_chunk = 0;
    std::uint32_t chunk_count = 0;
};

/// The four surfaces' texture, which is 64 px a side for each.
struct GroundTexture {
    std::uint16_t tsb = 0;
    std::uint16_t cba = 0;
    std::uint16_t u = 0;
    std::uint16_t v = 0;
    /// For each surface, the factors out of 256 that turn a wanted colour into the texture's tint.
    std::array<std::array<std::uint16_t, 3>, 4> tints{};
};

struct ModelFace {
    std::array<std::uint32_t, 3> colours{};
    std::array<std::uint32_t, 3> texels{}; ///< As the GPU takes them, with the CBA and the TSB.
    std::array<std::uint16_t, 3> corners{};
    std::uint8_t is_textured = 0;
    std::uint8_t is_two_sided = 0;
    std::uint32_t is_blended = 0;
};

/// A vertex goes to `turn * vertex / 4096 + shift`.
struct MeshPose {
    std::array<std::int16_t, 9> turn{}; ///< Row by row.
    std::array<std::int16_t, 3> shift{};
};
inline constexpr std::uint32_t ticks_per_mesh_pose = 2;

/// A model's mesh is centred, and its longest side is `model_mesh_span`.
struct ModelMesh {
    std::uint32_t key = 0; ///< 0 for the built-in aircraft.
    std::uint32_t first_vertex = 0;
    std::uint32_t vertex_count = 0;
    std::uint32_t first_face = 0;
    std::uint32_t face_count = 0;
    std::int32_t half_height = 0;
    std::uint32_t first_pose = 0; ///< Its poses go frame by frame, with one for each object.
    std::uint32_t object_count = 0;
    std::uint32_t frame_count = 0; ///< 0 for a still model.
};
inline constexpr std::int32_t model_mesh_span = 4'096;

namespace mesh_section {
inline constexpr Section<MeshVertex> vertices{tag("VERT")};
inline constexpr Section<GroundFace> ground_faces{tag("GRFA")};
inline constexpr Section<GroundChunk> chunks{tag("CHNK")};
inline constexpr Section<GroundMesh> grounds{tag("GRND")}; ///< One for each of the level's terrains.
inline constexpr Section<GroundTexture> ground_texture{tag("GRTX")};
inline constexpr Section<ModelFace> model_faces{tag("MOFA")};
inline constexpr Section<ModelMesh> models{tag("MODS")};
inline constexpr Section<MeshPose> poses{tag("POSE")};
} // namespace mesh_section

} // namespace orrery::pack
