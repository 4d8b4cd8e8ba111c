#pragma once

#include "formats/pack/campaign_variables.h"
#include "formats/pack/level_data.h"

namespace orrery::pack {

inline constexpr FileType replay_file{tag("ORPL"), 1};

/// The controls during one tick. Each axis runs from -127 to 127.
struct Input {
    std::int8_t turn = 0;   ///< Positive turns or banks to the right.
    std::int8_t pitch = 0;  ///< Positive pulls the nose up. Orbit levels ignore it.
    std::int8_t thrust = 0; ///< In orbit, the engine's power. On a surface, it moves the throttle.
    std::uint8_t buttons = 0;

    static constexpr std::int8_t full = 127;
    static constexpr std::uint8_t fire_button = 1;
    static constexpr std::uint8_t tow_button = 2;
};

struct StartConditions {
    std::uint32_t seed = 0;
    std::uint32_t is_elsewhere = 0; ///< 1 to start at `place` and not at the level's own start.
    Place place;
    std::uint32_t has_weather = 0; ///< 1 to fly in `weather` and not in the level's own.
    Weather weather;
    Loadout loadout; ///< The player's grades. A level may overrule them.
    CampaignVariables variables;

    /// 1 for a run that was recorded under `last_plain_air_rules` or before. It is flown as it was then: with no
    /// air currents, no air brake and no glider's trim. A replay stores this as its rules' version.
    std::uint32_t has_plain_air = 0;
};

inline constexpr std::uint32_t last_plain_air_rules = 2;

struct ReplayHeader {
    TextRef level_id;
    std::uint32_t rules_version = 0;
    std::uint32_t simulation_hash = 0; ///< The level's hash when the run was recorded.
    StartConditions start;
};

namespace replay_section {
inline constexpr Section<std::uint8_t> header{tag("HEAD")};
inline constexpr Section<CampaignVariables::Entry> variables{tag("VARS")};
inline constexpr Section<Input> inputs{tag("INPT")};
inline constexpr Section<std::uint16_t> checks{tag("CHCK")}; ///< The low half of the state's hash after each tick.
} // namespace replay_section

struct ReplayView {
    ReplayHeader header;
    std::string_view level_id;
    std::span<const Input> inputs;
    std::span<const std::uint16_t> checks; ///< As many as there are inputs.
};

/// The `header` section, in the newest version.
using StoredReplayHeader = std::array<std::uint8_t, 108>;
StoredReplayHeader store(ReplayHeader header);

/// Opens a replay of any released version.
Fault open(ByteView file, ReplayView& replay);

} // namespace orrery::pack
