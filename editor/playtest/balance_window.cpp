#include "editor/playtest/balance_window.h"

#include "editor/document/edits.h"
#include "editor/document/qt_text.h"
#include "editor/document/source_changes.h"
#include "editor/forms/dialogs.h"
#include "editor/forms/icons.h"
#include "editor/forms/widgets.h"
#include "formats/io/files.h"
#include "pipeline/playtest/runs/curves.h"
#include "pipeline/playtest/solve/studies.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QSvgRenderer>
#include <QToolButton>
#include <QVBoxLayout>

namespace orrery::editor {
namespace {

QPushButton* make_page_button(const QString& name, const QString& icon, const QString& text) {
    auto* button = new QPushButton(named_icon(icon), text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

/// The first row holds the headings.
void fill_table(QTreeWidget& table, const std::vector<std::vector<std::string>>& cells, int first_number,
                int last_number) {
    table.clear();
    for (const std::vector<std::string>& line : cells) {
        const bool is_heading = &line == cells.data();
        QTreeWidgetItem* item = is_heading ? table.headerItem() : new QTreeWidgetItem(&table);
        table.setColumnCount(std::max(table.columnCount(), static_cast<int>(line.size())));
        for (int column = 0; const std::string& cell : line) {
            item->setText(column, is_heading ? capitalised(cell) : to_qt(cell));
            item->setTextAlignment(
                column, (column >= first_number && column <= last_number ? Qt::AlignRight : Qt::AlignLeft) |
                            Qt::AlignVCenter);
            item->setToolTip(column++, plain_tool_tip(to_qt(cell)));
        }
    }
    table.setRootIsDecorated(false);
    table.setAlternatingRowColors(true);
    table.setStyleSheet("QTreeView::item { padding: 0 6px; }");
    table.header()->setSectionResizeMode(QHeaderView::ResizeToContents);
}

} // namespace

class CurvesView final : public QWidget {
public:
    CurvesView() { setMinimumHeight(280); }

    void show_svg(const std::string& svg) {
        renderer_.load(QByteArray::fromStdString(svg));
        renderer_.setAspectRatioMode(Qt::KeepAspectRatio);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), QColor(0x16, 0x1A, 0x27));
        renderer_.render(&painter, rect());
    }

private:
    QSvgRenderer renderer_;
};

BalanceWindow::BalanceWindow(Workspace& workspace, QWidget* parent)
    : QDialog(parent),
      workspace_(workspace),
      margin_(new NumberBox(project_table().field(key::par_margin))),
      warnings_(make_note({})),
      curves_(new CurvesView),
      job_([this](Measurements measurements) { show_measurements(std::move(measurements)); }),
      study_job_([this](bool /*is_done*/) {
          refresh();
          study_next();
      }) {
    setWindowTitle(tr("Balance"));
    resize(1'080, 880);
    pages_->addTab(make_campaign_page(), tr("Campaign"));
    pages_->addTab(make_grades_page(), tr("Testers' Grades"));
    pages_->addTab(make_challenge_page(), tr("Gravity and Difficulty"));
    (new QVBoxLayout(this))->addWidget(pages_);
    delay_.setSingleShot(true);
    delay_.setInterval(300);
    connect(&delay_, &QTimer::timeout, this, &BalanceWindow::measure);
    connect(&workspace, &Workspace::sources_changed, this, &BalanceWindow::refresh);
}

QWidget* BalanceWindow::make_campaign_page() {
    QPushButton* solve = make_page_button("solve all", "target", tr("Solve Every Level"));
    QPushButton* apply = make_page_button("apply all", "", tr("Apply Every Suggestion"));
    table_->setObjectName("balance");
    margin_->setObjectName("margin");
    margin_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    margin_->setFixedWidth(90);
    margin_->setToolTip(help_text(project_table().field(key::par_margin).help));
    auto* row = new QHBoxLayout;
    row->addWidget(solve);
    row->addWidget(make_note(tr("Times and fuel are in seconds. A clock is a time less the seconds given back.")),
                   1);
    row->addWidget(new QLabel(tr("Margin")));
    row->addWidget(margin_);
    row->addWidget(apply);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addLayout(row);
    column->addWidget(table_, 1);
    column->addWidget(warnings_);
    column->addWidget(curves_);
    connect(solve, &QPushButton::clicked, this, &BalanceWindow::solve_wanted);
    connect(apply, &QPushButton::clicked, this, [this] { apply_par(std::vector(measurements_.levels)); });
    connect(margin_, &NumberBox::valueChanged, this, &BalanceWindow::save_margin);
    connect(table_, &QTreeWidget::itemActivated, this, [this] {
        Q_EMIT level_wanted(measurements_.levels.at(static_cast<std::size_t>(table_->currentIndex().row())).path);
    });
    return page;
}

QWidget* BalanceWindow::make_grades_page() {
    QPushButton* import = make_page_button("import runs", "import", tr("Add a Tester's File…"));
    QPushButton* save = make_page_button("export grades", "export", tr("Export as CSV…"));
    grades_->setObjectName("grades");
    auto* row = new QHBoxLayout;
    row->addWidget(make_note(tr("Means from 1 to 10. For errors, 10 means few. In the game, F8 grades a run.")), 1);
    row->addWidget(import);
    row->addWidget(save);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addLayout(row);
    column->addWidget(grades_);
    connect(import, &QPushButton::clicked, this, [this] {
        import_runs(QFileDialog::getOpenFileNames(this, tr("Add a Tester's File"), QDir::homePath(),
                                                  tr("Runs (*.playtest *.replay)")));
    });
    connect(save, &QPushButton::clicked, this, &BalanceWindow::export_grades);
    return page;
}

QWidget* BalanceWindow::make_challenge_page() {
    study_button_ = make_page_button("study all", "target", tr("Measure Every Level"));
    challenge_->setObjectName("challenge");
    auto* row = new QHBoxLayout;
    row->addWidget(study_button_);
    row->addWidget(make_note(to_qt(challenge_note)), 1);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addLayout(row);
    column->addWidget(challenge_);
    connect(study_button_, &QPushButton::clicked, this, &BalanceWindow::start_studies);
    return page;
}

void BalanceWindow::start_studies() {
    for (const LevelBalance& level : measurements_.levels) {
        if (level.direct && !level.study) {
            unstudied_.insert(unstudied_.begin(), level.id);
        }
    }
    studies_stop_ = {};
    study_next();
}

/// Each study is stored, and the next measurement finds it there.
void BalanceWindow::study_next() {
    study_button_->setEnabled(unstudied_.empty());
    if (unstudied_.empty()) {
        study_button_->setText(tr("Measure Every Level"));
        return;
    }
    study_button_->setText(tr("Measuring %1…").arg(to_qt(unstudied_.back())));
    study_job_.start([snapshot = workspace_.snapshot_for_later(), id = unstudied_.back(),
                      stop = studies_stop_.get_token()] {
        const ProjectFiles files = snapshot();
        Diagnostics shown_by_measuring;
        balance_of(files, find_runs(files.root(), all_run_stores, shown_by_measuring), std::nullopt,
                   shown_by_measuring, {id}, [&](const pack::LevelView& level, const pack::StartConditions& start) {
                       return solve::make_study(level, start, stop);
                   });
        return true;
    });
    unstudied_.pop_back();
}

void BalanceWindow::hideEvent(QHideEvent* event) {
    QDialog::hideEvent(event);
    if (!event->spontaneous()) {
        unstudied_.clear();
        studies_stop_.request_stop();
    }
}

void BalanceWindow::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    warnings_->setText(tr("Playing the runs back…"));
    measure();
}

void BalanceWindow::refresh() {
    if (isVisible()) {
        delay_.start();
    }
}

void BalanceWindow::measure() {
    margin_->show_number(workspace_.project().settings.number(key::par_margin));
    job_.start([snapshot = workspace_.snapshot_for_later(), order = levels_in_order_of_play(workspace_.project())] {
        const ProjectFiles files = snapshot();
        Measurements measurements;
        const std::vector<StoredRun> runs = find_runs(files.root(), all_run_stores, measurements.problems);
        measurements.levels = balance_of(files, runs, std::nullopt, measurements.problems);
        measurements.grades = grade_table(runs, order);
        return measurements;
    });
}

void BalanceWindow::show_measurements(Measurements measurements) {
    constexpr int first_measure = 2;
    measurements_ = std::move(measurements);
    const int last_measure = first_measure + static_cast<int>(balance_columns().size()) - 1;
    const int scrolled = table_->verticalScrollBar()->value();
    std::vector<std::vector<std::string>> cells = balance_cells(measurements_.levels);
    cells.front().emplace_back();
    fill_table(*table_, cells, first_measure, last_measure);
    for (int column = first_measure; const BalanceColumn& measure : balance_columns()) {
        table_->headerItem()->setToolTip(column++, to_qt(measure.help));
    }
    for (int row = 0; const LevelBalance& level : measurements_.levels) {
        QTreeWidgetItem* item = table_->topLevelItem(row++);
        item->setSizeHint(0, {30, 24});
        if (!level.warnings.empty()) {
            item->setIcon(1, named_icon("warning"));
            item->setToolTip(1, plain_tool_tip(capitalised(level.warnings.front()) + '.'));
        }
        if (level.has_new_par()) {
            auto* apply = new QToolButton;
            apply->setObjectName(to_qt("apply " + level.id));
            apply->setText(tr("Set par to %1 s").arg(*level.suggested_par_s));
            apply->setMaximumWidth(150);
            table_->setItemWidget(item, last_measure + 1, apply);
            connect(
                apply, &QToolButton::clicked, this, [this, level] { apply_par({level}); }, Qt::QueuedConnection);
        }
    }
    table_->doItemsLayout();
    table_->verticalScrollBar()->setValue(scrolled);

    Diagnostics problems = measurements_.problems;
    std::ranges::move(balance_warnings(measurements_.levels), std::back_inserter(problems));
    const QString more =
        problems.size() > 1 ? tr(" (and %1 more; point at a warning sign)").arg(problems.size() - 1) : "";
    warnings_->setText(problems.empty() ? tr("No par time is out of reach, or met with no effort.")
                                        : to_qt(problems.front().file + ": " + problems.front().message) + more);
    curves_->show_svg(balance_curves(measurements_.levels));
    fill_table(*challenge_, balance_cells(measurements_.levels, challenge_columns()), first_measure, INT_MAX);
    challenge_->header()->setStretchLastSection(false);
    for (int column = first_measure; const BalanceColumn& measure : challenge_columns()) {
        challenge_->headerItem()->setToolTip(column++, to_qt(measure.help));
    }
    fill_table(*grades_, grade_cells(measurements_.grades), 2, 2 + pack::grade_names.size());
}

void BalanceWindow::save_margin() {
    SourceChange change{.label = tr("Set the par margin")};
    change.rewrite.of_project = [percent = margin_->value()](Record& project) {
        project.set(key::par_margin, percent);
    };
    if (Diagnostics problems; !workspace_.history().apply(std::move(change), problems)) {
        show_failure(this, tr("The margin was not saved."), problems);
    }
}

void BalanceWindow::apply_par(const std::vector<LevelBalance>& levels) {
    SourceChange change{.label = tr("Set par")};
    std::map<std::string, double> pars_s;
    for (const LevelBalance& level : levels) {
        if (level.has_new_par()) {
            pars_s[level.path] = *level.suggested_par_s;
            change.rewrite.paths.insert(level.path);
        }
    }
    change.rewrite.of_level = [pars_s](const std::string& path, Level& level) {
        set_number(level.settings, key::par_time, pars_s.at(path));
    };
    if (Diagnostics problems; !workspace_.history().apply(std::move(change), problems)) {
        show_failure(this, tr("No par time was set."), problems);
    }
}

void BalanceWindow::import_runs(const QStringList& paths) {
    Diagnostics problems;
    for (const QString& path : paths) {
        orrery::import_runs(workspace_.root(), to_path(path), problems);
    }
    pages_->setCurrentIndex(1);
    refresh();
    if (has_errors(problems)) {
        show_failure(this, tr("A file was not added."), problems);
    }
}

void BalanceWindow::export_grades() {
    QFileDialog dialog(this, tr("Export the Grades"), QDir::home().filePath("grades.csv"), tr("CSV (*.csv)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("csv");
    const QString path = dialog.exec() == Accepted ? dialog.selectedFiles().value(0) : QString();
    Diagnostics problems;
    if (!path.isEmpty() && !write_file(to_path(path), to_bytes(csv_of(grade_cells(measurements_.grades))),
                                       Reporter(problems, path.toStdString()))) {
        show_failure(this, tr("The grades were not exported."), problems);
    }
}

} // namespace orrery::editor
