#pragma once

#include "editor/document/terrain_model.h"
#include "formats/baked/loaded_pack.h"
#include "formats/source/level.h"
#include "pipeline/project/sources.h"

#include <QImage>

#include <map>

namespace orrery::editor {

class PlantingModel;

/// A project's assets as the editor shows them, made when first asked for and kept until `forget`.
/// An asset that is missing or damaged gives a null result; the checker says why.
class Artwork {
public:
    /// A level's four ground textures.
    struct Surfaces {
        SurfaceImages images;
        glm::mat4 mean_colours;
    };

    Artwork(const ProjectFiles& files, const Project& project) : files_(files), project_(project) {}

    void forget();
    void forget(const Level& level);

    /// Drops the cached `sources`, after a change of settings that leaves every picture as it was.
    void forget_sources() { sources_.reset(); }

    /// Counts the calls of `forget`, so that caches made from the pictures know when to clear.
    std::size_t revision() const { return revision_; }

    const Sources& sources() const;

    /// The sprite, smoothly scaled to at least `side_px`. A smaller sprite is enlarged only if it is crisp.
    QImage sprite(const std::string& id, int side_px);
    /// The size at which the sprite is drawn, as a multiple of its object's size.
    double overhang(const std::string& sprite_id);

    std::shared_ptr<const pack::LoadedModel> model(const std::string& id);

    /// A small picture of a sprite, a model, a texture, a photo, or a heightmap stretched from black to white.
    QImage thumbnail(Referent referent, const std::string& id, int side_px);

    std::shared_ptr<const Heightmap> heightmap(const std::string& id);
    /// The ground of a level's terrain object, or of one that is about to be placed with that key.
    std::shared_ptr<TerrainModel> terrain(const Level& level, ObjectKey key, const Record& object);
    /// The level's scatters, which the caller brings up to date.
    PlantingModel& planting(const Level& level);
    std::shared_ptr<const Surfaces> surfaces(const Record& level_settings);

private:
    struct WholeSprite {
        QImage image;
        double overhang = 1;
        bool is_crisp = false;
    };

    const WholeSprite& whole_sprite(const std::string& id);
    std::optional<Heightmap> load_heightmap(const std::string& id) const;
    std::shared_ptr<const Image> photo(const Record& terrain, const Heightmap& heightmap);
    QImage make_thumbnail(Referent referent, const std::string& id, int side_px) const;

    const ProjectFiles& files_;
    const Project& project_;
    std::size_t revision_ = 0;
    std::map<std::pair<std::string, int>, QImage> sprites_; ///< By id, and by the power of two that bounds a side.
    std::map<std::string, WholeSprite> whole_sprites_;
    std::map<std::string, std::shared_ptr<const pack::LoadedModel>> models_;
    mutable std::optional<Sources> sources_;
    std::map<std::tuple<Referent, std::string, int>, QImage> thumbnails_;
    std::map<std::string, std::shared_ptr<const Heightmap>> heightmaps_;
    std::map<const Level*, std::map<ObjectKey, std::shared_ptr<TerrainModel>>> terrains_;
    std::map<const Level*, std::shared_ptr<PlantingModel>> plantings_;
    /// By the photo, the heightmap and the crop.
    std::map<std::tuple<std::string, std::string, Pair, Pair>, std::shared_ptr<const Image>> photos_;
    std::map<std::vector<std::string>, std::shared_ptr<const Surfaces>> surfaces_; ///< By the four ids.
};

} // namespace orrery::editor
