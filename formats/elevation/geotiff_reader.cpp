// The few GeoTIFF keys that matter here are read from their tag directly. libgeotiff would load PROJ, and with it a
// database and an HTTP client, at every start of every command.

#include "formats/elevation/readers.h"
#include "formats/elevation/tiff_file.h"
#include "formats/io/limits.h"
#include "formats/io/text.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <map>

namespace orrery::elevation {
namespace {

constexpr ttag_t pixel_scale_tag = 33'550;
constexpr ttag_t tie_point_tag = 33'922;
constexpr ttag_t transformation_tag = 34'264;
constexpr ttag_t key_directory_tag = 34'735;
constexpr ttag_t gdal_no_data_tag = 42'113;

// A tile, and the rows that it covers, take memory before the file is known to hold them.
constexpr int most_tile_rows = 4'096;
constexpr std::size_t most_tile_bytes = 128 * limits::mebibyte;

constexpr int model_type_key = 1'024;
constexpr int linear_units_key = 3'076;
constexpr int vertical_units_key = 4'099;
constexpr int projected_model = 1;
constexpr int geographic_model = 2;

/// After a header of four numbers, each key is four: its id, where its value is (0 for in place), a count, the
/// value.
int geo_key(const TiffFile& tiff, int id) {
    const std::span<const std::uint16_t> directory = tiff.extra<std::uint16_t>(key_directory_tag, TIFF_SHORT);
    for (std::size_t key = 4; key + 4 <= directory.size(); key += 4) {
        if (directory[key] == id && directory[key + 1] == 0) {
            return directory[key + 3];
        }
    }
    return 0;
}

double metres_per_unit(int epsg_code) {
    constexpr int foot = 9'002;
    constexpr int us_survey_foot = 9'003;
    if (epsg_code == foot) {
        return 0.3048;
    }
    return epsg_code == us_survey_foot ? 1'200.0 / 3'937 : 1;
}

/// Also turns a grid that is stored from the south the right way up.
void place_geotiff(const TiffFile& tiff, Raster& raster) {
    const std::span<const double> scale = tiff.extra<double>(pixel_scale_tag, TIFF_DOUBLE);
    const std::span<const double> tie = tiff.extra<double>(tie_point_tag, TIFF_DOUBLE);
    const std::span<const double> matrix = tiff.extra<double>(transformation_tag, TIFF_DOUBLE);
    glm::dvec2 per_column;
    glm::dvec2 per_row;
    glm::dvec2 origin;
    if (scale.size() >= 2 && tie.size() >= 6) {
        per_column = {scale[0], 0};
        per_row = {0, -scale[1]};
        origin = glm::dvec2(tie[3], tie[4]) - tie[0] * per_column - tie[1] * per_row;
    } else if (matrix.size() == 16) {
        per_column = {matrix[0], matrix[4]};
        per_row = {matrix[1], matrix[5]};
        origin = {matrix[3], matrix[7]};
    } else {
        return;
    }
    Grid<float>& samples = raster.samples;
    for (int row = 0; per_row.y > 0 && row < samples.height / 2; ++row) {
        std::swap_ranges(&samples.at(0, row), &samples.at(0, row + 1), &samples.at(0, samples.height - 1 - row));
    }
    Placement& placement = raster.placement.emplace();
    placement.cell = {glm::length(per_column), glm::length(per_row)};
    placement.centre = origin + per_column * (samples.width / 2.0) + per_row * (samples.height / 2.0);
    if (geo_key(tiff, model_type_key) == geographic_model) {
        placement.units = HeightmapSettings::Units::Degrees;
    } else if (geo_key(tiff, model_type_key) == projected_model) {
        placement.units = HeightmapSettings::Units::Metres;
        placement.cell *= metres_per_unit(geo_key(tiff, linear_units_key));
    }
}

using SampleReader = float (*)(const std::uint8_t*);

template <typename Sample>
float read_sample(const std::uint8_t* bytes) {
    Sample sample;
    std::memcpy(&sample, bytes, sizeof(sample));
    return static_cast<float>(sample);
}

SampleReader reader_for(int format, int bits) {
    const std::map<std::pair<int, int>, SampleReader> readers{{{SAMPLEFORMAT_UINT, 8}, read_sample<std::uint8_t>},
                                                              {{SAMPLEFORMAT_UINT, 16}, read_sample<std::uint16_t>},
                                                              {{SAMPLEFORMAT_UINT, 32}, read_sample<std::uint32_t>},
                                                              {{SAMPLEFORMAT_INT, 8}, read_sample<std::int8_t>},
                                                              {{SAMPLEFORMAT_INT, 16}, read_sample<std::int16_t>},
                                                              {{SAMPLEFORMAT_INT, 32}, read_sample<std::int32_t>},
                                                              {{SAMPLEFORMAT_IEEEFP, 32}, read_sample<float>},
                                                              {{SAMPLEFORMAT_IEEEFP, 64}, read_sample<double>}};
    const auto found = readers.find({format, bits});
    return found != readers.end() ? found->second : nullptr;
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

/// A block that a sparse file leaves out stays NaN. Rows are added as they are read, in case the header lies.
/// If every block is left out, there are no cells.
bool read_first_band(const TiffFile& tiff, SampleReader read, std::size_t pixel_bytes, Grid<float>& samples) {
    const Size block = block_size(tiff, samples.width);
    const bool is_tiled = TIFFIsTiled(tiff.get()) != 0;
    Bytes buffer(std::max(block.area() * pixel_bytes, stated_block_bytes(tiff)));
    for (int top = 0; top < samples.height; top += block.height) {
        const int bottom = std::min(top + block.height, samples.height);
        for (int left = 0; left < samples.width; left += block.width) {
            const auto column = static_cast<std::uint32_t>(left);
            const auto row = static_cast<std::uint32_t>(top);
            if (TIFFGetStrileByteCount(tiff.get(), is_tiled ? TIFFComputeTile(tiff.get(), column, row, 0, 0)
                                                            : TIFFComputeStrip(tiff.get(), row, 0)) == 0) {
                continue;
            }
            if ((is_tiled ? TIFFReadTile(tiff.get(), buffer.data(), column, row, 0, 0)
                          : TIFFReadScanline(tiff.get(), buffer.data(), row, 0)) < 0) {
                return false;
            }
            samples.cells.reserve(samples.size().area());
            samples.cells.resize(Size{samples.width, bottom}.area(), NAN);
            for (int y = top; y < bottom; ++y) {
                const std::uint8_t* pixel = &buffer[Size{block.width, y - top}.area() * pixel_bytes];
                for (int x = left; x < std::min(left + block.width, samples.width); ++x, pixel += pixel_bytes) {
                    samples.at(x, y) = read(pixel);
                }
            }
        }
    }
    if (!samples.cells.empty()) {
        samples.cells.resize(samples.size().area(), NAN);
    }
    return true;
}

void mark_no_data_and_convert_to_metres(const TiffFile& tiff, Grid<float>& samples) {
    // The largest float often stands for no data, unannounced or misspelt.
    constexpr float beyond_any_ground = 1e30F;
    const std::span<const char> text = tiff.extra<char>(gdal_no_data_tag, TIFF_ASCII);
    const auto no_data =
        static_cast<float>(parse_number(std::string(text.begin(), std::ranges::find(text, '\0'))).value_or(NAN));
    const auto to_metres = static_cast<float>(metres_per_unit(geo_key(tiff, vertical_units_key)));
    for (float& sample : samples.cells) {
        sample = sample == no_data || std::abs(sample) > beyond_any_ground ? NAN : sample * to_metres;
    }
}

} // namespace

std::optional<Raster> read_geotiff(ByteView file, const Reporter& report) {
    const TiffFile tiff(file);
    if (tiff.get() == nullptr) {
        report.error("this is not a whole TIFF file ({}); export it again", tiff.first_error());
        return std::nullopt;
    }
    const int format = tiff.number<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
    const int bits = tiff.number<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
    const SampleReader read = reader_for(format, bits);
    if (read == nullptr) {
        report.error("the TIFF's {}-bit samples are of a kind that is not read; save it as 8-, 16- or 32-bit "
                     "integers, or as floats",
                     bits);
        return std::nullopt;
    }
    const int bands = tiff.number<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
    const bool is_interleaved = tiff.number<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG;
    const auto pixel_bytes = static_cast<std::size_t>(bits / 8 * (is_interleaved ? bands : 1));
    const auto width = tiff.number<std::uint32_t>(TIFFTAG_IMAGEWIDTH);
    const auto height = tiff.number<std::uint32_t>(TIFFTAG_IMAGELENGTH);
    const Size block = block_size(tiff, static_cast<int>(width));
    if (!is_usable(width, height, file.size() + block.area() * pixel_bytes, report)) {
        return std::nullopt;
    }
    if (block.height > most_tile_rows ||
        std::max(block.area() * pixel_bytes, stated_block_bytes(tiff)) > most_tile_bytes) {
        report.error(
            "the TIFF's tiles are {} x {} samples, past the limit of {} rows or {} MiB; save it with smaller tiles",
            block.width, block.height, most_tile_rows, most_tile_bytes / limits::mebibyte);
        return std::nullopt;
    }
    Raster raster;
    raster.samples.width = static_cast<int>(width);
    raster.samples.height = static_cast<int>(height);
    if (!read_first_band(tiff, read, pixel_bytes, raster.samples)) {
        report.error("the TIFF's heights cannot be read ({}); export it again", tiff.first_error());
        return std::nullopt;
    }
    if (raster.samples.cells.empty()) {
        report_no_data(report);
        return std::nullopt;
    }
    if (bands > 2) {
        report.warning("the TIFF has {} bands, and only the first is used as height", bands);
    }
    mark_no_data_and_convert_to_metres(tiff, raster.samples);
    place_geotiff(tiff, raster);
    if (!raster.placement && format == SAMPLEFORMAT_UINT && bits <= 16) {
        raster.white = static_cast<float>((1 << bits) - 1); // A paint program's picture.
    }
    return raster;
}

} // namespace orrery::elevation
