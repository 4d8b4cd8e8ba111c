#include "pipeline/project/loading/models.h"

#include "formats/baked/pack_writer.h"
#include "formats/io/hash/content_hash.h"
#include "formats/io/real.h"
#include "formats/io/text.h"
#include "formats/media/image_ops.h"
#include "formats/pack/model_data.h"
#include "pipeline/assets/art/model_picture.h"
#include "pipeline/assets/model/import.h"
#include "pipeline/assets/model/simplify.h"
#include "pipeline/assets/model/tmd_to_model.h"

#include <glm/ext/matrix_transform.hpp>

namespace orrery {
namespace {

constexpr std::size_t most_desktop_triangles = 100'000;
constexpr int most_desktop_texture_px = 1'024;

/// Converts from a model's axes to right, ahead and up.
std::array<std::int16_t, 3> to_craft_axes(glm::vec3 vector) {
    const glm::vec<3, std::int16_t> rounded(glm::round(vector * float{pack::model_span} / 2.0F));
    return {static_cast<std::int16_t>(-rounded.x), rounded.z, rounded.y};
}

void add_model_textures(std::vector<Image> images, pack::Writer& writer) {
    std::vector<pack::ModelTexture> textures;
    std::vector<Rgba> texels;
    images.emplace_back(Size{1, 1}, Rgba::hex(0xFFFFFF));
    for (const Image& image : images) {
        const Image fitted = shrunk_to_fit(image, most_desktop_texture_px);
        textures.push_back({static_cast<std::uint32_t>(texels.size()), static_cast<std::uint16_t>(fitted.width),
                            static_cast<std::uint16_t>(fitted.height)});
        texels.insert(texels.end(), fitted.cells.begin(), fitted.cells.end());
    }
    writer.add(pack::model_section::textures, textures);
    writer.add(pack::model_section::texels, texels);
}

/// Makes each file that the importer read or looked for an input of the step. False unless the step has then seen
/// the very bytes that the importer used, and the same files absent.
bool read_as_imported(const ImportedModel& imported, StepInputs& inputs, Diagnostics& problems) {
    return std::ranges::all_of(imported.hashes, [&](const auto& file) {
        const auto& [path, hash] = file;
        // Reading a file that exists also reports a Git LFS pointer, which the importer may have passed over.
        std::error_code no_file;
        Diagnostics ignored;
        const bool is_there = fs::is_regular_file(fs::symlink_status(path, no_file));
        const std::optional<Bytes> bytes =
            inputs.read(to_text(path.lexically_relative(inputs.root())), is_there ? problems : ignored);
        return hash == (bytes ? content_hash(*bytes) : "");
    });
}

/// A model is imported again if one of its files is saved meanwhile.
std::optional<Model> import_with_retries(const std::string& path, StepInputs& inputs, Diagnostics& problems) {
    constexpr int most_tries = 5;
    inputs.depend_on_helper(importer_name);
    for (int tries = 0; tries < most_tries; ++tries) {
        Diagnostics of_import;
        Diagnostics of_reading;
        ImportedModel imported = import_model(inputs.root() / path, inputs.root(), Reporter(of_import, path));
        const bool is_steady = read_as_imported(imported, inputs, of_reading);
        if (!is_steady && !has_errors(of_reading)) {
            continue;
        }
        for (const auto& [tried, hash] : imported.hashes) {
            if (hash.empty()) {
                inputs.depend_on_spellings_of(tried.lexically_relative(inputs.root()));
            }
        }
        problems.insert(problems.end(), of_import.begin(), of_import.end());
        problems.insert(problems.end(), of_reading.begin(), of_reading.end());
        return is_steady ? std::move(imported.model) : std::nullopt;
    }
    Reporter(problems, path).error("the model's files kept changing while they were read; bake again");
    return std::nullopt;
}

void turn_model(Model& model, double degrees) {
    const glm::mat3 turn = art::turn_about_up(static_cast<float>(degrees));
    for (ModelPart& part : model.parts) {
        for (std::vector<glm::vec3>* vectors : {&part.mesh.positions_m, &part.mesh.normals}) {
            std::ranges::transform(*vectors, vectors->begin(), [&](glm::vec3 vector) { return turn * vector; });
        }
    }
    for (ModelClip& clip : model.clips) {
        for (glm::mat4x3& pose : clip.poses) {
            pose = turn * pose * glm::mat4(glm::transpose(turn));
        }
    }
}

/// Puts the clip of that name first. With `none` the model stands still, as one node.
void choose_clip(Model& model, const std::string& name, const Reporter& report) {
    if (const auto chosen = std::ranges::find(model.clips, name, &ModelClip::name); chosen != model.clips.end()) {
        std::rotate(model.clips.begin(), chosen, chosen + 1);
    } else if (name == "none") {
        model.clips.clear();
        model.node_count = 1;
        std::ranges::for_each(model.parts, [](ModelPart& part) { part.node = 0; });
    } else if (!name.empty()) {
        std::vector<std::string> names{"none"};
        std::ranges::transform(model.clips, std::back_inserter(names), &ModelClip::name);
        report.warning("its asset rule names the clip '{}', which it does not have; {}", name,
                       suggest(name, names, "'orrery info --json' lists its clips"));
    }
}

/// `frame` goes from the model to the pack's axes and size.
std::vector<pack::ModelPose> packed_poses(const Model& model, const glm::mat4& frame) {
    std::vector<pack::ModelPose> poses;
    for (const glm::mat4x3& pose :
         model.clips.empty() ? std::span<const glm::mat4x3>() : model.clips.front().poses) {
        const glm::mat4 moved = frame * glm::mat4(pose) * glm::inverse(frame);
        pack::ModelPose& packed = poses.emplace_back();
        for (std::size_t entry = 0; entry < packed.size(); ++entry) {
            packed[entry] = to_fixed<Scalar>(moved[static_cast<int>(entry / 3)][static_cast<int>(entry % 3)]);
        }
    }
    return poses;
}

} // namespace

std::optional<NativeModel> load_native_model(const std::string& path, StepInputs& inputs, Diagnostics& problems) {
    const fs::path folder = fs::path(path).parent_path();
    ModelNeighbours neighbours{
        .read = [&](const std::string& name) { return inputs.read(to_text(folder / name), problems); }};
    for (const fs::path other : inputs.list(to_text(folder), problems)) {
        if (other.parent_path() == folder) {
            neighbours.names.push_back(to_text(other.filename()));
        }
    }
    const std::optional<Bytes> file = inputs.read(path, problems);
    return file ? read_native_model(path, *file, neighbours, Reporter(problems, path)) : std::nullopt;
}

std::optional<Model> load_model(const std::string& id, StepInputs& inputs, Diagnostics& problems) {
    const std::optional<std::string> path = inputs.path_of(Referent::Model, id);
    if (!path || !inputs.read(*path, problems)) {
        return std::nullopt;
    }
    const Reporter report(problems, *path);
    std::optional<Model> model;
    if (!is_native_model_path(*path)) {
        model = import_with_retries(*path, inputs, problems);
    } else if (const std::optional<NativeModel> native = load_native_model(*path, inputs, problems)) {
        model = tmd_to_model(*native, report);
    }
    const Record rule = inputs.rule(Referent::Model, id);
    if (model && rule.number(key::turn) != 0) {
        turn_model(*model, rule.number(key::turn));
    }
    if (model) {
        choose_clip(*model, rule.text(key::clip), report);
    }
    return model;
}

Bytes pack_model(const Model& model) {
    const Model drawn = simplified(model, most_desktop_triangles);
    const auto [low, high] = drawn.bounds();
    const glm::vec3 half = (high - low) / 2.0F;
    const float reach_m = std::max({half.x, half.y, half.z, 1e-20F});

    std::vector<pack::ModelVertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<pack::ModelBatch> batches;
    std::vector<pack::BatchStyle> styles;
    for (const ModelPart& part : drawn.parts) {
        styles.push_back({.node = static_cast<std::uint16_t>(part.node),
                          .is_blended = static_cast<std::uint8_t>(part.is_blended),
                          .opacity = static_cast<std::uint8_t>(std::lround(part.opacity * UINT8_MAX))});
        batches.push_back({.first_index = static_cast<std::uint32_t>(indices.size()),
                           .index_count = static_cast<std::uint32_t>(3 * part.mesh.triangles.size()),
                           .texture = static_cast<std::uint16_t>(part.texture.value_or(drawn.textures.size())),
                           .is_unlit = static_cast<std::uint16_t>(part.is_unlit)});
        for (const std::array<std::uint32_t, 3>& triangle : part.mesh.triangles) {
            for (const std::uint32_t corner : triangle) {
                indices.push_back(static_cast<std::uint32_t>(vertices.size()) + corner);
            }
        }
        for (std::size_t index = 0; index < part.mesh.positions_m.size(); ++index) {
            const glm::vec2 uv = part.texture ? part.uvs[index] : glm::vec2(0);
            vertices.push_back({to_craft_axes((part.mesh.positions_m[index] - low - half) / reach_m),
                                to_craft_axes(part.mesh.normals[index]), part.mesh.colours[index],
                                to_fixed<Scalar>(uv.x), to_fixed<Scalar>(uv.y)});
        }
    }
    pack::Writer writer(pack::model_file);
    writer.add(pack::model_section::vertices, vertices);
    writer.add(pack::model_section::indices, indices);
    writer.add(pack::model_section::batches, batches);
    writer.add(pack::model_section::styles, styles);
    const glm::mat4 craft_axes(glm::mat3(-1, 0, 0, 0, 0, 1, 0, 1, 0) / (2 * reach_m));
    writer.add(pack::model_section::poses, packed_poses(drawn, glm::translate(craft_axes, -low - half)));
    writer.add_single(pack::model_section::node_count, static_cast<std::uint32_t>(drawn.node_count));
    add_model_textures(drawn.textures, writer);
    return std::move(writer).finish();
}

} // namespace orrery
