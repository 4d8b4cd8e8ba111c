#pragma once

#include "editor/document/latest_job.h"
#include "editor/document/workspace.h"
#include "editor/forms/number_box.h"
#include "pipeline/playtest/runs/balance.h"
#include "pipeline/playtest/runs/grades.h"

#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QTreeWidget>

#include <stop_token>

namespace orrery::editor {

class CurvesView;

/// The whole campaign's measurements with their curves and par times, and the testers' grades.
class BalanceWindow : public QDialog {
    Q_OBJECT

public:
    BalanceWindow(Workspace& workspace, QWidget* parent);
    ~BalanceWindow() override { studies_stop_.request_stop(); }

    /// Measures again after a short delay, if the window is visible.
    void refresh();

    /// Copies replays and testers' files into the project.
    void import_runs(const QStringList& paths);

Q_SIGNALS:
    void solve_wanted();
    void level_wanted(const std::string& path);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Measurements {
        std::vector<LevelBalance> levels;
        std::vector<GradeRow> grades;
        Diagnostics problems;
    };

    QWidget* make_campaign_page();
    QWidget* make_grades_page();
    QWidget* make_challenge_page();
    void measure();
    void start_studies();
    void study_next();
    void show_measurements(Measurements measurements);
    void save_margin();
    void apply_par(const std::vector<LevelBalance>& levels);
    void export_grades();

    Workspace& workspace_;
    Measurements measurements_;
    QTabWidget* pages_ = new QTabWidget;
    NumberBox* margin_;
    QTreeWidget* table_ = new QTreeWidget;
    QLabel* warnings_;
    CurvesView* curves_;
    QTreeWidget* grades_ = new QTreeWidget;
    QTimer delay_;
    LatestJob<Measurements> job_;

    QTreeWidget* challenge_ = new QTreeWidget;
    QPushButton* study_button_ = nullptr;
    std::vector<std::string> unstudied_; ///< The ids of the levels that wait, with the next one last.
    std::stop_source studies_stop_;
    LatestJob<bool> study_job_;
};

} // namespace orrery::editor
