#pragma once

#include "runtime/shell/context.h"

/// The order of the screens, from the title to the ending.
namespace orrery::shell {

void go_to_title(Context& context);
void go_to_levels(Context& context);
void go_to_options(Context& context);
/// The shop is skipped if the project sells nothing.
void go_to_shop(Context& context, Context::Continuation after);

void start_new_game(Context& context);
/// Goes to the next level, by way of its galaxy's story, or to the ending.
void continue_game(Context& context);
void go_to_card(Context& context, Stop stop);

/// Starts a run of `context.stop`, and shows it. Returns to the title if the level cannot be loaded.
bool start_level(Context& context);
/// Pays for the run and saves, so that nothing is lost if the game is closed during the results.
void settle_win(Context& context);
void leave_results(Context& context);

} // namespace orrery::shell
