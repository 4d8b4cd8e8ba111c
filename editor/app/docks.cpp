#include "editor/app/docks.h"

#include "editor/document/qt_text.h"
#include "editor/forms/icons.h"
#include "formats/io/text.h"

#include <QSettings>
#include <QTabBar>

namespace orrery::editor {
namespace {

constexpr const char* layout_setting = "panels";

QDockWidget* dock_of(const QWidget& panel) {
    return static_cast<QDockWidget*>(panel.parentWidget());
}

/// A panel behind another's tab counts as visible, and is only moved out of the window.
bool is_in_front(const QWidget& panel) {
    return !dock_of(panel)->visibleRegion().isEmpty();
}

/// Qt 6.4 can leave a tab bar that it has emptied showing over one that is in use, where it takes the clicks.
void sink_empty_tab_bars(QMainWindow& window) {
    const auto sink = [&window] {
        for (QTabBar* bar : window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
            if (bar->count() == 0) {
                bar->lower();
            }
        }
    };
    QMetaObject::invokeMethod(&window, sink, Qt::QueuedConnection);
}

} // namespace

Docks::Docks(QMainWindow& window, Workspace& workspace, QUndoGroup& histories, AssetRequests& requests)
    : project(new ProjectPanel(workspace, requests)),
      outliner(new Outliner(workspace)),
      layers(new LayersPanel),
      history(new HistoryPanel(histories)),
      minimap(new Minimap(workspace)),
      inspector(new Inspector(workspace)),
      weather(new WeatherPanel),
      runs(new RunsPanel(workspace)),
      budgets(new BudgetsPanel(workspace)),
      assets(new AssetBrowser(workspace, requests)),
      problems(new ProblemsPanel(workspace)),
      window_(window) {
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);

    const QList left{add(QObject::tr("Project"), project, Qt::LeftDockWidgetArea),
                     add(QObject::tr("Objects"), outliner, Qt::LeftDockWidgetArea),
                     add(QObject::tr("Minimap"), minimap, Qt::LeftDockWidgetArea)};
    const QList right{add(QObject::tr("Inspector"), inspector, Qt::RightDockWidgetArea),
                      add(QObject::tr("Console Budgets"), budgets, Qt::RightDockWidgetArea)};
    const QList bottom{add(QObject::tr("Assets"), assets, Qt::BottomDockWidgetArea),
                       add(QObject::tr("Problems"), problems, Qt::BottomDockWidgetArea)};
    window.tabifyDockWidget(left[1], add(QObject::tr("Layers"), layers, Qt::LeftDockWidgetArea));
    window.tabifyDockWidget(dock_of(*layers), add(QObject::tr("History"), history, Qt::LeftDockWidgetArea));
    window.tabifyDockWidget(right[0], add(QObject::tr("Weather"), weather, Qt::RightDockWidgetArea));
    window.tabifyDockWidget(dock_of(*weather), add(QObject::tr("Playtest"), runs, Qt::RightDockWidgetArea));
    left[1]->raise();
    right[0]->raise();

    problems_button->setObjectName("problems button");
    problems_button->setAutoRaise(true);
    problems_button->setFocusPolicy(Qt::NoFocus);
    problems_button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    problems_button->setIconSize({14, 14});
    problems_button->setToolTip(QObject::tr("Shows or hides the Problems panel"));
    QObject::connect(problems_button, &QToolButton::clicked, problems, [this] {
        if (is_in_front(*problems)) {
            dock_of(*problems)->hide();
        } else {
            show(*problems);
            window_.resizeDocks({dock_of(*problems)}, {window_.height() / 5}, Qt::Vertical);
        }
    });
    QObject::connect(right[1], &QDockWidget::visibilityChanged, budgets, &BudgetsPanel::measure,
                     Qt::QueuedConnection);
}

Docks::~Docks() {
    QSettings().setValue(layout_setting, level_layout_.isEmpty() ? window_.saveState() : level_layout_);
    qDeleteAll(docks_);
}

QDockWidget* Docks::add(const QString& title, QWidget* panel, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(title);
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable |
                      QDockWidget::DockWidgetFloatable);
    dock->setWidget(panel);
    dock->toggleViewAction()->setObjectName("show " + title.toLower());
    QObject::connect(dock, &QDockWidget::visibilityChanged, dock,
                     [&window = window_] { sink_empty_tab_bars(window); });
    window_.addDockWidget(area, dock);
    docks_ << dock;
    return dock;
}

void Docks::restore_layout() {
    first_layout_ = window_.saveState();
    const QByteArray saved = QSettings().value(layout_setting).toByteArray();
    const bool is_restored = window_.restoreState(saved);

    // Dock sizes only take effect once the window has been given its size.
    const auto give_sizes = [this, saved, is_restored] {
        if (!is_restored) {
            give_first_sizes();
        } else if (level_layout_.isEmpty()) {
            window_.restoreState(saved);
        }
    };
    QMetaObject::invokeMethod(project, give_sizes, Qt::QueuedConnection);
}

