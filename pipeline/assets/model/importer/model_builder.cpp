#include "pipeline/assets/model/importer/model_builder.h"

#include "formats/io/text.h"
#include "formats/media/image_ops.h"

#include <stb_image.h>

#include <cstring>
#include <memory>

namespace orrery::importer {
namespace {

/// Beyond these, areas overflow a float and texels are lost in rounding.
constexpr float furthest_m = 1e15F;
constexpr float furthest_uv = 1e6F;

/// A texture is shrunk at once, so it may be twice the size that other images are held to.
std::optional<Image> decode_texture(ByteView file, const Reporter& report) {
    const std::optional<ImageHeader> header = read_image_header(file, report);
    if (!header) {
        return std::nullopt;
    }
    Size size = header->size;
    const int longest_px = std::max(size.width, size.height);
    if (longest_px > limits::image_side_px && longest_px <= 2 * limits::image_side_px) {
        const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> texels(
            stbi_load_from_memory(file.data(), static_cast<int>(file.size()), &size.width, &size.height, nullptr,
                                  4),
            stbi_image_free);
        if (texels) {
            Image image(size);
            std::memcpy(static_cast<void*>(image.cells.data()), texels.get(), size.area() * sizeof(Rgba));
            return image;
        }
    }
    return decode_image_as_stored(file, report);
}

bool is_in_reach(const Corner& corner) {
    return glm::all(glm::lessThan(glm::abs(corner.position_m), glm::vec3(furthest_m)));
}

/// A cut-out has such texels only along its edges.
bool has_many_translucent_texels(const Image& texture) {
    const auto drawn = std::ranges::count_if(texture.cells, [](Rgba texel) { return texel.a >= 16; });
    const auto solid = std::ranges::count_if(texture.cells, [](Rgba texel) { return texel.a >= 240; });
    return 4 * (drawn - solid) > drawn;
}

Corner with_usable_uv(Corner corner) {
    if (!glm::all(glm::lessThan(glm::abs(corner.uv), glm::vec2(furthest_uv)))) {
        corner.uv = {};
    }
    return corner;
}

} // namespace

std::string brief_message(const std::string& message) {
    constexpr std::size_t most_bytes = 200;
    return message.substr(0, std::min(message.find('\n'), most_bytes));
}

void check_triangle_count(std::size_t triangles) {
    if (triangles > limits::model_triangles) {
        throw Refusal(
            fmt::format("the model is past the limit of {} triangles; simplify it", limits::model_triangles));
    }
}

std::optional<std::size_t>
ModelBuilder::image_once(const std::string& name, bool ignores_alpha,
                         const std::function<std::optional<Image>(const Reporter&)>& read) {
    const auto [entry, is_new] = image_numbers_.try_emplace({name, ignores_alpha});
    if (!is_new) {
        return entry->second;
    }
    Diagnostics problems;
    std::optional<Image> image = read(Reporter(problems, ""));
    if (!image) {
        report_.warning("the texture '{}' is left out: {}", bare_name(name), problems.at(0).message);
        return std::nullopt;
    }
    // Some programs write an alpha channel of zeros and mean nothing by it.
    if (ignores_alpha || std::ranges::all_of(image->cells, [](Rgba texel) { return texel.a == 0; })) {
        for (Rgba& texel : image->cells) {
            texel.a = 255;
        }
    }
    entry->second = images_.size();
    images_.push_back(shrunk_to_fit(*image, imported_texture_px));
    return entry->second;
}

std::optional<std::size_t> ModelBuilder::image_from_file(const std::string& name, bool ignores_alpha) {
    return image_once(name, ignores_alpha, [&](const Reporter& report) -> std::optional<Image> {
        const ModelFile* const file = folder_->find(name);
        if (file == nullptr) {
            report.error("it is {}; put it beside the model", folder_->why_not_found(name));
        } else if (!file->bytes) {
            report.error("{}", file->fault);
        }
        return file != nullptr && file->bytes ? decode_texture(*file->bytes, report) : std::nullopt;
    });
}

std::optional<std::size_t> ModelBuilder::image_from_bytes(const std::string& name, ByteView file,
                                                          bool ignores_alpha) {
    return image_once(name, ignores_alpha, [&](const Reporter& report) { return decode_texture(file, report); });
}

std::optional<std::size_t> ModelBuilder::image_from_texels(const std::string& name, Image image) {
    return image_once(name, false, [&](const Reporter&) { return std::move(image); });
}

void ModelBuilder::add(const SourceMesh& mesh, const glm::dmat4& transform) {
    triangles_ += mesh.triangles.size();
    check_triangle_count(triangles_);

    const Placement placement(transform);
    std::vector<Corner>& corners = corners_[mesh.surface];
    const std::size_t first = corners.size();
    for (MeshTriangle triangle : mesh.triangles) {
        if (std::ranges::max(triangle) >= mesh.vertices.size()) {
            ++broken_triangles_;
            continue;
        }
        if (placement.is_mirrored()) {
            std::swap(triangle[1], triangle[2]);
        }
        std::array<Corner, 3> placed;
        std::ranges::transform(triangle, placed.begin(), [&](std::uint32_t vertex) {
            return with_usable_uv(placement.of(mesh.vertices[vertex]));
        });
        if (std::ranges::all_of(placed, is_in_reach)) {
            corners.insert(corners.end(), placed.begin(), placed.end());
        } else {
            ++broken_triangles_;
        }
    }
    fill_in_normals(std::span(corners).subspan(first), mesh.creases);
}

Model ModelBuilder::finish() {
    Model model{.node_count = node_count_, .clips = std::move(clips_)};
    for (auto& [surface, corners] : corners_) {
        if (corners.empty()) {
            continue;
        }
        ModelPart& part = model.parts.emplace_back();
        part.is_two_sided = surface.is_two_sided;
        part.is_unlit = surface.is_unlit;
        part.is_blended = surface.opacity < 1;
        part.opacity = surface.opacity;
        part.node = surface.node;
        if (surface.image) {
            Image texture = bake_surface(images_[*surface.image], surface, corners);
            part.is_blended =
                part.is_blended || (surface.blends_by_texture && has_many_translucent_texels(texture));
            part.texture = std::ranges::find(model.textures, texture) - model.textures.begin();
            if (part.texture == model.textures.size()) {
                model.textures.push_back(std::move(texture));
            }
        }
        set_triangles(part, corners);
        corners = std::vector<Corner>();
    }
    if (model.parts.empty()) {
        throw Refusal(broken_triangles_ > 0
                          ? "every triangle has a corner that is missing or infinitely far; export the model again"
                          : "the model has no geometry to show: it has no triangles; export it with faces that are "
                            "not hidden, and not only points or lines");
    }
    if (broken_triangles_ > 0) {
        report_.warning("a corner is missing or infinitely far in {}, left out; export the model again",
                        counted(broken_triangles_, "triangle"));
    }
    return model;
}

} // namespace orrery::importer
