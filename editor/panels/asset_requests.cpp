#include "editor/panels/asset_requests.h"

#include <QKeyEvent>

namespace orrery::editor {

std::optional<AssetId> AssetRequests::asset_at(const QModelIndex& index) {
    if (!index.data(id_role).isValid()) {
        return std::nullopt;
    }
    return AssetId{referent_named(index.data(noun_role).toString().toStdString()),
                   index.data(id_role).toString().toStdString()};
}

void AssetRequests::serve(QAbstractItemView& view) {
    view.setContextMenuPolicy(Qt::CustomContextMenu);
    view.setDragDropMode(QAbstractItemView::DragOnly);
    view.installEventFilter(this);
    connect(&view, &QAbstractItemView::activated, this, [this](const QModelIndex& index) {
        if (const std::optional<AssetId> asset = asset_at(index)) {
            Q_EMIT use_wanted(*asset);
        }
    });
    connect(&view, &QWidget::customContextMenuRequested, this, [this, &view](QPoint px) {
        if (const std::optional<AssetId> asset = asset_at(view.indexAt(px))) {
            Q_EMIT menu_wanted(*asset, view.viewport()->mapToGlobal(px));
        }
    });
}

bool AssetRequests::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const std::optional<AssetId> asset = asset_at(static_cast<QAbstractItemView*>(watched)->currentIndex());
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (asset && key == Qt::Key_F2) {
        Q_EMIT rename_wanted(*asset);
    } else if (asset && key == Qt::Key_Delete) {
        Q_EMIT delete_wanted(*asset);
    } else {
        return false;
    }
    return true;
}

} // namespace orrery::editor
