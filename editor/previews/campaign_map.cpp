#include "editor/previews/campaign_map.h"

#include "editor/document/qt_geometry.h"
#include "editor/document/qt_image.h"
#include "editor/document/qt_text.h"
#include "editor/forms/footprint_painter.h"
#include "editor/previews/preview.h"
#include "formats/base/palette.h"
#include "formats/source/body.h"
#include "formats/source/types/terrain.h"
#include "pipeline/assets/terrain/shading.h"
#include "pipeline/project/level_file.h"
#include "pipeline/project/loading/rendered_sprites.h"

#include <QMouseEvent>
#include <QPainter>

namespace orrery::editor {
namespace {

constexpr QSize card_size(132, 88);
constexpr QSize card_pitch(144, 118);
constexpr int row_title_px = 34;

/// Paints the objects that have no sprite onto a card that does not yet have its pixel ratio.
void paint_shapes(QImage& card, const QRectF& place_px, Workspace& workspace, const Level& level) {
    const Appearances appearances(workspace.project().settings, level.kind);
    std::vector<ShownFootprint> shapes;
    for (const auto& [key, object] : level.objects) {
        if (is_drawn_filled(object)) {
            shapes.push_back({footprint_of(object, appearances)});
        }
    }
    std::erase_if(shapes, [](const ShownFootprint& shape) { return !shape.footprint; });
    std::ranges::stable_partition(shapes,
                                  [](const ShownFootprint& shape) { return shape.footprint->style.is_hollow; });
    QPainter painter(&card);
    FootprintPainter(workspace.artwork(), place_px.width() / level.settings.pair(key::size).x, place_px.topLeft(),
                     1)
        .paint(painter, place_px.toRect(), shapes);
}

QImage draw_card(Workspace& workspace, const Level& level) {
    constexpr double least_side_px = 9;
    constexpr std::size_t most_drawn = 600;
    QImage picture(2 * card_size, QImage::Format_RGB32);
    picture.fill(to_qcolor(level.info().background));
    const Pair size = level.settings.pair(key::size);
    const QRectF place = fitted_in(QRect({}, card_size), {size.x, size.y});
    paint_shapes(picture, {2 * place.topLeft(), 2 * place.size()}, workspace, level);
    picture.setDevicePixelRatio(2);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const double scale = place.width() / size.x;
    const Appearances appearances(workspace.project().settings, level.kind);
    for (const Table& type : level.schema->object_tables(level.kind)) {
        const std::vector<const Record*> objects =
            type.type->traits.contains(Trait::Unseen) ? std::vector<const Record*>() : level.all(type);
        for (const Record* object : std::span(objects).first(std::min(objects.size(), most_drawn))) {
            if (is_drawn_filled(*object)) {
                continue;
            }
            const Appearance look = appearances.of(*object);
            const double side_px = std::max(look.size * scale, object->has(Trait::Scenery) ? 2 : least_side_px);
            const bool is_terrain = object->has(Trait::Ground);
            QRectF box({}, is_terrain ? QSizeF(object->pair(key::size).x, object->pair(key::size).y) * scale
                                      : QSizeF(side_px, side_px));
            box.moveCenter(place.topLeft() + to_qpoint(object->pair(key::at)) * scale);
            painter.setCompositionMode(is_terrain ? QPainter::CompositionMode_Screen
                                                  : QPainter::CompositionMode_SourceOver);
            painter.drawImage(
                box, is_terrain
                         ? workspace.artwork().thumbnail(Referent::Heightmap, object->text(key::heightmap), 128)
                         : workspace.artwork().sprite(without_seed(look.sprite), qRound(2 * side_px)));
        }
    }
    return picture;
}

} // namespace

void CampaignMap::show_campaign(std::optional<std::size_t> chosen_galaxy) {
    const Project& project = workspace_.project();
    PathsById left_out = project.catalogue.levels;
    rows_.clear();
    for (const Value& galaxy : project.settings.list(key::campaign)) {
        Row& row = rows_.emplace_back(
            Row{tr("%1. %2").arg(rows_.size() + 1).arg(to_qt(galaxy.as<Record>().text(key::name)))});
        for (const Value& id : galaxy.as<Record>().list(key::levels)) {
            left_out.erase(row.levels.emplace_back(id.as<std::string>()));
        }
    }
    rows_.push_back({rows_.empty() ? tr("With no galaxy, every level is played, in order of id")
                                   : tr("Not in the campaign, unless a planet leads there"),
                     ids_of(left_out)});
    chosen_ = chosen_galaxy;
    held_.reset();
    setMinimumHeight(top_of(rows_.size()));
    update();
}

const CampaignMap::Card& CampaignMap::card_for(const std::string& id) {
    const auto [entry, is_new] = cards_.try_emplace(id, Card{to_qt(id)});
    const Project& project = workspace_.project();
    if (is_new && project.catalogue.levels.contains(id)) {
        Diagnostics reported_by_the_checker;
        const ProjectFiles files = workspace_.snapshot();
        const Sources sources(files, project);
        StepInputs inputs(sources);
        if (const std::optional<Level> level =
                LevelReader(inputs, reported_by_the_checker).read_whole(project.catalogue.levels.at(id))) {
            entry->second = {to_qt(level->settings.is_set(key::name) ? level->settings.text(key::name) : id),
                             draw_card(workspace_, *level)};
        }
    }
    return entry->second;
}

std::size_t CampaignMap::columns() const {
    return static_cast<std::size_t>(std::max(1, (width() - 12) / card_pitch.width()));
}

int CampaignMap::top_of(std::size_t row) const {
    int top = 0;
    for (const Row& above : std::span(rows_).first(row)) {
        top += row_title_px +
               card_pitch.height() *
                   static_cast<int>((std::max<std::size_t>(above.levels.size(), 1) + columns() - 1) / columns());
    }
    return top;
}

QRect CampaignMap::card_place(Slot slot) const {
    return {
        QPoint(12 + card_pitch.width() * static_cast<int>(slot.place % columns()),
               top_of(slot.row) + row_title_px + card_pitch.height() * static_cast<int>(slot.place / columns())),
        card_size};
}

CampaignMap::Slot CampaignMap::gap_at(QPoint px) const {
    Slot slot;
    while (slot.row + 1 < rows_.size() && top_of(slot.row + 1) <= px.y()) {
        ++slot.row;
    }
    for (; slot.place < rows_[slot.row].levels.size(); ++slot.place) {
        const QRect card = card_place(slot);
        if (px.y() < card.top() + card_pitch.height() && px.x() < card.center().x()) {
            break;
        }
    }
    return slot;
}

std::optional<CampaignMap::Slot> CampaignMap::card_at(QPoint px) const {
    for (Slot slot{rows_.empty() ? 0 : gap_at(px).row};
         slot.row < rows_.size() && slot.place < rows_[slot.row].levels.size(); ++slot.place) {
        if (card_place(slot).contains(px)) {
            return slot;
        }
    }
    return std::nullopt;
}

void CampaignMap::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.fillRect(rect(), palette().base());
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        if (row == chosen_) {
            painter.fillRect(0, top_of(row), width(), top_of(row + 1) - top_of(row), palette().alternateBase());
        }
        painter.setPen((row + 1 == rows_.size() ? palette().placeholderText() : palette().text()).color());
        painter.drawText(QRect(12, top_of(row), width(), row_title_px), Qt::AlignVCenter, rows_[row].title);
        for (std::size_t place = 0; place < rows_[row].levels.size(); ++place) {
            const QRect box = card_place({row, place});
            if (!event->rect().intersects(box.adjusted(0, 0, 0, row_title_px))) {
                continue;
            }
            const Card& card = card_for(rows_[row].levels[place]);
            painter.drawImage(box, card.picture);
            painter.setPen(card.picture.isNull() ? to_qcolor(colours::danger) : palette().mid().color());
            painter.drawRect(box);
            painter.setPen(palette().text().color());
            painter.drawText(box.translated(0, box.height() + 3), Qt::AlignHCenter,
                             fontMetrics().elidedText(card.name, Qt::ElideRight, box.width()));
        }
    }
    if (held_ && dragged_px_) {
        const QRect next = card_place(gap_at(*dragged_px_));
        painter.fillRect(next.left() - 8, next.top(), 4, next.height(), palette().highlight());
        painter.setOpacity(0.7);
        painter.drawImage(QRect(*dragged_px_, card_size / 2),
                          card_for(rows_[held_->row].levels[held_->place]).picture);
    }
}

void CampaignMap::resizeEvent(QResizeEvent* /*event*/) {
    setMinimumHeight(top_of(rows_.size()));
}

void CampaignMap::hideEvent(QHideEvent* /*event*/) {
    cards_.clear();
}

void CampaignMap::mousePressEvent(QMouseEvent* event) {
    held_ = card_at(event->pos());
}

void CampaignMap::mouseMoveEvent(QMouseEvent* event) {
    dragged_px_ = event->pos();
    update();
}

void CampaignMap::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Slot> from = std::exchange(held_, std::nullopt);
    if (std::exchange(dragged_px_, std::nullopt) && from) {
        Q_EMIT level_moved(std::string(rows_[from->row].levels[from->place]), *from, gap_at(event->pos()));
    }
    update();
}

void CampaignMap::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const std::optional<Slot> slot = card_at(event->pos())) {
        Q_EMIT level_chosen(rows_[slot->row].levels[slot->place]);
    }
}

} // namespace orrery::editor
