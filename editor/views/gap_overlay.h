#pragma once

#include "editor/document/latest_job.h"
#include "editor/document/workspace.h"
#include "editor/views/viewport.h"
#include "formats/geometry/gaps.h"

#include <QPainter>
#include <QTimer>

namespace orrery::editor {

/// Marks the gaps between a level's walls that are too narrow for the ship. They are found on another thread, once
/// the edits pause. What moves, starts inactive or can be shot away makes no gap.
class GapOverlay {
public:
    /// `on_new_gaps` is called whenever a search ends.
    GapOverlay(Workspace& workspace, const Document& document, const std::function<void()>& on_new_gaps);

    void paint(QPainter& painter, const Viewport& view) const;

    const std::vector<geometry::Gap>& gaps() const { return gaps_; }

    /// Whether `gaps` are those of the level as it is now.
    bool is_current() const { return !delay_.isActive() && !job_.is_busy(); }

private:
    void search();

    const Document& document_;
    QTimer delay_;
    double ship_width_px_ = 0;
    std::vector<geometry::Gap> gaps_;
    LatestJob<std::vector<geometry::Gap>> job_;
};

} // namespace orrery::editor
