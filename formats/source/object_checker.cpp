#include "formats/source/object_checker.h"

#include "formats/io/text.h"
#include "formats/source/area.h"
#include "formats/source/record_references.h"

namespace orrery {

ObjectChecker::ObjectChecker(const Level& level, const ObjectContext& context, const Reporter& report)
    : level_(level), context_(context), report_(report) {
    for (const auto& [key, object] : level.objects) {
        objects_.emplace(object.text(key::id), &object);
    }
}

void ObjectChecker::check_all() const {
    follow_links(level_.settings);
    std::map<const ObjectType*, std::vector<const Record*>> by_type;
    std::size_t points = 0;
    for (const auto& [key, object] : level_.objects) {
        follow_links(object);
        const bool was_within_limit = points <= limits::level_points;
        points += point_count_of(object);
        if (was_within_limit && has_area(object)) {
            check_area(object, *this);
        }
        if (was_within_limit && points > limits::level_points) {
            about(object, key::points)
                .error("the level's polygons and paths are past the limit of {} points; simplify some",
                       limits::level_points);
        }
        by_type[&object.type()].push_back(&object);
    }
    for (const ObjectType* type : builtin_types()) {
        type->check(by_type[type], *this);
    }
}

Reporter ObjectChecker::about(const Record& object, FieldKey field) const {
    return about_field(report_, object, field);
}

const Record* ObjectChecker::find(std::string_view id) const {
    const auto found = objects_.find(id);
    return found != objects_.end() ? found->second : nullptr;
}

void ObjectChecker::follow(const Record& from, const Value& id, const ObjectType* type) const {
    const auto& name = id.as<std::string>();
    const auto fits = [type](const Record& object) { return type == nullptr || &object.type() == type; };
    if (const Record* const named = find(name); named != nullptr && fits(*named)) {
        return;
    }
    std::vector<std::string> ids;
    for (const auto& [known, object] : objects_) {
        if (fits(*object) && object != &from) {
            ids.emplace_back(known);
        }
    }
    const std::string_view any = noun_for(Referent::Object);
    report_.at(id.position)
        .about(from.has(key::id) ? from.text(key::id) : "")
        .because_unknown(any, name)
        .error("the level has no {} '{}'; {}", type != nullptr ? level_.find_type(type->name)->key : any, name,
               suggest(name, ids, "give the id of one"));
}

void ObjectChecker::follow_links(const Record& record) const {
    const ObjectType& type = record.type();
    for_each_reference(record, [&](const Record& /*holder*/, const Field& field, const Value& id) {
        // A group may be a tag, which the checks of rules know.
        if (field.referent == Referent::Object && field.role != Role::Group &&
            type.uses(field.name, record, context_)) {
            follow(record, id, type.linked_type(field, record));
        }
    });
}

Reporter about_field(const Reporter& report, const Record& object, FieldKey field) {
    return report.at(object.position_of(field)).about(object.text(key::id));
}

} // namespace orrery
