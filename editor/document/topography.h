#pragma once

#include "editor/document/artwork.h"

namespace orrery::editor {

/// The ground and the sea of a surface level, in metres. x is east, y south and z up.
class Topography {
public:
    Topography(Artwork& artwork, const Level& level);

    /// The terrains whose heightmaps can be read.
    const std::map<ObjectKey, std::shared_ptr<TerrainModel>>& terrains() const { return terrains_; }
    land::Climate climate() const { return climate_; }

    /// The terrain that is highest at a place.
    std::optional<ObjectKey> terrain_at(glm::dvec2 place) const;
    std::optional<double> ground_m(glm::dvec2 place) const;
    /// The altitude of the ground, or of the sea over it.
    double surface_m(glm::dvec2 place) const;
    glm::dvec3 on_surface(glm::dvec2 place) const { return {place, surface_m(place)}; }
    /// Where an object is, which is on the surface if it has no altitude.
    glm::dvec3 position_of(const Record& object) const;

    /// Where a ray from above the surface first meets it. `direction` is a unit vector.
    std::optional<glm::dvec3> hit(glm::dvec3 from, glm::dvec3 direction) const;

    std::vector<pack::Runway> runways() const;

private:
    std::vector<Airstrip> airstrips_;
    std::map<ObjectKey, std::shared_ptr<TerrainModel>> terrains_;
    std::vector<std::shared_ptr<const land::Relief>> reliefs_;
    land::Climate climate_;
};

} // namespace orrery::editor
