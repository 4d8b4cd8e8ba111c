#pragma once

#include "runtime/sim/expression.h"
#include "runtime/things/shown_data.h"
#include "runtime/things/thing.h"

namespace orrery::things::shown {

inline constexpr std::array sections{pack::unhashed(pack::variant_section),
                                     pack::unhashed(hud_moves),
                                     pack::unhashed(readouts),
                                     pack::unhashed(objectives),
                                     pack::unhashed(bonuses),
                                     pack::unhashed(inserts)};

inline bool is_valid(const LevelView& level) {
    const auto has_text = [&](pack::TextRef ref) { return is_in_text(ref, level.text); };
    const auto may_have = [&](pack::Expression expression) { return sim::is_valid(level, expression); };
    const auto has = [&](pack::Expression expression) { return expression.exists() && may_have(expression); };
    const auto is_valid_move = [](const pack::HudMove& move) {
        return static_cast<std::size_t>(move.element) < pack::hud_element_count &&
               (move.place < pack::HudPlace::Usual || move.place == pack::HudPlace::Hidden);
    };
    const auto is_valid_readout = [&](const Readout& readout) {
        return has_text(readout.label) && has(readout.value) && may_have(readout.of) && may_have(readout.condition);
    };
    const auto is_valid_objective = [&](const Objective& objective) {
        return has_text(objective.text) && may_have(objective.done);
    };
    const auto is_valid_bonus = [&](const Bonus& bonus) {
        return has_text(bonus.name) && has_text(bonus.text) && may_have(bonus.condition) &&
               pack::is_valid_payment(bonus.credits);
    };
    return level[readouts].size() <= pack::most_readouts && level[objectives].size() <= pack::most_objectives &&
           level[bonuses].size() <= pack::bonus_count && std::ranges::all_of(level[hud_moves], is_valid_move) &&
           std::ranges::all_of(level[readouts], is_valid_readout) &&
           std::ranges::all_of(level[objectives], is_valid_objective) &&
           std::ranges::all_of(level[bonuses], is_valid_bonus) &&
           std::ranges::all_of(level[inserts], has, &Insert::value) &&
           std::ranges::is_sorted(level[inserts], {}, &Insert::text_offset);
}

inline constexpr Thing thing{.sections = sections, .is_valid = is_valid};

} // namespace orrery::things::shown
