#pragma once

#include "formats/pack/saved_game.h"

#include <optional>

namespace orrery::shell {

/// The names that a cue writes between braces, in the order of `pack::Action`.
inline constexpr std::array<std::string_view, pack::action_count> action_names{
    "left", "right", "thrust", "fire", "climb", "dive", "faster", "slower", "camera", "pause", "restart", "tow"};

/// The action that a placeholder such as `{thrust}` names.
constexpr std::optional<pack::Action> action_in_braces(std::string_view placeholder) {
    for (std::size_t action = 0; action < action_names.size(); ++action) {
        if (const std::string_view name = action_names[action];
            placeholder.size() == name.size() + 2 &&
            std::string_view(placeholder.data() + 1, name.size()) == name) {
            return static_cast<pack::Action>(action);
        }
    }
    return std::nullopt;
}

bool is_used_in(pack::LevelKind kind, pack::Action action);

/// Two actions may share a key only if no level uses both. If `code` is taken, it changes places with the action's
/// old key everywhere, which can make no new clash. Returns the action that had it.
std::optional<pack::Action> bind_key(pack::Keys& keys, pack::Action action, std::uint16_t code);

/// Gives a key to each action that is newer than a save, and leaves every saved key as it is. The action gets its
/// default, or if that is taken, another of the defaults that is free.
void bind_new_actions(pack::Keys& keys, const pack::Keys& defaults);

} // namespace orrery::shell
