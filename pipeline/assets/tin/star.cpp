#include "pipeline/assets/tin/star.h"

#include <cmath>

namespace orrery::tin {
namespace {

Placement at_best_height(TinVertex vertex, const HeightCost& cost) {
    // The vertex's own sample gives it a weight of 1. With much less, a thinned table has missed the star.
    if (cost.squared > 0.5) {
        vertex.height = static_cast<float>(-cost.linear / (2 * cost.squared));
    }
    return {vertex, cost.at(vertex.height)};
}

} // namespace

void Star::centre_on(std::uint32_t vertex) {
    centre_ = mesh_.vertex(vertex);
    mesh_.find_spokes(vertex, spokes_);
    is_on_border_ = mesh_.twin(spokes_.front()) == no_edge;
    rim_.assign(1, mesh_.triangle_from(spokes_.front())[1]);
    rim_moments_.clear();
    for (const HalfEdge spoke : spokes_) {
        const Triangle triangle = mesh_.triangle_from(spoke);
        rim_.push_back(triangle[2]);
        rim_moments_.push_back(table_.along(triangle[1], triangle[2]));
    }
    present_ = height_cost(centre_);
}

double Star::size() const {
    std::int64_t doubled = 0;
    for (std::size_t index = 0; index < spokes_.size(); ++index) {
        doubled += doubled_area(centre_, rim_[index], rim_[index + 1]);
    }
    return std::sqrt(static_cast<double>(doubled) / 2);
}

Placement Star::place_at(int column, int row) const {
    const TinVertex centre{column, row, centre_.height};
    return can_hold(centre) ? at_best_height(centre, height_cost(centre)) : Placement{centre};
}

Placement Star::in_place() const {
    return at_best_height(centre_, present_);
}

bool Star::can_hold(const TinVertex& centre) const {
    if (is_on_border_ &&
        (doubled_area(rim_.front(), centre_, centre) != 0 || doubled_area(rim_.back(), centre_, centre) != 0)) {
        return false;
    }
    for (std::size_t index = 0; index < spokes_.size(); ++index) {
        if (doubled_area(centre, rim_[index], rim_[index + 1]) <= 0) {
            return false;
        }
    }
    return true;
}

HeightCost Star::height_cost(const TinVertex& centre) const {
    HeightCost cost;
    const Moments first_spoke = table_.along(centre, rim_.front());
    Moments spoke = first_spoke;
    for (std::size_t index = 0; index < spokes_.size(); ++index) {
        const Triangle triangle{centre, rim_[index], rim_[index + 1]};
        const bool closes_ring = !is_on_border_ && index + 1 == spokes_.size();
        const Moments next_spoke = closes_ring ? first_spoke : table_.along(centre, triangle[2]);
        cost += table_.cost_of(triangle, spoke + rim_moments_[index] - next_spoke);
        cost.constant += validator_.price_of(triangle);
        spoke = next_spoke;
    }
    return cost;
}

} // namespace orrery::tin
