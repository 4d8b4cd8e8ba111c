#pragma once

#include "formats/source/appearance.h"
#include "formats/source/level_kind.h"

namespace orrery {

/// The project's settings that objects depend on, for one kind of level.
class ObjectContext {
public:
    ObjectContext(const Record& project, LevelKind kind);

    const LevelKindInfo& level() const { return info_of(kind_); }
    double units_per_px() const { return level().units_per_px; }

    /// The settings of the ship or the aircraft.
    const Record& craft() const { return craft_; }

    /// The kind that an enemy names, or the first kind if that name is unknown.
    const Record& kind_of(const Record& enemy) const;

    bool has_enemy_kind(std::string_view id) const;

private:
    Record craft_;
    std::vector<Record> enemy_kinds_;
    LevelKind kind_;
};

} // namespace orrery
