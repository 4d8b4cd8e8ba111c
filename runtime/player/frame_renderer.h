#pragma once

#include "runtime/player/feedback_form.h"
#include "runtime/player/session.h"

namespace orrery::player {

/// Draws a session's frames into the bound framebuffer. All of the player's OpenGL objects are here, so a host
/// makes one of these once it has a context, and destroys it while that is still current.
class FrameRenderer {
public:
    FrameRenderer(gl::SpriteSheets sheets, gl::Quality quality)
        : sheets_(sheets), renderer_(std::move(sheets), quality) {}

    void draw(const Session& session, glm::ivec2 size_px, const FeedbackForm* form = nullptr);

    /// Draws the frame off the screen, and returns it.
    gl::Pixels screenshot(const Session& session, glm::ivec2 size_px);

private:
    void draw_between_levels(const game::DrawList& list, glm::ivec2 size_px);

    gl::SpriteSheets sheets_;
    gl::Renderer renderer_;
    std::optional<gl::SpriteRenderer> menu_renderer_; ///< Made when it is needed, so that a playtest starts sooner.
    std::string level_id_;
    std::vector<game::Shape> shapes_{shell::Shell::shape_capacity};
};

} // namespace orrery::player
