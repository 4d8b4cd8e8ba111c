#include "editor/app/welcome_page.h"

#include "editor/document/qt_text.h"
#include "editor/forms/icons.h"
#include "editor/forms/widgets.h"
#include "formats/source/project.h"

#include <QDir>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>
#include <QVBoxLayout>

namespace orrery::editor {
namespace {

constexpr const char* recent_setting = "recent projects";

QWidget* make_recent_list(const std::function<void(const QString&)>& open_project) {
    auto* list = new QListWidget;
    list->setObjectName("recent");
    list->setFixedSize(420, 300);
    list->setIconSize({24, 24});
    list->setFrameShape(QFrame::NoFrame);
    list->setTextElideMode(Qt::ElideMiddle);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setCursor(Qt::PointingHandCursor);
    for (const QString& folder : recent_projects()) {
        auto* item = new QListWidgetItem(named_icon("open"),
                                         QDir(folder).dirName() + '\n' + QDir::toNativeSeparators(folder), list);
        item->setData(Qt::UserRole, folder);
        item->setSizeHint({0, 48});
    }
    // Queued, as opening a project destroys this page.
    const auto open = [list, open_project](const QListWidgetItem* item) {
        QMetaObject::invokeMethod(
            list, [open_project, folder = item->data(Qt::UserRole).toString()] { open_project(folder); },
            Qt::QueuedConnection);
    };
    QObject::connect(list, &QListWidget::itemClicked, list, open);
    QObject::connect(list, &QListWidget::itemActivated, list, open);
    return list;
}

} // namespace

QStringList recent_projects() {
    QStringList folders = QSettings().value(recent_setting).toStringList();
    folders.removeIf([](const QString& folder) { return !QDir(folder).exists(to_qt(project_file_name)); });
    return folders;
}

void note_recent_project(const QString& folder) {
    constexpr qsizetype most_kept = 10;
    QStringList folders = QStringList(folder) + recent_projects();
    folders.removeDuplicates();
    QSettings().setValue(recent_setting, folders.mid(0, most_kept));
}

QWidget* make_welcome_page(const QList<QAction*>& actions,
                           const std::function<void(const QString&)>& open_project) {
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/icons/orrery.svg").pixmap(128));
    auto* title = new QLabel("Orrery");
    title->setFont(QFont(title->font().family(), 26));
    auto* start = new QVBoxLayout;
    start->addWidget(logo, 0, Qt::AlignHCenter);
    start->addWidget(title, 0, Qt::AlignHCenter);
    start->addSpacing(16);
    for (QAction* action : actions) {
        auto* button = new QPushButton(action->icon(), ' ' + action->text());
        button->setObjectName(action->objectName());
        button->setFixedSize(220, 38);
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger, Qt::QueuedConnection);
        start->addWidget(button);
    }

    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->addLayout(start, 1, 1, 2, 1, Qt::AlignVCenter);
    if (!recent_projects().isEmpty()) {
        grid->setColumnMinimumWidth(2, 56);
        grid->addWidget(make_heading(QObject::tr("Recent projects")), 1, 3);
        grid->addWidget(make_recent_list(open_project), 2, 3);
    }
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(4, 1);
    grid->setRowStretch(0, 2);
    grid->setRowStretch(3, 3);
    return page;
}

} // namespace orrery::editor
