#include "pipeline/bake/console_drafts.h"

#include "formats/io/hash/content_hash.h"

#include <tbb/parallel_for_each.h>

namespace orrery {

// Past "none", the choices are in the order of the console's modes.
std::optional<int> blend_mode_of(const Record& rule) {
    const auto choice = static_cast<int>(index_of_choice(rule, key::blend));
    return choice > 0 ? std::optional(choice - 1) : std::nullopt;
}

bool sets_any(const Record& rule, std::initializer_list<FieldKey> keys) {
    return std::ranges::any_of(keys, [&rule](FieldKey field) { return rule.is_set(field); });
}

PaletteGroup taken_as_it_is(ConsolePicture picture, const psx::Tim& tim, const Record& rule) {
    picture.tim = psx::write_tim(tim);
    picture.keeps_place = true;
    picture.blend_mode = blend_mode_of(rule).value_or(0);
    picture.listed.frame.is_blended = blend_mode_of(rule) ? 1 : 0;
    if (tim.clut) {
        picture.palette = fmt::format("{},{} {} {}", tim.clut->rect.x, tim.clut->rect.y, tim.clut->rect.width,
                                      content_hash(tim.clut->halfwords));
    }
    return {.rule = rule, .drafts = {{std::move(picture)}}, .is_quantised = true};
}

void PaletteGroup::quantise() {
    const std::optional<int> blend = blend_mode_of(rule);
    TimSettings settings{.dither = static_cast<Dither>(index_of_choice(rule, key::dither)),
                         .translucency =
                             blend || has_translucent_texture ? Translucency::Blended : Translucency::Off};
    if (blend > 0) {
        settings.translucency = Translucency::Added;
    }
    std::vector<TimSource> sources;
    std::ranges::transform(drafts, std::back_inserter(sources),
                           [](Draft& draft) { return std::move(draft.source); });
    settings.bits_per_pixel = rule.text(key::bpp) == "auto"
                                  ? std::min(8, lossless_depth(sources, settings.translucency))
                                  : std::stoi(rule.text(key::bpp));
    const std::vector<psx::Tim> tims = images_to_tims(sources, settings);
    for (std::size_t index = 0; index < tims.size(); ++index) {
        ConsolePicture& picture = drafts[index].picture;
        picture.palette = drafts.front().picture.path;
        picture.blend_mode = blend.value_or(0);
        picture.listed.frame.is_blended = blend ? 1 : 0;
        picture.tim = psx::write_tim(tims[index]);
    }
    is_quantised = true;
}

void PaletteGroups::add(PaletteGroup group, Diagnostics& problems) {
    const std::string palette = group.rule.text(key::palette);
    if (group.drafts.empty()) {
        return;
    }
    if (palette.empty() || shared_.emplace(palette, groups_.size()).second) {
        groups_.push_back(std::move(group));
        return;
    }
    PaletteGroup& first = groups_[shared_.at(palette)];
    for (const Key<std::string> key : {key::bpp, key::dither, key::blend}) {
        if (first.rule.text(key) != group.rule.text(key)) {
            Reporter(problems, group.drafts.front().picture.listed.source)
                .error("the pictures of the palette '{}' differ in '{}'; give them all the same under 'assets'",
                       palette, key.name);
        }
    }
    first.has_translucent_texture = first.has_translucent_texture || group.has_translucent_texture;
    std::ranges::move(group.drafts, std::back_inserter(first.drafts));
}

void PaletteGroups::finish(ConsoleArt& art) && {
    tbb::parallel_for_each(groups_, [](PaletteGroup& group) {
        if (!group.is_quantised) {
            group.quantise();
        }
    });
    for (PaletteGroup& group : groups_) {
        for (Draft& draft : group.drafts) {
            art.pictures.push_back(std::move(draft.picture));
        }
    }
}

} // namespace orrery
