#include "formats/baked/layout.h"
#include "formats/io/text.h"
#include "formats/pack/builtin_sprites.h"
#include "pipeline/bake/placed_art.h"
#include "pipeline/bake/steps.h"
#include "runtime/hosts/psx/drawing_space.h"

namespace orrery {
namespace {

AssetUses builtin_art_uses() {
    AssetUses uses{.sprites = {std::string(builtin::font.id)}};
    for (const builtin::Sprite& sprite : builtin::all_sprites) {
        uses.sprites.emplace(sprite.id);
    }
    return uses;
}

/// Gives the common group each sprite and model that no group has. Returns all that it then has.
AssetUses fill_common_group(std::vector<LoadGroup>& groups, const VramAllocations& allocations) {
    AssetUses taken;
    for (const LoadGroup& group : groups) {
        taken.sprites.insert(group.uses.sprites.begin(), group.uses.sprites.end());
        taken.models.insert(group.uses.models.begin(), group.uses.models.end());
    }
    const std::set<std::size_t> taken_allocations = allocations.drawn_by(taken);
    AssetUses& common = std::ranges::find(groups, common_group, &LoadGroup::id)->uses;
    for (const auto& [name, indices] : allocations.by_sprite) {
        if (!taken_allocations.contains(indices.front())) {
            common.sprites.insert(name);
        }
    }
    for (const auto& [name, indices] : allocations.by_model) {
        if (!taken.models.contains(name)) {
            common.models.insert(name);
        }
    }
    return common;
}

/// Each group holds what it draws, and what is always loaded: the built-in art, or else the common group's.
class ConsoleLayout {
public:
    ConsoleLayout(std::span<const Facts> art, std::vector<LoadGroup> groups, const ConsoleSetup& setup)
        : settings_(setup.settings),
          groups_(std::move(groups)),
          placing_(setup, result_.problems),
          allocations_(art, placing_),
          always_loaded_(allocations_.drawn_by(
              settings_.is_external_engine ? fill_common_group(groups_, allocations_) : builtin_art_uses())) {}

    std::pair<StepResult, ConsoleLayoutFacts> bake() && {
        place();
        write_tims();
        const std::size_t sprite_table_bytes = add_sprite_tables(allocations_, result_);
        facts_.animations = placed_animations(allocations_);
        for (const ConsoleArt& part : allocations_.art) {
            if (!part.model.empty()) {
                facts_.files.push_back(Facts::of(add_placed_model(part, allocations_, result_)));
            }
        }
        write_loads(sprite_table_bytes);
        return {std::move(result_), std::move(facts_)};
    }

private:
    std::set<std::size_t> allocations_of(const LoadGroup& group) const {
        std::set<std::size_t> found = allocations_.drawn_by(group.uses);
        found.insert(always_loaded_.begin(), always_loaded_.end());
        return found;
    }

    const std::set<std::size_t>& loads_of(const VramAllocation& allocation) const {
        return placing_.item(allocation.pixels_item).groups;
    }

    /// Makes a load for each group, and one for each asset that no group draws. Such an asset shares its load only
    /// with `always_loaded_`. Returns the loads' names.
    std::vector<std::string> form_loads() {
        std::vector<std::string> names;
        const auto add_load = [&](const std::string& name, const std::set<std::size_t>& members) {
            for (const std::size_t index : members) {
                for (const std::size_t item : allocations_.all[index].items()) {
                    placing_.join(item, names.size());
                }
            }
            names.push_back(name);
        };
        for (const LoadGroup& group : groups_) {
            add_load(group.id, allocations_of(group));
        }
        std::map<std::string, std::set<std::size_t>> spares; // Keyed by owner.
        for (std::size_t index = 0; index < allocations_.all.size(); ++index) {
            if (loads_of(allocations_.all[index]).empty() && !always_loaded_.contains(index)) {
                spares[allocations_.all[index].picture->owner].insert(index);
            }
        }
        for (auto& [owner, members] : spares) {
            members.insert(always_loaded_.begin(), always_loaded_.end());
            add_load(owner, members);
        }
        return names;
    }

    std::vector<VramArea> taken_areas() {
        const auto is_tim = [](const std::string& path) { return path.ends_with(".tim"); };
        const bool has_surfaces =
            !settings_.is_external_engine || std::ranges::any_of(groups_, [&](const LoadGroup& group) {
                return std::ranges::any_of(group.files, is_tim);
            });
        const std::vector<VramArea> others = settings_.areas(false);
        const bool surfaces_fit = fault_of_place(settings_.surfaces.pixels, surface_bits, others).empty() &&
                                  fault_of_place(settings_.surfaces.clut, std::nullopt, others).empty();
        if (has_surfaces && !surfaces_fit) {
            project_report().error("the reserved areas leave no room for the ground's surfaces; shrink one");
        }
        return settings_.areas(has_surfaces);
    }

    void place() {
        const VramMap map = placing_.place(taken_areas(), form_loads());
        facts_.map = Facts::of(map);
        if (const std::vector<std::string>& loads = map.loads; map.is_shared && loads.size() > groups_.size()) {
            project_report().warning("not everything fits in VRAM at once, so {} that no level draws, starting "
                                     "with {}, may lie where others do; "
                                     "under 'assets', give some a 'max_size', 'bpp: 4' or 'desktop_only'",
                                     counted(loads.size() - groups_.size(), "asset"), loads[groups_.size()]);
        }
        for (VramAllocation& allocation : allocations_.all) {
            allocation.apply_placing(placing_);
        }
    }

