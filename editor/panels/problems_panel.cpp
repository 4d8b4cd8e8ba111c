#include "editor/panels/problems_panel.h"

#include "editor/document/qt_text.h"
#include "editor/forms/icons.h"
#include "editor/forms/widgets.h"
#include "formats/io/text.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace orrery::editor {
namespace {

/// A tree view wraps text, but does not make its rows taller for that.
class WrappingDelegate final : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeView* view) : QStyledItemDelegate(view), view_(view) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyleOptionViewItem in_column = option;
        in_column.rect = {0, 0, view_->columnWidth(index.column()), option.fontMetrics.height()};
        return QStyledItemDelegate::sizeHint(in_column, index) + QSize(0, 4);
    }

private:
    QTreeView* view_;
};

} // namespace

ProblemsPanel::ProblemsPanel(Workspace& workspace, QWidget* parent) : QTreeWidget(parent), workspace_(workspace) {
    setColumnCount(2);
    setRootIsDecorated(false);
    setWordWrap(true);
    setItemDelegateForColumn(0, new WrappingDelegate(this));
    setFrameShape(NoFrame);
    fit_columns(*this, 0);
    connect(header(), &QHeaderView::sectionResized, this,
            &ProblemsPanel::scheduleDelayedItemsLayout); // To wrap again.
    const auto choose = [this](QTreeWidgetItem* item) {
        const Diagnostic problem = problems_.at(static_cast<std::size_t>(indexOfTopLevelItem(item)));
        Q_EMIT chosen(problem);
    };
    connect(this, &QTreeWidget::itemClicked, this, choose);
    connect(this, &QTreeWidget::itemActivated, this, choose);
}

void ProblemsPanel::show_problems(Diagnostics problems) {
    constexpr std::size_t most_listed = 2'000;
    constexpr int most_with_fixes = 100;
    std::ranges::stable_sort(problems, {}, &Diagnostic::severity);
    if (problems == problems_) {
        return;
    }
    problems_ = std::move(problems);
    clear();
    const QIcon error_icon = named_icon("error");
    const QIcon warning_icon = named_icon("warning");
    for (const Diagnostic& problem : std::span(problems_).first(std::min(problems_.size(), most_listed))) {
        const QString message = capitalised(escape_controls(problem.message));
        const QString place = to_qt(
            problem.position.line > 0 ? fmt::format("{}:{}", problem.file, problem.position.line) : problem.file);
        auto* item = new QTreeWidgetItem(this, {message + "  (" + place + ')'});
        item->setIcon(0, problem.severity == Severity::Error ? error_icon : warning_icon);
        item->setToolTip(0, plain_tool_tip(item->text(0)));
        if (QWidget* const button = topLevelItemCount() <= most_with_fixes ? make_fix_button(problem) : nullptr) {
            setItemWidget(item, 1, button);
        }
    }
}

QWidget* ProblemsPanel::make_fix_button(const Diagnostic& problem) {
    const std::vector<Fix> fixes = fixes_for(problem, workspace_);
    if (fixes.empty()) {
        return nullptr;
    }
    auto* holder = new QWidget;
    auto* button = new QToolButton;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins(2, 1, 2, 1);
    row->addWidget(button, 0, Qt::AlignRight | Qt::AlignVCenter);
    for (const Fix& fix : fixes) {
        QAction* action = button->addAction(without_mnemonics(fix.label));
        // Queued, as a fix may open a dialog, during which this list can be made anew.
        connect(
            action, &QAction::triggered, this, [this, problem, fix] { Q_EMIT fix_chosen(problem, fix); },
            Qt::QueuedConnection);
    }
    button->setDefaultAction(button->actions().front());
    button->setPopupMode(fixes.size() > 1 ? QToolButton::MenuButtonPopup : QToolButton::DelayedPopup);
    return holder;
}

void ProblemsPanel::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (problems_.empty()) {
        QPainter painter(viewport());
        painter.setPen(palette().placeholderText().color());
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("No problems"));
    }
}

} // namespace orrery::editor
