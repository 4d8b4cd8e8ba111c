#include "editor/tools/asset_drop.h"

#include "editor/document/edits.h"
#include "editor/tools/markers.h"
#include "editor/tools/place_tool.h"
#include "pipeline/project/asset_kinds.h"

#include <QLineF>

namespace orrery::editor {
namespace {

const Field* field_for(const Record& object, Referent referent) {
    const std::vector<Field>& fields = object.table().fields;
    const auto found = std::ranges::find_if(
        fields, [&](const Field& field) { return refers_to(field, referent) && !field.is_list; });
    return found != fields.end() ? &*found : nullptr;
}

std::optional<ObjectKey> object_under(const Pointer& pointer) {
    if (!pointer.perspective) {
        return pointer.shapes.object_at(pointer.at);
    }
    std::optional<ObjectKey> nearest;
    for (const Marker& marker : markers_of(pointer.shapes, *pointer.perspective)) {
        nearest = QLineF(marker.centre_px, pointer.px).length() <= marker.radius_px ? marker.key : nearest;
    }
    return nearest;
}

} // namespace

bool give_to_selection(Document& document, Referent referent, const std::string& id) {
    Selection takers = document.selection();
    std::erase_if(takers,
                  [&](ObjectKey key) { return field_for(document.level()->objects.at(key), referent) == nullptr; });
    if (takers.empty()) {
        return false;
    }
    document.select(std::move(takers));
    change_selection(document, "Change", no_gesture, [&](ObjectKey /*key*/, Record& object) {
        if (referent == Referent::Sprite || referent == Referent::Model) {
            object.unset(key::sprite);
            object.unset(key::model);
        }
        object.set(field_for(object, referent)->name, {id});
    });
    return true;
}

bool drop_asset(const Pointer& pointer, Referent referent, const std::string& id) {
    const Level& level = pointer.shapes.level();
    const AssetKind* const kind = find_asset_kind(referent); // Null for an enemy kind.
    const bool can_be_given = kind != nullptr && !kind->is_essential;
    if (const std::optional<ObjectKey> key = object_under(pointer);
        key && can_be_given && field_for(level.objects.at(*key), referent) != nullptr) {
        if (!pointer.document.selection().contains(*key)) {
            pointer.document.select({*key});
        }
        return give_to_selection(pointer.document, referent, id);
    }

    const std::optional<Trait> trait = kind != nullptr ? kind->dropped_as : Trait::Enemy;
    const Table* const type = trait ? level.find_type(*trait) : nullptr;
    const Level* const prefab = referent == Referent::Prefab ? pointer.shapes.workspace().prefab(id) : nullptr;
    if (type == nullptr || (prefab != nullptr && (prefab == &level || prefab->kind != level.kind))) {
        return false;
    }
    PlaceTool(type->name, {{field_for(Record(*type), referent)->name, {id}}},
              kind != nullptr ? kind->drop_height_m : 0)
        .press(pointer);
    return true;
}

} // namespace orrery::editor
