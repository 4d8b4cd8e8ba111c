#include "formats/elevation/tiff_file.h"

#include <algorithm>
#include <array>

namespace orrery::elevation {

TiffFile::TiffFile(ByteView bytes) : bytes_(bytes) {
    const auto read = [](thandle_t handle, void* buffer, tmsize_t wanted) -> tmsize_t {
        TiffFile& file = *static_cast<TiffFile*>(handle);
        const ByteView rest = file.bytes_.subspan(std::min(file.offset_, file.bytes_.size()));
        const tmsize_t count = std::min(wanted, std::ssize(rest));
        std::copy_n(rest.begin(), count, static_cast<std::uint8_t*>(buffer));
        file.offset_ += static_cast<std::size_t>(count);
        return count;
    };
    const auto seek = [](thandle_t handle, toff_t offset, int whence) -> toff_t {
        TiffFile& file = *static_cast<TiffFile*>(handle);
        return file.offset_ =
                   offset + (whence == SEEK_CUR ? file.offset_ : 0) + (whence == SEEK_END ? file.bytes_.size() : 0);
    };
    const auto size = [](thandle_t handle) -> toff_t { return static_cast<TiffFile*>(handle)->bytes_.size(); };
    const auto write = [](thandle_t /*handle*/, void* /*buffer*/, tmsize_t /*count*/) -> tmsize_t { return -1; };
    const auto close = [](thandle_t /*handle*/) { return 0; };
    const auto keep_error = [](TIFF* /*tiff*/, void* handle, const char* /*module*/, const char* format,
                               va_list values) {
        if (std::string& error = static_cast<TiffFile*>(handle)->first_error_; error.empty()) {
            std::array<char, 200> text{};
            std::vsnprintf(text.data(), text.size(), format, values);
            error = text.data();
        }
        return 1;
    };
    const auto drop_warning = [](TIFF* /*tiff*/, void* /*handle*/, const char* /*module*/, const char* /*format*/,
                                 va_list /*values*/) { return 1; };

    const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                               TIFFOpenOptionsFree);
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keep_error, this);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), drop_warning, nullptr);
    tiff_.reset(
        TIFFClientOpenExt("TIFF", "rm", this, read, write, seek, close, size, nullptr, nullptr, options.get()));
}

} // namespace orrery::elevation
