#include "formats/geometry/gaps.h"

#include <algorithm>
#include <map>

namespace orrery::geometry {
namespace {

/// One side of an outline. The solid is on its right.
struct Side {
    glm::dvec2 before; ///< The corner that comes before `from`.
    glm::dvec2 from;
    glm::dvec2 to;
    std::size_t outline = 0;
    double swept = 0; ///< Twice the area that the outline's earlier sides sweep about the origin.
};

class GapFinder {
public:
    GapFinder(const Region& solid, double width) : width_(width) {
        constexpr double tolerance_px = 0.1;
        for (const Outline& outline : solid) {
            add(simplified(outline, tolerance_px));
        }
    }

    std::vector<Gap> find() {
        constexpr std::size_t most_steps = 50'000'000;
        std::vector<Gap> gaps;
        for (const Side& side : sides_) {
            // The narrowest line across a neck starts at a corner that juts out.
            if (cross(side.from - side.before, side.to - side.from) <= 0 || steps_ > most_steps) {
                continue;
            }
            const std::vector<const Side*> nearby = sides_near(side.from);
            for (const Side* other : nearby) {
                const Gap gap{side.from, nearest_on_line(other->from, other->to, side.from)};
                if (faces(side, *other, gap) && !closes_dent(side, *other, gap) && is_clear(gap, nearby)) {
                    gaps.push_back(gap);
                }
            }
        }
        return gaps;
    }

private:
    using Cell = std::pair<int, int>;
    static constexpr double slack_px = 0.02;

    Cell cell_of(glm::dvec2 place) const {
        const glm::dvec2 cell = glm::floor(place / (1.5 * width_));
        return {static_cast<int>(cell.x), static_cast<int>(cell.y)};
    }

    void add(const Outline& outline) {
        const std::size_t count = outline.size();
        double swept = 0;
        for (std::size_t index = 0; index < count; ++index) {
            const Side side{outline[(index + count - 1) % count], outline[index], outline[(index + 1) % count],
                            whole_sweeps_.size(), swept};
            const int pieces = 1 + static_cast<int>(glm::distance(side.from, side.to) / width_);
            for (int piece = 0; piece < pieces; ++piece) {
                cells_[cell_of(glm::mix(side.from, side.to, (piece + 0.5) / pieces))].push_back(sides_.size());
            }
            sides_.push_back(side);
            swept += cross(side.from, side.to);
        }
        whole_sweeps_.push_back(swept);
    }

    /// Includes each side within `width_` of the place.
    std::vector<const Side*> sides_near(glm::dvec2 place) {
        std::vector<const Side*> nearby;
        const auto [column, row] = cell_of(place);
        for (const int x : {column - 1, column, column + 1}) {
            for (auto cell = cells_.lower_bound({x, row - 1});
                 cell != cells_.end() && cell->first <= Cell(x, row + 1); ++cell) {
                std::ranges::transform(cell->second, std::back_inserter(nearby),
                                       [this](std::size_t index) { return &sides_[index]; });
            }
        }
        steps_ += nearby.size();
        return nearby;
    }

    /// Whether the gap is narrow, runs through open space, and would widen if its start slid along the outline.
    bool faces(const Side& side, const Side& other, const Gap& gap) const {
        const glm::dvec2 across = gap.to - gap.from;
        return glm::dot(across, glm::normalize(side.to - side.from)) <= slack_px &&
               glm::dot(across, glm::normalize(side.before - side.from)) <= slack_px &&
               cross(other.to - other.from, gap.from - other.from) < 0 && gap.width() > slack_px &&
               gap.width() < width_ - slack_px;
    }

    bool closes_dent(const Side& side, const Side& other, const Gap& gap) const {
        if (side.outline != other.outline) {
            return false;
        }
        const double one_part = other.swept + cross(other.from, gap.to) - side.swept + cross(gap.to, gap.from);
        const double whole = whole_sweeps_[side.outline];
        const double other_part = &side < &other ? whole - one_part : whole + one_part;
        return std::min(std::abs(one_part), std::abs(other_part)) / 2 < width_ * width_;
    }

    /// Whether nothing reaches into the circle that spans the gap.
    bool is_clear(const Gap& gap, const std::vector<const Side*>& nearby) {
        steps_ += nearby.size();
        return std::ranges::none_of(nearby, [&gap](const Side* side) {
            return glm::distance(nearest_on_line(side->from, side->to, gap.middle()), gap.middle()) <
                   gap.width() / 2 - slack_px;
        });
    }

    double width_;
    std::vector<Side> sides_;
    std::vector<double> whole_sweeps_; ///< For each outline.
    std::map<Cell, std::vector<std::size_t>> cells_;
    std::size_t steps_ = 0;
};

} // namespace

std::vector<Gap> narrow_gaps(const Region& solid, double width) {
    constexpr std::size_t most_gaps = 1'000;
    std::vector<Gap> found = GapFinder(solid, width).find();
    std::ranges::stable_sort(found, {}, &Gap::width);
    std::vector<Gap> gaps;
    for (const Gap& gap : found) {
        const auto is_near = [&](const Gap& kept) {
            return glm::distance(kept.middle(), gap.middle()) < 2 * width;
        };
        if (gaps.size() < most_gaps && std::ranges::none_of(gaps, is_near)) {
            gaps.push_back(gap);
        }
    }
    return gaps;
}

} // namespace orrery::geometry
