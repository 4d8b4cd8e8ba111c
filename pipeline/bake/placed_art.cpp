#include "pipeline/bake/placed_art.h"

#include "formats/baked/layout.h"
#include "formats/psx/tmd.h"
#include "pipeline/console/model_to_tmd.h"

namespace orrery {
namespace {

Json console_frame_json(const pack::SpriteFrame& frame, const VramAllocation& allocation) {
    return {{"file", allocation.picture->path},
            {"bpp", allocation.tim.bits_per_pixel},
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

/// `listed` is the allocation's whole picture, or a letter in it.
ListedFrame frame_in_vram(ListedFrame listed, const VramAllocation& allocation) {
    const psx::TextureAddress address = allocation.address();
    pack::SpriteFrame& frame = listed.frame;
    frame.page = address.tsb;
    frame.clut = address.cba;
    frame.x = static_cast<std::uint16_t>(frame.x + address.u);
    frame.y = static_cast<std::uint16_t>(frame.y + address.v);
    return listed;
}

std::optional<Animation> with_tim_paths(Animation animation, const VramAllocations& allocations) {
    for (Animation::Step& step : animation.steps) {
        const auto found = allocations.by_sprite.find(step.sprite);
        if (found == allocations.by_sprite.end() || !allocations.all[found->second.front()].is_placed) {
            return std::nullopt;
        }
        step.sprite = allocations.all[found->second.front()].picture->path;
    }
    return animation;
}

} // namespace

std::size_t add_sprite_tables(const VramAllocations& allocations, StepResult& result) {
    SpriteListing listing;
    const auto list = [&listing](const ListedFrame& listed, const VramAllocation& allocation, Json& by_name) {
        listing.frames.push_back(frame_in_vram(listed, allocation));
        by_name[listed.name] = console_frame_json(listing.frames.back().frame, allocation);
    };
    Json frames = Json::object();
    Json letters = Json::object();
    for (const auto& [name, indices] : allocations.by_sprite) {
        for (const std::size_t index : indices) {
            const VramAllocation& allocation = allocations.all[index];
            if (!allocation.is_placed) {
                continue;
            }
            listing.pages.push_back(allocation.picture->path);
            list(allocation.picture->listed, allocation, frames);
            for (const ListedFrame* letter : allocation.letters) {
                list(*letter, allocation, letters);
            }
        }
    }
    Json animations = Json::object();
    for (const auto& [name, listed] : allocations.animations) {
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

std::vector<Animation> placed_animations(const VramAllocations& allocations) {
    std::vector<Animation> animations;
    for (const auto& [name, listed] : allocations.animations) {
        if (std::optional<Animation> animation = with_tim_paths(listed->animation, allocations)) {
            animations.push_back(std::move(*animation));
        }
    }
    return animations;
}

ConsoleFile add_placed_model(const ConsoleArt& model, const VramAllocations& allocations, StepResult& result) {
    Diagnostics ignored;
    psx::Tmd tmd = psx::read_tmd(model.tmd, Reporter(ignored, "")).value();
    std::vector<psx::TextureAddress> addresses;
    Json textures = Json::array();
    for (const std::size_t index : allocations.by_model.at(model.model)) {
        addresses.push_back(allocations.all[index].address());
        textures.push_back(allocations.all[index].picture->path);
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
