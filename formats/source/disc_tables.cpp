#include "formats/source/tables.h"

namespace orrery {
namespace {

const Table& sound_cut_table() {
    static const Table table{
        "sound cut",
        "Sounds whose rate may be lowered, the largest first, until all fit in the console's sound RAM.",
        {
            Field::text("match", "Which sounds, as in an asset rule: `sounds/voice/*`.").required(),
            Field::integer("rate", "Hz", {1'000, 44'100}, 11'025, "What they are lowered to.").required(),
            Field::custom(),
        }};
    return table;
}

} // namespace

std::vector<Field> disc_fields() {
    return {
        Field::text("serial", "Four letters and five digits, which name the program on the disc.")
            .by_default("SLUS-00000, or SLES-00000 for PAL"),
        Field::text("label", "The disc's name: up to 32 letters, digits and underscores.")
            .by_default("from the game's name"),
        Field::text("licence",
                    "The path in the project of a licence file of your own, for the disc's first sectors.")
            .by_default("none"),
        Field::record("fit_sounds", sound_cut_table(), "What to give up, in order, if the sounds do not fit.")
            .list()
            .by_default("none"),
    };
}

} // namespace orrery
