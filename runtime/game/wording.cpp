#include "runtime/game/wording.h"

namespace orrery::game {

std::string_view value_of_placeholder(std::string_view placeholder, std::string_view original,
                                      std::span<const std::string_view> values) {
    for (std::size_t index = 0; index < values.size() && !placeholder.empty(); ++index) {
        const std::string_view named = pack::first_placeholder(original);
        if (named == placeholder) {
            return values[index];
        }
        original = {named.end(), original.end()};
    }
    return placeholder;
}

} // namespace orrery::game
