#include "editor/previews/sprite_preview.h"

#include "editor/document/qt_image.h"
#include "editor/document/qt_text.h"
#include "formats/base/palette.h"
#include "formats/io/text.h"

#include <QMouseEvent>
#include <QPainter>

namespace orrery::editor {
namespace {

constexpr double pane_title_px = 24;
constexpr double palette_height_px = 72;

void paint_frame(QPainter& painter, const FrameSequence::Frame& frame, const QRectF& whole_px) {
    const double scale = whole_px.width() / frame.whole.width();
    paint_chequers(painter, whole_px);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 1.5); // Enlarged pixels stay square.
    painter.drawImage(
        QRectF(whole_px.topLeft() + QPointF(frame.place.topLeft()) * scale, QSizeF(frame.place.size()) * scale),
        frame.image);
}

void paint_pivot(QPainter& painter, QPointF px) {
    for (const QPen& pen : {QPen(Qt::black, 3), QPen(Qt::white, 1)}) {
        painter.setPen(pen);
        painter.drawLines(QList{QLineF(-8, 0, 8, 0).translated(px), QLineF(0, -8, 0, 8).translated(px)});
    }
}

void paint_pane_title(QPainter& painter, const QRectF& pane, const QString& title) {
    painter.setPen(to_qcolor(colours::label));
    painter.drawText(pane.translated(0, -pane_title_px), Qt::AlignTop,
                     painter.fontMetrics().elidedText(title, Qt::ElideRight, qRound(pane.width())));
}

QString size_text(QSize size) {
    return QString("%1 × %2").arg(size.width()).arg(size.height());
}

} // namespace

SpritePreview::SpritePreview(Workspace& workspace)
    : workspace_(workspace), job_([this](SpriteAnalysis analysis) {
          analysis_ = std::move(analysis);
          small_atlas_ = {};
      }) {}

void SpritePreview::show_sprite(const std::string& id, bool has_pivot, std::optional<std::size_t> frame) {
    analysis_ = analysis_.id == id ? analysis_ : SpriteAnalysis{};
    has_pivot_ = has_pivot;
    held_frame_ = frame;
    job_.start([files = workspace_.snapshot_for_later(), id] { return analyse_sprite(files(), id); });
}

QRectF SpritePreview::pane(int column, int row) const {
    constexpr double gap = 14;
    const QSizeF cell((width() - gap) / 2, (height() - gap) / 2);
    return QRectF(QPointF(column * cell.width(), row * cell.height()), cell)
        .adjusted(gap, gap + pane_title_px, 0, 0);
}

