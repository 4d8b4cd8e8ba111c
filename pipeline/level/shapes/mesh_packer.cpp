#include "pipeline/level/shapes/mesh_packer.h"

#include "formats/io/grid.h"
#include "formats/source/body.h"
#include "pipeline/level/shapes/beyond_edges.h"
#include "pipeline/level/shapes/body_area.h"
#include "pipeline/level/shapes/box_tree.h"
#include "pipeline/level/shapes/plane.h"
#include "runtime/things/body.h"

namespace orrery {
namespace {

constexpr glm::dvec2 half_console_screen_px(480, 360);

/// What a body that spins can show, in its own frame.
constexpr glm::dvec2 half_turned_screen_px(600);

} // namespace

MeshPacker::MeshPacker(Pair level_size, Memo* memo)
    : level_size_(level_size),
      memo_(memo),
      map_scale_(to_double(game::map_side) / std::max(level_size.x, level_size.y)) {}

void MeshPacker::add_still(const geometry::Region& region, pack::Mesh mesh) {
    const geometry::Box visible = visible_box(level_size_);
    const auto shown =
        recall(memo_, continued_beyond_edges, region, geometry::Box{{}, to_dvec2(level_size_)}, visible);
    const auto tiles = recall(memo_, cut_into_tiles, *shown, visible);
    std::ranges::move(add_mesh(*tiles, mesh, half_console_screen_px), std::back_inserter(loads_));
    std::ranges::copy(*recall(memo_, map_faces_of, region, geometry::Box{{}, to_dvec2(level_size_)}, map_scale_),
                      std::back_inserter(still_map_.faces));
}

std::uint32_t MeshPacker::add(const Record& object, const geometry::Region& region, geometry::Box travel_box,
                              pack::Mesh mesh) {
    const geometry::Box box = geometry::box_around(region);
    const auto tiles = recall(memo_, cut_into_tiles, region, box.grown(glm::dvec2(2)));
    const bool spins = object.number(key::spin) != 0;
    const std::vector<Load> loads = add_mesh(*tiles, mesh, spins ? half_turned_screen_px : half_console_screen_px);
    loads_.push_back({travel_box.grown(half_console_screen_px), heaviest(loads)});
    return next_index(meshes_) - 1;
}

std::uint32_t MeshPacker::add_mark(const Record& object, const geometry::Region& region, bool moves) {
    const glm::dvec2 at = to_dvec2(object.pair(key::at));
    const geometry::Box box = geometry::box_around(region);
    const geometry::Box frame = moves ? box : geometry::Box{-at, to_dvec2(level_size_) - at};
    const glm::dvec2 reach = glm::max(glm::abs(frame.low), glm::abs(frame.high)) * map_scale_;
    if (std::max(reach.x, reach.y) > to_double(game::map_side) + 1) {
        return pack::none;
    }
    const Tile mark{.faces = *recall(memo_, map_faces_of, region, frame, map_scale_)};
    mark_faces_ += next_index(mark.faces);
    return mark.faces.empty() ? pack::none : add_patch({}, mark);
}

/// Each load is added to a coarse grid of camera places at its corners, and summing the grid spreads it out.
glm::ivec3 MeshPacker::heaviest(const std::vector<Load>& loads) {
    constexpr double finest_px = 48;
    constexpr double most_cells_a_side = 512;
    geometry::Box all = loads.empty() ? geometry::Box{} : loads.front().seen_from;
    for (const Load& load : loads) {
        all = all.united(load.seen_from);
    }
    const double cell_px = std::max(finest_px, std::max(all.size().x, all.size().y) / most_cells_a_side);
    const glm::ivec2 cells = glm::ivec2(all.size() / cell_px) + 2;
    Grid<glm::ivec3> sums({cells.x, cells.y}, glm::ivec3(0));
    for (const auto& [seen_from, amounts] : loads) {
        const glm::ivec2 first((seen_from.low - all.low) / cell_px);
        const glm::ivec2 end = glm::ivec2((seen_from.high - all.low) / cell_px) + 1;
        sums.at(first.x, first.y) += amounts;
        sums.at(end.x, first.y) -= amounts;
        sums.at(first.x, end.y) -= amounts;
        sums.at(end.x, end.y) += amounts;
    }
    glm::ivec3 most(0);
    for (int y = 0; y < sums.height; ++y) {
        glm::ivec3 along_row(0);
        for (int x = 0; x < sums.width; ++x) {
            along_row += sums.at(x, y);
            sums.at(x, y) = along_row + (y > 0 ? sums.at(x, y - 1) : glm::ivec3(0));
            most = glm::max(most, sums.at(x, y));
        }
    }
    return most;
}

std::vector<MeshPacker::Load> MeshPacker::add_mesh(const Tiles& tiles, pack::Mesh mesh, glm::dvec2 half_screen_px) {
    mesh.first_patch = next_index(patches_);
    mesh.first_node = next_index(trees_);
    std::vector<geometry::Box> boxes;
    std::vector<Load> loads;
    for (const auto& [place, tile] : tiles) {
        const glm::dvec2 corner = glm::dvec2(place.second, place.first) * double{pack::tile_px};
        const geometry::Box box = tile.box();
        add_patch(corner, tile);
        boxes.push_back({corner + box.low, corner + box.high});
        loads.push_back({boxes.back().grown(half_screen_px + 2.0),
                         {1, mesh.texture == 0 ? 1 : 0, tile.faces.size() + tile.rims.size()}});
    }
    std::ranges::move(build_box_tree(boxes), std::back_inserter(trees_));
    mesh.node_count = next_index(trees_) - mesh.first_node;
    meshes_.push_back(mesh);
    return loads;
}

std::uint32_t MeshPacker::add_patch(glm::dvec2 corner, const Tile& tile) {
    patches_.push_back({to_point(corner.x, corner.y), next_index(faces_), next_index(tile.faces), next_index(rims_),
                        next_index(tile.rims)});
    faces_.insert(faces_.end(), tile.faces.begin(), tile.faces.end());
    rims_.insert(rims_.end(), tile.rims.begin(), tile.rims.end());
    return next_index(patches_) - 1;
}

void MeshPacker::write(pack::Writer& writer) {
    if (meshes_.empty() && patches_.empty()) {
        return;
    }
    const glm::uvec3 most(heaviest(loads_));
    const std::uint32_t map_patch = add_patch({}, still_map_);
    writer.add_single(things::body::mesh_totals, {most.x, most.y, most.z, mark_faces_, map_patch});
    writer.add(things::body::meshes, meshes_);
    writer.add(things::body::patch_trees, trees_);
    writer.add(things::body::patches, patches_);
    writer.add(things::body::faces, faces_);
    writer.add(things::body::rims, rims_);
}

} // namespace orrery
