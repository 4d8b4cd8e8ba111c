#pragma once

#include "editor/document/level_runs.h"

#include <QPainter>

namespace orrery::editor {

/// What a level's views show of its runs.
struct RunOverlay {
    std::shared_ptr<const LevelRuns> runs;  ///< Null if there are none to show.
    const TracedRun* chosen = nullptr;      ///< Null for none. It lasts as long as `runs` and `moment` do.
    std::shared_ptr<const Scrubber> moment; ///< The current tick of the chosen run.
    std::vector<pack::Note> notes;
    bool shows_all = false;
    std::shared_ptr<const Trace> as_recorded; ///< The chosen run on the level that it was flown in, if known.
    QString trouble;                          ///< The error that keeps the latest edit out of the chosen run.

    /// How the chosen run ends now. Empty if it goes as it was recorded.
    QString news() const;
};

struct Projected {
    QPointF px;
    double px_per_unit = 1;
};

/// Nothing for a place that is behind the eye.
using Projection = std::function<std::optional<Projected>(glm::dvec3)>;

/// With `has_heat_map` false, as in the 3D view, each path is drawn faintly in place of the heat map.
void paint_runs(QPainter& painter, const RunOverlay& overlay, const Projection& project, bool has_heat_map);

} // namespace orrery::editor
