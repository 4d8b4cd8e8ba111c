#include "formats/source/object_context.h"

#include "formats/source/project.h"

#include <algorithm>

namespace orrery {

ObjectContext::ObjectContext(const Record& project, LevelKind kind)
    : craft_(project.record(info_of(kind).craft)), enemy_kinds_(enemy_kinds_of(project)), kind_(kind) {}

const Record& ObjectContext::kind_of(const Record& enemy) const {
    const auto found = std::ranges::find_if(
        enemy_kinds_, [&](const Record& kind) { return kind.text(key::id) == enemy.text(key::kind); });
    if (found != enemy_kinds_.end()) {
        return *found;
    }
    const Record* const builtin = find_builtin_enemy_kind(enemy.text(key::kind));
    return builtin != nullptr ? *builtin : enemy_kinds_.front();
}

bool ObjectContext::has_enemy_kind(std::string_view id) const {
    return std::ranges::any_of(enemy_kinds_, [id](const Record& kind) { return kind.text(key::id) == id; });
}

} // namespace orrery