void Docks::reset_layout() {
    level_layout_.clear();
    window_.restoreState(first_layout_);
    give_first_sizes();
}

/// On a small screen, a second column or a row underneath would leave the level less than half of the window.
void Docks::fold_into_one_column() {
    const bool shows_settings = !level_layout_.isEmpty();
    if (shows_settings) {
        window_.restoreState(level_layout_);
    }
    for (const std::vector<QWidget*>& tabs : {std::vector<QWidget*>{project, outliner, assets, layers, minimap},
                                              std::vector<QWidget*>{inspector, weather, runs, budgets}}) {
        for (const QWidget* panel : tabs) {
            window_.addDockWidget(Qt::RightDockWidgetArea, dock_of(*panel));
            if (panel != tabs.front()) {
                window_.tabifyDockWidget(dock_of(*tabs.front()), dock_of(*panel));
            }
        }
        dock_of(*tabs.front())->raise();
    }
    dock_of(*history)->hide();
    dock_of(*problems)->hide();
    window_.resizeDocks({dock_of(*inspector)}, {330}, Qt::Horizontal);
    window_.resizeDocks({dock_of(*project), dock_of(*inspector)}, {window_.height() / 3, window_.height() * 5 / 9},
                        Qt::Vertical);
    if (shows_settings) {
        hide_level_panels();
    }
}

void Docks::hide_level_panels() {
    level_layout_ = window_.saveState();
    for (QDockWidget* dock : docks_) {
        if (dock->widget() != problems && dock->widget() != assets && dock->widget() != project) {
            dock->hide();
        }
    }
}

void Docks::give_first_sizes() {
    constexpr QSize least_roomy_px(1'400, 880);
    if (const QSize size = window_.window()->size(); size.expandedTo(least_roomy_px) != size) {
        fold_into_one_column();
        return;
    }
    const int height = window_.centralWidget()->height() + dock_of(*assets)->height();
    window_.resizeDocks({dock_of(*project), dock_of(*inspector)}, {240, 320}, Qt::Horizontal);
    window_.resizeDocks({dock_of(*project), dock_of(*outliner), dock_of(*minimap)},
                        {height * 2 / 5, height * 2 / 5, height / 5}, Qt::Vertical);
    window_.resizeDocks({dock_of(*inspector), dock_of(*budgets)}, {height - 205, 205}, Qt::Vertical);
    window_.resizeDocks({dock_of(*assets), dock_of(*problems)}, {500, 480}, Qt::Horizontal);
    window_.resizeDocks({dock_of(*assets)}, {160}, Qt::Vertical);
}

void Docks::follow(DocumentPage* page) {
    Document* const level = page != nullptr && page->level_view() != nullptr ? &page->document() : nullptr;
    outliner->set_document(level);
    layers->set_document(level);
    minimap->follow(level, level != nullptr ? &page->canvas() : nullptr);
    inspector->set_document(level);
    weather->set_document(level);
    budgets->set_document(page != nullptr && page->settings() == nullptr ? &page->document() : nullptr);
    project->show_current(page != nullptr ? page->document().path() : "");

    const bool shows_settings = page != nullptr && page->settings() != nullptr;
    if (shows_settings && level_layout_.isEmpty()) {
        hide_level_panels();
    } else if (!shows_settings && !level_layout_.isEmpty()) {
        window_.restoreState(std::exchange(level_layout_, {}));
    }
}

void Docks::show(QWidget& panel) {
    dock_of(panel)->show();
    dock_of(panel)->raise();
}

void Docks::show_selection(const Document& document, bool is_newly_placed) {
    const auto is_rule = [&](ObjectKey key) { return document.level()->objects.at(key).has(Trait::Rule); };
    if (!document.selection().empty() && !is_in_front(*inspector) &&
        (is_newly_placed || !is_in_front(*runs) || !std::ranges::all_of(document.selection(), is_rule))) {
        dock_of(*inspector)->raise();
    }
}

void Docks::show_problems(const Diagnostics& found) {
    problems_button->setText(found.empty() ? QObject::tr("No problems") : to_qt(counted(found.size(), "problem")));
    problems_button->setIcon(named_icon(found.empty() ? "" : has_errors(found) ? "error" : "warning"));
    problems->show_problems(found);
    dock_of(*problems)->setWindowTitle(found.empty() ? QObject::tr("Problems")
                                                     : QObject::tr("Problems (%1)").arg(found.size()));
}

QList<QAction*> Docks::toggles() const {
    QList<QAction*> actions;
    std::ranges::transform(docks_, std::back_inserter(actions), &QDockWidget::toggleViewAction);
    return actions;
}

} // namespace orrery::editor
