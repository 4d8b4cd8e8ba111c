#include "formats/elevation/geotiff_tags.h"
#include "formats/elevation/photo_source.h"
#include "formats/io/limits.h"

namespace orrery::elevation {
namespace {

constexpr int most_photo_side_px = 1 << 20;
constexpr std::size_t most_photo_block_bytes = 256 * limits::mebibyte;
constexpr std::size_t most_photo_band_pixels = std::size_t{1} << 26;

Size stated_size(const TiffFile& tiff) {
    const auto side = [&tiff](ttag_t tag) {
        return static_cast<int>(std::min<std::uint32_t>(tiff.number<std::uint32_t>(tag), most_photo_side_px + 1));
    };
    return {side(TIFFTAG_IMAGEWIDTH), side(TIFFTAG_IMAGELENGTH)};
}

/// One image of a TIFF, read a row of tiles or a strip at a time. Only its first four bands are kept.
class TiffLayer {
public:
    TiffLayer(ByteView file, tdir_t directory) : tiff_(file) {
        TIFFSetDirectory(tiff_.get(), directory);
        size_ = stated_size(tiff_);
        bits_ = tiff_.number<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
        bands_ = tiff_.number<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
        is_interleaved_ = tiff_.number<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG;
        photometric_ = tiff_.number<std::uint16_t>(TIFFTAG_PHOTOMETRIC);
        if (photometric_ == PHOTOMETRIC_YCBCR &&
            tiff_.number<std::uint16_t>(TIFFTAG_COMPRESSION) == COMPRESSION_JPEG) {
            TIFFSetField(tiff_.get(), TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
            photometric_ = PHOTOMETRIC_RGB;
        }
        const auto side = [this](ttag_t tag, int most) {
            return static_cast<int>(
                std::clamp<std::int64_t>(tiff_.number<std::uint32_t>(tag), 1, std::max(most, 1)));
        };
        block_ = TIFFIsTiled(tiff_.get()) != 0 ? Size{side(TIFFTAG_TILEWIDTH, most_photo_side_px),
                                                      side(TIFFTAG_TILELENGTH, most_photo_side_px)}
                                               : Size{size_.width, side(TIFFTAG_ROWSPERSTRIP, size_.height)};
    }

    const TiffFile& tiff() const { return tiff_; }
    int bits() const { return bits_; }
    int bands() const { return bands_; }
    int photometric() const { return photometric_; }

    /// Sets the columns that `row` gives. Returns false if that would take too much memory.
    bool choose_columns(Rect window) {
        columns_ = window;
        return Size{window.width, block_.height}.area() <= most_photo_band_pixels &&
               row_bytes() <= most_photo_block_bytes / static_cast<std::size_t>(block_.height);
    }

    /// Samples as they are stored. Null if the file is damaged.
    const WidePixel* row(int y) {
        const int top = y / block_.height * block_.height;
        if (top != band_top_) {
            band_top_ = -1;
            band_ = Grid<WidePixel>({columns_.width, std::min(block_.height, size_.height - top)}, WidePixel(0));
            gaps_.assign(static_cast<std::size_t>(columns_.width), false);
            for (int left = columns_.x / block_.width * block_.width; left < columns_.right();
                 left += block_.width) {
                for (int plane = 0; plane < (is_interleaved_ ? 1 : std::min(bands_, 4)); ++plane) {
                    if (!read_block(left, top, plane)) {
                        return nullptr;
                    }
                }
            }
            band_top_ = top;
        }
        return &band_.at(0, y - top);
    }

    /// Whether a sparse file leaves out that pixel of the last row.
    bool is_gap(std::size_t index) const { return gaps_[index]; }

private:
    std::size_t samples_a_pixel() const { return static_cast<std::size_t>(is_interleaved_ ? bands_ : 1); }
    std::size_t row_bytes() const { return (Size{block_.width, bits_}.area() * samples_a_pixel() + 7) / 8; }

    std::uint16_t sample_in(const std::uint8_t* row, std::size_t index) const {
        if (bits_ == 8) {
            return row[index];
        }
        if (bits_ == 16) {
            return static_cast<std::uint16_t>(row[2 * index] | row[2 * index + 1] << 8);
        }
        const std::size_t bit = index * static_cast<std::size_t>(bits_);
        const int three_bytes = row[bit / 8] << 16 | row[bit / 8 + 1] << 8 | row[bit / 8 + 2];
        return static_cast<std::uint16_t>(three_bytes >> (24 - bits_ - static_cast<int>(bit % 8)) &
                                          ((1 << bits_) - 1));
    }

    bool read_block(int left, int top, int plane) {
        TIFF* const tiff = tiff_.get();
        const bool is_tiled = TIFFIsTiled(tiff) != 0;
        const std::uint32_t block =
            is_tiled ? TIFFComputeTile(tiff, static_cast<std::uint32_t>(left), static_cast<std::uint32_t>(top), 0,
                                       static_cast<std::uint16_t>(plane))
                     : TIFFComputeStrip(tiff, static_cast<std::uint32_t>(top), static_cast<std::uint16_t>(plane));
        const int first = std::max(left, columns_.x);
        const int end = std::min(left + block_.width, columns_.right());
        if (int has_error = 0; TIFFGetStrileByteCountWithErr(tiff, block, &has_error) == 0) {
            std::fill(gaps_.begin() + (first - columns_.x), gaps_.begin() + (end - columns_.x), true);
            return has_error == 0;
        }
        const std::size_t bytes = row_bytes() * static_cast<std::size_t>(block_.height);
        buffer_.resize(bytes + 2); // `sample_in` reads past a packed sample.
        if ((is_tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip)(tiff, block, buffer_.data(),
                                                                    static_cast<tmsize_t>(bytes)) < 0) {
            return false;
        }
        const std::size_t stride = samples_a_pixel();
        for (int y = 0; y < band_.height; ++y) {
            const std::uint8_t* const row = &buffer_[row_bytes() * static_cast<std::size_t>(y)];
            for (int x = first; x < end; ++x) {
                WidePixel& pixel = band_.at(x - columns_.x, y);
                for (std::size_t band = 0; band < std::min<std::size_t>(stride, 4); ++band) {
                    pixel[plane + static_cast<int>(band)] =
                        sample_in(row, static_cast<std::size_t>(x - left) * stride + band);
                }
            }
        }
        return true;
    }

    TiffFile tiff_;
    Size size_;
    Size block_;
    int bits_ = 0;
    int bands_ = 0;
    int photometric_ = 0;
    bool is_interleaved_ = true;
    Rect columns_;
    Bytes buffer_;
    Grid<WidePixel> band_;
    std::vector<bool> gaps_;
    int band_top_ = -1;
};

class TiffPhoto final : public PhotoSource {
public:
    struct Directory {
        Size size;
        std::uint32_t kind = 0;
    };

