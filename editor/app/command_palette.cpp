#include "editor/app/command_palette.h"

#include "editor/forms/widgets.h"

#include <QCoreApplication>
#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace orrery::editor {
namespace {

/// Lower is better: the words as typed, then each by itself, then only their letters in order.
std::optional<qsizetype> rank_for(const QString& title, const QString& typed) {
    constexpr qsizetype tier = 1'000;
    if (title.contains(typed, Qt::CaseInsensitive)) {
        return typed.isEmpty() ? 0 : title.size();
    }
    if (std::ranges::all_of(typed.split(' '),
                            [&](const QString& word) { return title.contains(word, Qt::CaseInsensitive); })) {
        return tier + title.size();
    }
    qsizetype next = 0;
    const QString letters = QString(typed).remove(' ');
    for (const QChar letter : letters) {
        next = title.indexOf(letter, next, Qt::CaseInsensitive) + 1;
        if (next == 0) {
            return std::nullopt;
        }
    }
    return 2 * tier + next;
}

class CommandPalette final : public QDialog {
public:
    CommandPalette(const std::vector<PaletteEntry>& entries, QWidget* parent)
        : QDialog(parent, Qt::Dialog | Qt::FramelessWindowHint), entries_(entries) {
        search_->setPlaceholderText(tr("Type a command or a level"));
        search_->installEventFilter(this);
        list_->setColumnCount(2);
        list_->setRootIsDecorated(false);
        list_->setFocusPolicy(Qt::NoFocus);
        fit_columns(*list_, 0);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(6, 6, 6, 6);
        column->addWidget(search_);
        column->addWidget(list_);
        resize(560, 400);
        move(parent->mapToGlobal(QPoint((parent->width() - width()) / 2, 80)));
        connect(search_, &QLineEdit::textChanged, this, &CommandPalette::fill);
        connect(search_, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(list_, &QTreeWidget::itemClicked, this, &QDialog::accept);
        fill({});
    }

    const PaletteEntry* chosen() const {
        return list_->currentItem() != nullptr
                   ? ranked_[static_cast<std::size_t>(list_->currentIndex().row())].second
                   : nullptr;
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        const bool moves =
            key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
        return moves && QCoreApplication::sendEvent(list_, event);
    }

    bool event(QEvent* event) override {
        if (event->type() == QEvent::WindowDeactivate && isVisible() && result() != Accepted) {
            reject();
        }
        return QDialog::event(event);
    }

private:
    void fill(const QString& typed) {
        ranked_.clear();
        for (const PaletteEntry& entry : entries_) {
            if (const std::optional<qsizetype> rank = rank_for(entry.title, typed.simplified())) {
                ranked_.emplace_back(*rank, &entry);
            }
        }
        std::ranges::sort(ranked_);
        list_->clear();
        for (const auto& [rank, entry] : ranked_) {
            auto* item = new QTreeWidgetItem(list_, {entry->title, entry->keys});
            QPixmap blank(16, 16);
            blank.fill(Qt::transparent);
            item->setIcon(0, entry->icon.isNull() ? blank : entry->icon);
            item->setSizeHint(0, {0, 26});
            item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        }
        list_->setCurrentItem(list_->topLevelItem(0));
    }

    const std::vector<PaletteEntry>& entries_;
    std::vector<std::pair<qsizetype, const PaletteEntry*>> ranked_;
    QLineEdit* search_ = new QLineEdit;
    QTreeWidget* list_ = new QTreeWidget;
};

} // namespace

void run_command_palette(const std::vector<PaletteEntry>& entries, QWidget* parent) {
    CommandPalette palette(entries, parent);
    if (const PaletteEntry* const chosen = palette.exec() == QDialog::Accepted ? palette.chosen() : nullptr) {
        chosen->run();
    }
}

} // namespace orrery::editor
