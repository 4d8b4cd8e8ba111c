#include "pipeline/level/body_list.h"

#include "formats/source/types/spawner.h"
#include "formats/source/types/wall.h"
#include "pipeline/level/shapes/body_area.h"
#include "pipeline/level/shapes/box_tree.h"
#include "pipeline/level/shapes/plane.h"

namespace orrery {

BodyList::BodyList(const Level& level, const ObjectContext& context, const RuleNames& names, Memo* memo) {
    std::set<const Record*> owners; // A touch is tested against the body.
    for (const auto& [trigger, owner] : level.owners) {
        owners.insert(&level.objects.at(owner));
    }
    const auto needs_body = [&](const Record& object) {
        return is_body(object) || (can_be_body(object) && (names.is_changed(object) || owners.contains(&object)));
    };
    std::set<const ObjectType*> waiting;
    for (const auto& [key, object] : level.objects) {
        if (needs_body(object)) {
            waiting.insert(&object.type());
        }
    }
    const Pair level_size = level.settings.pair(key::size);
    for (const Table& table : level.schema->object_tables(level.kind)) {
        for (const Record* object :
             waiting.erase(table.type) > 0 ? level.all(*table.type) : std::vector<const Record*>()) {
            if (needs_body(*object)) {
                add(*object, level_size, names, memo);
            }
            if (object->has(Trait::Spawner)) {
                broods_.push_back({object, types::spawner::spawned_by(*object, level, context),
                                   static_cast<std::uint32_t>(object->integer(key::most))});
            }
        }
    }
    for (const Brood& brood : broods_) {
        for (std::uint32_t copy = 0; copy < brood.count && brood.made.has(Trait::Load); ++copy) {
            add(brood.made, level_size, names, memo);
        }
    }
}

void BodyList::add(const Record& object, Pair level_size, const RuleNames& names, Memo* memo) {
    const bool has_region = object.has(Trait::Filled) || area_kind_of(object) != AreaKind::Circle;
    indices_.emplace(&object, next_index(items_));
    const geometry::Box by_itself = travel_box(object, box_of(object, level_size).grown(glm::dvec2(1)));
    geometry::Box box = by_itself;
    for (const Pair destination : names.destinations_of(object)) {
        const glm::dvec2 shift = to_dvec2(destination) - to_dvec2(object.pair(key::at));
        box = box.united({by_itself.low + shift, by_itself.high + shift});
    }
    items_.push_back({&object, has_region ? region_of(object, level_size, memo) : geometry::Region(), box,
                      names.is_changed(object), body_moves(object) || !names.destinations_of(object).empty()});
}

std::vector<std::uint32_t> BodyList::all(const ObjectType& type) const {
    std::vector<std::uint32_t> bodies;
    for (std::uint32_t body = 0; body < items_.size(); ++body) {
        if (&items_[body].object->type() == &type) {
            bodies.push_back(body);
        }
    }
    return bodies;
}

std::uint32_t BodyList::index_of(const Record& object) const {
    const auto found = indices_.find(&object);
    return found != indices_.end() ? found->second : pack::none;
}

std::vector<pack::BoxNode> BodyList::tree_of(std::span<const std::uint32_t> bodies) const {
    std::vector<geometry::Box> boxes;
    std::ranges::transform(bodies, std::back_inserter(boxes),
                           [this](std::uint32_t body) { return items_[body].travel_box; });
    return build_box_tree(boxes);
}

bool collides_as_circle(const Record& object) {
    return object.has(Trait::Load) || (area_kind_of(object) == AreaKind::Circle && !types::wall::is_hollow(object));
}

} // namespace orrery
