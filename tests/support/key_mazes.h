#pragma once

#include <string>

namespace orrery::test {

/// A cave with one to six doors, each of which needs something that lies elsewhere.
struct KeyMaze {
    std::string text;
    std::string spoilt_door; ///< In an impossible maze, the id of the door on the way to the goal that stays shut.
};

/// The seed also chooses how doors open: by a variable for each key, by a count of keys, or by a switch. An
/// impossible maze has one key moved behind its own door, or lacks the rule that opens a door.
KeyMaze key_maze(unsigned seed, bool is_impossible);

} // namespace orrery::test
