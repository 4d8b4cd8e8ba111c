#include "pipeline/assets/tin/refinement.h"

#include "pipeline/assets/tin/star.h"

#include <cmath>
#include <numeric>
#include <tuple>

namespace orrery::tin {
namespace {

/// One visit to each vertex.
struct Sweep {
    double reach; ///< A vertex's step, as a share of its star's size.
    bool is_diagonal;
};

constexpr std::array<Sweep, 4> sweeps{{{0.12, false}, {0.07, true}, {0.06, false}, {0.03, true}}};

/// A little room above the largest error saves most of the work of repairs.
constexpr double ceiling_allowance = 1.05;

/// Orders vertices by bands of rows, so that a visit finds its samples still in the cache.
std::vector<std::uint32_t> visiting_order(const Triangulation& mesh) {
    constexpr int band_rows = 64;
    std::vector<std::uint32_t> order(mesh.vertex_count());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::sort(order, {}, [&](std::uint32_t index) {
        const TinVertex& vertex = mesh.vertex(index);
        return std::tuple(vertex.row / band_rows, vertex.column, vertex.row);
    });
    return order;
}

int step_for(const Star& star, double reach) {
    return std::max(1, static_cast<int>(std::lround(reach * star.size())));
}

/// Steps along one line and then across it, each for as long as the cost falls.
Placement best_placement(const Star& star, const Sweep& sweep) {
    Placement best = star.in_place();
    const auto descend = [&](int across, int down) {
        for (bool has_moved = false;; has_moved = true) {
            const Placement next = star.place_at(best.vertex.column + across, best.vertex.row + down);
            if (!(next.cost < best.cost)) {
                return has_moved;
            }
            best = next;
        }
    };
    const int step = step_for(star, sweep.reach);
    const int skew = sweep.is_diagonal ? step : 0;
    if (!descend(step, skew)) {
        descend(-step, -skew);
    }
    if (!descend(-skew, step)) {
        descend(skew, -step);
    }
    return best;
}

/// Finds changes with the moment table, which is quick, and has `ChangeValidator` measure them.
class Refiner {
public:
    Refiner(Triangulation& mesh, const Grid<float>& heights, double ceiling)
        : mesh_(mesh),
          heights_(heights),
          table_(heights, mesh.face_count()),
          validator_(mesh, heights, ceiling),
          star_(mesh, table_, validator_) {}

    void visit(std::uint32_t vertex, const Sweep& sweep) {
        flip_spokes(vertex);
        star_.centre_on(vertex);
        if (lower_cost(vertex, sweep) && is_above_ceiling()) {
            star_.centre_on(vertex);
        }
        if (is_above_ceiling()) {
            lower_largest_error(vertex, sweep);
        }
    }

private:
    bool is_above_ceiling() const {
        return std::ranges::any_of(star_.spokes(),
                                   [&](HalfEdge spoke) { return validator_.is_above_ceiling(face_of(spoke)); });
    }

    /// An edge is tried from its end with the lower index. Each flip takes a spoke away, so the loop ends.
    void flip_spokes(std::uint32_t vertex) {
        const auto flips = [&](HalfEdge spoke) { return mesh_.origin(next_of(spoke)) > vertex && try_flip(spoke); };
        do {
            mesh_.find_spokes(vertex, spokes_);
        } while (std::ranges::any_of(spokes_, flips));
    }

    bool try_flip(HalfEdge edge) {
        const HalfEdge other = mesh_.twin(edge);
        if (other == no_edge) {
            return false;
        }
        const auto [a, b, c] = mesh_.triangle_from(edge);
        const TinVertex d = mesh_.triangle_from(other)[2];
        if (doubled_area(c, a, d) <= 0 || doubled_area(c, d, b) <= 0) {
            return false;
        }
        const bool is_promising = validator_.is_above_ceiling(face_of(edge)) ||
                                  validator_.is_above_ceiling(face_of(other)) ||
                                  gain_from_flip(a, b, c, d) > validator_.least_gain();
        const std::array<Change, 2> changes{{{face_of(edge), {c, a, d}}, {face_of(other), {c, d, b}}}};
        if (!is_promising || !validator_.accept(changes)) {
            return false;
        }
        mesh_.flip(edge);
        return true;
    }

    /// The corners are named as for `Triangulation::flip`.
    double gain_from_flip(const TinVertex& a, const TinVertex& b, const TinVertex& c, const TinVertex& d) const {
        const auto cost = [&](const Triangle& triangle, const Moments& owned) {
            return table_.cost_of(triangle, owned).at(triangle[0].height) + validator_.price_of(triangle);
        };
        const Moments ab = table_.along(a, b);
        const Moments bc = table_.along(b, c);
        const Moments ca = table_.along(c, a);
        const Moments ad = table_.along(a, d);
        const Moments db = table_.along(d, b);
        const Moments cd = table_.along(c, d);
        const double before = cost({a, b, c}, ab + bc + ca) + cost({b, a, d}, ad + db - ab);
        const double after = cost({c, a, d}, ca + ad - cd) + cost({c, d, b}, cd + db + bc);
        return before - after;
    }

    /// Where the best place would break the ceiling, a new height alone may not.
    bool lower_cost(std::uint32_t vertex, const Sweep& sweep) {
        const double to_beat = star_.present_cost() - validator_.least_gain();
        const Placement best = best_placement(star_, sweep);
        const Placement in_place = star_.in_place();
        if (best.cost < std::min(to_beat, in_place.cost) && try_move(vertex, best.vertex)) {
            return true;
        }
        return in_place.cost < to_beat && try_move(vertex, in_place.vertex);
    }

    /// The table knows nothing of the largest error, so the validator measures each place and height nearby.
    void lower_largest_error(std::uint32_t vertex, const Sweep& sweep) {
        const TinVertex start = mesh_.vertex(vertex);
        const int step = step_for(star_, sweep.reach);
        for (const int down : {0, -step, step}) {
            for (const int across : {0, -step, step}) {
                const Placement place = star_.place_at(start.column + across, start.row + down);
                if (!std::isfinite(place.cost)) {
                    continue;
                }
                const auto [column, row, height] = place.vertex;
                if (try_move(vertex, place.vertex) || try_move(vertex, {column, row, heights_.at(column, row)})) {
                    return;
                }
            }
        }
    }

    bool try_move(std::uint32_t vertex, const TinVertex& to) {
        changes_.clear();
        for (const HalfEdge spoke : star_.spokes()) {
            Triangle triangle = mesh_.triangle_from(spoke);
            triangle[0] = to;
            changes_.push_back({face_of(spoke), triangle});
        }
        if (!validator_.accept(changes_)) {
            return false;
        }
        mesh_.move(vertex, to);
        return true;
    }

    Triangulation& mesh_;
    const Grid<float>& heights_;
    MomentTable table_;
    ChangeValidator validator_;
    Star star_;
    std::vector<HalfEdge> spokes_;
    std::vector<Change> changes_;
};

} // namespace

void refine(Triangulation& mesh, const Grid<float>& heights, double largest_error) {
    Refiner refiner(mesh, heights, largest_error * ceiling_allowance);
    const std::vector<std::uint32_t> order = visiting_order(mesh);
    for (const Sweep& sweep : sweeps) {
        for (const std::uint32_t vertex : order) {
            refiner.visit(vertex, sweep);
        }
    }
}

} // namespace orrery::tin
