#include "pipeline/level/shapes/tiles.h"

#include "formats/geometry/triangles.h"

#include <algorithm>

namespace orrery {
namespace {

using geometry::Box;
using geometry::Outline;
using geometry::Region;

constexpr double tile_side_px = pack::tile_px;

/// The drawn outline may stray this far from the true one, which saves faces on a finely drawn curve.
constexpr double drawing_tolerance_px = 0.3;

constexpr double widest_rim_px = 12;

pack::MeshCorner to_mesh_corner(glm::dvec2 place_px) {
    const glm::i16vec2 steps(glm::round(place_px * double{pack::MeshCorner::steps_per_px}));
    return {steps.x, steps.y};
}

Region simplified_region(const Region& region, double tolerance) {
    Region simple;
    for (const Outline& outline : region) {
        if (Outline fewer = geometry::simplified(outline, tolerance); fewer.size() >= 3) {
            simple.push_back(std::move(fewer));
        }
    }
    return simple;
}

Region clipped_to(Region region, const Box& frame) {
    for (const int axis : {0, 1}) {
        region = geometry::clipped(geometry::clipped(region, axis, frame.low[axis], false), axis, frame.high[axis],
                                   true);
    }
    return region;
}

std::vector<pack::Face> faces_of(const Region& region, glm::dvec2 origin, double scale) {
    const Outline corners = geometry::corners_of(region);
    std::vector<pack::Face> faces;
    for (const geometry::Triangle& triangle : geometry::triangulate(region)) {
        std::ranges::transform(triangle, faces.emplace_back().begin(), [&](std::uint32_t corner) {
            return to_mesh_corner((corners[corner] - origin) * scale);
        });
    }
    return faces;
}

/// Halves the block of tiles from `first` up to `end` until one tile is left.
void add_faces(const Region& region, glm::ivec2 first, glm::ivec2 end, Tiles& tiles) {
    const glm::ivec2 count = end - first;
    if (region.empty() || std::min(count.x, count.y) <= 0) {
        return;
    }
    if (count == glm::ivec2(1)) {
        if (std::vector<pack::Face> faces = faces_of(region, glm::dvec2(first) * tile_side_px, 1); !faces.empty()) {
            tiles[{first.y, first.x}].faces = std::move(faces);
        }
        return;
    }
    const int axis = count.x > count.y ? 0 : 1;
    glm::ivec2 low_end = end;
    glm::ivec2 high_first = first;
    low_end[axis] = high_first[axis] = first[axis] + count[axis] / 2;
    add_faces(geometry::clipped(region, axis, low_end[axis] * tile_side_px, true), first, low_end, tiles);
    add_faces(geometry::clipped(region, axis, low_end[axis] * tile_side_px, false), high_first, end, tiles);
}

/// One end of the rim along an edge.
struct RimEnd {
    glm::dvec2 outer;
    glm::dvec2 inner;
    double light = 0;
};

glm::dvec2 outward_normal(glm::dvec2 from, glm::dvec2 to) {
    return from != to ? glm::normalize(glm::dvec2(to.y - from.y, from.x - to.x)) : glm::dvec2(0, -1);
}

/// `normal` is the edge's, and `other` that of the edge which shares the corner. The light is from the top left.
RimEnd rim_end_at(glm::dvec2 corner, glm::dvec2 normal, glm::dvec2 other, double width_px) {
    constexpr glm::dvec2 to_light(-0.45, -0.89);
    constexpr double gentle_bend = 0.8; // A cosine. The light runs on smoothly round a gentler bend.
    constexpr double sharpest_mitre = 0.3;
    const double bend = glm::dot(normal, other);
    const glm::dvec2 lit = bend > gentle_bend ? glm::normalize(normal + other) : normal;
    return {corner, corner - (normal + other) * (width_px / std::max(1 + bend, sharpest_mitre)),
            0.62 + 0.38 * glm::dot(lit, to_light)};
}

void add_rim(const RimEnd& from, const RimEnd& to, const Box& frame, Tiles& tiles) {
    const int pieces = 1 + static_cast<int>(glm::distance(from.outer, to.outer) / tile_side_px);
    for (int piece = 0; piece < pieces; ++piece) {
        const glm::dvec2 middle = glm::mix(from.outer, to.outer, (piece + 0.5) / pieces);
        if (glm::any(glm::lessThan(middle, frame.low + 1.0)) ||
            glm::any(glm::greaterThan(middle, frame.high - 1.0))) {
            continue;
        }
        const glm::ivec2 tile(glm::floor(middle / tile_side_px));
        pack::Rim& rim = tiles[{tile.y, tile.x}].rims.emplace_back();
        for (const std::size_t end : {0U, 1U}) {
            const double share = (piece + static_cast<double>(end)) / pieces;
            rim.outer[end] =
                to_mesh_corner(glm::mix(from.outer, to.outer, share) - glm::dvec2(tile) * tile_side_px);
            rim.inner[end] =
                to_mesh_corner(glm::mix(from.inner, to.inner, share) - glm::dvec2(tile) * tile_side_px);
            rim.light[end] = static_cast<std::uint16_t>(256 * glm::mix(from.light, to.light, share));
        }
    }
}

/// A thin shape gets a narrow rim, which stays inside it.
double rim_width_px(const Outline& outline) {
    double perimeter = glm::distance(outline.back(), outline.front());
    for (std::size_t index = 1; index < outline.size(); ++index) {
        perimeter += glm::distance(outline[index - 1], outline[index]);
    }
    const double area = geometry::signed_area(outline);
    return area > 0 ? std::min(widest_rim_px, area / perimeter) : widest_rim_px;
}

void add_rims(const Outline& outline, const Box& frame, Tiles& tiles) {
    const double width_px = rim_width_px(outline);
    const auto corner = [&outline](std::size_t index) { return outline[index % outline.size()]; };
    for (std::size_t index = 1; index <= outline.size(); ++index) {
        const glm::dvec2 normal = outward_normal(corner(index), corner(index + 1));
        add_rim(
            rim_end_at(corner(index), normal, outward_normal(corner(index - 1), corner(index)), width_px),
            rim_end_at(corner(index + 1), normal, outward_normal(corner(index + 1), corner(index + 2)), width_px),
            frame, tiles);
    }
}

} // namespace

Box Tile::box() const {
    constexpr double line_px = 6; // The desktop draws a rim's line a little outside it.
    Outline corners;
    const auto add = [&corners](pack::MeshCorner corner) {
        corners.push_back(glm::dvec2(corner.x, corner.y) / double{pack::MeshCorner::steps_per_px});
    };
    for (const pack::Face& face : faces) {
        std::ranges::for_each(face, add);
    }
    for (const pack::Rim& rim : rims) {
        std::ranges::for_each(rim.outer, add);
        std::ranges::for_each(rim.inner, add);
    }
    return geometry::box_around(corners).grown(glm::dvec2(line_px));
}

Tiles cut_into_tiles(const Region& region, const Box& frame) {
    const Region simple = simplified_region(region, drawing_tolerance_px);
    const Region framed = clipped_to(simple, frame);
    const Box box = geometry::box_around(framed);
    Tiles tiles;
    add_faces(framed, glm::ivec2(glm::floor(box.low / tile_side_px)),
              glm::ivec2(glm::ceil(box.high / tile_side_px)), tiles);
    for (const Outline& outline : simple) {
        add_rims(outline, frame, tiles);
    }
    return tiles;
}

std::vector<pack::Face> map_faces_of(const Region& region, const Box& frame, double scale) {
    constexpr double map_tolerance = 0.4;
    // Simplifying so much can make outlines cross, and joining them again mends that.
    const Region simple =
        geometry::intersected(simplified_region(region, map_tolerance / scale), {geometry::rectangle(frame)});
    return faces_of(simple, {}, scale);
}

} // namespace orrery
