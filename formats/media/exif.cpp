#include "formats/media/exif.h"

#include "formats/media/webp.h"

#include <libexif/exif-data.h>

#include <memory>

namespace orrery {
namespace {

/// Exif data is a small TIFF file. In a JPEG this comes before it, and some writers put it in other formats too.
constexpr std::string_view exif_label{"Exif\0\0", 6};

/// A segment is 0xFF, a marker, and a length that counts itself. The scan's marker ends those that describe it.
ByteView exif_of_jpeg(ByteView file) {
    constexpr std::uint8_t application_1 = 0xE1;
    constexpr std::uint8_t start_of_scan = 0xDA;
    for (std::size_t offset = 2;
         fits(file, offset, 4) && file[offset] == 0xFF && file[offset + 1] != start_of_scan;) {
        if (file[offset + 1] == 0xFF) {
            ++offset; // Padding.
            continue;
        }
        const std::size_t length = read_big_endian_u32(file, offset) & 0xFFFF;
        if (length < 2 || !fits(file, offset + 2, length)) {
            break;
        }
        const ByteView data = file.subspan(offset + 4, length - 2);
        if (file[offset + 1] == application_1 && as_text(data).starts_with(exif_label)) {
            return data;
        }
        offset += 2 + length;
    }
    return {};
}

/// A type starts with a letter. Anything else ends the search, so that a damaged file is not read to its end.
bool is_chunk_type(ByteView file, std::size_t offset) {
    return std::isalpha(file[offset]) != 0;
}

/// A chunk is a length, a type, the data and a checksum.
ByteView exif_of_png(ByteView file) {
    for (std::size_t offset = 8; fits(file, offset, 12) && is_chunk_type(file, offset + 4);) {
        const std::size_t length = read_big_endian_u32(file, offset);
        if (as_text(file).substr(offset + 4, 4) == "eXIf" && fits(file, offset + 8, length)) {
            return file.subspan(offset + 8, length);
        }
        offset += 12 + length;
    }
    return {};
}

/// A chunk is a type, a length and the data, padded to an even length.
ByteView exif_of_webp(ByteView file) {
    for (std::size_t offset = 12; fits(file, offset, 8) && is_chunk_type(file, offset);) {
        const std::size_t length = read_u32(file, offset + 4);
        if (as_text(file).substr(offset, 4) == "EXIF" && fits(file, offset + 8, length)) {
            return file.subspan(offset + 8, length);
        }
        offset += 8 + length + length % 2;
    }
    return {};
}

ByteView exif_of(ByteView file) {
    if (as_text(file).starts_with("\xFF\xD8")) {
        return exif_of_jpeg(file);
    }
    if (as_text(file).starts_with("\x89PNG")) {
        return exif_of_png(file);
    }
    return is_webp(file) ? exif_of_webp(file) : ByteView();
}

} // namespace

Orientation exif_orientation(ByteView file) {
    // Indexed by the tag's value, from 1.
    constexpr std::array<Orientation, 8> orientations{
        {{},
         {.is_mirrored = true},
         {.is_mirrored = true, .is_flipped = true},
         {.is_flipped = true},
         {.is_transposed = true},
         {.is_flipped = true, .is_transposed = true},
         {.is_mirrored = true, .is_flipped = true, .is_transposed = true},
         {.is_mirrored = true, .is_transposed = true}}};
    const ByteView found = exif_of(file);
    if (found.empty()) {
        return {};
    }
    Bytes labelled = as_text(found).starts_with(exif_label) ? Bytes() : to_bytes(exif_label);
    append(labelled, found);
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
        exif_data_new_from_data(labelled.data(), static_cast<unsigned>(labelled.size())), exif_data_unref);
    const ExifEntry* const tag =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (tag == nullptr || tag->format != EXIF_FORMAT_SHORT || tag->size < sizeof(ExifShort)) {
        return {};
    }
    const ExifShort value = exif_get_short(tag->data, exif_data_get_byte_order(exif.get()));
    return value >= 1 && value <= orientations.size() ? orientations[value - 1U] : Orientation{};
}

Image set_upright(const Image& stored, Orientation orientation) {
    Image upright(orientation.is_transposed ? Size{stored.height, stored.width} : stored.size());
    for (int y = 0; y < stored.height; ++y) {
        for (int x = 0; x < stored.width; ++x) {
            (orientation.is_transposed ? upright.at(y, x) : upright.at(x, y)) =
                stored.at(orientation.is_mirrored ? stored.width - 1 - x : x,
                          orientation.is_flipped ? stored.height - 1 - y : y);
        }
    }
    return upright;
}

} // namespace orrery
