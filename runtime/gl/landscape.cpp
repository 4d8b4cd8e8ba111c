#include "runtime/gl/landscape.h"

#include "runtime/gl/api.h"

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

void Landscape::set_planting(const std::shared_ptr<const land::Planting>& planting) {
    terrain_.set_planting(planting);
    scatter_.set_planting(planting);
}

void Landscape::draw(const Pass& wanted, const Extras& extras) {
    const unsigned target = bound_framebuffer();
    const glm::ivec2 size_px = wanted.view.size_px;
    Pass pass = wanted;
    if (pass.quality == Quality::Low) {
        pass.view.size_px = (2 * size_px + 2) / 3;
    }
    terrain_.catch_up(pass.conditions);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    draw_reflection(pass, extras);
    draw_refraction(pass);
    if (pass.quality == Quality::Medium) {
        glBindFramebuffer(GL_FRAMEBUFFER, target);
        glViewport(0, 0, size_px.x, size_px.y);
        draw_picture(pass, extras);
        return;
    }
    const bool is_high = pass.quality == Quality::High;
    std::optional<Offscreen>& picture = is_high ? smoothed_ : shrunk_;
    use_at_size(picture, pass.view.size_px, is_high ? Offscreen::Edges::Smoothed : Offscreen::Edges::Plain);
    draw_picture(pass, extras);
    picture->copy_to(target, size_px);
}

void Landscape::draw_reflection(const Pass& picture, const Extras& extras) {
    Pass pass = begin_water_pass(Pass::Kind::Reflection, picture, reflection_, picture.conditions.light.horizon);
    pass.view = pass.view.mirrored(pass.conditions.climate.sea_level_m);
    if (extras.draw_solids) {
        extras.draw_solids(atmosphere_, pass);
    }
    scatter_.draw(atmosphere_, pass, terrain_, extras.models);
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
    scatter_.draw(atmosphere_, pass, terrain_, extras.models);
    terrain_.draw(atmosphere_, pass);
    sky_.draw_dome(atmosphere_, pass);
    sea_.draw(atmosphere_, pass, reflection_->picture(), refraction_->picture());
    sky_.draw_clouds(atmosphere_, pass);
    if (extras.draw_blended) {
        extras.draw_blended(atmosphere_, pass);
    }
    precipitation_.draw(atmosphere_, pass, extras.eye_velocity_m_s);
    if (extras.draw_overlay) {
        extras.draw_overlay();
    }
}

} // namespace orrery::gl
