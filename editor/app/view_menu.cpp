#include "editor/app/menu_maker.h"
#include "editor/document/qt_text.h"
#include "editor/forms/number_box.h"
#include "formats/source/types/terrain.h"

#include <QMenu>
#include <QSettings>

namespace orrery::editor {
namespace {

/// Hides the actions while the level in front is of the other kind.
void keep_to_kind(const MenuMaker& maker, LevelKind kind, const QList<QAction*>& actions) {
    maker.follow_front(actions.front(), [view = &maker.view, kind, actions] {
        for (QAction* action : actions) {
            action->setVisible(view->level_kind() == kind);
        }
    });
}

QList<QAction*> gravity_actions(const MenuMaker& maker) {
    ProjectView* view = &maker.view;
    const QList actions{
        maker.setting({"gravity", QObject::tr("&Gravity Heat Map"), "heat", {Qt::CTRL | Qt::Key_G}}, true),
        maker.setting({"arrows", QObject::tr("Gravity &Arrows"), "gravity", {Qt::CTRL | Qt::SHIFT | Qt::Key_G}},
                      true),
        maker.setting({"contours", QObject::tr("Gravity &Contours"), "contours"}, false),
        maker.setting({"cells", QObject::tr("The Gravity Table's Ce&lls"), "cells"}, false),
        maker.setting({"error", QObject::tr("The Gravity Table's &Error"), "accuracy"}, false)};
    const auto apply = [view, actions] {
        for (QAction* action : actions) {
            action->setEnabled(view->level_view() != nullptr);
        }
        if (const DocumentPage* const page = view->tabs().current()) {
            page->canvas().set_gravity_layers({actions[0]->isChecked(), actions[1]->isChecked(),
                                               actions[2]->isChecked(), actions[3]->isChecked(),
                                               actions[4]->isChecked()});
        }
    };
    for (const QAction* action : actions) {
        QObject::connect(action, &QAction::toggled, view, apply);
    }
    maker.follow_front(view, apply);
    keep_to_kind(maker, LevelKind::Orbit, actions);
    return actions;
}

QAction* lift_action(const MenuMaker& maker) {
    ProjectView* view = &maker.view;
    QAction* lift = maker.setting({"lift", QObject::tr("Lift and Sin&k"), "lift"}, true);
    const auto apply = [view, lift] {
        if (const DocumentPage* const page = view->tabs().current()) {
            page->canvas().set_lift_shown(lift->isChecked());
        }
    };
    QObject::connect(lift, &QAction::toggled, view, apply);
    maker.follow_front(view, apply);
    keep_to_kind(maker, LevelKind::Surface, {lift});
    return lift;
}

QAction* gaps_action(const MenuMaker& maker) {
    ProjectView* view = &maker.view;
    QAction* gaps = maker.setting({"gaps", QObject::tr("Mark &Narrow Gaps"), "gaps"}, true);
    const auto apply = [view, gaps] {
        if (const DocumentPage* const page = view->tabs().current()) {
            page->canvas().set_gaps_shown(gaps->isChecked());
        }
    };
    QObject::connect(gaps, &QAction::toggled, view, apply);
    maker.follow_front(view, apply);
    keep_to_kind(maker, LevelKind::Orbit, {gaps});
    return gaps;
}

/// Adds the snapping actions and the grid's size to the option bar.
QList<QAction*> add_snapping(const MenuMaker& maker) {
    ProjectView* view = &maker.view;
    QAction* grid = maker.setting(
        {"snap to grid", QObject::tr("Snap to the G&rid"), "grid", {Qt::CTRL | Qt::Key_Apostrophe}}, false);
    QAction* objects = maker.setting({"snap to objects", QObject::tr("Snap to &Other Objects"), "magnet"}, false);
    maker.option_bar.addAction(grid);
    QList<NumberBox*> steps;
    for (const auto& [kind, usual] :
         {std::pair(LevelKind::Orbit, Snapping().grid_px), {LevelKind::Surface, Snapping().grid_m}}) {
        const std::string unit(info_of(kind).unit);
        const QString key = "view/grid in " + to_qt(unit);
        NumberBox* step =
            steps.emplace_back(new NumberBox(Field::integer(key::grid_samples, unit, {1, 5'000}, 0, "")));
        step->setObjectName("grid step");
        step->setToolTip(QObject::tr("The grid's size. Holding Ctrl during a drag reverses snapping to it."));
        step->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        step->setFixedWidth(76);
        step->setFocusPolicy(Qt::ClickFocus);
        step->setValue(QSettings().value(key, usual).toDouble());
        QObject::connect(step, &NumberBox::valueChanged, view,
                         [key](double size) { QSettings().setValue(key, size); });
        keep_to_kind(maker, kind, {maker.option_bar.addWidget(step)});
    }
    maker.option_bar.addAction(objects);

    const auto apply = [=] {
        if (LevelView* const level = view->level_view()) {
            level->set_snapping({grid->isChecked(), objects->isChecked(), steps[0]->value(), steps[1]->value()});
        }
    };
    QObject::connect(grid, &QAction::toggled, view, apply);
    QObject::connect(objects, &QAction::toggled, view, apply);
    for (const NumberBox* step : steps) {
        QObject::connect(step, &NumberBox::valueChanged, view, apply);
    }
    maker.follow_front(view, apply);
    return {grid, objects};
}

QList<QAction*> scene_actions(const MenuMaker& maker) {
    ProjectView* view = &maker.view;
    QAction* scene = maker.make({"3d", QObject::tr("&3D View"), "scene", {Qt::Key_F3}},
                                [view](bool is_on) { view->set_shows_scene(is_on); });
    QAction* flight = maker.make({"fly", QObject::tr("Free F&light"), "fly", {Qt::Key_F}},
                                 [view](bool is_on) { view->tabs().current()->scene().set_flying(is_on); });
    QAction* weather = maker.make({"weather in view", QObject::tr("Show the &Weather"), "weather"},
                                  [view](bool is_on) { view->tabs().current()->scene().set_weather_shown(is_on); });
    scene->setIconText(QObject::tr("3D"));
    for (QAction* action : {scene, flight, weather}) {
        action->setCheckable(true);
    }
    maker.follow_front(scene, [=] {
        const DocumentPage* page = view->tabs().current();
        const bool is_in_scene = page != nullptr && page->shows_scene();
        scene->setChecked(is_in_scene);
        flight->setEnabled(is_in_scene);
        flight->setChecked(is_in_scene && page->scene().is_flying());
        weather->setEnabled(is_in_scene);
        weather->setChecked(is_in_scene && page->scene().is_weather_shown());
    });
    keep_to_kind(maker, LevelKind::Surface, {scene, flight, weather});
    return {scene, flight, weather};
}

} // namespace

void add_view_menu(const MenuMaker& maker) {
    constexpr double zoom_step = 1.5;
    ProjectView* view = &maker.view;
    QAction* text = maker.make({"text", QObject::tr("Edit as &Text"), "text", {Qt::CTRL | Qt::Key_T}},
                               [view](bool is_on) { view->set_shows_text(is_on); });
    text->setCheckable(true);
    maker.follow_front(text, [view, text] {
        const DocumentPage* page = view->tabs().current();
        text->setEnabled(page != nullptr);
        text->setChecked(page != nullptr && page->shows_text());
    });
    const QList zooms{
        maker.on_level(
            {"zoom in", QObject::tr("Zoom &In"), "", {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}}, 0,
            [](DocumentPage& page) { page.level_view()->zoom_by(zoom_step); }),
        maker.on_level({"zoom out", QObject::tr("Zoom O&ut"), "", {QKeySequence::ZoomOut}}, 0,
                       [](DocumentPage& page) { page.level_view()->zoom_by(1 / zoom_step); }),
        maker.on_level({"fit selection", QObject::tr("Fit the &Selection"), "", {Qt::CTRL | Qt::Key_Period}}, 1,
                       [](DocumentPage& page) {
                           page.canvas().zoom_to_selection();
                           page.level_view()->reveal(
                               page.document().level()->objects.at(*page.document().selection().begin()));
                       }),
        maker.on_level({"fit", QObject::tr("&Fit the Level"), "fit", {Qt::CTRL | Qt::Key_0}}, 0,
                       [](DocumentPage& page) { page.level_view()->zoom_to_fit(); })};

    const QList<QAction*> overlays = gravity_actions(maker) + QList{gaps_action(maker), lift_action(maker)};
    const QList<QAction*> scene = scene_actions(maker);
    maker.option_bar.addActions({text, zooms.back(), maker.separator()});
    MenuMaker::add_labelled(maker.option_bar, scene.first(1));
    maker.option_bar.addActions(scene.mid(1) + overlays + QList{maker.separator()});
    const QList<QAction*> snapping = add_snapping(maker);
    QAction* before_tools = maker.option_bar.addSeparator();
    keep_to_kind(maker, LevelKind::Orbit, {before_tools});
    maker.option_bar.addActions(view->tools().shape_tools());
    maker.add_menu(QObject::tr("&View"), QList{text, maker.separator()} + overlays + scene +
                                             QList{maker.separator()} + snapping + QList{maker.separator()} +
                                             zooms);
}

} // namespace orrery::editor
