#include "runtime/desktop/screen.h"

#include <epoxy/gl.h>

namespace orrery::desktop {

void Screen::draw(const Player& player, glm::ivec2 size_px, const FeedbackForm* form) {
    const bool shows_level = player.shell().shows_level();
    if (shows_level && player.level().id != level_id_) {
        const BakedLevel& level = player.level();
        level_id_ = level.id;
        renderer_.load_level(*level.data, level.ground);
        shapes_.resize(game::Play::shape_capacity(*level.data) + shell::Shell::shape_capacity);
    }
    game::DrawList list(shapes_, game::screen_height * Scalar::ratio(size_px.x, size_px.y), sheets_.table);
    player.draw(list);
    if (form != nullptr) {
        form->draw(list);
    }
    if (shows_level) {
        renderer_.draw(player.run().play(), list, size_px);
    } else {
        draw_between_levels(list, size_px);
    }
}

void Screen::draw_between_levels(const game::DrawList& list, glm::ivec2 size_px) {
    if (!menu_renderer_) {
        menu_renderer_.emplace(sheets_);
    }
    glViewport(0, 0, size_px.x, size_px.y);
    menu_renderer_->draw(list, game::Space::Screen, gl::View({}, glm::mat3(1), size_px, 1), {});
}

} // namespace orrery::desktop
