#include "formats/elevation/colour_coding.h"
#include "formats/elevation/geotiff_tags.h"
#include "formats/elevation/readers.h"
#include "formats/elevation/samples.h"
#include "formats/io/limits.h"

#include <algorithm>
#include <cmath>

namespace orrery::elevation {
namespace {

// A tile, and the rows that it covers, take memory before the file is known to hold them.
constexpr int most_tile_rows = 4'096;
constexpr std::size_t most_tile_bytes = 128 * limits::mebibyte;

std::optional<SampleType> sample_type_of(const TiffFile& tiff) {
    const int bits = tiff.number<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
    switch (tiff.number<std::uint16_t>(TIFFTAG_SAMPLEFORMAT)) {
    case SAMPLEFORMAT_UINT:
        return SampleType{SampleType::Kind::Unsigned, bits};
    case SAMPLEFORMAT_INT:
        return SampleType{SampleType::Kind::Signed, bits};
    case SAMPLEFORMAT_IEEEFP:
        return SampleType{SampleType::Kind::Float, bits};
    default:
        return std::nullopt;
    }
}

/// `gdalwarp -dstalpha` adds such a band, to mark where there is no data.
bool ends_in_alpha_band(const TiffFile& tiff) {
    std::uint16_t count = 0;
    const std::uint16_t* kinds = nullptr;
    return TIFFGetField(tiff.get(), TIFFTAG_EXTRASAMPLES, &count, &kinds) == 1 && count > 0 &&
           kinds[count - 1] != EXTRASAMPLE_UNSPECIFIED;
}

/// A tile, or one row of a file in strips. A strip can be the whole image, and would double the memory.
Size block_size(const TiffFile& tiff, int image_width) {
    const auto side = [&tiff](ttag_t tag) {
        return static_cast<int>(std::clamp<std::uint32_t>(tiff.number<std::uint32_t>(tag), 1, 1 << 20));
    };
    return TIFFIsTiled(tiff.get()) != 0 ? Size{side(TIFFTAG_TILEWIDTH), side(TIFFTAG_TILELENGTH)}
                                        : Size{image_width, 1};
}

std::size_t stated_block_bytes(const TiffFile& tiff) {
    return TIFFIsTiled(tiff.get()) != 0 ? TIFFTileSize64(tiff.get()) : TIFFScanlineSize64(tiff.get());
}

/// Reads bands into one grid. A block that a sparse file leaves out stays NaN.
class TiffBands {
public:
    TiffBands(const TiffFile& tiff, SampleType type, Size size)
        : tiff_(tiff),
          type_(type),
          size_(size),
          block_(block_size(tiff, size.width)),
          count_(tiff.number<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL)),
          is_interleaved_(tiff.number<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG) {}

    int count() const { return count_; }
    Size block() const { return block_; }
    std::size_t block_bytes() const { return std::max(block_.area() * pixel_bytes(), stated_block_bytes(tiff_)); }
    bool has_failed() const { return has_failed_; }

    /// Sets each cell to `join(cell, sample)`. Rows are added as they are read, in case the header lies. If every
    /// block is left out, there are no cells.
    template <typename Join>
    void read(int band, Grid<float>& samples, Join join) {
        const SampleReader read_sample = reader_for(type_);
        const std::size_t band_offset = is_interleaved_ ? static_cast<std::size_t>(band) * type_.bytes() : 0;
        Bytes buffer(block_bytes());
        for (int top = 0; top < size_.height && !has_failed_; top += block_.height) {
            const int bottom = std::min(top + block_.height, size_.height);
            for (int left = 0; left < size_.width && !has_failed_; left += block_.width) {
                if (!read_block(left, top, band, buffer)) {
                    continue;
                }
                samples.cells.reserve(size_.area());
                samples.cells.resize(std::max(samples.cells.size(), Size{size_.width, bottom}.area()), NAN);
                for (int y = top; y < bottom; ++y) {
                    std::size_t offset = Size{block_.width, y - top}.area() * pixel_bytes() + band_offset;
                    for (int x = left; x < std::min(left + block_.width, size_.width);
                         ++x, offset += pixel_bytes()) {
                        samples.at(x, y) = join(samples.at(x, y), read_sample(&buffer[offset]));
                    }
                }
            }
        }
        if (!samples.cells.empty() && !has_failed_) {
            samples.cells.resize(size_.area(), NAN);
        }
    }

private:
    std::size_t pixel_bytes() const {
        return type_.bytes() * static_cast<std::size_t>(is_interleaved_ ? count_ : 1);
    }

