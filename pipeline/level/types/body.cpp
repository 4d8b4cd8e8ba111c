#include "runtime/things/body.h"

#include "formats/source/types/wall.h"
#include "pipeline/level/level_build.h"
#include "pipeline/level/packed_settings.h"
#include "pipeline/level/shapes/box_tree.h"
#include "pipeline/level/shapes/outline_packer.h"

namespace orrery {
namespace {

pack::Material material_of(const Record& object) {
    pack::Material material{.friction = to_fixed<Scalar>(types::wall::usual_friction)};
    if (object.has(key::friction)) {
        const auto given = [&object](Key<double> field) {
            return object.is_given(field) ? to_fixed<Scalar>(object.number(field)) : pack::Material::usual;
        };
        material = {given(key::bounce), given(key::damage), to_fixed<Scalar>(object.number(key::friction))};
    }
    return material;
}

double radius_of(const BodyList::Item& item) {
    if (collides_as_circle(*item.object)) {
        return extent_of(*item.object) / 2;
    }
    double radius = 0;
    for (const glm::dvec2 corner : geometry::corners_of(item.region)) {
        radius = std::max(radius, glm::length(corner));
    }
    return radius;
}

std::uint32_t flags_of(const BodyList::Item& item) {
    const Record& object = *item.object;
    const auto flag_if = [](bool is_set, std::uint32_t flag) { return is_set ? flag : 0; };
    return flag_if(collides_as_circle(object), pack::Body::round_flag) |
           flag_if(can_be_body(object) && !object.flag(key::active), pack::Body::inactive_flag) |
           flag_if(object.type().is_solid(object), pack::Body::solid_flag) |
           flag_if(object.has(Trait::Lever) || has_hull(object), pack::Body::target_flag) |
           flag_if(item.is_ruled, pack::Body::ruled_flag) |
           flag_if(object.has(Trait::Landing), pack::Body::pad_flag);
}

class BodyCompiler {
public:
    explicit BodyCompiler(LevelBuild& build) : build_(build) {}

    void run() {
        for (const BodyList::Item& item : build_.bodies.items()) {
            add_body(item);
            add_name(*item.object);
        }
        pack::Writer& writer = build_.writer;
        writer.add(pack::level_section::bodies, bodies_);
        outlines_.write(writer);
        writer.add(pack::level_section::motions, motions_);
        writer.add(pack::level_section::legs, legs_);
        writer.add(things::body::hulls, hulls_);
        writer.add(pack::level_section::body_names, names_);
        writer.add(pack::level_section::body_tags, tags_);
        writer.add(pack::level_section::wall_tree, tree_over(solids_));
        writer.add(things::body::target_tree, tree_over(targets_));
    }

private:
    void add_body(const BodyList::Item& item) {
        const Record& object = *item.object;
        const pack::Place place = build_.place_of(object, to_fixed<Length>(radius_of(item)));
        pack::Body body{.at = place.at,
                        .heading = place.heading,
                        .radius = to_fixed<Length>(radius_of(item)),
                        .flags = flags_of(item),
                        .material = material_of(object)};
        if (!body.has(pack::Body::round_flag) || !item.region.empty()) {
            body.outline = outlines_.add(item.region);
        }
        if (item.moves) {
            body.motion = next_index(motions_);
            add_motion(object);
        }
        if (has_hull(object)) {
            body.hull = next_index(hulls_);
            hulls_.push_back(to_fixed<Scalar>(object.number(key::hull)));
        }
        // Cargo goes where no tree could follow, and meets shots by itself.
        if (body.has(pack::Body::solid_flag) || (body.has(pack::Body::target_flag) && !object.has(Trait::Load))) {
            (body.has(pack::Body::solid_flag) ? solids_ : targets_).push_back(next_index(bodies_));
        }
        bodies_.push_back(body);
    }

    /// Each corner is reached on the tick nearest to its true time. One that shares a tick with the last is cut.
    void add_motion(const Record& object) {
        constexpr double longest_lap_ticks = 1e9;
        const double step_px = object.number(key::speed) / sim::ticks_per_second;
        geometry::Outline corners{to_dvec2(object.pair(key::at))};
        for (const Value& corner : step_px > 0 ? object.list(key::path) : List()) {
            corners.push_back(to_dvec2(corner.as<Pair>()));
        }
        corners.push_back(corners.front());

        pack::BodyMotion motion{.body = next_index(bodies_),
                                .spin_per_tick = per_tick(object.number(key::spin)),
                                .lap_ticks = 0,
                                .first_leg = next_index(legs_)};
        glm::dvec2 from = corners.front();
        double travelled_px = 0;
        for (std::size_t index = 1; index < corners.size(); ++index) {
            travelled_px += glm::distance(corners[index - 1], corners[index]);
            const double ticks = travelled_px > 0 ? std::min(travelled_px / step_px, longest_lap_ticks) : 0;
            const bool is_last = index + 1 == corners.size();
            const auto arrival =
                std::max(static_cast<std::uint32_t>(std::lround(ticks)), is_last ? motion.lap_ticks + 1 : 0);
            if (arrival > motion.lap_ticks) {
                const glm::dvec2 step = (corners[index] - from) / static_cast<double>(arrival - motion.lap_ticks);
                legs_.push_back({to_flat_point(from), to_fixed<Fixed<20>>(step.x), to_fixed<Fixed<20>>(step.y),
                                 motion.lap_ticks});
                motion.lap_ticks = arrival;
                from = corners[index];
            }
        }
        motion.leg_count = next_index(legs_) - motion.first_leg;
        motions_.push_back(motion);
    }

    void add_name(const Record& object) {
        pack::BodyName name{build_.shared_text(object.table().key), build_.writer.add_text(object.text(key::id)),
                            next_index(tags_)};
        for (const Value& tag : object.has(key::tags) ? object.list(key::tags) : List()) {
            tags_.push_back(build_.shared_text(tag.as<std::string>()));
        }
        name.tag_count = next_index(tags_) - name.first_tag;
        names_.push_back(name);
        build_.roster.bodies.push_back(object.text(key::id) + ' ' + object.table().key);
    }

    /// A tree whose items are the bodies themselves.
    std::vector<pack::BoxNode> tree_over(const std::vector<std::uint32_t>& bodies) const {
        return renumbered(build_.bodies.tree_of(bodies), bodies);
    }

    LevelBuild& build_;
    std::vector<pack::Body> bodies_;
    OutlinePacker outlines_{build_.memo};
    std::vector<pack::BodyMotion> motions_;
    std::vector<pack::Leg> legs_;
    std::vector<Scalar> hulls_;
    std::vector<pack::BodyName> names_;
    std::vector<pack::TextRef> tags_;
    std::vector<std::uint32_t> solids_;
    std::vector<std::uint32_t> targets_;
};

} // namespace

void compile_body(LevelBuild& build) {
    BodyCompiler(build).run();
}

} // namespace orrery
