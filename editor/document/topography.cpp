#include "editor/document/topography.h"

#include "formats/io/limits.h"

namespace orrery::editor {

Topography::Topography(Artwork& artwork, const Level& level) {
    if (!level.info().has_ground) {
        return;
    }
    for (const Record* runway : level.all(Trait::Runway)) {
        airstrips_.push_back(airstrip_of(*runway));
    }
    double highest_m = limits::lowest_m;
    for (const auto& [key, object] : level.objects) {
        if (const auto model = object.has(Trait::Ground) ? artwork.terrain(level, key, object) : nullptr) {
            model->level_for(airstrips_, level.settings.number(key::sea_level));
            terrains_.emplace(key, model);
            reliefs_.push_back(model->relief());
            highest_m = std::max(highest_m, model->top_m());
        }
    }
    climate_ = climate_of(level.settings, highest_m);
}

std::vector<pack::Runway> Topography::runways() const {
    std::vector<pack::Runway> runways;
    for (Airstrip strip : airstrips_) {
        strip.altitude_m = strip.altitude_m.value_or(
            std::max(surface_m(strip.at_m), climate_.sea_level_m + least_runway_height_m));
        runways.push_back(pack_runway(strip));
    }
    return runways;
}

std::optional<ObjectKey> Topography::terrain_at(glm::dvec2 place) const {
    const std::optional<double> highest = ground_m(place);
    for (const auto& [key, model] : terrains_) {
        if (highest && model->relief()->altitude_at(place) == highest) {
            return key;
        }
    }
    return std::nullopt;
}

std::optional<double> Topography::ground_m(glm::dvec2 place) const {
    std::optional<double> highest;
    for (const std::shared_ptr<const land::Relief>& relief : reliefs_) {
        highest = std::max(highest, relief->altitude_at(place));
    }
    return highest;
}

double Topography::surface_m(glm::dvec2 place) const {
    return std::max<double>(climate_.sea_level_m, ground_m(place).value_or(climate_.sea_level_m));
}

glm::dvec3 Topography::position_of(const Record& object) const {
    const glm::dvec2 place(object.pair(key::at).x, object.pair(key::at).y);
    const bool has_altitude = object.has(key::altitude) && !stands_on_ground(object);
    return has_altitude ? glm::dvec3(place, object.number(key::altitude)) : on_surface(place);
}

std::optional<glm::dvec3> Topography::hit(glm::dvec3 from, glm::dvec3 direction) const {
    constexpr double furthest_m = 4.0 * limits::surface_side_m;
    constexpr double step_share = 0.002; // A fraction of the distance so far: about one pixel.
    constexpr int halvings = 16;
    const auto is_under = [&](double distance_m) {
        const glm::dvec3 point = from + direction * distance_m;
        return point.z <= surface_m(glm::dvec2(point));
    };
    double over_m = 0;
    double under_m = 1;
    while (!is_under(under_m)) {
        if (under_m > furthest_m) {
            return std::nullopt;
        }
        over_m = std::exchange(under_m, under_m + std::max(1.0, under_m * step_share));
    }
    for (int count = 0; count < halvings; ++count) {
        const double middle_m = (over_m + under_m) / 2;
        (is_under(middle_m) ? under_m : over_m) = middle_m;
    }
    return from + direction * under_m;
}

} // namespace orrery::editor
