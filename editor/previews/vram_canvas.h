#pragma once

#include "pipeline/console/vram_map.h"

#include <QImage>
#include <QWidget>

#include <map>

namespace orrery::editor {

/// The console's VRAM, a halfword wide for each row high, with pieces that can be chosen and dragged.
class VramCanvas final : public QWidget {
    Q_OBJECT

public:
    VramCanvas();

    /// `images` are by the pieces' names. The choice stays with its name.
    void show_map(VramMap map, std::map<std::string, QImage> images);

    /// Nothing shows all.
    void show_load(std::optional<std::size_t> load);

    const VramMap& map() const { return map_; }

    /// Null if there is none.
    const VramPiece* chosen() const;

    QRectF on_screen(const psx::VramRect& rect) const;

Q_SIGNALS:
    void choice_changed();

    /// During a drag, and at the end of one that is refused. `fault` is empty if the piece can lie there.
    void piece_held(orrery::VramPoint at, const QString& fault);

    /// The chosen one, to a place that is free.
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
