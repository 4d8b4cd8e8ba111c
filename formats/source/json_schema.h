#pragma once

#include "formats/io/json.h"
#include "formats/source/schema.h"

/// The tables as JSON Schemas of draft 7, which is what text editors read. The schemas accept the same spellings as
/// the reader, such as a quoted number, but do not know which ids exist.
namespace orrery {

Json project_json_schema();

/// The schema for levels and prefabs of both kinds.
Json level_json_schema(const Schema& schema);

} // namespace orrery
