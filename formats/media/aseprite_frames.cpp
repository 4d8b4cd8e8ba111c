#include "formats/media/aseprite_file.h"
#include "formats/media/png_reader.h"

#include <libdeflate.h>

#include <bit>
#include <memory>

namespace orrery {
namespace {

/// Flattens the frames of one file.
class AsepritePainter {
public:
    AsepritePainter(const AsepriteFile& file, const Reporter& report) : file_(file), report_(report) {}

    std::optional<Image> paint(const AsepriteFile::Frame& frame) {
        frame_ = &frame;
        members_.clear();
        for (const auto& [index, cel] : frame.cels) {
            if (file_.layers[index].is_shown) {
                add_member(index, cel.z_index);
            }
        }
        Image canvas(file_.size);
        return paint_members(std::nullopt, canvas) ? std::optional(std::move(canvas)) : std::nullopt;
    }

private:
    using Group = std::optional<std::size_t>;

    /// A member's layer, by its place in the order of drawing and then by its z-index.
    using Members = std::map<std::pair<std::ptrdiff_t, int>, std::size_t>;

    /// Adds a layer, and also the groups that hold it if groups are drawn by themselves.
    void add_member(std::size_t layer, int z_index) {
        for (Group member = layer; member; z_index = 0) {
            const Group group = file_.composes_groups ? file_.layers[*member].group : std::nullopt;
            const bool is_new = members_[group]
                                    .try_emplace({static_cast<std::ptrdiff_t>(*member) + z_index, z_index}, *member)
                                    .second;
            member = is_new ? group : std::nullopt;
        }
    }

    bool paint_members(Group group, Image& canvas) {
        return std::ranges::all_of(members_[group], [&](const auto& ordered) {
            const std::size_t layer = ordered.second;
            return file_.layers[layer].is_group ? paint_group(layer, canvas) : paint_cel(layer, canvas);
        });
    }

    bool paint_group(std::size_t index, Image& canvas) {
        constexpr std::size_t deepest = 64;
        const AsepriteFile::Layer& layer = file_.layers[index];
        if (layer.depth >= deepest || (layer.depth + 2) * canvas.cells.size() > most_animation_pixels) {
            report_.error("the Aseprite file's groups are nested too deeply for its size; flatten some");
            return false;
        }
        Image group_image(canvas.size());
        if (!spend(group_image.cells.size()) || !paint_members(index, group_image)) {
            return false;
        }
        for (std::size_t pixel = 0; pixel < group_image.cells.size(); ++pixel) {
            canvas.cells[pixel] = blended(canvas.cells[pixel], group_image.cells[pixel], layer.opacity, layer.mode);
        }
        return true;
    }

    bool paint_cel(std::size_t index, Image& canvas) {
        const AsepriteFile::Layer& layer = file_.layers[index];
        const AsepriteFile::Cel& cel = frame_->cels.at(index);
        const std::optional<Bytes> data =
            decoded(cel.data, cel.is_compressed, cel.size.area(), cel.tiles ? cel.tiles->bytes : file_.pixel_bytes);
        if (!data) {
            return false;
        }
        if (cel.tiles) {
            return paint_tiles(layer, cel, *data, canvas);
        }
        paint_pixels(layer, cel, cel.size, canvas, [&](int x, int y) {
            return colour_at(*data, Size{cel.size.width, y}.area() + static_cast<std::size_t>(x), layer);
        });
        return true;
    }

    bool paint_tiles(const AsepriteFile::Layer& layer, const AsepriteFile::Cel& cel, ByteView map, Image& canvas) {
        const Bytes* const pixels = pixels_of_tileset(layer.tileset);
        if (pixels == nullptr || !spend(canvas.cells.size())) {
            return false;
        }
        const AsepriteFile::Tileset& tileset = file_.tilesets.at(layer.tileset);
        const AsepriteFile::TileMasks masks = cel.tiles.value_or(AsepriteFile::TileMasks{});
        const Size tile = tileset.tile;
        // A cel starts at most 32,768 px before the canvas, so no more than this can show.
        const auto side_px = [](int tiles, int px) {
            return static_cast<int>(std::min(std::int64_t{tiles} * px, std::int64_t{1} << 16));
        };
        const Size size_px{side_px(cel.size.width, tile.width), side_px(cel.size.height, tile.height)};
        paint_pixels(layer, cel, size_px, canvas, [&](int x, int y) {
            const std::size_t cell =
                Size{cel.size.width, y / tile.height}.area() + static_cast<std::size_t>(x / tile.width);
            std::uint32_t bits = 0;
            for (std::size_t byte = 0; byte < masks.bytes; ++byte) {
                bits |= std::uint32_t{map[cell * masks.bytes + byte]} << 8 * byte;
            }
            const std::size_t id = (bits & masks.id) >> std::countr_zero(masks.id);
            glm::ivec2 from(x % tile.width, y % tile.height);
            from.x = (bits & masks.x_flip) != 0 ? tile.width - 1 - from.x : from.x;
            from.y = (bits & masks.y_flip) != 0 ? tile.height - 1 - from.y : from.y;
            if ((bits & masks.diagonal_flip) != 0) {
                std::swap(from.x, from.y);
            }
            if (id >= tileset.count || (id == 0 && tileset.is_first_empty) || from.x >= tile.width ||
                from.y >= tile.height) {
                return Rgba{};
            }
            return colour_at(*pixels,
                             id * tile.area() + Size{tile.width, from.y}.area() + static_cast<std::size_t>(from.x),
                             layer);
        });
        return true;
    }

