#pragma once

#include "formats/pack/systems.h"
#include "formats/source/record.h"

namespace orrery {

/// A system's settings from the project, with built-in values for those that it leaves out.
struct SystemSettings {
    struct Grade {
        int price = 0;
        double value = 0;
    };

    std::string name;
    std::string help;
    std::string sprite;
    double base_value = 1;     ///< At grade 0.
    std::vector<Grade> grades; ///< From grade 1. There are at most `pack::most_grades`.
};

/// Reads only the project's `systems`.
SystemSettings system_of(const Record& project, pack::System system);

} // namespace orrery
