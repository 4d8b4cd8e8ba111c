#pragma once

#include "formats/elevation/coordinate_system.h"
#include "formats/elevation/side_files.h"

namespace orrery::elevation {

/// What a heightmap, or a file beside it, says of its samples and its place.
struct Description {
    std::optional<Placement> placement;
    std::optional<CoordinateSystem> system;
    std::optional<double> no_data; ///< As stored, before `scale` and `offset`.
    std::optional<double> scale;
    std::optional<double> offset;
    std::optional<double> height_unit_m;
    std::optional<std::string> height_unit; ///< Free text, such as "ft". Overrules the other height units.
};

/// The files beside one heightmap.
class SideFiles {
public:
    SideFiles(std::string heightmap_path, SideFileReader read)
        : path_(std::move(heightmap_path)), read_(std::move(read)) {}

    /// The text of the `.hdr`.
    std::optional<std::string> raw_header() const;

    /// In GDAL's order: the `.aux.xml` overrules the heightmap, which overrules a world file and a `.prj`.
    void add_to(Description& description, Size grid, const Reporter& report) const;

private:
    struct Text {
        std::string name;
        std::string text;
    };

    std::optional<Text> first_of(const std::vector<std::string>& paths) const;

    std::string path_;
    SideFileReader read_;
};

/// The words between spaces and commas.
std::vector<std::string> words_of(std::string_view text);

} // namespace orrery::elevation
