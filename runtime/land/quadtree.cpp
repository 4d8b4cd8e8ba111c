#include "runtime/land/quadtree.h"

#include <utility>

namespace orrery::land {
namespace {

constexpr std::array<glm::ivec2, 4> quarters{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};
constexpr std::array<glm::ivec2, 4> neighbours{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

/// Haze is worked out at vertices, so even flat ground is split while a patch is this many times as large as it is
/// far.
constexpr float largest_patch_per_distance = 1.5F;

template <typename T>
bool has_cell(const Grid<T>& grid, glm::ivec2 at) {
    return grid.bounds().contains({at.x, at.y, 1, 1});
}

} // namespace

class Quadtree::Selection {
public:
    Selection(const Quadtree& tree, const Relief& relief, const Sight& sight)
        : levels_(tree.levels_),
          sight_(sight),
          cell_m_(relief.cell_m()),
          last_sample_(relief.cells()),
          eye_m_(relief.footprint.share_of(glm::dvec2(sight.eye_m)) * relief.footprint.size_m, sight.eye_m.z) {
        for (const glm::vec3 side : sight.sides) {
            sides_.emplace_back(relief.footprint.unturned(glm::dvec2(side)), side.z);
        }
        for (const Grid<Node>& level : levels_) {
            is_split_.emplace_back(level.size());
        }
    }

    std::vector<Patch> run() && {
        refine(levels_.size() - 1, {0, 0});
        collect(levels_.size() - 1, {0, 0});
        return std::move(patches_);
    }

private:
    /// In the relief's axes, relative to the eye.
    struct Box {
        glm::vec3 low;
        glm::vec3 high;
    };

    /// Nothing if the node is out of sight, or beyond the relief.
    std::optional<Box> visible_box(std::size_t level, glm::ivec2 at) const {
        if (!has_cell(levels_[level], at)) {
            return std::nullopt;
        }
        const Node& node = levels_[level].at(at.x, at.y);
        if (node.highest_m < sight_.lowest_m || node.lowest_m > sight_.highest_m) {
            return std::nullopt;
        }
        const int span = patch_cells << level;
        const glm::ivec2 last = glm::min((at + 1) * span, last_sample_);
        const bool has_wall = at.x == 0 || at.y == 0 || last.x == last_sample_.x || last.y == last_sample_.y;
        const float bottom_m = has_wall ? std::min(node.lowest_m, sight_.lowest_m) : node.lowest_m;
        const Box box{glm::vec3(glm::vec2(at * span) * cell_m_, bottom_m) - eye_m_,
                      glm::vec3(glm::vec2(last) * cell_m_, node.highest_m) - eye_m_};
        for (const glm::vec3 side : sides_) {
            if (glm::dot(side, glm::mix(box.low, box.high, glm::greaterThan(side, glm::vec3(0)))) < 0) {
                return std::nullopt;
            }
        }
        return box;
    }

    void refine(std::size_t level, glm::ivec2 at) {
        const std::optional<Box> box = level > 0 ? visible_box(level, at) : std::nullopt;
        if (!box) {
            return;
        }
        const float distance_m = glm::length(glm::clamp(glm::vec3(0), box->low, box->high));
        const float cell_m = std::max(cell_m_.x, cell_m_.y) * static_cast<float>(1 << level);
        const bool is_rough = levels_[level].at(at.x, at.y).error_m > sight_.most_error * distance_m &&
                              cell_m > sight_.least_cell * distance_m;
        if (is_rough || cell_m * patch_cells > largest_patch_per_distance * distance_m) {
            split(level, at);
            for (const glm::ivec2 quarter : quarters) {
                refine(level - 1, 2 * at + quarter);
            }
        }
    }

    /// Also splits the parents of the node's neighbours, which keeps strides within a factor of two.
    void split(std::size_t level, glm::ivec2 at) {
        if (level == levels_.size() || std::exchange(is_split_[level].at(at.x, at.y), 1) != 0) {
            return;
        }
        split(level + 1, at / 2);
        for (const glm::ivec2 step : neighbours) {
            if (has_cell(levels_[level], at + step)) {
                split(level + 1, (at + step) / 2);
            }
        }
    }

