#include "editor/app/project_menus.h"

#include "editor/document/edits.h"

#include <QToolBar>

namespace orrery::editor {
namespace {

class MenuMaker {
public:
    MenuMaker(ProjectView& view, QMenuBar& menu_bar)
        : view_(view), menu_bar_(menu_bar), tool_bar_(*view.addToolBar(QObject::tr("Tools"))) {
        tool_bar_.setMovable(false);
        tool_bar_.setIconSize({20, 20});
        view.setContextMenuPolicy(Qt::NoContextMenu);
    }

    void add_file_entries(QMenu& menu, QAction* position) {
        ProjectView* view = &view_;
        QAction* new_level =
            make("new level", QObject::tr("New &Level…"), "new", QKeySequence::New, [view] { view->new_level(); });
        QAction* save = make("save", QObject::tr("&Save"), "save", QKeySequence::Save, [view] { view->save(); });
        QAction* close = make("close tab", QObject::tr("&Close Tab"), "", Qt::CTRL | Qt::Key_W,
                              [view] { view->tabs().close_tab(view->tabs().currentIndex()); });
        menu.insertActions(position, {
                                         separator(),
                                         new_level,
                                         make("import sprites", QObject::tr("&Import Sprites…"), "",
                                              Qt::CTRL | Qt::Key_I, [view] { view->import_sprites(); }),
                                         make("import sprite folder", QObject::tr("Import a &Folder of Sprites…"),
                                              "", {}, [view] { view->import_sprite_folder(); }),
                                         make("import heightmaps", QObject::tr("Import &Heightmaps…"), "", {},
                                              [view] { view->import_heightmaps(); }),
                                         make("import textures", QObject::tr("Import Ground &Textures…"), "", {},
                                              [view] { view->import_textures(); }),
                                         separator(),
                                         save,
                                         make("save all", QObject::tr("Save &All"), "",
                                              Qt::CTRL | Qt::SHIFT | Qt::Key_S, [view] { view->save_all(); }),
                                         close,
                                     });
        for (QAction* action : {save, close}) {
            follow_front(action, [view, action] { action->setEnabled(view->tabs().current() != nullptr); });
        }
        tool_bar_.addActions({new_level, save});
    }

