#pragma once

#include "formats/pack/level_data.h"
#include "formats/pack/level_key.h"
#include "formats/pack/theme.h"
#include "formats/pack/variant.h"
#include "formats/pack/words.h"

/// The baked file that all levels share: the order of play, and all that is shown between levels.
namespace orrery::pack {

inline constexpr FileType game_file{tag("OGAM"), 1};

inline constexpr std::size_t most_tracks = 128;

/// The limit on one passage's text.
inline constexpr std::size_t most_passage_bytes = 16'384;

struct Passage {
    TextRef text;
    SpriteKey picture = 0; ///< 0 for none.
};

/// A run of the passages section.
struct Story {
    std::uint32_t first_passage = 0;
    std::uint32_t passage_count = 0;
};

struct Galaxy {
    TextRef name;
    SpriteKey picture = 0; ///< 0 for none.
    Story story;
    std::uint32_t first_level = 0; ///< An index into the campaign. A galaxy ends where the next begins.
};

struct ShopItem {
    TextRef name;
    TextRef help;
    SpriteKey sprite = 0;
    std::uint32_t top_grade = 0;
    std::array<std::int32_t, most_grades> prices{}; ///< From grade 1.
    std::array<TextRef, most_grades + 1> effects{}; ///< From grade 0, such as "120%". The predictor's are seconds.
};

struct Track {
    TextRef id;
    TextRef name;
};

struct MusicOptions {
    std::uint8_t volume = 6;
    std::uint8_t is_random = 0;
    std::uint8_t limit = 0; ///< How many tracks take turns, or 0 for all.
    std::uint8_t skips_first = 0;
};

struct GameSettings {
    TextRef subtitle;
    SpriteKey title_picture = 0; ///< 0 for none.
    MessageStyle title_style = MessageStyle::Type;
    Story opening;
    Story ending;
    std::int32_t starting_credits = 0;
    MusicOptions music;
};

namespace game_section {
inline constexpr Section<TextRef> title{tag("TITL")};
inline constexpr Section<TextRef> campaign{tag("CAMP")}; ///< Level ids in the order of play.
/// Every level, in the campaign or not, in the order of ids.
inline constexpr Section<LevelKey> levels{tag("LEVL")};
inline constexpr Section<GameSettings> settings{tag("SETT")};
inline constexpr Section<Galaxy> galaxies{tag("GALX")};
inline constexpr Section<Passage> passages{tag("PASS")};
inline constexpr Section<ShopItem> shop{tag("SHOP")}; ///< In the order of `System`.
inline constexpr Section<Track> tracks{tag("TRAK")};  ///< In the project's order.
/// Empty if the project has no translation and replaces no word.
inline constexpr Section<Language> languages{tag("LANG")};
inline constexpr Section<Rewording> rewordings{tag("WORD")};
inline constexpr Section<Theme> theme{tag("THEM")}; ///< Only if it is not the usual one.
} // namespace game_section

/// The file, read in place. After `open` succeeds, every index is valid, and there is at least one galaxy.
struct GameView {
    std::string_view title;
    GameSettings settings;
    std::span<const TextRef> campaign;
    std::span<const LevelKey> levels;
    std::span<const Galaxy> galaxies;
    std::span<const Passage> passages;
    std::span<const ShopItem> shop;
    std::span<const Track> tracks;
    std::span<const Language> languages;
    std::span<const Rewording> rewordings;
    Variant variant;
    Theme theme;
    std::span<const char> text;

    /// The index of the language whose code has that `name_hash`, or else 0.
    std::size_t language_at(std::uint32_t code_hash) const;
    Words words_in(std::uint32_t code_hash) const;

    /// Empty if `ref` is out of bounds.
    std::string_view text_of(TextRef ref) const;
    std::span<const Passage> passages_of(Story story) const;

    /// The index of the galaxy that holds that place in the campaign.
    std::size_t galaxy_at(std::size_t place) const;
};

Fault open(ByteView file, GameView& game);

} // namespace orrery::pack
