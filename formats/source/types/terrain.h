#pragma once

#include "formats/source/object_type.h"

namespace orrery::key {
inline constexpr Key<std::string> heightmap{"heightmap"};
inline constexpr Key<std::string> photo{"photo"};
inline constexpr Key<Pair> crop_x{"crop_x"};
inline constexpr Key<Pair> crop_y{"crop_y"};
inline constexpr Key<int> grid_samples{"grid"};
inline constexpr Key<Record> edits{"edits"};
inline constexpr Key<Pair> samples{"samples"};
inline constexpr Key<List> tiles{"tiles"};
inline constexpr Key<std::string> tile_heights{"heights"};
inline constexpr Key<std::string> tile_paint{"paint"};
} // namespace orrery::key

namespace orrery::types::terrain {

inline Field crop_field(Key<Pair> name, std::array<std::string, 2> edges, std::string help) {
    return Field::pair(name, std::move(edges), "%", {0, 100}, {0, 100}, std::move(help));
}

inline const Table& edits_table() {
    static const Table tile{
        "edited tile",
        "32 x 32 samples of a terrain's edits. Each picture is a PNG in base64.",
        {
            Field::pair(key::at, {"column", "row"}, "tiles", {0, 128}, {},
                        "Which tile it is, from the first sample.")
                .required(),
            Field::text(key::tile_heights,
                        "Centimetres to add, plus 2^23, in red (the high byte), green and blue."),
            Field::text(key::tile_paint, "Sand, grass, rock and snow, out of 255, in red, green, blue and alpha."),
        }};
    static const Table edits{
        "terrain edits",
        "What the editor's brushes did. If the terrain's crop or grid changes, the edits stay with their ground.",
        {
            Field::pair(key::samples, {"columns", "rows"}, "", {2, limits::ground_side_samples}, {2, 2},
                        "The grid that the tiles are cut from.")
                .required(),
            crop_field(key::crop_x, {"west", "east"}, "The part of the file that this grid spans."),
            crop_field(key::crop_y, {"north", "south"}, "The same, downwards."),
            Field::record(key::tiles, tile, "Only those that a brush has changed.").list(),
        }};
    return edits;
}

inline TypeFields describe(const LevelKindInfo& /*level*/) {
    return {"Ground, from a heightmap. Where terrains overlap, the higher ground counts.",
            {
                Field::reference(key::heightmap, Referent::Heightmap, "",
                                 "An image or an elevation file in `terrain/`.")
                    .required(),
                Field::pair(key::size, {"width", "height"}, "m", {10, limits::surface_side_m}, {16'000, 16'000},
                            "From the first sample to the last, after cropping.")
                    .by_default("the file's own"),
                Field::pair(key::heights, {"black", "white"}, "m", altitude_range_m, {0, 1'000},
                            "The heights of an image's black and white, or of an elevation file's lowest "
                            "and highest ground.")
                    .by_default("the file's own, or 0 to 1000"),
                heading_field("Turns it clockwise about its centre."),
                crop_field(key::crop_x, {"west", "east"}, "The part of the file to use, from its left edge."),
                crop_field(key::crop_y, {"north", "south"}, "The same, from its top edge."),
                Field::integer(key::grid_samples, "samples", {2, limits::ground_side_samples}, 513,
                               "The simulation's samples along the longer side, at 2 bytes each."),
                Field::reference(key::photo, Referent::Photo, "",
                                 "An aerial photograph in `photos/`, draped over the ground.")
                    .by_default("none"),
                Field::record(key::edits, edits_table(), "What has been sculpted and painted."),
            }};
}

inline constexpr ObjectType type{
    .name = "terrain",
    .only_in = LevelKind::Surface,
    .traits = {Trait::Ground, Trait::Anywhere},
    .describe = describe,
    .shortcut = 'T',
    .icon = "terrain",
    .colour = Rgba::hex(0x4E7A4A),
};

} // namespace orrery::types::terrain
