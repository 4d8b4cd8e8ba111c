#pragma once

#include "runtime/desktop/feedback_form.h"
#include "runtime/desktop/player.h"

namespace orrery::desktop {

/// Draws the player's frames into the bound framebuffer. It needs a current context for as long as it lives.
class Screen {
public:
    Screen(gl::SpriteSheets sheets, gl::Quality quality) : sheets_(sheets), renderer_(std::move(sheets), quality) {}

    void draw(const Player& player, glm::ivec2 size_px, const FeedbackForm* form = nullptr);

private:
    void draw_between_levels(const game::DrawList& list, glm::ivec2 size_px);

    gl::SpriteSheets sheets_;
    gl::Renderer renderer_;
    std::optional<gl::SpriteRenderer> menu_renderer_; ///< Made when it is needed, so that a playtest starts sooner.
    std::string level_id_;
    std::vector<game::Shape> shapes_{shell::Shell::shape_capacity};
};

} // namespace orrery::desktop
