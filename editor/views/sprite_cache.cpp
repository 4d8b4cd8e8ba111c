#include "editor/views/sprite_cache.h"

#include <QPainter>

namespace orrery::editor {

void SpriteCache::follow(Artwork& artwork, double pixel_ratio) {
    constexpr std::size_t most_bytes = 64 * limits::mebibyte;
    if (artwork.revision() != revision_ || pixel_ratio != pixel_ratio_ || bytes_ > most_bytes) {
        images_.clear();
        bytes_ = 0;
    }
    artwork_ = &artwork;
    revision_ = artwork.revision();
    pixel_ratio_ = pixel_ratio;
}

const QImage& SpriteCache::find(const std::string& sprite, double side_px, double heading_deg) {
    const Key key{&sprite, std::max(1, qRound(side_px * pixel_ratio_)), qRound(heading_deg)};
    const auto [entry, is_new] = images_.try_emplace(key);
    const QImage source = is_new ? artwork_->sprite(sprite, key.side_px) : QImage();
    if (!source.isNull()) {
        const auto drawn_px = qRound(std::min(key.side_px * artwork_->overhang(sprite), 8.0 * largest_px));
        QImage& cached = entry->second = source.scaled(std::max(1, drawn_px), std::max(1, drawn_px),
                                                       Qt::KeepAspectRatio, Qt::SmoothTransformation);
        if (key.heading_deg % 360 != 0) {
            cached = cached.transformed(QTransform().rotate(key.heading_deg), Qt::SmoothTransformation);
        }
        cached.setDevicePixelRatio(pixel_ratio_);
        bytes_ += static_cast<std::size_t>(cached.sizeInBytes());
    }
    return entry->second;
}

} // namespace orrery::editor
