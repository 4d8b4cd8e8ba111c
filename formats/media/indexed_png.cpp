#include "formats/media/indexed_png.h"

#include "formats/io/limits.h"

#include <png.h>

#include <csetjmp>

namespace orrery {
namespace {

class IndexedPngReader {
public:
    explicit IndexedPngReader(ByteView file) : unread_(file) {}
    IndexedPngReader(const IndexedPngReader&) = delete;
    IndexedPngReader& operator=(const IndexedPngReader&) = delete;
    ~IndexedPngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    /// libpng leaves by longjmp, so nothing with a destructor may be alive below this call when it fails.
    bool read(IndexedImage& image) {
        if (info_ == nullptr) {
            return false;
        }
        if (setjmp(png_jmpbuf(png_)) != 0) {
            return false;
        }
        png_set_read_fn(png_, &unread_, take_bytes);
        png_set_user_limits(png_, limits::image_side_px, limits::image_side_px);
        png_read_info(png_, info_);
        if (png_get_color_type(png_, info_) != PNG_COLOR_TYPE_PALETTE) {
            return false;
        }
        read_palette(image.palette);
        read_indices(image.indices);
        return true;
    }

private:
    static void give_up(png_structp png, png_const_charp /*message*/) { png_longjmp(png, 1); }
    static void stay_quiet(png_structp /*png*/, png_const_charp /*message*/) {}

    static void take_bytes(png_structp png, png_bytep into, std::size_t count) {
        ByteView& unread = *static_cast<ByteView*>(png_get_io_ptr(png));
        if (count > unread.size()) {
            png_error(png, "cut short");
        }
        std::copy_n(unread.begin(), count, into);
        unread = unread.subspan(count);
    }

    void read_palette(std::vector<Rgba>& palette) {
        png_colorp colours = nullptr;
        png_bytep alphas = nullptr;
        int colour_count = 0;
        int alpha_count = 0;
        png_get_PLTE(png_, info_, &colours, &colour_count);
        png_get_tRNS(png_, info_, &alphas, &alpha_count, nullptr);
        palette.reserve(static_cast<std::size_t>(colour_count));
        for (int entry = 0; entry < colour_count; ++entry) {
            const png_color colour = colours[entry];
            palette.push_back(
                {colour.red, colour.green, colour.blue, entry < alpha_count ? alphas[entry] : png_byte{255}});
        }
    }

    void read_indices(Grid<std::uint8_t>& indices) {
        indices = Grid<std::uint8_t>({static_cast<int>(png_get_image_width(png_, info_)),
                                      static_cast<int>(png_get_image_height(png_, info_))});
        png_set_packing(png_);
        const int passes = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        for (int pass = 0; pass < passes; ++pass) {
            for (int y = 0; y < indices.height; ++y) {
                png_read_row(png_, &indices.at(0, y), nullptr);
            }
        }
    }

    ByteView unread_;
    png_structp png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, give_up, stay_quiet);
    png_infop info_ = png_create_info_struct(png_);
};

} // namespace

std::optional<IndexedImage> decode_indexed_png(ByteView file) {
    IndexedImage image;
    if (!IndexedPngReader(file).read(image) || std::ranges::max(image.indices.cells) >= image.palette.size()) {
        return std::nullopt;
    }
    return image;
}

} // namespace orrery
