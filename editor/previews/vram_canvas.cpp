#include "editor/previews/vram_canvas.h"

#include "editor/document/qt_text.h"
#include "editor/previews/preview.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace orrery::editor {
namespace {

constexpr QColor vram_free_colour(12, 14, 22);
constexpr QColor vram_page_colour(255, 255, 255, 36);
constexpr QColor vram_area_colour(52, 60, 84);
constexpr QColor vram_pin_colour(255, 196, 64);
constexpr QColor vram_refusal_colour(255, 72, 72);

int step_x_of(const VramPiece& piece) {
    return piece.is_clut() ? psx::clut_step_x : 1;
}

} // namespace

VramCanvas::VramCanvas() {
    setObjectName("vram");
    setFocusPolicy(Qt::StrongFocus);
}

void VramCanvas::show_map(VramMap map, std::map<std::string, QImage> images) {
    map_ = std::move(map);
    images_ = std::move(images);
    update();
    Q_EMIT choice_changed();
}

void VramCanvas::show_load(std::optional<std::size_t> load) {
    load_ = load;
    update();
}

const VramPiece* VramCanvas::chosen() const {
    const auto found = std::ranges::find(map_.pieces, chosen_name_, &VramPiece::name);
    return found != map_.pieces.end() && is_shown(*found) ? &*found : nullptr;
}

double VramCanvas::px_per_halfword() const {
    return std::min(static_cast<double>(width()) / psx::vram_width,
                    static_cast<double>(height()) / psx::vram_height);
}

QRectF VramCanvas::on_screen(const psx::VramRect& rect) const {
    const double scale = px_per_halfword();
    return {rect.x * scale, rect.y * scale, rect.width * scale, std::max(1.0, rect.height * scale)};
}

void VramCanvas::paint_piece(QPainter& painter, const VramPiece& piece, const psx::VramRect& rect) const {
    const QRectF area = on_screen(rect);
    paint_chequers(painter, area);
    if (const auto image = images_.find(piece.name()); image != images_.end()) {
        painter.drawImage(area, image->second);
    }
    if (piece.is_pinned || !piece.is_clut()) {
        painter.setPen(piece.is_pinned ? vram_pin_colour : vram_page_colour);
        painter.drawRect(area);
    }
}

void VramCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.fillRect(on_screen({0, 0, psx::vram_width, psx::vram_height}), vram_free_colour);
    painter.setPen(vram_page_colour);
    for (int y = 0; y < psx::vram_height; y += psx::page_side_texels) {
        for (int x = 0; x < psx::vram_width; x += psx::page_step_x) {
            painter.drawRect(on_screen({x, y, psx::page_step_x, psx::page_side_texels}));
        }
    }
    painter.setPen(Qt::lightGray);
    for (const auto& [name, rect] : map_.areas) {
        const QRectF area = on_screen(rect);
        const int flags = Qt::AlignCenter | Qt::TextWordWrap;
        painter.fillRect(area, vram_area_colour);
        if (area.contains(painter.boundingRect(area, flags, capitalised(name)))) {
            painter.drawText(area, flags, capitalised(name));
        }
    }
    for (const VramPiece& piece : map_.pieces) {
        if (is_shown(piece)) {
            paint_piece(painter, piece, piece.rect);
        }
    }
    if (const VramPiece* const piece = chosen()) {
        const VramPoint at = held_at_.value_or(VramPoint{piece->rect.x, piece->rect.y});
        const psx::VramRect rect{at.x, at.y, piece->rect.width, piece->rect.height};
        paint_piece(painter, *piece, rect);
        painter.setPen(QPen(held_at_ && !fault_at(at).empty() ? vram_refusal_colour : QColor(Qt::white), 2));
        painter.drawRect(on_screen(rect).adjusted(-2, -2, 2, 2));
    }
}

std::string VramCanvas::fault_at(VramPoint to) const {
    return map_.fault_of_move(static_cast<std::size_t>(chosen() - map_.pieces.data()), to);
}

void VramCanvas::move_chosen(VramPoint to) {
    if (const std::string fault = fault_at(to); !fault.empty()) {
        Q_EMIT piece_held(to, to_qt(fault));
        return;
    }
    // Move the piece here at once, so that it shows and blocks the next drag while the bake catches up.
    VramPiece& piece = *std::ranges::find(map_.pieces, chosen_name_, &VramPiece::name);
    piece.rect = {to.x, to.y, piece.rect.width, piece.rect.height};
    piece.is_pinned = true;
    update();
    Q_EMIT choice_changed();
    Q_EMIT piece_moved(to);
}

/// A CLUT is one row high, so a press near one takes it.
void VramCanvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const QPointF px = event->position();
    double nearest_px = 4;
    chosen_name_.clear();
    for (const VramPiece& piece : map_.pieces) {
        const QRectF area = on_screen(piece.rect);
        const double away_px = std::max(
            {area.left() - px.x(), px.x() - area.right(), area.top() - px.y(), px.y() - area.bottom(), 0.0});
        if (is_shown(piece) && away_px <= nearest_px) {
            nearest_px = away_px;
            chosen_name_ = piece.name();
        }
    }
    pressed_px_ = px;
    update();
    Q_EMIT choice_changed();
}

void VramCanvas::mouseMoveEvent(QMouseEvent* event) {
    const VramPiece* const piece = chosen();
    if (piece == nullptr || !pressed_px_ ||
        (!held_at_ && (event->position() - *pressed_px_).manhattanLength() < QApplication::startDragDistance())) {
        return;
    }
    const QPointF to =
        QPointF(piece->rect.x, piece->rect.y) + (event->position() - *pressed_px_) / px_per_halfword();
    const int step = step_x_of(*piece);
    held_at_ = VramPoint{std::clamp(qRound(to.x() / step) * step, 0, psx::vram_width - piece->rect.width),
                         std::clamp(qRound(to.y()), 0, psx::vram_height - piece->rect.height)};
    update();
    Q_EMIT piece_held(*held_at_, to_qt(fault_at(*held_at_)));
}

void VramCanvas::mouseReleaseEvent(QMouseEvent* /*event*/) {
    pressed_px_.reset();
    if (const std::optional<VramPoint> to = std::exchange(held_at_, std::nullopt); to && chosen() != nullptr) {
        move_chosen(*to);
    }
    update();
}

void VramCanvas::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, QPoint> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const VramPiece* const piece = chosen();
    if (event->key() == Qt::Key_Escape && pressed_px_) {
        pressed_px_.reset();
        held_at_.reset();
        update();
        Q_EMIT choice_changed();
    } else if (const auto arrow = arrows.find(event->key()); arrow != arrows.end() && piece != nullptr) {
        move_chosen({piece->rect.x + arrow->second.x() * step_x_of(*piece), piece->rect.y + arrow->second.y()});
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace orrery::editor
