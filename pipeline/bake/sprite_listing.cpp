#include "pipeline/bake/sprite_listing.h"

#include "formats/baked/pack_writer.h"
#include "formats/base/checksum.h"
#include "pipeline/project/project.h"
#include "runtime/draw/draw_list.h"

namespace orrery {
namespace {

void report_equal_hashes(const SpriteListing& listing, Diagnostics& problems) {
    std::map<pack::SpriteKey, std::string> names{{game::no_sprite, "no sprite"}};
    for (const ListedFrame& listed : listing.frames) {
        if (const auto [other, is_new] = names.emplace(listed.frame.key, listed.name); !is_new) {
            Reporter(problems, listed.source)
                .error("the frames '{}' and '{}' have the same name, or its hash; rename one", listed.name,
                       other->second);
        }
    }
    for (const auto& [animation, fades] : listing.animations) {
        if (const std::string& other = names.emplace(name_hash(animation.name), animation.name).first->second;
            other != animation.name) {
            project_reporter(problems).error("the sprites '{}' and '{}' happen to have the same hash; rename one",
                                             animation.name, other);
        }
    }
}

} // namespace

void SpriteListing::add(const std::vector<Animation>& more, bool fades) {
    for (const Animation& animation : more) {
        animations.push_back({animation, fades});
    }
}

ListedFrame list_frame(const Sprite& sprite, double scale) {
    const auto narrow = [](int value) { return static_cast<std::uint16_t>(value); };
    const auto twice = [](double px) {
        return static_cast<std::int16_t>(std::clamp<long>(std::lround(2 * px), INT16_MIN, INT16_MAX));
    };
    const double span_px = std::max(sprite.whole.width, sprite.whole.height) / scale;
    return {sprite.name,
            sprite.source,
            {.key = name_hash(sprite.name),
             .width = narrow(sprite.trim.width),
             .height = narrow(sprite.trim.height),
             .trim_x = narrow(sprite.trim.x),
             .trim_y = narrow(sprite.trim.y),
             .whole_width = narrow(sprite.whole.width),
             .whole_height = narrow(sprite.whole.height),
             .twice_pivot_x = twice(sprite.pivot.x * sprite.whole.width),
             .twice_pivot_y = twice(sprite.pivot.y * sprite.whole.height),
             .span = static_cast<std::uint16_t>(std::max(1L, std::lround(span_px)))}};
}

Bytes write_sprite_table(const SpriteListing& listing, Diagnostics& problems,
                         std::span<const std::string> crisp_ids) {
    constexpr int longest_step_ms = 60'000;
    report_equal_hashes(listing, problems);
    std::vector<pack::SpriteFrame> frames;
    std::ranges::transform(listing.frames, std::back_inserter(frames), &ListedFrame::frame);
    std::ranges::sort(frames, {}, &pack::SpriteFrame::key);

    std::vector<pack::SpriteAnimation> animations;
    std::vector<pack::AnimationStep> steps;
    for (const auto& [animation, fades] : listing.animations) {
        const std::size_t count = std::min<std::size_t>(animation.steps.size(), UINT16_MAX);
        animations.push_back({name_hash(animation.name), static_cast<std::uint32_t>(steps.size()),
                              static_cast<std::uint16_t>(count), static_cast<std::uint16_t>(fades)});
        std::uint32_t end_ms = 0;
        for (const Animation::Step& step : std::span(animation.steps).first(count)) {
            end_ms += static_cast<std::uint32_t>(std::clamp(step.duration_ms, 1, longest_step_ms));
            steps.push_back({name_hash(step.sprite), end_ms});
        }
    }
    std::ranges::stable_sort(animations, {}, &pack::SpriteAnimation::key);

    pack::Writer writer(pack::sprites_file);
    std::vector<pack::TextRef> pages;
    std::ranges::transform(listing.pages, std::back_inserter(pages),
                           [&](const std::string& path) { return writer.add_text(path); });
    writer.add(pack::sprites_section::frames, frames);
    writer.add(pack::sprites_section::animations, animations);
    writer.add(pack::sprites_section::steps, steps);
    writer.add(pack::sprites_section::pages, pages);
    if (!crisp_ids.empty()) {
        std::vector<pack::SpriteKey> crisp;
        std::ranges::transform(crisp_ids, std::back_inserter(crisp), name_hash);
        std::ranges::sort(crisp);
        writer.add(pack::sprites_section::crisp, crisp);
    }
    return std::move(writer).finish();
}

} // namespace orrery
