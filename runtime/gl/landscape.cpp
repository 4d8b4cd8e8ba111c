#include "runtime/gl/landscape.h"

#include <epoxy/gl.h>

namespace orrery::gl {
namespace {

void use_at_size(std::optional<Offscreen>& target, glm::ivec2 size_px, Offscreen::Edges edges) {
    if (!target || target->size() != size_px) {
        target.emplace(size_px, edges);
    }
    target->use();
}

/// Clears `target` for one of the water's pictures, which are smaller than the one that shows them.
Pass begin_water_pass(Pass::Kind kind, const Pass& picture, std::optional<Offscreen>& target, glm::vec3 backdrop) {
    const int shrink = picture.quality == Quality::High ? 2 : 4;
    use_at_size(target, (picture.view.size_px + shrink - 1) / shrink, Offscreen::Edges::Plain);
    glClearColor(backdrop.r, backdrop.g, backdrop.b, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    Pass pass = picture;
    pass.kind = kind;
    return pass;
}

} // namespace

void Landscape::draw(const Pass& pass, const Extras& extras) {
    const unsigned target = bound_framebuffer();
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    draw_reflection(pass, extras);
    draw_refraction(pass);
    if (pass.quality == Quality::High) {
        use_at_size(smoothed_, pass.view.size_px, Offscreen::Edges::Smoothed);
        draw_picture(pass, extras);
        smoothed_->copy_to(target);
    } else {
        glBindFramebuffer(GL_FRAMEBUFFER, target);
        glViewport(0, 0, pass.view.size_px.x, pass.view.size_px.y);
        draw_picture(pass, extras);
    }
}

void Landscape::draw_reflection(const Pass& picture, const Extras& extras) {
    Pass pass = begin_water_pass(Pass::Kind::Reflection, picture, reflection_, picture.conditions.light.horizon);
    pass.view = pass.view.mirrored(pass.conditions.climate.sea_level_m);
    if (extras.draw_solids) {
        extras.draw_solids(atmosphere_, pass);
    }
    terrain_.draw(atmosphere_, pass);
    sky_.draw_dome(atmosphere_, pass);
    sky_.draw_clouds(atmosphere_, pass);
}

void Landscape::draw_refraction(const Pass& picture) {
    const glm::vec3 deep = SeaRenderer::deep_colour(picture.conditions.light);
    terrain_.draw(atmosphere_, begin_water_pass(Pass::Kind::Refraction, picture, refraction_, deep));
}

void Landscape::draw_picture(const Pass& pass, const Extras& extras) {
    glClear(GL_DEPTH_BUFFER_BIT);
    if (extras.draw_solids) {
        extras.draw_solids(atmosphere_, pass);
    }
    terrain_.draw(atmosphere_, pass);
    sky_.draw_dome(atmosphere_, pass);
    sea_.draw(atmosphere_, pass, reflection_->picture(), refraction_->picture());
    sky_.draw_clouds(atmosphere_, pass);
    precipitation_.draw(atmosphere_, pass, extras.eye_velocity_m_s);
    if (extras.draw_overlay) {
        extras.draw_overlay();
    }
}

} // namespace orrery::gl
