#include "editor/app/shortcuts_dialog.h"

#include "editor/app/commands.h"
#include "editor/forms/widgets.h"

#include <QDialog>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace orrery::editor {
namespace {

class ShortcutsDialog final : public QDialog {
public:
    ShortcutsDialog(const QMenuBar& menus, QWidget* parent)
        : QDialog(parent), menus_(menus), commands_(commands_in(menus)) {
        setWindowTitle(tr("Shortcuts"));
        resize(560, 560);
        auto* search = new QLineEdit;
        search->setObjectName("search");
        search->setPlaceholderText(tr("Search"));
        list_->setHeaderLabels({tr("Command"), tr("Keys")});
        list_->setRootIsDecorated(false);
        list_->header()->resizeSection(0, 340);
        for (const Command& command : commands_) {
            list_->addTopLevelItem(new QTreeWidgetItem({command.title}));
        }
        auto* buttons = make_dialog_buttons(*this, QDialogButtonBox::Close);
        auto* row = new QHBoxLayout;
        row->addWidget(new QLabel(tr("Press the new keys")));
        row->addWidget(keys_, 1);
        row->addWidget(make_button(tr("None"), QKeySequence()));
        row->addWidget(make_button(tr("Default"), std::nullopt));
        auto* column = new QVBoxLayout(this);
        column->addWidget(search);
        column->addWidget(list_);
        column->addLayout(row);
        column->addWidget(note_);
        column->addWidget(buttons);

        connect(search, &QLineEdit::textChanged, this, &ShortcutsDialog::filter);
        connect(list_, &QTreeWidget::itemClicked, keys_, qOverload<>(&QWidget::setFocus));
        keys_->installEventFilter(this);
        show_keys();
        filter({});
    }

protected:
    /// Takes a shortcut on key release, as QKeySequenceEdit would wait a second for more keys.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::KeyRelease && !keys_->keySequence().isEmpty()) {
            choose(QKeySequence(keys_->keySequence()[0]));
        }
        return false;
    }

private:
    QPushButton* make_button(const QString& text, const std::optional<QKeySequence>& keys) {
        auto* button = new QPushButton(text);
        button->setObjectName(text.toLower());
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, keys] { choose(keys); });
        return button;
    }

    void filter(const QString& words) {
        list_->setCurrentItem(nullptr);
        for (int row = list_->topLevelItemCount() - 1; row >= 0; --row) {
            QTreeWidgetItem* item = list_->topLevelItem(row);
            item->setHidden(!(item->text(0) + ' ' + item->text(1)).contains(words.trimmed(), Qt::CaseInsensitive));
            list_->setCurrentItem(item->isHidden() ? list_->currentItem() : item);
        }
    }

    void choose(const std::optional<QKeySequence>& keys) {
        if (list_->currentItem() != nullptr) {
            const QString loser = save_shortcut(
                menus_, *commands_[static_cast<std::size_t>(list_->currentIndex().row())].action, keys);
            note_->setText(loser.isEmpty() ? QString() : tr("Those keys were taken from “%1”.").arg(loser));
            show_keys();
        }
        const QSignalBlocker quiet(keys_);
        keys_->clear();
    }

    void show_keys() {
        int row = 0;
        for (const Command& command : commands_) {
            list_->topLevelItem(row++)->setText(
                1, QKeySequence::listToString(command.action->shortcuts(), QKeySequence::NativeText));
        }
    }

    const QMenuBar& menus_;
    std::vector<Command> commands_;
    QTreeWidget* list_ = new QTreeWidget;
    QKeySequenceEdit* keys_ = new QKeySequenceEdit;
    QLabel* note_ = make_note({});
};

} // namespace

void edit_shortcuts(const QMenuBar& menus, QWidget* parent) {
    ShortcutsDialog(menus, parent).exec();
}

} // namespace orrery::editor
