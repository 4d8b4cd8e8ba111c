#include "editor/document/prefab_edits.h"

#include "editor/document/arrange.h"
#include "editor/document/edits.h"
#include "editor/document/member_names.h"
#include "editor/document/qt_geometry.h"
#include "editor/document/rule_scope.h"
#include "editor/document/satellites.h"
#include "editor/document/values.h"
#include "editor/document/variable_list.h"
#include "formats/source/area.h"
#include "formats/source/types/instance.h"
#include "formats/source/yaml_format.h"

namespace orrery::editor {
namespace {

/// Whether `id` is one of `ids`, or a member of one.
bool names_one_of(const std::set<std::string>& ids, const std::string& id) {
    return ids.contains(id) || ids.contains(instance_id_of(id));
}

/// Detaches satellites from planets that stay behind, and refuses any other link to an object outside the prefab. A
/// rule may go on naming a tag, or the start.
bool drop_outside_references(std::vector<Record>& objects, const std::set<std::string>& ids,
                             const Document& document, Diagnostics& problems) {
    for (Record& object : objects) {
        if (const Drawable* const hub = document.drawables().hub_of(object);
            hub != nullptr && !document.selection().contains(hub->key)) {
            detach_from_hub(object, document.drawables());
        }
        const ReferenceVisitor check = [&](const Record& /*holder*/, const Field& field, const Value& id) {
            if (!refers_to(field, Referent::Object) || names_one_of(ids, id.as<std::string>())) {
                return;
            }
            const Drawable* const named = document.drawables().find(id.as<std::string>());
            if (field.role != Role::Group || (named != nullptr && !named->object->has(Trait::Craft))) {
                Reporter(problems, document.path())
                    .error("the {} of '{}' is '{}', which would stay behind; select that too, or leave '{}' out",
                           field.key, object.text(key::id), id.as<std::string>(), object.text(key::id));
            }
        };
        for_each_reference(object, check);
        for_each_argument(object, document.drawables().prefabs(),
                          [&](const Record& argument) { for_each_reference(argument, check); });
    }
    return !has_errors(problems);
}

/// Where an object is, where it goes, and the corners of its area unless that is a circle.
std::vector<Pair> places_of(const Record& object) {
    std::vector<Pair> places;
    for (const auto& [field, value] : object.entries()) {
        if (field->is_place()) {
            std::ranges::transform(field->is_list ? std::span(value.as<List>()) : std::span(&value, 1),
                                   std::back_inserter(places), [](const Value& place) { return place.as<Pair>(); });
        }
    }
    if (area_kind_of(object) != AreaKind::Circle) {
        const Pair at = object.pair(key::at);
        std::ranges::transform(outline_of(object), std::back_inserter(places),
                               [at](glm::dvec2 corner) { return Pair{at.x + corner.x, at.y + corner.y}; });
    }
    return places;
}

/// Half the size of a prefab that has room for the objects about `middle`, which is in the level.
Pair half_size_for(const Level& level, const std::vector<Record>& objects, QPointF middle) {
    Pair reach;
    for (const Record& object : objects) {
        for (const Pair place : places_of(object)) {
            reach = {std::max(reach.x, std::abs(place.x - middle.x())),
                     std::max(reach.y, std::abs(place.y - middle.y()))};
        }
    }
    const double most = level.settings.table().field(key::size).range.most / 2;
    const double margin = level.info().prefab_margin;
    return {std::min(std::round(reach.x + margin), most), std::min(std::round(reach.y + margin), most)};
}

std::string prefab_text(const Level& level, std::vector<Record> objects, Pair half, const Transform& into_prefab) {
    std::string text = fmt::format("format: {}\nkind: {}\nsize: {}\norigin: {}\nobjects:\n", source_format_version,
                                   level.settings.text(key::kind), format_value({Pair{2 * half.x, 2 * half.y}}),
                                   format_value({half}));
    for (Record& object : objects) {
        transform_object(object, into_prefab);
        transform_destinations(object, into_prefab);
        object.unset(key::layer);
        text += "  - " +
                format_record(object, point_count_of(object) > 0 || object.is_set(key::overrides) ? "\n    " : "") +
                '\n';
    }
    return text;
}

/// Spells out what a member's expressions mean in its instance: whole ids, and variables of the level in place of
/// the instance's own.
class MemberRules {
public:
    MemberRules(Workspace& workspace, const Level& level)
        : scope_(workspace, level), taken_(scope_.declared_variables()) {}

    /// A new variable takes a name that no prefab declares, or other instances would come to share it.
    std::vector<Variable> declared;

