#include "editor/playtest/emulator_dialog.h"

#include "editor/forms/widgets.h"

#include <QDialog>
#include <QLineEdit>
#include <QSettings>
#include <QVBoxLayout>

namespace orrery::editor {
namespace {

/// The emulator is a user's setting and never a project's, so that a project cannot name a program to run.
constexpr const char* emulator_setting = "emulator";

} // namespace

std::string chosen_emulator() {
    return QSettings().value(emulator_setting).toString().toStdString();
}

void ask_for_emulator(QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Emulator"));
    dialog.setMinimumWidth(460);
    auto* command = new QLineEdit(QString::fromStdString(chosen_emulator()));
    command->setPlaceholderText(qEnvironmentVariable("ORRERY_EMULATOR", "mednafen"));
    auto* buttons = make_dialog_buttons(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(
        make_note(QObject::tr("The command that boots a disc, such as: pcsxr -nogui -cdfile {}\nThe cue "
                              "sheet goes in place of {}, or else last. mednafen needs no BIOS.")));
    column->addWidget(command);
    column->addWidget(buttons);
    if (dialog.exec() == QDialog::Accepted) {
        QSettings().setValue(emulator_setting, command->text().trimmed());
    }
}

} // namespace orrery::editor
