#pragma once

#include "formats/source/field.h"

#include <QMimeData>

#include <memory>
#include <optional>

namespace orrery::editor {

/// An asset, a level, a prefab or an enemy kind.
struct AssetId {
    Referent referent = Referent::Sprite;
    std::string id;

    bool operator==(const AssetId&) const = default;
};

/// Packs an asset's id for drag and drop.
std::unique_ptr<QMimeData> mime_for(const AssetId& asset);
std::optional<AssetId> asset_in(const QMimeData& mime);

/// The local files and folders in a drag from another program.
QStringList files_in(const QMimeData& mime);

} // namespace orrery::editor
