#include "pipeline/project/loading/animations.h"

#include "formats/io/text.h"
#include "pipeline/assets/art/builtin_art.h"
#include "pipeline/project/loading/sprites.h"

namespace orrery {
namespace {

std::vector<Animation> numbered_animations(StepInputs& inputs) {
    std::vector<Animation> animations;
    for (const auto& [id, members] : inputs.sprite_catalogue().numbered_animations) {
        if (is_rendered_sprite(id, inputs) || art::find_builtin_art(id) != nullptr ||
            inputs.item(key::animations, id) != nullptr) {
            continue;
        }
        const Record animation_rule = inputs.rule(Referent::Sprite, id);
        const double fps =
            (animation_rule.is_set(key::fps) ? animation_rule : inputs.rule(Referent::Sprite, members.front()))
                .number(key::fps);
        Animation& animation = animations.emplace_back(Animation{.name = id});
        for (const std::string& member : members) {
            animation.steps.push_back({member, frame_duration_ms(fps)});
        }
    }
    return animations;
}

std::string frame_name(const Record& frame) {
    const int cell = frame.integer(key::cell);
    return cell == 1 ? frame.text(key::sprite) : fmt::format("{}#{}", frame.text(key::sprite), cell - 1);
}

void check_frame(const Record& frame, StepInputs& inputs, const Reporter& report) {
    const std::string& id = frame.text(key::sprite);
    if (!inputs.has(Referent::Sprite, id)) {
        return;
    }
    if (!inputs.path_of(Referent::Sprite, id) &&
        (art::find_builtin_art(id) == nullptr || is_rendered_sprite(id, inputs))) {
        report.at(frame.position_of(key::sprite))
            .error("'{}' is no file in sprites/, so it cannot be a frame; name a file", id);
        return;
    }
    Diagnostics reported_with_the_sprites;
    const std::optional<SpriteSet> set =
        frame.integer(key::cell) > 1 ? load_sprite_set(id, inputs, reported_with_the_sprites) : std::nullopt;
    if (set && std::ssize(set->sprites) < frame.integer(key::cell)) {
        report.at(frame.position_of(key::cell))
            .error("'{}' has only {}; choose another 'cell', or give it a 'grid' under 'assets'", id,
                   counted(set->sprites.size(), "frame"));
    }
}

} // namespace

std::vector<Animation> joined_animations(StepInputs& inputs) {
    std::vector<Animation> animations = numbered_animations(inputs);
    const Record settings = inputs.settings({key::animations});
    for (const Value& item : settings.list(key::animations)) {
        const auto& declared = item.as<Record>();
        Animation animation{.name = declared.text(key::id)};
        for (const Value& step : declared.list(key::frames)) {
            const auto& frame = step.as<Record>();
            const double fps =
                frame.is_set(key::seconds) ? 1 / frame.number(key::seconds) : declared.number(key::fps);
            animation.steps.push_back({frame_name(frame), frame_duration_ms(fps)});
        }
        if (!animation.steps.empty()) {
            animations.push_back(std::move(animation));
        }
    }
    std::ranges::stable_sort(animations, {}, &Animation::name);
    return animations;
}

std::string file_of_frame(const std::string& frame, StepInputs& inputs) {
    return inputs.has(Referent::Sprite, frame) ? frame : frame.substr(0, frame.rfind('#'));
}

void check_animations(StepInputs& inputs, Diagnostics& problems) {
    for (const Animation& numbered : numbered_animations(inputs)) {
        const Reporter at_last_file(problems,
                                    inputs.path_of(Referent::Sprite, numbered.steps.back().sprite).value_or(""));
        check_sequence_length(numbered.name, numbered.steps.size(), at_last_file);
    }
    const Reporter report = project_reporter(problems);
    const Record settings = inputs.settings({key::animations});
    for (const Value& item : settings.list(key::animations)) {
        const auto& animation = item.as<Record>();
        const std::string& id = animation.text(key::id);
        const Reporter at_id = report.at(animation.position_of(key::id));
        if (inputs.path_of(Referent::Sprite, id) || is_rendered_sprite(id, inputs) ||
            art::find_builtin_art(id) != nullptr || inputs.sprite_catalogue().tagged_animations.contains(id)) {
            at_id.error("another sprite has the id '{}'; rename this animation", id);
        } else if (animation.list(key::frames).size() > most_animation_frames) {
            at_id.error("the animation '{}' has {} frames, past the limit of {}; split it", id,
                        animation.list(key::frames).size(), most_animation_frames);
        } else if (animation.list(key::frames).empty()) {
            at_id.warning("the animation '{}' has no 'frames', so it shows nothing; add some", id);
        }
        for (const Value& frame : animation.list(key::frames)) {
            check_frame(frame.as<Record>(), inputs, report);
        }
    }
}

} // namespace orrery