    void add_edit_menu() {
        QAction* undo = view_.histories().createUndoAction(&view_);
        QAction* redo = view_.histories().createRedoAction(&view_);
        dress(undo, "undo", "undo", QKeySequence::Undo);
        dress(redo, "redo", "redo", Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
        QAction* remove = on_canvas("delete", QObject::tr("&Delete"), "", QKeySequence::Delete,
                                    [](DocumentPage& page) { remove_selection(page.document()); });
        remove->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
        QAction* select_all = on_canvas("select all", QObject::tr("Select &All"), "", QKeySequence::SelectAll,
                                        [](DocumentPage& page) {
                                            Selection all;
                                            for (const auto& [key, object] : page.document().level()->objects) {
                                                all.insert(key);
                                            }
                                            page.document().select(std::move(all));
                                        });
        for (QAction* action : {remove, select_all}) { // In a panel, these keys are not about the level.
            action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
            view_.tabs().addAction(action);
        }
        add_menu(QObject::tr("&Edit"), {undo, redo, separator(), remove, select_all});
        tool_bar_.addActions({undo, redo});
    }

    void add_tools_menu() {
        add_menu(QObject::tr("&Tools"), view_.tools().object_tools());
        tool_bar_.addSeparator();
        add_labelled(view_.tools().object_tools());
    }

    /// They have a tool bar of their own, which only shows for a surface level.
    void add_terrain_menu() {
        constexpr double size_step = 1.25;
        ProjectView* view = &view_;
        ToolOptions* options = &view_.tools().options();
        QAction* generate = make("generate", QObject::tr("&Generate Terrain…"), "generate", {},
                                 [view] { view->generate_terrain(); });
        QAction* smaller = make("smaller brush", QObject::tr("Smaller Brush"), "", Qt::Key_BracketLeft,
                                [options] { options->scale_brush(1 / size_step); });
        QAction* larger = make("larger brush", QObject::tr("Larger Brush"), "", Qt::Key_BracketRight,
                               [options] { options->scale_brush(size_step); });
        add_menu(QObject::tr("Te&rrain"),
                 QList{generate, separator()} + view_.tools().brushes() + QList{separator(), smaller, larger});

        make_scene_actions();
        view_.addToolBarBreak();
        QToolBar* bar = view_.addToolBar(QObject::tr("Terrain"));
        bar->setMovable(false);
        bar->setIconSize(tool_bar_.iconSize());
        bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        generate->setIconText(QObject::tr("Generate"));
        bar->addActions(scene_actions_ + QList{separator(), generate, separator()} + view_.tools().brushes());
        bar->addWidget(options);
        follow_front(generate, [view, bar, actions = QList{generate, smaller, larger}] {
            bar->setVisible(view->level_kind() == LevelKind::Surface);
            for (QAction* action : actions) {
                action->setEnabled(view->level_view() != nullptr && view->level_kind() == LevelKind::Surface);
            }
        });
    }

    void add_view_menu() {
        constexpr double zoom_step = 1.5;
        ProjectView* view = &view_;
        QAction* gravity = make("gravity", QObject::tr("&Gravity Field"), "gravity", Qt::CTRL | Qt::Key_G,
                                [view](bool is_on) { view->set_gravity_shown(is_on); });
        gravity->setCheckable(true);
        gravity->setChecked(true);
        follow_front(gravity, [view, gravity] {
            gravity->setEnabled(view->level_view() != nullptr && view->level_kind() == LevelKind::Orbit);
        });
        QAction* text = make("text", QObject::tr("Edit as &Text"), "text", Qt::CTRL | Qt::Key_T,
                             [view](bool is_on) { view->set_shows_text(is_on); });
        text->setCheckable(true);
        follow_front(text, [view, text] {
            const DocumentPage* page = view->tabs().current();
            text->setEnabled(page != nullptr && !page->document().level_id().empty());
            text->setChecked(page != nullptr && page->shows_text());
        });
        QAction* zoom_in = on_canvas("zoom in", QObject::tr("Zoom &In"), "", {},
                                     [](DocumentPage& page) { page.level_view().zoom_by(zoom_step); });
        zoom_in->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
        QAction* zoom_out = on_canvas("zoom out", QObject::tr("Zoom &Out"), "", QKeySequence::ZoomOut,
                                      [](DocumentPage& page) { page.level_view().zoom_by(1 / zoom_step); });
        QAction* fit = on_canvas("fit", QObject::tr("&Fit the Level"), "fit", Qt::CTRL | Qt::Key_0,
                                 [](DocumentPage& page) { page.level_view().zoom_to_fit(); });
        add_menu(QObject::tr("&View"),
                 QList{gravity, text, separator()} + scene_actions_ + QList{separator(), zoom_in, zoom_out, fit});
        tool_bar_.addSeparator();
        tool_bar_.addActions({gravity, fit, text});
    }

    void add_build_menu() {
        ProjectView* view = &view_;
        QAction* play =
            make("play", QObject::tr("&Play the Level"), "play", Qt::Key_F5, [view] { view->play_level(); });
        QAction* campaign = make("play campaign", QObject::tr("Play the &Campaign"), "", Qt::CTRL | Qt::Key_F5,
                                 [view] { view->play_campaign(); });
        QAction* bake = make("bake", QObject::tr("&Bake for the Desktop"), "bake", Qt::CTRL | Qt::Key_B,
                             [view] { view->bake(Target::Desktop); });
        QAction* console = make("export", QObject::tr("&Export for the PlayStation"), "export",
                                Qt::CTRL | Qt::Key_E, [view] { view->bake(Target::Psx); });
        play->setIconText(QObject::tr("Play"));
        bake->setIconText(QObject::tr("Bake"));
        console->setIconText(QObject::tr("Export"));
        add_menu(QObject::tr("&Build"), {play, campaign, separator(), bake, console});

        auto* gap = new QWidget;
        gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        tool_bar_.addWidget(gap);
        add_labelled({bake, console, play});
    }

private:
    void make_scene_actions() {
        ProjectView* view = &view_;
        QAction* scene = make("3d", QObject::tr("&3D View"), "scene", Qt::Key_F3,
                              [view](bool is_on) { view->set_shows_scene(is_on); });
        QAction* flight = make("fly", QObject::tr("Free F&light"), "fly", Qt::Key_F,
                               [view](bool is_on) { view->tabs().current()->scene().set_flying(is_on); });
        QAction* weather = make("show weather", QObject::tr("Show the &Weather"), "weather", {},
                                [view](bool is_on) { view->tabs().current()->scene().set_weather_shown(is_on); });
        scene->setIconText(QObject::tr("3D"));
        flight->setIconText(QObject::tr("Fly"));
        weather->setIconText(QObject::tr("Weather"));
        scene_actions_ = {scene, flight, weather};
        for (QAction* action : scene_actions_) {
            action->setCheckable(true);
        }
        follow_front(scene, [=] {
            const DocumentPage* page = view->tabs().current();
            const bool is_in_scene = page != nullptr && page->shows_scene();
            scene->setEnabled(view->level_kind() == LevelKind::Surface);
            scene->setChecked(is_in_scene);
            flight->setEnabled(is_in_scene);
            flight->setChecked(is_in_scene && page->scene().is_flying());
            weather->setEnabled(is_in_scene);
            weather->setChecked(is_in_scene && page->scene().is_weather_shown());
        });
    }

    static void dress(QAction* action, const QString& name, const QString& icon, const QKeySequence& shortcut) {
        action->setObjectName(name);
        action->setIcon(icon.isEmpty() ? QIcon() : QIcon(":/icons/" + icon + ".svg"));
        action->setShortcut(shortcut);
    }

    template <typename Slot>
    QAction* make(const QString& name, const QString& text, const QString& icon, const QKeySequence& shortcut,
                  Slot slot) {
        auto* action = new QAction(text, &view_);
        dress(action, name, icon, shortcut);
        if (!shortcut.isEmpty()) {
            action->setToolTip(
                QString("%1 (%2)").arg(action->toolTip(), shortcut.toString(QKeySequence::NativeText)));
        }
        QObject::connect(action, &QAction::triggered, &view_, slot);
        return action;
    }

    /// An action that is only enabled while the canvas or the 3D view is in front.
    QAction* on_canvas(const QString& name, const QString& text, const QString& icon, const QKeySequence& shortcut,
                       void (*act)(DocumentPage&)) {
        ProjectView* view = &view_;
        QAction* action = make(name, text, icon, shortcut, [view, act] { act(*view->tabs().current()); });
        follow_front(action, [view, action] { action->setEnabled(view->level_view() != nullptr); });
        return action;
    }

    void follow_front(QAction* action, const std::function<void()>& update) {
        QObject::connect(&view_.tabs(), &DocumentTabs::front_changed, action, update);
        update();
    }

    QAction* separator() {
        auto* action = new QAction(&view_);
        action->setSeparator(true);
        return action;
    }

    void add_menu(const QString& title, const QList<QAction*>& actions) {
        auto* menu = new QMenu(title, &view_);
        menu->addActions(actions);
        menu_bar_.addMenu(menu);
    }

    void add_labelled(const QList<QAction*>& actions) {
        for (QAction* action : actions) {
            tool_bar_.addAction(action);
            static_cast<QToolButton*>(tool_bar_.widgetForAction(action))
                ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
    }

    ProjectView& view_;
    QMenuBar& menu_bar_;
    QToolBar& tool_bar_;
    QList<QAction*> scene_actions_;
};

} // namespace

void add_project_menus(ProjectView& view, QMenuBar& menu_bar, QMenu& file_menu, QAction* file_position) {
    MenuMaker maker(view, menu_bar);
    maker.add_file_entries(file_menu, file_position);
    maker.add_edit_menu();
    maker.add_tools_menu();
    maker.add_terrain_menu();
    maker.add_view_menu();
    maker.add_build_menu();
}

} // namespace orrery::editor
