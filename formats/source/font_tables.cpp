#include "formats/source/tables.h"

namespace orrery {

Field font_field() {
    static const Table table{
        "font",
        "The lettering of the whole game.",
        {
            Field::reference(key::file, Referent::Font, "", "A TTF, an OTF or a picture in `fonts/`.")
                .by_default("built in"),
            Field::text(key::letters,
                        "For a TTF or OTF, letters to bake besides the Latin ones. For a picture, those "
                        "in its cells, row by row; by default ASCII from the space on."),
            Field::pair(key::grid, {"columns", "rows"}, "", {1, 256}, {16, 6}, "A picture's cells."),
            Field::flag(key::fixed_width, "Each letter of a picture takes its cell's width, and is not trimmed."),
            Field::flag(key::enabled, "With `engine: own`, exports the font even though it is the built-in one."),
            Field::custom(),
        }};
    return Field::record(key::font, table, "The lettering of the whole game.");
}

} // namespace orrery
