#include "pipeline/assets/drawing/drawing.h"

#include "pipeline/assets/drawing/ldtk.h"
#include "pipeline/assets/drawing/svg.h"
#include "pipeline/assets/drawing/tiled.h"
#include "pipeline/assets/drawing/tiled_xml.h"

namespace orrery::drawing {
namespace {

std::vector<Sheet> read_sheets(ByteView file, const fs::path& path, Reading& reading) {
    if (is_json(file)) {
        const Json root = parse_json(file);
        if (root.contains("defs") || root.contains("layerInstances") || root.contains("levels")) {
            return read_ldtk(root, path, reading);
        }
        if (root.contains("layers")) {
            return {read_tiled(root, path, reading)};
        }
    } else if (is_xml(file)) {
        const pugi::xml_document document = parse_xml(file);
        if (tag_of(document.document_element()) == "svg") {
            return {read_svg(document.document_element(), reading)};
        }
        if (tag_of(document.document_element()) == "map") {
            return {read_tiled(tiled_json_of(document.document_element()), path, reading)};
        }
    }
    refuse("this is not a Tiled map, an LDtk project or an SVG drawing; give a .tmx, .tmj, .ldtk or .svg file");
}

} // namespace

std::optional<std::vector<Sheet>> read_drawing(ByteView file, const fs::path& path,
                                               const Surroundings& surroundings, const Reporter& report) {
    try {
        Reading reading{surroundings};
        const bool is_packed = as_text(file).starts_with("\x1F\x8B");
        return read_sheets(is_packed ? unpacked(file, "gzip", most_file_bytes) : file, path, reading);
    } catch (const Refusal& refusal) {
        report.error("{}", refusal.what());
        return std::nullopt;
    }
}

} // namespace orrery::drawing
