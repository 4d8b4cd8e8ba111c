#include "editor/views/minimap.h"

#include "editor/document/qt_image.h"
#include "editor/views/footprint_layer.h"
#include "editor/views/marks.h"
#include "formats/base/palette.h"
#include "pipeline/assets/terrain/shading.h"

#include <QMouseEvent>

namespace orrery::editor {
namespace {

QColor minimap_colour(const Record& object) {
    return to_qcolor(is_goal(object) ? colours::goal : object.type().colour);
}

void paint_relief(QPainter& painter, const LevelShapes& shapes, const Drawable& terrain, const QRectF& bounds_px) {
    const QImage relief = shapes.terrain_picture(terrain.key, *terrain.object);
    const QSize size = (bounds_px.size() * painter.device()->devicePixelRatioF()).toSize();
    if (relief.isNull() || size.isEmpty()) {
        return;
    }
    painter.save();
    painter.translate(bounds_px.center());
    painter.rotate(terrain.heading_deg);
    painter.drawImage(
        bounds_px.translated(-bounds_px.center()),
        relief.scaled(size.boundedTo(relief.size()), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    painter.restore();
}

} // namespace

Minimap::Minimap(Workspace& workspace, QWidget* parent) : QWidget(parent), workspace_(workspace) {
    setMinimumSize(120, 80);
    setCursor(Qt::PointingHandCursor);
    redraw_.setSingleShot(true);
    redraw_.setInterval(250);
    connect(&redraw_, &QTimer::timeout, this, [this] {
        picture_ = {};
        update();
    });
    connect(&workspace, &Workspace::sources_changed, &redraw_, qOverload<>(&QTimer::start));
}

void Minimap::follow(Document* document, Canvas* canvas) {
    if (document_ && canvas_) {
        document_->disconnect(&redraw_);
        canvas_->disconnect(this);
    }
    document_ = document;
    canvas_ = canvas;
    if (document != nullptr) {
        connect(document, &Document::layers_changed, &redraw_, qOverload<>(&QTimer::start));
        connect(canvas, &Canvas::view_changed, this, qOverload<>(&QWidget::update));
    }
    picture_ = {};
    update();
}

Viewport Minimap::viewport() const {
    constexpr double margin_px = 12;
    const Pair size = document_->level()->settings.pair(key::size);
    return {to_qpoint(size) / 2, std::max(size.x / (width() - margin_px), size.y / (height() - margin_px)),
            QWidget::size()};
}

QImage Minimap::draw_level() const {
    const Viewport view = viewport();
    const LevelShapes shapes(workspace_, *document_, 0);
    QImage picture(size() * devicePixelRatioF(), QImage::Format_RGB32);
    picture.setDevicePixelRatio(devicePixelRatioF());
    picture.fill(outside_colour);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.fillRect(view.to_screen(area_of(shapes.level())), to_qcolor(shapes.level().info().background));
    painter.save();
    painter.setClipRect(view.to_screen(area_of(shapes.level())));
    std::vector<ShownFootprint> footprints = shown_footprints(shapes.drawables(), {});
    std::erase_if(footprints, [](const ShownFootprint& shown) { return shown.footprint->style.has_sprite; });
    FootprintLayer().paint(painter, view, workspace_.artwork(), std::move(footprints));
    painter.restore();
    const bool is_crowd = shapes.drawables().stack().size() > 4 * most_labels;
    for (const Drawable* drawable : shapes.drawables().stack()) {
        const QPointF centre_px = view.to_screen(drawable->at);
        const double radius_px = drawable->size / 2 / view.units_per_px;
        if (drawable->is_hidden || drawable->is_shape() || drawable->object->has(Trait::Unseen)) {
            continue;
        }
        if (is_crowd && radius_px < 1.5 && !drawable->is_terrain) {
            painter.fillRect(QRect(centre_px.toPoint(), QSize(1, 1)), minimap_colour(*drawable->object));
            continue;
        }
        painter.setBrush(minimap_colour(*drawable->object));
        painter.setOpacity(drawable->is_active ? 1 : inactive_opacity);
        if (drawable->is_terrain) {
            paint_relief(painter, shapes, *drawable, view.to_screen(shapes.bounds_of(*drawable)));
        } else {
            painter.drawEllipse(centre_px, std::max(radius_px, 1.5), std::max(radius_px, 1.5));
        }
    }
    return picture;
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    if (!has_level()) {
        return;
    }
    if (picture_.isNull()) {
        picture_ = draw_level();
    }
    QPainter painter(this);
    painter.drawImage(QPoint(), picture_);
    painter.setPen(selection_colour);
    painter.drawRect(viewport().to_screen(canvas_->viewport().visible()) & QRectF(rect()).adjusted(0, 0, -1, -1));
}

void Minimap::resizeEvent(QResizeEvent* /*event*/) {
    picture_ = {};
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    if (has_level()) {
        canvas_->look_at(viewport().to_level(event->position()), canvas_->viewport().units_per_px);
    }
}

} // namespace orrery::editor
