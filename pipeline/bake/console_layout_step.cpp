#include "formats/baked/layout.h"
#include "formats/io/text.h"
#include "formats/psx/tim.h"
#include "formats/psx/tmd.h"
#include "pipeline/bake/steps.h"
#include "pipeline/console/vram_layout.h"
#include "pipeline/model/model_to_tmd.h"
#include "runtime/game/builtin_sprites.h"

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

/// Each level is a group, which holds the built-in art and what the level draws.
class ConsoleLayout {
public:
    ConsoleLayout(std::span<const Facts> art, const std::vector<LevelFacts>& levels) : levels_(levels) {
        std::ranges::transform(art, std::back_inserter(art_), &Facts::as<ConsoleArt>);
        for (const ConsoleArt& part : art_) {
            add_tenants(part);
        }
    }

    StepResult bake() && {
        place();
        write_sprites();
        write_models();
        write_loads();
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
            Tenant tenant{&picture, psx::read_tim(picture.tim, Reporter(ignored, "")).value(), items_.size()};
            items_.push_back(
                {{tenant.tim.pixels.rect.width, tenant.tim.pixels.rect.height}, tenant.tim.bits_per_pixel});
            if (tenant.tim.clut) {
                tenant.clut = cluts_.emplace(picture.palette, items_.size()).first->second;
                if (tenant.clut == items_.size()) {
                    items_.push_back({{tenant.tim.clut->rect.width, 1}});
                }
            }
            (part.model.empty() ? by_sprite_[picture.listed.name] : by_model_[part.model])
                .push_back(tenants_.size());
            tenants_.push_back(std::move(tenant));
        }
        for (const ListedAnimation& listed : part.animations) {
            animations_[listed.animation.name] = &listed;
        }
    }

    std::set<std::size_t> tenants_of(const AssetUses& uses) const {
        std::set<std::size_t> found;
        const auto add = [&found](const auto& by_name, const std::string& name) {
            if (const auto named = by_name.find(name); named != by_name.end()) {
                found.insert(named->second.begin(), named->second.end());
            }
        };
        std::set<std::string> sprites = uses.sprites;
        sprites.emplace(builtin::font.id);
        for (const builtin::Sprite& sprite : builtin::all_sprites) {
            sprites.emplace(sprite.id);
        }
        for (const std::string& sprite : sprites) {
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

    void join(const Tenant& tenant, std::size_t group) {
        items_[tenant.pixels].groups.insert(group);
        items_[tenant.clut.value_or(tenant.pixels)].groups.insert(group);
    }

    /// What no level draws is loaded beside the built-in art, and nothing else.
    void form_groups() {
        for (std::size_t level = 0; level < levels_.size(); ++level) {
            for (const std::size_t tenant : tenants_of(levels_[level].uses)) {
                join(tenants_[tenant], level);
            }
        }
        const std::set<std::size_t> resident = tenants_of({});
        std::map<std::string, std::size_t> spare_groups;
        for (std::size_t index = 0; index < tenants_.size(); ++index) {
            if (const Tenant& tenant = tenants_[index];
                items_[tenant.pixels].groups.empty() && !resident.contains(index)) {
                join(tenant, spare_groups.emplace(tenant.picture->owner, levels_.size() + spare_groups.size())
                                 .first->second);
            }
        }
        for (const auto& [owner, group] : spare_groups) {
            for (const std::size_t tenant : resident) {
                join(tenants_[tenant], group);
            }
        }
        if (!spare_groups.empty()) {
            project_report().warning("not everything fits in VRAM at once, so {} that no level draws, starting "
                                     "with {}, may lie where others do; "
                                     "under 'assets', give some a 'max_size', 'bpp: 4' or 'desktop_only'",
                                     counted(spare_groups.size(), "asset"), spare_groups.begin()->first);
        }
    }

    void place() {
        std::vector<std::optional<psx::VramRect>> places = place_in_vram(items_);
        if (std::ranges::count(places, std::optional<psx::VramRect>()) > 0) {
            form_groups();
            places = place_in_vram(items_);
        }
        for (Tenant& tenant : tenants_) {
            tenant.is_placed = places[tenant.pixels] && places[tenant.clut.value_or(tenant.pixels)];
            if (tenant.is_placed) {
                tenant.tim.pixels.rect = *places[tenant.pixels];
                if (tenant.clut) {
                    tenant.tim.clut.value().rect = *places[*tenant.clut];
                }
                result_.add(Target::Psx, tenant.picture->path, psx::write_tim(tenant.tim));
            } else if (*items_[tenant.pixels].groups.begin() >= levels_.size()) {
                project_report().warning("{} does not fit in VRAM even alone, and part of it is left out; give it "
                                         "a 'max_size' under 'assets'",
                                         tenant.picture->owner);
            }
        }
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
            result_.add(Target::Psx, baked::model_path(part.model, ".tmd"), psx::write_tmd(tmd));
            result_.add(Target::Psx, baked::model_path(part.model, ".json"),
                        to_bytes(json_text({{"units_per_metre", part.units_per_metre}, {"textures", textures}})));
        }
    }

    void write_loads() {
        std::map<std::string, ConsoleLoad> loads;
        Json lists = Json::object();
        for (const LevelFacts& level : levels_) {
            ConsoleLoad& load = loads[level.id];
            Json& list = lists[level.id] = {{"tims", Json::array()}, {"tmds", Json::array()}};
            Budget vram;
            std::set<std::size_t> counted_items;
            for (const std::size_t index : tenants_of(level.uses)) {
                const Tenant& tenant = tenants_[index];
                for (const std::size_t item : {tenant.pixels, tenant.clut.value_or(tenant.pixels)}) {
                    vram.add({tenant.picture->owner,
                              counted_items.insert(item).second ? 2 * items_[item].halfwords.area() : 0,
                              "give the largest a 'max_size' or 'bpp: 4' under 'assets'"});
                }
                load.is_crowded = load.is_crowded || !tenant.is_placed;
                list["tims"].push_back(tenant.picture->path);
            }
            load.vram = std::move(vram.users);
            load.ram.push_back({"the sprite table", table_bytes_});
            for (const ConsoleArt& part : art_) {
                if (level.uses.models.contains(part.model)) {
                    load.ram.push_back(
                        {"the model " + part.model, part.tmd.size(), "lower a model's 'triangles' under 'assets'"});
                    list["tmds"].push_back(baked::model_path(part.model, ".tmd"));
                }
            }
        }
        result_.add(Target::Psx, "loads.json", to_bytes(json_text(lists)));
        result_.facts = Facts::of(loads);
    }

    Reporter project_report() { return Reporter(result_.problems, std::string(project_file_name)).at({1, 1}); }

    const std::vector<LevelFacts>& levels_;
    std::vector<ConsoleArt> art_;
    std::vector<Tenant> tenants_;
    std::vector<VramItem> items_;
    std::map<std::string, std::size_t> cluts_;                  ///< Items, by palette.
    std::map<std::string, std::vector<std::size_t>> by_sprite_; ///< Tenants.
    std::map<std::string, std::vector<std::size_t>> by_model_;
    std::map<std::string, const ListedAnimation*> animations_;
    std::size_t table_bytes_ = 0;
    StepResult result_;
};

} // namespace

Step console_layout_step(std::span<const Facts> art, std::vector<LevelFacts> levels) {
    std::erase_if(levels, [](const LevelFacts& level) { return !level.is_for_console; });
    return {.name = "VRAM for psx",
            .settings = settings_from(art) + settings_from(std::array{Facts::of(levels)}),
            .run = [art, levels](StepInputs& /*inputs*/) { return ConsoleLayout(art, levels).bake(); }};
}

} // namespace orrery
