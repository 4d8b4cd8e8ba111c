#pragma once

#include "formats/io/buffer.h"

#include <functional>
#include <iosfwd>

namespace orrery {

struct ConsoleStart {
    bool is_pal = false;
    std::array<char, 12> product_code{}; ///< As `pack::ConsoleSetup` has it.
    std::string level;                   ///< Empty for the whole game.
    Bytes replay; ///< If there is one, the program plays it back at once, and prints how it ended.
};

/// One of the console's outputs, by its path in that target's folder. Empty if there is none.
using BakedFileReader = std::function<Bytes(const std::string& path)>;

/// Writes GAME.DAT, holding one level's files at a time. The index comes first, so the rest waits in `spare`.
void write_game_archive(const BakedFileReader& read, const ConsoleStart& start, std::iostream& spare,
                        std::ostream& archive);

} // namespace orrery
