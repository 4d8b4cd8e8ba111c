#include "pipeline/assets/model/importer/fbx_deformers.h"
#include "pipeline/assets/model/importer/fbx_material.h"
#include "pipeline/assets/model/importer/polygons.h"
#include "pipeline/assets/model/importer/readers.h"

#include <glm/gtc/type_ptr.hpp>

namespace orrery::importer {
namespace {

/// The three indices by which a layer may look up its values.
struct FbxPlace {
    std::size_t polygon = 0;
    std::size_t corner = 0; ///< Counted through the whole geometry.
    std::size_t point = 0;
};

/// A geometry's normals, UVs, colours or materials.
class FbxLayer {
public:
    FbxLayer(const FbxRecord& record, std::string_view values, std::string_view indices, std::size_t components)
        : values_(record.child(values).list()), components_(components) {
        const std::string_view mapping = record.child("MappingInformationType").text();
        if (mapping == "ByPolygonVertex") {
            key_ = &FbxPlace::corner;
        } else if (mapping == "ByPolygon") {
            key_ = &FbxPlace::polygon;
        } else if (mapping.starts_with("ByVert") || mapping == "ByControlPoint") {
            key_ = &FbxPlace::point;
        } else if (mapping != "AllSame") {
            values_ = {};
        }
        if (record.child("ReferenceInformationType").text() != "Direct") {
            indices_ = record.child(indices).list();
        }
    }

    bool is_empty() const { return values_.empty(); }

    /// Null if the layer has no value there.
    const double* at(const FbxPlace& place) const {
        const std::size_t count = values_.size() / components_;
        std::size_t index = key_ != nullptr ? place.*key_ : 0;
        if (!indices_.empty()) {
            index = index < indices_.size() ? fbx_index(indices_[index], count).value_or(count) : count;
        }
        return index < count ? &values_[index * components_] : nullptr;
    }

private:
    std::span<const double> values_;
    std::span<const double> indices_;
    std::size_t components_;
    std::size_t FbxPlace::* key_ = nullptr;
};

/// The UVs of that name, or else the first.
FbxLayer fbx_uvs(const FbxRecord& geometry, std::string_view name) {
    const auto named = std::ranges::find_if(geometry.children, [&](const FbxRecord& layer) {
        return layer.name == "LayerElementUV" && !name.empty() && layer.child("Name").text() == name;
    });
    return {named != geometry.children.end() ? *named : geometry.child("LayerElementUV"), "UV", "UVIndex", 2};
}

/// A geometry's polygons of one material.
struct FbxPiece {
    const FbxObject* material;
    FbxLayer uvs;
    SourceMesh mesh;
    std::vector<std::size_t> points; ///< One for each vertex.
};

/// Gathers a geometry's polygons by material. Materials belong to the model, so instances may differ.
class FbxPieces {
public:
    FbxPieces(const FbxObject& model, const FbxObject& geometry)
        : record_(geometry.record),
          points_(fbx_points(geometry)),
          materials_(model.parts("Material")),
          slots_(record_->child("LayerElementMaterial"), "Materials", "", 1),
          normals_(record_->child("LayerElementNormal"), "Normals", "NormalsIndex", 3),
          colours_(record_->child("LayerElementColor"), "Colors", "ColorIndex", 4) {
        const std::span<const double> indices = record_->child("PolygonVertexIndex").list();
        const std::size_t count = points_.positions.size();
        std::vector<FbxPlace> places;
        for (std::size_t corner = 0, polygon = 0; corner < indices.size(); ++corner) {
            const bool is_last = indices[corner] < 0; // A polygon's last index has its bits flipped.
            const double point = is_last ? -1 - indices[corner] : indices[corner];
            places.push_back({polygon, corner, fbx_index(point, count).value_or(count)});
            if (is_last) {
                add(places);
                places.clear();
                ++polygon;
            }
        }
    }

