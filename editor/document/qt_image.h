#pragma once

#include "formats/media/image.h"

#include <QColor>
#include <QImage>

namespace orrery::editor {

inline QImage to_qimage(const Image& image) {
    return QImage(bytes_of<Rgba>(image.cells).data(), image.width, image.height, QImage::Format_RGBA8888)
        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

inline QColor to_qcolor(Rgba colour) {
    return {colour.r, colour.g, colour.b, colour.a};
}

} // namespace orrery::editor
