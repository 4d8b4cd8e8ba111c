#pragma once

#include "formats/media/heightmap.h"
#include "pipeline/project/project.h"

#include <QImage>
#include <QSizeF>

namespace orrery::editor {

/// Pictures of a project's assets, made when first asked for and kept until `forget`.
/// An asset that is missing or damaged gives a null picture; the checker says why.
class Artwork {
public:
    Artwork(const ProjectFiles& files, const Catalogue& catalogue) : files_(files), catalogue_(catalogue) {}

    void forget();

    /// Smoothly scaled, to no less than `side_px` unless the sprite itself is smaller.
    QImage sprite(const std::string& id, int side_px);

    /// A terrain object from above, as a lit map.
    QImage terrain(const Record& object, double sea_level_m);

    QSizeF terrain_size_m(const Record& object);

    /// A terrain object's ground at a place in the level, to within the preview's grid. Nothing outside it.
    std::optional<double> terrain_altitude_m(const Record& object, QPointF at);

    /// For a list of assets: a sprite, or a heightmap stretched from black to white.
    QImage thumbnail(Referent referent, const std::string& id, int side_px);

private:
    struct HeightmapPreview {
        Heightmap reduced;
        Size full_size;
    };

    const std::optional<HeightmapPreview>& heightmap(const std::string& id);
    QImage load_sprite(const std::string& id) const;

    const ProjectFiles& files_;
    const Catalogue& catalogue_;
    std::map<std::pair<std::string, int>, QImage> sprites_; ///< By id, and by the power of two that bounds a side.
    std::map<std::string, std::optional<HeightmapPreview>> heightmaps_;
    std::map<std::string, QImage> terrains_; ///< By all that the picture depends on.
};

QImage to_qimage(const Image& image);

} // namespace orrery::editor