    std::map<std::size_t, FbxPiece> take() && { return std::move(pieces_); }

private:
    void add(std::span<const FbxPlace> places) {
        const double* const number = slots_.at(places[0]);
        const std::size_t slot = fbx_index(number != nullptr ? *number : 0, materials_.size()).value_or(0);
        if (!pieces_.contains(slot)) {
            const FbxObject* const material = materials_.empty() ? nullptr : materials_[slot];
            pieces_.emplace(slot, FbxPiece{material, fbx_uvs(*record_, fbx_uv_set(material))});
        }
        FbxPiece& piece = pieces_.at(slot);
        std::vector<Corner> corners;
        for (const FbxPlace& place : places) {
            corners.push_back(corner_at(place, piece.uvs));
            piece.points.push_back(place.point);
        }
        add_polygon(piece.mesh, corners);
    }

    Corner corner_at(const FbxPlace& place, const FbxLayer& uvs) const {
        Corner corner{missing_position};
        if (place.point < points_.positions.size()) {
            corner.position_m = points_.positions[place.point];
        }
        if (const double* normal = normals_.at(place); normal != nullptr && !points_.are_morphed) {
            corner.normal = glm::make_vec3(normal);
        }
        if (const double* uv = uvs.at(place)) {
            corner.uv = glm::make_vec2(uv);
        }
        if (const double* colour = colours_.at(place)) {
            corner.colour = colour_from(glm::make_vec3(colour), ColourSpace::Srgb);
        }
        return corner;
    }

    const FbxRecord* record_;
    FbxPoints points_;
    std::vector<const FbxObject*> materials_;
    FbxLayer slots_;
    FbxLayer normals_;
    FbxLayer colours_;
    std::map<std::size_t, FbxPiece> pieces_;
};

/// Each shown model with its geometry. They are counted before any is built.
std::vector<std::pair<const FbxObject*, const FbxObject*>> fbx_instances(const FbxNodes& nodes) {
    std::vector<std::pair<const FbxObject*, const FbxObject*>> instances;
    std::size_t triangles = 0;
    for (const FbxObject* model : nodes.shown) {
        for (const FbxObject* geometry : model->parts("Geometry")) {
            if (geometry->subclass().find("Nurbs") != std::string_view::npos &&
                geometry->subclass() != "NurbsCurve") {
                throw Refusal("the model has NURBS surfaces, which are not read; export it as polygons");
            }
            std::size_t corners = 0;
            for (const double index : geometry->record->child("PolygonVertexIndex").list()) {
                triangles += ++corners >= 3 ? 1 : 0;
                corners = index < 0 ? 0 : corners;
            }
            check_triangle_count(triangles);
            instances.emplace_back(model, geometry);
        }
    }
    return instances;
}

} // namespace

void read_fbx(ByteView file, ModelBuilder& builder) {
    const FbxScene scene(file);
    const FbxNodes nodes = place_fbx_nodes(scene);
    const glm::dmat4 to_metres = scene.to_metres();
    std::map<std::pair<const FbxObject*, bool>, Paint> paints;
    for (const auto& [model, geometry] : fbx_instances(nodes)) {
        const std::optional<Skin> skin = fbx_skin(*model, *geometry, nodes);
        for (auto& [slot, piece] : FbxPieces(*model, *geometry).take()) {
            const auto [paint, is_new] = paints.try_emplace({piece.material, piece.uvs.is_empty()});
            if (is_new) {
                paint->second = fbx_paint(scene, piece.material, !piece.uvs.is_empty(), builder);
            }
            SourceMesh mesh = painted(std::move(piece.mesh), paint->second);
            if (skin) {
                builder.add(posed(std::move(mesh), *skin, piece.points), to_metres);
            } else {
                builder.add(mesh, to_metres * nodes.transforms.at(model) * fbx_geometry_transform(*model));
            }
        }
    }
}

} // namespace orrery::importer