    void spell_out(Record& member) {
        const std::string id = member.text(key::id);
        change_words(member, RuleWord::Counted, [&](const std::string& name) {
            const RuleNames::Objects named = scope_.names().objects(name, id);
            const bool is_member = named.size() == 1 &&
                                   named.front()->text(key::id).ends_with(member_mark + name) &&
                                   instance_id_of(named.front()->text(key::id)) == instance_id_of(id);
            return is_member ? named.front()->text(key::id) : name;
        });
        change_words(member, RuleWord::Variable, [&](const std::string& name) {
            const std::optional<std::size_t> index = scope_.names().variable(name, id);
            return index && scope_.names().variables()[*index].name != name ? own_name_for(*index, name) : name;
        });
    }

private:
    std::string own_name_for(std::size_t variable, const std::string& stem) {
        const auto [known, is_new] = names_.try_emplace(variable, free_variable_name(stem, taken_));
        if (is_new) {
            taken_.insert(known->second);
            declared.push_back({known->second, scope_.names().variables()[variable].start});
        }
        return known->second;
    }

    RuleScope scope_;
    std::set<std::string> taken_;
    std::map<std::size_t, std::string> names_;
};

} // namespace

std::optional<std::string> make_prefab(Workspace& workspace, Document& document, const QString& name,
                                       Diagnostics& problems) {
    const Level& level = document.level().value();
    Selection keys = document.selection();
    std::erase_if(keys, [&](ObjectKey key) {
        return level.objects.at(key).has(Trait::Ground) || level.objects.at(key).has(Trait::Craft);
    });
    if (keys.empty()) {
        Reporter(problems, document.path())
            .error("a prefab cannot hold terrain or the start; select other objects");
        return std::nullopt;
    }
    document.select(keys);
    std::vector<Record> objects = selected_objects(document);
    std::set<std::string> ids;
    for (const Record& object : objects) {
        ids.insert(object.text(key::id));
    }
    if (!drop_outside_references(objects, ids, document, problems)) {
        return std::nullopt;
    }
    const QPointF middle = extent_of(objects).center().toPoint();
    const Pair half = half_size_for(level, objects, middle);
    const Transform into_prefab{.shift = {half.x - middle.x(), half.y - middle.y()}};
    std::optional<std::string> prefab = workspace.create_file(
        Referent::Prefab, name, ".yaml", to_bytes(prefab_text(level, objects, half, into_prefab)), problems);
    if (!prefab || !document.level()) {
        return std::nullopt;
    }

    Record instance = blank_object(*level.find_type(Trait::Members));
    instance.set(key::id, IdMaker(level).make(*prefab));
    instance.set(key::prefab, *prefab);
    instance.set(key::layer, value_or_unset(objects.front(), key::layer));
    place(instance, to_pair(middle));
    ObjectStates states{{level.first_free_key, instance}};
    Frames frames;
    for (const ObjectKey key : document.selection()) {
        states.emplace(key, std::nullopt);
        frames.emplace(level.objects.at(key).text(key::id), into_prefab);
    }
    const IdChange follow = [ids, prefix = instance.text(key::id) + member_mark](const std::string& id) {
        return names_one_of(ids, id) ? prefix + id : id;
    };
    return replace_objects_everywhere(workspace, document, QObject::tr("Make Prefab"), std::move(states), follow,
                                      problems, {}, std::move(frames))
               ? prefab
               : std::nullopt;
}

bool unpack_selection(Workspace& workspace, Document& document, Diagnostics& problems) {
    const Level& level = document.level().value();
    IdMaker maker(level);
    MemberRules rules(workspace, level);
    std::map<std::string, std::string> ids;
    ObjectStates states;
    Frames frames;
    ObjectKey next_key = level.first_free_key;
    for (const ObjectKey key : document.selection()) {
        const Record& instance = level.objects.at(key);
        if (instance.has(Trait::Members)) {
            for (const Member& member : unplaced_members_of(instance, level.kind, workspace.prefabs())) {
                frames.emplace(member.object.text(key::id), member.placing);
            }
        }
        for (const Drawable& drawable : document.drawables().of(key)) {
            if (drawable.is_member) {
                Record member = *drawable.object;
                rules.spell_out(member);
                member.set(key::id, ids[drawable.object->text(key::id)] = maker.make(member.text(key::id)));
                member.set(key::layer, value_or_unset(instance, key::layer));
                states.emplace(next_key++, std::move(member));
                states.emplace(key, std::nullopt);
            }
        }
    }
    const IdChange follow = [ids](const std::string& id) { return ids.contains(id) ? ids.at(id) : id; };
    for (auto& [key, state] : states) {
        if (state) {
            change_names(*state, Referent::Object, follow);
        }
    }
    return states.empty() ||
           replace_objects_everywhere(workspace, document, QObject::tr("Unpack Prefab"), std::move(states), follow,
                                      problems, rules.declared, std::move(frames));
}

} // namespace orrery::editor
