#include "formats/baked/layout.h"
#include "formats/io/text.h"
#include "formats/psx/tim.h"
#include "formats/psx/tmd.h"
#include "pipeline/bake/steps.h"
#include "pipeline/bake/vram_placing.h"
#include "pipeline/model/model_to_tmd.h"
#include "runtime/game/builtin_sprites.h"
#include "runtime/psx/drawing_space.h"

namespace orrery {
namespace {

/// A picture, and its items in VRAM.
struct Tenant {
    const ConsolePicture* picture = nullptr;
    psx::Tim tim;
    std::size_t pixels = 0;
    std::optional<std::size_t> clut;
    bool is_placed = false;
    std::vector<const ListedFrame*> letters; ///< Parts of the picture. They follow it, with no TIM of their own.

    psx::TextureAddress address() const {
        psx::TextureAddress own =
            psx::texture_address(tim.bits_per_pixel, tim.pixels.rect, tim.clut ? tim.clut->rect : psx::VramRect{});
        own.tsb = static_cast<std::uint16_t>(own.tsb | picture->blend_mode << 5);
        return own;
    }
};

Json console_frame_json(const pack::SpriteFrame& frame, const Tenant& tenant) {
    return {{"file", tenant.picture->path},
            {"bpp", tenant.tim.bits_per_pixel},
            {"tsb", frame.page},
            {"cba", frame.clut},
            {"u", frame.x},
            {"v", frame.y},
            {"width", frame.width},
            {"height", frame.height},
            {"trim_x", frame.trim_x},
            {"trim_y", frame.trim_y},
            {"whole_width", frame.whole_width},
            {"whole_height", frame.whole_height},
            {"pivot_x", frame.twice_pivot_x / 2.0},
            {"pivot_y", frame.twice_pivot_y / 2.0},
            {"blended", frame.is_blended != 0}};
}

void list_letters(const Tenant& sheet, SpriteListing& listing, Json& letters) {
    const psx::TextureAddress address = sheet.address();
    for (const ListedFrame* letter : sheet.letters) {
        pack::SpriteFrame& frame = listing.frames.emplace_back(*letter).frame;
        frame.page = address.tsb;
        frame.clut = address.cba;
        frame.x = static_cast<std::uint16_t>(frame.x + address.u);
        frame.y = static_cast<std::uint16_t>(frame.y + address.v);
        letters[letter->name] = console_frame_json(frame, sheet);
    }
}

/// Each group holds what it draws, and what is always loaded: the built-in art, or else the common group's.
class ConsoleLayout {
public:
    ConsoleLayout(std::span<const Facts> art, std::vector<LoadGroup> groups, const ConsoleSetup& setup)
        : settings_(setup.settings), groups_(std::move(groups)), placing_(setup, result_.problems) {
        std::ranges::transform(art, std::back_inserter(art_), &Facts::as<ConsoleArt>);
        for (const ConsoleArt& part : art_) {
            add_tenants(part);
        }
    }

    StepResult bake() && {
        choose_residents();
        place();
        write_sprites();
        write_models();
        write_loads();
        result_.facts = Facts::of(facts_);
        return std::move(result_);
    }

private:
    void add_tenants(const ConsoleArt& part) {
        Diagnostics ignored;
        for (const ConsolePicture& picture : part.pictures) {
            if (picture.tim.empty()) {
                tenants_.back().letters.push_back(&picture.listed);
                continue;
            }
            const std::string name = picture.path.substr(0, picture.path.rfind('.'));
            Tenant tenant{&picture, psx::read_tim(picture.tim, Reporter(ignored, "")).value()};
            const psx::VramRect& rect = tenant.tim.pixels.rect;
            tenant.pixels = placing_.add_pixels(name, {rect.width, rect.height}, tenant.tim.bits_per_pixel);
            if (tenant.tim.clut) {
                tenant.clut = placing_.add_clut(name, picture.palette, tenant.tim.clut->rect.width);
            }
            (part.model.empty() ? by_sprite_[picture.listed.name] : by_model_[part.model])
                .push_back(tenants_.size());
            tenants_.push_back(std::move(tenant));
        }
        for (const ListedAnimation& listed : part.animations) {
            animations_[listed.animation.name] = &listed;
        }
    }

