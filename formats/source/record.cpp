#include "formats/source/record.h"

#include "formats/source/object_type.h"

#include <algorithm>

namespace orrery {
namespace {

bool values_mean_the_same(const Value& left, const Value& right) {
    if (std::holds_alternative<Record>(left.data) && std::holds_alternative<Record>(right.data)) {
        return means_the_same(left.as<Record>(), right.as<Record>());
    }
    if (std::holds_alternative<List>(left.data) && std::holds_alternative<List>(right.data)) {
        return std::ranges::equal(left.as<List>(), right.as<List>(), values_mean_the_same);
    }
    return left == right;
}

} // namespace

Record::Record(const Table& table, Position position) : table_(&table), position_(position) {}

bool Record::has(FieldKey field) const {
    return table_->find(field) != nullptr;
}

const ObjectType& Record::type() const {
    static constexpr ObjectType of_no_object;
    return table_->type != nullptr ? *table_->type : of_no_object;
}

bool Record::has(Trait trait) const {
    return type().traits.contains(trait);
}

const Value* Record::find(FieldKey field) const {
    for (const Entry& entry : entries_) {
        if (entry.field->name == field) {
            return &entry.value;
        }
    }
    return nullptr;
}

bool Record::is_set(FieldKey field) const {
    return find(field) != nullptr;
}

bool Record::is_given(FieldKey field) const {
    return is_set(field) || table_->field(field).has_own_default;
}

const Value& Record::value(FieldKey field) const {
    const Value* found = find(field);
    return found != nullptr ? *found : table_->field(field).fallback;
}

bool Record::flag(Key<bool> field) const {
    return value(field).as<bool>();
}

double Record::number(Key<double> field) const {
    return value(field).as<double>();
}

int Record::integer(Key<int> field) const {
    return static_cast<int>(value(field).as<double>());
}

const std::string& Record::text(Key<std::string> field) const {
    return value(field).as<std::string>();
}

Pair Record::pair(Key<Pair> field) const {
    return value(field).as<Pair>();
}

const List& Record::list(Key<List> field) const {
    return value(field).as<List>();
}

const Record& Record::record(Key<Record> field) const {
    return value(field).as<Record>();
}

void Record::reserve(std::size_t field_count) {
    entries_.reserve(field_count);
}

void Record::set(FieldKey field, Value value) {
    const Field* row = &table_->field(field);
    const auto place = std::ranges::lower_bound(entries_, row, {}, &Entry::field);
    const bool was_set = place != entries_.end() && place->field == row;
    if (value.is_empty()) {
        entries_.erase(place, was_set ? place + 1 : place);
    } else if (was_set) {
        place->value = std::move(value);
    } else {
        entries_.insert(place, {row, std::move(value)});
    }
}

void Record::unset(FieldKey field) {
    set(field, Value{});
}

Position Record::position_of(FieldKey field) const {
    const Value* found = find(field);
    return found != nullptr && found->position.line > 0 ? found->position : position_;
}

Value placed_at(Value value, Position position) {
    value.position = position;
    if (auto* list = std::get_if<List>(&value.data)) {
        for (Value& item : *list) {
            item = placed_at(std::move(item), position);
        }
    } else if (const auto* record = std::get_if<Record>(&value.data)) {
        value.data = placed_at(*record, position);
    } else if (auto* data = std::get_if<Verbatim>(&value.data)) {
        data->places.clear();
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

bool means_the_same(const Record& left, const Record& right) {
    return left == right ||
           (&left.table() == &right.table() && std::ranges::all_of(left.table().fields, [&](const Field& field) {
               return values_mean_the_same(left.value(field.name), right.value(field.name));
           }));
}

bool Record::operator==(const Record& other) const {
    return table_ == other.table_ && entries_ == other.entries_;
}

} // namespace orrery
