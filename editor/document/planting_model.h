#pragma once

#include "editor/document/drawables.h"
#include "editor/document/topography.h"
#include "pipeline/assets/terrain/planter.h"

namespace orrery::editor {

/// A level's scatters as the bake would plant them, less those on hidden layers.
class PlantingModel {
public:
    /// Plants again only if something that the plants depend on has changed.
    void follow(Drawables& drawables, const Topography& topography, Artwork& artwork);

    /// Another object after each change. Never null.
    const std::shared_ptr<const land::Planting>& planting() const { return planting_; }

    /// For each stand, a pixel for each cell.
    const std::vector<QImage>& pictures();

private:
    struct Land {
        std::shared_ptr<TerrainModel> model;
        std::size_t revision = 0;
        land::Footprint footprint;

        bool operator==(const Land&) const = default;
    };

    Planter planter_;
    std::vector<Record> objects_;
    std::vector<Land> lands_;
    land::Climate climate_;
    std::map<std::string, land::Specimen> specimens_;
    std::shared_ptr<const land::Planting> planting_ = std::make_shared<const land::Planting>();
    std::vector<QImage> pictures_;
};

} // namespace orrery::editor
