#pragma once

#include "formats/source/field.h"

#include <algorithm>
#include <cctype>

namespace orrery {

/// The value to format for a field. Arithmetic such as `keys >= 3` or `-1` needs no quotes. A lone word is left to
/// `format_text`, as YAML gives some a meaning.
inline Value as_written(const Field& field, const Value& value) {
    if (field.role != Role::Expression) {
        return value;
    }
    const auto& text = value.as<std::string>();
    const auto is_letter = [](unsigned char sign) { return std::isalpha(sign) != 0; };
    const auto starts_term = [](unsigned char sign) { return std::isalnum(sign) != 0 || sign == '('; };
    const auto is_safe = [&](char sign) {
        return starts_term(sign) || std::string_view(" _.)+-*/%<>=!").find(sign) != std::string_view::npos;
    };
    const std::size_t first = text.starts_with('-') ? 1 : 0;
    const bool is_plain = text.size() > first && starts_term(text[first]) && text.back() != ' ' &&
                          std::ranges::all_of(text, is_safe) && !std::ranges::all_of(text, is_letter);
    return is_plain ? Value{Verbatim{text}} : value;
}

} // namespace orrery
