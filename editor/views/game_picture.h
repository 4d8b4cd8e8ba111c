#pragma once

#include "runtime/player/viewpoint.h"

#include <QImage>

namespace orrery::editor {

/// What a view shows of a game that is running in it.
struct GamePicture {
    QImage image; ///< Null before the first frame, and on the map of a surface level.
    QSizeF size_px;
    player::Viewpoint viewpoint;
    glm::dvec3 craft_at{};
    double craft_heading_deg = 0;
    bool shows_objects = false; ///< The editor's own objects lie faintly over it, each where it starts.
};

} // namespace orrery::editor
