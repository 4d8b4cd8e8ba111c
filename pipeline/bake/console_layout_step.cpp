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
          allocations_(art, settings_.is_external_engine, placing_),
          always_loaded_(allocations_.drawn_by(
              settings_.is_external_engine ? fill_common_group(groups_, allocations_) : builtin_art_uses())) {}

    std::pair<StepResult, ConsoleLayoutFacts> bake() && {
        place();
        write_tims();
        const std::size_t sprite_table_bytes = add_sprite_tables(allocations_, result_);
        facts_.animations = placed_animations(allocations_);
        facts_.letters = placed_letters(allocations_);
        for (const ConsoleArt& part : allocations_.art) {
            facts_.tile_sets.insert(part.tile_sets.begin(), part.tile_sets.end());
        }
        write_models();
        write_loads(sprite_table_bytes);
        return {std::move(result_), std::move(facts_)};
    }

private:
    std::set<std::size_t> allocations_of(const LoadGroup& group) const {
        std::set<std::size_t> found = allocations_.drawn_by(group.uses);
        found.insert(always_loaded_.begin(), always_loaded_.end());
        for (const std::string& other : group.beside) {
            found.merge(allocations_.drawn_by(std::ranges::lower_bound(groups_, other, {}, &LoadGroup::id)->uses));
        }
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
        areas_ = taken_areas();
        const VramMap map = placing_.place(areas_, form_loads());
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
                const ConsoleFile file{.path = picture.path,
                                       .bytes = psx::write_tim(allocation.tim),
                                       .frame = picture.listed.frame,
                                       .blend_mode = picture.blend_mode,
                                       .name = picture.listed.name,
                                       .same_as = allocation.file != picture.path ? allocation.file : ""};
                facts_.files.push_back(Facts::of(file));
                // Users name a sprite's file by its id, so it must not vanish when another sprite is made like it.
                if (file.same_as.empty() || file.path.starts_with("sprites/")) {
                    result_.add(Target::Psx, file.path, file.bytes);
                }
            } else if (loads.empty() || *loads.begin() >= groups_.size()) {
                project_report().warning("{} does not fit in VRAM even alone, and part of it is left out; give it "
                                         "a 'max_size' under 'assets'",
                                         picture.owner);
            }
        }
    }

    void write_models() {
        if (settings_.is_external_engine) {
            facts_.model_units_per_metre = shared_model_scale(allocations_, settings_, result_.problems);
        }
        for (const auto& [id, model] : allocations_.models) {
            const std::vector<ConsoleFile> files =
                add_placed_model(*model, facts_.model_units_per_metre, allocations_, result_);
            std::ranges::transform(files, std::back_inserter(facts_.files), Facts::of<ConsoleFile>);
            model_sizes_[id] =
                model_size(files.front().bytes, files.size() > 1 ? ByteView(files[1].bytes) : ByteView());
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
        // The budget of Orrery's own game starts with its frame buffers and its surfaces.
        for (const auto& [name, rect] : settings_.is_external_engine ? areas_ : settings_.reserved) {
            vram.add({name, vram_bytes({rect.width, rect.height}), "reserve less"});
        }
        return vram;
    }

    /// An external engine loads each group by itself, so a group lists only its own pictures that are not in
    /// `common`.
    std::vector<std::string> tims_of(const LoadGroup& group) const {
        std::set<std::string> listed;
        const bool is_on_top = settings_.is_external_engine && group.id != common_group;
        for (const std::size_t index : is_on_top ? always_loaded_ : std::set<std::size_t>()) {
            listed.insert(allocations_.all[index].file);
        }
        std::vector<std::string> paths;
        for (const std::size_t index :
             settings_.is_external_engine ? allocations_.drawn_by(group.uses) : allocations_of(group)) {
            if (listed.insert(allocations_.all[index].file).second) {
                paths.push_back(allocations_.all[index].file);
            }
        }
        return paths;
    }

    ConsoleLoad load_of(const LoadGroup& group, std::size_t sprite_table_bytes) const {
        const std::set<std::size_t> members = allocations_of(group);
        const auto is_placed = [this](std::size_t index) { return allocations_.all[index].is_placed; };
        ConsoleLoad load{.vram = vram_of(members).users,
                         .is_crowded = !std::ranges::all_of(members, is_placed),
                         .files = tims_of(group),
                         .beside = group.beside};
        std::map<std::string, MeshSize> models;
        for (const std::string& id : group.uses.models) {
            if (const auto model = allocations_.models.find(id); model != allocations_.models.end()) {
                models[id] = model_sizes_.at(id);
                load.files.push_back(baked::model_path(id, ".tmd"));
                for (std::size_t clip = 0; clip < model->second->clips.size(); ++clip) {
                    load.files.push_back(baked::clip_path(id, clip));
                }
            }
        }
        load.costs = model_costs(models);
        load.costs.ram.push_back({"the sprite table", sprite_table_bytes + 2 * console::sprite_hint_count});
        load.files.insert(load.files.end(), group.files.begin(), group.files.end());
        return load;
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
                lists[group.id][path.ends_with(".tod") ? "tods" : keys.at(extension_of(path))].push_back(path);
            }
        }
        result_.add(Target::Psx, "loads.json", to_bytes(json_text(lists)));
    }

    Reporter project_report() { return project_reporter(result_.problems).at({1, 1}); }

    const ConsoleSettings& settings_;
    std::vector<LoadGroup> groups_; ///< An external engine's are in the order of their ids.
    StepResult result_;
    VramPlacing placing_;
    VramAllocations allocations_;
    std::set<std::size_t> always_loaded_; ///< The allocations that every group has.
    std::vector<VramArea> areas_;
    std::map<std::string, MeshSize> model_sizes_;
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
