#pragma once

#include "formats/source/keys.h"

/// The keys of `orrery.yaml` and `orrery.lock`, less those in keys.h. Each stands with the first table that has it.
namespace orrery::key {

// The project.
inline constexpr Key<Record> title{"title"};
inline constexpr Key<Record> music{"music"};
inline constexpr Key<Record> font{"font"};
inline constexpr Key<Record> ship{"ship"};
inline constexpr Key<Record> aircraft{"aircraft"};
inline constexpr Key<Record> systems{"systems"};
inline constexpr Key<Record> rewards{"rewards"};
inline constexpr Key<Record> psx{"psx"};
inline constexpr Key<List> story{"story"};
inline constexpr Key<List> campaign{"campaign"};
inline constexpr Key<List> ending{"ending"};
inline constexpr Key<List> enemy_kinds{"enemy_kinds"};
inline constexpr Key<List> spins{"spins"};
inline constexpr Key<List> animations{"animations"};
inline constexpr Key<List> types{"types"};
inline constexpr Key<List> assets{"assets"};
inline constexpr Key<int> starting_credits{"starting_credits"};
inline constexpr Key<double> par_margin{"par_margin"};
inline constexpr Key<std::string> filter{"filter"};

// The screens between levels, and the font.
inline constexpr Key<std::string> subtitle{"subtitle"};
inline constexpr Key<std::string> picture{"picture"};
inline constexpr Key<std::string> text{"text"};
inline constexpr Key<std::string> file{"file"};
inline constexpr Key<std::string> letters{"letters"};
inline constexpr Key<List> levels{"levels"};
inline constexpr Key<List> order{"order"};
inline constexpr Key<int> volume{"volume"};
inline constexpr Key<int> limit{"limit"};
inline constexpr Key<bool> random{"random"};
inline constexpr Key<bool> skip_first{"skip_first"};
inline constexpr Key<bool> fixed_width{"fixed_width"};
inline constexpr Key<Pair> grid{"grid"};

// The ship, the aircraft and their weapons.
inline constexpr Key<double> thrust{"thrust"};
inline constexpr Key<double> turn_rate{"turn_rate"};
inline constexpr Key<double> fuel{"fuel"};
inline constexpr Key<double> shields{"shields"};
inline constexpr Key<double> landing_speed{"landing_speed"};
inline constexpr Key<double> landing_sink{"landing_sink"};
inline constexpr Key<double> landing_angle{"landing_angle"};
inline constexpr Key<double> mass{"mass"};
inline constexpr Key<double> wing_area{"wing_area"};
inline constexpr Key<double> max_lift{"max_lift"};
inline constexpr Key<double> stall_angle{"stall_angle"};
inline constexpr Key<double> drag{"drag"};
inline constexpr Key<double> induced_drag{"induced_drag"};
inline constexpr Key<double> roll_rate{"roll_rate"};
inline constexpr Key<double> cruise_speed{"cruise_speed"};
inline constexpr Key<double> reload{"reload"};
inline constexpr Key<double> damage{"damage"};
inline constexpr Key<double> spread{"spread"};
inline constexpr Key<int> shots{"shots"};
inline constexpr Key<Record> weapon{"weapon"};

// Systems and rewards.
inline constexpr Key<Record> engine_system{"engine"};
inline constexpr Key<Record> shields_system{"shields"};
inline constexpr Key<Record> tank{"tank"};
inline constexpr Key<Record> scanner{"scanner"};
inline constexpr Key<Record> predictor{"predictor"};
inline constexpr Key<std::string> help{"help"};
inline constexpr Key<double> base{"base"};
inline constexpr Key<double> value{"value"};
inline constexpr Key<double> beacon_seconds{"beacon_seconds"};
inline constexpr Key<double> enemy_seconds{"enemy_seconds"};
inline constexpr Key<List> grades{"grades"};
inline constexpr Key<int> price{"price"};
inline constexpr Key<int> time_bonus{"time"};
inline constexpr Key<int> beacons_bonus{"beacons"};
inline constexpr Key<int> enemies_bonus{"enemies"};
inline constexpr Key<int> navigation_bonus{"navigation"};
inline constexpr Key<int> perfect_bonus{"perfect"};

// Enemy kinds.
inline constexpr Key<std::string> behaviour{"behaviour"};
inline constexpr Key<std::string> from{"from"};
inline constexpr Key<double> hull{"hull"};
inline constexpr Key<double> sight{"sight"};
inline constexpr Key<double> blast{"blast"};
inline constexpr Key<double> spin{"spin"};
inline constexpr Key<int> credits{"credits"};
inline constexpr Key<bool> sweeps{"sweeps"};
inline constexpr Key<List> parts{"parts"};
inline constexpr Key<List> stages{"stages"};
inline constexpr Key<List> weak_points{"weak_points"};
inline constexpr Key<List> attacks{"attacks"};

// Spins and animations.
inline constexpr Key<std::string> map{"map"};
inline constexpr Key<int> frame_size{"size"};
inline constexpr Key<int> frame_count{"frames"};
inline constexpr Key<int> cell{"cell"};
inline constexpr Key<double> seconds{"seconds"};
inline constexpr Key<double> tilt{"tilt"};
inline constexpr Key<double> fps{"fps"};
inline constexpr Key<List> frames{"frames"};

// Own types.
inline constexpr Key<List> fields{"fields"};
inline constexpr Key<std::string> like{"like"};
inline constexpr Key<Record> defaults{"defaults"};
inline constexpr Key<List> choices{"choices"};
inline constexpr Key<bool> list{"list"};
inline constexpr Key<bool> required{"required"};
inline constexpr Key<Verbatim> default_value{"default"};
inline constexpr Key<double> min{"min"};
inline constexpr Key<double> max{"max"};
inline constexpr Key<std::string> unit{"unit"};

// Asset rules.
inline constexpr Key<std::string> match{"match"};
inline constexpr Key<std::string> bpp{"bpp"};
inline constexpr Key<std::string> dither{"dither"};
inline constexpr Key<std::string> blend{"blend"};
inline constexpr Key<std::string> palette{"palette"};
inline constexpr Key<std::string> units{"units"};
inline constexpr Key<std::string> height_units{"height_units"};
inline constexpr Key<std::string> encoding{"encoding"};
inline constexpr Key<std::string> bits{"bits"};
inline constexpr Key<std::string> byte_order{"byte_order"};
inline constexpr Key<Pair> pivot{"pivot"};
inline constexpr Key<double> scale{"scale"};
inline constexpr Key<double> turn{"turn"};
inline constexpr Key<double> no_data{"no_data"};
inline constexpr Key<int> max_size{"max_size"};
inline constexpr Key<int> triangles{"triangles"};
inline constexpr Key<int> rate{"rate"};
inline constexpr Key<int> width{"width"};
inline constexpr Key<std::string> clip{"clip"};
inline constexpr Key<double> loop_start{"loop_start"};
inline constexpr Key<bool> loop{"loop"};
inline constexpr Key<bool> is_tiles{"tiles"};
inline constexpr Key<bool> unlit{"unlit"};
inline constexpr Key<bool> desktop_only{"desktop_only"};

// The console.
inline constexpr Key<std::string> engine{"engine"};
inline constexpr Key<std::string> video{"video"};
inline constexpr Key<std::string> serial{"serial"};
inline constexpr Key<std::string> label{"label"};
inline constexpr Key<std::string> licence{"licence"};
inline constexpr Key<std::string> data_address{"data_address"};
inline constexpr Key<std::string> program_address{"program_address"};
inline constexpr Key<std::string> program{"program"};
inline constexpr Key<std::string> exe{"exe"};
inline constexpr Key<std::string> screen_bits{"screen_bits"};
inline constexpr Key<Pair> screen{"screen"};
inline constexpr Key<double> units_per_metre{"units_per_metre"};
inline constexpr Key<List> frame_buffers{"frame_buffers"};
inline constexpr Key<List> loaded_with{"with"};
inline constexpr Key<bool> stays{"stays"};
inline constexpr Key<List> groups{"groups"};
inline constexpr Key<List> reserved{"reserved"};
inline constexpr Key<List> pins{"pins"};
inline constexpr Key<List> fit_sounds{"fit_sounds"};
inline constexpr Key<Record> yaroze{"yaroze"};
inline constexpr Key<bool> enabled{"enabled"};
inline constexpr Key<Pair> clut{"clut"};

// The lock.
inline constexpr Key<List> places{"places"};
inline constexpr Key<List> ids{"ids"};
inline constexpr Key<int> locked_id{"id"};
inline constexpr Key<std::string> macro{"macro"};

} // namespace orrery::key
