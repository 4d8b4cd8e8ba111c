#include "editor/views/scene_renderer.h"

#include "editor/document/qt_image.h"
#include "formats/base/checksum.h"
#include "formats/io/real.h"

namespace orrery::editor {

std::unique_ptr<SceneRenderer> SceneRenderer::create() {
    const std::pair version(3, 3);
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(version.first, version.second);
    format.setProfile(QSurfaceFormat::CoreProfile);

    std::unique_ptr<SceneRenderer> renderer(new SceneRenderer);
    renderer->context_.setFormat(format);
    if (!renderer->context_.create() || renderer->context_.format().version() < version) {
        return nullptr;
    }
    renderer->surface_.setFormat(renderer->context_.format());
    renderer->surface_.create();
    if (!renderer->context_.makeCurrent(&renderer->surface_)) {
        return nullptr;
    }
    renderer->is_software_ = gl::is_software_renderer();
    renderer->landscape_.emplace();
    renderer->model_renderer_.emplace();
    renderer->runway_renderer_.emplace();
    return renderer;
}

/// OpenGL objects must be destroyed while their context is current.
SceneRenderer::~SceneRenderer() {
    if (landscape_) {
        context_.makeCurrent(&surface_);
    }
}

bool SceneRenderer::follow(const Ground& ground) {
    std::vector<Followed> terrains;
    std::vector<gl::SharedRelief> reliefs;
    for (const auto& [key, model] : ground.topography.terrains()) {
        terrains.push_back({model, model->revision(), model->relief()->footprint});
        reliefs.push_back(model->relief());
    }
    const bool has_new_textures = ground.surfaces != surfaces_ || ground.texture_size_m != texture_size_m_;
    if (terrains == terrains_ && !has_new_textures) {
        return false;
    }

    context_.makeCurrent(&surface_);
    gl::TerrainRenderer& renderer = landscape_->terrain();
    if (has_new_textures) {
        surfaces_ = ground.surfaces;
        texture_size_m_ = ground.texture_size_m;
        renderer.set_textures(surfaces_->images, static_cast<float>(texture_size_m_));
    }
    for (const Followed& known : terrains_) {
        renderer.note_change(*known.model->relief(), known.model->changed_since(known.revision));
    }
    renderer.set_reliefs(reliefs);
    terrains_ = std::move(terrains);
    return true;
}

bool SceneRenderer::follow_models(const LevelShapes& shapes) {
    bool has_new_model = false;
    std::vector<gl::PlacedModel> placed;
    for (const Drawable* drawable : shapes.drawables().stack()) {
        const Record& object = *drawable->object;
        const Appearance look = shapes.appearance_of(object);
        const std::shared_ptr<const pack::LoadedModel> model =
            look.model.empty() || drawable->is_hidden ? nullptr : shapes.artwork().model(look.model);
        if (!model) {
            continue;
        }
        if (std::exchange(models_[look.model], model) != model) {
            context_.makeCurrent(&surface_);
            model_renderer_->load(name_hash(look.model), **model);
            has_new_model = true;
        }
        if (object.has(Trait::Scattered)) {
            continue;
        }
        const double heading_deg = object.has(key::heading) ? object.number(key::heading) : 0;
        const double drop_m = stands_on_ground(object) ? 1 : 0;
        placed.push_back({name_hash(look.model), shapes.topography().position_of(object) + glm::dvec3(0, 0, drop_m),
                          gl::attitude(to_angle(heading_deg), {}, {}), static_cast<float>(look.size),
                          static_cast<float>(drop_m)});
    }
    const std::shared_ptr<const land::Planting>& planting = shapes.plants().planting();
    const bool has_new_plants = std::exchange(planting_, planting) != planting;
    if (has_new_plants) {
        context_.makeCurrent(&surface_);
        landscape_->set_planting(planting);
    }
    const std::vector<pack::Runway> runways = shapes.topography().runways();
    const bool has_other_runways = std::exchange(runways_, runways) != runways;
    return std::exchange(placed_models_, placed) != placed || has_new_model || has_new_plants || has_other_runways;
}

QImage SceneRenderer::draw(const gl::Pass& pass) {
    context_.makeCurrent(&surface_);
    if (!target_ || target_->size() != pass.view.size_px) {
        target_.emplace(pass.view.size_px);
    }
    target_->use();
    const auto draw_models = [this](const gl::Atmosphere& atmosphere, const gl::Pass& part) {
        model_renderer_->draw(atmosphere, part, placed_models_);
        runway_renderer_->draw(atmosphere, part, runways_);
    };
    const auto draw_blended = [this](const gl::Atmosphere& atmosphere, const gl::Pass& part) {
        model_renderer_->draw_blended(atmosphere, part, placed_models_);
    };
    landscape_->draw(pass, {.draw_solids = draw_models, .draw_blended = draw_blended, .models = &*model_renderer_});
    return to_qimage(target_->read());
}

} // namespace orrery::editor
