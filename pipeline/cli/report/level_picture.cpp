#include "pipeline/cli/report/level_picture.h"

#include "formats/base/palette.h"
#include "formats/io/real.h"
#include "formats/media/image_ops.h"
#include "formats/source/body.h"
#include "pipeline/assets/art/canvas.h"
#include "pipeline/assets/terrain/shading.h"
#include "pipeline/level/appearance.h"
#include "runtime/sim/outline.h"

#include <tbb/task_arena.h>

namespace orrery {
namespace {

void paint_ground(Image& picture, const pack::LevelView& baked, double units_per_px) {
    const Shading shading{{to_float(baked.rules->sea_level), to_float(baked.surface_look.snow_line)}};
    Grid<double> highest_m(picture.size(), shading.climate.sea_level_m - 1e6);
    for (const pack::Terrain& terrain : baked.terrains) {
        const land::Relief relief = land::relief_of(baked.ground(terrain));
        const Image shaded = ShadedRelief(relief, shading).image();
        for (int y = 0; y < picture.height; ++y) {
            for (int x = 0; x < picture.width; ++x) {
                const glm::dvec2 place_m = (glm::dvec2(x, y) + 0.5) * units_per_px;
                if (const std::optional<double> altitude_m = relief.altitude_at(place_m);
                    altitude_m > highest_m.at(x, y)) {
                    const glm::vec2 texel(relief.footprint.share_of(place_m) *
                                          glm::dvec2(shaded.width - 1, shaded.height - 1));
                    picture.at(x, y) = land::from_shares(land::bilinear(shaded, texel, land::to_shares));
                    highest_m.at(x, y) = *altitude_m;
                }
            }
        }
    }
}

/// Walls, pads and zones, in plain colours.
void paint_areas(Image& picture, const pack::LevelView& baked, double units_per_px) {
    for (std::size_t index = 0; index < baked.bodies.size(); ++index) {
        const pack::Body& body = baked.bodies[index];
        const bool is_solid = body.has(pack::Body::solid_flag);
        if (body.outline == pack::none || (!is_solid && baked.body_looks[index].mesh == pack::none)) {
            continue;
        }
        const Rgba solid_colour = body.has(pack::Body::pad_flag) ? colours::goal : Rgba::hex(0x6E625C);
        const glm::vec4 colour = land::to_shares(is_solid ? solid_colour : colours::shields);
        const float cover = is_solid && !body.has(pack::Body::inactive_flag) ? 1 : 0.25F;
        const glm::ivec2 centre(glm::dvec2(to_double(body.at.x), to_double(body.at.y)) / units_per_px);
        const Rect area = Rect{centre.x, centre.y, 1, 1}
                              .grown(1 + static_cast<int>(to_double(body.radius) / units_per_px))
                              .within(picture.size());
        const sim::OutlineView outline(baked, body.outline);
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                if (outline.contains(to_point((x + 0.5) * units_per_px, (y + 0.5) * units_per_px) - body.at)) {
                    picture.at(x, y) =
                        land::from_shares(glm::mix(land::to_shares(picture.at(x, y)), colour, cover));
                }
            }
        }
    }
}

void paint_still(Image& picture, const Image& still, glm::vec2 centre_px, float side_px, float heading_deg) {
    const Image small = shrunk_to_fit(still, std::max(1, static_cast<int>(side_px)));
    const glm::vec2 up = art::bearing(heading_deg);
    const glm::ivec2 corner(centre_px - side_px);
    const int reach = static_cast<int>(2 * side_px) + 2;
    const Rect area = Rect{corner.x, corner.y, reach, reach}.within(picture.size());
    const auto premultiplied = [](Rgba pixel) {
        const glm::vec4 shares = land::to_shares(pixel);
        return glm::vec4(glm::vec3(shares) * shares.a, shares.a);
    };
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            const glm::vec2 offset = (glm::vec2(x, y) + 0.5F - centre_px) / side_px;
            const glm::vec2 share(glm::dot(offset, {-up.y, up.x}), -glm::dot(offset, up));
            if (std::max(std::abs(share.x), std::abs(share.y)) <= 0.5F) {
                const glm::vec4 over =
                    land::bilinear(small, (share + 0.5F) * static_cast<float>(small.width) - 0.5F, premultiplied);
                picture.at(x, y) = land::from_shares(over + land::to_shares(picture.at(x, y)) * (1 - over.a));
            }
        }
    }
}

} // namespace

const Still* StillCache::find(const std::string& id) {
    const std::lock_guard lock(mutex_);
    const auto [entry, is_new] = stills_.try_emplace(id);
    if (is_new) {
        StepInputs inputs(sources_);
        // Isolated, or this thread could take up another level while it holds the lock.
        entry->second = tbb::this_task_arena::isolate([&] { return load_still(id, inputs); });
    }
    return entry->second ? &*entry->second : nullptr;
}

Image draw_level_picture(const Level& level, const pack::LevelView& baked, const Record& settings,
                         StillCache& stills, int longest_side_px) {
    const Pair size = level.settings.pair(key::size);
    const double units_per_px = std::max(size.x, size.y) / longest_side_px;
    Image picture({std::max(1, static_cast<int>(size.x / units_per_px)),
                   std::max(1, static_cast<int>(size.y / units_per_px))},
                  level.info().background);
    paint_ground(picture, baked, units_per_px);
    paint_areas(picture, baked, units_per_px);

    const Appearances appearances(settings, level.kind);
    for (const Table& table : level.schema->object_tables(level.kind)) {
        for (const Record* object : level.all(table)) {
            const Appearance look = appearances.of(*object);
            if (const Still* const still =
                    look.sprite.empty() || is_drawn_filled(*object) ? nullptr : stills.find(look.sprite)) {
                const double least_px = object->has(Trait::Gravity) || object->has(Trait::Scenery) ? 4 : 16;
                const glm::dvec2 at(object->pair(key::at).x, object->pair(key::at).y);
                paint_still(picture, still->image, at / units_per_px,
                            static_cast<float>(std::max(least_px, look.size / units_per_px) * still->overhang),
                            object->has(key::heading) ? static_cast<float>(object->number(key::heading)) : 0);
            }
        }
    }
    return picture;
}

} // namespace orrery
