#pragma once

#include "runtime/player/feedback_form.h"
#include "runtime/player/session.h"
#include "runtime/player/viewpoint.h"

namespace orrery::player {

/// Where the game's own camera is, for a picture of that height.
Viewpoint viewpoint_of(const game::Camera& camera, int height_px);

/// Draws a session's frames into the bound framebuffer. All of the player's OpenGL objects are here, so a host
/// makes one of these once it has a context, and destroys it while that is still current.
class FrameRenderer {
public:
    FrameRenderer(gl::SpriteSheets sheets, gl::Quality quality)
        : sheets_(sheets), renderer_(std::move(sheets), quality) {}

    void draw(const Session& session, glm::ivec2 size_px, const FeedbackForm* form = nullptr);

    /// Draws the run and its HUD from anywhere, with no menu or message.
    void draw_from(const Viewpoint& viewpoint, const Session& session, glm::ivec2 size_px);

    /// Takes the sprites of a new bake, in which only `changed_files` differ from the last.
    void replace_sheets(const gl::SpriteSheets& sheets, const std::set<std::string>& changed_files);

    /// Draws the frame off the screen, and returns it.
    gl::Pixels screenshot(const Session& session, glm::ivec2 size_px);

private:
    void follow_level(const Session& session);
    game::DrawList new_list(Length screen_width) { return {shapes_, screen_width, sheets_.table}; }
    void draw_flat_objects(const game::Play& play, const game::Forecast::Path& path, const Viewpoint& viewpoint,
                           glm::ivec2 size_px);
    void draw_between_levels(const game::DrawList& list, glm::ivec2 size_px);

    gl::SpriteSheets sheets_;
    gl::Renderer renderer_;
    std::optional<gl::SpriteRenderer> menu_renderer_; ///< Made when it is needed, so that a playtest starts sooner.
    SharedLevel level_;
    std::vector<game::Shape> shapes_{shell::Shell::shape_capacity};
};

} // namespace orrery::player
