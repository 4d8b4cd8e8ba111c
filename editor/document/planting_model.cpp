#include "editor/document/planting_model.h"

#include "editor/document/qt_image.h"

namespace orrery::editor {
namespace {

/// The scatters, and what they keep clear of. Empty if there is no scatter.
std::vector<const Record*> objects_for_planting(Drawables& drawables) {
    std::vector<const Drawable*> found;
    std::ranges::copy_if(drawables.stack(), std::back_inserter(found), [](const Drawable* drawable) {
        return !drawable->is_hidden && drawable->object->has(Trait::Scattered);
    });
    if (!found.empty()) {
        std::ranges::copy_if(drawables.stack(), std::back_inserter(found), [](const Drawable* drawable) {
            return drawable->object->has(Trait::Runway) || stands_on_ground(*drawable->object);
        });
    }
    std::vector<const Record*> objects;
    std::ranges::transform(found, std::back_inserter(objects), &Drawable::object);
    return objects;
}

} // namespace

void PlantingModel::follow(Drawables& drawables, const Topography& topography, Artwork& artwork) {
    const std::vector<const Record*> objects = objects_for_planting(drawables);
    if (objects.empty() && objects_.empty()) {
        return;
    }
    PlantingSite site{.climate = topography.climate()};
    std::vector<Land> lands;
    for (const auto& [key, model] : topography.terrains()) {
        lands.push_back({model, model->revision(), model->relief()->footprint});
        site.reliefs.push_back(model->relief().get());
    }
    if (lands != lands_ || site.climate != climate_) {
        planter_.forget();
    } else if (std::ranges::equal(objects, objects_, [](const Record* now, const Record& before) {
                   return &now->table() == &before.table() && *now == before;
               })) {
        return;
    }
    lands_ = std::move(lands);
    climate_ = site.climate;
    objects_.clear();
    for (const Record* object : objects) {
        objects_.push_back(*object);
        const std::string id = object->has(Trait::Scattered) ? object->text(key::model) : "";
        if (const auto model = id.empty() || specimens_.contains(id) ? nullptr : artwork.model(id)) {
            specimens_.emplace(id, land::specimen_of(**model));
        }
    }
    site.models = specimens_;
    Diagnostics reported_by_the_checker;
    if (land::Planting planting = planter_.plant(objects, site, Reporter(reported_by_the_checker, ""));
        planting != *planting_) {
        planting_ = std::make_shared<const land::Planting>(std::move(planting));
        pictures_.clear();
    }
}

const std::vector<QImage>& PlantingModel::pictures() {
    while (pictures_.size() < planting_->stands.size()) {
        const things::scatter::Stand& stand = planting_->stands[pictures_.size()];
        const Rgba colour = planting_->looks[pictures_.size()].colour;
        Image image({stand.columns, stand.rows}, Rgba{0, 0, 0, 0});
        for_each_cell(
            stand, planting_->bits, things::scatter::Patch{}.grown({INT32_MAX}), [&](int column, int row) {
                const auto alpha = static_cast<std::uint8_t>(150 + plant_in(stand, column, row).shade / 3);
                image.at(column - stand.first_column, row - stand.first_row) = colour.with_alpha(alpha);
                return true;
            });
        pictures_.push_back(to_qimage(image));
    }
    return pictures_;
}

} // namespace orrery::editor
