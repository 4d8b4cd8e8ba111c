#pragma once

#include "editor/document/qt_image.h"
#include "formats/source/record.h"

#include <QPainter>

/// What the map and the 3D view both paint over a level. Places are in pixels.
namespace orrery::editor {

inline constexpr QColor outside_colour(0x17, 0x19, 0x1F);
inline constexpr QColor prefab_colour(0xC8, 0xAA, 0xFF);
/// With more objects than this in view, labels would hide them.
inline constexpr std::size_t most_labels = 120;

/// Turns on smoothing, and sets the labels' font.
void set_up_for_marks(QPainter& painter);

/// Paints a label under `bounds`, and adds its area to `taken`. An unselected object's is skipped if it overlaps.
void paint_label(QPainter& painter, const Record& object, const QRectF& bounds, bool is_selected, QRegion& taken);
void paint_rubber_band(QPainter& painter, const QRectF& area);
/// Paints the mark that stands for an instance of a prefab.
void paint_prefab_mark(QPainter& painter, QPointF centre);

/// Paints a prefab's origin: the instance's mark with a cross through it.
void paint_origin_mark(QPainter& painter, QPointF centre);

/// Paints a dart for the craft of a game that is running.
void paint_craft_mark(QPainter& painter, QPointF centre, double heading_deg);

/// Paints `text` beside `at`, and within the window.
void paint_caption(QPainter& painter, QPointF at, const QString& text);

/// `angle_deg` is as `QLineF` measures it.
QPainterPath arrowhead(QPointF tip, double angle_deg);

/// Paints an arrow along `line`, which keeps clear of a circle at each end.
void paint_arrow(QPainter& painter, const QLineF& line, double tail_radius, double head_radius, QColor colour);

/// Paints a line that shows on any background.
void paint_outline(QPainter& painter, const QPainterPath& line, QColor colour);

} // namespace orrery::editor
