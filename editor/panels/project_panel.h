#pragma once

#include "editor/document/workspace.h"

#include <QLineEdit>
#include <QTreeWidget>

namespace orrery::editor {

/// The project's file, levels, heightmaps and sprites, with a filter.
class ProjectPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProjectPanel(Workspace& workspace, QWidget* parent = nullptr);

Q_SIGNALS:
    void file_chosen(const std::string& path);
    void heightmap_chosen(const std::string& id);
    void look_chosen(Referent sprite_or_model, const std::string& id);

private:
    void fill();
    void add_group(const QString& title, Referent referent, const PathsById& paths, const QString& hint);
    void apply_filter();
    void choose(const QTreeWidgetItem& item);

    Workspace& workspace_;
    QLineEdit* filter_ = new QLineEdit;
    QTreeWidget* tree_ = new QTreeWidget;
    std::optional<Catalogue> listed_;
};

} // namespace orrery::editor
