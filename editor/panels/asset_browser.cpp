#include "editor/panels/asset_browser.h"

#include "editor/document/qt_text.h"
#include "editor/forms/icons.h"
#include "editor/forms/thumbnail.h"
#include "pipeline/project/asset_kinds.h"

#include <QMenu>
#include <QToolButton>
#include <QVBoxLayout>

namespace orrery::editor {
namespace {

std::vector<Referent> browsed_kinds() {
    std::vector<Referent> kinds{Referent::EnemyKind};
    std::ranges::transform(asset_kinds_in_menus(), std::back_inserter(kinds), &AssetKind::referent);
    return kinds;
}

class AssetList final : public QListWidget {
protected:
    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override {
        return mime_for(AssetRequests::asset_at(indexFromItem(items.front())).value()).release();
    }
};

} // namespace

AssetBrowser::AssetBrowser(Workspace& workspace, AssetRequests& requests, QWidget* parent)
    : QWidget(parent), workspace_(workspace), list_(new AssetList) {
    kind_->addItem(tr("Everything"));
    for (const Referent referent : browsed_kinds()) {
        kind_->addItem(referent == Referent::EnemyKind ? tr("Enemy kinds") : to_qt(asset_kind(referent).title));
    }
    kind_->setMaxVisibleItems(kind_->count());
    search_->setPlaceholderText(tr("Search"));
    search_->setClearButtonEnabled(true);
    auto* import = new QToolButton;
    import->setText(tr("Import"));
    import->setIcon(named_icon("import"));
    import->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    import->setPopupMode(QToolButton::InstantPopup);
    import->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    import->setMenu(new QMenu(import));
    for (const AssetKind& kind : asset_kinds()) {
        if (kind.is_imported()) {
            import->menu()->addAction(to_qt(kind.title) + "…", &requests,
                                      [&requests, &kind] { Q_EMIT requests.import_wanted(kind.referent); });
        }
    }

    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setUniformItemSizes(true);
    list_->setIconSize({40, 40});
    list_->setGridSize({84, 66});
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->setFrameShape(QFrame::NoFrame);
    requests.serve(*list_);

    for (QWidget* control : std::initializer_list<QWidget*>{kind_, search_, import}) {
        control->setMinimumWidth(84);
        control->setMaximumWidth(124);
        controls_->addWidget(control);
    }
    controls_->addStretch();
    auto* whole = new QBoxLayout(QBoxLayout::TopToBottom, this);
    whole->setContentsMargins(4, 2, 0, 0);
    whole->addLayout(controls_);
    whole->addWidget(list_, 1);

    connect(kind_, &QComboBox::currentIndexChanged, this, &AssetBrowser::fill);
    connect(search_, &QLineEdit::textChanged, this, &AssetBrowser::fill);
    connect(&workspace, &Workspace::project_changed, this, &AssetBrowser::fill);
    fill();
}

/// The controls are beside the thumbnails in a wide panel, and above them in a narrow one.
void AssetBrowser::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int least_wide_px = 400;
    const bool is_wide = width() >= least_wide_px;
    static_cast<QBoxLayout*>(layout())->setDirection(is_wide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    controls_->setDirection(is_wide ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

std::optional<Referent> AssetBrowser::shown_kind() const {
    return kind_->currentIndex() > 0
               ? std::optional(browsed_kinds().at(static_cast<std::size_t>(kind_->currentIndex() - 1)))
               : std::nullopt;
}

/// The built-in sprites and sounds are many, so they come last, and only with their own kind.
std::vector<AssetId> AssetBrowser::matching_assets() const {
    const Project& project = workspace_.project();
    std::vector<AssetId> assets;
    for (const Referent referent : browsed_kinds()) {
        std::vector<std::string> ids = shown_kind().value_or(referent) == referent
                                           ? known_ids(referent, project.catalogue, project.settings)
                                           : std::vector<std::string>();
        const auto is_from_project = [&](const std::string& id) {
            return referent == Referent::EnemyKind || paths_of(referent, project.catalogue).contains(id) ||
                   (referent == Referent::Sprite && !id.starts_with("builtin/"));
        };
        std::ranges::stable_partition(ids, is_from_project);
        for (const std::string& id : ids) {
            if ((shown_kind() || is_from_project(id)) &&
                to_qt(id).contains(search_->text().trimmed(), Qt::CaseInsensitive)) {
                assets.push_back({referent, id});
            }
        }
    }
    return assets;
}

void AssetBrowser::fill() {
    if (std::vector<AssetId> assets = matching_assets(); assets != listed_) {
        listed_ = std::move(assets);
        list_->clear();
        for (const auto& [referent, id] : listed_) {
            auto* item =
                new QListWidgetItem(thumbnail_icon(workspace_, referent, id), to_qt(id).section('/', -1), list_);
            item->setData(AssetRequests::noun_role, to_qt(noun_for(referent)));
            item->setData(AssetRequests::id_role, to_qt(id));
            item->setSizeHint(list_->gridSize() - QSize(2, 2));
            item->setToolTip(plain_tool_tip(capitalised(noun_for(referent)) + ": " + to_qt(id)));
        }
    }
    list_->viewport()->update();
}

void AssetBrowser::reveal(const AssetId& asset) {
    if (std::ranges::count(listed_, asset) == 0) {
        search_->clear();
        kind_->setCurrentIndex(0);
    }
    list_->setCurrentRow(static_cast<int>(std::ranges::find(listed_, asset) - listed_.begin()));
}

} // namespace orrery::editor
