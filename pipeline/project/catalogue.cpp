#include "pipeline/project/catalogue.h"

#include "formats/elevation/heightmap.h"
#include "formats/source/project.h"
#include "pipeline/project/asset_kinds.h"
#include "pipeline/project/text_file.h"
#include "pipeline/project/translations.h"

#include <algorithm>
#include <set>

namespace orrery {
namespace {

template <typename Value>
void add_ids(const std::map<std::string, Value>& by_id, std::set<std::string>& ids) {
    for (const auto& [id, value] : by_id) {
        ids.insert(id);
    }
}

} // namespace

bool is_asset(Referent referent) {
    const AssetKind* const kind = find_asset_kind(referent);
    return kind != nullptr && kind->is_imported();
}

std::string_view folder_for(Referent asset) {
    return asset_kind(asset).folder;
}

const PathsById& paths_of(Referent asset, const Catalogue& catalogue) {
    return catalogue.*asset_kind(asset).paths;
}

bool is_path_of(Referent asset, const fs::path& path) {
    return asset_kind(asset).formats.has_extension(extension_of(path));
}

std::optional<std::string> source_folder_holding(const ProjectFiles& files, const fs::path& path) {
    const fs::path relative = ProjectFiles(path).root().lexically_relative(files.root());
    const std::string first = relative.empty() ? "" : to_text(*relative.begin());
    return asset_kind_in(first) != nullptr || first == translations_folder ? std::optional(first) : std::nullopt;
}

std::vector<std::string> side_files_of(Referent asset, const std::string& id, const Catalogue& catalogue) {
    if (!has_side_files(asset) || !paths_of(asset, catalogue).contains(id)) {
        return {};
    }
    std::vector<std::string> paths = side_file_paths(paths_of(asset, catalogue).at(id));
    std::erase_if(paths, [&](const std::string& path) { return !catalogue.side_files.contains(path); });
    return paths;
}

std::vector<std::pair<std::string, std::string>>
companion_file_moves(Referent asset, const std::string& from, const std::string& to, const Catalogue& catalogue) {
    if (!is_asset(asset) || !paths_of(asset, catalogue).contains(from)) {
        return {};
    }
    const std::string new_stem = fmt::format("{}/{}", folder_for(asset), to);
    const std::size_t stem_length = paths_of(asset, catalogue).at(from).rfind('.');
    std::vector<std::pair<std::string, std::string>> moves;
    for (const std::string& path : side_files_of(asset, from, catalogue)) {
        moves.emplace_back(path, new_stem + path.substr(stem_length));
    }
    for (const std::string& path : ids_of(catalogue.spare_files)) {
        if (id_of_file(path, folder_for(asset)) == from) {
            moves.emplace_back(path, new_stem + to_text(fs::path(path).extension()));
        }
    }
    return moves;
}

std::string id_of_file(const fs::path& path, std::string_view folder) {
    return composed(to_text(path.lexically_relative(folder).replace_extension()));
}

std::vector<std::string> ids_of(const PathsById& paths) {
    std::vector<std::string> ids;
    for (const auto& [id, path] : paths) {
        ids.push_back(id);
    }
    return ids;
}

std::vector<std::string> known_ids(Referent referent, const Catalogue& catalogue, const Record& project) {
    std::set<std::string> ids;
    if (referent == Referent::EnemyKind) {
        for (const Record& kind : enemy_kinds_of(project)) {
            ids.insert(kind.text(key::id));
        }
    } else {
        add_ids(paths_of(referent, catalogue), ids);
        for (const std::string_view id : asset_kind(referent).builtin_ids) {
            ids.emplace(id);
        }
    }
    if (referent == Referent::Sprite) {
        add_ids(catalogue.numbered_animations, ids);
        add_ids(catalogue.tagged_animations, ids);
        for (const Key<List> list : {key::spins, key::animations}) {
            for (const Value& item : project.list(list)) {
                ids.insert(item.as<Record>().text(key::id));
            }
        }
    }
    return {ids.begin(), ids.end()};
}

} // namespace orrery
