#include "runtime/player/frame_renderer.h"

#include "formats/io/real.h"
#include "runtime/game/hud.h"
#include "runtime/game/presentation.h"
#include "runtime/game/scene.h"
#include "runtime/game/stars.h"
#include "runtime/gl/api.h"
#include "runtime/things/body.h"

namespace orrery::player {
namespace {

Length screen_width_for(glm::ivec2 size_px) {
    return game::screen_height * Scalar::ratio(size_px.x, size_px.y);
}

/// Shapes on the screen need a view only for its size.
gl::View screen_view(glm::ivec2 size_px) {
    return {{}, glm::mat3(1), size_px, 1};
}

/// The HUD's arrows go round the ship. At the game's own scale, this camera has the ship where the viewpoint has
/// it.
game::Camera hud_camera(const sim::World& world, const Viewpoint& viewpoint, glm::ivec2 size_px) {
    const glm::dvec3 ship = gl::to_metres(world.craft().at);
    const double zoom = to_double(game::screen_height) / (viewpoint.units_per_px * size_px.y);
    const glm::dvec3 at = ship + (viewpoint.at - ship) * zoom;
    return {to_point(at.x, at.y)};
}

} // namespace

Viewpoint viewpoint_of(const game::Camera& camera, int height_px) {
    return {gl::to_metres(camera.at), to_double(game::screen_height) / height_px, to_degrees(camera.heading),
            to_degrees(camera.pitch), to_degrees(camera.roll)};
}

void FrameRenderer::follow_level(const Session& session) {
    if (const SharedLevel& level = session.run().level(); level != level_) {
        level_ = level;
        renderer_.load_level(*level->data, level->ground);
        // From far off, every patch of every wall may be in one list, with its rims.
        shapes_.resize(game::Play::shape_capacity(*level->data) + shell::Shell::shape_capacity +
                       2 * (*level->data)[things::body::patches].size());
    }
}

void FrameRenderer::replace_sheets(const gl::SpriteSheets& sheets, const std::set<std::string>& changed_files) {
    sheets_ = sheets;
    renderer_.sprites().replace_sheets(sheets, changed_files);
    menu_renderer_.reset();
}

void FrameRenderer::draw(const Session& session, glm::ivec2 size_px, const FeedbackForm* form) {
    const bool shows_level = session.shell().shows_level();
    if (shows_level) {
        follow_level(session);
    }
    game::DrawList list = new_list(screen_width_for(size_px));
    session.draw(list);
    if (form != nullptr) {
        form->draw(list);
    }
    if (shows_level) {
        renderer_.draw(session.run().play(), session.run().play().camera(), list, size_px);
    } else {
        draw_between_levels(list, size_px);
    }
}

void FrameRenderer::draw_from(const Viewpoint& viewpoint, const Session& session, glm::ivec2 size_px) {
    follow_level(session);
    const game::Play& play = session.run().play();
    const sim::World& world = play.simulation().world();
    const game::Camera camera{to_point(viewpoint.at.x, viewpoint.at.y, viewpoint.at.z),
                              to_angle(viewpoint.heading_deg), to_angle(viewpoint.pitch_deg),
                              to_angle(viewpoint.roll_deg), game::CameraMode::Free};
    game::Forecast forecast;
    while (forecast.advance(world)) {
    }

    const bool is_flat = game::presentation_of(world.level).is_flat;
    if (is_flat) {
        game::DrawList sky = new_list(screen_width_for(size_px));
        sky.set_theme(session.shell().theme());
        game::draw_stars(sky, camera.at, world.level.backdrop);
        renderer_.draw(play, camera, sky, size_px);
        draw_flat_objects(play, forecast.path(), viewpoint, size_px);
    }
    game::DrawList list = new_list(screen_width_for(size_px));
    list.set_words(session.shell().words());
    list.set_theme(session.shell().theme());
    list.set_patches(things::body::patches_of(world.level)); // For the minimap.
    if (!is_flat) {
        game::draw_scene(list, world, camera, play.effects(), play.ticks_shown(), forecast.path());
    }
    game::draw_hud(list, world, play.hud_layout(list), is_flat ? hud_camera(world, viewpoint, size_px) : camera,
                   play.effects());
    renderer_.draw(play, camera, list, size_px);
}

/// A list's screen is of one height, so the part of the level that is in sight is drawn in strips of that height.
void FrameRenderer::draw_flat_objects(const game::Play& play, const game::Forecast::Path& path,
                                      const Viewpoint& viewpoint, glm::ivec2 size_px) {
    const sim::World& world = play.simulation().world();
    const double strip = to_double(game::screen_height);
    const glm::dvec2 seen = glm::dvec2(size_px) * viewpoint.units_per_px;
    const glm::dvec2 corner = glm::dvec2(viewpoint.at) - seen / 2.0;
    const glm::dvec2 level_size(to_double(world.rules().width), to_double(world.rules().height));
    const glm::dvec2 low = glm::max(corner, -strip);
    const glm::dvec2 high = glm::min(corner + seen, level_size + strip);
    const auto row_at = [&](double y) {
        return size_px.y - static_cast<int>(std::lround((y - corner.y) / viewpoint.units_per_px));
    };
    glEnable(GL_SCISSOR_TEST);
    for (int index = 0; low.x < high.x && low.y + index * strip < high.y; ++index) {
        const double top = low.y + index * strip;
        game::DrawList list = new_list(to_fixed<Length>(high.x - low.x));
        const game::SceneCanvas canvas(list, true, to_point((low.x + high.x) / 2, top + strip / 2),
                                       play.ticks_shown());
        game::draw_objects(canvas, world, play.camera(), play.effects(), path);
        glScissor(0, row_at(top + strip), size_px.x, row_at(top) - row_at(top + strip));
        renderer_.sprites().draw(
            list, list.shapes(), game::Space::Screen, screen_view(size_px), {},
            {(glm::dvec2(low.x, top) - corner) / seen, glm::dvec2(high.x - low.x, strip) / seen});
    }
    glDisable(GL_SCISSOR_TEST);
}

gl::Pixels FrameRenderer::screenshot(const Session& session, glm::ivec2 size_px) {
    const gl::Offscreen picture(size_px);
    draw(session, size_px);
    return picture.read();
}

void FrameRenderer::draw_between_levels(const game::DrawList& list, glm::ivec2 size_px) {
    if (!menu_renderer_) {
        menu_renderer_.emplace(sheets_);
    }
    glViewport(0, 0, size_px.x, size_px.y);
    menu_renderer_->draw(list, list.shapes(), game::Space::Screen, screen_view(size_px), {});
}

} // namespace orrery::player
