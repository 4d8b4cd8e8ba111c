#pragma once

#include "editor/forms/asset_mime.h"

#include <QAbstractItemView>

namespace orrery::editor {

/// What the user asks of a listed level, prefab or asset, in whichever panel.
class AssetRequests : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Item data roles that identify an asset.
    static constexpr int noun_role = Qt::UserRole;
    static constexpr int id_role = Qt::UserRole + 1;

    static std::optional<AssetId> asset_at(const QModelIndex& index);

    /// Turns a view's double clicks, right clicks, F2 and Delete into requests.
    void serve(QAbstractItemView& view);

Q_SIGNALS:
    void use_wanted(const orrery::editor::AssetId& asset);
    void menu_wanted(const orrery::editor::AssetId& asset, QPoint on_screen);
    void rename_wanted(const orrery::editor::AssetId& asset);
    void delete_wanted(const orrery::editor::AssetId& asset);
    void import_wanted(orrery::Referent referent);
    void settings_wanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace orrery::editor
