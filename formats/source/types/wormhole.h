#pragma once

#include "formats/source/body.h"
#include "formats/source/object_checker.h"

namespace orrery::key {
inline constexpr Key<std::string> to{"to"};
} // namespace orrery::key

namespace orrery::types::wormhole {

extern const ObjectType type;

inline TypeFields describe(const LevelKindInfo& level) {
    return body_type_fields(
        level,
        "Moves what enters it to another wormhole, at the same speed, turned by the difference of their headings.",
        area_fields(level, body_radius_field(level, 40)),
        {link_field(key::to, "The wormhole that it leads to.").linking_to(type).by_default("an exit only")});
}

inline Appearance look(const Record& wormhole, const ObjectContext& /*context*/) {
    return first_named({&wormhole}, builtin::wormhole, extent_of(wormhole));
}

inline void check(std::span<const Record* const> wormholes, const ObjectChecker& checker) {
    const auto leads_on = [](const Record* wormhole) { return wormhole->is_set(key::to); };
    if (wormholes.size() > 1 && std::ranges::none_of(wormholes, leads_on)) {
        checker.about(*wormholes.front(), key::to)
            .warning("no wormhole leads anywhere; set the 'to' of '{}' to another, such as '{}'",
                     wormholes.front()->text(key::id), wormholes.back()->text(key::id));
    }
    for (const Record* wormhole : wormholes) {
        if (wormhole->is_set(key::to) && checker.find(wormhole->text(key::to)) == wormhole) {
            checker.about(*wormhole, key::to)
                .error("the wormhole '{}' leads to itself; name another, or remove 'to'", wormhole->text(key::id));
        }
    }
}

inline constexpr ObjectType type{
    .name = "wormhole",
    .only_in = LevelKind::Orbit,
    .traits = {Trait::Body},
    .describe = describe,
    .shortcut = 'W',
    .colour = Rgba::hex(0xB48CFF),
    .look = look,
    .movement = body_movement,
    .deflects = [](const Record& /*wormhole*/) { return true; },
    .uses = body_uses,
    .check = check,
};

} // namespace orrery::types::wormhole
