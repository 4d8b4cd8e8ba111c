#pragma once

#include "editor/document/latest_job.h"
#include "editor/document/workspace.h"
#include "editor/previews/preview.h"
#include "editor/previews/sprite_analysis.h"

namespace orrery::editor {

/// A sprite in motion beside its console form and palette, over its frames and its place in the atlas.
class SpritePreview final : public Preview {
    Q_OBJECT

public:
    explicit SpritePreview(Workspace& workspace);

    /// A `frame` stops the animation on that frame.
    void show_sprite(const std::string& id, bool has_pivot, std::optional<std::size_t> frame = std::nullopt);

    const SpriteAnalysis& analysis() const { return analysis_; }
    bool is_current() const { return !job_.is_busy(); }

    /// Where the whole of the original is drawn.
    QRectF original_place() const;

Q_SIGNALS:
    /// The user clicked the original. `pivot` is in fractions of its size.
    void pivot_chosen(orrery::Pair pivot);

protected:
    void tick() override { ++ticks_; }
    void paint(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF pane(int column, int row) const;
    std::size_t frame_of(const FrameSequence& sequence) const;
    void paint_strip(QPainter& painter, const QRectF& area) const;
    void paint_atlas(QPainter& painter, const QRectF& area);

    Workspace& workspace_;
    SpriteAnalysis analysis_;
    QImage small_atlas_;
    bool has_pivot_ = false;
    std::optional<std::size_t> held_frame_;
    int ticks_ = 0;
    LatestJob<SpriteAnalysis> job_;
};

} // namespace orrery::editor
