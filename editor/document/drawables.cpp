#include "editor/document/drawables.h"

#include "editor/document/qt_geometry.h"
#include "editor/document/rule_words.h"
#include "formats/source/actions.h"
#include "formats/source/type_triggers.h"

#include <QLineF>

#include <algorithm>

namespace orrery::editor {
namespace {

auto stacking_of(const Drawable* drawable) {
    return std::tuple(drawable->rank, -drawable->size, drawable->key, drawable);
}

bool has_lines(const Record& object) {
    return std::ranges::any_of(object.entries(), [](const Entry& entry) {
        const Field& field = *entry.field;
        return (field.is_place() && field.is_list) || field.name == key::actions ||
               (refers_to(field, Referent::Object) && field.role != Role::Hub);
    });
}

/// The ids and tags that the objects' actions name, and those of the triggers that their types give them.
std::set<std::string> names_changed_by(const std::vector<Drawable>& drawables, const Level& level,
                                       const List& types) {
    const bool have_triggers =
        std::ranges::any_of(types, [](const Value& type) { return type.as<Record>().is_set(key::triggers); });
    Level alone{.kind = level.kind, .schema = level.schema};
    for (const Drawable& drawable : drawables) {
        if (have_triggers || drawable.object->is_set(key::actions)) {
            alone.objects.emplace(alone.first_free_key++, *drawable.object);
        }
    }
    if (Diagnostics reported_by_the_checker; have_triggers) {
        add_type_triggers(alone, types, Reporter(reported_by_the_checker, ""));
    }
    std::set<std::string> names;
    for (const auto& [key, object] : alone.objects) {
        for (const Record* action : object.has(Trait::Rule) ? actions_of(object) : std::vector<const Record*>()) {
            if (action->table().fields.front().role == Role::Group) {
                names.insert(operand_of(*action));
            }
        }
    }
    return names;
}

/// A shape lies under all that has a sprite, also if its type is one of the project's own.
void rank_as_shape(Drawable& shape, const std::vector<Table>& types) {
    shape.size = std::max(shape.footprint->box.width(), shape.footprint->box.height());
    shape.rank = shape.object->has(Trait::Marker)
                     ? 0
                     : std::ranges::find(types, &shape.object->type(), &Table::type) - types.begin();
}

} // namespace

Drawables::Drawables(const Document& document, const Record& project, PrefabFinder find_prefab)
    : document_(document), project_(project), find_prefab_(std::move(find_prefab)) {
    connect(&document, &Document::all_changed, this, &Drawables::forget);
    connect(&document, &Document::layers_changed, this, &Drawables::forget);
    connect(&document, &Document::objects_changed, this,
            [this](const Selection& keys) { stale_keys_.insert(keys.begin(), keys.end()); });
}

void Drawables::forget() {
    is_all_stale_ = true;
    appearances_.reset();
}

const Appearances& Drawables::appearances() {
    return appearances_ ? *appearances_ : appearances_.emplace(project_, document_.level()->kind);
}

Movement Drawables::movement_of(const Record& object) {
    return object.type().movement(object, appearances());
}

/// Seats a turret as the bake does: on the side towards its `at`, half its radius up, and facing outwards.
void Drawables::seat(Drawable& turret, const Drawable* planet) {
    turret.at = to_qpoint(turret.object->pair(key::at));
    if (planet == nullptr || !planet->is_planet) {
        return;
    }
    QLineF up(planet->at, turret.at == planet->at ? planet->at - QPointF(0, 1) : turret.at);
    up.setLength(planet->object->number(key::radius) +
                 appearances().kind_of(*turret.object).number(key::radius) / 2);
    turret.at = up.p2();
    turret.heading_deg = wrapped_degrees(90 - up.angle());
}

QPointF Drawables::start_of(const Record& object) {
    Drawable drawable{.object = &object};
    seat(drawable, is_seated(object) ? hub_of(object) : nullptr);
    return drawable.at;
}

const Drawable* Drawables::hub_of(const Record& object) {
    const Field* const hub = object.table().find(Role::Hub);
    if (hub == nullptr) {
        return nullptr;
    }
    const bool is_planet = object.has(Trait::Gravity);
    if (object.is_set(hub->name)) {
        const bool hangs_on_it =
            is_planet || movement_of(object) == Movement::Seated || movement_of(object) == Movement::Circle;
        const Drawable* const named = hangs_on_it ? find(object.text(hub->name)) : nullptr;
        return named != nullptr && named->is_planet ? named : nullptr;
    }
    // With no hub named, a planet circles the level's middle, and anything else the nearest planet.
    if (is_planet || movement_of(object) != Movement::Circle || object.is_set(key::centre)) {
        return nullptr;
    }
    const QPointF at = to_qpoint(object.pair(key::at));
    const Drawable* nearest = nullptr;
    for (const Drawable* drawable : stack()) {
        if (drawable->is_planet &&
            (nearest == nullptr || QLineF(at, drawable->at).length() < QLineF(at, nearest->at).length())) {
            nearest = drawable;
        }
    }
    return nearest;
}

std::vector<Drawable> Drawables::drawables_for(const Record& object, ObjectKey key, std::vector<Record>& members) {
    const Level& level = document_.level().value();
    Diagnostics reported_by_the_checker;
    members = object.has(Trait::Members)
                  ? members_of(object, level.kind, find_prefab_, Reporter(reported_by_the_checker, ""))
                  : std::vector<Record>();
    const std::string& layer = object.text(key::layer);
    const std::vector<Table>& types = level.schema->object_tables(level.kind);

    std::vector<Drawable> drawables;
    const auto add = [&](const Record& record) {
        const Appearance look = appearances().of(record);
        drawables.push_back({.key = key,
                             .object = &record,
                             .sprite = &*sprites_.insert(look.sprite).first,
                             .at = to_qpoint(record.pair(key::at)),
                             .size = look.size,
                             .heading_deg = record.has(key::heading) ? record.number(key::heading) : 0,
                             .rank = std::ranges::find(types, record.table().name, &Table::name) - types.begin(),
                             .is_member = &record != &object,
                             .is_planet = record.has(Trait::Gravity),
                             .is_terrain = record.has(Trait::Ground),
                             .is_seated = is_seated(record),
                             .is_hidden = document_.layers().hidden.contains(layer),
                             .is_locked = document_.layers().locked.contains(layer),
                             .is_active = !record.has(key::active) || record.flag(key::active),
                             .has_lines = has_lines(record),
                             .footprint = footprint_of(record, appearances())});
        if (drawables.back().is_shape()) {
            rank_as_shape(drawables.back(), types);
        }
    };
    add(object);
    for (const Record& member : members) {
        if (!member.has(Trait::Members)) {
            add(member);
        }
    }
    for (Drawable& drawable : drawables) {
        if (drawable.is_member && drawable.is_seated) {
            const auto planet =
                std::ranges::find(drawables, drawable.object->text(key::planet),
                                  [](const Drawable& other) { return other.object->text(key::id); });
            seat(drawable, planet != drawables.end() ? &*planet : nullptr);
        }
    }
    return drawables;
}

/// Returns whether the stack and the index of ids are still right.
bool Drawables::renew(ObjectKey key) {
    Group& group = groups_[key];
    const auto object = document_.level()->objects.find(key);
    const bool exists = object != document_.level()->objects.end();
    const std::vector<Drawable> drawables =
        exists ? drawables_for(object->second, key, group.members) : std::vector<Drawable>();
    if (std::ranges::any_of(drawables, &Drawable::is_planet) ||
        std::ranges::any_of(group.drawables, &Drawable::is_planet)) {
        ++gravity_revision_;
    }
    if (exists && drawables.front().is_seated) {
        seated_keys_.insert(key);
    } else {
        seated_keys_.erase(key);
    }
    const std::set<std::string> changed =
        names_changed_by(drawables, *document_.level(), project_.list(key::types));
    if (std::exchange(group.changed_names, changed) != changed) {
        has_stale_changed_names_ = true;
    }
    if (!exists) {
        groups_.erase(key);
        return false;
    }
    const bool keeps_place = drawables.size() == 1 && group.drawables.size() == 1 &&
                             drawables.front().size == group.drawables.front().size &&
                             drawables.front().rank == group.drawables.front().rank &&
                             !drawables.front().footprint == !group.drawables.front().footprint &&
                             group.id == object->second.text(key::id);
    group.id = object->second.text(key::id);
    if (keeps_place) {
        group.drawables.front() = drawables.front();
    } else {
        group.drawables = drawables;
    }
    mark_changed(group);
    return keeps_place;
}

void Drawables::mark_changed(Group& group) {
    const auto is_changed = [this](const Value& name) { return changed_names_.contains(name.as<std::string>()); };
    for (Drawable& drawable : group.drawables) {
        const Record& object = *drawable.object;
        const bool is_named = is_changed(object.value(key::id)) ||
                              (object.has(key::tags) && std::ranges::any_of(object.list(key::tags), is_changed));
        if (std::exchange(drawable.is_changed, is_named) != is_named) {
            drawable.footprint = footprint_of(object, appearances(), is_named);
        }
    }
}

void Drawables::catch_up() {
    if (!is_all_stale_ && stale_keys_.empty()) {
        return;
    }
    bool is_in_order = !is_all_stale_;
    if (std::exchange(is_all_stale_, false)) {
        groups_.clear();
        has_stale_changed_names_ = true;
        seated_keys_.clear();
        stale_keys_.clear();
        ++gravity_revision_;
        for (const auto& [key, object] : document_.level()->objects) {
            renew(key);
        }
    }
    for (const ObjectKey key : std::exchange(stale_keys_, {})) {
        is_in_order = renew(key) && is_in_order;
    }
    by_tag_.reset();
    if (std::exchange(has_stale_changed_names_, false)) {
        changed_names_.clear();
        for (const auto& [key, group] : groups_) {
            changed_names_.insert(group.changed_names.begin(), group.changed_names.end());
        }
        for (auto& [key, group] : groups_) {
            mark_changed(group);
        }
    }
    if (!is_in_order) {
        restack();
    }
    for (const ObjectKey key : seated_keys_) {
        Drawable& turret = groups_.at(key).drawables.front();
        seat(turret, find(turret.object->text(key::planet)));
    }
}

void Drawables::restack() {
    by_id_.clear();
    stack_.clear();
    for (const auto& [key, group] : groups_) {
        for (const Drawable& drawable : group.drawables) {
            stack_.push_back(&drawable);
        }
    }
    std::ranges::sort(stack_, {}, stacking_of);
    with_footprints_.clear();
    std::ranges::copy_if(stack_, std::back_inserter(with_footprints_),
                         [](const Drawable* drawable) { return drawable->footprint != nullptr; });
}

const std::vector<const Drawable*>& Drawables::with_footprints() {
    catch_up();
    return with_footprints_;
}

const std::vector<const Drawable*>& Drawables::stack() {
    catch_up();
    return stack_;
}

const std::vector<Drawable>& Drawables::of(ObjectKey key) {
    catch_up();
    return groups_.at(key).drawables;
}

const Drawable* Drawables::find(const std::string& id) {
    catch_up();
    if (by_id_.empty()) {
        for (const Drawable* drawable : stack_) {
            by_id_.emplace(drawable->object->text(key::id), drawable);
        }
    }
    const auto found = by_id_.find(id);
    return found != by_id_.end() ? found->second : nullptr;
}

std::vector<const Drawable*> Drawables::find_group(const std::string& name) {
    if (const Drawable* const named = find(name)) {
        return {named};
    }
    if (!by_tag_) {
        by_tag_.emplace();
        for (const Drawable* drawable : stack_) {
            for (const std::string& tag : words_in(*drawable->object, RuleWord::DeclaredTag)) {
                by_tag_->emplace(tag, drawable);
            }
        }
    }
    const auto [first, last] = by_tag_->equal_range(name);
    std::vector<const Drawable*> tagged;
    std::transform(first, last, std::back_inserter(tagged), [](const auto& entry) { return entry.second; });
    return tagged;
}

std::size_t Drawables::gravity_revision() {
    catch_up();
    return gravity_revision_;
}

} // namespace orrery::editor
