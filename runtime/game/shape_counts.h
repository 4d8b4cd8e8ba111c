#pragma once

#include "runtime/draw/draw_list.h"
#include "runtime/sim/level_view.h"

namespace orrery::game {

/// The most shapes that a layer of a level can have in a lean list, whatever is played. `Live` includes the pause
/// menu and the banners.
std::size_t most_lean_shapes(const pack::LevelView& level, Layer layer, bool is_reworded = false);

/// What a layer gets on top in a game with translations or replaced words, whose length a level's bake cannot know.
constexpr std::size_t shapes_for_rewording(Layer layer) {
    switch (layer) {
    case Layer::Live:
    case Layer::Cue:
    case Layer::CueEnd:
    case Layer::Objectives:
        return 160;
    case Layer::Captions:
    case Layer::Weather:
    case Layer::Readouts:
        return 96;
    case Layer::Status:
    case Layer::Progress:
    case Layer::Bearings:
        return 48;
    default:
        return 0;
    }
}

} // namespace orrery::game
