#pragma once

#include "formats/source/level.h"

namespace orrery {

/// Checks the links between a level's objects, and then runs each type's `check`.
class ObjectChecker {
public:
    ObjectChecker(const Level& level, const ObjectContext& context, const Reporter& report);

    void check_all() const;

    // A type's `check` uses the functions below.

    const Level& level() const { return level_; }
    const ObjectContext& context() const { return context_; }
    Reporter about(const Record& object, FieldKey field) const;

    /// Null if no object has that id.
    const Record* find(std::string_view id) const;

    /// Reports an error unless `id` names an object of `type`. A null `type` accepts any object.
    void follow(const Record& from, const Value& id, const ObjectType* type) const;

private:
    void follow_links(const Record& record) const;

    const Level& level_;
    const ObjectContext& context_;
    const Reporter& report_;
    std::map<std::string_view, const Record*> objects_; ///< By id.
};

/// A reporter that points at one of an object's fields.
Reporter about_field(const Reporter& report, const Record& object, FieldKey field);

} // namespace orrery
