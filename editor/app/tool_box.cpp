#include "editor/app/tool_box.h"

#include "editor/document/edits.h"
#include "editor/document/qt_text.h"
#include "editor/panels/thumbnail.h"
#include "editor/tools/brush_tool.h"
#include "editor/tools/place_tool.h"

#include <QApplication>

namespace orrery::editor {
namespace {

/// Its first letter, unless an older tool has that.
QKeySequence shortcut_for(const std::string& type) {
    const bool is_taken = type == "prop" || type == "trigger";
    return {to_qt(type).mid(is_taken ? 2 : 0, 1).toUpper()};
}

} // namespace

ToolBox::ToolBox(Workspace& workspace, QWidget* parent)
    : QActionGroup(parent),
      workspace_(workspace),
      options_(new ToolOptions(parent)),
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
        add_tool(to_qt(type), icon, shortcut_for(type));
    }
    for (const std::string_view name : brush_names) {
        const QString brush = to_qt(name).toLower();
        brushes_ << add_tool(brush, QIcon(":/icons/" + brush + ".svg"), QString::number(brushes_.size() + 1));
    }
    select_->setChecked(true);
    connect(this, &QActionGroup::triggered, this, &ToolBox::apply_choice);
    connect(options_, &ToolOptions::height_changed, this, &ToolBox::apply_choice);
    connect(options_, &ToolOptions::brush_changed, this, [this] {
        if (view_) {
            view_->update();
        }
    });
}

QAction* ToolBox::add_tool(const QString& type, const QIcon& icon, const QKeySequence& shortcut) {
    QAction* action = addAction(icon, capitalised(type.toStdString()));
    action->setObjectName(type);
    action->setCheckable(true);
    action->setShortcut(shortcut);
    action->setToolTip(QString("%1 (%2)").arg(action->text(), shortcut.toString()));
    return action;
}

void ToolBox::set_view(LevelView* view, LevelKind kind) {
    const bool keeps_tool = view_ && view != nullptr && view->parent() == view_->parent() && kind == kind_;
    view_ = view;
    kind_ = kind;
    for (QAction* action : actions()) {
        action->setVisible(action == select_ || (brushes_.contains(action) && kind == LevelKind::Surface) ||
                           find_object_table(kind, action->objectName().toStdString()) != nullptr);
    }
    setEnabled(view != nullptr);
    if (!keeps_tool) {
        select_->setChecked(true);
    }
    apply_choice();
}

bool ToolBox::place_heightmap(const std::string& id) {
    heightmap_ = id;
    auto* terrain = findChild<QAction*>("terrain");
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
    } else {
        use_place_tool(checkedAction()->objectName().toStdString());
    }
}

void ToolBox::use_brush(BrushKind kind) {
    QString hint = tr("Drag over a terrain.");
    if (kind == BrushKind::Flatten) {
        hint = tr("Drag from the height that you want.");
    } else if (kind == BrushKind::Ramp) {
        hint = tr("Drag from one end of the ramp to the other.");
    }
    view_->set_tool(std::make_shared<BrushTool>(options_->show_brush(kind)));
    view_->setFocus();
    Q_EMIT hint_changed(hint + tr(" [ and ] change the size. Esc goes back to selecting."));
}

void ToolBox::use_place_tool(const std::string& type) {
    const PathsById& heightmaps = workspace_.project().catalogue.heightmaps;
    if (type == "terrain" && heightmaps.empty()) {
        reset();
        Q_EMIT heightmap_wanted();
        return;
    }
    if (type == "terrain" && !heightmaps.contains(heightmap_)) {
        heightmap_ = heightmaps.begin()->first;
    }
    double height_m = 0;
    if (kind_ == LevelKind::Surface && type != "terrain") {
        height_m = options_->show_height_m(type);
    } else {
        options_->show_nothing();
    }
    view_->set_tool(std::make_shared<PlaceTool>(type, heightmap_, height_m));
    if (!options_->isAncestorOf(QApplication::focusWidget())) {
        view_->setFocus();
    }
    Q_EMIT hint_changed(tr("Click to place the %1. Esc goes back to selecting.").arg(to_qt(type)));
}

} // namespace orrery::editor
