#pragma once

#include "formats/geometry/region.h"
#include "formats/source/rule_names.h"
#include "pipeline/engine/memo.h"
#include "runtime/things/body_data.h"

#include <deque>

namespace orrery {

/// A level's bodies in the order of the bake: type by type, and then the cargo that spawners can make.
class BodyList {
public:
    struct Item {
        const Record* object = nullptr;
        geometry::Region region; ///< Relative to `at`. Empty for a circle that is not drawn filled.
        geometry::Box travel_box;
        bool is_ruled = false; ///< An action activates, deactivates or moves it.
        bool moves = false;    ///< By itself, or by an action.
    };

    /// What one spawner makes.
    struct Brood {
        const Record* spawner = nullptr;
        Record made;
        std::uint32_t count = 0;
    };

    BodyList(const Level& level, const ObjectContext& context, const RuleNames& names, Memo* memo);
    BodyList(const BodyList&) = delete;

    const std::vector<Item>& items() const { return items_; }
    const Record& operator[](std::uint32_t body) const { return *items_[body].object; }

    /// In the order of the spawners' bodies.
    const std::deque<Brood>& broods() const { return broods_; }

    /// The indices of the bodies of a type, in order.
    std::vector<std::uint32_t> all(const ObjectType& type) const;

    /// `pack::none` for an object that is no body.
    std::uint32_t index_of(const Record& object) const;

    /// A tree over all the places that these bodies can be. Its items are places in `bodies`.
    std::vector<pack::BoxNode> tree_of(std::span<const std::uint32_t> bodies) const;

private:
    void add(const Record& object, Pair level_size, const RuleNames& names, Memo* memo);

    std::vector<Item> items_;
    std::deque<Brood> broods_;
    std::map<const Record*, std::uint32_t> indices_;
};

/// Whether the simulation treats a body as a circle.
bool collides_as_circle(const Record& object);

} // namespace orrery
