#pragma once

#include "editor/app/tool_options.h"
#include "editor/views/level_view.h"

#include <QActionGroup>
#include <QPointer>

namespace orrery::editor {

/// An action for each tool: selecting, placing each type of object, the gravity and shape tools, and the brushes.
/// The checked action decides the view's tool.
class ToolBox : public QActionGroup {
    Q_OBJECT

public:
    ToolBox(Workspace& workspace, QWidget* parent);

    /// The select tool, and a place tool for each built-in type.
    const QList<QAction*>& object_tools() const { return object_tools_; }

    const QList<QAction*>& own_type_tools() const { return own_type_tools_; }
    const QList<QAction*>& gravity_tools() const { return gravity_tools_; }
    const QList<QAction*>& shape_tools() const { return shape_tools_; }
    const QList<QAction*>& brushes() const { return brushes_; }
    ToolOptions& options() const { return *options_; }

    /// Offers the tools for a level of `kind`. A null view turns them all off.
    void set_view(LevelView* view, LevelKind kind);

    /// Chooses the terrain tool, with this heightmap. Returns false if the level has no use for it.
    bool place_heightmap(const std::string& id);

    /// Returns to the select tool. False if that was active already.
    bool reset();

Q_SIGNALS:
    /// The terrain tool was chosen in a project that has no heightmap.
    void heightmap_wanted();

    void own_types_changed();
    void hint_changed(const QString& hint);

private:
    QAction* add_tool(const QString& type, const QIcon& icon, const QKeySequence& shortcut);
    void follow_own_types();
    void show_usable_tools();
    void apply_choice();
    void use_gravity_tool(const QString& name);
    void use_shape_tool(const QString& name);
    void use_draw_tool(const Table& type);
    void use_brush(BrushKind kind);
    void use_place_tool(const std::string& type);

    Workspace& workspace_;
    QPointer<LevelView> view_;
    LevelKind kind_ = LevelKind::Orbit;
    ToolOptions* options_;
    QAction* select_;
    const Schema* schema_ = &Schema::builtin();
    QList<QAction*> object_tools_{select_};
    QList<QAction*> own_type_tools_;
    QList<QAction*> gravity_tools_;
    QList<QAction*> shape_tools_;
    QList<QAction*> brushes_; ///< In the order of `BrushKind`.
    std::string heightmap_;
};

} // namespace orrery::editor
