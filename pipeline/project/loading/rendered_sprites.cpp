#include "pipeline/project/loading/rendered_sprites.h"

#include "formats/media/image_ops.h"
#include "formats/pack/builtin_sprites.h"
#include "formats/source/appearance.h"
#include "pipeline/assets/art/builtin_art.h"
#include "pipeline/assets/art/model_picture.h"
#include "pipeline/assets/art/planets.h"
#include "pipeline/project/loading/models.h"
#include "pipeline/project/loading/textures.h"

#include <charconv>

namespace orrery {
namespace {

constexpr int model_sprite_px = 192;

bool is_builtin_planet(std::string_view id) {
    return std::ranges::count(builtin::all_planets, id, &builtin::Sprite::id) > 0;
}

/// The spin that the project declares, or one that stands for a built-in planet.
std::optional<Record> find_spin(const std::string& id, StepInputs& inputs) {
    const std::string plain_id = without_seed(id);
    const Record* const declared = inputs.item(key::spins, plain_id);
    if (declared == nullptr && !is_builtin_planet(plain_id)) {
        return std::nullopt;
    }
    Record spin = declared != nullptr ? *declared : Record(*project_table().field(key::spins).table);
    if (declared == nullptr) {
        spin.set(key::planet, plain_id.substr(plain_id.rfind('_') + 1));
    }
    if (int seed = 0;
        plain_id != id && std::from_chars(&id[plain_id.size() + 1], &id[id.size()], seed).ec == std::errc{}) {
        spin.set(key::seed, seed);
    }
    return spin;
}

RenderedSprite rendered_from(const std::string& id, const std::vector<Image>& frames, double seconds) {
    RenderedSprite sprite;
    Animation animation{.name = id};
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        const std::string name = frame == 0 ? id : fmt::format("{}#{}", id, frame);
        sprite.set.sprites.push_back(trimmed_sprite(name, std::string(project_file_name), frames[frame]));
        animation.steps.push_back(
            {name, static_cast<int>(std::lround(1'000 * seconds / static_cast<double>(frames.size())))});
    }
    if (frames.size() > 1) {
        sprite.set.animations.push_back(std::move(animation));
    }
    return sprite;
}

std::optional<art::Globe> globe_for(const Record& spin, int side_px, StepInputs& inputs, Diagnostics& problems) {
    if (spin.text(key::map).empty()) {
        return art::make_planet(spin.text(key::planet), static_cast<std::uint32_t>(spin.integer(key::seed)),
                                std::max(128, side_px * 3 / 2));
    }
    const std::optional<Image> map = load_texture(spin.text(key::map), inputs, problems);
    return map ? std::optional(art::globe_of(shrunk_to_fit(*map, 3 * std::max(side_px, 96)))) : std::nullopt;
}

std::optional<RenderedSprite> render_spin(const std::string& id, const Record& spin, RenderLimits limits,
                                          StepInputs& inputs, Diagnostics& problems) {
    const int side_px = std::min(spin.integer(key::frame_size), limits.side_px);
    art::SpinView view{side_px, std::min(spin.integer(key::frame_count), limits.frames),
                       static_cast<float>(spin.number(key::tilt))};
    if (!spin.text(key::model).empty()) {
        const std::optional<Model> model = load_model(spin.text(key::model), inputs, problems);
        return model ? std::optional(rendered_from(id, art::spin_model(*model, view), spin.number(key::seconds)))
                     : std::nullopt;
    }
    const std::optional<art::Globe> globe = globe_for(spin, side_px, inputs, problems);
    if (!globe) {
        return std::nullopt;
    }
    // A small globe is drawn larger and scaled down, or its fine detail would sparkle.
    constexpr int least_drawn_px = 96;
    const int whole_px = std::min(side_px * (globe->rings.empty() ? 2 : 3) / 2, 512);
    view.side_px = whole_px * ((least_drawn_px + side_px - 1) / side_px);
    std::vector<Image> frames = art::spin_globe(*globe, view);
    std::ranges::transform(frames, frames.begin(),
                           [&](const Image& frame) { return shrunk_to_fit(frame, whole_px); });
    RenderedSprite sprite = rendered_from(id, frames, spin.number(key::seconds) / globe->repeats);
    sprite.overhang = globe->overhang();
    sprite.fades = globe->rings.empty(); // Rings are translucent, and would pulse.
    return sprite;
}

RenderedSprite render_animation(const art::BuiltinAnimation& animation, RenderLimits limits) {
    constexpr int most_side_px = 192;
    constexpr int most_frames = 24;
    const int count = animation.seconds > 0 ? std::min(most_frames, limits.frames) : 1;
    std::vector<Image> frames;
    frames.reserve(static_cast<std::size_t>(count));
    for (int frame = 0; frame < count; ++frame) {
        const Image drawn = animation.draw(most_side_px, static_cast<float>(frame) / static_cast<float>(count));
        frames.push_back(shrunk_to_fit(drawn, limits.side_px));
    }
    return rendered_from(std::string(animation.id), frames, animation.seconds);
}

} // namespace

std::string without_seed(const std::string& id) {
    const std::string stem = id.substr(0, id.rfind(planet_seed_mark));
    return is_builtin_planet(stem) ? stem : id;
}

bool is_rendered_sprite(const std::string& id, StepInputs& inputs) {
    return id.starts_with(model_sprite_prefix) || id.starts_with(texture_sprite_prefix) ||
           (!inputs.path_of(Referent::Sprite, id) &&
            (find_spin(id, inputs) || art::find_builtin_animation(id) != nullptr));
}

std::optional<RenderedSprite> render_sprite(const std::string& id, RenderLimits limits, StepInputs& inputs,
                                            Diagnostics& problems) {
    if (id.starts_with(model_sprite_prefix)) {
        const std::optional<Model> model = load_model(id.substr(model_sprite_prefix.size()), inputs, problems);
        const int side_px = std::min(limits.side_px, model_sprite_px);
        return model ? std::optional(rendered_from(id, {art::draw_model_from_above(*model, side_px)}, 0))
                     : std::nullopt;
    }
    if (id.starts_with(texture_sprite_prefix)) {
        const std::optional<Image> tile =
            load_wall_tile(id.substr(texture_sprite_prefix.size()), limits.tile_px, inputs, problems);
        return tile ? std::optional(rendered_from(id, {*tile}, 0)) : std::nullopt;
    }
    if (const std::optional<Record> spin = find_spin(id, inputs)) {
        return render_spin(id, *spin, limits, inputs, problems);
    }
    const art::BuiltinAnimation* const animation = art::find_builtin_animation(id);
    return animation != nullptr ? std::optional(render_animation(*animation, limits)) : std::nullopt;
}

} // namespace orrery
