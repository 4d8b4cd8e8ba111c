#include "editor/app/dialogs.h"

#include "editor/document/qt_text.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>

namespace orrery::editor {
namespace {

/// A form whose first row is a name, which must not be blank.
class NameDialog : public QDialog {
public:
    NameDialog(QWidget* parent, const QString& title, const QString& suggestion) : QDialog(parent) {
        setWindowTitle(title);
        setMinimumWidth(460);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        QPushButton* create = buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole);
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
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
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
        setIconPixmap(QIcon(":/icons/" + icon + ".svg").pixmap(40));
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
    const auto update_preview = [&] { preview->setText(to_qt(folder().string())); };
    for (const QLineEdit* line : dialog.findChildren<QLineEdit*>()) {
        QObject::connect(line, &QLineEdit::textChanged, preview, update_preview);
    }
    update_preview();
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return NewProject{dialog.name(), folder()};
}

std::optional<NewLevel> ask_for_new_level(QWidget* parent) {
    NameDialog dialog(parent, QObject::tr("New Level"), QObject::tr("New Level"));
    auto* orbit = new QRadioButton(QObject::tr("&Orbit: planets and gravity, seen from above"));
    auto* surface = new QRadioButton(QObject::tr("&Surface: flight over terrain"));
    surface->setObjectName("surface");
    orbit->setChecked(true);
    dialog.form().addRow(QObject::tr("Kind"), orbit);
    dialog.form().addRow(QString(), surface);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return NewLevel{dialog.name(), surface->isChecked() ? LevelKind::Surface : LevelKind::Orbit};
}

ConflictChoice ask_about_conflict(QWidget* parent, const QString& path) {
    Message box(parent, "warning", QObject::tr("%1 was changed by another program.").arg(path),
                QObject::tr("Keeping yours overwrites that change. If you load theirs, Undo brings yours back."),
                QMessageBox::Cancel);
    const QAbstractButton* mine = box.addButton(QObject::tr("Keep Mine"), QMessageBox::DestructiveRole);
    const QAbstractButton* theirs = box.addButton(QObject::tr("Load Theirs"), QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    if (box.clickedButton() == mine) {
        return ConflictChoice::KeepMine;
    }
    return box.clickedButton() == theirs ? ConflictChoice::LoadTheirs : ConflictChoice::Cancel;
}

QMessageBox::StandardButton ask(QWidget* parent, const QString& question, const QString& detail,
                                QMessageBox::StandardButtons buttons) {
    return static_cast<QMessageBox::StandardButton>(Message(parent, "warning", question, detail, buttons).exec());
}

void show_failure(QWidget* parent, const QString& headline, const QString& detail) {
    Message(parent, "error", headline, detail, QMessageBox::Ok).exec();
}

void show_failure(QWidget* parent, const QString& headline, const Diagnostics& problems) {
    constexpr qsizetype most_lines = 8;
    QStringList lines;
    for (const Diagnostic& problem : problems) {
        if (problem.severity == Severity::Error) {
            lines << to_qt(fmt::format("{}: {}", problem.file, problem.message));
        }
    }
    if (lines.size() > most_lines) {
        lines = lines.first(most_lines) << QObject::tr("…and %1 more.").arg(lines.size() - most_lines);
    }
    show_failure(parent, headline, lines.join('\n'));
}

} // namespace orrery::editor
