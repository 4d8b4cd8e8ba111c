#pragma once

#include "formats/pack/model_data.h"
#include "runtime/gl/atmosphere.h"

#include <map>

namespace orrery::gl {

struct PlacedModel {
    std::uint32_t key = 0;
    glm::dvec3 centre_m{};
    glm::mat3 attitude{1};
    float size_m = 1; ///< The model's longest side.
    float drop_m = 0; ///< If not 0, the model's foot is this far below `centre_m`.

    bool operator==(const PlacedModel&) const = default;
};

/// Draws a project's models in the open air.
class ModelRenderer {
public:
    ModelRenderer();

    /// Replaces any model with that key.
    void load(std::uint32_t key, const pack::ModelView& model);

    /// A model that is not loaded is left out.
    void draw(const Atmosphere& atmosphere, const Pass& pass, std::span<const PlacedModel> placed) const;

    /// Stands a model on each instance's foot. Returns false if it is not loaded.
    bool draw_instances(const Atmosphere& atmosphere, const Pass& pass, std::uint32_t key,
                        const Instances& instances) const;

private:
    struct Loaded {
        Triangles triangles{3, 3, 3, 2};
        std::vector<pack::ModelBatch> batches;
        std::vector<Texture> textures;
        float half_height = 0; ///< As a share of its longest side.
    };

    OutdoorShader shader_;
    OutdoorShader instance_shader_;
    std::map<std::uint32_t, Loaded> models_;
};

} // namespace orrery::gl
