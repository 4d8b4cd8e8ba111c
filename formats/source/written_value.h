#pragma once

#include "formats/source/field.h"

namespace orrery {

/// The value to format for a field. An expression is text, but one that is only a number needs no quotes.
inline Value as_written(const Field& field, const Value& value) {
    if (field.role == Role::Expression) {
        const auto& text = value.as<std::string>();
        const std::size_t first_digit = text.starts_with('-') ? 1 : 0;
        if (text.size() > first_digit && text.find_first_not_of("0123456789", first_digit) == std::string::npos) {
            return {Verbatim{text}};
        }
    }
    return value;
}

} // namespace orrery
