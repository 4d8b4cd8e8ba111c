#pragma once

#include "formats/base/angle.h"
#include "formats/base/colour.h"
#include "formats/pack/container.h"
#include "formats/pack/cue.h"
#include "formats/pack/gravity_data.h"
#include "formats/pack/systems.h"
#include "formats/pack/weather_data.h"

/// A baked level, which is the same bytes on every target.
namespace orrery::pack {

inline constexpr FileType level_file{tag("OLVL"), 1};

enum class LevelKind : std::uint32_t { Orbit, Surface };

struct Weapon {
    Length range;
    Speed speed;
    Scalar damage;
    std::int32_t reload_ticks = 0;
    std::int32_t life_ticks = 0;
    std::int32_t shots = 1; ///< Fired at once, in a fan.
    Angle spread;           ///< Between neighbours in the fan.

    static constexpr std::int32_t most_shots = 64;
};

struct Ship {
    Length radius;
    Acceleration thrust;
    Angle turn_per_tick;
    Scalar fuel_s;
    Scalar shields;
    Speed landing_speed;
    Weapon weapon;
};

struct Aircraft {
    Fixed<24> wing_m2_per_kg;
    Scalar thrust_m_s2;
    Scalar max_lift;
    Scalar stall_angle_deg;
    Scalar drag;
    Scalar induced_drag;
    Scalar roll_deg_per_tick;
    Speed cruise_speed;
};

struct Place {
    Point at;
    Angle heading;
};

struct SystemRules {
    std::array<Scalar, most_grades + 1> values{}; ///< By grade.
    std::uint16_t top_grade = 0;
    std::uint8_t is_set = 0; ///< 1 if the level has `set_grade` in place of the player's.
    std::uint8_t set_grade = 0;
};

/// No price, payment or bonus is larger, so that a few can be added with no overflow.
inline constexpr std::int32_t most_credits_at_once = 1'000'000;

constexpr bool is_valid_payment(std::int32_t credits) {
    return credits >= 0 && credits <= most_credits_at_once;
}

struct Rewards {
    std::array<std::int32_t, bonus_count> bonus_credits{};
    std::int32_t ticks_for_beacon = 0;
    std::int32_t ticks_for_enemy = 0;
};

struct Rules {
    LevelKind kind = LevelKind::Orbit;
    Length width;
    Length height;
    Length sea_level;
    std::int32_t par_ticks = 0;
    std::uint32_t shot_capacity = 0;
    std::int32_t gravity_columns = 0;
    std::int32_t gravity_rows = 0;
    Place start;
    Ship ship;
    Aircraft aircraft;
    Air air;
    std::array<SystemRules, system_count> systems{};
    Rewards rewards;
};

struct Sphere {
    Point centre;
    Length radius;
};

/// Stands for "no item" where an index is expected.
inline constexpr std::uint32_t none = UINT32_MAX;

inline constexpr std::size_t most_orbits = 16;

/// A node of a bounding-box tree, stored depth first. Edges are in whole units of length.
struct BoxNode {
    std::int32_t left = 0;
    std::int32_t top = 0;
    std::int32_t right = 0;
    std::int32_t bottom = 0;
    std::uint32_t link = 0; ///< A leaf's item with `leaf_bit` set, or else the node after this one's subtree.

    static constexpr std::uint32_t leaf_bit = 1U << 31;
};

/// The `name_hash` of a sprite's id.
using SpriteKey = std::uint32_t;

// The data below is only shown. The simulation never reads it, so changing it leaves replays valid.

/// How large sprites are drawn. A craft seldom fills its picture's corners, so it is drawn past its radius.
inline constexpr Scalar craft_size_per_radius = Scalar::ratio(5, 2);
inline constexpr Scalar beacon_size_per_reach = Scalar::ratio(3, 4);

/// How an object is drawn.
struct Look {
    SpriteKey sprite = 0;
    std::uint32_t model = 0; ///< The `name_hash` of a model that is drawn in place of the sprite, or 0.
    /// 1 to put the model's foot, and not its middle, a radius below the object's centre.
    std::uint32_t stands = 0;
};

/// What lies behind an orbit level.
struct Backdrop {
    std::array<Rgba, 2> nebula{Rgba::hex(0x3050D0), Rgba::hex(0x8034A8)};
    SpriteKey picture = 0; ///< A distant picture, or 0.
};

struct LevelLook {
    TextRef name;
    Look ship;
    Backdrop backdrop;
    std::array<SpriteKey, system_count> system_sprites{};
};

/// The order of the four surfaces, wherever they are listed.
enum class Surface : std::uint8_t { Sand, Grass, Rock, Snow };
inline constexpr std::size_t surface_count = 4;
inline constexpr std::array<std::string_view, surface_count> surface_names{"sand", "grass", "rock", "snow"};

struct SurfaceLook {
    Sky sky;
    Scalar hour = Scalar::whole(12);
    Length snow_line;
    Length texture_size = Length::whole(1);
    std::array<TextRef, surface_count> textures{}; ///< The textures' ids.
};

/// The sections that belong to no kind of object. The others are in runtime/things.
namespace level_section {
inline constexpr Section<Rules> rules{tag("RULE")};
inline constexpr Section<LevelLook> look{tag("LOOK")};
inline constexpr Section<SurfaceLook> surface_look{tag("SULK")};
inline constexpr Section<Cue> cues{
    tag("CUES")}; ///< One for each trigger, each stage, and each action that has one.
inline constexpr Section<TextRef> models{tag("MODL")}; ///< The ids of the models that the level draws.
} // namespace level_section

} // namespace orrery::pack
