#include "editor/forms/searching_combo_box.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QStylePainter>
#include <QVBoxLayout>

#include <map>

namespace orrery::editor {
namespace {

class SearchPopup final : public QFrame {
public:
    SearchPopup(QComboBox& combo, QAbstractItemDelegate* delegate) : QFrame(&combo, Qt::Popup), combo_(combo) {
        setAttribute(Qt::WA_DeleteOnClose);
        setAttribute(Qt::WA_NoMouseReplay); // Or a click on the box would close the list and open it again.
        setFrameShape(StyledPanel);
        search_->setObjectName("search options");
        search_->setPlaceholderText(tr("Search"));
        list_->setIconSize({28, 28});
        list_->setUniformItemSizes(true);
        list_->setFocusPolicy(Qt::NoFocus);
        list_->setTextElideMode(Qt::ElideMiddle);
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        if (delegate != nullptr) {
            list_->setItemDelegate(delegate);
        }
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(4, 4, 4, 4);
        column->setSpacing(4);
        column->addWidget(search_);
        column->addWidget(list_);
        connect(search_, &QLineEdit::textChanged, this, &SearchPopup::fill);
        connect(list_, &QListWidget::itemClicked, this, &SearchPopup::choose);
    }

    /// Opens under the box, or as near to there as the screen allows.
    void open() {
        const QRect room = combo_.screen()->availableGeometry();
        const QSize size = QSize(std::max(combo_.width(), 330), 400).boundedTo(room.size());
        const QPoint corner = combo_.mapToGlobal(combo_.rect().bottomLeft());
        setGeometry({QPoint(std::clamp(corner.x(), room.left(), room.right() + 1 - size.width()),
                            std::clamp(corner.y(), room.top(), room.bottom() + 1 - size.height())),
                     size});
        show();
        fill();
        search_->setFocus();
    }

protected:
    /// Gets the keys that the search box has no use for.
    void keyPressEvent(QKeyEvent* event) override {
        constexpr int page_rows = 10;
        static const std::map<int, int> steps{
            {Qt::Key_Up, -1}, {Qt::Key_Down, 1}, {Qt::Key_PageUp, -page_rows}, {Qt::Key_PageDown, page_rows}};
        if (event->key() == Qt::Key_Escape) {
            close();
        } else if (list_->count() > 0 && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
            choose(list_->currentItem());
        } else if (list_->count() > 0 && steps.contains(event->key())) {
            list_->setCurrentRow(std::clamp(list_->currentRow() + steps.at(event->key()), 0, list_->count() - 1));
        }
    }

private:
    void fill() {
        constexpr int row_px = 32;
        const QStringList words = search_->text().split(' ', Qt::SkipEmptyParts);
        list_->clear();
        int current = 0;
        for (int index = 0; index < combo_.count(); ++index) {
            const QString text = combo_.itemText(index) + ' ' + combo_.itemData(index).toString();
            if (std::ranges::all_of(
                    words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); })) {
                current = index == combo_.currentIndex() && words.isEmpty() ? list_->count() : current;
                auto* item = new QListWidgetItem(combo_.itemIcon(index), combo_.itemText(index), list_);
                item->setData(Qt::UserRole, combo_.itemData(index));
                item->setSizeHint({0, row_px});
            }
        }
        list_->setCurrentRow(current);
    }

    void choose(const QListWidgetItem* item) {
        const QVariant id = item->data(Qt::UserRole);
        close();
        if (const int index = combo_.findData(id); index >= 0) {
            combo_.setCurrentIndex(index);
            Q_EMIT combo_.activated(index);
        }
    }

    QComboBox& combo_;
    QLineEdit* search_ = new QLineEdit;
    QListWidget* list_ = new QListWidget;
};

} // namespace

void SearchingComboBox::set_list_delegate(QAbstractItemDelegate* delegate) {
    setItemDelegate(delegate_ = delegate);
}

void SearchingComboBox::showPopup() {
    constexpr int most_without_search = 14;
    if (count() > most_without_search) {
        (new SearchPopup(*this, delegate_))->open();
    } else {
        QComboBox::showPopup();
    }
}

void SearchingComboBox::paintEvent(QPaintEvent* event) {
    if (currentIndex() < 0) {
        QComboBox::paintEvent(event);
        return;
    }
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const int room_px =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width() -
        (option.currentIcon.isNull() ? 0 : option.iconSize.width() + 4);
    option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideRight, room_px);
    QStylePainter painter(this);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

} // namespace orrery::editor
