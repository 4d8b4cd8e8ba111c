#pragma once

#include "formats/pack/level_data.h"

namespace orrery::pack {

/// One value of a field that the project declared. A list has one for each item, in order.
struct OwnValue {
    enum class Kind : std::uint32_t { Flag, Integer, Number, Pair, Text };

    TextRef field;
    Kind kind = Kind::Flag;
    std::int32_t x = 0; ///< A number, and each half of a pair, has 12 fraction bits.
    std::int32_t y = 0;
    TextRef text; ///< Also a choice, or an id.
};

/// An object of a type that the project declares, an object with declared fields, or an object that such a field
/// names. The level's declared fields are in an object of type `level`. The simulation reads none of this.
struct OwnObject {
    TextRef type;
    TextRef id;
    Place place;
    Length radius; ///< 0 if its type has none.
    std::uint32_t first_value = 0;
    std::uint32_t value_count = 0;
};

namespace level_section {
inline constexpr Section<OwnObject> own_objects{tag("OWNO")};
inline constexpr Section<OwnValue> own_values{tag("OWNV")};
} // namespace level_section

} // namespace orrery::pack