    void collect(std::size_t level, glm::ivec2 at) {
        if (!visible_box(level, at)) {
            return;
        }
        const int span = patch_cells << level;
        if (is_split_[level].at(at.x, at.y) != 0) {
            const glm::ivec2 nearest(
                glm::greaterThan(glm::vec2(eye_m_), glm::vec2(at * span + span / 2) * cell_m_));
            for (const glm::ivec2 quarter : quarters) {
                collect(level - 1, 2 * at + (nearest ^ quarter));
            }
            return;
        }
        Patch patch{at * span, 1 << level};
        for (std::size_t side = 0; side < neighbours.size(); ++side) {
            const glm::ivec2 next = at + neighbours[side];
            patch.meets_coarser[side] =
                has_cell(levels_[level], next) && is_split_[level + 1].at(next.x / 2, next.y / 2) == 0;
        }
        patches_.push_back(patch);
    }

    const std::vector<Grid<Node>>& levels_;
    const Sight& sight_;
    glm::vec2 cell_m_;
    glm::ivec2 last_sample_;
    glm::vec3 eye_m_; ///< In the relief's axes, from its first sample.
    std::vector<glm::vec3> sides_;
    std::vector<Grid<std::uint8_t>> is_split_;
    std::vector<Patch> patches_;
};

Quadtree::Quadtree(const Relief& relief) {
    const glm::ivec2 cells(relief.cells());
    for (int span = patch_cells; levels_.empty() || levels_.back().cells.size() > 1; span *= 2) {
        const glm::ivec2 nodes = (cells + span - 1) / span;
        levels_.emplace_back(Size{nodes.x, nodes.y});
    }
    update(relief, relief.altitudes_m.bounds());
}

void Quadtree::update(const Relief& relief, Rect samples) {
    for (std::size_t level = 0; level < levels_.size(); ++level) {
        const int span = patch_cells << level;
        Grid<Node>& nodes = levels_[level];
        for (int y = (samples.y - 1) / span; y < nodes.height && y * span < samples.bottom(); ++y) {
            for (int x = (samples.x - 1) / span; x < nodes.width && x * span < samples.right(); ++x) {
                nodes.at(x, y) = measure(relief.altitudes_m, level, {x, y});
            }
        }
    }
}

Quadtree::Node Quadtree::measure(const Grid<float>& altitudes_m, std::size_t level, glm::ivec2 node) const {
    const glm::ivec2 first = node * (patch_cells << level);
    Node measured{altitudes_m.at(first.x, first.y), altitudes_m.at(first.x, first.y)};
    const auto take_in = [&measured](const Node& part) {
        measured = {std::min(measured.lowest_m, part.lowest_m), std::max(measured.highest_m, part.highest_m),
                    std::max(measured.error_m, part.error_m)};
    };
    // Each vertex that the next finer patches add is compared with the middle of the edge that it would split.
    const int step = level == 0 ? 1 : 1 << (level - 1);
    const int steps = level == 0 ? patch_cells : 2 * patch_cells;
    const auto altitude_at = [&](glm::ivec2 at) {
        return altitudes_m.clamped_at(first.x + at.x * step, first.y + at.y * step);
    };
    for (glm::ivec2 at(0); at.y <= steps; ++at.y) {
        for (at.x = 0; at.x <= steps; ++at.x) {
            const glm::ivec2 half_edge = level == 0 ? glm::ivec2(0) : at % 2;
            const float here = altitude_at(at);
            take_in({here, here, std::abs(here - (altitude_at(at - half_edge) + altitude_at(at + half_edge)) / 2)});
        }
    }
    for (const glm::ivec2 quarter : quarters) {
        if (const glm::ivec2 child = 2 * node + quarter; level > 0 && has_cell(levels_[level - 1], child)) {
            take_in(levels_[level - 1].at(child.x, child.y));
        }
    }
    return measured;
}

std::vector<Patch> Quadtree::select(const Relief& relief, const Sight& sight) const {
    return Selection(*this, relief, sight).run();
}

} // namespace orrery::land
