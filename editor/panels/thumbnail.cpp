#include "editor/panels/thumbnail.h"

#include <QIconEngine>
#include <QPainter>
#include <QPointer>

namespace orrery::editor {
namespace {

class ThumbnailEngine final : public QIconEngine {
public:
    ThumbnailEngine(Workspace* workspace, Referent referent, std::string id)
        : workspace_(workspace), referent_(referent), id_(std::move(id)) {}

    QIconEngine* clone() const override { return new ThumbnailEngine(workspace_, referent_, id_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QImage image =
            workspace_ ? workspace_->artwork().thumbnail(referent_, id_, 2 * rect.width()) : QImage();
        QRectF target({}, QSizeF(image.size()).scaled(rect.size(), Qt::KeepAspectRatio));
        target.moveCenter(QRectF(rect).center());
        painter->save();
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        painter->setOpacity(mode == QIcon::Disabled ? 0.3 : 1);
        painter->drawImage(target, image);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        painter.end();
        return pixmap;
    }

private:
    QPointer<Workspace> workspace_;
    Referent referent_;
    std::string id_;
};

} // namespace

QIcon thumbnail_icon(Workspace& workspace, Referent referent, const std::string& id) {
    const bool has_picture = referent == Referent::Sprite || referent == Referent::Model ||
                             referent == Referent::Heightmap || referent == Referent::Texture;
    return has_picture ? QIcon(new ThumbnailEngine(&workspace, referent, id)) : QIcon();
}

} // namespace orrery::editor
