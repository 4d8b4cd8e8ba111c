#pragma once

#include "pipeline/console/vram_map.h"

#include <QImage>
#include <QWidget>

#include <map>

namespace orrery::editor {

/// Shows the console's VRAM with one square for each halfword. Pieces can be chosen and dragged.
class VramCanvas final : public QWidget {
    Q_OBJECT

public:
    VramCanvas();

    /// `images` is keyed by piece name. The chosen piece stays chosen if its name is still there.
    void show_map(VramMap map, std::map<std::string, QImage> images);

    /// Shows only the pieces of one load, or all of them if `load` is empty.
    void show_load(std::optional<std::size_t> load);

    const VramMap& map() const { return map_; }

    /// Null if no piece is chosen.
    const VramPiece* chosen() const;

    QRectF on_screen(const psx::VramRect& rect) const;

Q_SIGNALS:
    void choice_changed();

    /// Emitted during a drag, and when a drop is refused. `fault` is empty if the piece can lie there.
    void piece_held(orrery::VramPoint at, const QString& fault);

    /// The chosen piece was moved to a free place.
    void piece_moved(orrery::VramPoint to);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double px_per_halfword() const;
    bool is_shown(const VramPiece& piece) const { return !load_ || are_loaded_together(piece.loads, {*load_}); }
    std::string fault_at(VramPoint to) const;
    void move_chosen(VramPoint to);
    void paint_piece(QPainter& painter, const VramPiece& piece, const psx::VramRect& rect) const;

    VramMap map_;
    std::map<std::string, QImage> images_;
    std::optional<std::size_t> load_;
    std::string chosen_name_;
    std::optional<QPointF> pressed_px_;
    std::optional<VramPoint> held_at_;
};

} // namespace orrery::editor
