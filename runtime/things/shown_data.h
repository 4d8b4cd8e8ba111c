#pragma once

#include "formats/pack/hud_data.h"
#include "formats/pack/variant.h"
#include "runtime/sim/expression_data.h"

/// What a designer shows of a run: the HUD, objectives, bonuses and numbers in texts. The simulation reads none of
/// it.
namespace orrery::things::shown {

/// A counter, a bar or a timer.
struct Readout {
    pack::ReadoutKind kind = pack::ReadoutKind::Counter;
    pack::HudPlace place = pack::HudPlace::TopRight;
    std::uint16_t unused = 0;
    pack::TextRef label;
    pack::Expression value;
    pack::Expression of;
    pack::Expression condition;
};

struct Objective {
    pack::TextRef text;
    pack::Expression done; ///< If there is none, it is done once the level is won.
};

struct Bonus {
    pack::TextRef name;
    pack::TextRef text;
    pack::Expression condition;
    std::int32_t credits = 0;
};

/// An expression that a text has in braces.
struct Insert {
    std::uint32_t text_offset = 0; ///< Of the whole text. The section is sorted by this.
    std::uint32_t spelling = 0; ///< The `name_hash` of the braces and what is in them, which a translation keeps.
    pack::Expression value;
};

inline constexpr pack::Section<pack::HudMove> hud_moves{pack::tag("HUDM")};
inline constexpr pack::Section<Readout> readouts{pack::tag("HUDR")};
inline constexpr pack::Section<Objective> objectives{pack::tag("OBJV")};
inline constexpr pack::Section<Bonus> bonuses{pack::tag("BONS")};
inline constexpr pack::Section<Insert> inserts{pack::tag("INSR")};

} // namespace orrery::things::shown