    /// A picture with no room is reported here only if it is in no group. Otherwise its groups are crowded.
    void write_tims() {
        for (const VramAllocation& allocation : allocations_.all) {
            const ConsolePicture& picture = *allocation.picture;
            const std::set<std::size_t>& loads = loads_of(allocation);
            if (allocation.is_placed) {
                const ConsoleFile file{picture.path, psx::write_tim(allocation.tim), picture.listed.frame,
                                       picture.blend_mode};
                facts_.files.push_back(Facts::of(file));
                result_.add(Target::Psx, file.path, file.bytes);
            } else if (loads.empty() || *loads.begin() >= groups_.size()) {
                project_report().warning("{} does not fit in VRAM even alone, and part of it is left out; give it "
                                         "a 'max_size' under 'assets'",
                                         picture.owner);
            }
        }
    }

    /// A CLUT that several pictures share counts for the first of them.
    Budget vram_of(const std::set<std::size_t>& members) const {
        Budget vram;
        std::set<std::size_t> counted_items;
        for (const std::size_t index : members) {
            const VramAllocation& allocation = allocations_.all[index];
            for (const std::size_t item : allocation.items()) {
                if (counted_items.insert(item).second) {
                    vram.add({allocation.picture->owner, vram_bytes(placing_.item(item).halfwords),
                              "give the largest a 'max_size' or 'bpp: 4' under 'assets'"});
                }
            }
        }
        for (const auto& [name, rect] : settings_.reserved) {
            vram.add({name, vram_bytes({rect.width, rect.height}), "reserve less"});
        }
        return vram;
    }

    ConsoleLoad load_of(const LoadGroup& group, std::size_t sprite_table_bytes) const {
        // An external engine loads the common group once, so only that group lists its pictures.
        const bool lists_always_loaded = !settings_.is_external_engine || group.id == common_group;
        const std::set<std::size_t> members = allocations_of(group);
        ConsoleLoad load{.vram = vram_of(members).users};
        for (const std::size_t index : members) {
            const VramAllocation& allocation = allocations_.all[index];
            load.is_crowded = load.is_crowded || !allocation.is_placed;
            if (lists_always_loaded || !always_loaded_.contains(index)) {
                load.files.push_back(allocation.picture->path);
            }
        }
        std::map<std::string, MeshSize> models;
        for (const ConsoleArt& part : allocations_.art) {
            if (group.uses.models.contains(part.model)) {
                models[part.model] = model_size(part.tmd);
                load.files.push_back(baked::model_path(part.model, ".tmd"));
            }
        }
        load.costs = model_costs(models);
        load.costs.ram.push_back({"the sprite table", sprite_table_bytes + 2 * console::sprite_hint_count});
        load.files.insert(load.files.end(), group.files.begin(), group.files.end());
        return load;
    }

    void report_crowding(const std::string& id, const ConsoleLoad& load) {
        project_report()
            .at(settings_.position)
            .error("the pictures of the group '{}' do not fit in VRAM. The largest users are {}; split them under "
                   "'groups', or give some a 'max_size' or 'bpp: 4' under 'assets'",
                   id, Budget{.users = load.vram}.largest_users());
    }

    void write_loads(std::size_t sprite_table_bytes) {
        std::map<std::string, std::string> keys{{".tim", "tims"}, {".tmd", "tmds"}};
        if (settings_.is_external_engine) {
            keys.insert({{".vag", "vags"}, {".lvl", "levels"}});
        }
        Json lists = Json::object();
        for (const LoadGroup& group : groups_) {
            const ConsoleLoad load = load_of(group, sprite_table_bytes);
            facts_.loads[group.id] = Facts::of(load);
            facts_.listed_files += load.files.size();
            for (const auto& [extension, key] : keys) {
                lists[group.id][key] = Json::array();
            }
            for (const std::string& path : load.files) {
                lists[group.id][keys.at(path.substr(path.rfind('.')))].push_back(path);
            }
            if (settings_.is_external_engine && load.is_crowded) {
                report_crowding(group.id, load);
            }
        }
        result_.add(Target::Psx, "loads.json", to_bytes(json_text(lists)));
    }

    Reporter project_report() { return project_reporter(result_.problems).at({1, 1}); }

    const ConsoleSettings& settings_;
    std::vector<LoadGroup> groups_;
    StepResult result_;
    VramPlacing placing_;
    VramAllocations allocations_;
    std::set<std::size_t> always_loaded_; ///< The allocations that every group has.
    ConsoleLayoutFacts facts_;
};

} // namespace

Step console_layout_step(std::span<const Facts> art, const std::vector<LoadGroup>& groups,
                         const ConsoleSetup& setup) {
    return {.name = "VRAM for psx",
            .settings = settings_from(art) + settings_from(std::array{Facts::of(groups)}) + setup.fingerprint,
            .run = [art, groups, &setup](StepInputs& /*inputs*/) {
                // The layout's own copies of the pictures are gone before the facts make more.
                auto [result, facts] = ConsoleLayout(art, groups, setup).bake();
                result.facts = Facts::of(facts);
                return std::move(result);
            }};
}

} // namespace orrery
