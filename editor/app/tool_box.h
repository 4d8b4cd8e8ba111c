#pragma once

#include "editor/views/canvas.h"

#include <QActionGroup>
#include <QPointer>

namespace orrery::editor {

/// An action for selecting, and one for placing each type of object in the tables. It gives the canvas its tool.
class ToolBox : public QActionGroup {
    Q_OBJECT

public:
    ToolBox(Workspace& workspace, QObject* parent);

    /// Offers the tools for a level of `kind`. A null canvas turns them all off.
    void set_canvas(Canvas* canvas, LevelKind kind);

    /// Chooses the terrain tool, with this heightmap. Returns false if the level has no use for it.
    bool place_heightmap(const std::string& id);

    /// Back to selecting. Returns false if it was selecting already.
    bool reset();

Q_SIGNALS:
    /// The terrain tool was chosen in a project that has no heightmap.
    void heightmap_wanted();

    void hint_changed(const QString& hint);

private:
    QAction* add_tool(const QString& type, const QIcon& icon, const QKeySequence& shortcut);
    void apply_choice();

    Workspace& workspace_;
    QPointer<Canvas> canvas_;
    QAction* select_;
    std::string heightmap_;
};

} // namespace orrery::editor
