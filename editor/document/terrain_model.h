#pragma once

#include "pipeline/assets/terrain/airstrip.h"
#include "pipeline/assets/terrain/ground.h"
#include "pipeline/assets/terrain/sculpture.h"
#include "pipeline/assets/terrain/shading.h"

#include <QImage>

#include <memory>

namespace orrery::editor {

/// A terrain object's ground as the bake would make it. An edit recomputes only the samples that it changes.
class TerrainModel {
public:
    TerrainModel(std::shared_ptr<const Heightmap> heightmap, const Record& terrain,
                 std::shared_ptr<const Image> photo = nullptr);

    /// Takes on the object's place, heading and edits. Returns false if more than those differ.
    bool follow(const Record& terrain);

    /// Levels the ground under the level's runways, in place of those that it had.
    void level_for(const std::vector<Airstrip>& strips, double sea_level_m);

    /// The same object for as long as the model lives.
    std::shared_ptr<const land::Relief> relief() const { return relief_; }
    const Sculpture& sculpture() const { return sculpture_; }
    double top_m() const { return terrain_top_m(terrain_, *heightmap_); }

    /// Shows a brush stroke before the document has it. `change` must keep within `samples`.
    void sculpt(Rect samples, const std::function<void(Sculpture&)>& change);
    /// Discards the unfinished stroke, and returns to the edits in the document.
    void drop_stroke();

    /// Counts the changes to the samples, so that each view can catch up in its own time.
    std::size_t revision() const { return changes_.size(); }
    Rect changed_since(std::size_t revision) const;

    /// The terrain from above, as a shaded map.
    const QImage& picture(const Shading& shading);
    /// What lies over that picture. Null if the terrain has no photograph. It shares this model's pixels.
    QImage photo_picture() const;
    /// The part of the last `picture` that is sea, to lie over a photograph as it does in the game.
    const QImage& sea_picture();

private:
    void apply(Rect samples);

    std::shared_ptr<const Heightmap> heightmap_;
    Record terrain_;
    std::shared_ptr<land::Relief> relief_;
    Grid<float> unedited_m_;
    Sculpture sculpture_;
    std::vector<Rect> changes_;

    struct Levelling {
        std::vector<Airstrip> strips;
        double sea_level_m = 0;
        Rect samples;
        land::Footprint footprint;

        bool operator==(const Levelling&) const = default;
    };
    Levelling levelling_;

    struct Picture {
        Shading shading;
        glm::dvec2 row_direction;
        std::size_t revision;
        ShadedRelief shaded;
        QImage image;
        QImage sea; ///< Null until it is asked for.
    };
    std::optional<Picture> picture_;
};

} // namespace orrery::editor
