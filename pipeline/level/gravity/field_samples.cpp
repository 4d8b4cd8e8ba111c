#include "pipeline/level/gravity/field_samples.h"

namespace orrery::gravity {
namespace {

constexpr std::size_t far_side = 8;

/// cos((2k + 1) pi / 16), and cos(k pi / 3).
constexpr std::array<double, far_side> far_nodes{-0.98078528, -0.83146961, -0.55557023, -0.19509032,
                                                 0.19509032,  0.55557023,  0.83146961,  0.98078528};
constexpr std::array<double, 4> cell_nodes{-1, -0.5, 0.5, 1};

template <std::size_t Side>
constexpr Samples<Side> grid_of(const std::array<double, Side>& nodes) {
    Samples<Side> points;
    for (std::size_t index = 0; index < Samples<Side>::count; ++index) {
        points.x[index] = static_cast<float>(nodes[index % Side]);
        points.y[index] = static_cast<float>(nodes[index / Side]);
    }
    return points;
}

/// [k][i] is the Lagrange weight of the whole's node k at a half's node i.
template <std::size_t Side>
using Weights = std::array<std::array<float, Side>, far_side>;

/// Returns the weights for the first half of an axis, then for the second.
template <std::size_t Side>
constexpr std::array<Weights<Side>, 2> half_weights(const std::array<double, Side>& nodes) {
    std::array<Weights<Side>, 2> halves{};
    for (std::size_t half = 0; half < 2; ++half) {
        for (std::size_t from = 0; from < far_side; ++from) {
            for (std::size_t to = 0; to < Side; ++to) {
                const double place = nodes[to] / 2 + (half == 0 ? -0.5 : 0.5);
                double weight = 1;
                for (std::size_t other = 0; other < far_side; ++other) {
                    if (other != from) {
                        weight *= (place - far_nodes[other]) / (far_nodes[from] - far_nodes[other]);
                    }
                }
                halves[half][from][to] = static_cast<float>(weight);
            }
        }
    }
    return halves;
}

template <std::size_t Side>
std::array<float, Side * Side> interpolate(const std::array<float, FarField::count>& whole,
                                           const Weights<Side>& across, const Weights<Side>& down) {
    std::array<float, Side * Side> result{};
    for (std::size_t row = 0; row < Side; ++row) {
        std::array<float, far_side> blended{};
#pragma GCC unroll 8
        for (std::size_t from = 0; from < far_side; ++from) {
            for (std::size_t column = 0; column < far_side; ++column) {
                blended[column] += down[from][row] * whole[from * far_side + column];
            }
        }
#pragma GCC unroll 8
        for (std::size_t from = 0; from < far_side; ++from) {
            for (std::size_t column = 0; column < Side; ++column) {
                result[row * Side + column] += blended[from] * across[from][column];
            }
        }
    }
    return result;
}

template <std::size_t Side>
Samples<Side> quarter_of(const FarField& whole, unsigned quarter, const std::array<Weights<Side>, 2>& halves) {
    const Weights<Side>& across = halves[quarter % 2];
    const Weights<Side>& down = halves[quarter / 2];
    return {interpolate(whole.x, across, down), interpolate(whole.y, across, down)};
}

} // namespace

const FarField& far_points() {
    static constexpr FarField points = grid_of(far_nodes);
    return points;
}

const CellField& cell_points() {
    static constexpr CellField points = grid_of(cell_nodes);
    return points;
}

FarField far_field_of_quarter(const FarField& whole, unsigned quarter) {
    static constexpr auto halves = half_weights(far_nodes);
    return quarter_of(whole, quarter, halves);
}

CellField cell_field_of_quarter(const FarField& whole, unsigned quarter) {
    static constexpr auto halves = half_weights(cell_nodes);
    return quarter_of(whole, quarter, halves);
}

} // namespace orrery::gravity
