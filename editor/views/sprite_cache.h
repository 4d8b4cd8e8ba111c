#pragma once

#include "editor/document/artwork.h"

#include <QImage>

#include <unordered_map>

namespace orrery::editor {

/// A cache of scaled and turned sprites, so that drawing one is a plain copy.
class SpriteCache {
public:
    /// A larger sprite is not cached, but drawn straight from its picture.
    static constexpr int largest_px = 256;

    /// Drops what is out of date. Call it before each frame.
    void follow(Artwork& artwork, double pixel_ratio);

    /// `sprite` is compared by address, so it must be interned. The image is null if there is no such sprite.
    const QImage& find(const std::string& sprite, double side_px, double heading_deg);

private:
    struct Key {
        const std::string* sprite = nullptr;
        int side_px = 0;
        int heading_deg = 0;

        bool operator==(const Key&) const = default;
    };

    struct KeyHash {
        std::size_t operator()(const Key& key) const {
            return qHashMulti(0, key.sprite, key.side_px, key.heading_deg);
        }
    };

    Artwork* artwork_ = nullptr;
    std::size_t revision_ = 0;
    double pixel_ratio_ = 1;
    std::size_t bytes_ = 0;
    std::unordered_map<Key, QImage, KeyHash> images_;
};

} // namespace orrery::editor
