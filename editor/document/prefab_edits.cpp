#include "editor/document/prefab_edits.h"

#include "editor/document/arrange.h"
#include "editor/document/edits.h"
#include "editor/document/qt_geometry.h"
#include "editor/document/values.h"
#include "formats/source/yaml_format.h"

namespace orrery::editor {
namespace {

/// Naming a member of one counts too.
bool names_one_of(const std::set<std::string>& ids, const std::string& id) {
    return ids.contains(id) || ids.contains(instance_id_of(id));
}

/// `middle` is where they are in the level. What they say of objects that stay behind is dropped.
std::string prefab_text(const Level& level, std::vector<Record> objects, QPointF middle) {
    const QRectF extent = extent_of(objects);
    const Field& sides = level.settings.table().field("size");
    const double margin = level.kind == LevelKind::Orbit ? 256 : 1'500;
    const auto half_of = [&](double length) {
        return std::min(std::round(length / 2 + margin), sides.range.most / 2);
    };
    const Pair half{half_of(extent.width()), half_of(extent.height())};

    std::set<std::string> ids;
    for (const Record& object : objects) {
        ids.insert(object.text("id"));
    }
    std::string text = fmt::format("format: {}\nkind: {}\nsize: {}\nobjects:\n", source_format_version,
                                   level.settings.text("kind"), format_value({Pair{2 * half.x, 2 * half.y}}));
    for (Record& object : objects) {
        transform_object(object, {.shift = {half.x - middle.x(), half.y - middle.y()}});
        change_references(object, Referent::Object, [&ids](const std::string& id) {
            return names_one_of(ids, id) ? std::optional(id) : std::nullopt;
        });
        object.set("layer", {});
        text += "  - " + format_record(object) + '\n';
    }
    return text;
}

} // namespace

std::optional<std::string> make_prefab(Workspace& workspace, Document& document, const QString& name,
                                       Diagnostics& problems) {
    const Level& level = document.level().value();
    Selection keys = document.selection();
    std::erase_if(keys, [&](ObjectKey key) {
        return level.objects.at(key).is("terrain") || level.objects.at(key).is("start");
    });
    if (keys.empty()) {
        Reporter(problems, document.path())
            .error("a prefab cannot hold terrain or the start; select other objects");
        return std::nullopt;
    }
    document.select(keys);
    const std::vector<Record> objects = selected_objects(document);
    const QPointF middle = extent_of(objects).center().toPoint();
    std::optional<std::string> prefab = workspace.create_file(
        Referent::Prefab, name, ".yaml", to_bytes(prefab_text(level, objects, middle)), problems);
    if (!prefab || !document.level()) {
        return std::nullopt;
    }

    Record instance = blank_object(*level.find_type("prefab"));
    instance.set("id", {IdMaker(level).make(*prefab)});
    instance.set("prefab", {*prefab});
    instance.set("layer", value_or_unset(objects.front(), "layer"));
    place(instance, to_pair(middle));
    ObjectStates states{{level.first_free_key, instance}};
    std::set<std::string> ids;
    for (const ObjectKey key : document.selection()) {
        states.emplace(key, std::nullopt);
        ids.insert(level.objects.at(key).text("id"));
    }
    replace_objects(document, QObject::tr("Make Prefab"), std::move(states), [&](const std::string& id) {
        return names_one_of(ids, id) ? instance.text("id") + member_mark + id : id;
    });
    return prefab;
}

void unpack_selection(Workspace& /*workspace*/, Document& document) {
    const Level& level = document.level().value();
    IdMaker maker(level);
    std::map<std::string, std::string> ids;
    ObjectStates states;
    ObjectKey next_key = level.first_free_key;
    for (const ObjectKey key : document.selection()) {
        const Record& instance = level.objects.at(key);
        for (const Figure& figure : document.figures().of(key)) {
            if (figure.is_member) {
                Record member = *figure.object;
                member.set("id", {ids[figure.object->text("id")] = maker.make(member.text("id"))});
                member.set("layer", value_or_unset(instance, "layer"));
                states.emplace(next_key++, std::move(member));
                states.emplace(key, std::nullopt);
            }
        }
    }
    const IdChange follow = [&ids](const std::string& id) { return ids.contains(id) ? ids.at(id) : id; };
    for (auto& [key, state] : states) {
        if (state) {
            change_references(*state, Referent::Object, follow);
        }
    }
    if (!states.empty()) {
        replace_objects(document, QObject::tr("Unpack Prefab"), std::move(states), follow);
    }
}

} // namespace orrery::editor
