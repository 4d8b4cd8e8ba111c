#include "formats/source/rule_names.h"

#include "formats/source/prefab.h"
#include "formats/source/types/spawner.h"
#include "formats/source/types/trigger.h"

#include <ranges>

namespace orrery {
namespace {

/// For `a/b/c`: nothing, `a/` and `a/b/`.
std::vector<std::string> prefixes_of(std::string_view scope) {
    std::vector<std::string> prefixes{""};
    for (std::size_t end = 0; end < scope.size(); ++end) {
        if (scope[end] == member_mark) {
            prefixes.emplace_back(scope.substr(0, end + 1));
        }
    }
    return prefixes;
}

} // namespace

RuleNames::RuleNames(const Level& level, const Record& project, const ObjectContext& context)
    : variables_(variables_of(project)) {
    std::ranges::move(variables_of(level.settings), std::back_inserter(variables_));
    std::ranges::copy(level.member_variables, std::back_inserter(variables_));
    std::ranges::stable_sort(variables_, {}, &Variable::name);

    for (const auto& [key, object] : level.objects) {
        by_id_.emplace(object.text(key::id), &object);
        by_type_[&object.type()].push_back(&object);
        add_tags(object);
        if (object.has(Trait::Spawner)) {
            const Record& made = made_.emplace_back(types::spawner::spawned_by(object, level, context));
            makers_.emplace(&made, &object);
            add_tags(made);
        }
    }
    for (const auto& [key, object] : level.objects) {
        if (object.has(Trait::Rule)) {
            note_changes(object);
        }
    }
}

void RuleNames::add_tags(const Record& object) {
    if (!object.has(key::tags)) {
        return;
    }
    for (const Value& tag : object.list(key::tags)) {
        if (std::vector<const Record*>& tagged = by_tag_[tag.as<std::string>()];
            tagged.empty() || tagged.back() != &object) {
            tagged.push_back(&object);
        }
    }
}

void RuleNames::note_changes(const Record& trigger) {
    for (const Value& id : trigger.list(key::release)) {
        released_.insert(id.as<std::string>());
    }
    for (const Record* action : actions_of(trigger)) {
        const Verb verb = verb_of(*action);
        if (verb != Verb::Activate && verb != Verb::Deactivate && verb != Verb::Move) {
            continue;
        }
        for (const Record* object : objects(operand_of(*action))) {
            Changes& changes = changes_[object];
            changes.is_activated = changes.is_activated || verb == Verb::Activate;
            if (verb == Verb::Move && std::ranges::count(changes.destinations, action->pair(key::to_place)) == 0) {
                changes.destinations.push_back(action->pair(key::to_place));
            }
        }
    }
}

std::optional<std::size_t> RuleNames::variable(std::string_view name, std::string_view scope) const {
    for (std::string& whole : prefixes_of(scope)) {
        whole += name;
        if (const auto found = std::ranges::lower_bound(variables_, whole, {}, &Variable::name);
            found != variables_.end() && found->name == whole) {
            return found - variables_.begin();
        }
    }
    return std::nullopt;
}

std::optional<Term> RuleNames::builtin_value(std::string_view name) {
    if (name == "true" || name == "false") {
        return Term{pack::Op::Number, name == "true" ? 1 : 0};
    }
    const auto* const sensor = std::ranges::find(pack::sensor_names, name);
    if (sensor == pack::sensor_names.end()) {
        return std::nullopt;
    }
    return Term{pack::Op::Sensor, static_cast<std::int32_t>(sensor - pack::sensor_names.begin())};
}

RuleNames::Objects RuleNames::objects(std::string_view name, std::string_view scope) const {
    std::vector<std::string> prefixes = prefixes_of(scope);
    for (std::string& whole : std::views::reverse(prefixes)) {
        if (const auto found = by_id_.find(whole += name); found != by_id_.end()) {
            return {&found->second, 1};
        }
    }
    const auto tagged = by_tag_.find(name);
    return tagged != by_tag_.end() ? Objects(tagged->second) : Objects();
}

RuleNames::Objects RuleNames::all(const ObjectType& type) const {
    const auto found = by_type_.find(&type);
    return found != by_type_.end() ? Objects(found->second) : Objects();
}

const Record* RuleNames::maker_of(const Record& object) const {
    const auto found = makers_.find(&object);
    return found != makers_.end() ? found->second : nullptr;
}

bool RuleNames::is_activated(const Record& object) const {
    return is_changed(object) && changes_.at(&object).is_activated;
}

std::span<const Pair> RuleNames::destinations_of(const Record& object) const {
    return is_changed(object) ? changes_.at(&object).destinations : std::span<const Pair>();
}

bool RuleNames::starts_out_of_play(const Record& object) const {
    return (object.has(key::active) && !object.flag(key::active)) ||
           (object.has(Trait::Enemy) && released_.contains(object.text(key::id)));
}

std::vector<std::string> RuleNames::ids_and_tags() const {
    std::vector<std::string> names;
    names.reserve(by_id_.size() + by_tag_.size());
    for (const auto& [id, object] : by_id_) {
        names.emplace_back(id);
    }
    for (const auto& [tag, tagged] : by_tag_) {
        names.emplace_back(tag);
    }
    return names;
}

std::vector<std::string> RuleNames::variable_names() const {
    std::vector<std::string> names;
    std::ranges::transform(variables_, std::back_inserter(names), &Variable::name);
    return names;
}

std::vector<const Record*> awaited_by(const Record& trigger, const RuleNames& names) {
    std::vector<const Record*> awaited;
    const RuleNames::Objects named = trigger.is_set(key::target) ? names.objects(trigger.text(key::target))
                                                                 : names.all(types::trigger::awaited_type(trigger));
    std::ranges::copy_if(named, std::back_inserter(awaited),
                         [&trigger](const Record* object) { return types::trigger::can_await(trigger, *object); });
    return awaited;
}

bool can_cross(const Record& object, const RuleNames& names, const ObjectContext& context) {
    const bool chases = object.has(Trait::Enemy) &&
                        types::enemy::behaviour_of(context.kind_of(object)) == types::enemy::Behaviour::Chaser;
    const Movement movement = object.type().movement(object, context);
    return chases || object.has(Trait::Load) || names.maker_of(object) != nullptr ||
           !names.destinations_of(object).empty() || movement != Movement::Still;
}

std::vector<const Record*> crossers_of(const Record& trigger, const RuleNames& names,
                                       const ObjectContext& context) {
    std::vector<const Record*> crossers;
    std::ranges::copy_if(
        names.objects(trigger.text(key::target)), std::back_inserter(crossers),
        [&](const Record* object) { return !object->has(Trait::Craft) && can_cross(*object, names, context); });
    return crossers;
}

} // namespace orrery
