#include "runtime/player/png_file.h"

#include "formats/platform/file_system.h"

#include <stb_image.h>
#include <stb_image_write.h>

#include <memory>

namespace orrery::player {

std::optional<gl::Pixels> load_png(const fs::path& path, Diagnostics& problems) {
    const FileHandle file = open_file(path, "rb");
    gl::Pixels pixels;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded(
        file ? stbi_load_from_file(file.get(), &pixels.width, &pixels.height, nullptr, 4) : nullptr,
        stbi_image_free);
    if (!decoded) {
        Reporter(problems, to_text(path)).error("the picture is missing or damaged; bake again");
        return std::nullopt;
    }
    const auto* const first = reinterpret_cast<const Rgba*>(decoded.get());
    pixels.cells.assign(first, first + pixels.width * pixels.height);
    return pixels;
}

bool save_png(const fs::path& path, const gl::Pixels& pixels, Diagnostics& problems) {
    Bytes file;
    const auto collect = [](void* context, void* data, int size) {
        append(*static_cast<Bytes*>(context),
               {static_cast<const std::uint8_t*>(data), static_cast<std::size_t>(size)});
    };
    stbi_write_png_to_func(collect, &file, pixels.width, pixels.height, 4, pixels.cells.data(), 0);
    return write_file(path, file, Reporter(problems, to_text(path)));
}

} // namespace orrery::player
