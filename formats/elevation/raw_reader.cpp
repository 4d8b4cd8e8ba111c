#include "formats/base/fixed.h"
#include "formats/elevation/raw_header.h"
#include "formats/elevation/readers.h"

namespace orrery::elevation {
namespace {

/// A file's samples, in one of the two byte orders.
struct RawSamples {
    ByteView bytes;
    Size size;
    SampleType type;
    bool is_big_endian = false;
    SampleReader read = reader_for(type);

    float operator()(int x, int y) const {
        const ByteView sample =
            bytes.subspan((Size{size.width, y}.area() + static_cast<std::size_t>(x)) * type.bytes(), type.bytes());
        if (!is_big_endian) {
            return read(sample.data());
        }
        std::array<std::uint8_t, sizeof(double)> reversed{};
        std::ranges::reverse_copy(sample, reversed.begin());
        return read(reversed.data());
    }
};

/// In the wrong byte order, a float's exponent is arbitrary.
int count_of_likely_floats(const RawSamples& samples) {
    int count = 0;
    for (int y = 0; y < samples.size.height; y += 1 + samples.size.height / 256) {
        for (int x = 0; x < samples.size.width; ++x) {
            const float magnitude = std::abs(samples(x, y));
            count += magnitude > 1e-9F && magnitude < 1e6F ? 1 : 0;
        }
    }
    return count;
}

/// Land is smooth in the right byte order, and noise in the wrong one. A close call counts as little-endian.
bool looks_big_endian(const RawSamples& little, const Reporter& report) {
    constexpr double clear_ratio = 4;
    constexpr double roughness_of_noise = 1;
    const RawSamples big{little.bytes, little.size, little.type, true};
    if (little.type.kind == SampleType::Kind::Float) {
        return count_of_likely_floats(big) > count_of_likely_floats(little);
    }
    if (little.type.bits == 8 || little.size.area() < least_samples_to_judge) {
        return false;
    }
    const double as_little = roughness(little.size, little);
    const double as_big = roughness(big.size, big);
    if (as_little > roughness_of_noise && as_big * clear_ratio >= as_little) {
        report.warning(
            "the RAW file is as rough as noise in either byte order, and is read as little-endian; check "
            "its 'bits', and {}",
            setting_advice("byte_order"));
    }
    return as_big * clear_ratio < as_little;
}

SampleType usual_type_of(std::string_view extension, const HeightmapSettings& settings) {
    const int bits = settings.raw_bits.value_or(extension == ".r32" || extension == ".flt" ? 32 : 16);
    return {bits == 32 ? SampleType::Kind::Float : SampleType::Kind::Unsigned, bits};
}

/// Whether the header describes this file, and the settings agree with it.
bool is_header_of(const RawHeader& header, ByteView file, const HeightmapSettings& settings,
                  const Reporter& report) {
    if (settings.raw_width.value_or(header.size.width) != header.size.width ||
        settings.raw_bits.value_or(header.type.bits) != header.type.bits) {
        return false;
    }
    if (header.bands == 1 && reader_for(header.type) != nullptr &&
        fits(file, header.skipped_bytes, header.size.area(), header.type.bytes()) &&
        file.size() == header.skipped_bytes + header.size.area() * header.type.bytes()) {
        return true;
    }
    report.warning(
        "the .hdr beside it does not describe {} bytes as one band of heights, so it is left out; export "
        "both again",
        file.size());
    return false;
}

/// Guesses the header of a file that has none: a square, or rows of the width that the settings give.
std::optional<RawHeader> assumed_header(ByteView file, SampleType type, const HeightmapSettings& settings,
                                        const Reporter& report) {
    const std::size_t count = file.size() / type.bytes();
    const int width = std::max(1, settings.raw_width.value_or(square_root(count)));
    const Size size{width, settings.raw_width ? static_cast<int>(count / static_cast<std::size_t>(width)) : width};
    if (size.area() * type.bytes() != file.size()) {
        report.error("a RAW file does not say its shape, and {} bytes are not {} of {}-bit samples; give its "
                     "'width', and 'bits' if they are not {}, "
                     "under 'assets' in orrery.yaml, or as --width and --bits",
                     file.size(), settings.raw_width ? fmt::format("whole rows, {} wide,", width) : "a square",
                     type.bits, type.bits);
        return std::nullopt;
    }
    return RawHeader{.size = size, .type = type};
}

} // namespace

std::optional<Raster> read_raw(ByteView file, std::string_view extension,
                               const std::optional<std::string>& header_text, const HeightmapSettings& settings,
                               const Reporter& report) {
    const SampleType usual_type = usual_type_of(extension, settings);
    std::optional<RawHeader> header = header_text ? read_raw_header(*header_text, usual_type) : std::nullopt;
    const bool is_of_survey = extension == ".bil" || extension == ".flt";
    if (!header || !is_header_of(*header, file, settings, report)) {
        if (is_of_survey) {
            report.error("a {} file needs its own .hdr, of the same name; copy that beside it", extension);
            return std::nullopt;
        }
        header = assumed_header(file, usual_type, settings, report);
    }
    if (!header || !is_usable(header->size.width, header->size.height, file.size(), report)) {
        return std::nullopt;
    }
    RawSamples samples{file.subspan(header->skipped_bytes), header->size, header->type};
    if (settings.raw_byte_order != HeightmapSettings::ByteOrder::Automatic) {
        samples.is_big_endian = settings.raw_byte_order == HeightmapSettings::ByteOrder::Big;
    } else {
        samples.is_big_endian = header->is_big_endian ? *header->is_big_endian : looks_big_endian(samples, report);
    }
    Raster raster{.samples = Grid<float>(header->size),
                  .has_floats = header->type.kind == SampleType::Kind::Float,
                  .description = header->description};
    if (header->type.is_of_image() && !is_of_survey) {
        raster.white = header->type.white();
    }
    for (int y = 0; y < header->size.height; ++y) {
        for (int x = 0; x < header->size.width; ++x) {
            raster.samples.at(x, y) = samples(x, y);
        }
    }
    return raster;
}

} // namespace orrery::elevation
