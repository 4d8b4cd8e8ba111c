#include "pipeline/level/gravity/gravity_bake.h"

#include "formats/io/grid.h"
#include "pipeline/level/gravity/square.h"
#include "pipeline/level/gravity/wide_registers.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <bit>

namespace orrery {
namespace {

using gravity::Square;
using gravity::Surroundings;

constexpr int cell_side_px = 1 << pack::gravity_cell_bits;
constexpr int smallest_side_px = 1 << pack::gravity_smallest_cell_bits;
constexpr int block_side_bits = 9;
constexpr int block_side_px = 1 << block_side_bits;

/// One sample may fall where all pulls cancel, and any table is off there. Two mean that the cell is poor.
constexpr int poor_samples_in_trouble = 2;

/// The result of one task. Split cells count their quarters from the start of `quarters`.
struct Block {
    std::vector<pack::GravityCell> quarters;
    GravityTrouble trouble;
};

void add_trouble(GravityTrouble& total, const GravityTrouble& more) {
    total.area_px2 += more.area_px2;
    if (more.worst_error > total.worst_error) {
        total.worst_error = more.worst_error;
        total.worst_at_px = more.worst_at_px;
    }
}

bool is_in_table(const Square& square, const Grid<pack::GravityCell>& cells) {
    return square.x_px < cells.width * cell_side_px && square.y_px < cells.height * cell_side_px;
}

class BlockBaker {
public:
    BlockBaker(std::span<const Body> bodies, Grid<pack::GravityCell>& cells, Block& block)
        : bodies_(bodies), cells_(cells), block_(block) {}

    void bake(const Square& square, const Surroundings& outer) {
        for (unsigned quarter = 0; quarter < 4; ++quarter) {
            const Square part = square.quarter(quarter);
            if (!is_in_table(part, cells_)) {
                continue;
            }
            if (part.side_px > cell_side_px) {
                bake(part, narrowed(square, outer, quarter));
            } else {
                cells_.at(part.x_px / cell_side_px, part.y_px / cell_side_px) = cell_for(square, outer, quarter);
            }
        }
    }

private:
    const Surroundings& narrowed(const Square& square, const Surroundings& outer, unsigned quarter) {
        Surroundings& inner =
            by_side_bits_[static_cast<std::size_t>(std::countr_zero(static_cast<unsigned>(square.side_px / 2)))];
        in_wide_registers([&] { gravity::narrow(bodies_, square, outer, quarter, inner); });
        return inner;
    }

    pack::GravityCell cell_for(const Square& square, const Surroundings& outer, unsigned quarter) {
        const Square part = square.quarter(quarter);
        pack::GravityCell cell;
        const gravity::CellQuality quality =
            in_wide_registers([&] { return gravity::make_cell(bodies_, square, outer, quarter, scratch_, cell); });
        if (quality.wants_split && part.side_px > smallest_side_px) {
            const Surroundings& inner = narrowed(square, outer, quarter);
            const std::size_t first = block_.quarters.size();
            block_.quarters.resize(first + 4);
            for (unsigned index = 0; index < 4; ++index) {
                const pack::GravityCell made = cell_for(part, inner, index);
                block_.quarters[first + index] = made;
            }
            cell.split_into(static_cast<std::uint32_t>(first));
        } else if (quality.poor_samples >= poor_samples_in_trouble) {
            add_trouble(block_.trouble,
                        {Size{part.side_px, part.side_px}.area(), quality.worst_error, part.centre_px()});
        }
        return cell;
    }

    std::span<const Body> bodies_;
    Grid<pack::GravityCell>& cells_;
    Block& block_;
    std::array<Surroundings, block_side_bits> by_side_bits_;
    std::vector<gravity::Source> scratch_;
};

void bake_blocks(std::span<const Body> bodies, const Square& square, const Surroundings& outer,
                 Grid<pack::GravityCell>& cells, Grid<Block>& blocks) {
    if (square.side_px == block_side_px) {
        BlockBaker(bodies, cells, blocks.at(square.x_px / block_side_px, square.y_px / block_side_px))
            .bake(square, outer);
        return;
    }
    tbb::parallel_for(0U, 4U, [&](unsigned quarter) {
        if (is_in_table(square.quarter(quarter), cells)) {
            Surroundings inner;
            in_wide_registers([&] { gravity::narrow(bodies, square, outer, quarter, inner); });
            bake_blocks(bodies, square.quarter(quarter), inner, cells, blocks);
        }
    });
}

void shift_quarters(pack::GravityCell& cell, std::size_t offset) {
    if (cell.is_split != 0) {
        cell.split_into(cell.first_quarter() + static_cast<std::uint32_t>(offset));
    }
}

/// Puts each block's quarters after the whole cells, in the blocks' order.
void join_blocks(Grid<pack::GravityCell> cells, Grid<Block> blocks, BakedGravity& baked) {
    Grid<std::size_t> offsets(blocks.size());
    std::size_t total = cells.cells.size();
    for (std::size_t index = 0; index < blocks.cells.size(); ++index) {
        offsets.cells[index] = total;
        total += blocks.cells[index].quarters.size();
    }
    constexpr int cells_per_block = block_side_px / cell_side_px;
    for (int row = 0; row < cells.height; ++row) {
        for (int column = 0; column < cells.width; ++column) {
            shift_quarters(cells.at(column, row), offsets.at(column / cells_per_block, row / cells_per_block));
        }
    }
    baked.cells = std::move(cells.cells);
    baked.cells.reserve(total);
    for (std::size_t index = 0; index < blocks.cells.size(); ++index) {
        add_trouble(baked.trouble, blocks.cells[index].trouble);
        for (const pack::GravityCell& quarter : blocks.cells[index].quarters) {
            shift_quarters(baked.cells.emplace_back(quarter), offsets.cells[index]);
        }
    }
}

} // namespace

BakedGravity bake_gravity(std::span<const Body> bodies, glm::dvec2 level_size_px) {
    BakedGravity baked;
    Surroundings everything;
    for (const Body& body : bodies) {
        if (const auto mass = static_cast<float>(body.gravity_px_s2 * body.radius_px * body.radius_px); mass != 0) {
            everything.near_planets.push_back(
                {.mass = mass, .planet = static_cast<std::uint16_t>(baked.planets.size())});
        }
        baked.planets.push_back(to_planet(body));
    }
    if (everything.near_planets.empty()) {
        return baked;
    }

    const auto count_of = [level_size_px](int side_px) {
        return Size{static_cast<int>(std::ceil(level_size_px.x / side_px)),
                    static_cast<int>(std::ceil(level_size_px.y / side_px))};
    };
    Grid<pack::GravityCell> cells(count_of(cell_side_px));
    Grid<Block> blocks(count_of(block_side_px));
    baked.columns = cells.width;
    baked.rows = cells.height;
    const auto blocks_a_side = std::bit_ceil(static_cast<unsigned>(std::max(blocks.width, blocks.height)));
    bake_blocks(bodies, {0, 0, static_cast<int>(blocks_a_side) * block_side_px}, everything, cells, blocks);
    join_blocks(std::move(cells), std::move(blocks), baked);
    return baked;
}

} // namespace orrery
