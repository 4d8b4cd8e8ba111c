#include "runtime/hosts/psx/program/runway_painter.h"

#include "runtime/things/runway.h"

namespace orrery::console {
namespace {

/// Places are in sixteenths of a metre from the eye, so that the sums below fit in 32 bits.
constexpr std::int32_t runway_unit_bits = Length::fraction_bits - 4;

/// A flat face as the eye sees it. The GPU cannot clip one that passes under the eye, so that is done here.
class FlatFace {
public:
    explicit FlatFace(const std::array<gte::Triple, 4>& corners) { std::ranges::copy(corners, corners_.begin()); }

    /// Keeps what is in view, and returns whether anything is.
    bool clip() {
        constexpr std::int32_t nearest = 16;
        keep([](const gte::Triple& at) { return at.z - nearest; });
        keep([](const gte::Triple& at) { return at.z * 9 / 16 - at.y; });
        keep([](const gte::Triple& at) { return at.z * 9 / 16 + at.y; });
        keep([](const gte::Triple& at) { return at.z * 3 / 4 - at.x; });
        keep([](const gte::Triple& at) { return at.z * 3 / 4 + at.x; });
        return count_ >= 3;
    }

    /// In view units.
    std::int32_t nearest_depth() const {
        return to_view_units(std::ranges::min(std::span(corners_).first(count_), {}, &gte::Triple::z).z
                             << runway_unit_bits);
    }

    void paint(const Eye& eye, std::uint32_t& slot, std::uint32_t colour) const {
        const auto point_of = [](const gte::Triple& at) {
            return gp0::point(screen_width_px / 2 + at.x * focal_px / at.z,
                              screen_height_px / 2 + at.y * focal_px / at.z);
        };
        const std::uint32_t hub = point_of(corners_[0]);
        std::uint32_t last = point_of(corners_[1]);
        for (const gte::Triple& corner : std::span(corners_).first(count_).subspan(2)) {
            if (std::uint32_t* const words = eye.packets.add_to(slot, 4)) {
                words[0] = gp0::triangle | colour;
                words[1] = hub;
                words[2] = last;
                words[3] = last = point_of(corner);
            }
        }
    }

private:
    static constexpr std::size_t most_corners = 12;

    /// Keeps the side of a plane on which `room` is not negative.
    template <typename Room>
    void keep(Room room) {
        const std::span<const gte::Triple> all = std::span(corners_).first(count_);
        if (std::ranges::all_of(all, [&](const gte::Triple& at) { return room(at) >= 0; })) {
            return;
        }
        std::array<gte::Triple, most_corners> kept;
        std::size_t count = 0;
        for (const gte::Triple* from = &all.back(); const gte::Triple& to : all) {
            if ((room(*from) >= 0) != (room(to) >= 0) && count < most_corners) {
                const std::int32_t share = room(*from) * 4'096 / (room(*from) - room(to));
                kept[count++] = {from->x + (to.x - from->x) * share / 4'096,
                                 from->y + (to.y - from->y) * share / 4'096,
                                 from->z + (to.z - from->z) * share / 4'096};
            }
            if (room(to) >= 0 && count < most_corners) {
                kept[count++] = to;
            }
            from = &to;
        }
        std::copy_n(kept.begin(), count, corners_.begin());
        count_ = count;
    }

    std::array<gte::Triple, most_corners> corners_;
    std::size_t count_ = 4;
};

class RunwayPainter {
public:
    RunwayPainter(const Eye& eye, const pack::Runway& runway)
        : eye_(eye),
          middle_(seen(runway.at)),
          to_end_(seen(runway.at + scaled(runway.ahead, runway.half_length))),
          to_edge_(seen(runway.at + scaled(runway.right(), runway.half_width))) {
        for (gte::Triple* const arm : {&to_end_, &to_edge_}) {
            *arm = {arm->x - middle_.x, arm->y - middle_.y, arm->z - middle_.z};
        }
    }

    /// Each slab is sorted by its nearest corner, and so lies over the ground, which is sorted by its furthest.
    void paint(std::uint32_t daylight) const {
        constexpr std::uint32_t tarmac = 0x50'4848;
        constexpr std::uint32_t white = 0xE8'E8E8;
        constexpr std::int32_t marked_depth = 1'200 * view_units_per_m;
        constexpr std::int32_t slab = 2 * whole / things::runway::slabs;
        // One haze for the whole strip, as flat colours of five bits would show each slab as a band.
        const std::uint32_t haze = eye_.haze_at(std::max(0, to_view_units(middle_.z << runway_unit_bits)));
        const auto lit = [&](std::uint32_t colour) { return mixed(dimmed(colour, daylight), eye_.haze, haze); };
        for (std::int32_t from = -whole; from < whole; from += slab) {
            FlatFace face = rectangle(from, from + slab, whole);
            if (!face.clip() || face.nearest_depth() > eye_.furthest) {
                continue;
            }
            const std::int32_t depth = face.nearest_depth();
            // What is added to a slot later is drawn earlier.
            if (FlatFace mark = mark_on(from, slab); depth < marked_depth && mark.clip()) {
                mark.paint(eye_, eye_.slot_at(depth), lit(white));
            }
            face.paint(eye_, eye_.slot_at(depth), lit(tarmac));
        }
    }

private:
    static constexpr std::int32_t whole = 768; ///< From the middle to an end or to an edge.

    gte::Triple seen(Point at) const {
        const gte::Triple fine = eye_.see(at);
        return {fine.x >> runway_unit_bits, fine.y >> runway_unit_bits, fine.z >> runway_unit_bits};
    }

    FlatFace rectangle(std::int32_t from, std::int32_t to, std::int32_t half_width) const {
        const auto corner = [this](std::int32_t along, std::int32_t across) {
            return gte::Triple{middle_.x + (to_end_.x * along + to_edge_.x * across) / whole,
                               middle_.y + (to_end_.y * along + to_edge_.y * across) / whole,
                               middle_.z + (to_end_.z * along + to_edge_.z * across) / whole};
        };
        return FlatFace(
            {corner(from, -half_width), corner(from, half_width), corner(to, half_width), corner(to, -half_width)});
    }

    /// A bar across the slab at each end, and a dash down the middle of the others.
    FlatFace mark_on(std::int32_t from, std::int32_t slab) const {
        const bool is_end = from == -whole || from + slab == whole;
        return is_end ? rectangle(from + 3 * slab / 8, from + 5 * slab / 8, whole * 7 / 8)
                      : rectangle(from + slab / 4, from + 3 * slab / 4, whole / 32);
    }

    const Eye& eye_;
    gte::Triple middle_;
    gte::Triple to_end_;
    gte::Triple to_edge_;
};

} // namespace

void paint_runways(const Eye& eye, const sim::World& world, std::uint32_t daylight) {
    for (const pack::Runway& runway : world.level.runways) {
        const Length reach = Length::whole(eye.furthest / view_units_per_m) + runway.half_length;
        if (world.is_active(runway.body) && within(runway.at - eye.at, reach)) {
            RunwayPainter(eye, runway).paint(daylight);
        }
    }
}

} // namespace orrery::console
