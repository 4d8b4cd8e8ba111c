#pragma once

#include "formats/pack/console_data.h"
#include "runtime/game/presentation.h"
#include "runtime/game/shape_counts.h"
#include "runtime/things/scatter.h"
#include "runtime/things/things.h"

#include <algorithm>

namespace orrery::console {

// The sizes of the GPU's packets in words, with their tags.
inline constexpr std::size_t words_per_shape = 10; ///< A turned sprite is the largest.
inline constexpr std::size_t words_per_upright_box = 5;
inline constexpr std::size_t words_per_patch_face = 9; ///< A rim is the largest.
inline constexpr std::size_t words_per_plain_face = 7;
inline constexpr std::size_t words_per_ground_face = 12; ///< With its texture.
inline constexpr std::size_t words_per_model_face = 10;
inline constexpr std::size_t words_per_plant = 10; ///< Larger plants count as several.

inline constexpr std::size_t depth_slots = 1'024;

/// The limit for one frame. Past this, the ground is plain and is split no further.
inline constexpr std::size_t most_textured_faces = 400;
inline constexpr std::size_t most_ground_splits = 14; ///< How deeply one face may be split.

/// The limit for one frame, beside the faces of the level's largest model. Past this, a model is only a speck.
inline constexpr std::size_t most_model_faces = 768;

/// What drawing takes at worst. The bake counts it and the program sets it aside, both from here.
struct DrawingSpace {
    /// The limit for a screen between levels. Further shapes are left out.
    static constexpr std::size_t screen_shapes = 1'536;
    static constexpr std::size_t link_words = 2 * game::layer_count + 8;

    std::size_t shapes = screen_shapes;
    std::size_t sprite_words = 0; ///< These three make up a frame, and there are two frames.
    std::size_t ground_words = 0;
    std::size_t model_words = 0;
    std::array<std::size_t, game::layer_count> layer_words{}; ///< There are two of each of these too.

    DrawingSpace() = default;

    DrawingSpace(const pack::LevelView& level, std::size_t ground_faces, std::size_t largest_model_faces,
                 bool is_reworded = false) {
        constexpr std::size_t sky_and_wave_words = 12 * 10 + 64 * 4;
        const std::size_t live = game::most_lean_shapes(level, game::Layer::Live, is_reworded);
        sprite_words = live * words_per_shape + things::total_cost(level).faces * words_per_patch_face;
        for (std::size_t index = 1; index < game::layer_count; ++index) {
            const auto layer = static_cast<game::Layer>(index);
            const std::size_t count = game::most_lean_shapes(level, layer, is_reworded);
            shapes = std::max(shapes, live + count); // A frame redraws only one layer.
            layer_words[index] = count * (layer == game::Layer::Land ? words_per_upright_box : words_per_shape) + 1;
            sprite_words += game::scrolls(layer) ? layer_words[index] : 0;
        }
        if (!game::presentation_of(level).is_flat) {
            ground_words = sky_and_wave_words + (ground_faces + most_ground_splits) * words_per_plain_face +
                           most_textured_faces * words_per_ground_face;
            if (!level[things::scatter::stands].empty()) {
                ground_words += things::scatter::most_console_plants * words_per_plant;
            }
            model_words = (most_model_faces + largest_model_faces) * words_per_model_face;
        }
    }

    std::size_t frame_words() const {
        return std::max(sprite_words + ground_words + model_words, screen_shapes * words_per_shape) + link_words;
    }
};

/// The most RAM that a level takes for drawing longer words than those it was baked with.
constexpr std::size_t rewording_bytes() {
    std::size_t shapes = 0;
    std::size_t most_in_a_layer = 0;
    for (std::size_t index = 0; index < game::layer_count; ++index) {
        const std::size_t more = game::shapes_for_rewording(static_cast<game::Layer>(index));
        shapes += more;
        most_in_a_layer = std::max(most_in_a_layer, more);
    }
    return 2 * shapes * words_per_shape * sizeof(std::uint32_t) + 2 * most_in_a_layer * sizeof(game::Shape);
}

/// Main RAM that is neither the program's nor free: the BIOS's at the bottom, and the stack at the top.
inline constexpr std::size_t bios_bytes = 0x1'0000;
inline constexpr std::size_t stack_bytes = 0x8000;
inline constexpr std::size_t sprite_hint_count = 2'048;

} // namespace orrery::console
