#include "editor/panels/project_panel.h"

#include "editor/document/qt_text.h"
#include "editor/forms/dialogs.h"
#include "editor/forms/icons.h"
#include "editor/forms/thumbnail.h"
#include "formats/source/project.h"

#include <QDropEvent>
#include <QScrollBar>

namespace orrery::editor {

ProjectPanel::ProjectPanel(Workspace& workspace, AssetRequests& requests, QWidget* parent)
    : QTreeWidget(parent), workspace_(workspace) {
    setMinimumWidth(210);
    setHeaderHidden(true);
    setIconSize({18, 18});
    setIndentation(12);
    setFrameShape(QFrame::NoFrame);
    setTextElideMode(Qt::ElideMiddle);
    requests.serve(*this);
    setDragDropMode(DragDrop);
    invisibleRootItem()->setFlags(Qt::ItemIsEnabled);
    connect(this, &QTreeWidget::itemActivated, &requests, [this, &requests](const QTreeWidgetItem* item) {
        if (item == topLevelItem(0)) {
            Q_EMIT requests.settings_wanted();
        }
    });
    connect(&workspace, &Workspace::project_changed, this, &ProjectPanel::fill);
    fill();
}

void ProjectPanel::show_current(const std::string& path) {
    current_path_ = path;
    setCurrentItem(by_path_.contains(path) ? by_path_.at(path) : nullptr);
}

QMimeData* ProjectPanel::mimeData(const QList<QTreeWidgetItem*>& items) const {
    const std::optional<AssetId> asset = AssetRequests::asset_at(indexFromItem(items.front()));
    return asset ? mime_for(*asset).release() : nullptr;
}

QStringList ProjectPanel::mimeTypes() const {
    return mime_for({})->formats();
}

std::optional<CampaignPlace> ProjectPanel::place_at(QPoint px) const {
    QTreeWidgetItem* const item = itemAt(px);
    const QTreeWidgetItem* const group = item != nullptr && item->parent() != nullptr ? item->parent() : item;
    if (!galaxies_.contains(group)) {
        return std::nullopt;
    }
    const int row =
        item == group ? 0 : group->indexOfChild(item) + (px.y() < visualItemRect(item).center().y() ? 0 : 1);
    const QTreeWidgetItem* const next = group->child(row);
    return CampaignPlace{galaxies_.at(group),
                         next != nullptr ? next->data(0, AssetRequests::id_role).toString().toStdString() : ""};
}

void ProjectPanel::dragEnterEvent(QDragEnterEvent* event) {
    if (const std::optional<AssetId> asset = asset_in(*event->mimeData());
        asset && asset->referent == Referent::Level) {
        QTreeWidget::dragEnterEvent(event);
    } else {
        event->ignore();
    }
}

void ProjectPanel::dragMoveEvent(QDragMoveEvent* event) {
    const bool has_place = place_at(event->position().toPoint()).has_value();
    setDropIndicatorShown(has_place);
    QTreeWidget::dragMoveEvent(event);
    event->setAccepted(has_place);
}

/// The move is queued, as it makes the items anew and the drag still holds one.
void ProjectPanel::dropEvent(QDropEvent* event) {
    QDragLeaveEvent end;
    dragLeaveEvent(&end);
    const std::optional<AssetId> level = asset_in(*event->mimeData());
    const std::optional<CampaignPlace> place = place_at(event->position().toPoint());
    if (level && place) {
        const auto move_level = [this, id = level->id, to = *place] {
            if (Diagnostics problems; !move_in_campaign(workspace_, id, to, problems)) {
                show_failure(this, tr("The level was not moved."), problems);
            }
        };
        QMetaObject::invokeMethod(this, move_level, Qt::QueuedConnection);
        event->accept();
    }
}

void ProjectPanel::fill() {
    const Project& project = workspace_.project();
    const std::tuple listing(project.catalogue.levels, project.catalogue.prefabs,
                             project.settings.value(key::campaign));
    if (std::exchange(listed_, listing) == listing) {
        return;
    }
    const int scrolled = verticalScrollBar()->value();
    clear();
    galaxies_.clear();
    auto* settings = new QTreeWidgetItem(this, {tr("Project Settings")});
    settings->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    settings->setIcon(0, named_icon("settings"));
    settings->setSizeHint(0, {0, 26});
    settings->setToolTip(0, tr("The campaign, the story, enemy kinds, the ship, sprites and sounds"));
    by_path_ = {{std::string(project_file_name), settings}};

    PathsById others = project.catalogue.levels;
    for (std::size_t index = 0; const Value& galaxy : project.settings.list(key::campaign)) {
        std::vector<std::string> ids;
        for (const Value& id : galaxy.as<Record>().list(key::levels)) {
            if (others.erase(id.as<std::string>()) > 0) {
                ids.push_back(id.as<std::string>());
            }
        }
        galaxies_[add_group(to_qt(galaxy.as<Record>().text(key::name)), Referent::Level, ids)] = index++;
    }
    if (!others.empty()) {
        const QString title = project.settings.list(key::campaign).empty() ? tr("Levels") : tr("Other levels");
        galaxies_[add_group(title, Referent::Level, ids_of(others))] = std::nullopt;
    }
    if (!project.catalogue.prefabs.empty()) {
        add_group(tr("Prefabs"), Referent::Prefab, ids_of(project.catalogue.prefabs));
    }
    show_current(current_path_);
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

QTreeWidgetItem* ProjectPanel::add_group(const QString& title, Referent referent,
                                         const std::vector<std::string>& ids) {
    auto* group = new QTreeWidgetItem(this, {title});
    group->setFlags(Qt::ItemIsEnabled | Qt::ItemIsDropEnabled);
    group->setSizeHint(0, {0, 24});
    QFont bold = font();
    bold.setBold(true);
    group->setFont(0, bold);
    for (const std::string& id : ids) {
        const std::string& path = paths_of(referent, workspace_.project().catalogue).at(id);
        auto* item = by_path_[path] = new QTreeWidgetItem(group, {to_qt(id)});
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled);
        item->setIcon(0, thumbnail_icon(workspace_, referent, id));
        item->setData(0, AssetRequests::noun_role, to_qt(noun_for(referent)));
        item->setData(0, AssetRequests::id_role, to_qt(id));
        item->setToolTip(0, plain_tool_tip(to_qt(path)));
    }
    group->setExpanded(true);
    return group;
}

} // namespace orrery::editor
