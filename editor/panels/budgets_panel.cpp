#include "editor/panels/budgets_panel.h"

#include "editor/document/qt_text.h"
#include "editor/forms/widgets.h"

#include <QPainter>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace orrery::editor {
namespace {

constexpr int share_role = Qt::UserRole;

QColor budget_colour(double used_share) {
    constexpr double tight_share = 0.9;
    constexpr QColor over(0xFF, 0x54, 0x68);
    constexpr QColor tight(0xF0, 0xB0, 0x30);
    constexpr QColor roomy(0x3C, 0xC0, 0x80);
    if (used_share > 1) {
        return over;
    }
    return used_share > tight_share ? tight : roomy;
}

/// Draws a bar under each budget's figures.
class BudgetDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        if (const QVariant share = index.data(share_role); share.isValid()) {
            const QRect track(option.rect.left(), option.rect.bottom() - 6, option.rect.width() - 4, 4);
            const double used = share.toDouble();
            painter->fillRect(track, option.palette.mid());
            painter->fillRect(
                QRect(track.topLeft(), QSize(qRound(track.width() * std::min(used, 1.0)), track.height())),
                budget_colour(used));
        }
    }
};

void show_budget(const Budget& budget, QTreeWidgetItem& item) {
    const double share = static_cast<double>(budget.used()) / std::max(1.0, static_cast<double>(budget.limit));
    item.setText(0, capitalised(budget.name) + (budget.is_crowded ? QObject::tr(": does not pack") : ""));
    item.setText(1, to_qt(budget.summary()));
    item.setData(1, share_role, budget.is_crowded ? std::max(share, 1.01) : share);
    item.setSizeHint(0, {0, 36});
    item.setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    qDeleteAll(item.takeChildren());
    for (const Budget::User& user : budget.users) {
        auto* row = new QTreeWidgetItem(&item, {capitalised(user.name), to_qt(budget.figure(user.amount))});
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        row->setToolTip(
            0, plain_tool_tip(row->text(0) + (user.remedy.empty()
                                                  ? ""
                                                  : QObject::tr(". To shrink it, %1.").arg(to_qt(user.remedy)))));
    }
}

} // namespace

BudgetsPanel::BudgetsPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), note_(make_note({})) {
    list_->setColumnCount(2);
    list_->setIndentation(14);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setSelectionMode(QAbstractItemView::NoSelection);
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->setItemDelegate(new BudgetDelegate(list_));
    list_->setExpandsOnDoubleClick(false);
    fit_columns(*list_, 0);
    note_->setContentsMargins(8, 4, 8, 4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(note_);
    column->addWidget(list_);

    delay_.setSingleShot(true);
    delay_.setInterval(400);
    connect(&delay_, &QTimer::timeout, this, &BudgetsPanel::measure);
    connect(&workspace, &Workspace::sources_changed, &delay_, qOverload<>(&QTimer::start));
    connect(list_, &QTreeWidget::itemClicked, this,
            [](QTreeWidgetItem* item) { item->setExpanded(!item->isExpanded()); });
}

void BudgetsPanel::set_document(Document* document) {
    if (std::exchange(document_, document) != document) {
        budgets_.reset();
        list_->clear();
        measure();
    }
}

void BudgetsPanel::measure() {
    const std::string level_id = document_ ? document_->level_id() : "";
    if (!budgets_) {
        note_->setText(level_id.empty() ? tr("A level's use of the console shows here.")
                                        : tr("Baking for the console…"));
        note_->show();
    }
    // A dock behind another is still visible, but off the window. A widget's visible region leaves out its
    // children, so the one that is asked has none.
    if (level_id.empty() || !isVisible() || list_->viewport()->visibleRegion().isEmpty()) {
        return;
    }
    job_.start(
        workspace_.snapshot_for_later(),
        {.targets = {Target::Psx}, .levels = {level_id}, .cache = default_cache_folder(workspace_.saved_files())},
        [this, level_id](const BakeReport& report) {
            if (document_ && document_->level_id() == level_id) {
                show_report(report, level_id);
            }
        });
}

void BudgetsPanel::show_report(const BakeReport& report, const std::string& level_id) {
    // A level that was not compiled has no output, and its figures would leave out its own data.
    const bool is_measured = report.budgets.contains(level_id) && report.levels_in_output.contains(level_id);
    note_->setVisible(!is_measured);
    list_->setEnabled(is_measured);
    if (!is_measured) {
        const Diagnostic* const error = first_error(report.problems);
        note_->setText(error != nullptr ? tr("It cannot be measured: %1.").arg(to_qt(error->message))
                                        : tr("Its targets leave the console out."));
        return;
    }
    budgets_ = report.budgets.at(level_id);
    int row = 0;
    for (const Budget* budget : budgets_->all()) {
        show_budget(*budget,
                    *(row < list_->topLevelItemCount() ? list_->topLevelItem(row) : new QTreeWidgetItem(list_)));
        ++row;
    }
}

} // namespace orrery::editor
