#pragma once

#include "formats/io/diagnostics.h"

#include <variant>

namespace orrery {

struct Field;
struct Table;
struct Value;
struct Entry;

struct Pair {
    double x = 0;
    double y = 0;

    auto operator<=>(const Pair&) const = default;
};

/// Data that no table describes, as one line of flow-style YAML.
struct Verbatim {
    std::string yaml;

    bool operator==(const Verbatim&) const = default;
};

using List = std::vector<Value>;

/// The values that a file sets for one table's fields. A getter gives the field's default where it is not set.
/// Naming a field that the table lacks is a programming error, and throws.
class Record {
public:
    explicit Record(const Table& table, Position position = {});

    const Table& table() const { return *table_; }
    const std::vector<Entry>& entries() const { return entries_; }
    bool is(std::string_view table_name) const;

    bool is_set(std::string_view field) const;
    const Value& value(std::string_view field) const;
    bool flag(std::string_view field) const;
    double number(std::string_view field) const;
    int integer(std::string_view field) const;
    const std::string& text(std::string_view field) const;
    Pair pair(std::string_view field) const;
    const List& list(std::string_view field) const;
    const Record& record(std::string_view field) const;

    void reserve(std::size_t field_count);

    /// An empty value unsets the field.
    void set(std::string_view field, Value value);

    Position position() const { return position_; }

    /// Of the field's value if the file sets it, or else of the record.
    Position position_of(std::string_view field) const;

    /// Compares what is set, and not where.
    bool operator==(const Record& other) const;

private:
    const Value* find(std::string_view field) const;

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

/// Like `==`, but a field that is set to its default counts as one that is not set.
bool means_the_same(const Record& left, const Record& right);

} // namespace orrery
