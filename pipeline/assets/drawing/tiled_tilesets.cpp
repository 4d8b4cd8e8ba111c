#include "pipeline/assets/drawing/tiled_tilesets.h"

#include "pipeline/assets/drawing/cells.h"
#include "pipeline/assets/drawing/tiled_objects.h"
#include "pipeline/assets/drawing/tiled_xml.h"

namespace orrery::drawing {
namespace {

constexpr std::uint32_t flipped_across = 1U << 31;
constexpr std::uint32_t flipped_down = 1U << 30;
constexpr std::uint32_t transposed = 1U << 29; // On a hexagonal map, this turns the tile by 60 degrees.
constexpr std::uint32_t turned_120 = 1U << 28;
constexpr std::uint32_t tile_flags = flipped_across | flipped_down | transposed | turned_120;

glm::dvec2 mirror_of(std::uint32_t flags) {
    return {(flags & flipped_across) != 0 ? -1 : 1, (flags & flipped_down) != 0 ? -1 : 1};
}

/// A tileset with an isometric grid has its collision shapes drawn on one cell, at the foot of the picture.
Transform collision_projection(const Json& tileset, glm::dvec2 tile_size) {
    const Json& grid = member(tileset, "grid");
    if (text_in(grid, "orientation") != "isometric") {
        return unmoved;
    }
    const glm::dvec2 cell = glm::max(pair_in(grid, "width", "height"), 1.0);
    const double across = cell.x / cell.y / 2;
    const glm::dvec2 top =
        glm::dvec2(cell.x / 2, tile_size.y - cell.y) - pair_in(member(tileset, "tileoffset"), "x", "y");
    return {across, 0.5, 0, -across, 0.5, 0, top.x, top.y, 1};
}

Tile read_tile(const Json& json, const Json& tileset, glm::dvec2 usual_size, Reading& reading) {
    Tile tile{pair_in(json, "width", "height", pair_in(json, "imagewidth", "imageheight")), class_of(json)};
    if (tile.size.x <= 0 || tile.size.y <= 0) {
        tile.size = usual_size;
    }
    add_properties(json, tile.properties);
    tile.is_solid = solidity_in(tile.properties);
    geometry::Region outlines;
    for (const Json& object : list_in(member(json, "objectgroup"), "objects")) {
        std::ranges::move(object_shape(object, collision_projection(tileset, tile.size), reading).region,
                          std::back_inserter(outlines));
    }
    tile.collision = enclosed(outlines, FillRule::NonZero, reading);
    return tile;
}

Tileset read_tileset(const Json& json, Reading& reading) {
    Tileset tileset{.plain = {glm::max(pair_in(json, "tilewidth", "tileheight"), 1.0)},
                    .offset = pair_in(member(json, "tileoffset"), "x", "y"),
                    .alignment = text_in(json, "objectalignment"),
                    .fits_grid = text_in(json, "tilerendersize") == "grid"};
    for (const Json& entry : list_in(json, "tiles")) {
        Tile tile = read_tile(entry, json, tileset.plain.size, reading);
        const bool is_whole = area_of(tile.collision) > 0.9 * tile.size.x * tile.size.y;
        tileset.marks_solid_tiles |= is_whole || tile.is_solid.value_or(false);
        tileset.tiles[as_gid(number_in(entry, "id"))] = std::move(tile);
    }
    return tileset;
}

} // namespace

bool PlacedTile::is_solid() const {
    return tile.is_solid.value_or(!tile.collision.empty() || !tileset.marks_solid_tiles);
}

Transform PlacedTile::in_cell(const TiledGrid& grid) const {
    const glm::dvec2 size = tileset.fits_grid ? grid.cell_size() : tile.size;
    glm::dvec2 shown = size;
    Transform turn = scaling(mirror_of(flags));
    if (grid.is_hexagonal()) {
        turn = rotation(((flags & transposed) != 0 ? 60 : 0) + ((flags & turned_120) != 0 ? 120 : 0)) * turn;
    } else if ((flags & transposed) != 0) {
        turn *= Transform(0, 1, 0, 1, 0, 0, 0, 0, 1);
        shown = {size.y, size.x};
    }
    // The picture stands on the bottom left of the cell's box.
    const glm::dvec2 middle = glm::dvec2(shown.x / 2, grid.cell_size().y - shown.y / 2) + tileset.offset;
    return translation(middle) * turn * scaling(size / tile.size) * translation(-tile.size / 2.0);
}

geometry::Box PlacedTile::object_box(glm::dvec2 size, const TiledGrid& grid) const {
    std::string_view alignment = tileset.alignment;
    if (alignment.empty() || alignment == "unspecified") {
        alignment = grid.is_isometric() ? "bottom" : "bottomleft";
    }
    glm::dvec2 pivot(0.5);
    pivot.x += (alignment.ends_with("right") ? 0.5 : 0) - (alignment.ends_with("left") ? 0.5 : 0);
    pivot.y += (alignment.starts_with("bottom") ? 0.5 : 0) - (alignment.starts_with("top") ? 0.5 : 0);
    const glm::dvec2 corner = (tileset.offset / tile.size - pivot) * size;
    return {corner, corner + size};
}

Transform PlacedTile::in_box(const geometry::Box& box) const {
    return translation(box.middle()) * scaling(mirror_of(flags) * box.size() / tile.size) *
           translation(-tile.size / 2.0);
}

PlacedTile find_tile(const TilesetList& tilesets, std::uint32_t gid) {
    static const Tileset unknown{.plain = {glm::dvec2(1)}};
    const std::uint32_t id = gid & ~tile_flags;
    const auto after = tilesets.upper_bound(id);
    if (after == tilesets.begin()) {
        return {unknown, unknown.plain};
    }
    const auto [first, tileset] = *std::prev(after);
    const auto tile = tileset->tiles.find(id - first);
    return {*tileset, tile != tileset->tiles.end() ? tile->second : tileset->plain, gid & tile_flags};
}

void TilesetStore::add(const Json& entry, const fs::path& holder, TilesetList& list) {
    const std::string source = text_in(entry, "source");
    const Tileset*& listed = list[as_gid(number_in(entry, "firstgid", 1))];
    if (source.empty() || source.starts_with(":/")) { // Such a file is inside Tiled, and has no shapes.
        listed = &tilesets_.emplace_back(read_tileset(entry, reading_));
        return;
    }
    const fs::path path = path_beside(holder, source);
    const Tileset*& known = by_path_[path.lexically_normal()];
    if (known == nullptr) {
        known = &tilesets_.emplace_back(read_tileset(read_tiled_file(path, "tileset", reading_), reading_));
    }
    listed = known;
}

} // namespace orrery::drawing
