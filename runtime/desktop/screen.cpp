#include "runtime/desktop/screen.h"

namespace orrery::desktop {

void Screen::draw(const Player& player, glm::ivec2 size_px) {
    const BakedLevel& level = player.level();
    if (level.id != level_id_) {
        level_id_ = level.id;
        renderer_.load_level(*level.data, level.ground);
        shapes_.resize(game::Play::shape_capacity(*level.data));
    }
    game::DrawList list(shapes_, game::screen_height * Scalar::ratio(size_px.x, size_px.y), sprites_);
    player.draw(list);
    renderer_.draw(player.run().play(), list, size_px);
}

} // namespace orrery::desktop
