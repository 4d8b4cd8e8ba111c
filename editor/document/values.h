#pragma once

#include "formats/source/prefab.h"

#include <cmath>
#include <limits>

namespace orrery::editor {

/// Turns an empty text into "not set".
inline Value text_or_unset(const std::string& text) {
    return text.empty() ? Value{} : Value{text};
}

/// What the record itself says, and never the default.
inline Value value_or_unset(const Record& record, FieldKey field) {
    return record.is_set(field) ? record.value(field) : Value{};
}

/// Stands for the x or y of a pair that an edit leaves as each object has it.
inline constexpr double unchanged_half = std::numeric_limits<double>::quiet_NaN();

inline Value with_unchanged_half(Value value, const Value& existing) {
    if (auto* const pair = std::get_if<Pair>(&value.data)) {
        *pair = {std::isnan(pair->x) ? existing.as<Pair>().x : pair->x,
                 std::isnan(pair->y) ? existing.as<Pair>().y : pair->y};
    }
    return value;
}

/// The id of the instance whose member `id` names, or else `id` itself.
inline std::string instance_id_of(const std::string& id) {
    return id.substr(0, id.find(member_mark));
}

} // namespace orrery::editor
