#include "formats/source/prefab.h"

#include "formats/io/limits.h"
#include "formats/io/text.h"
#include "formats/source/area.h"
#include "formats/source/record_references.h"
#include "formats/source/transform.h"
#include "formats/source/types/instance.h"

#include <algorithm>
#include <list>

namespace orrery {
namespace {

/// `own_ids` are those of the prefab's objects. Any other name is a tag, or an object of the level.
Record member_from(const Record& source, const Record& instance, const std::set<std::string_view>& own_ids,
                   const PrefabFinder& find) {
    const std::string prefix = instance.text(key::id) + member_mark;
    const auto add_prefix = [&](Record& record) {
        change_references(record, Referent::Object, [&](const std::string& id) {
            return own_ids.contains(id) || own_ids.contains(id.substr(0, id.find(member_mark))) ? prefix + id : id;
        });
    };
    Record member = source;
    member.set(key::id, prefix + source.text(key::id));
    add_prefix(member);
    change_arguments(member, find, add_prefix);
    return placed_at(member, instance.position());
}

void put_in_place(Record& member, const Record& instance, const Transform& placing) {
    transform_object(member, placing);
    transform_destinations(member, placing);
    if (const Field* const height = member.table().find(Role::Height);
        height != nullptr && instance.is_set(key::lift) && !stands_on_ground(member)) {
        set_number(member, height->name, member.number(height->name) + instance.number(key::lift));
    }
}

/// Once the members have them, they would only be checked and translated twice.
void drop_changes(Record& object) {
    if (object.has(Trait::Members)) {
        object.unset(key::arguments);
        object.unset(key::overrides);
    }
}

void check_overrides(const Record& instance, std::span<const Record> members, const Reporter& report) {
    std::vector<std::string> ids;
    for (const Record& member : members) {
        ids.push_back(member.text(key::id).substr(instance.text(key::id).size() + 1));
    }
    std::set<std::string_view> seen;
    for (const Value& item : instance.list(key::overrides)) {
        const auto& change = item.as<Record>();
        const std::string& id = change.text(key::id);
        const auto index = static_cast<std::size_t>(std::ranges::find(ids, id) - ids.begin());
        if (id.empty()) {
            continue;
        }
        if (index == ids.size()) {
            report.at(change.position_of(key::id))
                .error("the prefab '{}' has no object '{}'; {}", instance.text(key::prefab), id,
                       suggest(id, ids, "remove this override"));
        } else if (!is_for_type_of(change, members[index])) {
            report.at(change.position_of(key::type))
                .error("the member '{}' is not of the type '{}'; did you mean '{}'?", id, change.table().key,
                       members[index].table().key);
        } else if (!seen.insert(id).second) {
            report.at(change.position_of(key::id)).error("'{}' is overridden twice; join the two", id);
        }
    }
}

class Expansion {
public:
    Expansion(LevelKind kind, const PrefabFinder& find, PrefabReporter report_in, std::size_t room)
        : kind_(kind), find_(find), report_in_(std::move(report_in)), room_(room) {}

    std::vector<Record> members;
    std::vector<Variable> variables;
    std::optional<std::vector<Member>> unplaced; ///< Kept only if it is set.

    /// Returns false at the first fault that would recur.
    bool add(const Record& instance, const Reporter& report) {
        const std::string& id = instance.text(key::prefab);
        const Level* const prefab = find_(id);
        if (prefab == nullptr) {
            return true;
        }
        if (prefab->kind != kind_) {
            report.error("the prefab '{}' is for {}s only; remove it", id, prefab->settings.table().name);
            return true;
        }
        if (const auto again = std::ranges::find(open_, id); again != open_.end()) {
            report_ring({again, open_.end()});
            return false;
        }
        if (open_.size() == limits::yaml_depth) {
            report.error("the prefab '{}' is nested past the limit of {} deep; unpack it there", id,
                         limits::yaml_depth);
            return false;
        }
        open_.push_back(id);
        const std::size_t first = members.size();
        note_changes(instance, report);
        const bool is_whole = add_objects(instance, *prefab, report);
        if (is_whole && instance.is_set(key::overrides)) {
            check_overrides(instance, std::span(members).subspan(first), report);
        }
        open_.pop_back();
        if (open_.empty()) {
            changes_.clear();
        }
        return is_whole;
    }

private:
    /// What one prefab declares.
    struct Names {
        std::set<std::string_view> ids;
        std::vector<Variable> variables;
    };

    /// Each prefab of `ring` holds the next, and the last holds the first.
    void report_ring(std::vector<std::string> ring) const {
        std::ranges::rotate(ring, std::ranges::min_element(ring));
        const std::string& next = ring[1 % ring.size()];
        const std::vector<const Record*> instances = find_(ring.front())->all(Trait::Members);
        const Record& link =
            **std::ranges::find(instances, next, [](const Record* each) { return each->text(key::prefab); });
        report_in_(ring.front())
            .at(link.position_of(key::prefab))
            .about(link.text(key::id))
            .error("the prefab '{0}' contains itself ({1} > {0}); remove one of those instances", ring.front(),
                   fmt::join(ring, " > "));
    }

