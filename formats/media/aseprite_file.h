#pragma once

#include "formats/io/files.h"
#include "formats/media/blend.h"
#include "formats/media/image.h"

#include <glm/vec2.hpp>

#include <map>

/// Aseprite's own files, `.aseprite` and `.ase`, as its "File Format Specifications" describes them.
namespace orrery {

/// The parts of a file. Pixels are views into the file, and are not decoded.
struct AsepriteFile {
    struct Layer {
        std::optional<std::size_t> group; ///< The index of the layer that holds it.
        std::size_t depth = 0;
        bool is_group = false;
        bool is_shown = true; ///< False for a reference layer, and in a hidden group.
        bool is_background = false;
        BlendMode mode = BlendMode::Normal;
        double opacity = 1;
        std::uint32_t tileset = 0;
    };

    /// The bits of a tile in a tilemap.
    struct TileMasks {
        std::size_t bytes = 4;
        std::uint32_t id = 0;
        std::uint32_t x_flip = 0;
        std::uint32_t y_flip = 0;
        std::uint32_t diagonal_flip = 0;
    };

    struct Cel {
        glm::ivec2 at{};
        double opacity = 1;
        int z_index = 0; ///< How many layers later than usual the cel is drawn.
        Size size;       ///< In pixels, or in tiles.
        ByteView data;
        bool is_compressed = true;
        std::optional<TileMasks> tiles;
    };

    struct Frame {
        int duration_ms = 0;
        std::map<std::size_t, Cel> cels; ///< By layer.
        std::array<Rgba, 256> palette{};
    };

    struct Tileset {
        Size tile;
        std::size_t count = 0;
        ByteView data; ///< One column of tiles, compressed. Empty if they are in another file.
        bool is_first_empty = true;
    };

    struct Tag {
        std::string name;
        std::size_t first = 0;
        std::size_t last = 0;
        bool is_reversed = false;
        bool turns_back = false;
    };

    Size size;
    Size pixel{1, 1};            ///< The shape of a pixel, in square ones.
    std::size_t pixel_bytes = 4; ///< RGBA, or 2 for grey and alpha, or 1 for an index.
    std::uint8_t transparent_index = 0;
    bool composes_groups = false; ///< Whether a group is drawn by itself, and then blended as one layer.
    std::vector<Layer> layers;    ///< From the back.
    std::vector<Frame> frames;    ///< At least one.
    std::map<std::uint32_t, Tileset> tilesets;
    std::vector<Tag> tags;
    /// The pivots of the first slice that has any, by the frame from which each applies.
    std::map<std::size_t, glm::dvec2> pivots_px;
};

bool is_aseprite_file(ByteView file);

/// `.ase` also names 3ds Max's scenes, which are text, and Adobe's swatches.
bool is_other_ase_file(const fs::path& path, ByteView file);

/// `file` must pass `is_aseprite_file`.
ImageHeader read_aseprite_header(ByteView file);

std::optional<AsepriteFile> read_aseprite_file(ByteView file, const Reporter& report);

/// As `decode_frames`, with the visible layers flattened.
bool decode_aseprite_file(ByteView file, const Reporter& report, const FrameUse& use);

} // namespace orrery
