#pragma once

#include "editor/document/campaign_order.h"
#include "editor/document/workspace.h"
#include "editor/panels/asset_requests.h"

#include <QTreeWidget>

namespace orrery::editor {

/// The project's settings, its levels in the order of play, and its prefabs. Dragging a level changes that order.
class ProjectPanel : public QTreeWidget {
    Q_OBJECT

public:
    ProjectPanel(Workspace& workspace, AssetRequests& requests, QWidget* parent = nullptr);

    /// Marks the file that is in front.
    void show_current(const std::string& path);

protected:
    QMimeData* mimeData(const QList<QTreeWidgetItem*>& items) const override;
    QStringList mimeTypes() const override;
    Qt::DropActions supportedDropActions() const override { return Qt::CopyAction; }
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void fill();
    QTreeWidgetItem* add_group(const QString& title, Referent referent, const std::vector<std::string>& ids);
    std::optional<CampaignPlace> place_at(QPoint px) const;

    Workspace& workspace_;
    std::optional<std::tuple<PathsById, PathsById, Value>> listed_; ///< The levels, the prefabs and the campaign.
    std::map<std::string, QTreeWidgetItem*> by_path_;
    std::map<const QTreeWidgetItem*, std::optional<std::size_t>> galaxies_; ///< For each group of levels.
    std::string current_path_;
};

} // namespace orrery::editor
