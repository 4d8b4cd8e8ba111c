#include "pipeline/bake/vram_allocations.h"

namespace orrery {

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

// The frames of one animation are a family, and so are all textures and source TIMs. Other equal sprites stay
// apart.
VramAllocations::VramAllocations(std::span<const Facts> parts, bool merges_equal, VramPlacing& placing)
    : merges_equal_(merges_equal) {
    std::ranges::transform(parts, std::back_inserter(art), &Facts::as<ConsoleArt>);
    Likenesses known;
    for (const ConsoleArt& part : art) {
        std::map<std::string, std::string> families; // By sprite.
        for (const ListedAnimation& listed : part.animations) {
            animations[listed.animation.name] = &listed;
            for (const Animation::Step& step : listed.animation.steps) {
                families.emplace(step.sprite, listed.animation.name);
            }
        }
        std::map<std::string, std::string> owners; // Models, by the paths of their textures.
        for (const ConsoleModelArt& model : part.models) {
            models[model.id] = &model;
            by_model.try_emplace(model.id);
            std::ranges::for_each(model.textures, [&](const std::string& path) { owners[path] = model.id; });
        }
        for (const ConsolePicture& picture : part.pictures) {
            const std::string& name = picture.listed.name;
            if (picture.tim.empty()) {
                all.back().letters.push_back(&picture.listed);
            } else if (owners.contains(picture.path)) {
                by_model[owners.at(picture.path)].push_back(all.size());
                add(picture, "", known, placing);
            } else {
                by_sprite[name].push_back(all.size());
                add(picture, picture.keeps_place ? "" : families.emplace(name, name).first->second, known, placing);
            }
        }
    }
}

void VramAllocations::add(const ConsolePicture& picture, const std::string& family, Likenesses& known,
                          VramPlacing& placing) {
    Diagnostics ignored;
    psx::Tim tim = psx::read_tim(picture.tim, Reporter(ignored, "")).value();
    const Likenesses::key_type likeness{family, picture.blend_mode, as_text(picture.tim)};
    for (auto [equal, end] = known.equal_range(likeness); merges_equal_ && equal != end; ++equal) {
        if (const VramAllocation& first = all[equal->second];
            placing.share(picture, {first.pixels_item, first.clut_item})) {
            all.push_back({&picture, std::move(tim), first.pixels_item, first.clut_item, first.file});
            return;
        }
    }
    const auto [pixels, clut] = placing.add(picture, tim);
    known.emplace(likeness, all.size());
    all.push_back({&picture, std::move(tim), pixels, clut, picture.path});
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
