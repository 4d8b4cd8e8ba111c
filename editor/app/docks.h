#pragma once

#include "editor/app/document_page.h"
#include "editor/panels/asset_browser.h"
#include "editor/panels/budgets_panel.h"
#include "editor/panels/history_panel.h"
#include "editor/panels/inspector.h"
#include "editor/panels/layers_panel.h"
#include "editor/panels/outliner.h"
#include "editor/panels/problems_panel.h"
#include "editor/panels/project_panel.h"
#include "editor/panels/weather_panel.h"
#include "editor/playtest/runs_panel.h"
#include "editor/views/minimap.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QToolButton>
#include <QUndoGroup>

namespace orrery::editor {

/// The panels around the tabs. Their layout is the user's, and is kept from one start to the next.
class Docks {
public:
    Docks(QMainWindow& window, Workspace& workspace, QUndoGroup& histories, AssetRequests& requests);
    Docks(const Docks&) = delete;

    /// Deletes the panels too, as they refer to the workspace.
    ~Docks();

    ProjectPanel* const project;
    Outliner* const outliner;
    LayersPanel* const layers;
    HistoryPanel* const history;
    Minimap* const minimap;
    Inspector* const inspector;
    WeatherPanel* const weather;
    RunsPanel* const runs;
    BudgetsPanel* const budgets;
    AssetBrowser* const assets;
    ProblemsPanel* const problems;

    /// Call this once the window has its tool bars.
    void restore_layout();
    void reset_layout();

    /// Points the panels at `page`, which may be null. Level panels hide while the project's settings are in front.
    void follow(DocumentPage* page);

    /// Brings a panel into view.
    void show(QWidget& panel);

    /// Brings the inspector out from behind another panel, if the document has a selection. The Playtest panel
    /// stays for triggers, as it tells why they did not fire, unless they are new.
    void show_selection(const Document& document, bool is_newly_placed = false);

    void show_problems(const Diagnostics& found);

    /// For the status bar, which is to own it: counts the problems, and shows or hides their panel.
    QToolButton* const problems_button = new QToolButton;

    /// An action for each panel, which shows or hides it.
    QList<QAction*> toggles() const;

private:
    void give_first_sizes();
    void fold_into_one_column();
    void hide_level_panels();
    QDockWidget* add(const QString& title, QWidget* panel, Qt::DockWidgetArea area);

    QMainWindow& window_;
    QList<QDockWidget*> docks_;
    QByteArray first_layout_;
    QByteArray level_layout_; ///< Only while the settings are in front.
};

} // namespace orrery::editor
