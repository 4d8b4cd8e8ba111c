#include "pipeline/model/importer/assimp_files.h"

#include <assimp/MemoryIOWrapper.h>

#include <fstream>

namespace orrery::importer {

Assimp::IOStream* AssimpFiles::Open(const char* name, const char* mode) {
    const std::optional<fs::path> path = mode[0] == 'r' ? find(name) : std::nullopt;
    const std::string extension = extension_of(name);
    if (path && (extension == ".obj" || extension == ".mtl")) {
        return open_wavefront_text(*path);
    }
    return path ? DefaultIOSystem::Open(path->c_str(), mode) : nullptr;
}

/// Assimp takes a byte order mark for a part of the first line, and drops that line in silence.
Assimp::IOStream* AssimpFiles::open_wavefront_text(const fs::path& path) {
    constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
    std::string start(utf8_mark.size(), ' ');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) {
        utf16_file_ = path.filename().string();
        return nullptr;
    }
    if (start != utf8_mark) {
        return DefaultIOSystem::Open(path.c_str(), "rb");
    }
    Diagnostics ignored;
    const Bytes& file =
        marked_files_.try_emplace(path, read_file(path, Reporter(ignored, "")).value_or(Bytes())).first->second;
    const ByteView text = ByteView(file).subspan(std::min(file.size(), utf8_mark.size()));
    return new Assimp::MemoryIOStream(text.data(), text.size());
}

std::optional<fs::path> AssimpFiles::find(const std::string& name) const {
    std::optional<fs::path> path = folder_->find(name);
    if (extension_of(name) == ".mtl") {
        has_library_ = has_library_ || path;
        first_library_ = first_library_.empty() ? name : first_library_;
    }
    return path;
}

} // namespace orrery::importer
