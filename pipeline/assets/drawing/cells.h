#pragma once

#include "pipeline/assets/drawing/shapes.h"

#include <map>
#include <unordered_map>

/// Layers of cells, as Tiled and LDtk have them.
namespace orrery::drawing {

/// Joins many small shapes. An edge that two of them share cancels as it is added, so only outlines are kept.
class Mosaic {
public:
    void add(const geometry::Region& region, glm::dvec2 shift, Reading& reading);
    geometry::Region joined(Reading& reading) const;

private:
    using Corner = std::pair<std::int64_t, std::int64_t>; ///< In a region's steps.
    using Link = std::pair<Corner, Corner>;

    struct LinkHash {
        std::size_t operator()(const Link& link) const;
    };

    std::unordered_multimap<Link, bool, LinkHash> edges_;
};

/// Collects one layer's cells, and makes shapes of them.
class CellLayer {
public:
    CellLayer(std::string name, Sheet& sheet, Reading& reading)
        : name_(std::move(name)), sheet_(sheet), reading_(reading) {}

    /// `cell` has the type and properties, and an area that `shift` moves into place.
    void add(const Shape& cell, glm::dvec2 shift);

    /// Adds a shape to the sheet for each patch of cells that are alike.
    void finish();

private:
    struct Patches {
        Shape pattern;
        Mosaic mosaic;
    };

    Patches& patches_like(const Shape& cell);

    std::string name_;
    Sheet& sheet_;
    Reading& reading_;
    std::map<std::string, Patches> by_kind_;
    std::map<const Shape*, Patches*> by_cell_; ///< Null for a cell that is an object by itself.
};

/// Whether a name has a word such as "collision".
bool names_collisions(std::string_view name);

/// Whether a name has a word such as "background", "decor" or "water".
bool names_scenery(std::string_view name);

/// Whether a property is one that says if cells are solid.
bool is_solidity(const Property& property);

/// What such a property says, if there is one.
std::optional<bool> solidity_in(const std::vector<Property>& properties);

inline constexpr std::string_view scenery_reason = "named as scenery";
inline constexpr std::string_view other_layer_reason = "another layer has the collisions";

} // namespace orrery::drawing
