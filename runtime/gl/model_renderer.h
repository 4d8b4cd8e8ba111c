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

    /// Draws the solid parts, in the pose of the pass's time. A model that is not loaded is left out.
    void draw(const Atmosphere& atmosphere, const Pass& pass, std::span<const PlacedModel> placed) const;

    /// Blends the other parts over the finished scene.
    void draw_blended(const Atmosphere& atmosphere, const Pass& pass, std::vector<PlacedModel> placed) const;

    /// Stands a model on each instance's foot, at rest and all solid. Returns false if it is not loaded.
    bool draw_instances(const Atmosphere& atmosphere, const Pass& pass, std::uint32_t key,
                        const Instances& instances) const;

private:
    struct Loaded {
        Triangles triangles{3, 3, 3, 2};
        std::vector<pack::ModelBatch> batches;
        std::vector<Texture> textures;
        float half_height = 0; ///< As a share of its longest side.
        std::vector<pack::BatchStyle> styles;
        std::vector<glm::mat4> poses; ///< Frame by frame, one for each node.
        std::size_t node_count = 1;
        float reach = 1.5F; ///< From its centre, in any pose, and in its longest sides.
    };

    void draw_parts(const Atmosphere& atmosphere, const Pass& pass, std::span<const PlacedModel> placed,
                    bool are_blended) const;

    OutdoorShader shader_;
    OutdoorShader instance_shader_;
    std::map<std::uint32_t, Loaded> models_;
};

} // namespace orrery::gl
