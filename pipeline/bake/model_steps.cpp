#include "formats/baked/layout.h"
#include "pipeline/assets/model/simplify.h"
#include "pipeline/bake/console_drafts.h"
#include "pipeline/bake/steps.h"
#include "pipeline/console/model_to_tmd.h"
#include "pipeline/project/loading/models.h"

namespace orrery {
namespace {

/// Adds a texture to the model's list.
ConsolePicture next_texture_of(ConsoleModelArt& model) {
    const std::string& path = model.textures.emplace_back(
        baked::model_path(model.id, fmt::format(".texture-{}.tim", model.textures.size())));
    return {.listed = {path, model.source}, .owner = "the model " + model.id, .path = path};
}

/// Only a textured primitive says how it blends.
psx::Tmd with_blend_mode(psx::Tmd tmd, std::optional<int> mode) {
    for (psx::TmdObject& object : tmd) {
        for (psx::TmdPrimitive& primitive : object.primitives) {
            if (mode && (primitive.mode & psx::tmd_mode::blended) != 0) {
                primitive.tsb = static_cast<std::uint16_t>((primitive.tsb & ~psx::tsb_blend_mask) |
                                                           *mode << psx::tsb_blend_shift);
            }
        }
    }
    return tmd;
}

void take_native_model(const NativeModel& native, const Record& rule, ConsoleModelArt& art, PaletteGroups& groups,
                       Diagnostics& problems) {
    art.tmd = psx::write_tmd(with_blend_mode(native.tmd, blend_mode_of(rule)));
    art.bindings = native.bindings;
    art.units_per_metre = native.units_per_metre.value_or(0);
    for (std::size_t index = 0; index < native.tims.size(); ++index) {
        ConsolePicture picture = next_texture_of(art);
        picture.listed.source = to_text(fs::path(art.source).replace_filename(native.tim_names[index]));
        groups.add(taken_as_it_is(std::move(picture), native.tims[index], rule), problems);
    }
}

bool convert_model(const Model& model, const Record& rule, ConsoleModelArt& art, PaletteGroups& groups,
                   Diagnostics& problems) {
    constexpr int usual_texture_px = 128;
    TmdSettings settings{.is_lit = !rule.flag(key::unlit),
                         .most_texture_px =
                             rule.is_set(key::max_size) ? rule.integer(key::max_size) : usual_texture_px};
    const bool keeps_units = extension_of(art.source) == ".tmd" && !rule.is_set(key::turn);
    if (keeps_units) {
        settings.scale = 1;
    }
    std::optional<ConsoleModel> made =
        model_to_tmd(simplified(model, static_cast<std::size_t>(rule.integer(key::triangles))), settings,
                     Reporter(problems, art.source));
    if (!made) {
        return false;
    }
    art.tmd = psx::write_tmd(with_blend_mode(std::move(made->tmd), blend_mode_of(rule)));
    art.bindings = std::move(made->bindings);
    art.units_per_metre = keeps_units ? 0 : made->units_per_metre;
    for (std::size_t index = 0; index < made->clips.size(); ++index) {
        art.clips.push_back({model.clips[index].name, psx::write_tod(made->clips[index])});
    }
    for (ConsoleTexture& texture : made->textures) {
        groups.add({.rule = rule,
                    .drafts = {{next_texture_of(art), {std::move(texture.image)}}},
                    .has_translucent_texture = texture.is_blended},
                   problems);
    }
    return true;
}

StepResult bake_desktop_model(const std::string& id, StepInputs& inputs) {
    StepResult result;
    const std::optional<Model> model = load_model(id, inputs, result.problems);
    result.is_repeatable = model.has_value();
    if (model) {
        result.add(Target::Desktop, baked::model_path(id), pack_model(*model));
    }
    return result;
}

StepResult bake_console_model(const std::string& id, StepInputs& inputs) {
    StepResult result;
    PaletteGroups groups;
    ConsoleArt art;
    result.is_repeatable = draft_console_model(id, inputs, groups, art, result.problems);
    std::move(groups).finish(art);
    result.facts = Facts::of(art);
    return result;
}

} // namespace

bool draft_console_model(const std::string& id, StepInputs& inputs, PaletteGroups& groups, ConsoleArt& art,
                         Diagnostics& problems) {
    const Record rule = inputs.rule(Referent::Model, id);
    if (rule.flag(key::desktop_only)) {
        return true;
    }
    ConsoleModelArt made{id, inputs.path_of(Referent::Model, id).value()};
    if (is_native_model_path(made.source) &&
        !sets_any(rule, {key::turn, key::triangles, key::unlit, key::bpp, key::palette, key::max_size})) {
        const std::optional<NativeModel> native = load_native_model(made.source, inputs, problems);
        if (!native) {
            return false;
        }
        take_native_model(*native, rule, made, groups, problems);
    } else if (const std::optional<Model> model = load_model(id, inputs, problems);
               !model || !convert_model(*model, rule, made, groups, problems)) {
        return false;
    }
    art.models.push_back(std::move(made));
    return true;
}

Step model_step(const std::string& id, const std::string& path, Target target) {
    const auto run = [=](StepInputs& inputs) {
        inputs.depend_on(path);
        return target == Target::Desktop ? bake_desktop_model(id, inputs) : bake_console_model(id, inputs);
    };
    return {.name = fmt::format("model {} for {}", id, name_of(target)), .source = path, .run = run};
}

} // namespace orrery
