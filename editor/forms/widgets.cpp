#include "editor/forms/widgets.h"

#include "editor/document/qt_text.h"
#include "editor/forms/icons.h"

#include <QHeaderView>
#include <QScrollBar>

namespace orrery::editor {

QString as_title(std::string_view name) {
    return name == "hud" ? "HUD" : capitalised(name).replace('_', ' ');
}

QString help_text(std::string_view help) {
    return to_qt(help).remove('`');
}

QLabel* make_note(const QString& text) {
    auto* note = new QLabel(text);
    note->setTextFormat(Qt::PlainText);
    note->setWordWrap(true);
    note->setForegroundRole(QPalette::PlaceholderText);
    return note;
}

QLabel* make_mistake_note() {
    QLabel* note = make_note({});
    note->setObjectName("mistake");
    QPalette colours;
    colours.setColor(note->foregroundRole(), QColor(0xFF, 0x54, 0x68));
    note->setPalette(colours);
    return note;
}

QLabel* make_heading(const QString& text) {
    QLabel* heading = make_note(text);
    QFont font = heading->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * 1.25);
    heading->setFont(font);
    heading->setForegroundRole(QPalette::WindowText);
    return heading;
}

QLabel* make_subheading(const QString& text) {
    QLabel* heading = make_note(text);
    QFont font;
    font.setBold(true);
    heading->setFont(font);
    heading->setForegroundRole(QPalette::WindowText);
    return heading;
}

QString mixed_text() {
    return QObject::tr("Mixed");
}

void show_text(QLineEdit& line, const QString& text) {
    if (text != line.text()) {
        const int caret = line.hasFocus() ? line.cursorPosition() : 0;
        const bool is_all_selected = line.hasSelectedText() && line.selectedText() == line.text();
        line.setText(text);
        line.setCursorPosition(caret);
        if (is_all_selected) {
            line.selectAll();
        }
    }
    line.setModified(false);
}

void show_text(QPlainTextEdit& box, const QString& text) {
    const int anchor = box.textCursor().anchor();
    const int caret = box.textCursor().position();
    const int scrolled = box.verticalScrollBar()->value();
    box.setPlainText(text);
    const int end = box.document()->characterCount() - 1;
    QTextCursor cursor = box.textCursor();
    cursor.setPosition(std::min(anchor, end));
    cursor.setPosition(std::min(caret, end), QTextCursor::KeepAnchor);
    box.setTextCursor(cursor);
    box.verticalScrollBar()->setValue(scrolled);
}

QToolButton* make_icon_button(const QString& icon, const QString& name, const QString& tip) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(named_icon(icon));
    button->setIconSize({14, 14});
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    return button;
}

QToolButton* make_add_button(const QString& name, const QString& text) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setIcon(named_icon("add"));
    button->setIconSize({14, 14});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

QDialogButtonBox* make_dialog_buttons(QDialog& dialog, QDialogButtonBox::StandardButtons buttons) {
    auto* box = new QDialogButtonBox(buttons);
    QObject::connect(box, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return box;
}

void fit_columns(QTreeView& view, int wide_column) {
    view.setHeaderHidden(true);
    view.header()->setStretchLastSection(false);
    view.header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    view.header()->setSectionResizeMode(wide_column, QHeaderView::Stretch);
}

} // namespace orrery::editor
