#pragma once

#include "pipeline/project/sources.h"

namespace orrery {

/// Checks every reference field of a record, and of the records in it, against what the project has. References to
/// a level's objects are left to `check_object_links`.
class ReferenceChecker {
public:
    explicit ReferenceChecker(StepInputs& inputs) : inputs_(inputs) {}

    void check(const Record& record, const Reporter& report);

private:
    std::string fault_of(Referent referent, const std::string& id);

    StepInputs& inputs_;
    std::map<std::pair<Referent, std::string>, std::string> faults_; ///< One id is often on many objects.
};

} // namespace orrery
