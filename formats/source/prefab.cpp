#include "formats/source/prefab.h"

#include "formats/io/limits.h"
#include "formats/source/area.h"
#include "formats/source/record_references.h"
#include "formats/source/transform.h"
#include "formats/source/types/instance.h"

#include <algorithm>

namespace orrery {
namespace {

Record placed_at(const Record& record, Position position);

Value placed_at(Value value, Position position) {
    value.position = position;
    if (auto* list = std::get_if<List>(&value.data)) {
        for (Value& item : *list) {
            item = placed_at(std::move(item), position);
        }
    } else if (const auto* record = std::get_if<Record>(&value.data)) {
        value.data = placed_at(*record, position);
    }
    return value;
}

Record placed_at(const Record& record, Position position) {
    Record placed(record.table(), position);
    for (const Entry& entry : record.entries()) {
        placed.set(entry.field->name, placed_at(entry.value, position));
    }
    return placed;
}

/// `own_ids` are those of the prefab's objects. Any other name is a tag, or an object of the level.
Record member_from(const Record& source, const Record& instance, Pair origin,
                   const std::set<std::string_view>& own_ids) {
    const std::string prefix = instance.text(key::id) + member_mark;
    const Pair at = instance.pair(key::at);
    Record moved = source;
    moved.set(key::id, prefix + source.text(key::id));
    change_references(moved, Referent::Object, [&](const std::string& id) {
        return own_ids.contains(id) || own_ids.contains(id.substr(0, id.find(member_mark))) ? prefix + id : id;
    });
    const Transform placing{
        .pivot = origin, .turn_deg = instance.number(key::heading), .shift = {at.x - origin.x, at.y - origin.y}};
    transform_object(moved, placing);
    transform_destinations(moved, placing);
    if (const Field* const height = moved.table().find(Role::Height);
        height != nullptr && instance.is_set(key::lift) && !stands_on_ground(moved)) {
        set_number(moved, height->name, moved.number(height->name) + instance.number(key::lift));
    }
    return placed_at(moved, instance.position());
}

class Expansion {
public:
    Expansion(LevelKind kind, const PrefabFinder& find, PrefabReporter report_in, std::size_t room)
        : kind_(kind), find_(find), report_in_(std::move(report_in)), room_(room) {}

    std::vector<Record> members;
    std::vector<Variable> variables;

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
        const bool is_whole = add_objects(instance, *prefab, report);
        open_.pop_back();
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
        for (const auto& [key, source] : prefab.objects) {
            if (members.size() == room_) {
                report.error("with its prefabs, the level is past the limit of {} objects; split it",
                             limits::objects);
                return false;
            }
            points_ += point_count_of(source);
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
            const Record member =
                members.emplace_back(member_from(source, instance, origin_of(prefab.settings), known->second.ids));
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
};

} // namespace

Pair origin_of(const Record& settings) {
    const Pair size = settings.pair(key::size);
    return settings.is_set(key::origin) ? settings.pair(key::origin) : Pair{size.x / 2, size.y / 2};
}

std::vector<Record> members_of(const Record& instance, LevelKind kind, const PrefabFinder& find,
                               const Reporter& report) {
    Expansion expansion(kind, find, [&report](const std::string& /*id*/) { return report; }, limits::objects);
    return expansion.add(instance, report) ? std::move(expansion.members) : std::vector<Record>();
}

void expand_prefabs(Level& level, const PrefabFinder& find, const Reporter& report,
                    const PrefabReporter& report_in) {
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
    level.member_variables = std::move(expansion.variables);
    for (Record& member : expansion.members) {
        level.objects.emplace(level.first_free_key++, std::move(member));
    }
    check_ids_and_planet_count(level, report);
}

} // namespace orrery
