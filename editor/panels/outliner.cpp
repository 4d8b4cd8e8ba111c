#include "editor/panels/outliner.h"

#include "editor/panels/object_list_model.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace orrery::editor {
namespace {

/// Paints the document's selection, as a selection model is too slow over thousands of scattered rows.
class ObjectDelegate final : public QStyledItemDelegate {
public:
    explicit ObjectDelegate(ObjectListModel* model) : QStyledItemDelegate(model), model_(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyleOptionViewItem row = option;
        row.state.setFlag(QStyle::State_Selected, model_->is_selected(index.row()));
        row.state.setFlag(QStyle::State_HasFocus, false);
        QStyledItemDelegate::paint(painter, row, index);

        const int taken_px =
            option.decorationSize.width() + option.fontMetrics.horizontalAdvance(index.data().toString()) + 22;
        const QRect rest = option.rect.adjusted(taken_px, 0, -4, 0);
        painter->setPen(
            (model_->is_selected(index.row()) ? option.palette.highlightedText() : option.palette.placeholderText())
                .color());
        painter->drawText(rest, Qt::AlignRight | Qt::AlignVCenter,
                          option.fontMetrics.elidedText(index.data(ObjectListModel::detail_role).toString(),
                                                        Qt::ElideRight, rest.width()));
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, option.fontMetrics.height() + 7};
    }

private:
    ObjectListModel* model_;
};

} // namespace

Outliner::Outliner(Workspace& workspace, QWidget* parent)
    : QWidget(parent), model_(new ObjectListModel(workspace, this)) {
    search_->setPlaceholderText(tr("Search by id, type or layer"));
    search_->setClearButtonEnabled(true);
    list_->setModel(model_);
    list_->setItemDelegate(new ObjectDelegate(model_));
    list_->setUniformItemSizes(true);
    list_->setIconSize({18, 18});
    list_->setSelectionMode(QAbstractItemView::NoSelection);
    list_->setEditTriggers(QAbstractItemView::DoubleClicked);
    list_->setFrameShape(QFrame::NoFrame);
    list_->installEventFilter(this);
    list_->viewport()->installEventFilter(this);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 0, 0);
    column->setSpacing(4);
    column->addWidget(search_);
    column->addWidget(list_);

    repaint_timer_.setSingleShot(true);
    repaint_timer_.setInterval(std::chrono::milliseconds(150));
    connect(&repaint_timer_, &QTimer::timeout, list_->viewport(), qOverload<>(&QWidget::update));
    connect(model_, &ObjectListModel::refused, this, &Outliner::refused);
    connect(search_, &QLineEdit::textChanged, model_, &ObjectListModel::set_search);
    connect(search_, &QLineEdit::returnPressed, this, [this] { // Selects all that were found.
        anchor_row_ = 0;
        choose(model_->rowCount({}) - 1, Qt::ShiftModifier);
        list_->setFocus();
    });
}

void Outliner::set_document(Document* document) {
    if (document == document_) {
        return;
    }
    if (document_) {
        document_->disconnect(this);
    }
    document_ = document;
    model_->set_document(document);
    if (document != nullptr) {
        connect(document, &Document::selection_changed, this, &Outliner::show_selection);
        connect(document, &Document::objects_changed, this, [this] { repaint_timer_.start(); });
        connect(document, &Document::layers_changed, this, &Outliner::show_selection);
    }
}

void Outliner::start_search() {
    search_->setFocus();
    search_->selectAll();
}

void Outliner::show_selection() {
    if (const Selection& selection = document_->selection(); selection.size() == 1 && !is_choosing_) {
        anchor_row_ = model_->row_of(*selection.begin());
        list_->setCurrentIndex(model_->index(anchor_row_));
    }
    list_->viewport()->update();
}

void Outliner::choose(int row, Qt::KeyboardModifiers modifiers) {
    const int rows = model_->rowCount({});
    if (row < 0 || row >= rows) {
        return;
    }
    anchor_row_ = modifiers.testFlag(Qt::ShiftModifier) ? std::clamp(anchor_row_, 0, rows - 1) : row;
    Selection selection = modifiers.testFlag(Qt::ControlModifier) ? document_->selection() : Selection{};
    for (int each = std::min(row, anchor_row_); each <= std::max(row, anchor_row_); ++each) {
        const bool is_dropped = modifiers == Qt::ControlModifier && selection.erase(model_->key_at(each)) > 0;
        if (!is_dropped && model_->flags(model_->index(each)).testFlag(Qt::ItemIsEnabled)) {
            selection.insert(model_->key_at(each));
        }
    }
    const QScopedValueRollback choosing(is_choosing_, true);
    list_->setCurrentIndex(model_->index(row));
    document_->select(std::move(selection));
    Q_EMIT object_chosen(model_->key_at(row));
}

bool Outliner::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress && watched == list_->viewport()) {
        const auto* mouse = static_cast<QMouseEvent*>(event);
        choose(list_->indexAt(mouse->pos()).row(), mouse->modifiers());
    } else if (const auto* key = dynamic_cast<QKeyEvent*>(event);
               event->type() == QEvent::KeyPress && (key->key() == Qt::Key_Up || key->key() == Qt::Key_Down)) {
        choose(list_->currentIndex().row() + (key->key() == Qt::Key_Up ? -1 : 1),
               key->modifiers() & Qt::ShiftModifier);
        return true;
    }
    return false;
}

} // namespace orrery::editor
