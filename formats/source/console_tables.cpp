#include "formats/source/tables.h"

namespace orrery {
namespace {

Field vram_place_field(Key<Pair> name, std::string help) {
    return Field::pair(name, {"x", "y"}, "halfwords", {0, 1'023}, {0, 0}, std::move(help));
}

Field vram_size_field() {
    return Field::pair(key::size, {"width", "height"}, "halfwords", {1, 1'024}, {64, 64}, "Its extent.").required();
}

Field picture_name_field() {
    return Field::text(key::picture, "A TIM's path in the output, less `.tim`, such as `sprites/ship`.").required();
}

const Table& load_group_table() {
    static const Table table{
        "group",
        "Assets that an engine of your own loads together. `common` stays loaded beside every other group.",
        {
            Field::text(key::id, "Its name. With a level's id, it adds to what that level loads.").required(),
            Field::text(key::assets, "Paths with no extension, such as `sprites/forest/*` or `terrain/hills`.")
                .list(),
            Field::text(key::loaded_with, "The groups or levels that are all in memory while this one is.").list(),
            Field::flag(key::stays, "It may be in memory beside any other group, as `common` is."),
            Field::custom(),
        }};
    return table;
}

const Table& reserved_area_table() {
    static const Table table{"reserved area",
                             "A part of VRAM in which nothing is placed.",
                             {
                                 Field::text(key::id, "What it is kept for.").required(),
                                 vram_place_field(key::at, "Its top left corner.").required(),
                                 vram_size_field(),
                                 Field::custom(),
                             }};
    return table;
}

const Table& pin_table() {
    static const Table table{
        "pin",
        "A place in VRAM that you choose.",
        {
            picture_name_field(),
            vram_place_field(key::at, "The top left corner of its pixels.").by_default("automatic"),
            vram_place_field(key::clut, "Its CLUT. x is a multiple of 16.").by_default("automatic"),
            Field::custom(),
        }};
    return table;
}

const Table& yaroze_table() {
    static const Table table{
        "Net Yaroze",
        "Copies of the files with 8.3 names, their load addresses, and a siocons batch file for each group.",
        {
            Field::flag(key::enabled, "Writes them, in `yaroze/`. It needs `engine: own`."),
            Field::text(key::data_address, "Where the first file goes, in hexadecimal.")
                .with_fallback("0x80090000"),
            Field::text(key::program_address, "Where your program is linked. The files must end below it.")
                .with_fallback("0x80140000"),
            Field::text(key::program, "The 8.3 name of the program that the batch files load and start.")
                .with_fallback("main"),
            Field::custom(),
        }};
    return table;
}

const Table& sound_cut_table() {
    static const Table table{
        "sound cut",
        "Sounds whose rate may be lowered, the largest first, until all fit in the console's sound RAM.",
        {
            Field::text(key::match, "Which sounds, as in an asset rule: `sounds/voice/*`.").required(),
            Field::integer(key::rate, "Hz", {1'000, 44'100}, 11'025, "What they are lowered to.").required(),
            Field::custom(),
        }};
    return table;
}

const Table& console_table() {
    static const Table table{
        "console",
        "How the PlayStation's data is laid out.",
        {
            Field::choice(key::engine, {"orrery", "own"},
                          "`own` exports your assets for a program of your own, and nothing that is built in."),
            Field::choice(key::video, {"ntsc", "pal"}, "The television standard."),
            Field::pair(key::screen, {"width", "height"}, "px", {1, 640}, {320, 240},
                        "With `engine: own`, the display mode. It is 256, 320, 368, 384, 512 or 640 wide, and is "
                        "interlaced above 256 lines. The usual one is 320 x 240, or 320 x 256 for PAL.")
                .by_default("the usual one"),
            Field::choice(key::screen_bits, {"16", "24"}, "With `engine: own`, the bits of a pixel on the screen."),
            vram_place_field({key::frame_buffers.name},
                             "With `engine: own`, the top left corner of each frame buffer.")
                .list()
                .by_default("two at x = 0, one above the other, or one if the mode is interlaced"),
            Field::number(key::units_per_metre, "", {0.001, 1e6}, 4'096,
                          "With `engine: own`, the scale of every model's TMD. The automatic one is the largest "
                          "power of two up to 4096 at which all fit.")
                .by_default("automatic"),
            Field::record(key::groups, load_group_table(), "What loads together, with `engine: own`.").list(),
            Field::record(key::reserved, reserved_area_table(), "VRAM that is left alone.").list(),
            Field::record(key::pins, pin_table(), "Pictures that stay where you put them.").list(),
            Field::record(key::yaroze, yaroze_table(), "Files for the Net Yaroze."),
            Field::text(key::exe,
                        "With `engine: own`, the path in the project of the PS-X EXE that the disc boots.")
                .by_default("none"),
            Field::text(key::serial, "Four letters and five digits, which name the program on the disc.")
                .by_default("SLUS-00000, or SLES-00000 for PAL"),
            Field::text(key::label, "The disc's name: up to 32 letters, digits and underscores.")
                .by_default("from the game's name"),
            Field::text(key::licence,
                        "The path in the project of a licence file of your own, for the disc's first sectors.")
                .by_default("none"),
            Field::record(key::fit_sounds, sound_cut_table(),
                          "What to give up, in order, if the sounds do not fit.")
                .list()
                .by_default("none"),
            Field::custom(),
        }};
    return table;
}

} // namespace

Field console_field() {
    return Field::record(key::psx, console_table(), "The PlayStation's settings.");
}

const Table& lock_table() {
    static const Table place{"locked place",
                             "Where a picture lay.",
                             {picture_name_field(), vram_place_field(key::at, "Its pixels.").required(),
                              vram_size_field(), vram_place_field(key::clut, "Its CLUT.")}};
    static const Table id{
        "locked id",
        "A number in the C header.",
        {Field::text(key::name, "A file's path, or `groups/`, `animations/` or `tiles/` and an id.").required(),
         Field::integer(key::locked_id, "", {0, 65'535}, 0, "Its number among its kind.").required(),
         Field::text(key::macro, "Its macro, if that is not made from its name alone.")}};
    static const Table table{"lock",
                             "`orrery.lock`, which `orrery bake --pin` writes.",
                             {format_field(), Field::record(key::places, place, "Of the pictures.").list(),
                              Field::record(key::ids, id, "Of all that the header names.").list()}};
    return table;
}

} // namespace orrery