std::size_t SpritePreview::frame_of(const FrameSequence& sequence) const {
    return held_frame_ && *held_frame_ < sequence.frames.size()
               ? *held_frame_
               : sequence.index_at(static_cast<int>(std::int64_t{ticks_} * 1'000 / 60));
}

QRectF SpritePreview::original_place() const {
    return analysis_.original.frames.empty()
               ? QRectF()
               : fitted_in(pane(0, 0), analysis_.original.frames[frame_of(analysis_.original)].whole);
}

void SpritePreview::paint_strip(QPainter& painter, const QRectF& area) const {
    constexpr double caption_px = 18;
    const std::vector<FrameSequence::Frame>& frames = analysis_.original.frames;
    const auto count = static_cast<double>(frames.size());
    double side = 72;
    while (side > 8 &&
           std::floor(area.width() / side) * std::floor(area.height() / (side + (side >= 48 ? caption_px : 0))) <
               count) {
        side -= 2;
    }
    const auto columns = static_cast<std::size_t>(std::max(1.0, area.width() / side));
    const bool has_captions = side >= 48;
    for (std::size_t index = 0; index < frames.size(); ++index) {
        const std::size_t row = index / columns;
        const QPointF corner(static_cast<double>(index % columns) * side,
                             static_cast<double>(row) * (side + (has_captions ? caption_px : 0)));
        const QRectF cell(area.topLeft() + corner, QSizeF(side - 4, side - 4));
        if (cell.bottom() > area.bottom()) {
            break;
        }
        paint_frame(painter, frames[index], fitted_in(cell, frames[index].whole));
        painter.setPen(to_qcolor(colours::label));
        if (has_captions && frames.size() > 1) {
            painter.drawText(cell.translated(0, cell.height()), Qt::AlignHCenter,
                             tr("%1 ms").arg(frames[index].duration_ms));
        }
        if (index == frame_of(analysis_.original)) {
            painter.setPen(to_qcolor(colours::shields));
            painter.drawRect(cell);
        }
    }
}

void SpritePreview::paint_atlas(QPainter& painter, const QRectF& area) {
    const QImage& page = analysis_.atlas_page;
    const QRectF place = fitted_in(area, page.size());
    if (const QSize size_px = (place.size() * devicePixelRatioF()).toSize(); small_atlas_.size() != size_px) {
        small_atlas_ = page.scaled(size_px, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    paint_chequers(painter, place);
    painter.drawImage(place, small_atlas_);
    painter.setPen(to_qcolor(colours::beacon));
    const double scale = place.width() / page.width();
    for (const QRect& frame : analysis_.atlas_places) {
        painter.drawRect(QRectF(place.topLeft() + QPointF(frame.topLeft()) * scale, QSizeF(frame.size()) * scale));
    }
}

void SpritePreview::paint(QPainter& painter) {
    if (analysis_.original.frames.empty()) {
        painter.drawText(rect(), Qt::AlignCenter, is_current() ? tr("It has no frames to show.") : tr("Baking…"));
        return;
    }
    const FrameSequence::Frame& frame = analysis_.original.frames[frame_of(analysis_.original)];
    const QRectF place = original_place();
    paint_pane_title(painter, pane(0, 0),
                     tr("Original, %1").arg(size_text(frame.whole)) +
                         (has_pivot_ ? tr(". Click to set its pivot.") : ""));
    paint_frame(painter, frame, place);
    if (has_pivot_) {
        paint_pivot(painter,
                    place.topLeft() + QPointF(frame.pivot.x() * place.width(), frame.pivot.y() * place.height()));
    }

    if (const QRectF area = pane(1, 0); analysis_.console.frames.empty()) {
        paint_pane_title(painter, area, tr("It is not on the console."));
    } else {
        const FrameSequence::Frame& small = analysis_.console.frames[frame_of(analysis_.console)];
        paint_pane_title(painter, area,
                         tr("Console, %1, %2-bit, %3 KiB")
                             .arg(size_text(small.whole))
                             .arg(analysis_.bits_per_pixel)
                             .arg(static_cast<double>(analysis_.vram_bytes) / 1'024, 0, 'f', 1));
        paint_frame(painter, small, fitted_in(area, small.whole));
    }

    const QRectF strip =
        pane(0, 1).adjusted(0, 0, 0, analysis_.palette.isEmpty() ? 0 : -palette_height_px - pane_title_px - 6);
    paint_pane_title(painter, strip, to_qt(counted(analysis_.original.frames.size(), "frame")));
    paint_strip(painter, strip);
    if (const QRectF area(strip.left(), pane(0, 1).bottom() - palette_height_px, strip.width(), palette_height_px);
        !analysis_.palette.isEmpty()) {
        paint_pane_title(painter, area, tr("The console's palette"));
        paint_swatches(painter, area, analysis_.palette);
    }
    if (!analysis_.atlas_page.isNull()) {
        paint_pane_title(painter, pane(1, 1), tr("Desktop atlas, %1").arg(size_text(analysis_.atlas_page.size())));
        paint_atlas(painter, pane(1, 1));
    }
}

void SpritePreview::mousePressEvent(QMouseEvent* event) {
    if (const QRectF place = original_place(); has_pivot_ && place.contains(event->position())) {
        const QPointF offset = event->position() - place.topLeft();
        Q_EMIT pivot_chosen({std::round(100 * offset.x() / place.width()) / 100,
                             std::round(100 * offset.y() / place.height()) / 100});
    }
}

} // namespace orrery::editor
