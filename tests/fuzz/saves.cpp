#include "formats/base/checksum.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/stage.h"

namespace orrery::fuzz {

void saves(ByteView input) {
    Bytes file(input.begin(), input.end());
    reseal(file);
    if (pack::SavedGame saved; open(file, saved) == pack::Fault::None) {
        walk_screens(*stage().game, *stage().sprites, *stage().orbit, {.seed = checksum(file), .saved = &saved});
    }
}

} // namespace orrery::fuzz