    std::set<std::size_t> tenants_named(const AssetUses& uses) const {
        std::set<std::size_t> found;
        const auto add = [&found](const auto& by_name, const std::string& name) {
            if (const auto named = by_name.find(name); named != by_name.end()) {
                found.insert(named->second.begin(), named->second.end());
            }
        };
        for (const std::string& sprite : uses.sprites) {
            add(by_sprite_, sprite);
            if (const auto animation = animations_.find(sprite); animation != animations_.end()) {
                for (const Animation::Step& step : animation->second->animation.steps) {
                    add(by_sprite_, step.sprite);
                }
            }
        }
        for (const std::string& model : uses.models) {
            add(by_model_, model);
        }
        return found;
    }

    std::set<std::size_t> tenants_of(const AssetUses& uses) const {
        std::set<std::size_t> found = tenants_named(uses);
        found.insert(residents_.begin(), residents_.end());
        return found;
    }

    void choose_residents() {
        if (!settings_.is_own_engine) {
            AssetUses built_in{.sprites = {std::string(builtin::font.id)}};
            for (const builtin::Sprite& sprite : builtin::all_sprites) {
                built_in.sprites.emplace(sprite.id);
            }
            residents_ = tenants_named(built_in);
            return;
        }
        AssetUses taken;
        for (const LoadGroup& group : groups_) {
            taken.sprites.insert(group.uses.sprites.begin(), group.uses.sprites.end());
            taken.models.insert(group.uses.models.begin(), group.uses.models.end());
        }
        const std::set<std::size_t> taken_tenants = tenants_named(taken);
        AssetUses& common = std::ranges::find(groups_, common_group, &LoadGroup::id)->uses;
        for (const auto& [name, indices] : by_sprite_) {
            if (!taken_tenants.contains(indices.front())) {
                common.sprites.insert(name);
            }
        }
        for (const ConsoleArt& part : art_) {
            if (!part.model.empty() && !taken.models.contains(part.model)) {
                common.models.insert(part.model);
            }
        }
        residents_ = tenants_named(common);
    }

    void join(const Tenant& tenant, std::size_t group) {
        placing_.join(tenant.pixels, group);
        placing_.join(tenant.clut.value_or(tenant.pixels), group);
    }

    /// What no level draws is loaded beside the built-in art, and nothing else. Returns the name of each load.
    std::vector<std::string> form_loads() {
        std::vector<std::string> names;
        for (const LoadGroup& group : groups_) {
            for (const std::size_t tenant : tenants_of(group.uses)) {
                join(tenants_[tenant], names.size());
            }
            names.push_back(group.id);
        }
        std::map<std::string, std::vector<std::size_t>> spares; // By owner.
        for (std::size_t index = 0; index < tenants_.size(); ++index) {
            if (placing_.item(tenants_[index].pixels).groups.empty() && !residents_.contains(index)) {
                spares[tenants_[index].picture->owner].push_back(index);
            }
        }
        for (auto& [owner, indices] : spares) {
            indices.insert(indices.end(), residents_.begin(), residents_.end());
            for (const std::size_t tenant : indices) {
                join(tenants_[tenant], names.size());
            }
            names.push_back(owner);
        }
        return names;
    }

    std::vector<VramArea> taken_areas() {
        const auto is_tim = [](const std::string& path) { return path.ends_with(".tim"); };
        const bool has_surfaces =
            !settings_.is_own_engine || std::ranges::any_of(groups_, [&](const LoadGroup& group) {
                return std::ranges::any_of(group.files, is_tim);
            });
        const std::vector<VramArea> others = settings_.areas(false);
        if (has_surfaces && !(fault_of_place(settings_.surfaces.pixels, 8, others) +
                              fault_of_place(settings_.surfaces.clut, std::nullopt, others))
                                 .empty()) {
            project_report().error("the reserved areas leave no room for the ground's surfaces; shrink one");
        }
        return settings_.areas(has_surfaces);
    }

