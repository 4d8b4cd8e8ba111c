#include "pipeline/bake/textures.h"

#include "formats/baked/layout.h"
#include "formats/media/image_ops.h"
#include "formats/media/png.h"
#include "pipeline/art/surfaces.h"
#include "pipeline/bake/steps.h"

namespace orrery {

std::optional<Image> load_texture(const std::string& id, const Catalogue& catalogue, StepInputs& inputs,
                                  Diagnostics& problems) {
    constexpr int longest_side_px = 2'048;
    if (const auto found = catalogue.textures.find(id); found != catalogue.textures.end()) {
        const std::optional<Bytes> file = inputs.read(found->second, problems);
        const std::optional<Image> image =
            file ? decode_image(*file, Reporter(problems, found->second)) : std::nullopt;
        return image ? std::optional(shrunk_to_fit(*image, longest_side_px)) : std::nullopt;
    }
    const auto* const builtin = std::ranges::find(pack::surface_names, id);
    if (builtin == pack::surface_names.end()) {
        return std::nullopt;
    }
    return art::draw_surface(static_cast<pack::Surface>(builtin - pack::surface_names.begin()));
}

SurfaceImages load_surfaces(const Record& level_settings, const Catalogue& catalogue, StepInputs& inputs,
                            Diagnostics& problems) {
    SurfaceImages images;
    for (std::size_t surface = 0; surface < images.size(); ++surface) {
        std::optional<Image> image =
            load_texture(level_settings.text(pack::surface_names[surface]), catalogue, inputs, problems);
        images[surface] = image ? std::move(*image) : art::draw_surface(static_cast<pack::Surface>(surface));
    }
    return images;
}

Step textures_step(const Project& project) {
    const auto run = [&project](StepInputs& inputs) {
        StepResult result;
        for (const std::string& id : known_ids(Referent::Texture, project.catalogue, project.settings)) {
            if (const std::optional<Image> image = load_texture(id, project.catalogue, inputs, result.problems)) {
                result.add(Target::Desktop, baked::texture_path(id), encode_png(*image));
            }
        }
        return result;
    };
    return {.name = "textures for desktop", .settings = settings_text(project.catalogue.textures), .run = run};
}

} // namespace orrery
