#include "pipeline/assets/drawing/cells.h"

#include "formats/io/text.h"
#include "pipeline/assets/drawing/documents.h"

#include <set>

namespace orrery::drawing {
namespace {

constexpr std::size_t most_open_edges = 1'000'000;

/// "FarHills_2" gives "far" and "hills".
std::vector<std::string> words_of(std::string_view name) {
    std::vector<std::string> words(1);
    bool follows_lower_case = false;
    for (const char letter : name) {
        const bool is_upper = letter >= 'A' && letter <= 'Z';
        const bool is_lower = letter >= 'a' && letter <= 'z';
        if (!is_lower && (!is_upper || follows_lower_case)) {
            words.emplace_back();
        }
        if (is_upper || is_lower) {
            words.back() += lower_case({&letter, 1});
        }
        follows_lower_case = is_lower;
    }
    return words;
}

bool has_word(std::string_view name, std::initializer_list<std::string_view> wanted) {
    return std::ranges::any_of(words_of(name), [wanted](std::string_view word) {
        const std::string_view singular = word.ends_with('s') ? word.substr(0, word.size() - 1) : word;
        return std::ranges::count(wanted, singular) > 0;
    });
}

[[noreturn]] void refuse_ragged_cells() {
    refuse("the outlines of the cells are past the limit of {} points in a level; use fewer, or larger patches",
           limits::level_points);
}

} // namespace

std::size_t Mosaic::LinkHash::operator()(const Link& link) const {
    std::size_t hash = 0;
    for (const std::int64_t part : {link.first.first, link.first.second, link.second.first, link.second.second}) {
        hash = hash * 1'000'003 + static_cast<std::size_t>(part);
    }
    return hash;
}

void Mosaic::add(const geometry::Region& region, glm::dvec2 shift, Reading& reading) {
    const auto corner_at = [shift](glm::dvec2 place) {
        const glm::dvec2 steps = (place + shift) * geometry::steps_per_px;
        return Corner(std::llround(steps.x), std::llround(steps.y));
    };
    for (const geometry::Outline& outline : region) {
        reading.cell_edges.spend(outline.size());
        Corner from = corner_at(outline.back());
        for (const glm::dvec2 place : outline) {
            const Corner to = corner_at(place);
            if (const auto opposite = edges_.find({to, from}); opposite != edges_.end()) {
                edges_.erase(opposite);
            } else {
                edges_.emplace(Link(from, to), true);
            }
            from = to;
        }
    }
    if (edges_.size() > most_open_edges) {
        refuse_ragged_cells();
    }
}

geometry::Region Mosaic::joined(Reading& reading) const {
    std::multiset<Link> unused;
    for (const auto& edge : edges_) {
        unused.insert(edge.first);
    }
    const auto place_of = [](Corner corner) {
        return glm::dvec2(corner.first, corner.second) / geometry::steps_per_px;
    };
    // As many edges leave each corner as reach it, so every walk ends where it began.
    std::vector<geometry::Outline> loops;
    std::size_t count = 0;
    while (!unused.empty()) {
        const Corner start = unused.begin()->first;
        geometry::Outline& loop = loops.emplace_back(1, place_of(start));
        for (Corner at = unused.extract(unused.begin()).value().second; at != start;) {
            const Corner next = unused.extract(unused.lower_bound({at, {INT64_MIN, INT64_MIN}})).value().second;
            if (geometry::cross(place_of(at) - loop.back(), place_of(next) - place_of(at)) != 0) {
                loop.push_back(place_of(at));
            }
            at = next;
        }
        count += loop.size();
        if (count > 2 * limits::level_points) {
            refuse_ragged_cells();
        }
    }
    return enclosed(loops, FillRule::NonZero, reading);
}

CellLayer::Patches& CellLayer::patches_like(const Shape& cell) {
    std::string kind = cell.type;
    for (const Property& property : cell.properties) {
        kind += fmt::format("\n{}={}", property.name, json_text(property.value));
    }
    Patches& patches = by_kind_[kind];
    patches.pattern = cell;
    return patches;
}

void CellLayer::add(const Shape& cell, glm::dvec2 shift) {
    const auto [known, is_new] = by_cell_.try_emplace(&cell, nullptr);
    if (is_new && (cell.type.empty() || reading_.meaning_of(cell.type) == Meaning::Ground)) {
        known->second = &patches_like(cell);
    }
    if (known->second != nullptr) {
        known->second->mosaic.add(cell.region, shift, reading_);
        return;
    }
    Shape item = cell;
    item.at += shift;
    for (geometry::Outline& outline : item.region) {
        reading_.points.spend(outline.size());
        outline = geometry::shifted(std::move(outline), shift);
    }
    item.is_picture = true;
    item.layer = name_;
    item.label = named("cell", cell.type);
    reading_.add(std::move(item), sheet_);
}

void CellLayer::finish() {
    for (const auto& [kind, patches] : by_kind_) {
        for (geometry::Region& part : parts_of(patches.mosaic.joined(reading_))) {
            Shape shape = area_shape(std::move(part));
            shape.type = patches.pattern.type;
            shape.properties = patches.pattern.properties;
            shape.layer = name_;
            shape.label = "cells of " + named("layer", name_);
            reading_.add(std::move(shape), sheet_);
        }
    }
}

bool names_collisions(std::string_view name) {
    return has_word(name, {"collision", "collider", "collide", "collidable"});
}

bool names_scenery(std::string_view name) {
    return has_word(name, {"background", "backdrop", "bg", "foreground", "fg", "decor", "deco", "decoration",
                           "decal", "scenery", "sky", "shadow", "parallax", "water", "ladder", "air", "empty"});
}

bool is_solidity(const Property& property) {
    const std::string name = lower_case(property.name);
    return name == "solid" || name == "collides" || name == "collision" || name == "collidable";
}

std::optional<bool> solidity_in(const std::vector<Property>& properties) {
    const auto found = std::ranges::find_if(properties, is_solidity);
    return found != properties.end() ? std::optional(as_flag(found->value)) : std::nullopt;
}

} // namespace orrery::drawing
