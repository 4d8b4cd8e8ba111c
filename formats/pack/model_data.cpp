#include "formats/pack/model_data.h"

#include <algorithm>

namespace orrery::pack {

Fault open(ByteView file, ModelView& model) {
    const Reader pack(file, model_file);
    if (pack.fault() != Fault::None) {
        return pack.fault();
    }
    model = {pack[model_section::vertices], pack[model_section::indices], pack[model_section::batches],
             pack[model_section::textures], pack[model_section::texels],  pack[model_section::styles],
             pack[model_section::poses]};
    const std::uint32_t* const node_count = pack.single(model_section::node_count);
    model.node_count = node_count != nullptr ? *node_count : 0;
    const auto has_node = [&](const BatchStyle& style) { return style.node < model.node_count; };
    if (model.node_count == 0 || model.poses.size() % model.node_count != 0 ||
        model.styles.size() != model.batches.size() || !std::ranges::all_of(model.styles, has_node)) {
        return Fault::Damaged;
    }
    const auto has_vertex = [&](std::uint32_t index) { return index < model.vertices.size(); };
    const auto has_triangles = [&](const ModelBatch& batch) {
        return is_run_in(batch.first_index, batch.index_count, model.indices.size()) &&
               batch.texture < model.textures.size();
    };
    const auto has_texels = [&](const ModelTexture& texture) {
        return is_run_in(texture.first_texel, std::size_t{texture.width} * texture.height, model.texels.size());
    };
    return std::ranges::all_of(model.indices, has_vertex) && std::ranges::all_of(model.batches, has_triangles) &&
                   std::ranges::all_of(model.textures, has_texels)
               ? Fault::None
               : Fault::Damaged;
}

} // namespace orrery::pack
