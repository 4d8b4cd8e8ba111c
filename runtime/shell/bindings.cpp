#include "runtime/shell/bindings.h"

namespace orrery::shell {
namespace {

bool are_used_together(pack::Action one, pack::Action other) {
    using enum pack::LevelKind;
    return (is_used_in(Orbit, one) && is_used_in(Orbit, other)) ||
           (is_used_in(Surface, one) && is_used_in(Surface, other));
}

} // namespace

bool is_used_in(pack::LevelKind kind, pack::Action action) {
    using enum pack::Action;
    if (kind == pack::LevelKind::Surface) {
        return action != Thrust && action != Tow;
    }
    return action != Climb && action != Dive && action != Faster && action != Slower && action != Camera;
}

std::optional<pack::Action> bind_key(pack::Keys& keys, pack::Action action, std::uint16_t code) {
    const std::uint16_t old_code = keys[static_cast<std::size_t>(action)];
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const auto rival = static_cast<pack::Action>(index);
        if (rival == action || keys[index] != code || !are_used_together(action, rival)) {
            continue;
        }
        for (std::uint16_t& key : keys) {
            if (key == code || key == old_code) {
                key = key == code ? old_code : code;
            }
        }
        return rival;
    }
    keys[static_cast<std::size_t>(action)] = code;
    return std::nullopt;
}

void bind_new_actions(pack::Keys& keys, const pack::Keys& defaults) {
    for (std::size_t action = 0; action < keys.size(); ++action) {
        const auto is_free = [&](std::uint16_t code) {
            for (std::size_t rival = 0; rival < keys.size(); ++rival) {
                if (keys[rival] == code &&
                    are_used_together(static_cast<pack::Action>(action), static_cast<pack::Action>(rival))) {
                    return false;
                }
            }
            return true;
        };
        for (std::size_t back = 0; back <= action && keys[action] == pack::unbound_key; ++back) {
            keys[action] = is_free(defaults[action - back]) ? defaults[action - back] : pack::unbound_key;
        }
    }
}

} // namespace orrery::shell
