#include "pipeline/cli/side_files.h"

#include "formats/media/model_files.h"
#include "formats/psx/tod.h"
#include "pipeline/assets/model/tmd_textures.h"
#include "pipeline/cli/command.h"

namespace orrery::cli {
namespace {

/// A TIM cannot say who made it, so this tests whether it lies in VRAM where the TMD points.
bool is_texture_of(const fs::path& tmd, ByteView tim) {
    Diagnostics ignored;
    const Reporter quiet(ignored, "");
    const std::optional<psx::Tmd> objects = psx::read_tmd(read_file(tmd, quiet).value_or(Bytes()), quiet);
    const std::optional<psx::Tim> texture = psx::read_tim(tim, quiet);
    return objects && texture && std::ranges::count(bind_textures(*objects, {&*texture, 1}), 0) > 0;
}

bool is_named_by_generated_mtl(const fs::path& texture, const fs::path& mtl) {
    Diagnostics ignored;
    const auto names = textures_of_generated_mtl(as_text(read_file(mtl, Reporter(ignored, "")).value_or(Bytes())));
    return names && std::ranges::count(*names, to_text(texture.filename())) > 0;
}

} // namespace

bool is_among(const fs::path& path, std::span<const fs::path> files) {
    std::error_code ignored;
    return fs::exists(path, ignored) &&
           std::ranges::any_of(files, [&](const fs::path& file) { return fs::equivalent(path, file, ignored); });
}

void refuse_input_as_output(const fs::path& output, std::span<const fs::path> inputs) {
    if (is_among(output, inputs)) {
        throw UsageError(
            fmt::format("the output would replace the input {}; give it another name", to_text(output)));
    }
}

bool may_write_side_file(const Output& file, const GeneratedFileTest& is_generated) {
    if (std::error_code ignored; !fs::exists(fs::symlink_status(file.path, ignored))) {
        return true;
    }
    Diagnostics ignored;
    const std::optional<Bytes> present = read_file(file.path, Reporter(ignored, ""));
    return present && (*present == file.bytes || is_generated(*present));
}

void report_file_in_the_way(const fs::path& path, Diagnostics& problems) {
    Reporter(problems, to_text(path))
        .error("the output needs a file of this name beside it, and this one is not an earlier run's; move it, or "
               "give the output another name");
}

bool is_generated_png(ByteView file) {
    constexpr std::size_t second_chunk_at = 33;
    constexpr std::size_t third_chunk_at = 46;
    constexpr std::size_t chunk_frame_bytes = 12;
    const auto type_at = [file](std::size_t chunk) { return as_text(file.subspan(chunk + 4, 4)); };
    return file.size() > third_chunk_at + chunk_frame_bytes && type_at(second_chunk_at) == "sRGB" &&
           type_at(third_chunk_at) == "IDAT" &&
           third_chunk_at + read_big_endian_u32(file, third_chunk_at) + 2 * chunk_frame_bytes == file.size();
}

const Output* first_blocked(std::span<const Output> companions, const fs::path& model,
                            std::span<const fs::path> inputs) {
    const auto blocked = std::ranges::find_if(companions, [&](const Output& file) {
        const auto is_generated = [&](ByteView present) {
            const std::string extension = extension_of(file.path);
            if (extension == ".mtl") {
                return textures_of_generated_mtl(as_text(present)).has_value();
            }
            if (extension == ".tod") {
                return psx::read_tod(present).has_value() && fs::exists(model);
            }
            return extension == ".tim"
                       ? is_texture_of(model, present)
                       : is_generated_png(present) && is_named_by_generated_mtl(file.path, companions[0].path);
        };
        return is_among(file.path, inputs) || !may_write_side_file(file, is_generated);
    });
    return blocked != companions.end() ? &*blocked : nullptr;
}

} // namespace orrery::cli
