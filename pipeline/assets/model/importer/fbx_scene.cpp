#include "pipeline/assets/model/importer/fbx_scene.h"

#include "pipeline/assets/model/importer/model_builder.h"

namespace orrery::importer {
namespace {

/// A property's values follow its name, two names of its type, and its flags.
constexpr std::size_t fbx_property_start = 4;

const FbxRecord* fbx_property(const FbxObject& object, std::string_view name) {
    for (const FbxRecord* owner : {object.record, object.defaults}) {
        if (owner == nullptr) {
            continue;
        }
        for (const FbxRecord& property : owner->child("Properties70").children) {
            if (property.text() == name) {
                return &property;
            }
        }
    }
    return nullptr;
}

} // namespace

std::vector<const FbxObject*> FbxObject::parts(std::string_view kind) const {
    std::vector<const FbxObject*> found;
    for (const Link& link : links) {
        if (link.property.empty() && link.object->record->name == kind) {
            found.push_back(link.object);
        }
    }
    return found;
}

double FbxObject::number(std::string_view name, double otherwise) const {
    return vector(name, glm::dvec3(otherwise)).x;
}

glm::dvec3 FbxObject::vector(std::string_view name, glm::dvec3 otherwise) const {
    const FbxRecord* const property = fbx_property(*this, name);
    return property == nullptr
               ? otherwise
               : glm::dvec3(property->number(fbx_property_start), property->number(fbx_property_start + 1),
                            property->number(fbx_property_start + 2));
}

std::string_view FbxObject::text(std::string_view name) const {
    const FbxRecord* const property = fbx_property(*this, name);
    return property == nullptr ? "" : property->text(fbx_property_start);
}

FbxScene::FbxScene(ByteView file)
    : is_binary_(as_text(file).starts_with(binary_fbx_mark)),
      file_(is_binary_ ? read_binary_fbx(file) : read_text_fbx(as_text(file))) {
    const std::int64_t version = file_.child("FBXHeaderExtension").child("FBXVersion").integer(0);
    if (version > 0 && version < 7'000) {
        throw Refusal(fmt::format("FBX {} is too old to be read; export it as FBX 2011 or later", version / 1'000));
    }
    std::map<std::string_view, const FbxRecord*> templates;
    for (const FbxRecord& kind : file_.child("Definitions").children) {
        templates[kind.text()] = &kind.child("PropertyTemplate");
    }
    objects_[0].record = &file_;
    for (const FbxRecord& record : file_.child("Objects").children) {
        objects_.try_emplace(record.integer(0), FbxObject{&record, templates[record.name]});
    }
    for (const FbxRecord& connection : file_.child("Connections").children) {
        const auto part = objects_.find(connection.integer(1));
        const auto owner = objects_.find(connection.integer(2));
        if (connection.text().starts_with('O') && part != objects_.end() && owner != objects_.end()) {
            owner->second.links.push_back({&part->second, connection.text(3)});
        }
    }
}

glm::dmat4 FbxScene::to_metres() const {
    const FbxObject settings{&file_.child("GlobalSettings")};
    glm::dmat3 axes(0);
    int row = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        const auto column = static_cast<int>(fbx_index(settings.number(name, row), 3).value_or(0));
        axes[column][row++] = settings.number(name + "Sign", 1) < 0 ? -1 : 1;
    }
    const double unit_cm = settings.number("UnitScaleFactor", 1);
    return (glm::determinant(axes) == 0 ? glm::dmat3(1) : axes) * (unit_cm > 0 ? unit_cm / 100 : 1);
}

bool FbxScene::is_from_blender() const {
    return file_.child("FBXHeaderExtension").child("Creator").text().starts_with("Blender") ||
           file_.child("Creator").text().starts_with("Blender");
}

} // namespace orrery::importer
