#include "editor/playtest/loadout_dialog.h"

#include "editor/document/qt_text.h"
#include "editor/forms/number_box.h"
#include "editor/forms/widgets.h"
#include "formats/source/systems.h"

#include <QDialog>
#include <QFormLayout>
#include <QLabel>

namespace orrery::editor {

std::optional<pack::Loadout> ask_for_loadout(QWidget* parent, const Record& project, pack::Loadout loadout) {
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Loadout"));
    dialog.setMinimumWidth(340);
    auto* form = new QFormLayout(&dialog);
    form->addRow(make_note(QObject::tr(
        "The grades that you and the autopilot fly a level with. Those that the level sets come first.")));
    for (std::size_t index = 0; index < pack::system_count; ++index) {
        const SystemSettings system = system_of(project, static_cast<pack::System>(index));
        const auto best = static_cast<double>(system.grades.size());
        auto* grade = new NumberBox(
            Field::integer(Key<int>(""), QObject::tr("of %1").arg(best).toStdString(), {0, best}, 0, ""));
        grade->setObjectName(to_qt(pack::system_names[index]));
        grade->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        grade->setValue(loadout.grades[index]);
        QObject::connect(grade, &NumberBox::valueChanged, &dialog, [&loadout, index](double value) {
            loadout.grades[index] = static_cast<std::uint8_t>(value);
        });
        auto* label = new QLabel(to_qt(system.name));
        label->setTextFormat(Qt::PlainText);
        form->addRow(label, grade);
    }
    auto* buttons = make_dialog_buttons(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    return dialog.exec() == QDialog::Accepted ? std::optional(loadout) : std::nullopt;
}

} // namespace orrery::editor
