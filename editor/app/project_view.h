#pragma once

#include "editor/app/asset_commands.h"
#include "editor/app/builder.h"
#include "editor/app/docks.h"
#include "editor/app/playtesting.h"
#include "editor/app/view_state.h"
#include "editor/document/recovery.h"

#include <QLabel>

namespace orrery::editor {

/// All that the window shows of one project: its tabs, panels and status bar, wired together.
class ProjectView : public QMainWindow {
    Q_OBJECT

public:
    explicit ProjectView(std::unique_ptr<Workspace> workspace, QWidget* parent = nullptr);
    ~ProjectView() override;

    /// Restores the layout, any unsaved work and the tabs. Call this once the tool bars exist.
    void start();

    Workspace& workspace() const { return *workspace_; }
    DocumentTabs& tabs() const { return *tabs_; }
    ToolBox& tools() const { return *tools_; }
    QUndoGroup& histories() const { return *histories_; }
    Docks& docks() const { return *docks_; }
    AssetCommands& assets() const { return *assets_; }
    Builder& builder() const { return *builder_; }
    Playtesting& playtesting() const { return *playtesting_; }

    /// The canvas or the 3D view. Null when neither is in front.
    LevelView* level_view() const;

    /// The kind of the level in front, or orbit if there is none.
    LevelKind level_kind() const;

    /// Takes in what has been typed in a panel but not yet entered.
    void commit_typing();

    void tell(const QString& message);

    /// Undoes or redoes until the active history is at `index`, or until a step is refused.
    void go_in_history(int index);

    void save();
    void save_all();
    void bake(Target target);
    void package();
    void play_campaign();
    void set_shows_text(bool wants_text);
    void set_shows_scene(bool wants_scene);

Q_SIGNALS:
    /// The front page or its selection has changed.
    void selection_changed();

    void menu_wanted(QPoint on_screen);

    /// Files that are not assets were dropped on a level.
    void files_dropped(const QStringList& paths);

private:
    void add_status_bar();
    void connect_games();
    void connect_panels();
    void pick_for_inspector(const std::optional<std::set<std::string>>& ids);
    void set_up_page(DocumentPage& page);
    void set_up_view(LevelView& view, Document& document);
    void follow_front_page();
    void focus_front_page();
    void open_first_level();
    void show_problems(const Diagnostics& problems);
    DocumentPage* go_to(const Diagnostic& problem);
    void apply_fix(const Diagnostic& problem, const Fix& fix);
    void drop_files(LevelView& view, const QStringList& paths, QPointF px);

    std::unique_ptr<Workspace> workspace_;
    Recovery recovery_;
    ViewState view_state_;
    DocumentTabs* tabs_;
    ToolBox* tools_;
    QUndoGroup* histories_;
    AssetRequests* requests_;
    std::unique_ptr<Builder> builder_;
    std::unique_ptr<Docks> docks_;
    std::unique_ptr<AssetCommands> assets_;
    std::unique_ptr<Playtesting> playtesting_;
    QLabel* hint_ = new QLabel;
    QLabel* pointer_status_ = new QLabel;
    QString tool_hint_;
};

} // namespace orrery::editor
