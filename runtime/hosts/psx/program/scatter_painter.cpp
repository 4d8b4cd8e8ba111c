#include "runtime/hosts/psx/program/scatter_painter.h"

#include <utility>

namespace orrery::console {
namespace {

namespace scatter = things::scatter;

/// The GTE works in sixteenths of a metre from the eye here, which reach 2 km.
constexpr int fine_shift = Length::fraction_bits - 4;
constexpr std::int32_t furthest_plant_m = 1'200;

// What each piece of work counts for, in quarters of a flat plant.
constexpr std::int32_t look_effort = 1;
constexpr std::int32_t flat_effort = 3;
constexpr std::int32_t near_effort = 7;
constexpr std::int32_t box_effort = 20;
constexpr auto effort_a_frame = static_cast<std::int32_t>(4 * scatter::most_console_plants);
constexpr auto assured_effort = static_cast<std::int32_t>(4 * scatter::assured_console_plants);

// A frame keeps a margin of 105 scanlines. Plants aim to use a little of it, and leave enough for a layer of the
// HUD.
constexpr std::int32_t usual_scanlines_over = 35;
constexpr std::int32_t most_scanlines_over = 45;

/// `share` is of the sun, out of 256.
std::uint32_t lit_by(const game::Daylight& light, Rgba colour, std::int32_t share) {
    const auto channel = [share](std::int32_t paint, std::int32_t ambient, std::int32_t direct) {
        return static_cast<std::uint32_t>(std::min(255, paint * (ambient + (direct * share >> 8)) >> 8));
    };
    return channel(colour.r, light.ambient.r, light.direct.r) |
           channel(colour.g, light.ambient.g, light.direct.g) << 8 |
           channel(colour.b, light.ambient.b, light.direct.b) << 16;
}

} // namespace

/// One terrain's heights, found with no division. They are within a few centimetres of the simulation's.
class QuickGround {
public:
    QuickGround() = default;
    explicit QuickGround(const pack::Ground& ground) : ground_(ground) {
        const pack::Terrain& terrain = ground.terrain;
        const auto per_length = [](std::int32_t samples, Length extent) {
            return saturate((std::int64_t{samples - 1} << 40) / extent.raw);
        };
        const Length across{per_length(terrain.columns, terrain.width)};
        const Length down{per_length(terrain.rows, terrain.height)};
        to_cells_ = {(across * terrain.row_x).raw, (across * terrain.row_y).raw, -(down * terrain.row_y).raw,
                     (down * terrain.row_x).raw};
    }

    /// `otherwise` outside the terrain, or if that is higher.
    Length altitude_at(Length x, Length y, Length otherwise) const {
        const pack::Terrain& terrain = ground_.terrain;
        const std::int64_t east = x.raw - terrain.x.raw;
        const std::int64_t south = y.raw - terrain.y.raw;
        // These two have 8 fraction bits.
        const std::int32_t column = static_cast<std::int32_t>((east * to_cells_[0] + south * to_cells_[1]) >> 32) +
                                    128 * (terrain.columns - 1);
        const std::int32_t row = static_cast<std::int32_t>((east * to_cells_[2] + south * to_cells_[3]) >> 32) +
                                 128 * (terrain.rows - 1);
        if ((column | row) < 0 || column >> 8 >= terrain.columns - 1 || row >> 8 >= terrain.rows - 1) {
            return otherwise;
        }
        const std::int16_t* const first =
            &ground_.samples[static_cast<std::size_t>((row >> 8) * terrain.columns + (column >> 8))];
        const auto [less, more] = std::minmax({column & 255, row & 255});
        const std::int32_t between = first[(column & 255) > (row & 255) ? 1 : terrain.columns];
        const std::int32_t sample =
            first[0] + (((between - first[0]) * more + (first[terrain.columns + 1] - between) * less) >> 8);
        const auto rise = static_cast<std::int32_t>(std::int64_t{sample} * terrain.metres_per_step.raw >> 12);
        return {std::max(otherwise.raw, terrain.middle.raw + rise)};
    }

private:
    pack::Ground ground_;
    std::array<std::int32_t, 4> to_cells_{};
};

class ScatterPainter::Frame {
public:
    Frame(ScatterPainter& painter, const Eye& eye, const game::Camera& camera, std::int32_t scanlines)
        : scanlines_(scanlines),
          painter_(painter),
          eye_(eye),
          ahead_x_(gte::entry_from(sine(camera.heading).raw)),
          ahead_y_(-gte::entry_from(cosine(camera.heading).raw)),
          right_x_(gte::entry_from(cosine(camera.roll).raw)),
          right_y_(-gte::entry_from(sine(camera.roll).raw)) {
        const pack::LevelView& level = painter.level_;
        for (const pack::Terrain& terrain : level.terrains) {
            const Length reach = (terrain.width + terrain.height) / 2 + Length::whole(2 * furthest_plant_m);
            if (ground_count_ < grounds_.size() &&
                std::max(abs(terrain.x - eye.at.x), abs(terrain.y - eye.at.y)) < reach) {
                grounds_[ground_count_++] = QuickGround(level.ground(terrain));
            }
        }
        const Length height =
            std::clamp(eye.at.z - altitude_at(eye.at.x, eye.at.y), {}, Length::whole(furthest_plant_m));
        behind_m_ = 16 + (height * abs(sine(camera.pitch))).floor();
        gte::set_transform(eye.to_view, {});
        gte::set_far_colour(eye.haze);
    }

