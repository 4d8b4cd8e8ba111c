#include "editor/forms/thumbnail.h"

#include "editor/document/qt_text.h"
#include "editor/forms/icons.h"
#include "pipeline/project/asset_kinds.h"
#include "pipeline/project/text_file.h"

#include <QIconEngine>
#include <QPainter>
#include <QPointer>
#include <QRegularExpression>

namespace orrery::editor {
namespace {

class ThumbnailEngine final : public QIconEngine {
public:
    ThumbnailEngine(Workspace* workspace, Referent referent, std::string id)
        : workspace_(workspace), referent_(referent), id_(std::move(id)) {}

    QIconEngine* clone() const override { return new ThumbnailEngine(workspace_, referent_, id_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        if (referent_ == Referent::Level) {
            level_icon().paint(painter, rect, Qt::AlignCenter, mode);
            return;
        }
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
        if (size.isEmpty()) {
            return {};
        }
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        painter.end();
        return pixmap;
    }

private:
    /// Looks for the line that gives the kind, as parsing a sculpted level would hold the list up.
    const QIcon& level_icon() {
        static const QRegularExpression surface(R"(^["']?kind["']? *: *["']?surface\b)",
                                                QRegularExpression::MultilineOption);
        if (level_icon_.isNull() && workspace_ && workspace_->project().catalogue.levels.contains(id_)) {
            Diagnostics ignored;
            const Bytes file = workspace_->saved_files()
                                   .read(workspace_->project().catalogue.levels.at(id_), ignored)
                                   .value_or(Bytes());
            const bool has_ground = to_qt(decode_text(file, Reporter(ignored, ""))).contains(surface);
            level_icon_ = named_icon(has_ground ? "terrain" : to_qt(asset_kind(Referent::Level).icon));
        }
        return level_icon_;
    }

    QImage picture(int side_px) const {
        if (referent_ != Referent::EnemyKind) {
            return workspace_->artwork().thumbnail(referent_, id_, side_px);
        }
        const Record& project = workspace_->project().settings;
        const Appearances appearances(project, LevelKind::Orbit);
        Record enemy = default_object(LevelKind::Orbit, Trait::Enemy);
        enemy.set(key::kind, id_);
        // A spawner's kind may be a type of cargo.
        const Table* const type =
            appearances.has_enemy_kind(id_) ? nullptr : Schema::of(project).find_by_key(LevelKind::Orbit, id_);
        return workspace_->artwork().thumbnail(
            Referent::Sprite, appearances.of(type != nullptr ? Record(*type) : enemy).sprite, side_px);
    }

    QPointer<Workspace> workspace_;
    Referent referent_;
    std::string id_;
    QIcon level_icon_;
};

} // namespace

QIcon thumbnail_icon(Workspace& workspace, Referent referent, const std::string& id) {
    if (is_local(referent)) {
        return {};
    }
    if (const AssetKind* const kind = find_asset_kind(referent);
        kind != nullptr && !kind->has_thumbnail && referent != Referent::Level) {
        return named_icon(referent == Referent::SurfaceLevel ? "terrain" : to_qt(kind->icon));
    }
    return QIcon(new ThumbnailEngine(&workspace, referent, id));
}

QIcon type_icon(Workspace& workspace, LevelKind kind, const Table& type) {
    const Record blank(type);
    const bool has_own_art = type.is_own && !(blank.text(key::sprite).empty() && blank.text(key::model).empty());
    const bool has_own_texture = blank.has(key::texture) && blank.is_given(key::texture);
    if (blank.has(Trait::Marker) && !has_own_art) {
        return named_icon("type");
    }
    if (!blank.type().icon.empty() && !has_own_art && !has_own_texture) {
        return named_icon(to_qt(blank.type().icon));
    }
    return thumbnail_icon(
        workspace, Referent::Sprite,
        Appearances(type.is_own ? workspace.project().settings : Record(project_table()), kind).of(blank).sprite);
}

} // namespace orrery::editor
