#pragma once

#include "formats/source/level.h"

namespace orrery {

/// Checks what a level's objects say of each other, and then has each type check its own.
class ObjectChecker {
public:
    ObjectChecker(const Level& level, const ObjectContext& context, const Reporter& report);

    void check_all() const;

    // For a type's `check`.

    const ObjectContext& context() const { return context_; }
    Reporter about(const Record& object, FieldKey field) const;

    /// Null if no object has that id.
    const Record* find(std::string_view id) const;

    /// Reports `id` unless it names an object of that type. A null type is any.
    void follow(const Record& from, const Value& id, const ObjectType* type) const;

private:
    void follow_links(const Record& record) const;

    const Level& level_;
    const ObjectContext& context_;
    const Reporter& report_;
    std::map<std::string_view, const Record*> objects_; ///< By id.
};

/// For a problem with one of an object's fields.
Reporter about_field(const Reporter& report, const Record& object, FieldKey field);

} // namespace orrery
