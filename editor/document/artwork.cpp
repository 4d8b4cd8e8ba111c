#include "editor/document/artwork.h"

#include "pipeline/art/builtin_art.h"
#include "pipeline/project/asset_rules.h"
#include "pipeline/terrain/ground.h"
#include "pipeline/terrain/terrain_mesh.h"

#include <QRectF>

#include <bit>

namespace orrery::editor {
namespace {

constexpr std::size_t preview_triangles = 2 * 512 * 512;
constexpr std::size_t most_terrain_pictures = 64;

} // namespace

QImage to_qimage(const Image& image) {
    return QImage(bytes_of<Rgba>(image.cells).data(), image.width, image.height, QImage::Format_RGBA8888)
        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

void Artwork::forget() {
    sprites_.clear();
    heightmaps_.clear();
    terrains_.clear();
}

QImage Artwork::load_sprite(const std::string& id) const {
    Diagnostics ignored;
    if (const auto path = project_.catalogue.sprites.find(id); path != project_.catalogue.sprites.end()) {
        const std::optional<Bytes> file = files_.read(path->second, ignored);
        const std::optional<Image> image = file ? decode_image(*file, Reporter(ignored, "")) : std::nullopt;
        return image ? to_qimage(*image) : QImage();
    }
    const art::BuiltinArt* builtin = art::find_builtin_art(id);
    return builtin != nullptr ? to_qimage(builtin->draw()) : QImage();
}

QImage Artwork::sprite(const std::string& id, int side_px) {
    constexpr int full_size = limits::image_side_px;
    const auto bound = static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp(side_px, 4, full_size))));
    if (const auto found = sprites_.find({id, bound}); found != sprites_.end()) {
        return found->second;
    }
    QImage image = bound == full_size ? load_sprite(id) : sprite(id, full_size);
    if (std::max(image.width(), image.height()) > bound) {
        image = image.scaled(bound, bound, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    return sprites_[{id, bound}] = image;
}

const std::optional<Heightmap>& Artwork::heightmap(const std::string& id) {
    const auto [entry, is_new] = heightmaps_.try_emplace(id);
    std::optional<Heightmap>& preview = entry->second;
    if (const auto path = project_.catalogue.heightmaps.find(id);
        is_new && path != project_.catalogue.heightmaps.end()) {
        Diagnostics ignored;
        const HeightmapSettings settings =
            heightmap_settings_of(asset_rule_for(terrain_folder, id, project_.settings));
        const std::optional<Bytes> file = files_.read(path->second, ignored);
        preview = file ? decode_heightmap(*file, path->second, settings, Reporter(ignored, "")) : std::nullopt;
        if (preview) {
            preview->samples = resampled(preview->samples, grid_within(preview->samples.size(), preview_triangles));
        }
    }
    return preview;
}

QSizeF Artwork::terrain_size_m(const Record& object) {
    const std::optional<Heightmap>& preview = heightmap(object.text("heightmap"));
    const glm::dvec2 size = preview ? orrery::terrain_size_m(object, *preview)
                                    : glm::dvec2(object.pair("size").x, object.pair("size").y);
    return {size.x, size.y};
}

Pair Artwork::terrain_heights_m(const Record& object) {
    const std::optional<Heightmap>& preview = heightmap(object.text("heightmap"));
    const Interval heights =
        preview ? orrery::terrain_heights_m(object, *preview) : orrery::terrain_heights_m(object, {});
    return {heights.low, heights.high};
}

std::optional<double> Artwork::terrain_altitude_m(const Record& object, QPointF at) {
    const std::optional<Heightmap>& preview = heightmap(object.text("heightmap"));
    const QSizeF size = terrain_size_m(object);
    const QPointF share((at.x() - object.pair("at").x) / size.width() + 0.5,
                        (at.y() - object.pair("at").y) / size.height() + 0.5);
    if (!preview || !QRectF(0, 0, 1, 1).contains(share)) {
        return std::nullopt;
    }
    const Grid<float>& samples = preview->samples;
    const double sample =
        samples.at(qRound(share.x() * (samples.width - 1)), qRound(share.y() * (samples.height - 1)));
    return altitude_m_of(sample, *preview, orrery::terrain_heights_m(object, *preview));
}

QImage Artwork::terrain(const Record& object, double sea_level_m) {
    const std::optional<Heightmap>& preview = heightmap(object.text("heightmap"));
    if (!preview) {
        return {};
    }
    const glm::dvec2 size = orrery::terrain_size_m(object, *preview);
    const Interval heights = orrery::terrain_heights_m(object, *preview);
    const std::string key = fmt::format("{} {} {} {} {} {}", size.x, size.y, heights.low, heights.high, sea_level_m,
                                        object.text("heightmap"));
    if (!terrains_.contains(key)) {
        if (terrains_.size() >= most_terrain_pictures) {
            terrains_.clear();
        }
        terrains_[key] = to_qimage(shade_relief(make_relief(*preview, preview->samples.size(), size, heights),
                                                {.sea_level_m = sea_level_m}));
    }
    return terrains_[key];
}

QImage Artwork::thumbnail(Referent referent, const std::string& id, int side_px) {
    if (referent == Referent::Sprite) {
        return sprite(id, side_px);
    }
    if (referent != Referent::Heightmap || !heightmap(id)) {
        return {};
    }
    const Grid<float> samples = resampled(heightmap(id)->samples, {side_px, side_px});
    const Interval range = range_of(samples);
    Image image(samples.size());
    std::ranges::transform(samples.cells, image.cells.begin(), [range](double sample) {
        return Rgba::hex(0x010101U *
                         static_cast<unsigned>(255 * (sample - range.low) / std::max(range.high - range.low, 1.0)));
    });
    return to_qimage(image);
}

} // namespace orrery::editor
