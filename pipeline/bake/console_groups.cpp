#include "pipeline/bake/console_groups.h"

#include "formats/baked/layout.h"
#include "formats/io/text.h"
#include "pipeline/project/asset_kinds.h"
#include "pipeline/project/asset_rules.h"

namespace orrery {
namespace {

using GroupAssets = std::map<std::string, std::pair<Referent, std::string>>; ///< Keyed by FOLDER/ID.

GroupAssets project_assets(const Sources& sources) {
    GroupAssets assets;
    for (const AssetKind& kind : asset_kinds()) {
        if (!kind.has_rules()) { // A group's patterns match what a rule's can.
            continue;
        }
        for (const std::string& id : sources.ids(kind.referent)) {
            if (!id.starts_with("builtin/") || paths_of(kind.referent, sources.project().catalogue).contains(id)) {
                assets[fmt::format("{}/{}", kind.folder, id)] = {kind.referent, id};
            }
        }
    }
    return assets;
}

void add_to_group(LoadGroup& group, Referent referent, const std::string& id) {
    if (referent == Referent::Sprite) {
        group.uses.sprites.insert(id);
    } else if (referent == Referent::Model) {
        group.uses.models.insert(id);
    } else if (const AssetKind& kind = asset_kind(referent); kind.console_file != nullptr) {
        group.files.insert(kind.console_file(id));
    }
}

void add_matches(LoadGroup& group, const Value& pattern, const GroupAssets& assets, const Reporter& report) {
    std::vector<std::string> others;
    for (const auto& [name, asset] : assets) {
        if (pattern_matches(pattern.as<std::string>(), name)) {
            add_to_group(group, asset.first, asset.second);
        } else {
            others.push_back(name);
        }
    }
    if (others.size() == assets.size()) {
        report.at(pattern.position)
            .warning("this matches no asset; {}",
                     suggest(pattern.as<std::string>(), others,
                             "write a path such as sprites/rocks/*, with no extension"));
    }
}

/// Each group is loaded beside `common`, those that stay, those that it names, and all that these name in turn.
void find_neighbours(std::vector<LoadGroup>& groups, const Project& project, const Reporter& report) {
    std::vector<std::string> ids;
    std::ranges::transform(groups, std::back_inserter(ids), &LoadGroup::id);
    std::vector<std::string> staying{std::string(common_group)};
    std::multimap<std::string, std::string> named;
    for (const Value& item : project.settings.record(key::psx).list(key::groups)) {
        const auto& group = item.as<Record>();
        if (group.flag(key::stays)) {
            staying.push_back(group.text(key::id));
        }
        for (const Value& other : group.list(key::loaded_with)) {
            const auto& id = other.as<std::string>();
            if (std::ranges::binary_search(ids, id)) {
                named.emplace(group.text(key::id), id);
            } else if (!project.catalogue.levels.contains(id)) {
                report.at(other.position)
                    .error("there is no group or level '{}'; {}", id, suggest(id, ids, "give its id"));
            }
        }
    }
    for (LoadGroup& group : groups) {
        std::vector<std::string> queue = staying;
        queue.push_back(group.id);
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const bool is_new = group.beside.insert(queue[next]).second;
            for (auto [other, end] = named.equal_range(queue[next]); is_new && other != end; ++other) {
                queue.push_back(other->second);
            }
        }
        group.beside.erase(group.id);
    }
}

} // namespace

std::vector<LoadGroup> game_groups(std::span<const BakedLevelFacts> levels) {
    std::vector<LoadGroup> groups;
    for (const BakedLevelFacts& baked : levels) {
        if (baked.level.is_for_console) {
            LoadGroup& group = groups.emplace_back(LoadGroup{baked.level.id, baked.level.uses});
            std::ranges::transform(baked.files, std::inserter(group.files, group.files.end()), &ConsoleFile::path);
            group.files.insert(baked.named_files.begin(), baked.named_files.end());
        }
    }
    return groups;
}

std::vector<LoadGroup> external_engine_groups(const Sources& sources, std::span<const BakedLevelFacts> levels,
                                              std::span<const ConsoleFile> files, const Reporter& report) {
    std::vector<LoadGroup> groups = game_groups(levels);
    std::erase_if(groups, [&](const LoadGroup& group) { // The game's screens.
        return !sources.project().catalogue.levels.contains(group.id);
    });
    const auto named = [&groups](std::string_view id) -> LoadGroup& {
        const auto found = std::ranges::find(groups, id, &LoadGroup::id);
        return found != groups.end() ? *found : groups.emplace_back(LoadGroup{std::string(id)});
    };
    const GroupAssets assets = project_assets(sources);
    for (const Value& item : sources.project().settings.record(key::psx).list(key::groups)) {
        LoadGroup& group = named(item.as<Record>().text(key::id));
        for (const Value& pattern : item.as<Record>().list(key::assets)) {
            add_matches(group, pattern, assets, report);
        }
    }

    // A level has its own copy of each heightmap that it uses.
    std::set<std::string> taken{std::string(baked::heightmap_surfaces_path)};
    for (const BakedLevelFacts& baked : levels) {
        for (const std::string& id : baked.heightmaps) {
            taken.insert(baked::heightmap_path(id));
        }
    }
    for (const LoadGroup& group : groups) {
        taken.insert(group.files.begin(), group.files.end());
    }
    std::set<std::string> made;
    std::ranges::transform(files, std::inserter(made, made.end()), &ConsoleFile::path);
    std::set<std::string>& in_common = named(common_group).files;
    std::ranges::set_difference(made, taken, std::inserter(in_common, in_common.end()));
    const std::set<std::string> common = in_common;

    for (LoadGroup& group : groups) {
        if (std::ranges::any_of(group.files, [&](const std::string& path) {
                return path.starts_with(baked::heightmap_path("", "")) && made.contains(path);
            })) {
            group.files.emplace(baked::heightmap_surfaces_path);
        }
        std::erase_if(group.files, [&](const std::string& path) {
            return !made.contains(path) ||
                   (group.id != common_group && path.ends_with(".vag") && common.contains(path));
        });
    }
    std::ranges::sort(groups, {}, &LoadGroup::id);
    find_neighbours(groups, sources.project(), report);
    return groups;
}

} // namespace orrery
