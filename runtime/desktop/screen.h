#pragma once

#include "runtime/desktop/player.h"

namespace orrery::desktop {

/// Draws the player's frames into the bound framebuffer. It needs a current context for as long as it lives.
class Screen {
public:
    Screen(gl::SpriteSheets sheets, gl::Quality quality)
        : sprites_(sheets.table), renderer_(std::move(sheets), quality) {}

    void draw(const Player& player, glm::ivec2 size_px);

private:
    pack::SpriteTable sprites_;
    gl::Renderer renderer_;
    std::string level_id_;
    std::vector<game::Shape> shapes_;
};

} // namespace orrery::desktop
