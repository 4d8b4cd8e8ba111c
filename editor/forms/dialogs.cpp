#include "editor/forms/dialogs.h"

#include "editor/document/qt_text.h"
#include "editor/forms/icons.h"
#include "editor/forms/widgets.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRadioButton>

namespace orrery::editor {
namespace {

/// A form whose first row is a name, which must not be blank.
class NameDialog : public QDialog {
public:
    NameDialog(QWidget* parent, const QString& title, const QString& suggestion, const QString& verb = tr("Create"))
        : QDialog(parent) {
        setWindowTitle(title);
        setMinimumWidth(460);
        auto* buttons = make_dialog_buttons(*this, QDialogButtonBox::Cancel);
        QPushButton* create = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
        auto* column = new QVBoxLayout(this);
        column->addLayout(form_);
        column->addSpacing(8);
        column->addWidget(buttons);
        form_->addRow(tr("Name"), name_);
        name_->setObjectName("name");
        name_->setText(suggestion);
        name_->selectAll();
        name_->setFocus();
        create->setDefault(true);
        connect(name_, &QLineEdit::textChanged, create, [this, create] { create->setEnabled(!name().isEmpty()); });
    }

    QFormLayout& form() const { return *form_; }
    QString name() const { return name_->text().trimmed(); }

private:
    QFormLayout* form_ = new QFormLayout;
    QLineEdit* name_ = new QLineEdit;
};

class Message : public QMessageBox {
public:
    Message(QWidget* parent, const QString& icon, const QString& headline, const QString& detail,
            StandardButtons buttons)
        : QMessageBox(NoIcon, "Orrery", headline + "\n\n" + detail, buttons, parent) {
        setIconPixmap(named_icon(icon).pixmap(40));
        setTextFormat(Qt::PlainText);
    }
};

} // namespace

std::optional<NewProject> ask_for_new_project(QWidget* parent) {
    NameDialog dialog(parent, QObject::tr("New Project"), QObject::tr("My Game"));
    auto* location = new QLineEdit(QDir::homePath());
    location->setObjectName("location");
    auto* browse = new QPushButton(QObject::tr("Browse…"));
    browse->setAutoDefault(false);
    auto* row = new QHBoxLayout;
    row->addWidget(location);
    row->addWidget(browse);
    dialog.form().addRow(QObject::tr("Make its folder in"), row);
    QObject::connect(browse, &QPushButton::clicked, &dialog, [&] {
        if (const QString chosen =
                QFileDialog::getExistingDirectory(&dialog, QObject::tr("Make the Project In"), location->text());
            !chosen.isEmpty()) {
            location->setText(chosen);
        }
    });
    const auto folder = [&] {
        QString place = location->text().trimmed();
        if (place == "~" || place.startsWith("~/")) {
            place.replace(0, 1, QDir::homePath());
        }
        return to_path(place) / to_path(dialog.name().replace('/', '-'));
    };
    auto* preview = new QLabel;
    preview->setTextFormat(Qt::PlainText);
    preview->setForegroundRole(QPalette::PlaceholderText);
    dialog.form().addRow(QString(), preview);
    const auto update_preview = [&] { preview->setText(to_qt(to_text(folder()))); };
    for (const QLineEdit* line : dialog.findChildren<QLineEdit*>()) {
        QObject::connect(line, &QLineEdit::textChanged, preview, update_preview);
    }
    update_preview();
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return NewProject{dialog.name(), folder()};
}

std::optional<NewLevel> ask_for_new_level(QWidget* parent, const QStringList& galaxies) {
    NameDialog dialog(parent, QObject::tr("New Level"), QObject::tr("New Level"));
    auto* orbit = new QRadioButton(QObject::tr("&Orbit: planets and gravity, seen from above"));
    auto* surface = new QRadioButton(QObject::tr("&Surface: flight over terrain"));
    surface->setObjectName("surface");
    orbit->setChecked(true);
    dialog.form().addRow(QObject::tr("Empty"), orbit);
    dialog.form().addRow(QString(), surface);
    std::vector<std::pair<const QRadioButton*, Recipe>> offered;
    for (const Recipe& recipe : recipes()) {
        auto* button = new QRadioButton(without_mnemonics(to_qt(fmt::format("{}: {}", recipe.name, recipe.aim))));
        button->setObjectName(to_qt(recipe.id));
        dialog.form().addRow(offered.empty() ? QObject::tr("Or a game") : QString(), button);
        offered.emplace_back(button, recipe);
    }
    QComboBox galaxy;
    galaxy.setObjectName("galaxy");
    galaxy.addItems(galaxies + QStringList(QObject::tr("(not in the campaign)")));
    galaxy.setCurrentIndex(static_cast<int>(galaxies.size()) - 1);
    if (!galaxies.isEmpty()) {
        dialog.form().addRow(QObject::tr("Galaxy"), &galaxy);
    }
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    const bool joins = galaxy.currentIndex() >= 0 && galaxy.currentIndex() < galaxies.size();
    const auto chosen = std::ranges::find_if(offered, [](const auto& offer) { return offer.first->isChecked(); });
    return NewLevel{dialog.name(), surface->isChecked() ? LevelKind::Surface : LevelKind::Orbit,
                    joins ? std::optional(static_cast<std::size_t>(galaxy.currentIndex())) : std::nullopt,
                    chosen != offered.end() ? std::optional(chosen->second) : std::nullopt};
}

std::optional<QString> ask_for_name(QWidget* parent, const QString& title, const QString& verb,
                                    const QString& suggestion) {
    NameDialog dialog(parent, title, suggestion, verb);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.name()) : std::nullopt;
}