    void place() {
        facts_.map = placing_.place(taken_areas(), form_loads());
        if (const std::vector<std::string>& loads = facts_.map.loads;
            facts_.map.is_shared && loads.size() > groups_.size()) {
            project_report().warning("not everything fits in VRAM at once, so {} that no level draws, starting "
                                     "with {}, may lie where others do; "
                                     "under 'assets', give some a 'max_size', 'bpp: 4' or 'desktop_only'",
                                     counted(loads.size() - groups_.size(), "asset"), loads[groups_.size()]);
        }
        for (Tenant& tenant : tenants_) {
            const std::optional<psx::VramRect>& pixels = placing_.place_of(tenant.pixels);
            const std::optional<psx::VramRect>& clut = placing_.place_of(tenant.clut.value_or(tenant.pixels));
            const std::set<std::size_t>& loads = placing_.item(tenant.pixels).groups;
            tenant.is_placed = pixels && clut;
            if (tenant.is_placed) {
                tenant.tim.pixels.rect = *pixels;
                if (tenant.clut) {
                    tenant.tim.clut.value().rect = *clut;
                }
                const ConsolePicture& picture = *tenant.picture;
                add_file({picture.path, psx::write_tim(tenant.tim), picture.listed.frame, picture.blend_mode});
            } else if (loads.empty() || *loads.begin() >= groups_.size()) {
                project_report().warning("{} does not fit in VRAM even alone, and part of it is left out; give it "
                                         "a 'max_size' under 'assets'",
                                         tenant.picture->owner);
            }
        }
    }

    void add_file(ConsoleFile file) {
        result_.add(Target::Psx, file.path, file.bytes);
        facts_.files.push_back(std::move(file));
    }

    /// Unless it has a frame with no TIM.
    void note_animation(Animation animation) {
        for (Animation::Step& step : animation.steps) {
            const auto found = by_sprite_.find(step.sprite);
            if (found == by_sprite_.end() || !tenants_[found->second.front()].is_placed) {
                return;
            }
            step.sprite = tenants_[found->second.front()].picture->path;
        }
        facts_.animations.push_back(std::move(animation));
    }

    void write_sprites() {
        SpriteListing listing;
        Json frames = Json::object();
        Json letters = Json::object();
        for (const auto& [name, indices] : by_sprite_) {
            for (const std::size_t index : indices) {
                if (const Tenant& tenant = tenants_[index]; tenant.is_placed) {
                    pack::SpriteFrame& frame = listing.frames.emplace_back(tenant.picture->listed).frame;
                    const psx::TextureAddress address = tenant.address();
                    frame.page = address.tsb;
                    frame.clut = address.cba;
                    frame.x = address.u;
                    frame.y = address.v;
                    listing.pages.push_back(tenant.picture->path);
                    frames[name] = console_frame_json(frame, tenant);
                    list_letters(tenant, listing, letters);
                }
            }
        }
        Json animations = Json::object();
        for (const auto& [name, listed] : animations_) {
            listing.animations.push_back(*listed);
            animations[name] = listed->animation.steps;
            note_animation(listed->animation);
        }
        Bytes table = write_sprite_table(listing, result_.problems);
        table_bytes_ = table.size();
        result_.add(Target::Psx, baked::sprites_path, std::move(table));
        result_.add(Target::Psx, "sprites.json", to_bytes(json_text(frames)));
        result_.add(Target::Psx, "font.json", to_bytes(json_text(letters)));
        result_.add(Target::Psx, "animations.json", to_bytes(json_text(animations)));
    }

    void write_models() {
        Diagnostics ignored;
        for (const ConsoleArt& part : art_) {
            if (part.model.empty()) {
                continue;
            }
            psx::Tmd tmd = psx::read_tmd(part.tmd, Reporter(ignored, "")).value();
            std::vector<psx::TextureAddress> addresses;
            Json textures = Json::array();
            for (const std::size_t tenant : by_model_[part.model]) {
                addresses.push_back(tenants_[tenant].address());
                textures.push_back(tenants_[tenant].picture->path);
            }
            place_textures(tmd, addresses);
            add_file({.path = baked::model_path(part.model, ".tmd"),
                      .bytes = psx::write_tmd(tmd),
                      .placing = {part.units_per_metre}});
            result_.add(Target::Psx, baked::model_path(part.model, ".json"),
                        to_bytes(json_text({{"units_per_metre", part.units_per_metre}, {"textures", textures}})));
        }
    }

