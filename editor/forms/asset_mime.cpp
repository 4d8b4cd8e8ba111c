#include "editor/forms/asset_mime.h"

#include <QUrl>

namespace orrery::editor {
namespace {

constexpr const char* asset_mime_type = "application/x-orrery-asset";

} // namespace

std::unique_ptr<QMimeData> mime_for(const AssetId& asset) {
    auto mime = std::make_unique<QMimeData>();
    mime->setData(asset_mime_type,
                  QByteArray::fromStdString(std::string(noun_for(asset.referent)) + '\n' + asset.id));
    return mime;
}

std::optional<AssetId> asset_in(const QMimeData& mime) {
    const std::string text = mime.data(asset_mime_type).toStdString();
    const std::size_t line_end = text.find('\n');
    return line_end != std::string::npos
               ? std::optional(AssetId{referent_named(text.substr(0, line_end)), text.substr(line_end + 1)})
               : std::nullopt;
}

QStringList files_in(const QMimeData& mime) {
    QStringList paths;
    for (const QUrl& url : mime.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

} // namespace orrery::editor
