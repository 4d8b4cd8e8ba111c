#pragma once

#include "formats/baked/roster.h"
#include "runtime/sim/level_view.h"

#include <algorithm>

namespace orrery::player {

/// Where the objects of one bake of a level are in another. Each list has, for each index in the first bake, the
/// index in the second, or `pack::none` for an object that is gone.
struct Matches {
    using List = std::vector<std::uint32_t>;

    Matches(const pack::LevelView& from, const pack::Roster& from_names, const pack::LevelView& to,
            const pack::Roster& to_names);

    List planets;
    List bodies;
    List beacons;
    List enemies;
    List triggers;
    List variables;

    // These are built on the others.
    List cargoes;
    List guns;
    List crossings;

    /// For sections whose items each have a `body`.
    template <typename Item>
    List by_body(std::span<const Item> from, std::span<const Item> to) const;

private:
    pack::Subject subject_for(pack::Subject subject) const;
};

/// `pack::none` stays as it is.
inline std::uint32_t match_of(const Matches::List& list, std::uint32_t index) {
    return index != pack::none ? list[index] : pack::none;
}

/// Calls `visit(from, to)` with both indices of each object that is in both bakes.
template <typename Visit>
void for_each_match(const Matches::List& list, Visit visit) {
    for (std::uint32_t from = 0; from < list.size(); ++from) {
        if (list[from] != pack::none) {
            visit(from, list[from]);
        }
    }
}

template <typename Item>
Matches::List Matches::by_body(std::span<const Item> from, std::span<const Item> to) const {
    List list;
    for (const Item& item : from) {
        const auto found = std::ranges::lower_bound(to, bodies[item.body], {}, &Item::body);
        const bool is_there = found != to.end() && found->body == bodies[item.body];
        list.push_back(is_there ? static_cast<std::uint32_t>(found - to.begin()) : pack::none);
    }
    return list;
}

} // namespace orrery::player
