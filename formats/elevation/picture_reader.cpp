#include "formats/elevation/colour_coding.h"
#include "formats/elevation/readers.h"
#include "formats/media/webp.h"

#include <algorithm>

namespace orrery::elevation {
namespace {

/// The pixels of a picture, whose 8-bit samples the decoder has widened by repeating their byte.
struct WidePixels {
    std::span<const std::uint16_t> samples;
    std::size_t channels = 1; ///< Or 3, or 4 with alpha.

    std::span<const std::uint16_t> operator[](std::size_t index) const {
        return samples.subspan(index * channels, channels);
    }

    bool is_grey(std::size_t index) const {
        const std::span<const std::uint16_t> pixel = (*this)[index];
        return channels == 1 || (pixel[1] == pixel[0] && pixel[2] == pixel[0]);
    }

    float brightness(std::size_t index) const {
        const std::span<const std::uint16_t> pixel = (*this)[index];
        return is_grey(index) ? pixel[0]
                              : static_cast<float>(0.299 * pixel[0] + 0.587 * pixel[1] + 0.114 * pixel[2]);
    }

    /// NaN for a transparent pixel.
    float colour(std::size_t index) const {
        const std::span<const std::uint16_t> pixel = (*this)[index];
        if (channels == 1) {
            return colour_sample(pixel[0] >> 8, pixel[0] >> 8, pixel[0] >> 8);
        }
        return channels == 4 && pixel[3] == 0 ? NAN : colour_sample(pixel[0] >> 8, pixel[1] >> 8, pixel[2] >> 8);
    }
};

template <typename SampleOf>
void fill_samples(Grid<float>& samples, SampleOf sample_of) {
    for (std::size_t index = 0; index < samples.cells.size(); ++index) {
        samples.cells[index] = sample_of(index);
    }
}

Raster raster_of(const WidePixels& pixels, const ImageHeader& header, HeightmapSettings::Encoding wanted,
                 const Reporter& report) {
    using enum HeightmapSettings::Encoding;
    Raster raster{.samples = Grid<float>(header.stored_size)};
    bool is_coloured = false;
    for (std::size_t index = 0; index < raster.samples.cells.size() && !is_coloured; ++index) {
        is_coloured = !pixels.is_grey(index);
    }
    if (wanted == Automatic ? is_coloured && header.bits_per_channel == 8 : wanted != Brightness) {
        fill_samples(raster.samples, [&](std::size_t index) { return pixels.colour(index); });
        if (const HeightmapSettings::Encoding encoding = encoding_of(raster.samples, wanted);
            encoding != Brightness) {
            decode_to_metres(raster.samples, encoding);
            return raster;
        }
    }
    if (is_coloured && wanted == Automatic) {
        report.warning("the heightmap is in colour, so its brightness is used as height; to say so, or that its "
                       "colours are a code for heights, {}",
                       setting_advice("encoding"));
    }
    const float widening = header.bits_per_channel == 16 ? 1 : 257;
    fill_samples(raster.samples, [&](std::size_t index) { return pixels.brightness(index) / widening; });
    raster.white = 65'535 / widening;
    return raster;
}

} // namespace

std::optional<Raster> read_picture(ByteView file, HeightmapSettings::Encoding encoding, const Reporter& report) {
    const std::optional<ImageHeader> header = read_image_header(file, report);
    if (!header) {
        return std::nullopt;
    }
    const Size size = header->stored_size;
    // The decoder holds the file twice, and its inflated rows beside the pixels; then the pixels beside our floats.
    const std::size_t decoder_bytes =
        file.size() + size.area() * static_cast<std::size_t>(header->channels) * sizeof(std::uint16_t);
    const std::size_t float_bytes = size.area() * sizeof(float);
    if (!is_usable(size.width, size.height, decoder_bytes + std::max(decoder_bytes, float_bytes) - float_bytes,
                   report)) {
        return std::nullopt;
    }
    const int channels = header->channels >= 3 ? header->channels : 1;
    std::optional<Raster> raster;
    decode_wide_samples(file, channels, report, [&](std::span<const std::uint16_t> samples) {
        raster = raster_of({samples, static_cast<std::size_t>(channels)}, *header, encoding, report);
    });
    if (raster && !raster->white && is_lossy_webp(file)) {
        report.error(
            "lossy WebP has spoiled the heights that these colours code; export them as lossless WebP or PNG");
        return std::nullopt;
    }
    return raster;
}

} // namespace orrery::elevation
