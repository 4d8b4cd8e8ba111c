#include "editor/document/rule_scope.h"

#include "formats/source/own_types.h"
#include "formats/source/type_triggers.h"
#include "formats/source/types/trigger.h"

namespace orrery::editor {
namespace {

void add_sensors(std::vector<std::string>& options) {
    options.insert(options.end(), pack::sensor_names.begin(), pack::sensor_names.end());
}

} // namespace

RuleScope::RuleScope(Workspace& workspace, Level level)
    : appearances_(workspace.project().settings, level.kind),
      first_brought_key_(level.first_free_key),
      level_(expanded(workspace, std::move(level))),
      names_(level_, workspace.project().settings, appearances_) {}

Level RuleScope::expanded(Workspace& workspace, Level level) {
    Diagnostics reported_by_the_checker;
    const Reporter quiet(reported_by_the_checker, "");
    const PrefabFinder find = [&](const std::string& id) { return workspace.prefab(*prefabs_.insert(id).first); };
    expand_prefabs(level, find, quiet, [&quiet](const std::string& /*id*/) { return Reporter(quiet); });
    add_type_triggers(level, workspace.project().settings.list(key::types), quiet);
    return level;
}

std::set<std::string> RuleScope::declared_variables() const {
    std::set<std::string> names;
    for (const Variable& variable : names_.variables()) {
        names.insert(variable.name.substr(variable.name.rfind(member_mark) + 1));
    }
    return names;
}

bool RuleScope::suits(const Field& field, const Record& trigger, const Record& object) const {
    if (level_.owner_of(object) != nullptr) {
        return false;
    }
    if (field.name == key::target) {
        return types::trigger::waits_for_target(trigger)
                   ? types::trigger::can_await(trigger, object)
                   : !object.has(Trait::Craft) && can_cross(object, names_, appearances_);
    }
    if (field.name == key::move) {
        return object.has(Trait::Craft) || object.has(Trait::Enemy) || has_body_fields(object);
    }
    return object.has(key::active) && !object.has(Trait::Members);
}

std::vector<std::string> RuleScope::options_for(const Field& field, const Record& trigger) const {
    std::vector<std::string> options;
    if (field.role != Role::Group) {
        options = names_.variable_names();
        std::erase_if(options, [](const std::string& name) { return !is_variable_name(name); });
    }
    if (field.role == Role::Variable) {
        return options;
    }
    if (field.role == Role::Expression) {
        add_sensors(options);
    }
    std::vector<std::string> groups = names_.ids_and_tags();
    std::ranges::stable_partition(groups, [this](const std::string& name) { // Tags come first.
        return names_.objects(name).front()->text(key::id) != name;
    });
    for (const std::string& name : groups) {
        const RuleNames::Objects objects = names_.objects(name);
        const bool is_suitable =
            std::ranges::any_of(objects, [&](const Record* object) { return suits(field, trigger, *object); });
        if (is_suitable) {
            options.push_back(field.role == Role::Group ? name : fmt::format("count({})", name));
        }
        if (field.role == Role::Expression &&
            std::ranges::any_of(objects, [](const Record* object) { return object->has(Trait::Lever); })) {
            options.push_back(fmt::format("on({})", name));
        }
    }
    return options;
}

std::vector<std::string> project_rule_options(const Field& field, const Record& project, const Record* type) {
    std::vector<std::string> options;
    if (field.role != Role::Group) {
        std::ranges::transform(variables_of(project), std::back_inserter(options), &Variable::name);
    } else if (type != nullptr) {
        options.emplace_back("self");
    }
    const Table* table = nullptr;
    for (const LevelKind kind : level_kinds) {
        table = table == nullptr && type != nullptr ? Schema::of(project).find_declared(kind, type->text(key::id))
                                                    : table;
    }
    for (const Field& own : table != nullptr ? std::span(table->fields) : std::span<const Field>()) {
        const bool is_number =
            own.kind == FieldKind::Integer || own.kind == FieldKind::Number || own.kind == FieldKind::Flag;
        const bool suits = field.role == Role::Expression ? is_number
                           : field.role == Role::Group    ? refers_to(own, Referent::Object)
                                                          : own.kind == FieldKind::Text;
        if (own.is_own && !own.is_list && suits) {
            options.push_back("self." + own.key);
        }
    }
    if (field.role == Role::Expression) {
        add_sensors(options);
    }
    return options;
}

bool takes_rule_words(const Field& field) {
    return field.role == Role::Expression || field.role == Role::Variable || field.role == Role::Group;
}

} // namespace orrery::editor
