#include "formats/media/png_reader.h"

#include <png.h>

#include <algorithm>
#include <bit>
#include <csetjmp>

namespace orrery {
namespace {

class PngReader {
public:
    explicit PngReader(ByteView file) : file_(file) {
        if (info_ == nullptr) {
            png_destroy_read_struct(&png_, nullptr, nullptr);
            throw std::bad_alloc();
        }
    }
    PngReader(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    /// Reads up to the pixels, which will be given in this form. Returns their size, unless the file is damaged.
    std::optional<Size> read_header(int channels, bool is_wide) {
        const bool is_read = attempt([&] {
            png_set_read_fn(png_, this, give_bytes);
            skip_metadata();
            png_read_info(png_, info_);
            if (height() * png_get_rowbytes(png_, info_) > file_.size() * best_deflate_ratio) {
                png_error(png_, "too short"); // No memory is set aside for pixels that cannot be there.
            }
            convert_to(channels, is_wide);
        });
        if (!is_read || png_get_channels(png_, info_) != channels ||
            png_get_bit_depth(png_, info_) != (is_wide ? 16 : 8)) {
            return std::nullopt;
        }
        return Size{static_cast<int>(png_get_image_width(png_, info_)), static_cast<int>(height())};
    }

    bool read_pixels(void* pixels) {
        return attempt([&] {
            // libpng inflates all that follows the last row, which could take minutes, so each row has a ration.
            constexpr std::size_t most_file_bytes_for_a_byte = 13; // If each byte has a whole chunk.
            constexpr std::size_t spare_bytes = 65'536;
            const std::size_t row_bytes = png_get_rowbytes(png_, info_);
            for (int pass = 0; pass < passes_; ++pass) {
                for (std::size_t row = 0; row < height(); ++row) {
                    end_ = std::min(file_.size(), offset_ + most_file_bytes_for_a_byte * row_bytes + spare_bytes);
                    png_read_row(png_, static_cast<png_bytep>(pixels) + row * row_bytes, nullptr);
                }
            }
            end_ = file_.size();
            png_read_end(png_, nullptr);
        });
    }

private:
    /// An error jumps out of `calls`, which must therefore hold nothing that has a destructor.
    template <typename Calls>
    bool attempt(const Calls& calls) {
        if (setjmp(png_jmpbuf(png_)) != 0) {
            return false;
        }
        calls();
        return true;
    }

    static void fail(png_structp png, const char* /*message*/) { png_longjmp(png, 1); }
    static void ignore_warning(png_structp /*png*/, const char* /*message*/) {}

    static void give_bytes(png_structp png, png_bytep into, std::size_t count) {
        PngReader& self = *static_cast<PngReader*>(png_get_io_ptr(png));
        if (count > self.end_ - self.offset_) {
            png_error(png, "cut short");
        }
        std::copy_n(self.file_.data() + self.offset_, count, into);
        self.offset_ += count;
    }

    /// Metadata is skipped, however large or damaged. The chunks' checksums make zlib's needless.
    void skip_metadata() {
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_set_chunk_malloc_max(png_, 0);
        png_set_crc_action(png_, PNG_CRC_DEFAULT, PNG_CRC_QUIET_USE);
#ifdef PNG_IGNORE_ADLER32 // Later versions of libpng leave it out by default.
        png_set_option(png_, PNG_IGNORE_ADLER32, PNG_OPTION_ON);
#endif
    }

    void convert_to(int channels, bool is_wide) {
        png_set_expand(png_);
        if (is_wide) {
            png_set_expand_16(png_);
        }
        if (is_wide && std::endian::native == std::endian::little) {
            png_set_swap(png_);
        }
        if (channels >= 3) {
            png_set_gray_to_rgb(png_);
        }
        if (channels == 4) {
            png_set_add_alpha(png_, UINT16_MAX, PNG_FILLER_AFTER);
        } else {
            png_set_strip_alpha(png_);
        }
        passes_ = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
    }

    std::size_t height() const { return png_get_image_height(png_, info_); }

    ByteView file_;
    std::size_t offset_ = 0;
    std::size_t end_ = file_.size(); ///< The end of what libpng may read now.
    int passes_ = 1;
    png_structp png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, fail, ignore_warning);
    png_infop info_ = png_create_info_struct(png_);
};

} // namespace

std::optional<Size> stated_png_size(ByteView file) {
    constexpr std::size_t width_offset = 16;
    constexpr std::size_t height_offset = 20;
    if (!as_text(file).starts_with("\x89PNG") || !fits(file, height_offset, 4)) {
        return std::nullopt;
    }
    const auto side_at = [file](std::size_t offset) {
        return static_cast<int>(std::min<std::uint32_t>(read_big_endian_u32(file, offset), INT32_MAX));
    };
    return Size{side_at(width_offset), side_at(height_offset)};
}

std::optional<Image> decode_png(ByteView file) {
    PngReader reader(file);
    const std::optional<Size> size = reader.read_header(4, false);
    Image image(size.value_or(Size{}));
    return size && reader.read_pixels(image.cells.data()) ? std::optional(std::move(image)) : std::nullopt;
}

std::optional<std::vector<std::uint16_t>> decode_png_samples(ByteView file, int channels) {
    PngReader reader(file);
    const std::optional<Size> size = reader.read_header(channels, true);
    std::vector<std::uint16_t> samples(size.value_or(Size{}).area() * static_cast<std::size_t>(channels));
    return size && reader.read_pixels(samples.data()) ? std::optional(std::move(samples)) : std::nullopt;
}

} // namespace orrery
