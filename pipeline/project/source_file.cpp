#include "pipeline/project/source_file.h"

#include "formats/elevation/header_check.h"
#include "formats/elevation/heightmap.h"
#include "formats/media/aseprite_file.h"
#include "formats/platform/file_system.h"

#include <QFile>

namespace orrery {
namespace {

bool check_header_if_large(const fs::path& path, PngUse use, const Reporter& report) {
    constexpr std::size_t large_bytes = 64 * limits::mebibyte;
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error || size < large_bytes || size > limits::binary_file_bytes) {
        return true;
    }
    QFile file(path);
    const std::uint8_t* const mapped =
        file.open(QFile::ReadOnly) ? file.map(0, static_cast<qint64>(size)) : nullptr;
    if (mapped == nullptr) {
        return true;
    }
    const std::string extension = extension_of(path);
    if (is_image_extension(extension) && !is_other_ase_file(path, {mapped, size}) &&
        (extension != ".png" || use == PngUse::Picture)) {
        const std::optional<ImageHeader> header = read_image_header({mapped, size}, report);
        return header && check_image_size(header->size, report);
    }
    return !is_heightmap_extension(extension) || check_heightmap_header({mapped, size}, extension, report);
}

} // namespace

std::optional<Bytes> read_source(const fs::path& path, const Reporter& report, PngUse use) {
    if (is_yaml_path(path)) {
        return read_file(path, report.at({1, 1}), limits::yaml_bytes);
    }
    return check_header_if_large(path, use, report) ? read_file(path, report) : std::nullopt;
}

bool check_inside(const ProjectFiles& project, const fs::path& path, const Reporter& report) {
    const auto is_outside = [&](const fs::path& whole) {
        const fs::path relative = whole.lexically_relative(project.root());
        return !relative.empty() && *relative.begin() == "..";
    };
    std::error_code left_to_the_caller;
    if (goes_straight_down(project.root(), path) ||
        !is_outside(fs::weakly_canonical(project.root() / path, left_to_the_caller))) {
        return true;
    }
    report.error("this is {} outside the project; copy the file in",
                 is_outside((project.root() / path).lexically_normal()) ? "a path" : "a link to a place");
    return false;
}

bool write_inside(const ProjectFiles& project, const fs::path& path, ByteView bytes, const Reporter& report,
                  Durability durability) {
    return check_inside(project, path, report) && write_file(project.root() / path, bytes, report, durability);
}

} // namespace orrery
