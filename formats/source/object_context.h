#pragma once

#include "formats/source/appearance.h"
#include "formats/source/level_kind.h"

namespace orrery {

/// What the objects of one kind of level take from their project.
class ObjectContext {
public:
    ObjectContext(const Record& project, LevelKind kind);

    const LevelKindInfo& level() const { return info_of(kind_); }
    double units_per_px() const { return level().units_per_px; }

    /// The ship or the aircraft.
    const Record& craft() const { return craft_; }

    /// The kind that an enemy names, or the first if there is none such.
    const Record& kind_of(const Record& enemy) const;

private:
    Record craft_;
    std::vector<Record> enemy_kinds_;
    LevelKind kind_;
};

} // namespace orrery
