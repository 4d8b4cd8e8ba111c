#include "editor/forms/icons.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace orrery::editor {
namespace {

/// The colour in the SVG files that is replaced by the theme's text colour.
constexpr QByteArrayView icon_ink = "#d4dae8";

class ThemedIconEngine final : public QIconEngine {
public:
    explicit ThemedIconEngine(QString name) : name_(std::move(name)) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(name_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor ink = QApplication::palette().color(
            QPalette::Active, mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText);
        const QString key =
            QString("%1 %2 %3 %4 %5").arg(name_, ink.name()).arg(size.width()).arg(size.height()).arg(mode);
        QPixmap drawn;
        if (!size.isEmpty() && !QPixmapCache::find(key, &drawn)) {
            QFile file(":/icons/" + name_ + ".svg");
            file.open(QIODevice::ReadOnly);
            QSvgRenderer drawing(file.readAll().replace(icon_ink, ink.name().toLatin1()));
            drawing.setAspectRatioMode(Qt::KeepAspectRatio);
            drawn = QPixmap(size);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            painter.setOpacity(mode == QIcon::Disabled ? 0.3 : 1);
            drawing.render(&painter);
            painter.end();
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QString name_;
};

} // namespace

QIcon named_icon(const QString& name) {
    return name.isEmpty() ? QIcon() : QIcon(new ThemedIconEngine(name));
}

} // namespace orrery::editor
