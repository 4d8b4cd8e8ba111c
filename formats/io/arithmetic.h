#pragma once

#include <optional>
#include <string_view>

namespace orrery {

/// The value of numbers joined by `+ - * /` and brackets, such as `(60 + 4) / 2`. Nothing if the text is anything
/// else, or if some step of it has no finite value.
std::optional<double> evaluate_arithmetic(std::string_view text);

} // namespace orrery
