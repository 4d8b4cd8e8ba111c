#include "editor/app/welcome_page.h"

#include "editor/document/qt_text.h"
#include "editor/forms/icons.h"
#include "editor/forms/widgets.h"
#include "formats/source/project.h"
#include "pipeline/package/samples.h"

#include <QDir>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>
#include <QVBoxLayout>

namespace orrery::editor {
namespace {

constexpr const char* recent_setting = "recent projects";
constexpr QSize sample_picture_px(384, 216);
constexpr int card_padding_px = 8;

QWidget* make_recent_list(const std::function<void(const QString&)>& open_project) {
    auto* list = new QListWidget;
    list->setObjectName("recent");
    list->setFixedSize(sample_picture_px.width() + 2 * card_padding_px, 200);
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

QPushButton* make_button_for(QAction* action) {
    auto* button = new QPushButton;
    button->setObjectName(action->objectName());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger, Qt::QueuedConnection);
    return button;
}

QWidget* make_sample_card(const Sample& sample, QAction* action) {
    auto* picture = new QLabel;
    picture->setPixmap(QPixmap(":/samples/" + to_qt(sample.id) + ".png"));
    picture->setScaledContents(true);
    picture->setFixedSize(sample_picture_px);
    auto* title = new QLabel(to_qt(sample.title));
    title->setFont(QFont(title->font().family(), 13, QFont::DemiBold));

    QPushButton* card = make_button_for(action);
    card->setAccessibleName(to_qt(sample.title));
    card->setCursor(Qt::PointingHandCursor);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(QMargins() + card_padding_px);
    for (QLabel* label : {picture, title, new QLabel(to_qt(sample.summary))}) {
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        column->addWidget(label);
    }
    card->setFixedSize(column->sizeHint());
    return card;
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

QWidget* make_welcome_page(const QList<QAction*>& actions, const QList<QAction*>& sample_actions,
                           const std::function<void(const QString&)>& open_project) {
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/icons/orrery.svg").pixmap(96));
    auto* title = new QLabel("Orrery");
    title->setFont(QFont(title->font().family(), 26));
    auto* start = new QVBoxLayout;
    start->addWidget(logo, 0, Qt::AlignHCenter);
    start->addWidget(title, 0, Qt::AlignHCenter);
    start->addSpacing(16);
    for (QAction* action : actions) {
        QPushButton* button = make_button_for(action);
        button->setIcon(action->icon());
        button->setText(' ' + action->text());
        button->setFixedSize(220, 38);
        start->addWidget(button, 0, Qt::AlignHCenter);
    }

    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setHorizontalSpacing(24);
    const bool has_recent = !recent_projects().isEmpty();
    grid->addLayout(start, 1, 1, 2, has_recent ? 1 : 2, Qt::AlignCenter);
    if (has_recent) {
        grid->addWidget(make_heading(QObject::tr("Recent projects")), 1, 2);
        grid->addWidget(make_recent_list(open_project), 2, 2);
    }
    grid->setRowMinimumHeight(3, 16);
    grid->addWidget(make_heading(QObject::tr("Start from a copy of a sample")), 4, 1, 1, 2);
    int column = 1;
    for (const Sample& sample : sample_games) {
        grid->addWidget(make_sample_card(sample, sample_actions.at(column - 1)), 5, column);
        ++column;
    }
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(column, 1);
    grid->setRowStretch(0, 2);
    grid->setRowStretch(6, 3);
    return page;
}

} // namespace orrery::editor
