#pragma once

#include "formats/source/level.h"

#include <functional>

namespace orrery {

/// Visits each text that the player reads, at any depth of a record, with the record and the field that hold it.
using ShownTextVisitor = std::function<void(const Record& holder, const Field& field, const Value& text)>;
void for_each_shown_text(const Record& record, const ShownTextVisitor& visit);
void for_each_shown_text(const Level& level, const ShownTextVisitor& visit);

} // namespace orrery
