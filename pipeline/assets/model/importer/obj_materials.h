#pragma once

#include "pipeline/assets/model/importer/model_builder.h"
#include "pipeline/assets/model/importer/paint.h"

#include <tiny_obj_loader.h>

#include <set>

namespace orrery::importer {

/// The materials of an OBJ's libraries. If several share a name, the first counts.
class ObjMaterials {
public:
    ObjMaterials(ModelBuilder& builder, bool is_from_blender);

    /// Takes what follows `mtllib`.
    void read_libraries(std::string_view names);

    /// Warns of a name that no library has. An empty name means no material.
    Paint paint(const std::string& name, bool has_uvs);

private:
    struct Material {
        tinyobj::material_t values;
        bool is_from_blender = false;
    };

    void read_library(const std::string& name);

    ModelBuilder* builder_;
    Paint unpainted_;
    std::map<std::string, Material> materials_;
    std::set<std::string> libraries_;
    std::set<std::string> unknown_names_;
    bool lacks_library_ = false;
};

} // namespace orrery::importer
