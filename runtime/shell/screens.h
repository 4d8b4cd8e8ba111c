#pragma once

#include "runtime/shell/context.h"

namespace orrery::shell {

struct Screen {
    void (*tick)(Context& context);
    void (*draw)(const Context& context, game::DrawList& list);
    bool shows_level = false; ///< The screen draws the level. Other screens are drawn over the stars.
};

extern const Screen title_screen;
extern const Screen new_game_screen;
extern const Screen levels_screen;
extern const Screen story_screen;
extern const Screen card_screen;
extern const Screen level_screen;
extern const Screen pause_screen;
extern const Screen failure_screen;
extern const Screen results_screen;
extern const Screen shop_screen;
extern const Screen ending_screen;
extern const Screen options_screen;
extern const Screen bindings_screen;
extern const Screen music_screen;
extern const Screen loading_screen;

} // namespace orrery::shell
