#include "editor/document/figures.h"

#include "editor/document/qt_geometry.h"
#include "formats/source/transform.h"

#include <QLineF>

#include <algorithm>

namespace orrery::editor {
namespace {

auto stacking_of(const Figure* figure) {
    return std::tuple(figure->rank, -figure->size, figure->key, figure);
}

} // namespace

Figures::Figures(const Document& document, const Record& project, PrefabFinder find_prefab)
    : document_(document), project_(project), find_prefab_(std::move(find_prefab)) {
    connect(&document, &Document::all_changed, this, &Figures::forget);
    connect(&document, &Document::layers_changed, this, &Figures::forget);
    connect(&document, &Document::objects_changed, this,
            [this](const Selection& keys) { stale_keys_.insert(keys.begin(), keys.end()); });
}

void Figures::forget() {
    is_all_stale_ = true;
    appearances_.reset();
}

const Appearances& Figures::appearances() {
    return appearances_ ? *appearances_ : appearances_.emplace(project_, document_.level()->kind);
}

bool Figures::is_seated(const Record& object) {
    return object.is("enemy") && object.is_set("planet") && document_.level()->kind == LevelKind::Orbit &&
           appearances().kind_of(object).text("behaviour") == "turret";
}

/// As the bake does: on the side that its `at` is on, sunk by half of its radius, and facing away.
void Figures::seat(Figure& turret, const Figure* planet) {
    turret.at = to_qpoint(turret.object->pair("at"));
    if (planet == nullptr || !planet->is_planet) {
        return;
    }
    QLineF up(planet->at, turret.at == planet->at ? planet->at - QPointF(0, 1) : turret.at);
    up.setLength(planet->object->number("radius") + appearances().kind_of(*turret.object).number("radius") / 2);
    turret.at = up.p2();
    turret.heading_deg = wrapped_degrees(90 - up.angle());
}

QPointF Figures::start_of(const Record& object) {
    Figure figure{.object = &object};
    seat(figure, is_seated(object) ? hub_of(object) : nullptr);
    return figure.at;
}

const Figure* Figures::hub_of(const Record& object) {
    const auto planet_named_by = [&](std::string_view field) {
        const Figure* const named = object.is_set(field) ? find(object.text(field)) : nullptr;
        return named != nullptr && named->is_planet ? named : nullptr;
    };
    if (object.is("planet")) {
        return planet_named_by("orbits");
    }
    if (!object.is("enemy") || document_.level()->kind != LevelKind::Orbit) {
        return nullptr;
    }
    const std::string& behaviour = appearances().kind_of(object).text("behaviour");
    if (behaviour != "orbiter" || object.is_set("planet") || object.is_set("centre")) {
        return behaviour == "orbiter" || behaviour == "turret" ? planet_named_by("planet") : nullptr;
    }
    const QPointF at = to_qpoint(object.pair("at"));
    const Figure* nearest = nullptr;
    for (const Figure* figure : stack()) {
        if (figure->is_planet &&
            (nearest == nullptr || QLineF(at, figure->at).length() < QLineF(at, nearest->at).length())) {
            nearest = figure;
        }
    }
    return nearest;
}

std::vector<Figure> Figures::figures_for(const Record& object, ObjectKey key, std::vector<Record>& members) {
    const Level& level = document_.level().value();
    Diagnostics reported_by_the_checker;
    members = object.is("prefab")
                  ? members_of(object, level.kind, find_prefab_, Reporter(reported_by_the_checker, ""))
                  : std::vector<Record>();
    const std::string& layer = object.text("layer");
    const std::vector<Table>& types = level.schema->object_tables(level.kind);

    std::vector<Figure> figures;
    const auto add = [&](const Record& record) {
        const Appearance look = appearances().of(record);
        figures.push_back({.key = key,
                           .object = &record,
                           .sprite = &*sprites_.insert(look.sprite).first,
                           .at = to_qpoint(record.pair("at")),
                           .size = look.size,
                           .heading_deg = record.is_set("heading") ? record.number("heading") : 0,
                           .rank = std::ranges::find(types, record.table().name, &Table::name) - types.begin(),
                           .is_member = &record != &object,
                           .is_planet = record.is("planet"),
                           .is_terrain = record.is("terrain"),
                           .is_seated = is_seated(record),
                           .is_hidden = document_.layers().hidden.contains(layer),
                           .is_locked = document_.layers().locked.contains(layer)});
    };
    add(object);
    for (const Record& member : members) {
        if (!member.is("prefab")) {
            add(member);
        }
    }
    for (Figure& figure : figures) {
        if (figure.is_member && figure.is_seated) {
            const auto planet = std::ranges::find(figures, figure.object->text("planet"),
                                                  [](const Figure& other) { return other.object->text("id"); });
            seat(figure, planet != figures.end() ? &*planet : nullptr);
        }
    }
    return figures;
}

/// Returns whether the stack and the index of ids are still right.
bool Figures::renew(ObjectKey key) {
    Group& group = groups_[key];
    const auto object = document_.level()->objects.find(key);
    const bool exists = object != document_.level()->objects.end();
    const std::vector<Figure> figures =
        exists ? figures_for(object->second, key, group.members) : std::vector<Figure>();
    if (std::ranges::any_of(figures, &Figure::is_planet) ||
        std::ranges::any_of(group.figures, &Figure::is_planet)) {
        ++gravity_revision_;
    }
    if (exists && figures.front().is_seated) {
        seated_keys_.insert(key);
    } else {
        seated_keys_.erase(key);
    }
    if (!exists) {
        groups_.erase(key);
        return false;
    }
    const bool keeps_place =
        figures.size() == 1 && group.figures.size() == 1 && figures.front().size == group.figures.front().size &&
        figures.front().rank == group.figures.front().rank && group.id == object->second.text("id");
    group.id = object->second.text("id");
    if (keeps_place) {
        group.figures.front() = figures.front();
    } else {
        group.figures = figures;
    }
    return keeps_place;
}

void Figures::catch_up() {
    if (!is_all_stale_ && stale_keys_.empty()) {
        return;
    }
    bool is_in_order = !is_all_stale_;
    if (std::exchange(is_all_stale_, false)) {
        groups_.clear();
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
    if (!is_in_order) {
        restack();
    }
    for (const ObjectKey key : seated_keys_) {
        Figure& turret = groups_.at(key).figures.front();
        seat(turret, find(turret.object->text("planet")));
    }
}

void Figures::restack() {
    by_id_.clear();
    stack_.clear();
    for (const auto& [key, group] : groups_) {
        for (const Figure& figure : group.figures) {
            stack_.push_back(&figure);
        }
    }
    std::ranges::sort(stack_, {}, stacking_of);
}

const std::vector<const Figure*>& Figures::stack() {
    catch_up();
    return stack_;
}

const std::vector<Figure>& Figures::of(ObjectKey key) {
    catch_up();
    return groups_.at(key).figures;
}

const Figure* Figures::find(const std::string& id) {
    catch_up();
    if (by_id_.empty()) {
        for (const Figure* figure : stack_) {
            by_id_.emplace(figure->object->text("id"), figure);
        }
    }
    const auto found = by_id_.find(id);
    return found != by_id_.end() ? found->second : nullptr;
}

std::size_t Figures::gravity_revision() {
    catch_up();
    return gravity_revision_;
}

} // namespace orrery::editor
