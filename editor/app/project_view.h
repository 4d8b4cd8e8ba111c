#pragma once

#include "editor/app/builder.h"
#include "editor/app/document_tabs.h"
#include "editor/app/tool_box.h"
#include "editor/panels/inspector.h"
#include "editor/panels/problems_panel.h"
#include "editor/panels/weather_panel.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QUndoGroup>

namespace orrery::editor {

/// All that the window shows of one project: its tabs, panels and status bar, and what the user can do with them.
class ProjectView : public QMainWindow {
    Q_OBJECT

public:
    explicit ProjectView(std::unique_ptr<Workspace> workspace, QWidget* parent = nullptr);
    ~ProjectView() override;

    Workspace& workspace() const { return *workspace_; }
    DocumentTabs& tabs() const { return *tabs_; }
    ToolBox& tools() const { return *tools_; }
    QUndoGroup& histories() const { return *histories_; }

    /// The canvas or the 3D view. Null when neither is in front.
    LevelView* level_view() const;

    /// Of the level in front, or else orbit.
    LevelKind level_kind() const;

    /// Takes in what has been typed in a panel but not yet entered.
    void commit_typing();

    void new_level();
    void import_sprites();
    void import_sprite_folder();
    void import_heightmaps();
    void import_textures();
    void generate_terrain();
    void save();
    void save_all();
    void bake(Target target);
    void play_level();
    void play_campaign();
    void set_gravity_shown(bool is_shown);
    void set_shows_text(bool wants_text);
    void set_shows_scene(bool wants_scene);

private:
    void add_panels();
    void add_status_bar();
    QDockWidget* add_dock(const QString& title, QWidget* content, Qt::DockWidgetArea area);
    void set_up_page(DocumentPage& page);
    void follow_front_page();
    void focus_front_page();
    void open_first_level();
    void show_problems(const Diagnostics& problems);
    void go_to(const Diagnostic& problem);
    void use_look(Referent sprite_or_model, const std::string& id);
    void use_heightmap(const std::string& id);
    std::vector<std::string> import(const QStringList& paths, Referent referent);
    QStringList ask_for_files(const QString& title, const QString& kind,
                              std::span<const std::string_view> extensions);
    void tell(const QString& message);

    std::unique_ptr<Workspace> workspace_;
    DocumentTabs* tabs_;
    ToolBox* tools_;
    QUndoGroup* histories_;
    Builder* builder_;
    Inspector* inspector_;
    WeatherPanel* weather_;
    ProblemsPanel* problems_;
    QDockWidget* problems_dock_ = nullptr;
    QLabel* pointer_status_;
    QString import_folder_;
    bool is_gravity_shown_ = true;
};

} // namespace orrery::editor
