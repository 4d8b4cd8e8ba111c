#include "editor/panels/project_panel.h"

#include "editor/document/qt_text.h"
#include "editor/forms/icons.h"
#include "editor/forms/thumbnail.h"
#include "formats/source/project.h"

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
    connect(this, &QTreeWidget::itemActivated, &requests, [this, &requests](const QTreeWidgetItem* item) {
        if (item == topLevelItem(0)) {
            Q_EMIT requests.settings_wanted();
        }
    });
    connect(&workspace, &Workspace::project_changed, this, &ProjectPanel::fill);
    fill();
}

void ProjectPanel::show_current(const std::string& path) {
    setCurrentItem(by_path_.contains(path) ? by_path_.at(path) : nullptr);
}

QMimeData* ProjectPanel::mimeData(const QList<QTreeWidgetItem*>& items) const {
    const std::optional<AssetId> asset = AssetRequests::asset_at(indexFromItem(items.front()));
    return asset ? mime_for(*asset).release() : nullptr;
}

void ProjectPanel::fill() {
    const Project& project = workspace_.project();
    const std::tuple listing(project.catalogue.levels, project.catalogue.prefabs,
                             project.settings.value(key::campaign));
    if (std::exchange(listed_, listing) == listing) {
        return;
    }
    clear();
    auto* settings = new QTreeWidgetItem(this, {tr("Project Settings")});
    settings->setIcon(0, named_icon("settings"));
    settings->setSizeHint(0, {0, 26});
    settings->setToolTip(0, tr("The campaign, the story, enemy kinds, the ship, sprites and sounds"));
    by_path_ = {{std::string(project_file_name), settings}};

    PathsById others = project.catalogue.levels;
    for (const Value& galaxy : project.settings.list(key::campaign)) {
        std::vector<std::string> ids;
        for (const Value& id : galaxy.as<Record>().list(key::levels)) {
            if (others.erase(id.as<std::string>()) > 0) {
                ids.push_back(id.as<std::string>());
            }
        }
        add_group(to_qt(galaxy.as<Record>().text(key::name)), Referent::Level, ids);
    }
    add_group(project.settings.list(key::campaign).empty() ? tr("Levels") : tr("Other levels"), Referent::Level,
              ids_of(others));
    add_group(tr("Prefabs"), Referent::Prefab, ids_of(project.catalogue.prefabs));
}

void ProjectPanel::add_group(const QString& title, Referent referent, const std::vector<std::string>& ids) {
    if (ids.empty()) {
        return;
    }
    auto* group = new QTreeWidgetItem(this, {title});
    group->setFlags(Qt::ItemIsEnabled);
    group->setSizeHint(0, {0, 24});
    QFont bold = font();
    bold.setBold(true);
    group->setFont(0, bold);
    for (const std::string& id : ids) {
        const std::string& path = paths_of(referent, workspace_.project().catalogue).at(id);
        auto* item = by_path_[path] = new QTreeWidgetItem(group, {to_qt(id)});
        item->setIcon(0, thumbnail_icon(workspace_, referent, id));
        item->setData(0, AssetRequests::noun_role, to_qt(noun_for(referent)));
        item->setData(0, AssetRequests::id_role, to_qt(id));
        item->setToolTip(0, plain_tool_tip(to_qt(path)));
    }
    group->setExpanded(true);
}

} // namespace orrery::editor