    ConsoleLoad load_of(const LoadGroup& group) const {
        // An engine of the user's own loads the common group once, so only that lists it.
        const bool lists_residents = !settings_.is_own_engine || group.id == common_group;
        ConsoleLoad load;
        Budget vram;
        std::set<std::size_t> counted_items;
        for (const std::size_t index : tenants_of(group.uses)) {
            const Tenant& tenant = tenants_[index];
            for (const std::size_t item : {tenant.pixels, tenant.clut.value_or(tenant.pixels)}) {
                vram.add({tenant.picture->owner,
                          counted_items.insert(item).second ? 2 * placing_.item(item).halfwords.area() : 0,
                          "give the largest a 'max_size' or 'bpp: 4' under 'assets'"});
            }
            load.is_crowded = load.is_crowded || !tenant.is_placed;
            if (lists_residents || !residents_.contains(index)) {
                load.files.push_back(tenant.picture->path);
            }
        }
        for (const auto& [name, rect] : settings_.reserved) {
            vram.add({name, 2 * Size{rect.width, rect.height}.area(), "reserve less"});
        }
        load.vram = std::move(vram.users);
        std::map<std::string, MeshSize> models;
        for (const ConsoleArt& part : art_) {
            if (group.uses.models.contains(part.model)) {
                models[part.model] = model_size(part.tmd);
                load.files.push_back(baked::model_path(part.model, ".tmd"));
            }
        }
        load.costs = model_costs(models);
        load.costs.ram.push_back({"the sprite table", table_bytes_ + 2 * console::sprite_hint_count});
        load.files.insert(load.files.end(), group.files.begin(), group.files.end());
        return load;
    }

    void report_crowding(const std::string& id, const ConsoleLoad& load) {
        constexpr std::size_t most_named = 5;
        std::vector<std::string> largest;
        for (const Budget::User& user : std::span(load.vram).first(std::min(most_named, load.vram.size()))) {
            largest.push_back(fmt::format("{} ({} KiB)", user.name, kibibytes(user.amount)));
        }
        project_report()
            .at(settings_.position)
            .error("the pictures of the group '{}' do not fit in VRAM. The largest users are {}; split them under "
                   "'groups', or give some a 'max_size' or 'bpp: 4' under 'assets'",
                   id, fmt::join(largest, ", "));
    }

    void write_loads() {
        std::map<std::string, std::string> keys{{".tim", "tims"}, {".tmd", "tmds"}};
        if (settings_.is_own_engine) {
            keys.insert({{".vag", "vags"}, {".lvl", "levels"}});
        }
        Json lists = Json::object();
        for (const LoadGroup& group : groups_) {
            const ConsoleLoad& load = facts_.loads[group.id] = load_of(group);
            for (const auto& [extension, key] : keys) {
                lists[group.id][key] = Json::array();
            }
            for (const std::string& path : load.files) {
                lists[group.id][keys.at(path.substr(path.rfind('.')))].push_back(path);
            }
            if (settings_.is_own_engine && load.is_crowded) {
                report_crowding(group.id, load);
            }
        }
        result_.add(Target::Psx, "loads.json", to_bytes(json_text(lists)));
    }

    Reporter project_report() { return Reporter(result_.problems, std::string(project_file_name)).at({1, 1}); }

    const ConsoleSettings& settings_;
    std::vector<LoadGroup> groups_;
    StepResult result_;
    VramPlacing placing_;
    std::vector<ConsoleArt> art_;
    std::vector<Tenant> tenants_;
    std::set<std::size_t> residents_;                           ///< The tenants that every group has.
    std::map<std::string, std::vector<std::size_t>> by_sprite_; ///< Tenants.
    std::map<std::string, std::vector<std::size_t>> by_model_;
    std::map<std::string, const ListedAnimation*> animations_;
    std::size_t table_bytes_ = 0;
    ConsoleLayoutFacts facts_;
};

} // namespace

Step console_layout_step(std::span<const Facts> art, const std::vector<LoadGroup>& groups,
                         const ConsoleSetup& setup) {
    return {
        .name = "VRAM for psx",
        .settings = settings_from(art) + settings_from(std::array{Facts::of(groups)}) + setup.fingerprint,
        .run = [art, groups, &setup](StepInputs& /*inputs*/) { return ConsoleLayout(art, groups, setup).bake(); }};
}

} // namespace orrery
