#include "pipeline/assets/tin/change_validator.h"

namespace orrery::tin {
namespace {

/// These two are shares of a triangle's mean squared error at the start.
constexpr double price_per_aspect = 0.015;
constexpr double least_gain_share = 0.02;

/// An error above the ceiling must fall to this share of itself for that alone to justify a change.
constexpr double worthwhile_fall = 0.98;

} // namespace

ChangeValidator::ChangeValidator(const Triangulation& mesh, const Grid<float>& heights, double ceiling)
    : mesh_(mesh), heights_(heights), ceiling_(ceiling), face_errors_(mesh.face_count()) {
    FitError total;
    for (std::uint32_t face = 0; face < mesh.face_count(); ++face) {
        face_errors_[face] = fit_error_of(mesh.triangle_from(3 * face), heights);
        total += face_errors_[face];
    }
    sliver_rate_ = price_per_aspect * total.squares / mesh.face_count();
    least_gain_ = least_gain_share * total.squares / mesh.face_count();
}

bool ChangeValidator::accept(std::span<const Change> changes) {
    FitError before;
    double saved_on_shape = 0;
    for (const Change& change : changes) {
        before += face_errors_[change.face];
        saved_on_shape += price_of(mesh_.triangle_from(3 * change.face)) - price_of(change.triangle);
    }

    FitError after;
    proposed_.clear();
    for (const Change& change : changes) {
        after += proposed_.emplace_back(fit_error_of(change.triangle, heights_));
        if (after.largest > std::max(ceiling_, before.largest)) {
            return false;
        }
    }

    // Half, so that rounding cannot undo the caller's estimate.
    const bool is_cheaper = before.squares - after.squares + saved_on_shape > least_gain_ / 2;
    const bool is_repair = before.largest > ceiling_ && after.largest < worthwhile_fall * before.largest;
    if (!is_cheaper && !is_repair) {
        return false;
    }
    for (std::size_t index = 0; index < changes.size(); ++index) {
        face_errors_[changes[index].face] = proposed_[index];
    }
    return true;
}

} // namespace orrery::tin
