#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QToolButton>
#include <QTreeView>

#include <string_view>

namespace orrery::editor {

/// "par_time" gives "Par time".
QString as_title(std::string_view name);

// Both show their text as it is, and never as markup.
QLabel* make_heading(const QString& text);
QLabel* make_note(const QString& text);

/// The title of a part of a form.
QLabel* make_subheading(const QString& text);

/// A note in the colour of errors.
QLabel* make_mistake_note();

/// A table's or a field's help, less its marks for code.
QString help_text(std::string_view help);

/// The placeholder for a field in which several objects have different values.
QString mixed_text();

/// Replaces the whole text. The caret and the selection keep their places, as far as the new text reaches.
void show_text(QLineEdit& line, const QString& text);
void show_text(QPlainTextEdit& box, const QString& text);

/// A small flat button that leaves the focus where it is.
QToolButton* make_icon_button(const QString& icon, const QString& name, const QString& tip);

/// A button with a plus and a word, under a list.
QToolButton* make_add_button(const QString& name, const QString& text);

/// Buttons that accept and reject `dialog`. The caller lays them out.
QDialogButtonBox* make_dialog_buttons(QDialog& dialog, QDialogButtonBox::StandardButtons buttons);

/// Hides the header, and gives `wide_column` the room that the others' contents leave. Set the columns first.
void fit_columns(QTreeView& view, int wide_column);

} // namespace orrery::editor
