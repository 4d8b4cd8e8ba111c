#pragma once

#include "formats/source/prefab.h"

#include <cmath>
#include <limits>

namespace orrery::editor {

/// For a field in which an empty text means "not set".
inline Value text_or_unset(const std::string& text) {
    return text.empty() ? Value{} : Value{text};
}

/// What the record itself says, and never the default.
inline Value value_or_unset(const Record& record, FieldKey field) {
    return record.is_set(field) ? record.value(field) : Value{};
}

/// As a half of a pair that is set on several objects, it leaves each its own.
inline constexpr double own_half = std::numeric_limits<double>::quiet_NaN();

inline Value with_own_half(Value value, const Value& own) {
    if (auto* const pair = std::get_if<Pair>(&value.data)) {
        *pair = {std::isnan(pair->x) ? own.as<Pair>().x : pair->x,
                 std::isnan(pair->y) ? own.as<Pair>().y : pair->y};
    }
    return value;
}

/// The id of the instance whose member `id` names, or else `id` itself.
inline std::string instance_id_of(const std::string& id) {
    return id.substr(0, id.find(member_mark));
}

} // namespace orrery::editor
