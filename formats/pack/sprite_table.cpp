#include "formats/pack/sprite_table.h"

#include <algorithm>

namespace orrery::pack {
namespace {

template <typename Item>
const Item* find_by_key(std::span<const Item> items, SpriteKey key) {
    const auto found = std::ranges::lower_bound(items, key, {}, &Item::key);
    return found != items.end() && found->key == key ? &*found : nullptr;
}

bool is_valid_animation(const SpriteAnimation& animation, std::span<const AnimationStep> steps) {
    if (animation.step_count == 0 || !is_run_in(animation.first_step, animation.step_count, steps.size())) {
        return false;
    }
    std::uint32_t start_ms = 0;
    for (const AnimationStep& step : steps.subspan(animation.first_step, animation.step_count)) {
        if (step.end_ms <= start_ms) {
            return false;
        }
        start_ms = step.end_ms;
    }
    return true;
}

} // namespace

const SpriteFrame* SpriteTable::find_frame(SpriteKey key) const {
    if (hints.empty() || frames.empty()) {
        return find_by_key(frames, key);
    }
    std::uint16_t& hint = hints[(key ^ key >> 16) & (hints.size() - 1)];
    if (frames[hint].key == key) {
        return &frames[hint];
    }
    const SpriteFrame* const frame = find_by_key(frames, key);
    hint = frame != nullptr ? static_cast<std::uint16_t>(frame - frames.data()) : hint;
    return frame;
}

const SpriteFrame* SpriteTable::frame_at(SpriteKey key, std::uint32_t time_ms) const {
    const SpriteAnimation* const animation = find_by_key(animations, key);
    if (animation == nullptr) {
        return find_frame(key);
    }
    const std::span<const AnimationStep> cycle = steps.subspan(animation->first_step, animation->step_count);
    return find_frame(
        std::ranges::upper_bound(cycle, time_ms % cycle.back().end_ms, {}, &AnimationStep::end_ms)->frame);
}

Pose SpriteTable::pose_at(SpriteKey key, std::uint32_t time_ms) const {
    const SpriteAnimation* const animation = find_by_key(animations, key);
    if (animation == nullptr) {
        return {find_frame(key)};
    }
    const std::span<const AnimationStep> cycle = steps.subspan(animation->first_step, animation->step_count);
    time_ms %= cycle.back().end_ms;
    const auto step = std::ranges::upper_bound(cycle, time_ms, {}, &AnimationStep::end_ms);
    if (animation->fades == 0) {
        return {find_frame(step->frame)};
    }
    const std::uint32_t start_ms = step == cycle.begin() ? 0 : step[-1].end_ms;
    return {find_frame(step->frame), find_frame(step + 1 == cycle.end() ? cycle.front().frame : step[1].frame),
            static_cast<std::uint8_t>(256 * (time_ms - start_ms) / (step->end_ms - start_ms))};
}

Fault open(ByteView file, SpriteTable& table) {
    const Reader pack(file, sprites_file);
    if (pack.fault() != Fault::None) {
        return pack.fault();
    }
    table = {pack[sprites_section::frames],
             pack[sprites_section::animations],
             pack[sprites_section::steps],
             pack[sprites_section::pages],
             pack[text_section],
             pack[sprites_section::crisp]};
    const auto has_steps = [&](const SpriteAnimation& animation) {
        return is_valid_animation(animation, table.steps);
    };
    const auto has_text = [&](TextRef page) { return is_in_text(page, table.text); };
    return std::ranges::all_of(table.animations, has_steps) && std::ranges::all_of(table.pages, has_text)
               ? Fault::None
               : Fault::Damaged;
}

} // namespace orrery::pack
