#include "pipeline/project/loading/textures.h"

#include "formats/media/image_ops.h"
#include "pipeline/assets/art/surfaces.h"

namespace orrery {

std::optional<Image> load_texture(const std::string& id, StepInputs& inputs, Diagnostics& problems) {
    constexpr int longest_side_px = 2'048;
    if (const std::optional<std::string> path = inputs.path_of(Referent::Texture, id)) {
        const std::optional<Bytes> file = inputs.read(*path, problems);
        const std::optional<Image> image = file ? decode_image(*file, Reporter(problems, *path)) : std::nullopt;
        return image ? std::optional(shrunk_to_fit(*image, longest_side_px)) : std::nullopt;
    }
    const auto* const builtin = std::ranges::find(pack::surface_names, id);
    if (builtin == pack::surface_names.end()) {
        return std::nullopt;
    }
    return art::draw_surface(static_cast<pack::Surface>(builtin - pack::surface_names.begin()));
}

SurfaceImages load_surfaces(const Record& level_settings, StepInputs& inputs, Diagnostics& problems) {
    SurfaceImages images;
    for (std::size_t surface = 0; surface < images.size(); ++surface) {
        std::optional<Image> image =
            load_texture(level_settings.text(pack::surface_names[surface]), inputs, problems);
        images[surface] = image ? std::move(*image) : art::draw_surface(static_cast<pack::Surface>(surface));
    }
    return images;
}

} // namespace orrery