    /// `colour_of` takes a place in the cel.
    template <typename ColourOf>
    static void paint_pixels(const AsepriteFile::Layer& layer, const AsepriteFile::Cel& cel, Size size_px,
                             Image& canvas, ColourOf colour_of) {
        const Rect shown = Rect{cel.at.x, cel.at.y, size_px.width, size_px.height}.within(canvas.size());
        for (int y = shown.y; y < shown.bottom(); ++y) {
            for (int x = shown.x; x < shown.right(); ++x) {
                canvas.at(x, y) = blended(canvas.at(x, y), colour_of(x - cel.at.x, y - cel.at.y),
                                          layer.opacity * cel.opacity, layer.mode);
            }
        }
    }

    Rgba colour_at(ByteView pixels, std::size_t index, const AsepriteFile::Layer& layer) const {
        const ByteView pixel = pixels.subspan(index * file_.pixel_bytes, file_.pixel_bytes);
        if (pixel.size() == 1) {
            return pixel[0] != file_.transparent_index || layer.is_background ? frame_->palette[pixel[0]] : Rgba{};
        }
        return pixel.size() == 2 ? Rgba{pixel[0], pixel[0], pixel[0], pixel[1]}
                                 : Rgba{pixel[0], pixel[1], pixel[2], pixel[3]};
    }

    /// Null if the pixels cannot be read. Only the last tileset that was asked for is kept.
    const Bytes* pixels_of_tileset(std::uint32_t id) {
        const auto found = file_.tilesets.find(id);
        if (found == file_.tilesets.end() || found->second.data.empty()) {
            report_.error("a tilemap's tiles are not in this Aseprite file; embed them, or export it as a sheet");
            return nullptr;
        }
        if (!tiles_ || tileset_id_ != id) {
            tileset_id_ = id;
            tiles_ = decoded(found->second.data, true, found->second.count * found->second.tile.area(),
                             file_.pixel_bytes);
        }
        return tiles_ ? &*tiles_ : nullptr;
    }

    std::optional<Bytes> decoded(ByteView data, bool is_compressed, std::size_t count, std::size_t item_bytes) {
        if (count > Size{limits::image_side_px, limits::image_side_px}.area()) {
            report_.error("a cel or a tileset has more pixels than the limit of {0} x {0}; crop it",
                          limits::image_side_px);
            return std::nullopt;
        }
        if (count * item_bytes > data.size() * (is_compressed ? best_deflate_ratio : 1)) {
            report_damaged_image(report_);
            return std::nullopt;
        }
        Bytes items(count * item_bytes);
        if (!is_compressed || items.empty()) {
            std::copy_n(data.begin(), items.size(), items.begin());
        } else if (libdeflate_zlib_decompress(inflater_.get(), data.data(), data.size(), items.data(), items.size(),
                                              nullptr) != LIBDEFLATE_SUCCESS) {
            report_damaged_image(report_);
            return std::nullopt;
        }
        return spend(count) ? std::optional(std::move(items)) : std::nullopt;
    }

    /// Linked cels let a small file ask for any amount of work.
    bool spend(std::size_t pixels) {
        constexpr std::size_t most_pixels = 8 * most_animation_pixels;
        pixels_spent_ += pixels;
        if (pixels_spent_ > most_pixels) {
            report_.error(
                "the layers of all frames have more than the limit of {} pixels; flatten some, or split the file",
                most_pixels);
        }
        return pixels_spent_ <= most_pixels;
    }

    const AsepriteFile& file_;
    const Reporter& report_;
    const AsepriteFile::Frame* frame_ = nullptr;
    std::map<Group, Members> members_;
    std::uint32_t tileset_id_ = 0;
    std::optional<Bytes> tiles_;
    std::size_t pixels_spent_ = 0;
    std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater_{
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor};
};

Image with_square_pixels(Image image, Size pixel) {
    if (pixel == Size{1, 1}) {
        return image;
    }
    Image stretched({image.width * pixel.width, image.height * pixel.height});
    for (int y = 0; y < stretched.height; ++y) {
        for (int x = 0; x < stretched.width; ++x) {
            stretched.at(x, y) = image.at(x / pixel.width, y / pixel.height);
        }
    }
    return stretched;
}

} // namespace

bool decode_aseprite_file(ByteView file, const Reporter& report, const FrameUse& use) {
    const std::optional<AsepriteFile> parts = read_aseprite_file(file, report);
    if (!parts) {
        return false;
    }
    AsepritePainter painter(*parts, report);
    for (const AsepriteFile::Frame& frame : parts->frames) {
        std::optional<Image> image = painter.paint(frame);
        if (!image) {
            return false;
        }
        if (!use(with_square_pixels(std::move(*image), parts->pixel), frame.duration_ms)) {
            break;
        }
    }
    return true;
}

} // namespace orrery
