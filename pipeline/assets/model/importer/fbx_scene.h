#pragma once

#include "pipeline/assets/model/importer/fbx_records.h"

#include <glm/glm.hpp>

#include <map>
#include <optional>

namespace orrery::importer {

/// A model, a geometry, a material or the like.
struct FbxObject {
    struct Link {
        const FbxObject* object;
        std::string_view property; ///< Empty for a link to the object as a whole.
    };

    const FbxRecord* record = nullptr;
    const FbxRecord* defaults = nullptr; ///< The file's template for its kind, if it has one.
    std::vector<Link> links;             ///< The connected objects, in the file's order.

    /// Such as "Mesh" or "Skin".
    std::string_view subclass() const { return record->text(2); }

    /// The objects of a kind, such as "Material", that are connected to this object as a whole.
    std::vector<const FbxObject*> parts(std::string_view kind) const;

    // These read the object's properties.
    double number(std::string_view name, double otherwise) const;
    glm::dvec3 vector(std::string_view name, glm::dvec3 otherwise) const;
    std::string_view text(std::string_view name) const;
};

/// The objects of a file, and their connections. The file's bytes must outlive the scene.
class FbxScene {
public:
    explicit FbxScene(ByteView file);
    FbxScene(const FbxScene&) = delete;
    FbxScene& operator=(const FbxScene&) = delete;

    /// Keyed by id. The root of the models has id 0.
    const std::map<std::int64_t, FbxObject>& objects() const { return objects_; }

    /// The transform from the file's axes and unit to metres with y up.
    glm::dmat4 to_metres() const;

    bool is_binary() const { return is_binary_; }
    bool is_from_blender() const;

private:
    bool is_binary_;
    FbxRecord file_;
    std::map<std::int64_t, FbxObject> objects_;
};

/// Nothing unless the number is an index into so many items.
inline std::optional<std::size_t> fbx_index(double number, std::size_t count) {
    const bool is_index = number >= 0 && number < static_cast<double>(count);
    return is_index ? std::optional(static_cast<std::size_t>(number)) : std::nullopt;
}

} // namespace orrery::importer
