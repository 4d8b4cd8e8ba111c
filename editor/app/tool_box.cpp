#include "editor/app/tool_box.h"

#include "editor/document/edits.h"
#include "editor/document/qt_text.h"
#include "editor/forms/icons.h"
#include "editor/forms/thumbnail.h"
#include "editor/tools/belt_tool.h"
#include "editor/tools/brush_tool.h"
#include "editor/tools/dig_tool.h"
#include "editor/tools/draw_tool.h"
#include "editor/tools/orbit_tool.h"
#include "editor/tools/place_tool.h"
#include "editor/tools/plant_tool.h"
#include "editor/tools/point_tool.h"
#include "editor/tools/runway_tool.h"
#include "editor/tools/throw_tool.h"
#include "formats/source/types/terrain.h"

#include <QApplication>

namespace orrery::editor {

ToolBox::ToolBox(Workspace& workspace, QWidget* parent)
    : QActionGroup(parent),
      workspace_(workspace),
      options_(new ToolOptions(parent)),
      select_(add_tool("select", named_icon("select"), Qt::Key_V)) {
    for (const ObjectType* type : builtin_types()) {
        if (!type->traits.contains(Trait::Members)) { // An instance is dragged from the list of prefabs.
            const LevelKind kind = type->only_in.value_or(LevelKind::Orbit);
            object_tools_ << add_tool(to_qt(type->name),
                                      type_icon(workspace, kind, *Schema::builtin().find(kind, type->name)),
                                      type->shortcut != 0 ? QKeySequence(type->shortcut) : QKeySequence());
        }
    }
    gravity_tools_ = {add_tool("belt", named_icon("belt"), Qt::Key_L),
                      add_tool("orbit", named_icon("orbit"), Qt::Key_R),
                      add_tool("throw", named_icon("throw"), Qt::Key_H)};
    shape_tools_ = {add_tool("edit points", named_icon("points"), Qt::Key_M),
                    add_tool("dig", named_icon("dig"), Qt::Key_X)};
    for (const std::string_view name : brush_names) {
        const QString brush = to_qt(name).toLower();
        brushes_ << add_tool(brush, named_icon(brush), QString::number(brushes_.size() + 1));
    }
    select_->setChecked(true);
    connect(this, &QActionGroup::triggered, this, &ToolBox::apply_choice);
    connect(options_, &ToolOptions::changed, this, &ToolBox::apply_choice);
    connect(&workspace, &Workspace::project_changed, this, &ToolBox::follow_own_types);
    follow_own_types();
    connect(options_, &ToolOptions::brush_changed, this, [this] {
        if (view_) {
            view_->update();
        }
    });
}

QAction* ToolBox::add_tool(const QString& type, const QIcon& icon, const QKeySequence& shortcut) {
    QAction* action = addAction(icon, capitalised(type.toStdString()));
    action->setObjectName(type);
    action->setData(type);
    action->setCheckable(true);
    action->setShortcut(shortcut);
    return action;
}

void ToolBox::follow_own_types() {
    const Schema* const schema = &Schema::of(workspace_.project().settings);
    if (std::exchange(schema_, schema) == schema) {
        return;
    }
    if (own_type_tools_.contains(checkedAction())) {
        reset();
    }
    qDeleteAll(std::exchange(own_type_tools_, {}));
    std::set<std::string> listed;
    for (const LevelKind kind : level_kinds) {
        for (const Table& type : schema->object_tables(kind)) {
            if (type.is_own && listed.insert(type.name).second) {
                QAction* action = own_type_tools_.emplace_back(
                    add_tool("place " + to_qt(type.key), type_icon(workspace_, kind, type), {}));
                action->setText(without_mnemonics(capitalised(type.key)));
                action->setData(to_qt(type.name));
            }
        }
    }
    for (QAction* action : object_tools_.mid(1)) {
        const std::string name = action->data().toString().toStdString();
        action->setText(listed.contains(std::string(own_prefix) + name) ? tr("Built-in %1").arg(to_qt(name))
                                                                        : capitalised(name));
    }
    show_usable_tools();
    Q_EMIT own_types_changed();
}

void ToolBox::show_usable_tools() {
    for (QAction* action : actions()) {
        if (brushes_.contains(action) || gravity_tools_.contains(action) || shape_tools_.contains(action)) {
            action->setVisible(brushes_.contains(action) == info_of(kind_).has_ground);
        } else {
            action->setVisible(action == select_ ||
                               schema_->find(kind_, action->data().toString().toStdString()) != nullptr);
        }
    }
}

void ToolBox::set_view(LevelView* view, LevelKind kind) {
    const bool keeps_tool = view_ && view != nullptr && view->parent() == view_->parent() && kind == kind_;
    view_ = view;
    kind_ = kind;
    show_usable_tools();
    setEnabled(view != nullptr);
    if (!keeps_tool) {
        select_->setChecked(true);
    }
    apply_choice();
}

bool ToolBox::place_heightmap(const std::string& id) {
    heightmap_ = id;
    auto* terrain = findChild<QAction*>(to_qt(Schema::builtin().find(LevelKind::Surface, Trait::Ground)->name));
    const bool is_usable = view_ && terrain->isVisible();
    if (is_usable) {
        terrain->setChecked(true);
        apply_choice();
    }
    return is_usable;
}

bool ToolBox::reset() {
    const bool was_placing = !select_->isChecked();
    select_->setChecked(true);
    apply_choice();
    return was_placing;
}

void ToolBox::apply_choice() {
    if (!view_) {
        options_->show_nothing();
        Q_EMIT hint_changed({});
    } else if (select_->isChecked()) {
        options_->show_nothing();
        view_->set_tool(view_->make_select_tool());
        Q_EMIT hint_changed(view_->hint());
    } else if (brushes_.contains(checkedAction())) {
        use_brush(static_cast<BrushKind>(brushes_.indexOf(checkedAction())));
    } else if (gravity_tools_.contains(checkedAction())) {
        use_gravity_tool(checkedAction()->objectName());
    } else if (shape_tools_.contains(checkedAction())) {
        use_shape_tool(checkedAction()->objectName());
    } else {
        use_place_tool(checkedAction()->data().toString().toStdString());
    }
    if (view_ && !select_->isChecked() && !options_->isAncestorOf(QApplication::focusWidget())) {
        view_->setFocus();
    }
}

void ToolBox::use_gravity_tool(const QString& name) {
    if (name == "belt") {
        const auto [belt, are_planets] = options_->show_belt();
        view_->set_tool(std::make_shared<BeltTool>(belt, are_planets));
        Q_EMIT hint_changed(tr("Drag from the belt's centre, or from a planet, out to where it should lie."));
    } else if (name == "throw") {
        const auto [projectile, seconds] = options_->show_throw();
        view_->set_tool(std::make_shared<ThrowTool>(projectile, seconds));
        Q_EMIT hint_changed(
            tr("Drag from any point to see the path that the game gives. The drag is its first second."));
    } else {
        options_->show_nothing();
        view_->set_tool(std::make_shared<OrbitTool>());
        Q_EMIT hint_changed(tr("Drag from a planet, an enemy or the start to the planet that it should orbit. "
                               "Shift goes anticlockwise."));
    }
}

void ToolBox::use_shape_tool(const QString& name) {
    if (name == "dig") {
        const auto [width_px, puts_back] = options_->show_dig();
        view_->set_tool(std::make_shared<DigTool>(width_px, puts_back));
        Q_EMIT hint_changed(tr("Drag to dig through rock, or with Shift to put it back. [ and ] change the size."));
    } else {
        options_->show_nothing();
        view_->set_tool(std::make_shared<PointTool>());
        Q_EMIT hint_changed(tr("Click a shape. Then drag its points, or a box round them. Delete removes them."));
    }
}

void ToolBox::use_draw_tool(const Table& type) {
    const AreaKind kind = options_->show_drawing(type);
    view_->set_tool(std::make_shared<DrawTool>(type.name, kind));
    Q_EMIT hint_changed(
        kind == AreaKind::Polygon
            ? tr("Click each corner, or drag freehand. Enter closes the polygon. Q changes the shape.")
            : tr("Click to place the %1, or drag it out. Q changes the shape.").arg(to_qt(type.key)));
}

void ToolBox::use_brush(BrushKind kind) {
    QString hint = tr("Drag over a terrain.");
    if (kind == BrushKind::Flatten) {
        hint = tr("Drag from the height that you want.");
    } else if (kind == BrushKind::Ramp) {
        hint = tr("Drag from one end of the ramp to the other.");
    } else if (kind == BrushKind::Plant) {
        hint = tr("Drag to add to the selected scatter, or to start a new one.");
    } else if (kind == BrushKind::Clear) {
        hint = tr("Drag to clear the selected scatter, or all of them.");
    }
    if (kind < BrushKind::Plant) {
        view_->set_tool(std::make_shared<BrushTool>(options_->show_brush(kind)));
    } else {
        view_->set_tool(std::make_shared<PlantTool>(options_->show_brush(kind)));
    }
    Q_EMIT hint_changed(hint + tr(" [ and ] change the size. Esc goes back to selecting."));
}

void ToolBox::use_place_tool(const std::string& type) {
    const Record blank(*schema_->find(kind_, type));
    if (has_area(blank)) {
        use_draw_tool(blank.table());
        return;
    }
    if (blank.has(Trait::Runway)) {
        options_->show_nothing();
        view_->set_tool(std::make_shared<RunwayTool>(type));
        Q_EMIT hint_changed(tr("Drag from one end of the runway to the other."));
        return;
    }
    PlaceTool::Presets presets;
    if (blank.has(key::heightmap)) {
        const PathsById& heightmaps = workspace_.project().catalogue.heightmaps;
        if (heightmaps.empty()) {
            reset();
            Q_EMIT heightmap_wanted();
            return;
        }
        heightmap_ = heightmaps.contains(heightmap_) ? heightmap_ : heightmaps.begin()->first;
        presets.emplace(key::heightmap.name, Value{heightmap_});
    }
    const auto [height_m, enemy_kind] = options_->show_placing(workspace_, blank.table());
    if (blank.has(Trait::Enemy) && enemy_kind != blank.text(key::kind)) {
        presets.emplace(key::kind.name, Value{enemy_kind});
    }
    view_->set_tool(std::make_shared<PlaceTool>(type, std::move(presets), height_m));
    Q_EMIT hint_changed(tr("Click to place the %1. Esc goes back to selecting.").arg(to_qt(shown_name(type))));
}

} // namespace orrery::editor
