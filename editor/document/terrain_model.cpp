#include "editor/document/terrain_model.h"

#include "editor/document/qt_image.h"
#include "formats/source/types/terrain.h"
#include "runtime/land/exposure.h"

#include <numeric>

namespace orrery::editor {
namespace {

Rect samples_that_differ(const Sculpture& one, const Sculpture& other) {
    Rect area;
    for (int y = 0; y < one.paint.height; ++y) {
        for (int x = 0; x < one.paint.width; ++x) {
            if (one.raised_cm.at(x, y) != other.raised_cm.at(x, y) || one.paint.at(x, y) != other.paint.at(x, y)) {
                area = area.united({x, y, 1, 1});
            }
        }
    }
    return area;
}

} // namespace

TerrainModel::TerrainModel(std::shared_ptr<const Heightmap> heightmap, const Record& terrain,
                           std::shared_ptr<const Image> photo)
    : heightmap_(std::move(heightmap)),
      terrain_(terrain),
      relief_(std::make_shared<land::Relief>(unedited_relief(terrain, *heightmap_))),
      unedited_m_(relief_->altitudes_m),
      sculpture_(unedited_m_.size()) {
    relief_->photo = std::move(photo);
    drop_stroke();
}

bool TerrainModel::follow(const Record& terrain) {
    if (terrain == terrain_) {
        return true;
    }
    for (const FieldKey field : std::initializer_list<FieldKey>{
             key::heightmap, key::size, key::heights, key::crop_x, key::crop_y, key::grid_samples, key::photo}) {
        if (terrain.value(field) != terrain_.value(field) || terrain.is_set(field) != terrain_.is_set(field)) {
            return false;
        }
    }
    const bool has_other_edits = terrain.value(key::edits) != terrain_.value(key::edits);
    terrain_ = terrain;
    relief_->footprint = terrain_footprint(terrain, *heightmap_);
    if (has_other_edits) {
        drop_stroke();
    }
    return true;
}

void TerrainModel::sculpt(Rect samples, const std::function<void(Sculpture&)>& change) {
    change(sculpture_);
    apply(samples);
}

void TerrainModel::drop_stroke() {
    Diagnostics reported_by_the_checker;
    Sculpture stored = read_sculpture(terrain_, unedited_m_.size(), Reporter(reported_by_the_checker, ""));
    const Rect changed = samples_that_differ(stored, sculpture_);
    sculpture_ = std::move(stored);
    apply(changed);
}

void TerrainModel::level_for(const std::vector<Airstrip>& strips, double sea_level_m) {
    Levelling wanted{strips, sea_level_m, {}, relief_->footprint};
    for (const Airstrip& strip : strips) {
        wanted.samples = wanted.samples.united(samples_levelled_for(strip, *relief_));
    }
    if (const Levelling before = std::exchange(levelling_, std::move(wanted)); before != levelling_) {
        apply(before.samples.united(levelling_.samples));
    }
}

/// A runway's altitude comes from all the ground along it, so a change near one levels afresh.
void TerrainModel::apply(Rect samples) {
    if (samples.is_empty()) {
        return;
    }
    const bool levels = samples.overlaps(levelling_.samples);
    samples = levels ? samples.united(levelling_.samples) : samples;
    apply_sculpture(sculpture_, unedited_m_, samples, *relief_);
    if (levels) {
        std::vector<Airstrip> strips = levelling_.strips;
        find_altitudes(strips, {relief_.get(), 1}, levelling_.sea_level_m);
        level_ground(strips, *relief_);
    }
    changes_.push_back(samples);
}

Rect TerrainModel::changed_since(std::size_t revision) const {
    const std::span later = std::span(changes_).subspan(revision);
    return std::accumulate(later.begin(), later.end(), Rect{}, std::mem_fn(&Rect::united));
}

QImage TerrainModel::photo_picture() const {
    const Image* const photo = relief_->photo.get();
    return photo != nullptr ? QImage(bytes_of<Rgba>(photo->cells).data(), photo->width, photo->height,
                                     QImage::Format_RGBA8888_Premultiplied)
                            : QImage();
}

const QImage& TerrainModel::picture(const Shading& shading) {
    const glm::dvec2 row_direction = relief_->footprint.row_direction;
    if (!picture_ || picture_->shading != shading || picture_->row_direction != row_direction) {
        picture_.emplace(Picture{shading, row_direction, revision(), ShadedRelief(*relief_, shading), {}});
        picture_->image = to_qimage(picture_->shaded.image());
    } else if (picture_->revision != revision()) {
        picture_->shaded.update(*relief_, changed_since(std::exchange(picture_->revision, revision())));
        picture_->image = to_qimage(picture_->shaded.image());
        picture_->sea = {};
    }
    return picture_->image;
}

const QImage& TerrainModel::sea_picture() {
    Picture& picture = picture_.value();
    if (picture.sea.isNull()) {
        const Grid<float>& altitudes_m = relief_->altitudes_m;
        Image sea = picture.shaded.image();
        for (int y = 0; y < sea.height; ++y) {
            const int row = land::nearest_sample(y, sea.height, altitudes_m.height);
            for (int x = 0; x < sea.width; ++x) {
                const float altitude_m = altitudes_m.at(land::nearest_sample(x, sea.width, altitudes_m.width), row);
                sea.at(x, y).a = altitude_m > picture.shading.climate.sea_level_m ? 0 : sea.at(x, y).a;
            }
        }
        picture.sea = to_qimage(sea);
    }
    return picture.sea;
}

} // namespace orrery::editor
