#include "editor/app/package_dialog.h"

#include "editor/document/qt_text.h"

#include <QButtonGroup>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QSettings>

namespace orrery::editor {
namespace {

constexpr const char* last_platform_setting = "package platform";

class PackageDialog : public QDialog {
public:
    PackageDialog(const ProjectFiles& files, QWidget* parent) : QDialog(parent), files_(files) {
        setWindowTitle(tr("Package the Game"));
        setMinimumWidth(560);
        auto* grid = new QGridLayout(this);
        grid->setSpacing(12);
        grid->setColumnStretch(1, 1);
        for (const Platform platform : {Platform::Web, Platform::Windows, Platform::Linux}) {
            const int row = static_cast<int>(choices_.buttons().size());
            auto* choice = new QRadioButton(to_qt(info_of(platform).title));
            choice->setObjectName(to_qt(info_of(platform).name));
            choices_.addButton(choice, static_cast<int>(platform));
            grid->addWidget(choice, row, 0);
            grid->addWidget(new QLabel(to_qt(info_of(platform).summary)), row, 1, 1, 2);
        }
        add_folder_row(*grid);
        note_->setWordWrap(true);
        note_->setTextFormat(Qt::PlainText);
        note_->setMinimumHeight(2 * note_->fontMetrics().lineSpacing());
        grid->addWidget(note_, grid->rowCount(), 0, 1, 3);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        package_ = buttons->addButton(tr("Package"), QDialogButtonBox::AcceptRole);
        package_->setDefault(true);
        grid->addWidget(buttons, grid->rowCount(), 0, 1, 3);

        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(&choices_, &QButtonGroup::idToggled, this, &PackageDialog::follow_platform);
        QAbstractButton* const last = choices_.button(QSettings().value(last_platform_setting, -1).toInt());
        (last != nullptr ? last : choices_.buttons().front())->setChecked(true);
    }

    /// A relative folder is in the project's.
    PackageChoice choice() const {
        const QString typed = folder_->text().trimmed();
        return {platform(), files_.root() / (typed.isEmpty() ? folder_->placeholderText() : typed).toStdString()};
    }

private:
    Platform platform() const { return static_cast<Platform>(choices_.checkedId()); }

    void add_folder_row(QGridLayout& grid) {
        auto* browse = new QPushButton(tr("Choose…"));
        browse->setAutoDefault(false);
        folder_->setObjectName("folder");
        const int row = grid.rowCount();
        grid.addWidget(new QLabel(tr("Folder")), row, 0);
        grid.addWidget(folder_, row, 1);
        grid.addWidget(browse, row, 2);
        connect(browse, &QPushButton::clicked, this, [this] {
            const QString chosen = QFileDialog::getExistingDirectory(
                this, tr("A New or Empty Folder, or an Earlier Package"), to_qt(to_text(files_.root())));
            folder_->setText(chosen.isEmpty() ? folder_->text() : chosen);
        });
    }

    void follow_platform() {
        folder_->setPlaceholderText(
            to_qt(to_text(default_package_folder(files_, platform()).lexically_relative(files_.root()))));
        Diagnostics problems;
        package_->setEnabled(find_packaged_player(platform(), problems).has_value());
        if (!problems.empty()) {
            note_->setText(tr("It cannot be packaged yet: %1.").arg(to_qt(problems.front().message)));
        } else if (platform() == Platform::Linux || files_.exists(std::string(icon_file_name))) {
            note_->clear();
        } else {
            note_->setText(tr("Its icon is the title's picture. For another, put %1 in the project's folder.")
                               .arg(to_qt(icon_file_name)));
        }
    }

    const ProjectFiles& files_;
    QButtonGroup choices_;
    QLineEdit* folder_ = new QLineEdit;
    QLabel* note_ = new QLabel;
    QPushButton* package_ = nullptr;
};

} // namespace

std::optional<PackageChoice> ask_how_to_package(const ProjectFiles& files, QWidget* parent) {
    PackageDialog dialog(files, parent);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    QSettings().setValue(last_platform_setting, static_cast<int>(dialog.choice().platform));
    return dialog.choice();
}

} // namespace orrery::editor
