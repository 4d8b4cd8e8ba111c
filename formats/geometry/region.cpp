#include "formats/geometry/region.h"

#include <clipper.hpp>

#include <algorithm>
#include <map>

namespace orrery::geometry {
namespace {

namespace clipper = ClipperLib;

clipper::IntPoint to_steps(glm::dvec2 corner) {
    return {std::llround(corner.x * steps_per_px), std::llround(corner.y * steps_per_px)};
}

clipper::Paths to_paths(const Region& region) {
    clipper::Paths paths;
    for (const Outline& outline : region) {
        std::ranges::transform(outline, std::back_inserter(paths.emplace_back()), to_steps);
    }
    return paths;
}

Region combined(const clipper::Paths& subject, const Region& other, clipper::ClipType operation,
                clipper::PolyFillType rule) {
    clipper::Clipper engine;
    engine.AddPaths(subject, clipper::ptSubject, true);
    engine.AddPaths(to_paths(other), clipper::ptClip, true);
    clipper::Paths paths;
    engine.Execute(operation, paths, rule, rule);

    Region region;
    for (const clipper::Path& path : paths) {
        Outline& outline = region.emplace_back();
        for (const clipper::IntPoint corner : path) {
            outline.push_back(glm::dvec2(corner.X, corner.Y) / steps_per_px);
        }
    }
    return region;
}

/// Cuts an outline into loops wherever it returns to a corner. A line that goes out and back is then a loop with
/// no area, which leaves no sliver where it crosses others.
clipper::Paths loops_of(const Outline& outline) {
    clipper::Paths loops;
    clipper::Path open;
    std::map<std::pair<clipper::cInt, clipper::cInt>, std::size_t> places; // In `open`.
    for (const glm::dvec2 corner : outline) {
        const clipper::IntPoint step = to_steps(corner);
        const auto [place, is_new] = places.try_emplace({step.X, step.Y}, open.size());
        if (is_new) {
            open.push_back(step);
            continue;
        }
        loops.emplace_back(open.begin() + static_cast<std::ptrdiff_t>(place->second), open.end());
        for (; open.size() > place->second + 1; open.pop_back()) {
            places.erase({open.back().X, open.back().Y});
        }
    }
    loops.push_back(std::move(open));
    return loops;
}

} // namespace

Region filled(const Outline& outline) {
    return combined(loops_of(outline), {}, clipper::ctUnion, clipper::pftEvenOdd);
}

Region united(const Region& regions) {
    return combined(to_paths(regions), {}, clipper::ctUnion, clipper::pftNonZero);
}

Region subtracted(const Region& region, const Region& cut) {
    return combined(to_paths(region), cut, clipper::ctDifference, clipper::pftNonZero);
}

Region intersected(const Region& region, const Region& other) {
    return combined(to_paths(region), other, clipper::ctIntersection, clipper::pftNonZero);
}

/// Sutherland and Hodgman's method.
Region clipped(const Region& region, int axis, double limit, bool keeps_low_side) {
    const auto depth_of = [=](glm::dvec2 corner) {
        return keeps_low_side ? limit - corner[axis] : corner[axis] - limit;
    };
    Region parts;
    for (const Outline& outline : region) {
        Outline part;
        glm::dvec2 from = outline.back();
        for (const glm::dvec2 to : outline) {
            if (depth_of(from) * depth_of(to) < 0) {
                const glm::dvec2 crossing = from + (to - from) * (depth_of(from) / (depth_of(from) - depth_of(to)));
                part.push_back(glm::round(crossing * steps_per_px) / steps_per_px);
            }
            if (depth_of(to) >= 0) {
                part.push_back(to);
            }
            from = to;
        }
        if (part.size() >= 3) {
            parts.push_back(std::move(part));
        }
    }
    return parts;
}

Outline as_one_outline(const Region& region) {
    Outline whole;
    for (const Outline& part : region) {
        if (whole.empty()) {
            whole = part;
            continue;
        }
        const auto nearest = std::ranges::min_element(
            whole, {}, [&part](glm::dvec2 corner) { return glm::distance(corner, part.front()); });
        Outline detour = part;
        detour.insert(detour.end(), {part.front(), *nearest});
        whole.insert(nearest + 1, detour.begin(), detour.end());
    }
    return whole;
}

Box box_around(const Region& region) {
    return box_around(corners_of(region));
}

Outline corners_of(const Region& region) {
    Outline corners;
    for (const Outline& outline : region) {
        corners.insert(corners.end(), outline.begin(), outline.end());
    }
    return corners;
}

} // namespace orrery::geometry