    bool read_block(int left, int top, int band, Bytes& buffer) {
        TIFF* const tiff = tiff_.get();
        const auto x = static_cast<std::uint32_t>(left);
        const auto y = static_cast<std::uint32_t>(top);
        const auto plane = static_cast<std::uint16_t>(is_interleaved_ ? 0 : band);
        const bool is_tiled = TIFFIsTiled(tiff) != 0;
        if (TIFFGetStrileByteCount(tiff, is_tiled ? TIFFComputeTile(tiff, x, y, 0, plane)
                                                  : TIFFComputeStrip(tiff, y, plane)) == 0) {
            return false;
        }
        has_failed_ = (is_tiled ? TIFFReadTile(tiff, buffer.data(), x, y, 0, plane)
                                : TIFFReadScanline(tiff, buffer.data(), y, plane)) < 0;
        return !has_failed_;
    }

    const TiffFile& tiff_;
    SampleType type_;
    Size size_;
    Size block_;
    int count_;
    bool is_interleaved_;
    bool has_failed_ = false;
};

/// Replaces the red band's samples with metres, if the first three bands encode heights. Otherwise changes nothing.
bool decode_colour_bands(TiffBands& bands, HeightmapSettings::Encoding wanted, Grid<float>& samples) {
    bool is_coloured = wanted != HeightmapSettings::Encoding::Automatic;
    for (const int band : {1, 2}) {
        bands.read(band, samples, [&is_coloured](float so_far, float channel) {
            is_coloured = is_coloured || std::fmod(so_far, 256.0F) != channel;
            return so_far * 256 + channel;
        });
    }
    const HeightmapSettings::Encoding encoding = encoding_of(samples, wanted);
    if (is_coloured && encoding != HeightmapSettings::Encoding::Brightness) {
        decode_to_metres(samples, encoding);
        return true;
    }
    for (float& colour : samples.cells) {
        colour = std::floor(colour / colour_sample(1, 0, 0));
    }
    return false;
}

} // namespace

std::optional<Raster> read_geotiff(ByteView file, HeightmapSettings::Encoding encoding, const Reporter& report) {
    const TiffFile tiff(file);
    if (tiff.get() == nullptr) {
        report.error("this is not a whole TIFF file ({}); export it again", tiff.first_error());
        return std::nullopt;
    }
    const std::optional<SampleType> type = sample_type_of(tiff);
    if (!type || reader_for(*type) == nullptr) {
        report.error("the TIFF's {}-bit samples are of a kind that is not read; save it as 8-, 16- or 32-bit "
                     "integers, or as floats",
                     tiff.number<std::uint16_t>(TIFFTAG_BITSPERSAMPLE));
        return std::nullopt;
    }
    const auto width = tiff.number<std::uint32_t>(TIFFTAG_IMAGEWIDTH);
    const auto height = tiff.number<std::uint32_t>(TIFFTAG_IMAGELENGTH);
    const Size size{static_cast<int>(width), static_cast<int>(height)};
    TiffBands bands(tiff, *type, size);
    if (!is_usable(width, height, file.size() + std::min(bands.block_bytes(), most_tile_bytes), report)) {
        return std::nullopt;
    }
    if (bands.block().height > most_tile_rows || bands.block_bytes() > most_tile_bytes) {
        report.error(
            "the TIFF's tiles are {} x {} samples, past the limit of {} rows or {} MiB; save it with smaller tiles",
            bands.block().width, bands.block().height, most_tile_rows, most_tile_bytes / limits::mebibyte);
        return std::nullopt;
    }

    Raster raster{.has_floats = type->kind == SampleType::Kind::Float, .description = describe_geotiff(tiff, size)};
    raster.samples.width = size.width;
    raster.samples.height = size.height;
    bands.read(0, raster.samples, [](float /*unset*/, float sample) { return sample; });
    const bool is_placed = raster.description.placement.has_value();
    if (is_placed && bands.count() > 1 && ends_in_alpha_band(tiff)) {
        bands.read(bands.count() - 1, raster.samples,
                   [](float sample, float alpha) { return alpha > 0 ? sample : NAN; });
    }
    const bool may_be_coded = bands.count() >= 3 && *type == SampleType{SampleType::Kind::Unsigned, 8} &&
                              raster.samples.cells.size() == size.area() && !bands.has_failed();
    const bool is_coded = may_be_coded && decode_colour_bands(bands, encoding, raster.samples);
    if (bands.has_failed()) {
        report.error("the TIFF's heights cannot be read ({}); export it again", tiff.first_error());
        return std::nullopt;
    }
    if (raster.samples.cells.empty()) {
        report_no_data(report);
        return std::nullopt;
    }
    if (is_coded) {
        raster.description.no_data.reset(); // The value applies to one band, not to a height.
        return raster;
    }
    if (bands.count() > 2) {
        report.warning("the TIFF has {} bands, and only the first is used as height", bands.count());
    }
    if (!is_placed && type->is_of_image()) {
        raster.white = type->white();
    }
    return raster;
}

} // namespace orrery::elevation
