#pragma once

#include "formats/io/diagnostics.h"
#include "formats/source/key.h"

#include <variant>

namespace orrery {

struct Field;
struct Table;
struct Value;
struct Entry;
struct ObjectType;
enum class Trait;

struct Pair {
    double x = 0;
    double y = 0;

    auto operator<=>(const Pair&) const = default;
};

/// Data that no table describes, as one line of flow-style YAML.
struct Verbatim {
    std::string yaml;
    std::vector<Position> places; ///< For `Role::Arguments`, where each key and each value was read, in turn.

    bool operator==(const Verbatim& other) const { return yaml == other.yaml; }
};

using List = std::vector<Value>;

/// The values that a file sets for one table's fields. A getter gives the field's default where it is not set.
/// Naming a field that the table lacks is a programming error, and throws.
class Record {
public:
    explicit Record(const Table& table, Position position = {});

    const Table& table() const { return *table_; }
    const std::vector<Entry>& entries() const { return entries_; }

    /// Whether the record's table has such a field.
    bool has(FieldKey field) const;

    /// A record that is not an object has a type with no traits.
    const ObjectType& type() const;
    bool has(Trait trait) const;

    bool is_set(FieldKey field) const;
    /// Whether the field is set, or has a default from the project's own type.
    bool is_given(FieldKey field) const;
    const Value& value(FieldKey field) const;
    bool flag(Key<bool> field) const;
    double number(Key<double> field) const;
    int integer(Key<int> field) const;
    const std::string& text(Key<std::string> field) const;
    Pair pair(Key<Pair> field) const;
    const List& list(Key<List> field) const;
    const Record& record(Key<Record> field) const;

    void reserve(std::size_t field_count);

    /// An empty value unsets the field.
    void set(FieldKey field, Value value);

    template <typename T>
    void set(Key<T> field, std::type_identity_t<T> value);

    void unset(FieldKey field);

    Position position() const { return position_; }

    /// The position of the field's value if the file sets it, or else of the record.
    Position position_of(FieldKey field) const;

    /// Compares the values that are set, and ignores positions.
    bool operator==(const Record& other) const;

private:
    const Value* find(FieldKey field) const;

    const Table* table_;
    Position position_;
    std::vector<Entry> entries_; ///< In the table's order.
};

struct Value {
    std::variant<std::monostate, bool, double, std::string, Pair, List, Record, Verbatim> data;
    Position position;

    bool is_empty() const { return std::holds_alternative<std::monostate>(data); }

    template <typename T>
    const T& as() const {
        return std::get<T>(data);
    }

    bool operator==(const Value& other) const { return data == other.data; }
};

struct Entry {
    const Field* field = nullptr;
    Value value;

    bool operator==(const Entry&) const = default;
};

template <typename T>
void Record::set(Key<T> field, std::type_identity_t<T> value) {
    using Stored = std::conditional_t<std::is_same_v<T, int>, double, T>;
    set(FieldKey(field), Value{static_cast<Stored>(std::move(value))});
}

/// A copy in which every value, at any depth, counts as read from `position`.
Value placed_at(Value value, Position position);
Record placed_at(const Record& record, Position position);

/// Like `==`, but a field that is set to its default counts as one that is not set.
bool means_the_same(const Record& left, const Record& right);

} // namespace orrery
