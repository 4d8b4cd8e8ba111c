#pragma once

#include "formats/source/field.h"

#include <functional>
#include <optional>

namespace orrery {

/// Whether a field names things of that kind. A surface level is a level.
bool refers_to(const Field& field, Referent referent);

/// Visits each id that `record` or a record in it sets, with the record that holds it.
using ReferenceVisitor = std::function<void(const Record& holder, const Field& field, const Value& id)>;
void for_each_reference(const Record& record, const ReferenceVisitor& visit);

/// Gives the id that is to stand in place of one, or nothing to drop it.
using IdChange = std::function<std::optional<std::string>(const std::string& id)>;

/// A required field that is no list keeps an id that would be dropped.
void change_references(Record& record, Referent referent, const IdChange& change);

/// Follows `from` and the ids under it, such as `from/walk`, to `to`.
std::string renamed_id(const std::string& id, const std::string& from, const std::string& to);

} // namespace orrery
