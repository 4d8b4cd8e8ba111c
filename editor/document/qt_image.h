#pragma once

#include "formats/media/image.h"

#include <QColor>
#include <QImage>

namespace orrery::editor {

inline constexpr QColor selection_colour(0x6C, 0xB8, 0xFF);

inline QImage to_qimage(const Image& image) {
    return QImage(bytes_of<Rgba>(image.cells).data(), image.width, image.height, QImage::Format_RGBA8888)
        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

inline QColor to_qcolor(Rgba colour) {
    return {colour.r, colour.g, colour.b, colour.a};
}

/// Repeats each pixel until the longer side is at least `side_px`, so that a smooth filter blurs only their seams.
inline QImage enlarged_crisply(const QImage& image, int side_px) {
    constexpr int most_side_px = 2'048;
    const int source_px = std::max({image.width(), image.height(), 1});
    const int times = (std::min(side_px, most_side_px) + source_px - 1) / source_px;
    return times > 1 ? image.scaled(image.size() * times) : image;
}

} // namespace orrery::editor
