#include "runtime/gl/renderer.h"

#include "formats/io/real.h"
#include "formats/pack/builtin_sprites.h"
#include "runtime/game/presentation.h"
#include "runtime/game/scene.h"
#include "runtime/gl/api.h"
#include "runtime/sim/ground.h"

#include <cstring>
#include <utility>

namespace orrery::gl {
namespace {

/// The game's cameras keep a little clear of the ground. A nearer plane costs depth precision far away, so more is
/// taken where there is room.
double clearance_m(const game::Camera& camera, const pack::LevelView& level) {
    constexpr Length roomy = Length::whole(16);
    const bool has_room = game::clear_of_ground(camera.at, level, roomy).z == camera.at.z;
    return to_double(has_room ? roomy / 2 : game::camera_clearance / 2);
}

std::vector<PlacedModel> models_in(const game::DrawList& list) {
    std::vector<PlacedModel> models;
    for (const game::Shape& shape : list.shapes()) {
        if (shape.model != 0) {
            models.push_back({shape.model, to_metres(shape.centre), attitude(shape.angle, {}, {}),
                              to_float(shape.size), to_float(shape.drop)});
        }
    }
    return models;
}

/// How many shapes make the backdrop: an opaque box that fills the screen, and the vast glows that follow it.
std::size_t backdrop_count(std::span<const game::Shape> shapes) {
    if (shapes.empty() || shapes.front().height < game::screen_height || shapes.front().colour.a < UINT8_MAX) {
        return 0;
    }
    const auto is_vast_glow = [](const game::Shape& shape) {
        return shape.sprite == builtin::glow.key && shape.size >= game::screen_height;
    };
    return static_cast<std::size_t>(std::find_if_not(shapes.begin() + 1, shapes.end(), is_vast_glow) -
                                    shapes.begin());
}

/// The smallest rectangle around all the cells that differ. The grids are of one size.
template <typename Cell>
Rect difference_of(const Grid<Cell>& first, const Grid<Cell>& second) {
    Rect changed;
    for (int y = 0; y < first.height; ++y) {
        const std::span row(&first.at(0, y), static_cast<std::size_t>(first.width));
        if (std::memcmp(row.data(), &second.at(0, y), row.size_bytes()) == 0) {
            continue;
        }
        for (int x = 0; x < first.width; ++x) {
            changed = first.at(x, y) != second.at(x, y) ? changed.united({x, y, 1, 1}) : changed;
        }
    }
    return changed;
}

} // namespace

void Renderer::load_reliefs(const pack::LevelView& level, const GroundPictures& pictures) {
    TerrainRenderer& terrain = surface_.value().landscape.terrain();
    reliefs_.resize(level.terrains.size());
    for (std::size_t index = 0; index < reliefs_.size(); ++index) {
        land::Relief relief = land::relief_of(level.ground(level.terrains[index]));
        if (pictures.paints[index].size() == relief.altitudes_m.size()) {
            relief.paint = pictures.paints[index];
        }
        relief.photo = index < pictures.photos.size() ? pictures.photos[index] : nullptr;
        std::shared_ptr<land::Relief>& known = reliefs_[index];
        if (known && known->altitudes_m.size() == relief.altitudes_m.size() &&
            known->paint.size() == relief.paint.size() && known->footprint.size_m == relief.footprint.size_m) {
            terrain.note_change(*known, difference_of(known->altitudes_m, relief.altitudes_m)
                                            .united(difference_of(known->paint, relief.paint)));
            *known = std::move(relief);
        } else {
            known = std::make_shared<land::Relief>(std::move(relief));
        }
    }
    terrain.set_reliefs(std::vector<SharedRelief>(reliefs_.begin(), reliefs_.end()));
}

void Renderer::load_level(const pack::LevelView& level, const GroundPictures& pictures) {
    if (game::presentation_of(level).is_flat) {
        return;
    }
    Surface& surface = surface_ ? *surface_ : surface_.emplace();
    if (pictures.surfaces != surfaces_ || level.surface_look.texture_size != texture_size_) {
        surfaces_ = pictures.surfaces;
        texture_size_ = level.surface_look.texture_size;
        surface.landscape.terrain().set_textures(*surfaces_, to_float(texture_size_));
    }
    load_reliefs(level, pictures);
    if (land::Planting planting = land::Planting::of(level); !planting_ || *planting_ != planting) {
        planting_ = std::make_shared<const land::Planting>(std::move(planting));
        surface.landscape.set_planting(planting_);
    }
    for (const auto& [id, model] : pictures.models) {
        if (std::exchange(models_[id], model) != model) {
            surface.models.load(name_hash(id), **model);
        }
    }
}

/// The nebula covers each pixel several times, and has no detail. So at low quality it is drawn small, and
/// stretched.
void Renderer::draw_flat(const game::DrawList& list, const View& view) {
    constexpr int shrink = 4;
    const std::size_t backdrop = quality_ == Quality::Low ? backdrop_count(list.shapes()) : 0;
    if (backdrop > 0) {
        const unsigned target = bound_framebuffer();
        View small = view;
        small.size_px = (view.size_px + shrink - 1) / shrink;
        if (!backdrop_ || backdrop_->size() != small.size_px) {
            backdrop_.emplace(small.size_px);
        }
        backdrop_->use();
        sprites_.draw(list, list.shapes().first(backdrop), game::Space::Screen, small, {});
        backdrop_->copy_to(target, view.size_px);
    }
    glViewport(0, 0, view.size_px.x, view.size_px.y);
    sprites_.draw(list, list.shapes().subspan(backdrop), game::Space::Screen, view, {});
}

void Renderer::draw(const game::Play& play, const game::Camera& camera, const game::DrawList& list,
                    glm::ivec2 size_px) {
    const sim::World& world = play.simulation().world();
    const View view(to_metres(camera.at), attitude(camera.heading, camera.pitch, camera.roll), size_px,
                    clearance_m(camera, world.level));
    if (game::presentation_of(world.level).is_flat) {
        draw_flat(list, view);
        return;
    }

    const auto draw_sprites = [&](game::Space space) {
        sprites_.draw(list, list.shapes(), space, view, world.rules().sea_level);
    };
    Landscape::Extras extras{.draw_overlay = [&] { draw_sprites(game::Space::World); },
                             .models = &surface_->models};
    std::vector<PlacedModel> models = models_in(list);
    const pack::Look& look = world.level.ship_look;
    const bool shows_craft = camera.mode != game::CameraMode::Cockpit && !sim::is_wreck(world.state->outcome);
    if (shows_craft && look.model != 0) {
        models.push_back({look.model, to_metres(world.craft().at), attitude_of(world.craft()),
                          to_float(world.rules().ship.radius * game::aircraft_model_size_per_radius)});
    }
    std::vector<pack::Runway> runways;
    std::ranges::copy_if(world.level.runways, std::back_inserter(runways),
                         [&world](const pack::Runway& runway) { return world.is_active(runway.body); });
    extras.draw_solids = [&](const Atmosphere& atmosphere, const Pass& pass) {
        surface_->runways.draw(atmosphere, pass, runways, to_metres(world.craft().at));
        surface_->models.draw(atmosphere, pass, models);
        if (shows_craft && look.sprite == builtin::ship.key) {
            surface_->aircraft.draw(atmosphere, pass, world.craft());
        }
    };
    extras.draw_blended = [&](const Atmosphere& atmosphere, const Pass& pass) {
        surface_->models.draw_blended(atmosphere, pass, models);
    };
    if (camera.mode != game::CameraMode::Free && !play.simulation().is_over()) {
        extras.eye_velocity_m_s = to_metres(Point::from(world.craft().velocity));
    }
    const Conditions conditions = Conditions::of(world.rules().sea_level, world.level.surface_look, world.weather);
    const double time_s = static_cast<double>(play.ticks_shown()) / sim::ticks_per_second;
    surface_->landscape.draw({view, conditions, quality_, time_s}, extras);
    draw_sprites(game::Space::Screen);
}

} // namespace orrery::gl
