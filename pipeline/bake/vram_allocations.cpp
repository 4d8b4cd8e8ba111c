#include "pipeline/bake/vram_allocations.h"

namespace orrery {
namespace {

VramAllocation new_allocation(const ConsolePicture& picture, VramPlacing& placing) {
    Diagnostics ignored;
    VramAllocation allocation{&picture, psx::read_tim(picture.tim, Reporter(ignored, "")).value()};
    const std::string name = picture.path.substr(0, picture.path.rfind('.'));
    const psx::VramRect& rect = allocation.tim.pixels.rect;
    allocation.pixels_item = placing.add_pixels(name, {rect.width, rect.height}, allocation.tim.bits_per_pixel);
    if (allocation.tim.clut) {
        allocation.clut_item = placing.add_clut(name, picture.palette, allocation.tim.clut->rect.width);
    }
    return allocation;
}

} // namespace

std::vector<std::size_t> VramAllocation::items() const {
    std::vector<std::size_t> indices{pixels_item};
    if (clut_item) {
        indices.push_back(*clut_item);
    }
    return indices;
}

psx::TextureAddress VramAllocation::address() const {
    return blended_address(tim, picture->blend_mode);
}

void VramAllocation::apply_placing(const VramPlacing& placing) {
    is_placed = std::ranges::all_of(items(), [&](std::size_t item) { return placing.place_of(item).has_value(); });
    if (!is_placed) {
        return;
    }
    tim.pixels.rect = placing.place_of(pixels_item).value();
    if (clut_item) {
        tim.clut.value().rect = placing.place_of(*clut_item).value();
    }
}

VramAllocations::VramAllocations(std::span<const Facts> parts, VramPlacing& placing) {
    std::ranges::transform(parts, std::back_inserter(art), &Facts::as<ConsoleArt>);
    for (const ConsoleArt& part : art) {
        if (!part.model.empty()) {
            by_model.try_emplace(part.model);
        }
        for (const ConsolePicture& picture : part.pictures) {
            if (picture.tim.empty()) {
                all.back().letters.push_back(&picture.listed);
                continue;
            }
            (part.model.empty() ? by_sprite[picture.listed.name] : by_model[part.model]).push_back(all.size());
            all.push_back(new_allocation(picture, placing));
        }
        for (const ListedAnimation& listed : part.animations) {
            animations[listed.animation.name] = &listed;
        }
    }
}

std::set<std::size_t> VramAllocations::drawn_by(const AssetUses& uses) const {
    std::set<std::size_t> found;
    const auto add = [&found](const auto& by_name, const std::string& name) {
        if (const auto named = by_name.find(name); named != by_name.end()) {
            found.insert(named->second.begin(), named->second.end());
        }
    };
    for (const std::string& sprite : uses.sprites) {
        add(by_sprite, sprite);
        if (const auto animation = animations.find(sprite); animation != animations.end()) {
            for (const Animation::Step& step : animation->second->animation.steps) {
                add(by_sprite, step.sprite);
            }
        }
    }
    for (const std::string& model : uses.models) {
        add(by_model, model);
    }
    return found;
}

} // namespace orrery
