#include "pipeline/level/shapes/outline_packer.h"

#include "formats/geometry/triangles.h"
#include "pipeline/level/shapes/plane.h"
#include "runtime/sim/outline.h"

namespace orrery {
namespace {

/// The finest grid that has no more than a few cells for each edge.
void choose_grid(pack::Outline& outline, const geometry::Box& box) {
    constexpr std::uint32_t finest_bits = Length::fraction_bits + 5;
    constexpr std::int64_t cells_per_edge = 4;
    constexpr std::int32_t most_cells_a_side = 1'024;
    const pack::FlatPoint size = to_flat_point(box.size() + 2.0);
    // A region's corners are even numbers of a `Length`'s steps, so an odd number is never one.
    outline.corner = to_flat_point(box.low - 1.0);
    outline.corner.x.raw |= 1;
    outline.corner.y.raw |= 1;
    for (outline.cell_bits = finest_bits;; ++outline.cell_bits) {
        outline.columns = (size.x.raw >> outline.cell_bits) + 1;
        outline.rows = (size.y.raw >> outline.cell_bits) + 1;
        if (std::int64_t{outline.columns} * outline.rows <= cells_per_edge * std::max(outline.edge_count, 1U) &&
            std::max(outline.columns, outline.rows) <= most_cells_a_side) {
            return;
        }
    }
}

/// Calls `visit(cell)` for each cell that an edge touches, or nearly does.
template <typename Visit>
void for_each_cell_on(const pack::Edge& edge, const pack::Outline& outline, Visit visit) {
    constexpr double margin_cells = 1e-4;
    const double cell_px = std::ldexp(1.0, static_cast<int>(outline.cell_bits) - Length::fraction_bits);
    const glm::dvec2 from = to_dvec2(edge.from.point() - outline.corner.point()) / cell_px;
    const glm::dvec2 to = to_dvec2(edge.to.point() - outline.corner.point()) / cell_px;
    const auto cells_between = [](double one, double other, std::int32_t count) {
        return std::pair(std::max(static_cast<std::int32_t>(std::min(one, other) - margin_cells), 0),
                         std::min(static_cast<std::int32_t>(std::max(one, other) + margin_cells), count - 1));
    };
    const auto x_at = [&](double y, double if_level) {
        return from.y == to.y ? if_level
                              : glm::mix(from.x, to.x, std::clamp((y - from.y) / (to.y - from.y), 0.0, 1.0));
    };
    const auto [top, bottom] = cells_between(from.y, to.y, outline.rows);
    for (std::int32_t row = top; row <= bottom; ++row) {
        const auto [left, right] =
            cells_between(x_at(row - margin_cells, from.x), x_at(row + 1 + margin_cells, to.x), outline.columns);
        for (std::int32_t column = left; column <= right; ++column) {
            visit(static_cast<std::uint32_t>(row * outline.columns + column));
        }
    }
}

} // namespace

std::uint32_t OutlinePacker::add(const geometry::Region& region) {
    pack::Outline outline{.first_edge = next_index(edges_),
                          .first_triangle = next_index(triangles_),
                          .first_cell = next_index(cells_)};
    add_edges(region);
    const auto triangles = recall(memo_, geometry::triangulate, region);
    for (const geometry::Triangle& corners : *triangles) {
        triangles_.push_back(
            {outline.first_edge + corners[0], outline.first_edge + corners[1], outline.first_edge + corners[2]});
    }
    outline.edge_count = next_index(edges_) - outline.first_edge;
    outline.triangle_count = next_index(triangles_) - outline.first_triangle;
    choose_grid(outline, geometry::box_around(region));
    add_cells(outline);
    outlines_.push_back(outline);
    return next_index(outlines_) - 1;
}

void OutlinePacker::add_edges(const geometry::Region& region) {
    for (const geometry::Outline& corners : region) {
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const glm::dvec2 from = corners[index];
            const glm::dvec2 to = corners[(index + 1) % corners.size()];
            const glm::dvec2 way = from != to ? glm::normalize(to - from) : glm::dvec2(1, 0);
            edges_.push_back({to_flat_point(from), to_flat_point(to), to_fixed<Unit>(way.y), to_fixed<Unit>(-way.x),
                              to_fixed<Length>(glm::distance(from, to))});
        }
    }
}

void OutlinePacker::add_cells(const pack::Outline& outline) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> entries; // Each is a cell and an edge.
    for (std::uint32_t edge = outline.first_edge; edge < edges_.size(); ++edge) {
        for_each_cell_on(edges_[edge], outline, [&](std::uint32_t cell) { entries.emplace_back(cell, edge); });
    }
    std::ranges::sort(entries);

    auto entry = entries.begin();
    for (std::int32_t row = 0; row < outline.rows; ++row) {
        // Each row starts outside the polygon, and each edge that its top crosses leads in or out.
        bool is_inside = false;
        pack::FlatPoint corner{outline.corner.x, outline.corner.y + Length{row << outline.cell_bits}};
        for (std::int32_t column = 0; column < outline.columns; ++column) {
            const pack::FlatPoint next{corner.x + Length{1 << outline.cell_bits}, corner.y};
            const auto cell = static_cast<std::uint32_t>(row * outline.columns + column);
            cells_.push_back({next_index(cell_edges_) | (is_inside ? pack::GridCell::inside_bit : 0)});
            for (; entry != entries.end() && entry->first == cell; ++entry) {
                cell_edges_.push_back(entry->second);
                is_inside = is_inside != sim::crosses(edges_[entry->second], corner, next);
            }
            corner = next;
        }
    }
    cells_.push_back({next_index(cell_edges_)});
}

void OutlinePacker::write(pack::Writer& writer) const {
    writer.add(pack::level_section::outlines, outlines_);
    writer.add(pack::level_section::edges, edges_);
    writer.add(pack::level_section::triangles, triangles_);
    writer.add(pack::level_section::grid_cells, cells_);
    writer.add(pack::level_section::cell_edges, cell_edges_);
}

} // namespace orrery
