#pragma once

#include "formats/io/json.h"

#include <optional>

namespace orrery::cli {

template <typename T>
Json or_null(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

} // namespace orrery::cli
