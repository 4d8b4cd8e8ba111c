#include "pipeline/level/action_packer.h"

#include "formats/source/actions.h"
#include "pipeline/level/packed_settings.h"
#include "pipeline/level/shown_data.h"
#include "runtime/sim/state.h"

namespace orrery {

void ActionPacker::add(const Record& action, const std::string& scope) {
    using Baked = pack::RuleAction::Verb;
    constexpr std::array baked_verbs{Baked::Set,  Baked::Add,  Baked::Activate, Baked::Deactivate,
                                     Baked::Move, Baked::Give, Baked::Cue,      Baked::Cue,
                                     Baked::Wait, Baked::Win,  Baked::Lose};
    pack::RuleAction baked{.verb = baked_verbs.at(static_cast<std::size_t>(verb_of(action)))};
    if (const Value* const formula = formula_of(action)) {
        baked.formula = code_.add(formula->as<std::string>(), scope);
    }
    switch (baked.verb) {
    case Baked::Set:
    case Baked::Add:
        baked.operand = static_cast<std::uint32_t>(build_.names.variable(operand_of(action), scope).value());
        break;
    case Baked::Move:
        baked.x = to_fixed<Length>(action.pair(key::to_place).x);
        baked.y = to_fixed<Length>(action.pair(key::to_place).y);
        baked.step = to_fixed<Length>(action.number(key::speed) / sim::ticks_per_second);
        [[fallthrough]];
    case Baked::Activate:
    case Baked::Deactivate:
        baked.subjects = code_.add(build_.names.objects(operand_of(action)));
        break;
    case Baked::Give:
        baked.operand = static_cast<std::uint32_t>(index_of_choice(action, key::give));
        break;
    case Baked::Wait:
        baked.operand = static_cast<std::uint32_t>(to_ticks(action.number(key::wait)));
        break;
    case Baked::Cue:
    case Baked::Win:
    case Baked::Lose:
        baked.operand = add_cue(action, scope);
        break;
    }
    actions_.push_back(baked);
}

std::uint32_t ActionPacker::add_cue(const Record& action, const std::string& scope) {
    Record cue(action_tables()[static_cast<std::size_t>(Verb::Message)]);
    if (verb_of(action) == Verb::Message) {
        cue = action;
    } else {
        cue.set(verb_of(action) == Verb::Sound ? key::sound : key::message, operand_of(action));
    }
    build_.action_cues.push_back(compile_cue(build_, cue, scope));
    return static_cast<std::uint32_t>(build_.subjects.first_action_cue() + build_.action_cues.size() - 1);
}

} // namespace orrery
