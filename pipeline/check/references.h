#pragma once

#include "pipeline/project/project.h"

namespace orrery {

/// Checks every reference field of a record, and of the records in it, against what the project has.
class ReferenceChecker {
public:
    explicit ReferenceChecker(const Project& project);

    void check(const Record& record, const Reporter& report) const;

private:
    void check_value(const Field& field, const Value& value, const Reporter& report) const;

    std::map<Referent, std::vector<std::string>> known_;
    mutable std::map<std::pair<Referent, std::string>, std::string> advice_; ///< One typo is often on many objects.
};

} // namespace orrery
