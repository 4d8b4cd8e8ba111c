#pragma once

#include "editor/views/canvas.h"

#include <QPointer>

namespace orrery::editor {

/// The whole level, with a frame for what the canvas shows. A click or a drag moves the frame.
class Minimap : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(Workspace& workspace, QWidget* parent = nullptr);

    /// Pass two nulls when no level is in front.
    void follow(Document* document, Canvas* canvas);

    Viewport viewport() const;
    QSize sizeHint() const override { return {220, 140}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    bool has_level() const { return document_ && canvas_ && document_->level(); }
    QImage draw_level() const;

    Workspace& workspace_;
    QPointer<Document> document_;
    QPointer<Canvas> canvas_;
    QImage picture_; ///< Null when out of date.
    QTimer redraw_;  ///< Delays redrawing, so that a drag does not pay for a new picture in each frame.
};

} // namespace orrery::editor