    TiffPhoto(ByteView file, std::vector<Directory> directories)
        : file_(file), directories_(std::move(directories)) {}

    std::optional<Size> prepare(Rect window, double shrink, const Reporter& report) override {
        tdir_t chosen = 0;
        for (tdir_t index = 1; index < directories_.size(); ++index) {
            const auto [copy, kind] = directories_[index];
            if (kind == FILETYPE_REDUCEDIMAGE && copy.height > 0 && copy.height <= size.height &&
                copy.width * shrink >= size.width && copy.width < directories_[chosen].size.width) {
                chosen = index;
            }
        }
        const Size copy = directories_[chosen].size;
        window = scaled_window(window, size, copy);
        if (window.size().area() > most_photo_pixels) {
            report.error(
                "{} x {} pixels of the photograph would have to be read, past the limit of {} million; scale it "
                "down, or give it overviews with gdaladdo",
                window.width, window.height, most_photo_pixels / 1'000'000);
            return std::nullopt;
        }
        colours_.emplace(file_, chosen);
        for (tdir_t index = 1; index < directories_.size() && !mask_; ++index) {
            if ((directories_[index].kind & FILETYPE_MASK) != 0 && directories_[index].size == copy) {
                mask_.emplace(file_, index);
            }
        }
        if (!learn_colours() || (mask_ && (mask_->bits() > 8 || mask_->bits() < 1 || mask_->bands() < 1))) {
            report.error(
                "the TIFF's colours are of a kind that is not read; save it as RGB, grey or a palette, with "
                "whole numbers of up to 16 bits");
            return std::nullopt;
        }
        if (!colours_->choose_columns(window) || (mask_ && !mask_->choose_columns(window))) {
            report.error("the TIFF's tiles or strips are past the limit of {} MiB; save it with smaller tiles",
                         most_photo_block_bytes / limits::mebibyte);
            return std::nullopt;
        }
        drop_false_alpha(window);
        return copy;
    }

    bool read_row(int /*left*/, int y, std::span<WidePixel> pixels, const Reporter& report) override {
        const WidePixel* const samples = colours_.value().row(y);
        const WidePixel* const mask = mask_ ? mask_->row(y) : nullptr;
        if (samples == nullptr || (mask_ && mask == nullptr)) {
            report.error("the TIFF's pixels cannot be read ({}); export it again", colours_->tiff().first_error());
            return false;
        }
        for (std::size_t x = 0; x < pixels.size(); ++x) {
            const WidePixel stored = samples[x];
            const glm::ivec3 bands = is_rgb_ ? glm::ivec3(stored) : glm::ivec3(stored.r);
            const bool is_void =
                bands == glm::ivec3(no_data_) || (mask != nullptr && mask[x].r == 0) || colours_->is_gap(x);
            const std::uint16_t alpha = alpha_band_ ? widened_[stored[*alpha_band_]] : UINT16_MAX;
            pixels[x] = {tables_[0][static_cast<std::size_t>(bands.r)],
                         tables_[1][static_cast<std::size_t>(bands.g)],
                         tables_[2][static_cast<std::size_t>(bands.b)], is_void ? 0 : alpha};
        }
        return true;
    }

