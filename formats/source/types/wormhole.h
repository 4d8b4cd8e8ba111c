#pragma once

#include "formats/source/object_checker.h"

namespace orrery::key {
inline constexpr Key<std::string> to{"to"};
} // namespace orrery::key

namespace orrery::types::wormhole {

extern const ObjectType type;

inline TypeFields describe(const LevelKindInfo& level) {
    return {
        "Moves what enters it to another wormhole, at the same speed, turned by the difference of their headings.",
        {
            length_field(level, key::radius, {1, 4'096}, 40, "How near a centre must come, to enter.")
                .as(Role::Radius),
            heading_field(),
            link_field(key::to, "The wormhole that it leads to.").linking_to(type).by_default("an exit only"),
            sprite_field("built in"),
            model_field(),
        }};
}

inline Appearance look(const Record& wormhole, const ObjectContext& /*context*/) {
    return first_named({&wormhole}, builtin::wormhole, 2 * wormhole.number(key::radius));
}

inline void check(std::span<const Record* const> wormholes, const ObjectChecker& checker) {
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
    .describe = describe,
    .shortcut = 'W',
    .colour = Rgba::hex(0xB48CFF),
    .look = look,
    .deflects = [](const Record& /*wormhole*/) { return true; },
    .check = check,
};

} // namespace orrery::types::wormhole
