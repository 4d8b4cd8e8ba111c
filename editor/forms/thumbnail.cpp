#include "editor/forms/thumbnail.h"

#include "editor/document/qt_text.h"
#include "editor/forms/icons.h"
#include "pipeline/project/asset_kinds.h"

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
        const QImage image = workspace_ ? picture(2 * rect.width()) : QImage();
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
    QImage picture(int side_px) const {
        if (referent_ != Referent::EnemyKind) {
            return workspace_->artwork().thumbnail(referent_, id_, side_px);
        }
        Record enemy = default_object(LevelKind::Orbit, Trait::Enemy);
        enemy.set(key::kind, id_);
        const Appearances appearances(workspace_->project().settings, LevelKind::Orbit);
        return workspace_->artwork().thumbnail(Referent::Sprite, appearances.of(enemy).sprite, side_px);
    }

    QPointer<Workspace> workspace_;
    Referent referent_;
    std::string id_;
};

} // namespace

QIcon thumbnail_icon(Workspace& workspace, Referent referent, const std::string& id) {
    if (is_local(referent)) {
        return {};
    }
    if (const AssetKind* const kind = find_asset_kind(referent); kind != nullptr && !kind->has_thumbnail) {
        return named_icon(referent == Referent::SurfaceLevel ? "terrain" : to_qt(kind->icon));
    }
    return QIcon(new ThumbnailEngine(&workspace, referent, id));
}

QIcon type_icon(Workspace& workspace, LevelKind kind, const Table& type) {
    const Record blank(type);
    if (type.is_own && blank.text(key::sprite).empty() && blank.text(key::model).empty()) {
        return named_icon("type");
    }
    if (!blank.type().icon.empty()) {
        return named_icon(to_qt(blank.type().icon));
    }
    return thumbnail_icon(workspace, Referent::Sprite, Appearances(Record(project_table()), kind).of(blank).sprite);
}

} // namespace orrery::editor