    bool is_deep() const override {
        return colours_.value().bits() > 8 && colours_->photometric() != PHOTOMETRIC_PALETTE;
    }

private:
    bool learn_colours() {
        const TiffLayer& layer = colours_.value();
        const int photometric = layer.photometric();
        const auto format = layer.tiff().number<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
        const bool is_signed = format == SAMPLEFORMAT_INT && layer.bits() == 16;
        if ((format != SAMPLEFORMAT_UINT && !is_signed) || layer.bits() < 1 || layer.bits() > 16 ||
            photometric > PHOTOMETRIC_PALETTE || layer.bands() < (photometric == PHOTOMETRIC_RGB ? 3 : 1)) {
            return false;
        }
        const std::uint32_t white = (1U << (is_signed ? 15 : layer.bits())) - 1;
        for (std::uint32_t sample = 0; sample < 1U << layer.bits(); ++sample) {
            widened_.push_back(static_cast<std::uint16_t>(sample <= white ? sample * UINT16_MAX / white : 0));
        }
        tables_.fill(widened_);
        if (photometric == PHOTOMETRIC_MINISWHITE) {
            std::ranges::for_each(tables_, std::ranges::reverse);
        } else if (photometric == PHOTOMETRIC_PALETTE) {
            std::array<const std::uint16_t*, 3> maps{};
            if (TIFFGetField(layer.tiff().get(), TIFFTAG_COLORMAP, maps.data(), &maps[1], &maps[2]) != 1) {
                return false;
            }
            for (std::size_t channel = 0; channel < maps.size(); ++channel) {
                std::copy_n(maps[channel], widened_.size(), tables_[channel].begin());
            }
        }
        is_rgb_ = layer.bands() >= 3 && photometric != PHOTOMETRIC_PALETTE; // GDAL calls most 16-bit colour grey.
        if (const double mark = description.no_data.value_or(NAN);
            mark >= (is_signed ? INT16_MIN : 0) && mark <= UINT16_MAX) {
            no_data_ = static_cast<int>(mark) & UINT16_MAX;
        }
        std::uint16_t count = 0;
        const std::uint16_t* kinds = nullptr;
        if (layer.bands() == (is_rgb_ ? 4 : 2) &&
            TIFFGetField(layer.tiff().get(), TIFFTAG_EXTRASAMPLES, &count, &kinds) == 1 && count > 0 &&
            kinds[count - 1] != EXTRASAMPLE_UNSPECIFIED) {
            alpha_band_ = layer.bands() - 1;
        }
        return true;
    }

    /// Many orthophotos mark their infra-red band as alpha. True alpha is mostly clear or solid.
    void drop_false_alpha(Rect window) {
        const WidePixel* const middle = alpha_band_ ? colours_.value().row(window.y + window.height / 2) : nullptr;
        if (middle == nullptr || !description.placement) {
            return;
        }
        int partial = 0;
        int solid = 0;
        for (const WidePixel& pixel : std::span(middle, static_cast<std::size_t>(window.width))) {
            const std::uint16_t alpha = widened_[pixel[*alpha_band_]];
            partial += alpha > 0 && alpha < UINT16_MAX ? 1 : 0;
            solid += alpha == UINT16_MAX ? 1 : 0;
        }
        if (partial > solid) {
            alpha_band_.reset();
        }
    }

    ByteView file_;
    std::vector<Directory> directories_;
    std::optional<TiffLayer> colours_;
    std::optional<TiffLayer> mask_;
    std::vector<std::uint16_t> widened_;               ///< Each sample with 16 bits.
    std::array<std::vector<std::uint16_t>, 3> tables_; ///< Each sample's red, green and blue.
    bool is_rgb_ = false;
    int no_data_ = -1;
    std::optional<int> alpha_band_;
};

} // namespace

std::unique_ptr<PhotoSource> open_tiff_photo(ByteView file, const Reporter& report) {
    constexpr std::size_t most_directories = 64;
    const TiffFile tiff(file);
    if (tiff.get() == nullptr) {
        report.error("this is not a whole TIFF file ({}); export it again", tiff.first_error());
        return nullptr;
    }
    const Size size = stated_size(tiff);
    if (size.area() == 0 || std::max(size.width, size.height) > most_photo_side_px) {
        report.error("the photograph is empty, or past the limit of {} pixels a side; export it again",
                     most_photo_side_px);
        return nullptr;
    }
    Description description = describe_geotiff(tiff, size);
    std::vector<TiffPhoto::Directory> directories;
    for (bool has_more = true; has_more && directories.size() < most_directories;
         has_more = TIFFReadDirectory(tiff.get()) == 1) {
        directories.push_back({stated_size(tiff), tiff.number<std::uint32_t>(TIFFTAG_SUBFILETYPE)});
    }
    auto photo = std::make_unique<TiffPhoto>(file, std::move(directories));
    photo->size = size;
    photo->description = std::move(description);
    return photo;
}

} // namespace orrery::elevation
