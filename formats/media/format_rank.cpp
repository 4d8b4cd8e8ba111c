#include "formats/media/format_rank.h"

#include "formats/media/audio.h"

#include <map>
#include <set>

namespace orrery {

FormatRank rank_of(const fs::path& path) {
    static const std::set<std::string> usual_audio{".wav", ".flac", ".ogg"};
    static const std::set<std::string> others{".webp", ".exr", ".r32", ".flt", ".bil", ".tim", ".tmd"};
    const std::string extension = extension_of(path);
    if (extension == ".aseprite" || extension == ".ase" || extension == ".rsd") {
        return FormatRank::Source;
    }
    const bool is_other =
        is_audio_extension(extension) ? !usual_audio.contains(extension) : others.contains(extension);
    return is_other ? FormatRank::Other : FormatRank::Usual;
}

std::vector<std::string> without_spare_files(std::vector<std::string> paths) {
    std::map<fs::path, std::pair<FormatRank, std::string>> best; // By the path less its extension.
    for (const std::string& path : paths) {
        const std::pair ranked(rank_of(path), path);
        auto& entry = best.try_emplace(fs::path(path).replace_extension(), ranked).first->second;
        entry = std::min(entry, ranked);
    }
    std::erase_if(paths, [&](const std::string& path) {
        return rank_of(path) != FormatRank::Usual && best.at(fs::path(path).replace_extension()).second != path;
    });
    return paths;
}

} // namespace orrery
