#include "pipeline/playtest/runs/rule_log.h"

#include "runtime/things/trigger.h"

namespace orrery {

std::string_view trigger_id(const pack::LevelView& level, std::size_t trigger) {
    return level.text_of(level[pack::level_section::trigger_names][trigger].id);
}

std::string_view variable_name(const pack::LevelView& level, std::size_t variable) {
    return level.text_of(level[pack::level_section::variable_names][variable]);
}

void note_firings(const sim::World& world, std::vector<Firing>& firings) {
    const auto earlier = std::ssize(firings);
    for (const sim::Event& event : world.events()) {
        if (const std::uint32_t trigger = things::trigger::fired_by(world.level, event); trigger != pack::none) {
            firings.push_back({trigger, world.state->tick});
        }
    }
    std::ranges::sort(firings.begin() + earlier, firings.end(), {},
                      [&world](const Firing& firing) { return trigger_id(world.level, firing.trigger); });
}

} // namespace orrery
