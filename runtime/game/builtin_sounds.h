#pragma once

#include <array>
#include <string_view>

namespace orrery::builtin {

/// The ids of the sounds that every bake supplies. A file such as `sounds/builtin/shot.wav` replaces one.
inline constexpr std::array<std::string_view, 0> all_sounds{};

} // namespace orrery::builtin
