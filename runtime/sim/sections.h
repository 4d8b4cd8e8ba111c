#pragma once

#include "formats/pack/level_data.h"

namespace orrery::pack {

struct LevelView;

/// Use this as a section's `State` to give each item one bit, which starts clear.
struct Flag {};

/// A section of a baked level. If `State` is given, the simulation's state block holds one `State` for each item,
/// which starts as zeros.
template <Plain Item, typename State = void>
struct LevelSection : Section<Item> {
    explicit constexpr LevelSection(Tag letters) : Section<Item>{letters} {}
};

/// State that a kind of object has once, and only in a level where the section `owner` has items. The pack has no
/// section with its `tag`.
template <Plain State>
struct SharedState {
    Tag tag = 0;
    Tag owner = 0;
};

/// Describes a section in its kind of object's list. These rows drive opening a level, hashing it and laying
/// out its state.
struct SectionRow {
    Tag tag = 0;
    bool is_hashed = false;
    std::size_t item_bytes = 0;
    std::size_t state_bytes = 0; ///< For each item.
    bool has_flags = false;
    Tag owner = 0; ///< Only for a `SharedState`.
    void (*bind)(LevelView& level, ByteView bytes) = [](LevelView&, ByteView) {};
};

/// Lists a section that is only shown, or is derived from others, so that changing it leaves replays valid. The
/// optional `member` is a span in `LevelView` to point at the section, for code that reads it often.
template <auto member = nullptr, typename Item>
constexpr SectionRow unhashed(Section<Item> section) {
    SectionRow row{.tag = section.tag, .item_bytes = sizeof(Item)};
    if constexpr (!std::is_null_pointer_v<decltype(member)>) {
        row.bind = [](LevelView& level, ByteView bytes) { level.*member = items_in<Item>(bytes); };
    }
    return row;
}

/// Lists a section that the simulation reads. Changing the section makes replays stale.
template <auto member = nullptr, typename Item, typename State>
constexpr SectionRow hashed(LevelSection<Item, State> section) {
    SectionRow row = unhashed<member>(section);
    row.is_hashed = true;
    if constexpr (std::is_same_v<State, Flag>) {
        row.has_flags = true;
    } else if constexpr (!std::is_void_v<State>) {
        static_assert(Plain<State> && sizeof(State) % 4 == 0, "the state is hashed as words");
        row.state_bytes = sizeof(State);
    }
    return row;
}

template <typename State>
constexpr SectionRow shared(SharedState<State> state) {
    static_assert(sizeof(State) % 4 == 0, "the state is hashed as words");
    return {.tag = state.tag, .state_bytes = sizeof(State), .owner = state.owner};
}

} // namespace orrery::pack
