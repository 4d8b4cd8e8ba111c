#pragma once

#include "formats/io/buffer.h"

#include <map>

namespace orrery {

struct ConsoleStart {
    bool is_pal = false;
    std::string level; ///< Empty for the whole game.
    Bytes replay;      ///< If there is one, the program plays it back at once, and prints how it ended.
};

/// GAME.DAT, from the console's outputs by their paths in its folder.
Bytes game_archive(const std::map<std::string, Bytes>& files, const ConsoleStart& start);

} // namespace orrery
