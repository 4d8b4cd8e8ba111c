#include "editor/panels/project_panel.h"

#include "editor/document/qt_text.h"
#include "editor/panels/thumbnail.h"

#include <QVBoxLayout>

namespace orrery::editor {
namespace {

constexpr int referent_role = Qt::UserRole;
constexpr int path_role = Qt::UserRole + 1;
constexpr int id_role = Qt::UserRole + 2;

/// With more assets than this, their folders start closed.
constexpr std::size_t most_unfolded = 24;

/// Hides the entries whose id does not contain `text`, and the folders that this empties. Returns whether it shows.
bool filter_item(QTreeWidgetItem& item, const QString& text) {
    bool is_shown = item.data(0, id_role).toString().contains(text, Qt::CaseInsensitive);
    for (int index = 0; index < item.childCount(); ++index) {
        is_shown = filter_item(*item.child(index), text) || is_shown;
    }
    item.setHidden(!is_shown);
    item.setExpanded(item.isExpanded() || !text.isEmpty());
    return is_shown;
}

} // namespace

ProjectPanel::ProjectPanel(Workspace& workspace, QWidget* parent) : QWidget(parent), workspace_(workspace) {
    setMinimumWidth(220);
    filter_->setPlaceholderText(tr("Filter"));
    filter_->setClearButtonEnabled(true);
    tree_->setHeaderHidden(true);
    tree_->setIconSize({22, 22});
    tree_->setIndentation(12);
    tree_->setFrameShape(QFrame::NoFrame);
    tree_->setTextElideMode(Qt::ElideMiddle);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 0, 0);
    column->setSpacing(4);
    column->addWidget(filter_);
    column->addWidget(tree_);

    connect(filter_, &QLineEdit::textChanged, this, &ProjectPanel::apply_filter);
    connect(tree_, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) { choose(*item); });
    connect(&workspace, &Workspace::project_changed, this, &ProjectPanel::fill);
    fill();
}

void ProjectPanel::fill() {
    const Catalogue& catalogue = workspace_.project().catalogue;
    if (catalogue == listed_) {
        tree_->viewport()->update();
        return;
    }
    listed_ = catalogue;
    tree_->clear();
    auto* settings = new QTreeWidgetItem(tree_, {to_qt(project_file_name)});
    settings->setIcon(0, QIcon(":/icons/text.svg"));
    settings->setData(0, referent_role, static_cast<int>(Referent::Level));
    settings->setData(0, path_role, to_qt(project_file_name));
    settings->setToolTip(0, tr("The campaign, the ship and the enemy kinds"));
    add_group(tr("Levels"), Referent::Level, catalogue.levels, tr("Double-click to open"));
    add_group(tr("Heightmaps"), Referent::Heightmap, catalogue.heightmaps,
              tr("Double-click, then click in a surface level to place it"));
    if (!catalogue.textures.empty()) {
        add_group(tr("Textures"), Referent::Texture, catalogue.textures,
                  tr("Choose it as a surface level's sand, grass, rock or snow in the inspector"));
    }
    add_group(tr("Sprites"), Referent::Sprite, catalogue.sprites,
              tr("Double-click to give it to the selected objects"));
    if (!catalogue.models.empty()) {
        add_group(tr("Models"), Referent::Model, catalogue.models,
                  tr("Double-click to give it to the selected objects"));
    }
    if (!catalogue.sounds.empty()) {
        add_group(tr("Sounds"), Referent::Sound, catalogue.sounds, {});
    }
    apply_filter();
}

void ProjectPanel::add_group(const QString& title, Referent referent, const PathsById& paths, const QString& hint) {
    auto* group = new QTreeWidgetItem(tree_, {QString("%1 (%2)").arg(title).arg(paths.size())});
    group->setFlags(Qt::ItemIsEnabled);
    group->setForeground(0, palette().placeholderText());
    group->setSizeHint(0, {0, 28});
    std::map<std::pair<QTreeWidgetItem*, QString>, QTreeWidgetItem*> folders;
    for (const auto& [id, path] : paths) {
        QStringList parts = to_qt(id).split('/');
        const QString name = parts.takeLast();
        QTreeWidgetItem* parent = group;
        for (const QString& part : parts) {
            QTreeWidgetItem*& folder = folders[{parent, part}];
            if (folder == nullptr) {
                folder = new QTreeWidgetItem(parent, {part});
                folder->setIcon(0, QIcon(":/icons/open.svg"));
                folder->setExpanded(paths.size() <= most_unfolded);
            }
            parent = folder;
        }
        auto* item = new QTreeWidgetItem(parent, {name});
        item->setData(0, id_role, to_qt(id));
        item->setIcon(0, referent == Referent::Level ? QIcon(":/icons/level.svg")
                                                     : thumbnail_icon(workspace_, referent, id));
        item->setData(0, referent_role, static_cast<int>(referent));
        item->setData(0, path_role, to_qt(path));
        item->setToolTip(0, plain_tool_tip(to_qt(path)) + hint);
    }
    group->setExpanded(true);
}

void ProjectPanel::apply_filter() {
    for (int index = 0; index < tree_->topLevelItemCount(); ++index) {
        filter_item(*tree_->topLevelItem(index), filter_->text());
    }
}

void ProjectPanel::choose(const QTreeWidgetItem& item) {
    const QVariant referent = item.data(0, referent_role);
    if (referent == static_cast<int>(Referent::Level)) {
        Q_EMIT file_chosen(item.data(0, path_role).toString().toStdString());
    } else if (referent == static_cast<int>(Referent::Heightmap)) {
        Q_EMIT heightmap_chosen(item.data(0, id_role).toString().toStdString());
    } else if (referent == static_cast<int>(Referent::Sprite) || referent == static_cast<int>(Referent::Model)) {
        Q_EMIT look_chosen(static_cast<Referent>(referent.toInt()), item.data(0, id_role).toString().toStdString());
    }
}

} // namespace orrery::editor
