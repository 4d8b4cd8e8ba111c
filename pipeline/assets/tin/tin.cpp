#include "pipeline/assets/tin/tin.h"

#include "pipeline/assets/tin/fit_error.h"
#include "pipeline/assets/tin/insertion.h"
#include "pipeline/assets/tin/refinement.h"

#include <cmath>

namespace orrery {

Tin fit_tin(const Grid<float>& heights, int most_triangles) {
    tin::Triangulation mesh(heights);
    const double largest_error = tin::insert_worst_samples(mesh, heights, static_cast<std::size_t>(most_triangles));
    if (largest_error > 0) {
        tin::refine(mesh, heights, largest_error);
    }
    return mesh.to_tin();
}

TinError error_of(const Tin& tin, const Grid<float>& heights) {
    tin::FitError total;
    for (const auto& [a, b, c] : tin.triangles) {
        total += tin::fit_error_of({tin.vertices[a], tin.vertices[b], tin.vertices[c]}, heights);
    }
    return {total.largest, std::sqrt(total.squares / static_cast<double>(heights.size().area()))};
}

} // namespace orrery
