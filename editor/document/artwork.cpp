#include "editor/document/artwork.h"

#include "editor/document/planting_model.h"
#include "editor/document/qt_image.h"
#include "formats/source/types/terrain.h"
#include "pipeline/assets/terrain/resample.h"
#include "pipeline/level/appearance.h"
#include "pipeline/project/loading/heightmaps.h"
#include "pipeline/project/loading/models.h"
#include "pipeline/project/loading/photos.h"
#include "pipeline/project/loading/sprites.h"
#include "pipeline/project/loading/textures.h"

#include <bit>

namespace orrery::editor {

void Artwork::forget() {
    ++revision_;
    sources_.reset();
    whole_sprites_.clear();
    sprites_.clear();
    models_.clear();
    thumbnails_.clear();
    heightmaps_.clear();
    terrains_.clear();
    plantings_.clear();
    photos_.clear();
    surfaces_.clear();
}

void Artwork::forget(const Level& level) {
    terrains_.erase(&level);
    plantings_.erase(&level);
    std::erase_if(heightmaps_, [](const auto& keyed) { return keyed.second.use_count() == 1; });
}

const Sources& Artwork::sources() const {
    return sources_ ? *sources_ : sources_.emplace(files_, project_);
}

const Artwork::WholeSprite& Artwork::whole_sprite(const std::string& id) {
    const auto [entry, is_new] = whole_sprites_.try_emplace(id);
    StepInputs inputs(sources());
    if (const std::optional<Still> still = is_new ? load_still(id, inputs) : std::nullopt) {
        entry->second = {to_qimage(still->image), still->overhang, is_crisp_sprite(id, inputs)};
    }
    return entry->second;
}

double Artwork::overhang(const std::string& sprite_id) {
    return whole_sprite(sprite_id).overhang;
}

std::shared_ptr<const pack::LoadedModel> Artwork::model(const std::string& id) {
    const auto [entry, is_new] = models_.try_emplace(id);
    Diagnostics ignored;
    StepInputs inputs(sources());
    if (const std::optional<Model> loaded = is_new ? load_model(id, inputs, ignored) : std::nullopt) {
        entry->second = std::make_shared<const pack::LoadedModel>(
            pack::LoadedModel::from_bytes(pack_model(*loaded), Reporter(ignored, "")).value());
    }
    return entry->second;
}

QImage Artwork::sprite(const std::string& id, int side_px) {
    constexpr int full_size = limits::image_side_px;
    const auto bound = static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp(side_px, 4, full_size))));
    if (const auto found = sprites_.find({id, bound}); found != sprites_.end()) {
        return found->second;
    }
    const WholeSprite& whole = whole_sprite(id);
    QImage image = whole.image;
    if (std::max(image.width(), image.height()) > bound) {
        image = image.scaled(bound, bound, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    } else if (whole.is_crisp) {
        image = enlarged_crisply(image, static_cast<int>(bound * whole.overhang));
    }
    return sprites_[{id, bound}] = image;
}

std::optional<Heightmap> Artwork::load_heightmap(const std::string& id) const {
    Diagnostics ignored;
    StepInputs inputs(sources());
    return orrery::load_heightmap(id, inputs, ignored);
}

std::shared_ptr<const Heightmap> Artwork::heightmap(const std::string& id) {
    const auto [entry, is_new] = heightmaps_.try_emplace(id);
    if (std::optional<Heightmap> loaded = is_new ? load_heightmap(id) : std::nullopt) {
        entry->second = std::make_shared<const Heightmap>(std::move(*loaded));
    }
    return entry->second;
}

std::shared_ptr<const Image> Artwork::photo(const Record& terrain, const Heightmap& heightmap) {
    const std::string& id = terrain.text(key::photo);
    const auto [entry, is_new] = photos_.try_emplace(
        {id, terrain.text(key::heightmap), terrain.pair(key::crop_x), terrain.pair(key::crop_y)});
    if (is_new && !id.empty()) {
        std::erase_if(photos_, [](const auto& keyed) { return keyed.second.use_count() == 1; });
        Diagnostics ignored;
        StepInputs inputs(sources());
        entry->second =
            load_photo(id, {heightmap, terrain_crop(terrain, heightmap.samples.size())}, inputs, ignored);
    }
    return entry->second;
}

PlantingModel& Artwork::planting(const Level& level) {
    std::shared_ptr<PlantingModel>& model = plantings_[&level];
    model = model ? model : std::make_shared<PlantingModel>();
    return *model;
}

std::shared_ptr<TerrainModel> Artwork::terrain(const Level& level, ObjectKey key, const Record& object) {
    auto& models = terrains_[&level];
    std::erase_if(models, [&](const auto& keyed) {
        return !level.objects.contains(keyed.first) && keyed.first != level.first_free_key;
    });
    std::shared_ptr<TerrainModel>& model = models[key];
    if (!model || !model->follow(object)) {
        const std::shared_ptr<const Heightmap> source = heightmap(object.text(key::heightmap));
        model = source ? std::make_shared<TerrainModel>(source, object, photo(object, *source)) : nullptr;
    }
    return model;
}

std::shared_ptr<const Artwork::Surfaces> Artwork::surfaces(const Record& level_settings) {
    std::vector<std::string> ids;
    std::ranges::transform(pack::surface_names, std::back_inserter(ids),
                           [&](std::string_view surface) { return level_settings.text(surface); });
    std::shared_ptr<const Surfaces>& surfaces = surfaces_[ids];
    if (!surfaces) {
        Diagnostics ignored;
        StepInputs inputs(sources());
        const SurfaceImages images = load_surfaces(level_settings, inputs, ignored);
        surfaces = std::make_shared<const Surfaces>(Surfaces{images, mean_colours(images)});
    }
    return surfaces;
}

QImage Artwork::make_thumbnail(Referent referent, const std::string& id, int side_px) const {
    if (referent == Referent::Texture) {
        Diagnostics ignored;
        StepInputs inputs(sources());
        const std::optional<Image> texture = load_texture(id, inputs, ignored);
        return texture ? to_qimage(land::squared(*texture, side_px)) : QImage();
    }
    if (referent == Referent::Photo) {
        Diagnostics ignored;
        StepInputs inputs(sources());
        const std::optional<std::string> path = inputs.path_of(referent, id);
        const std::optional<Bytes> file = path ? inputs.read(*path, ignored) : std::nullopt;
        const std::optional<Image> image =
            file ? preview_photo(*file, *path, side_px, Reporter(ignored, "")) : std::nullopt;
        return image ? to_qimage(*image) : QImage();
    }
    const std::optional<Heightmap> source = referent == Referent::Heightmap ? load_heightmap(id) : std::nullopt;
    if (!source) {
        return {};
    }
    const Grid<float> samples = resampled(source->samples, source->samples.bounds(), {side_px, side_px});
    const Interval range = range_of(samples);
    Image image(samples.size());
    std::ranges::transform(samples.cells, image.cells.begin(), [range](double sample) {
        return Rgba::hex(
            0x010101U * static_cast<unsigned>(255 * (sample - range.low) / std::max(range.high - range.low, 1e-6)));
    });
    return to_qimage(image);
}

QImage Artwork::thumbnail(Referent referent, const std::string& id, int side_px) {
    if (referent == Referent::Sprite || referent == Referent::Model) {
        return sprite(referent == Referent::Model ? std::string(model_sprite_prefix) + id : id, side_px);
    }
    const auto [entry, is_new] = thumbnails_.try_emplace({referent, id, side_px});
    if (is_new) {
        entry->second = make_thumbnail(referent, id, side_px);
    }
    return entry->second;
}

} // namespace orrery::editor
