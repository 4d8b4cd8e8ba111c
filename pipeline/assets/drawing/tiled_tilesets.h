#pragma once

#include "pipeline/assets/drawing/tiled_grid.h"

#include <deque>
#include <map>

namespace orrery::drawing {

struct Tile {
    glm::dvec2 size{};
    std::string class_name;
    std::vector<Property> properties;
    geometry::Region collision; ///< From the top left of the tile's picture. Empty if none is drawn.
    std::optional<bool> is_solid;
};

struct Tileset {
    std::map<std::uint32_t, Tile> tiles; ///< Those that the file says something about.
    Tile plain;
    glm::dvec2 offset{};
    std::string alignment;
    bool fits_grid = false;

    /// Whether the designer has marked the whole tiles that are solid, so that the others are not.
    bool marks_solid_tiles = false;
};

/// A tile as a cell or an object shows it.
struct PlacedTile {
    const Tileset& tileset;
    const Tile& tile;
    std::uint32_t flags = 0;

    bool is_solid() const;

    /// Maps the tile's picture into a cell, from the top left of the cell's box.
    Transform in_cell(const TiledGrid& grid) const;

    /// The box of a tile object of that size, from the object's origin.
    geometry::Box object_box(glm::dvec2 size, const TiledGrid& grid) const;

    /// Maps the tile's picture into a box, and flips it.
    Transform in_box(const geometry::Box& box) const;
};

/// The tilesets of a map or a template, by the first global id of each.
using TilesetList = std::map<std::uint32_t, const Tileset*>;

PlacedTile find_tile(const TilesetList& tilesets, std::uint32_t gid);

/// Reads each tileset's file once.
class TilesetStore {
public:
    explicit TilesetStore(Reading& reading) : reading_(reading) {}

    /// `entry` is a tileset, or names its file from the folder of `holder`.
    void add(const Json& entry, const fs::path& holder, TilesetList& list);

private:
    Reading& reading_;
    std::deque<Tileset> tilesets_;
    std::map<fs::path, const Tileset*> by_path_;
};

} // namespace orrery::drawing
