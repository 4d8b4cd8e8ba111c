#include "runtime/player/frame_renderer.h"

#include <epoxy/gl.h>

namespace orrery::player {

void FrameRenderer::draw(const Session& session, glm::ivec2 size_px, const FeedbackForm* form) {
    const bool shows_level = session.shell().shows_level();
    if (shows_level && session.level().id != level_id_) {
        const BakedLevel& level = session.level();
        level_id_ = level.id;
        renderer_.load_level(*level.data, level.ground);
        shapes_.resize(game::Play::shape_capacity(*level.data) + shell::Shell::shape_capacity);
    }
    game::DrawList list(shapes_, game::screen_height * Scalar::ratio(size_px.x, size_px.y), sheets_.table);
    session.draw(list);
    if (form != nullptr) {
        form->draw(list);
    }
    if (shows_level) {
        renderer_.draw(session.run().play(), list, size_px);
    } else {
        draw_between_levels(list, size_px);
    }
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
    menu_renderer_->draw(list, game::Space::Screen, gl::View({}, glm::mat3(1), size_px, 1), {});
}

} // namespace orrery::player
