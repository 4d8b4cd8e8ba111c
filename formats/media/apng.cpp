#include "formats/media/apng.h"

#include "formats/media/blend.h"
#include "formats/media/image_ops.h"
#include "formats/media/plain_image.h"
#include "formats/media/png_chunks.h"
#include "formats/media/png_reader.h"

// APNG is specified in W3C's PNG, third edition.
namespace orrery {
namespace {

/// The values are those of the format.
enum class ApngDisposal : std::uint8_t { Keep, Clear, Restore };

struct ApngFrame {
    Rect area;
    int duration_ms = 0;
    ApngDisposal disposal = ApngDisposal::Keep;
    bool is_blended = false;
    Bytes deflated;
};

struct ApngParts {
    ByteView pixel_format; ///< What the header has after the size.
    ByteView palette;
    ByteView transparency;
    std::vector<ApngFrame> frames;
};

/// `control` is an fcTL chunk's data, after its sequence number.
std::optional<ApngFrame> read_apng_control(ByteView control, Size canvas) {
    constexpr std::size_t control_bytes = 22;
    if (control.size() != control_bytes || control[20] > 2 || control[21] > 1) {
        return std::nullopt;
    }
    const auto px_at = [control](std::size_t offset) {
        return static_cast<int>(std::min<std::uint32_t>(read_big_endian_u32(control, offset), INT32_MAX / 2));
    };
    const Rect area{px_at(8), px_at(12), px_at(0), px_at(4)};
    if (area.is_empty() || area.within(canvas) != area) {
        return std::nullopt;
    }
    const int ticks = control[16] << 8 | control[17];
    const int stated_rate = control[18] << 8 | control[19];
    const int ticks_a_second = stated_rate == 0 ? 100 : stated_rate;
    const int duration_ms = ticks == 0 ? 0 : std::max(1, (1'000 * ticks + ticks_a_second / 2) / ticks_a_second);
    return ApngFrame{area, duration_in_browsers_ms(duration_ms), ApngDisposal{control[20]}, control[21] == 1};
}

/// Takes an fcTL or fdAT chunk. The two kinds share one sequence of numbers.
bool add_apng_frame_chunk(const PngChunk& chunk, std::uint32_t number, Size canvas,
                          std::vector<ApngFrame>& frames) {
    if (!chunk.has_right_checksum() || chunk.data.size() < 4 || read_big_endian_u32(chunk.data, 0) != number) {
        return false;
    }
    if (chunk.type == "fcTL") {
        const std::optional<ApngFrame> frame = read_apng_control(chunk.data.subspan(4), canvas);
        if (frame) {
            frames.push_back(*frame);
        }
        return frame.has_value();
    }
    if (!frames.empty()) {
        append(frames.back().deflated, chunk.data.subspan(4));
    }
    return !frames.empty();
}

/// Nothing if the file is damaged. Reading stops at the first frame past the limit.
std::optional<ApngParts> read_apng_parts(ByteView file, Size canvas) {
    ApngParts parts;
    std::size_t stated_frames = 0;
    std::uint32_t sequence_number = 0;
    ByteView rest = png_chunk_bytes(file);
    while (parts.frames.size() <= most_animation_frames) {
        const std::optional<PngChunk> chunk = take_png_chunk(rest);
        if (!chunk) {
            return std::nullopt;
        }
        if (chunk->type == "IEND") {
            const bool is_whole = !parts.frames.empty() && parts.frames.size() == stated_frames;
            return is_whole ? std::optional(std::move(parts)) : std::nullopt;
        }
        if (chunk->is_critical() && !chunk->has_right_checksum()) {
            return std::nullopt;
        }
        if (chunk->type == "IHDR" && chunk->data.size() > 8) {
            parts.pixel_format = chunk->data.subspan(8);
        } else if (chunk->type == "PLTE") {
            parts.palette = chunk->data;
        } else if (chunk->type == "tRNS") {
            parts.transparency = chunk->data;
        } else if (chunk->type == "acTL" && chunk->data.size() >= 4) {
            stated_frames = read_big_endian_u32(chunk->data, 0);
        } else if (chunk->type == "IDAT" && !parts.frames.empty()) {
            append(parts.frames.back().deflated, chunk->data);
        } else if ((chunk->type == "fcTL" || chunk->type == "fdAT") &&
                   !add_apng_frame_chunk(*chunk, sequence_number++, canvas, parts.frames)) {
            return std::nullopt;
        }
    }
    return parts;
}

/// A frame's own pixels as a PNG that does not move.
Bytes still_of_apng_frame(const ApngParts& parts, const ApngFrame& frame) {
    constexpr std::size_t longest_table_bytes = 3 * 256;
    Bytes header;
    append_big_endian_u32(header, static_cast<std::size_t>(frame.area.width));
    append_big_endian_u32(header, static_cast<std::size_t>(frame.area.height));
    append(header, parts.pixel_format);

    Bytes still = to_bytes(png_signature);
    append_png_chunk(still, "IHDR", header);
    for (const auto& [type, table] : {std::pair("PLTE", parts.palette), {"tRNS", parts.transparency}}) {
        if (!table.empty()) {
            append_png_chunk(still, type, table.first(std::min(table.size(), longest_table_bytes)));
        }
    }
    append_png_chunk(still, "IDAT", frame.deflated);
    append_png_chunk(still, "IEND", {});
    return still;
}

void draw_apng_frame(const ApngFrame& frame, const Image& patch, Image& canvas) {
    for (int y = 0; y < patch.height; ++y) {
        for (int x = 0; x < patch.width; ++x) {
            Rgba& pixel = canvas.at(frame.area.x + x, frame.area.y + y);
            pixel = frame.is_blended ? blended(pixel, patch.at(x, y), 1, BlendMode::Normal) : patch.at(x, y);
        }
    }
}

} // namespace

bool is_animated_png(ByteView file) {
    ByteView rest = png_chunk_bytes(file);
    std::optional<PngChunk> chunk = take_png_chunk(rest);
    while (chunk && chunk->type != "acTL" && chunk->type != "IDAT") {
        chunk = take_png_chunk(rest);
    }
    return chunk && chunk->type == "acTL";
}

bool decode_animated_png(ByteView file, const Reporter& report, const FrameUse& use) {
    const Size size = stated_png_size(file).value_or(Size{});
    if (!check_image_size(size, report)) {
        return false;
    }
    const std::optional<ApngParts> parts = read_apng_parts(file, size);
    if (!parts) {
        report_damaged_image(report);
        return false;
    }
    if (!check_animation_size(parts->frames.size(), 0, report)) {
        return false;
    }
    Image canvas(size);
    std::size_t pixels = 0;
    for (const ApngFrame& frame : parts->frames) {
        pixels += size.area();
        if (!check_animation_size(0, pixels, report)) {
            return false;
        }
        const std::optional<Image> patch = decode_plain_image(still_of_apng_frame(*parts, frame));
        if (!patch) {
            report_damaged_image(report);
            return false;
        }
        const Image afterwards = frame.disposal == ApngDisposal::Restore ? cropped(canvas, frame.area)
                                 : frame.disposal == ApngDisposal::Clear ? Image(frame.area.size())
                                                                         : Image();
        draw_apng_frame(frame, *patch, canvas);
        if (!use(canvas, frame.duration_ms)) {
            break;
        }
        paste(canvas, afterwards, frame.area.x, frame.area.y);
    }
    return true;
}

} // namespace orrery
