#pragma once

#include "editor/document/terrain_model.h"

namespace orrery::editor {

/// The last two work on scatters, and the others on terrains.
enum class BrushKind { Raise, Lower, Smooth, Flatten, Ramp, Noise, Paint, Plant, Clear };
inline constexpr std::array<std::string_view, 9> brush_names{"Raise", "Lower", "Smooth", "Flatten", "Ramp",
                                                             "Noise", "Paint", "Plant",  "Clear"};

struct Brush {
    BrushKind kind = BrushKind::Raise;
    double radius_m = 500;
    double strength = 0.5;                ///< From 0 to 1.
    std::optional<pack::Surface> surface; ///< What `Paint` lays on. If unset, height and slope decide again.

    /// The fraction of the radius in which the brush has its full effect. The effect fades beyond it.
    double core_share() const;
};

/// One touch of a brush, in the level's metres.
struct Dab {
    glm::dvec3 start_m{}; ///< The ground where the stroke began: `Flatten`'s altitude, and one end of a `Ramp`.
    glm::dvec3 at_m{};
};

/// Returns the rectangle of samples that may have changed.
Rect apply_dab(const Brush& brush, const Dab& dab, TerrainModel& terrain);

} // namespace orrery::editor
