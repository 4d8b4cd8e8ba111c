#pragma once

#include "formats/source/rule_names.h"
#include "pipeline/level/appearance.h"

namespace orrery {

/// Checks the links between a level's objects, and runs each type's checks.
void check_object_links(const Level& level, const Appearances& appearances, const RuleNames& names, bool is_prefab,
                        const Reporter& report);

/// Checks what each boss's stages say of its parts.
void check_enemy_kinds(const Record& project, const Reporter& report);

} // namespace orrery
