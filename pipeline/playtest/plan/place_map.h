#pragma once

#include "pipeline/level/shapes/clearance.h"
#include "pipeline/playtest/plan/relevance.h"

#include <map>

namespace orrery::solve {

using PlaceIndex = std::uint32_t;
using TriggerList = std::vector<std::uint32_t>; ///< Sorted.

/// A level's open space as a graph. All of one place lies under the same doors and in the same triggers' areas.
class PlaceMap {
public:
    /// A solid body or a forbidding zone that rules change, in one of the places that it can have.
    struct Door {
        std::uint32_t body = 0;
        Point shift;
    };

    struct Place {
        glm::dvec3 middle{};
        TriggerList areas;
        std::vector<std::uint32_t> doors;
        std::vector<PlaceIndex> neighbours;
    };

    /// `world` is at the start of a run.
    PlaceMap(const sim::World& world, const Relevance& relevance);

    const std::vector<Place>& places() const { return places_; }
    const Place& operator[](PlaceIndex index) const { return places_[index]; }
    const std::vector<Door>& doors() const { return doors_; }

    /// The triggers whose areas stay still, which are those that places list.
    const TriggerList& areas() const { return areas_; }

    static bool is_shut(const sim::World& world, const Door& door);
    bool is_blocked(const sim::World& world, PlaceIndex place) const;

    /// The places that come within `reach` of a point, the nearest first.
    std::vector<PlaceIndex> around(glm::dvec3 at, double reach) const;

    /// The place of something that is in the open, or `pack::none`.
    PlaceIndex at(glm::dvec3 at) const;

    /// The wall that most likely cuts a point off from some places, or `pack::none`.
    std::uint32_t wall_before(const sim::World& world, const std::vector<bool>& from, glm::dvec3 to) const;

private:
    /// The areas and the doors over a cell.
    using Cover = std::pair<TriggerList, std::vector<std::uint32_t>>;

    glm::dvec3 middle_of(glm::ivec2 cell) const { return {clearance_.middle_of(cell), 0}; }
    bool has_room(glm::ivec2 cell) const { return clearance_[cell] > least_room_; }

    void find_doors(const sim::World& world, const Relevance& relevance);
    Grid<Cover> covers_of(const sim::World& world) const;
    void cover_area(const sim::World& world, std::uint32_t trigger, Grid<Cover>& covers) const;
    void grow_place(const sim::World& world, glm::ivec2 seed, const Grid<Cover>& covers);
    void link_places();

    double cell_size_; ///< In the level's unit.
    double least_room_;
    ClearanceMap clearance_;
    Grid<PlaceIndex> cells_;
    std::vector<Place> places_;
    std::vector<Door> doors_;
    TriggerList areas_;
};

/// A sphere that holds a trigger's still area.
pack::Sphere sphere_around_area(const pack::LevelView& level, std::uint32_t trigger);

/// Whether a trigger's area stays where it is for the whole run.
bool has_still_area(const pack::LevelView& level, std::uint32_t trigger);

} // namespace orrery::solve
