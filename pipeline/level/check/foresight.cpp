#include "pipeline/level/check/foresight.h"

#include "formats/source/types/trigger.h"

namespace orrery {
namespace {

constexpr std::int64_t countless = std::int64_t{1} << 31;

/// The least and the most that an operator can give, from the ends of its operands' spans.
template <typename Span>
Span span_after(pack::Op op, Span left, Span right) {
    using enum pack::Op;
    const auto at = [op](std::int64_t one, std::int64_t other) {
        return pack::apply(op, saturate(one), saturate(other));
    };
    const auto can_be_zero = [](Span span) { return span.low <= 0 && span.high >= 0; };
    const auto truth = [&](Span span) {
        return Span{can_be_zero(span) ? 0 : 1, span.low != 0 || span.high != 0 ? 1 : 0};
    };
    const bool is_fixed = left.low == left.high && right.low == right.high;
    if (!is_fixed && (op == Divide || op == Remainder)) {
        return {};
    }
    if (!is_fixed && (op == Equal || op == Unequal) && left.low <= right.high && right.low <= left.high) {
        return {0, 1};
    }
    if (op == And || op == Or) {
        left = truth(left);
        right = truth(right);
    }
    const auto [low, high] = std::minmax(
        {at(left.low, right.low), at(left.low, right.high), at(left.high, right.low), at(left.high, right.high)});
    return {low, high};
}

} // namespace

Foresight::Foresight(const Level& level, const RuleNames& names, const std::set<const Record*>& left_out,
                     Depth depth)
    : names_(names), depth_(depth) {
    for (const Variable& variable : names.variables()) {
        bounds_.push_back({variable.is_campaigns ? Span{} : Span{variable.start, variable.start}});
    }
    std::ranges::remove_copy_if(level.all(Trait::Rule), std::back_inserter(to_try_),
                                [&left_out](const Record* trigger) { return left_out.contains(trigger); });
    while (!to_try_.empty()) {
        const Record& trigger = *to_try_.back();
        to_try_.pop_back();
        if (!fired_.contains(&trigger)) {
            try_to_fire(trigger);
        }
    }
}

bool Foresight::can_be_in_play(const Record& object) const {
    const Record* const spawner = names_.maker_of(object);
    const Record& source = spawner != nullptr ? *spawner : object;
    return !names_.starts_out_of_play(source) || brought_in_.contains(&source) || brought_in_.contains(&object);
}

void Foresight::try_to_fire(const Record& trigger) {
    std::string reason = why_no_event(trigger);
    if (reason.empty() && depth_ == Depth::Everything) {
        reason = why_never_true(trigger);
    }
    if (!reason.empty()) {
        reasons_[&trigger] = std::move(reason);
        return;
    }
    reasons_.erase(&trigger);
    fired_.insert(&trigger);
    for (const Value& id : trigger.list(key::release)) {
        std::ranges::for_each(names_.objects(id.as<std::string>()),
                              [this](const Record* held) { bring_into_play(*held); });
    }
    for (const Record* action : actions_of(trigger)) {
        perform(*action, trigger);
    }
}

std::string Foresight::why_no_event(const Record& trigger) {
    using types::trigger::When;
    const When when = types::trigger::when_of(trigger);
    const std::string& target = trigger.text(key::target);
    if (depth_ == Depth::Everything && !can_be_in_play(trigger)) {
        waiting_[&trigger].insert(&trigger);
        return "it starts inactive, and nothing that can fire activates it; add a rule that does";
    }
    if (!types::trigger::waits_for_target(trigger) ||
        (depth_ == Depth::Releases && (when != When::Kill || target.empty()))) {
        return "";
    }
    const std::vector<const Record*> awaited = awaited_by(trigger, names_);
    const auto is_there = [this](const Record* object) { return can_be_in_play(*object); };
    const bool needs_all = when == When::Beacon && target.empty();
    const bool waits_for_all_enemies = when == When::Kill && target.empty();
    if (needs_all ? std::ranges::all_of(awaited, is_there)
                  : std::ranges::any_of(awaited, is_there) || (awaited.empty() && !waits_for_all_enemies)) {
        return "";
    }
    const auto absent = std::ranges::find_if_not(awaited, is_there);
    const bool has_one = awaited.size() == 1 && names_.maker_of(*awaited.front()) == nullptr;
    waiting_[has_one ? awaited.front() : nullptr].insert(&trigger);
    if (waits_for_all_enemies) {
        return "it waits for every enemy in play to be destroyed, and none ever comes into play; add one, or "
               "release one with another trigger";
    }
    const std::string& name = target.empty() ? (*absent)->text(key::id) : target;
    return (*absent)->flag(key::active)
               ? fmt::format("nothing that can fire releases '{}'; release it with another trigger", name)
               : fmt::format("nothing that can fire activates '{}'; add a rule that does", name);
}

std::string Foresight::why_never_true(const Record& trigger) {
    const std::string& scope = trigger.text(key::id);
    for (const std::string& part : conjuncts_of(trigger.text(key::condition))) {
        if (const Span span = span_of(part, scope); span.low != 0 || span.high != 0) {
            continue;
        }
        std::set<std::string> ranges;
        for (const Term& term : terms_of(part)) {
            const std::optional<std::size_t> variable =
                term.op == pack::Op::Variable ? names_.variable(term.name, scope) : std::nullopt;
            if (!variable) {
                continue;
            }
            waiting_[&bounds_[*variable]].insert(&trigger);
            const auto [low, high] = span_of_name(term, scope);
            if (low == high) {
                ranges.insert(fmt::format("{} is always {}", term.name, low));
            } else {
                ranges.insert(high < INT32_MAX ? fmt::format("{} is at most {}", term.name, high)
                                               : fmt::format("{} is at least {}", term.name, low));
            }
        }
        return fmt::format("it needs {}, {}{}", part, ranges.empty() ? "which is never true" : "and ",
                           fmt::join(ranges, " and "));
    }
    return "";
}

Foresight::Span Foresight::span_of(std::string_view expression, std::string_view scope) const {
    std::vector<Span> stack;
    for (const Term& term : terms_of(expression)) {
        if (const std::size_t operands = pack::operand_count(term.op); operands == 0) {
            stack.push_back(span_of_name(term, scope));
        } else if (operands == 1) {
            const pack::Op op = term.op == pack::Op::Negate ? pack::Op::Subtract : pack::Op::Equal;
            stack.back() = span_after(op, Span{0, 0}, stack.back());
        } else {
            const Span right = stack.back();
            stack.pop_back();
            stack.back() = span_after(term.op, stack.back(), right);
        }
    }
    return stack.empty() ? Span{} : stack.back();
}

Foresight::Span Foresight::span_of_name(const Term& term, std::string_view scope) const {
    if (term.op == pack::Op::Number) {
        return {term.number, term.number};
    }
    if (term.op != pack::Op::Variable) {
        const RuleNames::Objects counted = names_.objects(term.name, scope);
        const auto is_made = [this](const Record* object) { return names_.maker_of(*object) != nullptr; };
        return {0, counted.empty() || std::ranges::any_of(counted, is_made) ? INT32_MAX : std::ssize(counted)};
    }
    if (const std::optional<std::size_t> variable = names_.variable(term.name, scope)) {
        const auto& [set, added] = bounds_[*variable];
        return {saturate(set.low + added.low), saturate(set.high + added.high)};
    }
    const std::optional<Term> builtin = RuleNames::builtin_value(term.name);
    return builtin && builtin->op == pack::Op::Number ? span_of_name(*builtin, scope) : Span{};
}

void Foresight::perform(const Record& action, const Record& trigger) {
    const Verb verb = verb_of(action);
    if (verb == Verb::Activate) {
        std::ranges::for_each(names_.objects(operand_of(action)),
                              [this](const Record* held) { bring_into_play(*held); });
    }
    const std::string& scope = trigger.text(key::id);
    const std::optional<std::size_t> variable =
        verb == Verb::Set || verb == Verb::Add ? names_.variable(operand_of(action), scope) : std::nullopt;
    if (!variable || formula_of(action) == nullptr) {
        return;
    }
    // A formula that reads a variable could give more as that one's span grows.
    const auto& formula = formula_of(action)->as<std::string>();
    const auto is_variable = [&](const Term& term) {
        return term.op == pack::Op::Variable && names_.variable(term.name, scope);
    };
    const Span value = std::ranges::any_of(terms_of(formula), is_variable) ? Span{} : span_of(formula, scope);
    auto& [set, added] = bounds_[*variable];
    if (verb == Verb::Set) {
        set = {std::min(set.low, value.low), std::max(set.high, value.high)};
    } else {
        const std::int64_t times = most_firings(trigger);
        added = {std::max(added.low + times * std::min<std::int64_t>(value.low, 0), -2 * countless),
                 std::min(added.high + times * std::max<std::int64_t>(value.high, 0), 2 * countless)};
    }
    wake(&bounds_[*variable]);
}

std::int64_t Foresight::most_firings(const Record& trigger) const {
    using types::trigger::When;
    const When when = types::trigger::when_of(trigger);
    if (!trigger.flag(key::repeat)) {
        return 1;
    }
    if (when != When::Collect && when != When::Kill && when != When::Beacon) {
        return countless;
    }
    const std::vector<const Record*> awaited = awaited_by(trigger, names_);
    const auto comes_back = [this](const Record* object) {
        return names_.is_activated(*object) || names_.maker_of(*object) != nullptr;
    };
    return std::ranges::any_of(awaited, comes_back) ? countless : std::max<std::int64_t>(std::ssize(awaited), 1);
}

void Foresight::bring_into_play(const Record& object) {
    if (brought_in_.insert(&object).second) {
        wake(&object);
        wake(nullptr);
    }
}

void Foresight::wake(Awaited changed) {
    if (const auto woken = waiting_.extract(changed)) {
        to_try_.insert(to_try_.end(), woken.mapped().begin(), woken.mapped().end());
    }
}

} // namespace orrery
