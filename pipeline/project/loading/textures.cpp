#include "pipeline/project/loading/textures.h"

#include "formats/media/image_ops.h"
#include "formats/pack/mesh_data.h"
#include "pipeline/assets/art/cave_art.h"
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
        return art::draw_wall_texture(id, pack::tile_px);
    }
    return art::draw_surface(static_cast<pack::Surface>(builtin - pack::surface_names.begin()));
}

std::optional<Image> load_wall_tile(const std::string& id, int side_px, StepInputs& inputs, Diagnostics& problems) {
    constexpr int drawn_px = 2 * pack::tile_px;
    std::optional<Image> image =
        inputs.path_of(Referent::Texture, id) ? std::nullopt : art::draw_wall_texture(id, drawn_px);
    image = image ? image : load_texture(id, inputs, problems);
    if (!image) {
        return std::nullopt;
    }
    // A large image is scaled to fill the tile. A small one keeps about its size, and is repeated a whole number of
    // times.
    const Image source = shrunk_to_fit(*image, drawn_px);
    const glm::dvec2 size(source.width, source.height);
    const glm::dvec2 repeats = glm::round(std::max({double{pack::tile_px}, size.x, size.y}) / size);
    Image tile({drawn_px, drawn_px});
    for (int y = 0; y < drawn_px; ++y) {
        for (int x = 0; x < drawn_px; ++x) {
            const glm::ivec2 texel(glm::fract((glm::dvec2(x, y) + 0.5) / double{drawn_px} * repeats) * size);
            tile.at(x, y) = source.at(texel.x, texel.y).with_alpha(255);
        }
    }
    return shrunk_to_fit(tile, side_px);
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
