#include "pipeline/assets/terrain/painting.h"

#include "formats/source/types/scatter.h"

#include <glm/glm.hpp>

#include <charconv>

namespace orrery {
namespace {

using types::scatter::paint_cell_m;
using types::scatter::paint_tile_cells;

constexpr auto cells_in_a_tile = std::size_t{paint_tile_cells} * paint_tile_cells;

std::optional<std::string> from_runs(std::string_view runs) {
    std::string cells;
    const char* const end = runs.data() + runs.size();
    for (const char* next = runs.data(); next != end; ++next) {
        std::size_t count = 0;
        next = std::from_chars(next, end, count).ptr;
        if (count == 0 || count > cells_in_a_tile - cells.size() || next == end ||
            std::string_view("rpx").find(*next) == std::string_view::npos) {
            return std::nullopt;
        }
        cells.append(count, *next);
    }
    return cells.size() == cells_in_a_tile ? std::optional(cells) : std::nullopt;
}

std::string to_runs(const std::string& cells) {
    std::string runs;
    for (std::size_t first = 0; first < cells.size();) {
        const std::size_t end = std::min(cells.find_first_not_of(cells[first], first), cells.size());
        runs += fmt::format("{}{}", end - first, cells[first]);
        first = end;
    }
    return runs;
}

/// The tile that holds a cell, and the cell's index in it.
std::pair<Pair, std::size_t> locate_cell(glm::dvec2 cell) {
    const glm::dvec2 tile = glm::floor(cell / double{paint_tile_cells}) + 0.0; // Never -0, which would be written.
    const glm::dvec2 inside = cell - tile * double{paint_tile_cells};
    return {{tile.x, tile.y}, static_cast<std::size_t>(inside.y * paint_tile_cells + inside.x)};
}

} // namespace

Painting::Painting(const Record& scatter, const Reporter& report) {
    std::map<Pair, int> lines;
    for (const Value& item : scatter.list(key::painted)) {
        const auto& tile = item.as<Record>();
        const Pair at{std::floor(tile.pair(key::at).x), std::floor(tile.pair(key::at).y)};
        if (const auto [first, is_new] = lines.emplace(at, tile.position().line); !is_new) {
            report.at(tile.position())
                .error("this tile is also on line {}, as after a merge; keep one", first->second);
        }
        if (std::optional<std::string> cells = from_runs(tile.text(key::cells))) {
            tiles_.insert_or_assign(at, std::move(*cells));
        } else {
            report.at(tile.position_of(key::cells))
                .error("these are not runs of r, p and x that add up to {} cells; restore the line from an earlier "
                       "version, or remove it",
                       cells_in_a_tile);
        }
    }
}

Painting::Mark Painting::at(glm::dvec2 place_m) const {
    if (tiles_.empty()) {
        return Mark::Rule;
    }
    const auto [tile, index] = locate_cell(glm::floor(place_m / paint_cell_m));
    const auto found = tiles_.find(tile);
    return found != tiles_.end() ? Mark{found->second[index]} : Mark::Rule;
}

void Painting::stroke(glm::dvec2 from_m, glm::dvec2 to_m, double radius_m, Mark mark, double rule_radius_m) {
    const double furthest_m =
        types::scatter::painted_tile_table().field(key::at).range.most * paint_tile_cells * paint_cell_m;
    const auto cell_of = [furthest_m](glm::dvec2 place_m) {
        return glm::ivec2(glm::floor(glm::clamp(place_m, -furthest_m, furthest_m) / paint_cell_m));
    };
    const glm::ivec2 first = cell_of(glm::min(from_m, to_m) - radius_m);
    const glm::ivec2 last = cell_of(glm::max(from_m, to_m) + radius_m);
    const glm::dvec2 way = to_m - from_m;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const glm::dvec2 offset = (glm::dvec2(x, y) + 0.5) * paint_cell_m - from_m;
            const double share = std::clamp(glm::dot(offset, way) / std::max(glm::dot(way, way), 1e-9), 0.0, 1.0);
            if (glm::distance(offset, way * share) <= radius_m || glm::ivec2(x, y) == cell_of(to_m)) {
                const bool is_bare =
                    mark == Mark::Cleared &&
                    (rule_radius_m == 0 || glm::length(offset + from_m) > rule_radius_m + paint_cell_m);
                const auto [tile, index] = locate_cell({x, y});
                tiles_.try_emplace(tile, cells_in_a_tile, static_cast<char>(Mark::Rule)).first->second[index] =
                    static_cast<char>(is_bare ? Mark::Rule : mark);
            }
        }
    }
}

std::vector<std::pair<glm::dvec2, glm::dvec2>> Painting::planted_areas_m() const {
    constexpr double tile_m = paint_cell_m * paint_tile_cells;
    std::vector<std::pair<glm::dvec2, glm::dvec2>> areas;
    for (const auto& [tile, cells] : tiles_) {
        if (cells.find(static_cast<char>(Mark::Planted)) != std::string::npos) {
            const glm::dvec2 corner = glm::dvec2(tile.x, tile.y) * tile_m;
            areas.emplace_back(corner, corner + tile_m);
        }
    }
    return areas;
}

Value Painting::written() const {
    List list;
    for (const auto& [at, cells] : tiles_) {
        if (cells.find_first_not_of(static_cast<char>(Mark::Rule)) != std::string::npos) {
            Record tile(types::scatter::painted_tile_table());
            tile.set(key::at, at);
            tile.set(key::cells, to_runs(cells));
            list.push_back({std::move(tile)});
        }
    }
    return list.empty() ? Value{} : Value{std::move(list)};
}

} // namespace orrery
