#pragma once

#include "tests/support/flying.h"

namespace orrery::test {

/// Plays a level thoroughly with only the player's controls: it lights every beacon and destroys every enemy, and
/// then makes for the goal. It picks each move by trying several on a snapshot. It stops at an outcome, or after
/// `most_seconds`.
void play_thoroughly(Flight& flight, int most_seconds = 300);

} // namespace orrery::test
