#pragma once

#include "editor/document/workspace.h"
#include "editor/panels/asset_requests.h"

#include <QTreeWidget>

namespace orrery::editor {

/// The project's settings, its levels in the order of play, and its prefabs.
class ProjectPanel : public QTreeWidget {
    Q_OBJECT

public:
    ProjectPanel(Workspace& workspace, AssetRequests& requests, QWidget* parent = nullptr);

    /// Marks the file that is in front.
    void show_current(const std::string& path);

protected:
    QMimeData* mimeData(const QList<QTreeWidgetItem*>& items) const override;

private:
    void fill();
    void add_group(const QString& title, Referent referent, const std::vector<std::string>& ids);

    Workspace& workspace_;
    std::optional<std::tuple<PathsById, PathsById, Value>> listed_; ///< The levels, the prefabs and the campaign.
    std::map<std::string, QTreeWidgetItem*> by_path_;
};

} // namespace orrery::editor
