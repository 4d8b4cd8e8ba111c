#include "editor/panels/problems_panel.h"

#include "editor/document/qt_text.h"
#include "formats/io/text.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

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

ProblemsPanel::ProblemsPanel(QWidget* parent) : QTreeWidget(parent) {
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setWordWrap(true);
    setItemDelegateForColumn(0, new WrappingDelegate(this));
    setFrameShape(NoFrame);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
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
    std::ranges::stable_sort(problems, {}, &Diagnostic::severity);
    if (problems == problems_) {
        return;
    }
    problems_ = std::move(problems);
    clear();
    const QIcon error_icon(":/icons/error.svg");
    const QIcon warning_icon(":/icons/warning.svg");
    for (const Diagnostic& problem : std::span(problems_).first(std::min(problems_.size(), most_listed))) {
        const QString message = to_qt(escape_controls(problem.message));
        const QString place = to_qt(
            problem.position.line > 0 ? fmt::format("{}:{}", problem.file, problem.position.line) : problem.file);
        auto* item = new QTreeWidgetItem(this, {message.left(1).toUpper() + message.mid(1), place});
        item->setIcon(0, problem.severity == Severity::Error ? error_icon : warning_icon);
        item->setToolTip(0, plain_tool_tip(item->text(0)));
        item->setForeground(1, palette().placeholderText());
    }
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
