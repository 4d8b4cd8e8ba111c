#include "formats/media/png.h"

#include "formats/media/png_chunks.h"

#include <libdeflate.h>
#include <png.h>

#include <cstring>
#include <memory>
#include <stdexcept>

namespace orrery {
namespace {

/// The values are those of the format.
enum class RowFilter : std::uint8_t { None = 0, Sub = 1, Up = 2, Paeth = 4 };

/// Rows are filtered in blocks of a fixed size, which the compiler vectorises.
constexpr std::size_t filter_block_bytes = 64;

std::uint8_t paeth_prediction(std::uint8_t left, std::uint8_t above, std::uint8_t corner) {
    const auto distance = [](int difference) {
        return std::max(static_cast<std::int16_t>(difference), static_cast<std::int16_t>(-difference));
    };
    const std::int16_t to_left = distance(above - corner);
    const std::int16_t to_above = distance(left - corner);
    const std::int16_t to_corner = distance(left + above - 2 * corner);
    const std::uint8_t other = to_above <= to_corner ? above : corner;
    return to_left <= std::min(to_above, to_corner) ? left : other;
}

/// Both rows start with one pixel of zeros, and end with a block to spare.
template <RowFilter Filter>
void append_filtered_row(Bytes& out, const Bytes& row, const Bytes& row_above, std::size_t row_bytes) {
    for (std::size_t start = 0; start < row_bytes; start += filter_block_bytes) {
        const std::uint8_t* const left = &row[start];
        const std::uint8_t* const corner = &row_above[start];
        const std::uint8_t* const here = left + sizeof(Rgba);
        const std::uint8_t* const above = corner + sizeof(Rgba);
        std::array<std::uint8_t, filter_block_bytes> block;
        for (std::size_t at = 0; at < block.size(); ++at) {
            const std::uint8_t prediction = Filter == RowFilter::Sub ? left[at]
                                            : Filter == RowFilter::Up
                                                ? above[at]
                                                : paeth_prediction(left[at], above[at], corner[at]);
            block[at] = static_cast<std::uint8_t>(here[at] - prediction);
        }
        append(out, ByteView(block).first(std::min(block.size(), row_bytes - start)));
    }
}

void append_filtered_rows(Bytes& out, int width, const RowSource& rows_of, int top, int bottom, RowFilter filter) {
    const std::size_t row_bytes = static_cast<std::size_t>(width) * sizeof(Rgba);
    Bytes row(sizeof(Rgba) + row_bytes + filter_block_bytes);
    Bytes row_above = row;
    const int first = std::max(top - 1, 0);
    const std::span<const Rgba> band = rows_of(first, bottom);
    const auto load = [&](Bytes& into, int y) {
        std::memcpy(&into[sizeof(Rgba)], &band[Size{width, y - first}.area()], row_bytes);
    };
    if (top > 0) {
        load(row_above, top - 1);
    }
    for (int y = top; y < bottom; ++y) {
        load(row, y);
        out.push_back(static_cast<std::uint8_t>(filter));
        switch (filter) {
        case RowFilter::None:
            append(out, ByteView(row).subspan(sizeof(Rgba), row_bytes));
            break;
        case RowFilter::Sub:
            append_filtered_row<RowFilter::Sub>(out, row, row_above, row_bytes);
            break;
        case RowFilter::Up:
            append_filtered_row<RowFilter::Up>(out, row, row_above, row_bytes);
            break;
        case RowFilter::Paeth:
            append_filtered_row<RowFilter::Paeth>(out, row, row_above, row_bytes);
            break;
        }
        row.swap(row_above);
    }
}

Bytes zlib_compressed(Bytes bytes, int level) {
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    if (!compressor) {
        throw std::bad_alloc();
    }
    // Most of the worst case's memory is never touched, so it is not cleared either.
    const std::size_t most_bytes = libdeflate_zlib_compress_bound(compressor.get(), bytes.size());
    const auto room = std::make_unique_for_overwrite<std::uint8_t[]>(most_bytes);
    const std::size_t length =
        libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), room.get(), most_bytes);
    bytes = Bytes(); // Before the result is copied, to keep the peak down.
    return {room.get(), room.get() + length};
}

/// Flat art compresses best with no filter and photographs with Paeth's, so each is tried on a sample of rows.
RowFilter best_row_filter(Size size, const RowSource& rows_of, int level) {
    constexpr int band_rows = 4;
    const int band_spacing = std::max(64, size.height / 12);
    std::pair best{SIZE_MAX, RowFilter::None};
    for (const RowFilter filter : {RowFilter::None, RowFilter::Sub, RowFilter::Up, RowFilter::Paeth}) {
        Bytes sample;
        for (int top = std::min(band_spacing, size.height) / 2; top < size.height; top += band_spacing) {
            append_filtered_rows(sample, size.width, rows_of, top, std::min(top + band_rows, size.height), filter);
        }
        best = std::min(best, {zlib_compressed(std::move(sample), level).size(), filter});
    }
    return best.second;
}

} // namespace

Bytes encode_png(const Image& image, PngEffort effort) {
    const auto rows_of = [&image](int top, int bottom) {
        return std::span(&image.at(0, top), Size{image.width, bottom - top}.area());
    };
    return encode_png(image.size(), rows_of, effort);
}

Bytes encode_png(Size size, const RowSource& rows_of, PngEffort effort) {
    constexpr int band_rows = 32;
    if (size.area() == 0) {
        throw std::invalid_argument("a PNG cannot be empty");
    }
    const int deflate_level = effort == PngEffort::Quick ? 1 : 5;
    const RowFilter filter =
        effort == PngEffort::Quick ? RowFilter::Sub : best_row_filter(size, rows_of, deflate_level);
    Bytes rows;
    rows.reserve(size.area() * sizeof(Rgba) + static_cast<std::size_t>(size.height));
    for (int top = 0; top < size.height; top += band_rows) {
        append_filtered_rows(rows, size.width, rows_of, top, std::min(top + band_rows, size.height), filter);
    }

    // 8 bits a sample, RGBA, the only compression and filter methods, and no interlacing.
    constexpr std::array<std::uint8_t, 5> pixel_format{8, 6, 0, 0, 0};
    Bytes header;
    append_big_endian_u32(header, static_cast<std::size_t>(size.width));
    append_big_endian_u32(header, static_cast<std::size_t>(size.height));
    append(header, pixel_format);

    constexpr std::array<std::uint8_t, 1> perceptual_intent{0};
    Bytes file = to_bytes(png_signature);
    append_png_chunk(file, "IHDR", header);
    append_png_chunk(file, "sRGB", perceptual_intent);
    const Bytes compressed = zlib_compressed(std::move(rows), deflate_level);
    constexpr std::size_t chunk_frame_bytes = 12;
    file.reserve(file.size() + compressed.size() + 2 * chunk_frame_bytes);
    append_png_chunk(file, "IDAT", compressed);
    append_png_chunk(file, "IEND", {});
    return file;
}

Bytes encode_png(const Grid<std::uint16_t>& samples) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = static_cast<png_uint_32>(samples.width);
    png.height = static_cast<png_uint_32>(samples.height);
    png.format = PNG_FORMAT_LINEAR_Y;

    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(png);
    Bytes file(length);
    if (png_image_write_to_memory(&png, file.data(), &length, 0, samples.cells.data(), 0, nullptr) == 0) {
        throw std::runtime_error(fmt::format("libpng could not encode an image: {}", png.message));
    }
    file.resize(length);
    file.shrink_to_fit();
    return file;
}

} // namespace orrery
