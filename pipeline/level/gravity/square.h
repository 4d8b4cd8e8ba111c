#pragma once

#include "pipeline/level/gravity/cell_fit.h"
#include "pipeline/level/gravity/planets.h"

/// One node of the quadtree that the bake walks.
namespace orrery::gravity {

struct Square {
    int x_px = 0;
    int y_px = 0;
    int side_px = 0;

    float half_side_px() const { return static_cast<float>(side_px) / 2; }
    glm::dvec2 centre_px() const { return glm::dvec2(x_px, y_px) + side_px / 2.0; }

    Square quarter(unsigned index) const {
        const int half = side_px / 2;
        return {x_px + (index % 2 == 0 ? 0 : half), y_px + (index < 2 ? 0 : half), half};
    }
};

/// All the pull over a square: that of distant planets as one smooth field, and the others one by one.
struct Surroundings {
    FarField far_field;
    std::vector<Source> near_planets;
};

/// Fills `inner` for one quarter of `square`, and moves each planet that is now distant enough into its far field.
void narrow(std::span<const Body> bodies, const Square& square, const Surroundings& outer, unsigned quarter,
            Surroundings& inner);

/// How a cell does at its sample points outside planets.
struct CellQuality {
    bool wants_split = false;
    int poor_samples = 0; ///< Off by more than 1%.
    float worst_error = 0;
};

/// Makes the cell for one quarter of `square`. `scratch` only saves allocations.
CellQuality make_cell(std::span<const Body> bodies, const Square& square, const Surroundings& outer,
                      unsigned quarter, std::vector<Source>& scratch, pack::GravityCell& cell);

} // namespace orrery::gravity
