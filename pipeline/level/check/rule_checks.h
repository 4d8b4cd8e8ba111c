#pragma once

#include "formats/source/rule_names.h"

namespace orrery {

/// Checks each name in a level's rules and expressions, and that each action suits its target. A prefab by itself
/// may name what only its levels have.
void check_rules(const Level& level, const RuleNames& names, const ObjectContext& context, bool is_prefab,
                 const Reporter& report);

/// Reports each name in an expression that the level lacks.
void check_expression(const Value& text, std::string_view scope, const RuleNames& names, const Reporter& report);

} // namespace orrery
