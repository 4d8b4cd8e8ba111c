#include "formats/elevation/readers.h"
#include "formats/elevation/samples.h"
#include "formats/io/limits.h"

#include <tinyexr.h>

#include <bit>

namespace orrery::elevation {
namespace {

/// Owns what TinyEXR allocates.
class ExrFile {
public:
    explicit ExrFile(ByteView file) : file_(file) {
        InitEXRHeader(&header_);
        InitEXRImage(&image_);
    }

    ExrFile(const ExrFile&) = delete;
    ExrFile& operator=(const ExrFile&) = delete;

    ~ExrFile() {
        FreeEXRImage(&image_);
        FreeEXRHeader(&header_);
    }

    /// Also checks the limits.
    bool read_header(const Reporter& report) {
        if (!parse_header()) {
            return refuse(report);
        }
        const EXRBox2i& window = header_.data_window;
        const std::int64_t width = std::int64_t{window.max_x} - window.min_x + 1;
        const std::int64_t height = std::int64_t{window.max_y} - window.min_y + 1;
        if (!is_usable(width, height, 0, report)) {
            return false;
        }
        size_ = {static_cast<int>(width), static_cast<int>(height)};
        const std::size_t decoded_bytes = decoded_samples() * sizeof(float);
        constexpr std::size_t best_compression_ratio = 4'096;
        if (decoded_bytes == 0 || decoded_bytes / best_compression_ratio > file_.size()) {
            return refuse(report);
        }
        return is_usable(width, height, file_.size() + decoded_bytes, report);
    }

    std::optional<Grid<float>> read_heights(const Reporter& report) {
        const std::span requested_types(header_.requested_pixel_types, channels().size());
        std::ranges::replace(requested_types, TINYEXR_PIXELTYPE_HALF, TINYEXR_PIXELTYPE_FLOAT);
        // The order is only that of the rows in the file, but TinyEXR turns the picture over by it.
        header_.line_order = 0;
        image_.num_channels = header_.num_channels; // Without this, TinyEXR leaks the channels when it fails.
        if (LoadEXRImageFromMemory(&image_, &header_, file_.data(), file_.size(), nullptr) != TINYEXR_SUCCESS) {
            InitEXRImage(&image_); // TinyEXR has freed it, and left its pointers.
            refuse(report);
            return std::nullopt;
        }
        const std::size_t channel = height_channel();
        const bool has_integers = requested_types[channel] == TINYEXR_PIXELTYPE_UINT;
        const SampleReader read =
            reader_for({has_integers ? SampleType::Kind::Unsigned : SampleType::Kind::Float, 32});
        Grid<float> heights(size_, NAN);
        const auto copy = [&](const std::uint8_t* block, Rect area) {
            const Rect inside = area.within(size_);
            for (int y = 0; y < inside.height; ++y) {
                const std::uint8_t* sample = block + Size{area.width, y}.area() * sizeof(float);
                for (int x = 0; x < inside.width; ++x, sample += sizeof(float)) {
                    heights.at(inside.x + x, inside.y + y) = read(sample);
                }
            }
        };
        if (image_.images != nullptr) {
            copy(image_.images[channel], heights.bounds());
        }
        const Size tile_size{header_.tile_size_x, header_.tile_size_y};
        for (const EXRTile& tile : std::span(image_.tiles, static_cast<std::size_t>(image_.num_tiles))) {
            if (tile.offset_x >= 0 && tile.offset_x <= size_.width / tile_size.width && tile.offset_y >= 0 &&
                tile.offset_y <= size_.height / tile_size.height) {
                copy(tile.images[channel], {tile.offset_x * tile_size.width, tile.offset_y * tile_size.height,
                                            tile_size.width, tile_size.height});
            }
        }
        return heights;
    }

private:
    static bool refuse(const Reporter& report) {
        report.error("this OpenEXR image is damaged, or of a kind that is not read; save it as one part, with ZIP, "
                     "PIZ, RLE or no compression");
        return false;
    }

    /// TinyEXR insists on the pixels' aspect ratio, which FFmpeg leaves out, so it parses a copy that has one.
    bool parse_header() {
        constexpr std::size_t version_bytes = 8;
        constexpr std::size_t most_header_bytes = 16 * limits::mebibyte;
        EXRVersion version{};
        if (ParseEXRVersionFromMemory(&version, file_.data(), file_.size()) != TINYEXR_SUCCESS ||
            version.multipart != 0 || version.non_image != 0) {
            return false;
        }
        Bytes attribute = to_bytes({"pixelAspectRatio\0float", sizeof("pixelAspectRatio\0float")});
        append_u32(attribute, sizeof(float));
        append_u32(attribute, std::bit_cast<std::uint32_t>(1.0F));
        Bytes copy = to_bytes(as_text(file_).substr(0, most_header_bytes));
        copy.insert(copy.begin() + version_bytes, attribute.begin(), attribute.end());
        if (ParseEXRHeaderFromMemory(&header_, &version, copy.data(), copy.size(), nullptr) != TINYEXR_SUCCESS) {
            return false;
        }
        header_.header_len -= static_cast<unsigned>(attribute.size());
        return true;
    }

    std::span<const EXRChannelInfo> channels() const {
        return {header_.channels, static_cast<std::size_t>(header_.num_channels)};
    }

    /// The number of samples in all channels, counting whole tiles at the edges and their smaller copies. 0 if the
    /// tile size is invalid.
    std::size_t decoded_samples() const {
        if (header_.tiled == 0) {
            return size_.area() * channels().size();
        }
        const Size tile{header_.tile_size_x, header_.tile_size_y};
        if (std::min(tile.width, tile.height) < 1 ||
            std::max(tile.width, tile.height) > limits::heightmap_side_samples) {
            return 0;
        }
        const std::size_t copies = header_.tile_level_mode == TINYEXR_TILE_ONE_LEVEL ? 1 : 4;
        return Size{size_.width + tile.width, size_.height + tile.height}.area() * channels().size() * copies;
    }

    /// Picks grey, or else red, or else the last channel: channels are sorted by name, so alpha comes early. A name
    /// may start with its layer's name.
    std::size_t height_channel() const {
        for (const std::string_view wanted : {"Y", "R"}) {
            for (std::size_t index = 0; index < channels().size(); ++index) {
                if (const std::string_view name = channels()[index].name;
                    name.substr(name.rfind('.') + 1) == wanted) {
                    return index;
                }
            }
        }
        return channels().size() - 1;
    }

    ByteView file_;
    EXRHeader header_{};
    EXRImage image_{};
    Size size_;
};

} // namespace

bool check_exr_header(ByteView file, const Reporter& report) {
    return ExrFile(file).read_header(report);
}

std::optional<Raster> read_exr(ByteView file, const Reporter& report) {
    ExrFile exr(file);
    std::optional<Grid<float>> heights = exr.read_header(report) ? exr.read_heights(report) : std::nullopt;
    return heights ? std::optional(Raster{.samples = std::move(*heights), .has_floats = true}) : std::nullopt;
}

} // namespace orrery::elevation
