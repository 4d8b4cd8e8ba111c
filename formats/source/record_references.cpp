#include "formats/source/record_references.h"

namespace orrery {
namespace {

void visit_references(const Record& holder, const Field& field, const Value& value, const ReferenceVisitor& visit) {
    if (const auto* list = std::get_if<List>(&value.data)) {
        for (const Value& item : *list) {
            visit_references(holder, field, item, visit);
        }
    } else if (field.kind == FieldKind::Record) {
        for_each_reference(value.as<Record>(), visit);
    } else if (field.kind == FieldKind::Reference) {
        visit(holder, field, value);
    }
}

Value with_changed_ids(Value value, const Field& field, Referent referent, const IdChange& change) {
    if (auto* list = std::get_if<List>(&value.data)) {
        const bool was_empty = list->empty();
        for (Value& item : *list) {
            item = with_changed_ids(std::move(item), field, referent, change);
        }
        std::erase_if(*list, [](const Value& item) { return item.is_empty(); });
        return list->empty() && !was_empty && !field.is_required ? Value{} : value;
    }
    if (auto* record = std::get_if<Record>(&value.data)) {
        change_references(*record, referent, change);
    } else if (const std::optional<std::string> id = change(value.as<std::string>())) {
        value.data = *id;
    } else if (field.is_list || !field.is_required) {
        return {};
    }
    return value;
}

} // namespace

bool refers_to(const Field& field, Referent referent) {
    const auto plain = [](Referent any) { return any == Referent::SurfaceLevel ? Referent::Level : any; };
    return field.kind == FieldKind::Reference && plain(field.referent) == plain(referent);
}

void for_each_reference(const Record& record, const ReferenceVisitor& visit) {
    for (const Entry& entry : record.entries()) {
        if (entry.field->kind == FieldKind::Record || entry.field->kind == FieldKind::Reference) {
            visit_references(record, *entry.field, entry.value, visit);
        }
    }
}

void change_references(Record& record, Referent referent, const IdChange& change) {
    for (const Field& field : record.table().fields) {
        if ((field.kind == FieldKind::Record || refers_to(field, referent)) && record.is_set(field.name)) {
            record.set(field.name, with_changed_ids(record.value(field.name), field, referent, change));
        }
    }
}

std::string renamed_id(const std::string& id, const std::string& from, const std::string& to) {
    return id == from || id.starts_with(from + '/') ? to + id.substr(from.size()) : id;
}

} // namespace orrery
