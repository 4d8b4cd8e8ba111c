#include "editor/app/tool_box.h"

#include "editor/document/edits.h"
#include "editor/document/qt_text.h"
#include "editor/panels/thumbnail.h"
#include "editor/tools/place_tool.h"
#include "editor/tools/select_tool.h"

namespace orrery::editor {

ToolBox::ToolBox(Workspace& workspace, QObject* parent)
    : QActionGroup(parent),
      workspace_(workspace),
      select_(add_tool("select", QIcon(":/icons/select.svg"), Qt::Key_V)) {
    // By their place in the stack, so that the two kinds of level list their tools alike.
    std::vector<std::tuple<std::ptrdiff_t, LevelKind, std::string>> types;
    for (const LevelKind kind : {LevelKind::Orbit, LevelKind::Surface}) {
        for (const Table& table : object_tables(kind)) {
            if (kind == LevelKind::Orbit || find_object_table(LevelKind::Orbit, table.name) == nullptr) {
                types.emplace_back(&table - std::to_address(object_tables(kind).end()), kind, table.name);
            }
        }
    }
    std::ranges::sort(types);
    for (const auto& [place, kind, type] : types) {
        const std::string sprite = Appearances(Record(project_table()), kind).of(blank_object(kind, type)).sprite;
        const QIcon icon =
            sprite.empty() ? QIcon(":/icons/terrain.svg") : thumbnail_icon(workspace, Referent::Sprite, sprite);
        add_tool(to_qt(type), icon, QKeySequence(to_qt(type).left(1).toUpper()));
    }
    select_->setChecked(true);
    connect(this, &QActionGroup::triggered, this, &ToolBox::apply_choice);
}

QAction* ToolBox::add_tool(const QString& type, const QIcon& icon, const QKeySequence& shortcut) {
    QAction* action = addAction(icon, type.left(1).toUpper() + type.mid(1));
    action->setObjectName(type);
    action->setCheckable(true);
    action->setShortcut(shortcut);
    action->setToolTip(QString("%1 (%2)").arg(action->text(), shortcut.toString()));
    return action;
}

void ToolBox::set_canvas(Canvas* canvas, LevelKind kind) {
    canvas_ = canvas;
    for (QAction* action : actions()) {
        action->setVisible(action == select_ ||
                           find_object_table(kind, action->objectName().toStdString()) != nullptr);
    }
    setEnabled(canvas != nullptr);
    select_->setChecked(true);
    apply_choice();
}

bool ToolBox::place_heightmap(const std::string& id) {
    heightmap_ = id;
    auto* terrain = findChild<QAction*>("terrain");
    const bool is_usable = canvas_ && terrain->isVisible();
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
    if (!canvas_) {
        Q_EMIT hint_changed({});
        return;
    }
    if (select_->isChecked()) {
        canvas_->set_tool(std::make_shared<SelectTool>());
        Q_EMIT hint_changed(tr("Click or drag to select and move. The wheel zooms, and the right button pans."));
        return;
    }
    const std::string type = checkedAction()->objectName().toStdString();
    const PathsById& heightmaps = workspace_.project().catalogue.heightmaps;
    if (type == "terrain" && heightmaps.empty()) {
        reset();
        Q_EMIT heightmap_wanted();
        return;
    }
    if (type == "terrain" && !heightmaps.contains(heightmap_)) {
        heightmap_ = heightmaps.begin()->first;
    }
    canvas_->set_tool(std::make_shared<PlaceTool>(type, heightmap_));
    canvas_->setFocus();
    Q_EMIT hint_changed(tr("Click to place the %1. Esc goes back to selecting.").arg(to_qt(type)));
}

} // namespace orrery::editor