    /// An instance's overrides win over its arguments, and both over those of the instances inside it.
    void note_changes(const Record& instance, const Reporter& report) {
        const std::string prefix = instance.text(key::id) + member_mark;
        for (const Value& change : instance.list(key::overrides)) {
            changes_[prefix + change.as<Record>().text(key::id)].push_front(change.as<Record>());
        }
        if (!instance.is_set(key::arguments)) {
            return;
        }
        const std::vector<Parameter> parameters = parameters_for(instance, find_);
        const List values = arguments_of(instance, parameters, report);
        for (std::size_t index = 0; index < values.size(); ++index) {
            for (const Parameter::Target& target : parameters[index].targets) {
                changes_[prefix + target.member]
                    .emplace_front(*target.table)
                    .set(target.field->name, values[index]);
            }
        }
    }

    void apply_changes(Record& member) const {
        if (const auto found = changes_.find(member.text(key::id)); found != changes_.end()) {
            for (const Record& change : found->second) {
                if (is_for_type_of(change, member)) {
                    apply_override(member, change);
                }
            }
        }
    }

    bool add_objects(const Record& instance, const Level& prefab, const Reporter& report) {
        const auto [known, is_new] = names_.try_emplace(&prefab);
        if (is_new) {
            known->second.variables = variables_of(prefab.settings);
            for (const auto& [key, source] : prefab.objects) {
                known->second.ids.insert(source.text(key::id));
            }
        }
        for (const Variable& variable : known->second.variables) {
            if (variables.size() <= limits::variables) {
                variables.push_back({instance.text(key::id) + member_mark + variable.name, variable.start});
            }
        }
        const Pair origin = origin_of(prefab.settings);
        const Pair at = instance.pair(key::at);
        const Transform placing{.pivot = origin,
                                .turn_deg = instance.number(key::heading),
                                .shift = {at.x - origin.x, at.y - origin.y}};
        for (const auto& [key, source] : prefab.objects) {
            if (members.size() == room_) {
                report.error("with its prefabs, the level is past the limit of {} objects; split it",
                             limits::objects);
                return false;
            }
            Record member = member_from(source, instance, known->second.ids, find_);
            apply_changes(member);
            points_ += point_count_of(member);
            if (points_ > limits::level_points) {
                report.error("with its prefabs, the level is past the limit of {} points; simplify their polygons",
                             limits::level_points);
                return false;
            }
            if (source.has(Trait::Ground)) {
                report.error("the prefab '{}' holds terrain, which only a level can; move it there",
                             instance.text(key::prefab));
                continue;
            }
            if (unplaced) {
                unplaced->push_back({member, placing});
            }
            put_in_place(member, instance, placing);
            drop_changes(members.emplace_back(member));
            if (member.has(Trait::Members) && !add(member, report)) {
                return false;
            }
        }
        return true;
    }

    LevelKind kind_;
    const PrefabFinder& find_;
    PrefabReporter report_in_;
    std::size_t room_;
    std::size_t points_ = 0;
    std::vector<std::string> open_;
    std::map<const Level*, Names> names_;
    std::map<std::string, std::list<Record>> changes_; ///< By a member's whole id. The last one wins.
};

} // namespace

Pair origin_of(const Record& settings) {
    const Pair size = settings.pair(key::size);
    return settings.is_set(key::origin) ? settings.pair(key::origin) : Pair{size.x / 2, size.y / 2};
}

const Record* find_member(const Level& level, std::string_view id, const PrefabFinder& find) {
    const Level* holder = &level;
    for (std::size_t depth = 0; holder != nullptr && depth <= limits::yaml_depth; ++depth) {
        if (const std::optional<ObjectKey> key = holder->key_of(id)) {
            return &holder->objects.at(*key);
        }
        const auto instance = std::ranges::find_if(holder->objects, [id](const auto& keyed) {
            return keyed.second.has(Trait::Members) && id.starts_with(keyed.second.text(key::id) + member_mark);
        });
        if (instance == holder->objects.end()) {
            break;
        }
        id.remove_prefix(instance->second.text(key::id).size() + 1);
        holder = find(instance->second.text(key::prefab));
    }
    return nullptr;
}

std::vector<Record> members_of(const Record& instance, LevelKind kind, const PrefabFinder& find,
                               const Reporter& report) {
    Expansion expansion(kind, find, [&report](const std::string& /*id*/) { return report; }, limits::objects);
    return expansion.add(instance, report) ? std::move(expansion.members) : std::vector<Record>();
}

std::vector<Member> unplaced_members_of(const Record& instance, LevelKind kind, const PrefabFinder& find) {
    Diagnostics reported_by_the_checker;
    const Reporter quiet(reported_by_the_checker, "");
    Expansion expansion(
        kind, find, [&quiet](const std::string& /*id*/) { return Reporter(quiet); }, limits::objects);
    expansion.unplaced.emplace();
    return expansion.add(instance, quiet) ? std::move(*expansion.unplaced) : std::vector<Member>();
}

void expand_prefabs(Level& level, const PrefabFinder& find, const Reporter& report,
                    const PrefabReporter& report_in) {
    parameters_of(level, find, report);
    Expansion expansion(level.kind, find, report_in,
                        limits::objects - std::min(level.objects.size(), limits::objects));
    for (const Record* instance : level.all(Trait::Members)) {
        if (!expansion.add(*instance,
                           report.at(instance->position_of(key::prefab)).about(instance->text(key::id)))) {
            return;
        }
    }
    if (expansion.members.empty()) {
        return;
    }
    for (auto& [key, object] : level.objects) {
        drop_changes(object);
    }
    level.member_variables = std::move(expansion.variables);
    for (Record& member : expansion.members) {
        level.objects.emplace(level.first_free_key++, std::move(member));
    }
    check_ids_and_planet_count(level, report);
}

} // namespace orrery
