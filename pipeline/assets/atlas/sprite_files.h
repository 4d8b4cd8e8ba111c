#pragma once

#include "pipeline/assets/atlas/aseprite.h"
#include "pipeline/assets/atlas/atlas.h"

#include <map>

namespace orrery {

inline constexpr double default_frames_per_second = 12;

/// Settings that override what the file says.
struct SheetSettings {
    Size grid{1, 1};           ///< Columns and rows, read row by row.
    std::optional<int> frames; ///< Only so many are taken, from the first on.
    std::optional<double> frames_per_second;
    std::optional<glm::dvec2> pivot;
    /// If false, each frame keeps its transparent border, and `in_file` is the part that the file stores.
    bool trim = true;
};

struct SpriteSet {
    std::vector<Sprite> sprites;
    std::vector<Animation> animations;
};

/// The result is rounded, and at least 1.
int frame_duration_ms(double frames_per_second);

/// The frames are named `name`, `name#1`, `name#2`... Several give an animation `name`, and each Aseprite tag gives
/// one called `name/TAG`. Problems are reported against `source`.
std::optional<SpriteSet> read_sprite_file(const std::string& name, const std::string& source, ByteView file,
                                          const AsepriteSheet* sheet_or_null, const SheetSettings& settings,
                                          Diagnostics& problems);

/// Groups two or more ids such as `coin_1`, `coin2`, `coin-03` or `coin/4` under `coin`, in numeric order, unless
/// `coin` is itself an id. The ids have no extension.
std::map<std::string, std::vector<std::string>> numbered_sequences(std::span<const std::string> ids);

/// Checks that a numbered animation of `count` files is within the limit on frames.
bool check_sequence_length(const std::string& name, std::size_t count, const Reporter& report);

} // namespace orrery