    void paint(const scatter::Stand& stand, const scatter::StandLook& look) {
        range_m_ = std::min(painter_.range_m_, 80 * (stand.most_size.floor() + 1));
        if (eye_.at.z - stand.ceiling > Length::whole(range_m_)) {
            return;
        }
        // The box around the wedge that is in sight.
        const auto span_of = [this](std::int32_t ahead, std::int32_t across) {
            const std::int32_t side = 3 * magnitude(across) / 4;
            return std::pair(Length{std::min(0, ahead - side) * range_m_ - behind_m_ * Length::one},
                             Length{std::max(0, ahead + side) * range_m_ + behind_m_ * Length::one});
        };
        const auto [west, east] = span_of(ahead_x_, ahead_y_);
        const auto [north, south] = span_of(ahead_y_, ahead_x_);
        const scatter::Patch patch{eye_.at.x + west, eye_.at.y + north, eye_.at.x + east, eye_.at.y + south};
        bool is_prepared = false;
        for_each_cell(stand, painter_.bits_, patch, [&](std::int32_t column, std::int32_t row) {
            if (!std::exchange(is_prepared, true)) {
                prepare(stand, look);
            }
            effort_ += look_effort;
            const scatter::Plant plant = plant_in(stand, column, row);
            const std::int32_t x_m = (plant.x.raw - eye_.at.x.raw) >> Length::fraction_bits;
            const std::int32_t y_m = (plant.y.raw - eye_.at.y.raw) >> Length::fraction_bits;
            const std::int32_t ahead_m = (x_m * ahead_x_ + y_m * ahead_y_) >> gte::fraction_bits;
            const std::int32_t aside_m = magnitude(y_m * ahead_x_ - x_m * ahead_y_) >> gte::fraction_bits;
            if (ahead_m < range_m_ && 4 * aside_m < 3 * ahead_m + 4 * behind_m_) {
                paint_plant(stand, plant, std::min(256, (range_m_ - ahead_m) * 1'024 / range_m_));
            }
            return can_go_on();
        });
    }

    std::int32_t scanlines_taken() const { return static_cast<std::uint16_t>(Gpu::scanlines() - start_); }

    /// The range shrinks well before this is false, except when a frame is suddenly busy.
    bool can_go_on() const {
        return effort_ < assured_effort ||
               (effort_ + box_effort <= effort_a_frame && scanlines_taken() < scanlines_ + most_scanlines_over);
    }

    std::int32_t effort() const { return effort_; }
    std::size_t model_count() const { return model_count_; }

private:
    Length altitude_at(Length x, Length y) const {
        Length altitude = painter_.level_.rules->sea_level;
        for (const QuickGround& ground : std::span(grounds_).first(ground_count_)) {
            altitude = ground.altitude_at(x, y, altitude);
        }
        return altitude;
    }

    [[gnu::noinline]] void prepare(const scatter::Stand& stand, const scatter::StandLook& look) {
        const std::span<const scatter::Ring> rings = stand.form.used_rings();
        const game::Daylight& light = painter_.light_;
        model_ = look.model;
        is_cone_ = stand.kind == scatter::Kind::Pine && model_ == 0;
        widest_ = std::ranges::max(rings, {}, &scatter::Ring::across);
        top_ = stand.form.top();
        crown_foot_ = std::max<std::int32_t>(0, std::ranges::find_if(rings, [this](const scatter::Ring& ring) {
                                                    return 3 * ring.across >= widest_.across;
                                                })->height);
        const Rgba roof = model_ == 0 ? Rgba::hex(0x96523E) : look.colour;
        colours_ = {lit_by(light, look.colour, 0), lit_by(light, look.colour, 230), lit_by(light, roof, 90),
                    lit_by(light, roof, 200), lit_by(light, Rgba::hex(0x4A3626), 60)};
    }

    /// `growth` is out of 256.
    [[gnu::noinline]] void paint_plant(const scatter::Stand& stand, const scatter::Plant& plant,
                                       std::int32_t growth) {
        effort_ += flat_effort;
        const Length foot = foot_of(stand, plant, [this](Length x, Length y) { return altitude_at(x, y); });
        foot_ = {(plant.x.raw - eye_.at.x.raw) >> fine_shift, (eye_.at.z.raw - foot.raw) >> fine_shift,
                 (eye_.at.y.raw - plant.y.raw) >> fine_shift};
        size_ = (plant.size.raw >> fine_shift) * growth >> 8;
        if (std::max({magnitude(foot_.x), magnitude(foot_.y), magnitude(foot_.z)}) + size_ > INT16_MAX) {
            return;
        }
        const std::uint32_t top = point_at(top_);
        const gte::Triple seen = gte::seen_from_eye();
        if (seen.z < focal_px / 2 + size_ / 2 || 4 * magnitude(seen.x) > 3 * seen.z + 4 * size_ ||
            7 * magnitude(seen.y) > 4 * seen.z + 7 * size_) {
            return;
        }
        const std::int32_t depth = seen.z * view_units_per_m / 16;
        const std::int32_t size_px = size_ * focal_px / seen.z;
        slot_ = &eye_.slot_at(depth);
        haze_ = eye_.haze_at(depth);
        if (model_ != 0 && size_px > 14 && model_count_ < painter_.near_models_.size()) {
            painter_.near_models_[model_count_++] = {model_, {plant.x, plant.y, foot}, plant.size, plant.heading};
            effort_ += box_effort;
        } else if (stand.form.is_boxy != 0) {
            paint_box(stand.form, plant.heading);
        } else {
            paint_outline(top, size_px, plant.shade);
        }
    }

    /// A place on the plant's upright, or east and north of that, in the units of its form.
    std::uint32_t point_at(std::int32_t height, std::int32_t east = 0, std::int32_t north = 0) const {
        gte::project(foot_.x + (east * size_ >> 8), foot_.y - (height * size_ >> 8),
                     foot_.z + (north * size_ >> 8));
        return gte::screen_point();
    }

    /// A point that is moved along the horizon.
    std::uint32_t beside(std::uint32_t point, std::int32_t px) const {
        return gp0::point(static_cast<std::int16_t>(point) + ((px * right_x_ + gte::one / 2) >> gte::fraction_bits),
                          static_cast<std::int16_t>(point >> 16) +
                              ((px * right_y_ + gte::one / 2) >> gte::fraction_bits));
    }

    template <typename... Words>
    void add(Words... all) const {
        if (std::uint32_t* words = eye_.packets.add_to(*slot_, sizeof...(all))) {
            ((*words++ = all), ...);
        }
    }

    /// A round plant is a flat shape that faces the eye. In a slot, what is added last is drawn first.
    void paint_outline(std::uint32_t top, std::int32_t size_px, std::uint32_t shade) {
        constexpr std::uint32_t shaded = gp0::triangle | gp0::gouraud;
        const std::uint32_t dark = gte::faded(colours_[Shadow], haze_);
        const std::uint32_t bright = gte::faded(dimmed(colours_[Sunlit], 192 + shade / 4), haze_);
        const std::int32_t half_px = (widest_.across * size_px >> 8) + 1;
        const bool is_near = size_px > 12;
        const std::uint32_t waist = point_at(is_cone_ && !is_near ? 0 : widest_.height);
        const std::uint32_t left = beside(waist, -half_px);
        const std::uint32_t right = beside(waist, half_px);
        const std::int32_t end_px = (half_px + 1) / 2;
        if (is_cone_) {
            add(shaded | bright, top, dark, left, bright, right);
        } else if (is_near) {
            const std::uint32_t under = point_at(crown_foot_);
            add(shaded | gp0::quad | bright, beside(top, -end_px), bright, beside(top, end_px), dark, left, bright,
                right);
            add(gp0::triangle | gp0::quad | dark, left, right, beside(under, -end_px), beside(under, end_px));
        } else {
            add(shaded | gp0::quad | bright, top, dark, left, bright, right, dark, point_at(0));
        }
        if (is_near) {
            effort_ += near_effort - flat_effort;
        }
        if (is_near && crown_foot_ > 0) {
            const std::uint32_t foot = point_at(-16);
            add(gp0::triangle | gte::faded(colours_[Trunk], haze_), top, beside(foot, -(size_px >> 5) - 1),
                beside(foot, size_px >> 5));
        }
    }

    /// Walls up to the highest of the widest rings, and a roof from there to the top.
    [[gnu::noinline]] void paint_box(const scatter::Form& form, Angle heading) {
        effort_ += box_effort - flat_effort;
        const std::int32_t east = gte::entry_from(sine(heading).raw);
        const std::int32_t north = gte::entry_from(cosine(heading).raw);
        scatter::Ring eaves = widest_;
        for (const scatter::Ring& ring : form.used_rings()) {
            eaves = 8 * ring.across >= 7 * widest_.across ? ring : eaves;
        }
        const auto corners_of = [&](const scatter::Ring& ring, std::int32_t height) {
            const std::int32_t x = ring.across * north >> gte::fraction_bits;
            const std::int32_t z = -ring.across * east >> gte::fraction_bits;
            const std::int32_t ahead_x = ring.along * east >> gte::fraction_bits;
            const std::int32_t ahead_z = ring.along * north >> gte::fraction_bits;
            return std::array{
                point_at(height, x + ahead_x, z + ahead_z), point_at(height, x - ahead_x, z - ahead_z),
                point_at(height, -x - ahead_x, -z - ahead_z), point_at(height, ahead_x - x, ahead_z - z)};
        };
        const std::array rings{corners_of(eaves, std::max<std::int32_t>(form.rings.front().height, -32)),
                               corners_of(eaves, eaves.height), corners_of(form.used_rings().back(), top_)};
        const auto add_face = [this](std::size_t colour, std::uint32_t first, std::uint32_t second,
                                     std::uint32_t third, std::uint32_t fourth) {
            if (gte::winding(first, second, third) > 0) {
                add(gp0::triangle | gp0::quad | gte::faded(colours_[colour], haze_), first, second, third, fourth);
            }
        };
        for (std::size_t side = 0; side < 4; ++side) {
            const std::size_t next = (side + 1) % 4;
            const std::size_t wall = side % 2 == 0 ? Sunlit : Shadow;
            add_face(wall, rings[0][side], rings[0][next], rings[1][side], rings[1][next]);
            add_face(side % 2 == 0 ? Roof + side / 2 : wall, rings[1][side], rings[1][next], rings[2][side],
                     rings[2][next]);
        }
        add_face(SunlitRoof, rings[2][0], rings[2][1], rings[2][3], rings[2][2]);
    }

    enum Colour : std::size_t { Shadow, Sunlit, Roof, SunlitRoof, Trunk };

    std::uint16_t start_ = Gpu::scanlines();
    std::int32_t scanlines_;
    ScatterPainter& painter_;
    const Eye& eye_;
    std::int32_t
        ahead_x_; ///< The camera's heading on the map, and the horizon on the screen, as the GTE's entries.
    std::int32_t ahead_y_;
    std::int32_t right_x_;
    std::int32_t right_y_;
    std::int32_t behind_m_ = 0; ///< How far outside the wedge a plant may still be seen.
    std::array<QuickGround, 4> grounds_;
    std::size_t ground_count_ = 0;
    std::int32_t effort_ = 0;
    std::size_t model_count_ = 0;

    // The stand that is being drawn.
    std::int32_t range_m_ = 0;
    std::uint32_t model_ = 0;
    bool is_cone_ = false;
    scatter::Ring widest_;
    std::int32_t top_ = 0;
    std::int32_t crown_foot_ = 0;
    std::array<std::uint32_t, 5> colours_{};

    // The plant that is being drawn.
    gte::Triple foot_;
    std::int32_t size_ = 0;
    std::uint32_t* slot_ = nullptr;
    std::uint32_t haze_ = 0;
};

ScatterPainter::ScatterPainter(const pack::LevelView& level)
    : stands_(level[scatter::stands]),
      looks_(level[scatter::looks]),
      bits_(level[scatter::cell_bits]),
      level_(level),
      light_(game::daylight_at(level.surface_look.hour)) {}

std::span<const ScatterPainter::NearModel> ScatterPainter::paint(const Eye& eye, const game::Camera& camera,
                                                                 std::int32_t scanlines) {
    if (stands_.empty()) {
        return {};
    }
    Frame frame(*this, eye, camera, scanlines);
    for (std::size_t index = 0; index < stands_.size() && frame.can_go_on(); ++index) {
        frame.paint(stands_[index], looks_[index]);
    }
    scanlines_taken_ = frame.scanlines_taken();

    // How much was drawn, as a share of what there is both room and time for.
    const std::int32_t percent_of_time = 100 * scanlines_taken_ / std::max(scanlines + usual_scanlines_over, 1);
    const std::int32_t percent = std::max(100 * frame.effort() / effort_a_frame,
                                          std::min(percent_of_time, 85 * frame.effort() / assured_effort));
    if (percent > 85) {
        range_m_ = std::max(24, range_m_ - 1 - range_m_ * std::min(percent - 85, 30) / 300);
    } else if (percent < 75) {
        range_m_ = std::min(furthest_plant_m, range_m_ + 1 + range_m_ * (75 - percent) / 1'000);
    }
    return std::span(near_models_).first(frame.model_count());
}

} // namespace orrery::console
