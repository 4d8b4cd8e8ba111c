#pragma once

#include "formats/geometry/region.h"
#include "formats/io/files.h"
#include "formats/io/json.h"

#include <functional>

/// Reads what Tiled, LDtk and vector drawing programs save, as shapes in px. Nothing here knows a level's types.
namespace orrery::drawing {

struct Property {
    std::string name;
    Json value;
    bool is_link = false; ///< The value is the `key` of a shape, or a list of them.
};

enum class Form { Point, Circle, Rectangle, Area, Line };

struct Shape {
    Form form = Form::Point;
    glm::dvec2 at{};         ///< The middle, or the start of a line.
    glm::dvec2 size{};       ///< Before `heading` turns it.
    double heading = 0;      ///< Degrees clockwise. `region` and `line` are turned already.
    geometry::Region region; ///< What a circle, a rectangle or an area covers.
    geometry::Outline line;  ///< The corners of a line or a polygon, in the order that they were drawn.
    bool is_picture = false; ///< The shape is the frame of a tile or an entity.

    std::string name;
    std::string label; ///< What a message calls the shape.
    std::string key;   ///< What a link calls the shape.
    std::string layer;
    std::string type;          ///< The class or name that means a type, if any does.
    std::string unknown_class; ///< A class that means no type.
    std::vector<Property> properties;

    /// Why the shape is to be left out. Such a shape can still be the path of another.
    std::string why_left_out;
};

struct Omission {
    std::string what;
    std::string why;
};

/// One level of a map, a project or a drawing.
struct Sheet {
    std::string name;
    std::optional<glm::dvec2> size; ///< Nothing if the sheet has no edges.
    std::vector<Property> properties;
    std::vector<Shape> shapes;
    std::vector<Omission> left_out;
};

/// What a class or a name stands for.
enum class Meaning {
    Nothing,
    Ground, ///< A type that fills an area, so that cells which touch are one object.
    Item,   ///< Any other type.
};

/// Reads a tileset, a template or a level that a file names.
using FileReader = std::function<std::optional<Bytes>(const fs::path& path, const Reporter& report)>;

struct Surroundings {
    std::function<Meaning(const std::string& name)> meaning_of;
    FileReader read;
};

/// The limit on each file, and on what it unpacks to.
inline constexpr std::size_t most_file_bytes = 64 * limits::mebibyte;

/// Tells the format by the file's content. The files that it names are looked for from the folder of `path`.
std::optional<std::vector<Sheet>> read_drawing(ByteView file, const fs::path& path,
                                               const Surroundings& surroundings, const Reporter& report);

} // namespace orrery::drawing
