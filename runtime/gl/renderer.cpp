#include "runtime/gl/renderer.h"

#include <epoxy/gl.h>

namespace orrery::gl {

void Renderer::load_level(const pack::LevelView& level, std::span<const Pixels> terrain_colours) {
    if (!level.is_orbit()) {
        (surface_ ? *surface_ : surface_.emplace()).terrain.load(level, terrain_colours);
    }
}

void Renderer::draw(const game::Play& play, const game::DrawList& list, glm::ivec2 size_px) {
    glViewport(0, 0, size_px.x, size_px.y);
    const View view(play.camera(), static_cast<float>(size_px.x) / static_cast<float>(size_px.y));
    const sim::World& world = play.simulation().world();
    if (!world.level.is_orbit()) {
        const float time_s = static_cast<float>(world.state->tick) / sim::ticks_per_second;
        glClear(GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        if (!sim::is_wreck(world.state->outcome)) {
            surface_->aircraft.draw(view, world.craft());
        }
        surface_->terrain.draw(view, surface_->atmosphere, time_s);
        surface_->atmosphere.draw_backdrop(view, world.rules().sea_level, time_s);
    }
    sprites_.draw(list, view);
}

} // namespace orrery::gl
