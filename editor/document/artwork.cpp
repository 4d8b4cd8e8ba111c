#include "editor/document/artwork.h"

#include "formats/source/yaml_format.h"
#include "pipeline/art/builtin_art.h"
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
    if (const auto path = catalogue_.sprites.find(id); path != catalogue_.sprites.end()) {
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

const std::optional<Artwork::HeightmapPreview>& Artwork::heightmap(const std::string& id) {
    const auto [entry, is_new] = heightmaps_.try_emplace(id);
    if (const auto path = catalogue_.heightmaps.find(id); is_new && path != catalogue_.heightmaps.end()) {
        Diagnostics ignored;
        const std::optional<Bytes> file = files_.read(path->second, ignored);
        if (const std::optional<Heightmap> full =
                file ? decode_heightmap(*file, Reporter(ignored, "")) : std::nullopt) {
            const Size size = full->samples.size();
            entry->second = HeightmapPreview{
                {resampled(full->samples, grid_within(size, preview_triangles)), full->white}, size};
        }
    }
    return entry->second;
}

QSizeF Artwork::terrain_size_m(const Record& object) {
    const std::optional<HeightmapPreview>& preview = heightmap(object.text("heightmap"));
    const glm::dvec2 size = orrery::terrain_size_m(object, preview ? preview->full_size : Size{513, 513});
    return {size.x, size.y};
}

std::optional<double> Artwork::terrain_altitude_m(const Record& object, QPointF at) {
    const std::optional<HeightmapPreview>& preview = heightmap(object.text("heightmap"));
    const QSizeF size = terrain_size_m(object);
    const QPointF share((at.x() - object.pair("at").x) / size.width() + 0.5,
                        (at.y() - object.pair("at").y) / size.height() + 0.5);
    if (!preview || !QRectF(0, 0, 1, 1).contains(share)) {
        return std::nullopt;
    }
    const Grid<float>& samples = preview->reduced.samples;
    const double sample =
        samples.at(qRound(share.x() * (samples.width - 1)), qRound(share.y() * (samples.height - 1)));
    return std::lerp(object.pair("heights").x, object.pair("heights").y, sample / preview->reduced.white);
}

QImage Artwork::terrain(const Record& object, double sea_level_m) {
    const std::optional<HeightmapPreview>& preview = heightmap(object.text("heightmap"));
    if (!preview) {
        return {};
    }
    const std::string key =
        format_value({List{object.value("heightmap"),
                           object.value("heights"),
                           {Pair{terrain_size_m(object).width(), terrain_size_m(object).height()}},
                           {sea_level_m}}});
    if (!terrains_.contains(key)) {
        if (terrains_.size() >= most_terrain_pictures) {
            terrains_.clear();
        }
        const Pair heights = object.pair("heights");
        const Relief relief =
            make_relief(preview->reduced, preview->reduced.samples.size(),
                        orrery::terrain_size_m(object, preview->full_size), {heights.x, heights.y});
        terrains_[key] = to_qimage(shade_relief(relief, {.sea_level_m = sea_level_m}));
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
    const Grid<float> samples = resampled(heightmap(id)->reduced.samples, {side_px, side_px});
    const Interval range = range_of(samples);
    Image image(samples.size());
    std::ranges::transform(samples.cells, image.cells.begin(), [range](double sample) {
        return Rgba::hex(0x010101U *
                         static_cast<unsigned>(255 * (sample - range.low) / std::max(range.high - range.low, 1.0)));
    });
    return to_qimage(image);
}

} // namespace orrery::editor
