#include "formats/media/gif.h"

#include "formats/media/image_ops.h"

#include <gif_lib.h>

#include <memory>
#include <numeric>

namespace orrery {
namespace {

constexpr GraphicsControlBlock plain_gif_control{.DisposalMode = DISPOSAL_UNSPECIFIED,
                                                 .TransparentColor = NO_TRANSPARENT_COLOR};

struct GifCloser {
    void operator()(GifFileType* gif) const { DGifCloseFile(gif, nullptr); }
};

int take_gif_bytes(GifFileType* gif, GifByteType* into, int wanted) {
    ByteView& unread = *static_cast<ByteView*>(gif->UserData);
    const std::size_t count = std::min(unread.size(), static_cast<std::size_t>(wanted));
    std::copy_n(unread.begin(), count, into);
    unread = unread.subspan(count);
    return static_cast<int>(count);
}

bool read_gif_extension(GifFileType& gif, GraphicsControlBlock& control) {
    int code = 0;
    GifByteType* block = nullptr; // A block's first byte is its length.
    bool is_sound = DGifGetExtension(&gif, &code, &block) == GIF_OK;
    if (is_sound && code == GRAPHICS_EXT_FUNC_CODE && block != nullptr) {
        is_sound = DGifExtensionToGCB(block[0], block + 1, &control) == GIF_OK;
    }
    while (is_sound && block != nullptr) {
        is_sound = DGifGetExtensionNext(&gif, &block) == GIF_OK;
    }
    return is_sound;
}

/// The rows in the order in which the file stores them.
std::vector<int> gif_row_order(const GifImageDesc& patch) {
    std::vector<int> rows(static_cast<std::size_t>(patch.Height));
    std::iota(rows.begin(), rows.end(), 0);
    if (patch.Interlace) {
        constexpr std::array pass_of_row{0, 3, 2, 3, 1, 3, 2, 3};
        std::ranges::stable_sort(rows, {}, [&](int row) { return pass_of_row[static_cast<std::size_t>(row % 8)]; });
    }
    return rows;
}

bool draw_gif_patch(GifFileType& gif, int transparent_index, Image& canvas) {
    const GifImageDesc& patch = gif.Image;
    const ColorMapObject* const palette = patch.ColorMap != nullptr ? patch.ColorMap : gif.SColorMap;
    if (palette == nullptr || patch.Width <= 0 || patch.Height <= 0) {
        return false;
    }
    std::vector<GifPixelType> indices(static_cast<std::size_t>(patch.Width));
    for (const int row : gif_row_order(patch)) {
        if (DGifGetLine(&gif, indices.data(), patch.Width) != GIF_OK) {
            return false;
        }
        const int y = patch.Top + row;
        const int shown_width = y < canvas.height ? std::min(patch.Width, canvas.width - patch.Left) : 0;
        for (int x = 0; x < shown_width; ++x) {
            const int index = indices[static_cast<std::size_t>(x)];
            if (index != transparent_index) {
                const GifColorType colour = index < palette->ColorCount ? palette->Colors[index] : GifColorType{};
                canvas.at(patch.Left + x, y) = {colour.Red, colour.Green, colour.Blue, 255};
            }
        }
    }
    return true;
}

/// Like browsers, this takes the background to be transparent whatever colour the file names.
Image gif_area_after_disposal(const Image& canvas, Rect area, int disposal) {
    return disposal == DISPOSE_PREVIOUS     ? cropped(canvas, area)
           : disposal == DISPOSE_BACKGROUND ? Image(area.size())
                                            : Image();
}

} // namespace

bool is_gif(ByteView file) {
    return as_text(file).starts_with("GIF87a") || as_text(file).starts_with("GIF89a");
}

bool decode_gif(ByteView file, const Reporter& report, const FrameUse& use) {
    const auto damaged = [&] {
        report_damaged_image(report);
        return false;
    };
    ByteView unread = file;
    int ignored_error = 0;
    const std::unique_ptr<GifFileType, GifCloser> gif(DGifOpen(&unread, take_gif_bytes, &ignored_error));
    if (!gif || gif->SWidth <= 0 || gif->SHeight <= 0) {
        return damaged();
    }
    if (!check_image_size({gif->SWidth, gif->SHeight}, report)) {
        return false;
    }
    Image canvas({gif->SWidth, gif->SHeight});
    GraphicsControlBlock control = plain_gif_control;
    std::size_t frames = 0;
    std::size_t pixels = 0;
    // Some writers leave the terminator out.
    for (GifRecordType record{}; !unread.empty() && record != TERMINATE_RECORD_TYPE;) {
        if (DGifGetRecordType(gif.get(), &record) != GIF_OK ||
            (record == EXTENSION_RECORD_TYPE && !read_gif_extension(*gif, control)) ||
            (record == IMAGE_DESC_RECORD_TYPE && DGifGetImageDesc(gif.get()) != GIF_OK)) {
            return damaged();
        }
        if (record != IMAGE_DESC_RECORD_TYPE) {
            continue;
        }
        const Rect patch{gif->Image.Left, gif->Image.Top, gif->Image.Width, gif->Image.Height};
        pixels += std::max(canvas.cells.size(), patch.size().area());
        if (!check_animation_size(++frames, pixels, report)) {
            return false;
        }
        const Rect shown = patch.within(canvas.size());
        const Image afterwards =
            shown.is_empty() ? Image() : gif_area_after_disposal(canvas, shown, control.DisposalMode);
        if (!draw_gif_patch(*gif, control.TransparentColor, canvas)) {
            return damaged();
        }
        if (!use(canvas, duration_in_browsers_ms(10 * control.DelayTime))) {
            return true;
        }
        paste(canvas, afterwards, shown.x, shown.y);
        control = plain_gif_control;
    }
    return frames > 0 || damaged();
}

} // namespace orrery
