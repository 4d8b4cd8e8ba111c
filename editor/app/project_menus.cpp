#include "editor/app/project_menus.h"

#include "editor/app/commands.h"
#include "editor/app/menu_maker.h"
#include "editor/app/tool_labels.h"
#include "editor/document/qt_text.h"
#include "editor/playtest/emulator_dialog.h"
#include "pipeline/project/asset_kinds.h"

#include <QMenu>

namespace orrery::editor {
namespace {

QMenu* import_menu(const MenuMaker& maker) {
    ProjectView* view = &maker.view;
    auto* menu = new QMenu(QObject::tr("&Import"), view);
    menu->setIcon(named_icon("import"));
    menu->addAction(maker.make({"import levels", QObject::tr("&Levels from Tiled, LDtk or SVG…")},
                               [view] { view->assets().import_level_file(); }));
    for (const AssetKind* kind : asset_kinds_in_menus()) {
        if (kind->is_imported()) {
            MenuMaker::Entry entry{"import " + to_qt(kind->title).toLower(), to_qt(kind->import_label)};
            if (!kind->import_shortcut.empty()) {
                entry.keys << QKeySequence(to_qt(kind->import_shortcut), QKeySequence::PortableText);
            }
            menu->addAction(maker.make(entry, [view, kind] { view->assets().import_files(kind->referent); }));
        }
        if (kind->referent == Referent::Sprite) {
            menu->addAction(maker.make({"import sprite folder", QObject::tr("A &Folder of Sprites…")},
                                       [view] { view->assets().import_sprite_folder(); }));
        }
    }
    return menu;
}

void add_file_entries(const MenuMaker& maker) {
    ProjectView* view = &maker.view;
    const QMenu* imports = import_menu(maker);
    QAction* new_level = maker.make({"new level", QObject::tr("New &Level…"), "new", {QKeySequence::New}},
                                    [view] { view->assets().new_level(); });
    QAction* settings =
        maker.make({"settings", QObject::tr("&Project Settings"), "settings", {Qt::CTRL | Qt::Key_Comma}},
                   [view] { view->assets().open_settings(std::nullopt); });
    QAction* save =
        maker.make({"save", QObject::tr("&Save"), "save", {QKeySequence::Save}}, [view] { view->save(); });
    QAction* save_all = maker.make({"save all", QObject::tr("Save &All"), "", {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
                                   [view] { view->save_all(); });
    QAction* close = maker.make({"close tab", QObject::tr("&Close Tab"), "", {Qt::CTRL | Qt::Key_W}},
                                [view] { view->tabs().close_tab(view->tabs().currentIndex()); });
    QAction* package = maker.make({"package", QObject::tr("Pac&kage…"), "export"}, [view] { view->package(); });
    maker.menus.file.insertActions(maker.menus.end_of_file,
                                   {maker.separator(), new_level, imports->menuAction(), settings,
                                    maker.separator(), save, save_all, close, maker.separator(), package});
    for (QAction* action : {save, close}) {
        maker.follow_front(action, [view, action] { action->setEnabled(view->tabs().current() != nullptr); });
    }
    maker.tool_bar.addActions({new_level, settings, save});
}

void add_tools_menu(const MenuMaker& maker) {
    const ToolBox* tools = &maker.view.tools();
    QAction* menu_end = maker.separator();
    QAction* bar_end = maker.separator();
    QMenu* menu =
        maker.add_menu(QObject::tr("&Tools"), tools->object_tools() + QList{menu_end} + tools->gravity_tools());
    maker.tool_bar.addSeparator();
    MenuMaker::add_labelled(maker.tool_bar, tools->object_tools());
    maker.tool_bar.addAction(bar_end);
    MenuMaker::add_labelled(maker.tool_bar, tools->gravity_tools());
    label_tools_if_they_fit(maker.tool_bar, *tools);

    const auto add_own_types = [=, bar = &maker.tool_bar, menu_bar = &maker.menus.bar] {
        menu->insertActions(menu_end, tools->own_type_tools());
        MenuMaker::add_labelled(*bar, tools->own_type_tools(), bar_end);
        apply_saved_shortcuts(*menu_bar);
    };
    QObject::connect(tools, &ToolBox::own_types_changed, menu, add_own_types);
    add_own_types();
}

void add_terrain_menu(const MenuMaker& maker) {
    constexpr double size_step = 1.25;
    ProjectView* view = &maker.view;
    ToolOptions* options = &view->tools().options();
    QAction* generate = maker.make({"generate", QObject::tr("&Generate Terrain…"), "generate"},
                                   [view] { view->assets().generate_terrain(); });
    QAction* smaller = maker.make({"smaller brush", QObject::tr("Smaller Brush"), "", {Qt::Key_BracketLeft}},
                                  [options] { options->scale_brush(1 / size_step); });
    QAction* larger = maker.make({"larger brush", QObject::tr("Larger Brush"), "", {Qt::Key_BracketRight}},
                                 [options] { options->scale_brush(size_step); });
    QMenu* menu =
        maker.add_menu(QObject::tr("Te&rrain"), QList{generate, maker.separator()} + view->tools().brushes() +
                                                    QList{maker.separator(), smaller, larger});
    generate->setIconText(QObject::tr("Generate"));
    maker.option_bar.addSeparator();
    MenuMaker::add_labelled(maker.option_bar, QList{generate} + view->tools().brushes());
    maker.option_bar.addWidget(options);
    label_tools_if_they_fit(maker.option_bar, view->tools());
    maker.follow_front(generate, [view, menu, actions = QList{generate, smaller, larger}] {
        const bool has_ground = info_of(view->level_kind()).has_ground;
        menu->menuAction()->setVisible(has_ground);
        for (QAction* action : actions) {
            action->setVisible(has_ground);
            action->setEnabled(view->level_view() != nullptr);
        }
    });
}

void add_play_menu(const MenuMaker& maker, QAction* play, QAction* on_console) {
    ProjectView* view = &maker.view;
    Playtesting* testing = &view->playtesting();
    QAction* from_cursor =
        maker.make({"play from cursor", QObject::tr("Play from the C&ursor"), "", {Qt::SHIFT | Qt::Key_F5}},
                   [testing] { testing->play_from_cursor(); });
    QAction* in_window =
        maker.make({"play in window", QObject::tr("Play in a &Window"), "", {Qt::CTRL | Qt::SHIFT | Qt::Key_F5}},
                   [testing] { testing->play_in_window(); });
    QAction* campaign =
        maker.make({"play campaign", QObject::tr("Play the &Campaign"), "", {Qt::CTRL | Qt::Key_F5}},
                   [view] { view->play_campaign(); });
    QAction* loadout =
        maker.make({"loadout", QObject::tr("&Loadout…"), "ship"}, [testing] { testing->choose_loadout(); });
    QAction* emulator = maker.make({"emulator", QObject::tr("&Emulator…")}, [view] { ask_for_emulator(view); });
    QAction* solve = maker.make({"solve", QObject::tr("&Solve the Level"), "target", {Qt::Key_F6}},
                                [testing] { testing->solve_level(); });
    QAction* balance = maker.make({"balance", QObject::tr("&Balance and Grades"), "chart", {Qt::Key_F7}},
                                  [testing] { testing->show_balance(); });
    QAction* judge = maker.setting({"verdicts", QObject::tr("&Judge Levels in the Background")}, true);
    QObject::connect(judge, &QAction::toggled, &testing->verdicts(), &Verdicts::set_enabled);
    testing->verdicts().set_enabled(judge->isChecked());
    solve->setIconText(QObject::tr("Solve"));
    balance->setIconText(QObject::tr("Balance"));
    maker.follow_front(solve, [=] {
        const bool has_level =
            view->level_view() != nullptr && !view->tabs().current()->document().level_id().empty();
        from_cursor->setEnabled(has_level);
        solve->setEnabled(has_level);
    });
    QMenu* menu =
        maker.add_menu(QObject::tr("&Play"), {play, from_cursor, in_window, campaign, loadout, maker.separator()});
    menu->addActions(make_live_actions(maker));
    menu->addActions({maker.separator(), on_console, emulator, maker.separator(), solve, judge, balance});
    view->docks().runs->tool_bar().addActions({solve, loadout, balance});
}

void add_build_menu(const MenuMaker& maker) {
    ProjectView* view = &maker.view;
    QAction* play = maker.make({"play", QObject::tr("&Play the Level"), "play", {Qt::Key_F5}},
                               [view] { view->playtesting().play_level(); });
    QAction* bake = maker.make({"bake", QObject::tr("&Bake for the Desktop"), "bake", {Qt::CTRL | Qt::Key_B}},
                               [view] { view->bake(Target::Desktop); });
    QAction* console =
        maker.make({"export", QObject::tr("&Export for the PlayStation"), "export", {Qt::CTRL | Qt::Key_E}},
                   [view] { view->bake(Target::Psx); });
    QAction* on_console =
        maker.make({"play on console", QObject::tr("Play on the C&onsole"), "gamepad", {Qt::Key_F8}},
                   [view] { view->playtesting().play_on_console(); });
    on_console->setIconText(QObject::tr("Console"));
    play->setIconText(QObject::tr("Play"));
    bake->setIconText(QObject::tr("Bake"));
    console->setIconText(QObject::tr("Export"));
    maker.add_menu(QObject::tr("&Build"), {bake, console});
    add_play_menu(maker, play, on_console);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    maker.tool_bar.addWidget(gap);
    MenuMaker::add_labelled(maker.tool_bar, {bake, console, on_console, play});
}

void add_window_entries(const MenuMaker& maker) {
    ProjectView* view = &maker.view;
    QAction* reset =
        maker.make({"reset panels", QObject::tr("&Reset the Panels")}, [view] { view->docks().reset_layout(); });
    maker.menus.window.addActions(QList{maker.separator()} + view->docks().toggles() + QList{reset});
}

} // namespace

void add_project_menus(ProjectView& view, const WindowMenus& menus) {
    const MenuMaker maker(view, menus);
    add_file_entries(maker);
    add_edit_menus(maker);
    add_tools_menu(maker);
    add_view_menu(maker);
    add_terrain_menu(maker);
    add_build_menu(maker);
    add_window_entries(maker);
    apply_saved_shortcuts(menus.bar);
}

} // namespace orrery::editor
