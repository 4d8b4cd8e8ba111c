#pragma once

#include "editor/document/level_runs.h"

#include <QPainter>

namespace orrery::editor {

/// What a level's views show of its runs.
struct RunOverlay {
    std::shared_ptr<const LevelRuns> runs;  ///< Null for nothing.
    const TracedRun* chosen = nullptr;      ///< One of them, or null.
    std::shared_ptr<const Scrubber> moment; ///< In the chosen run.
    std::vector<pack::Note> notes;
    bool shows_all = false;
};

struct Projected {
    QPointF px;
    double px_per_unit = 1;
};

/// Nothing for a place that is behind the eye.
using Projection = std::function<std::optional<Projected>(glm::dvec3)>;

/// The 3D view has no heat map, and `has_heat_map` false draws each path faintly in its place.
void paint_runs(QPainter& painter, const RunOverlay& overlay, const Projection& project, bool has_heat_map);

} // namespace orrery::editor
