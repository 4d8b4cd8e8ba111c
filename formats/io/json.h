#pragma once

#include "formats/io/buffer.h"

#include <nlohmann/json.hpp>

#include <string>

namespace orrery {

/// Keys are sorted, so the same content always gives the same bytes.
using Json = nlohmann::json;

/// Indented, with a final line break. A file name that is not UTF-8 gets U+FFFD, as JSON cannot hold it.
inline std::string json_text(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace orrery
