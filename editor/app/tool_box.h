#pragma once

#include "editor/app/tool_options.h"
#include "editor/views/level_view.h"

#include <QActionGroup>
#include <QPointer>

namespace orrery::editor {

/// An action for selecting, one for placing each type of object in the tables, and one for each brush. It gives the
/// view its tool.
class ToolBox : public QActionGroup {
    Q_OBJECT

public:
    ToolBox(Workspace& workspace, QWidget* parent);

    QList<QAction*> object_tools() const { return actions().first(actions().size() - brushes_.size()); }
    const QList<QAction*>& brushes() const { return brushes_; }
    ToolOptions& options() const { return *options_; }

    /// Offers the tools for a level of `kind`. A null view turns them all off.
    void set_view(LevelView* view, LevelKind kind);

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
    void use_brush(BrushKind kind);
    void use_place_tool(const std::string& type);

    Workspace& workspace_;
    QPointer<LevelView> view_;
    LevelKind kind_ = LevelKind::Orbit;
    ToolOptions* options_;
    QAction* select_;
    QList<QAction*> brushes_; ///< In the order of `BrushKind`.
    std::string heightmap_;
};

} // namespace orrery::editor
