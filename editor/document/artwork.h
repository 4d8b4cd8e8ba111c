#pragma once

#include "formats/elevation/heightmap.h"
#include "pipeline/project/project.h"

#include <QImage>
#include <QSizeF>

namespace orrery::editor {

/// Pictures of a project's assets, made when first asked for and kept until `forget`.
/// An asset that is missing or damaged gives a null picture; the checker says why.
class Artwork {
public:
    Artwork(const ProjectFiles& files, const Project& project) : files_(files), project_(project) {}

    void forget();

    /// Smoothly scaled, to no less than `side_px` unless the sprite itself is smaller.
    QImage sprite(const std::string& id, int side_px);

    /// A terrain object from above, as a lit map.
    QImage terrain(const Record& object, double sea_level_m);

    QSizeF terrain_size_m(const Record& object);
    Pair terrain_heights_m(const Record& object);

    /// A terrain object's ground at a place in the level, to within the preview's grid. Nothing outside it.
    std::optional<double> terrain_altitude_m(const Record& object, QPointF at);

    /// For a list of assets: a sprite, or a heightmap stretched from black to white.
    QImage thumbnail(Referent referent, const std::string& id, int side_px);

private:
    /// With no more samples than a picture needs.
    const std::optional<Heightmap>& heightmap(const std::string& id);
    QImage load_sprite(const std::string& id) const;

    const ProjectFiles& files_;
    const Project& project_;
    std::map<std::pair<std::string, int>, QImage> sprites_; ///< By id, and by the power of two that bounds a side.
    std::map<std::string, std::optional<Heightmap>> heightmaps_;
    std::map<std::string, QImage> terrains_; ///< By all that the picture depends on.
};

QImage to_qimage(const Image& image);

} // namespace orrery::editor