std::optional<LevelNames> ask_for_level_names(QWidget* parent, const LevelNames& old) {
    NameDialog dialog(parent, QObject::tr("Rename Level"), old.name, QObject::tr("Rename"));
    auto* id = new QLineEdit(old.id);
    id->setObjectName("id");
    dialog.form().addRow(QObject::tr("Id"), id);
    dialog.form().addRow(QString(), make_note(QObject::tr("Players see the name. The id names the level's file.")));
    QObject::connect(dialog.findChild<QLineEdit*>("name"), &QLineEdit::textEdited, id, [&](const QString& name) {
        if (!id->isModified()) {
            id->setText(name == old.name ? old.id : to_qt(id_for(name, old.id.toStdString())));
        }
    });
    return dialog.exec() == QDialog::Accepted ? std::optional(LevelNames{dialog.name(), id->text().trimmed()})
                                              : std::nullopt;
}

NamesakeChoice ask_about_namesakes(QWidget* parent, const QString& noun, const QStringList& ids) {
    const QString effect =
        QObject::tr("Replacing changes everything that uses it. The old file goes to the project's "
                    "trash, and Undo brings it back.");
    Message box(parent, "warning",
                ids.size() == 1
                    ? QObject::tr("The project has another %1 named “%2”.").arg(noun, ids.front())
                    : QObject::tr("The project has other files with these names:\n%1").arg(listed_briefly(ids)),
                effect, QMessageBox::Cancel);
    QPushButton* replace = box.addButton(QObject::tr("Replace"), QMessageBox::AcceptRole);
    const QPushButton* keep = box.addButton(QObject::tr("Keep Both"), QMessageBox::AcceptRole);
    box.setDefaultButton(replace);
    box.exec();
    return box.clickedButton() == replace ? NamesakeChoice::Replace
           : box.clickedButton() == keep  ? NamesakeChoice::KeepBoth
                                          : NamesakeChoice::Cancel;
}

bool confirm_deletion(QWidget* parent, const QString& question, const QString& detail, const QStringList& users) {
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Delete"));
    dialog.setMinimumWidth(480);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(make_heading(question));
    column->addWidget(make_note(detail));
    if (!users.isEmpty()) {
        auto* list = new QListWidget;
        list->addItems(users);
        list->setSelectionMode(QAbstractItemView::NoSelection);
        column->addWidget(list);
    }
    auto* buttons = make_dialog_buttons(dialog, QDialogButtonBox::Cancel);
    buttons->addButton(QObject::tr("Delete"), QDialogButtonBox::AcceptRole);
    column->addWidget(buttons);
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    return dialog.exec() == QDialog::Accepted;
}

ConflictChoice ask_about_conflict(QWidget* parent, const QString& path) {
    Message box(parent, "warning", QObject::tr("%1 was changed by another program.").arg(path),
                QObject::tr("Merging keeps both sets of changes. Keeping yours overwrites theirs. If you load "
                            "theirs, Undo brings yours back."),
                QMessageBox::Cancel);
    std::map<const QAbstractButton*, ConflictChoice> choices{
        {box.addButton(QObject::tr("Merge"), QMessageBox::AcceptRole), ConflictChoice::Merge},
        {box.addButton(QObject::tr("Keep Mine"), QMessageBox::DestructiveRole), ConflictChoice::KeepMine},
        {box.addButton(QObject::tr("Load Theirs"), QMessageBox::AcceptRole), ConflictChoice::LoadTheirs}};
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return choices.try_emplace(box.clickedButton(), ConflictChoice::Cancel).first->second;
}

QMessageBox::StandardButton ask(QWidget* parent, const QString& question, const QString& detail,
                                QMessageBox::StandardButtons buttons) {
    return static_cast<QMessageBox::StandardButton>(Message(parent, "warning", question, detail, buttons).exec());
}

void show_failure(QWidget* parent, const QString& headline, const QString& detail) {
    Message(parent, "error", headline, detail, QMessageBox::Ok).exec();
}

void show_failure(QWidget* parent, const QString& headline, const Diagnostics& problems) {
    QStringList lines;
    for (const Diagnostic& problem : problems) {
        if (problem.severity == Severity::Error) {
            lines << to_qt(fmt::format("{}: {}", problem.file, problem.message));
        }
    }
    show_failure(parent, headline, listed_briefly(lines));
}

QString listed_briefly(QStringList lines) {
    constexpr qsizetype most_lines = 8;
    if (lines.size() > most_lines) {
        lines = lines.first(most_lines) << QObject::tr("…and %1 more.").arg(lines.size() - most_lines);
    }
    return lines.join('\n');
}

} // namespace orrery::editor
