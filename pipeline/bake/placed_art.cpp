#include "pipeline/bake/placed_art.h"

#include "formats/baked/layout.h"
#include "formats/psx/tmd.h"
#include "pipeline/console/model_to_tmd.h"

namespace orrery {
namespace {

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

/// `listed` is the tenant's whole picture, or a letter in it.
ListedFrame frame_in_vram(ListedFrame listed, const Tenant& tenant) {
    const psx::TextureAddress address = tenant.address();
    pack::SpriteFrame& frame = listed.frame;
    frame.page = address.tsb;
    frame.clut = address.cba;
    frame.x = static_cast<std::uint16_t>(frame.x + address.u);
    frame.y = static_cast<std::uint16_t>(frame.y + address.v);
    return listed;
}

std::optional<Animation> with_tim_paths(Animation animation, const Tenants& tenants) {
    for (Animation::Step& step : animation.steps) {
        const auto found = tenants.by_sprite.find(step.sprite);
        if (found == tenants.by_sprite.end() || !tenants.all[found->second.front()].is_placed) {
            return std::nullopt;
        }
        step.sprite = tenants.all[found->second.front()].picture->path;
    }
    return animation;
}

} // namespace

std::size_t add_sprite_tables(const Tenants& tenants, StepResult& result) {
    SpriteListing listing;
    const auto list = [&listing](const ListedFrame& listed, const Tenant& tenant, Json& by_name) {
        listing.frames.push_back(frame_in_vram(listed, tenant));
        by_name[listed.name] = console_frame_json(listing.frames.back().frame, tenant);
    };
    Json frames = Json::object();
    Json letters = Json::object();
    for (const auto& [name, indices] : tenants.by_sprite) {
        for (const std::size_t index : indices) {
            const Tenant& tenant = tenants.all[index];
            if (!tenant.is_placed) {
                continue;
            }
            listing.pages.push_back(tenant.picture->path);
            list(tenant.picture->listed, tenant, frames);
            for (const ListedFrame* letter : tenant.letters) {
                list(*letter, tenant, letters);
            }
        }
    }
    Json animations = Json::object();
    for (const auto& [name, listed] : tenants.animations) {
        listing.animations.push_back(*listed);
        animations[name] = listed->animation.steps;
    }
    Bytes table = write_sprite_table(listing, result.problems);
    const std::size_t table_bytes = table.size();
    result.add(Target::Psx, baked::sprites_path, std::move(table));
    result.add(Target::Psx, "sprites.json", to_bytes(json_text(frames)));
    result.add(Target::Psx, "font.json", to_bytes(json_text(letters)));
    result.add(Target::Psx, "animations.json", to_bytes(json_text(animations)));
    return table_bytes;
}

std::vector<Animation> placed_animations(const Tenants& tenants) {
    std::vector<Animation> animations;
    for (const auto& [name, listed] : tenants.animations) {
        if (std::optional<Animation> animation = with_tim_paths(listed->animation, tenants)) {
            animations.push_back(std::move(*animation));
        }
    }
    return animations;
}

ConsoleFile add_placed_model(const ConsoleArt& model, const Tenants& tenants, StepResult& result) {
    Diagnostics ignored;
    psx::Tmd tmd = psx::read_tmd(model.tmd, Reporter(ignored, "")).value();
    std::vector<psx::TextureAddress> addresses;
    Json textures = Json::array();
    for (const std::size_t index : tenants.by_model.at(model.model)) {
        addresses.push_back(tenants.all[index].address());
        textures.push_back(tenants.all[index].picture->path);
    }
    place_textures(tmd, addresses);
    ConsoleFile file{.path = baked::model_path(model.model, ".tmd"),
                     .bytes = psx::write_tmd(tmd),
                     .placing = {model.units_per_metre}};
    result.add(Target::Psx, file.path, file.bytes);
    result.add(Target::Psx, baked::model_path(model.model, ".json"),
               to_bytes(json_text({{"units_per_metre", model.units_per_metre}, {"textures", textures}})));
    return file;
}

} // namespace orrery
