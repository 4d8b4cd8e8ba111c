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

/// For dragging it.
std::unique_ptr<QMimeData> mime_for(const AssetId& asset);
std::optional<AssetId> asset_in(const QMimeData& mime);

/// The files and folders of this machine that another program has offered.
QStringList files_in(const QMimeData& mime);

} // namespace orrery::editor
