#include "formats/media/model_files.h"

#include <bit>
#include <cstring>

namespace orrery {
namespace {

template <typename Item>
void append_model_list(Bytes& bytes, const std::vector<Item>& items) {
    append_u32(bytes, items.size());
    append(bytes, bytes_of<Item>(items));
}

/// Reading past the end gives zeros and empty lists, and is remembered as a failure.
class ModelByteReader {
public:
    explicit ModelByteReader(ByteView bytes) : rest_(bytes) {}

    bool is_good() const { return is_good_; }
    bool is_at_end() const { return rest_.empty(); }

    std::uint32_t number() {
        const ByteView bytes = take(1, 4);
        return bytes.empty() ? 0 : read_u32(bytes, 0);
    }

    template <typename Item>
    void list(std::vector<Item>& items) {
        const ByteView bytes = take(number(), sizeof(Item));
        items.resize(bytes.size() / sizeof(Item));
        if (!bytes.empty()) {
            std::memcpy(static_cast<void*>(items.data()), bytes.data(), bytes.size());
        }
    }

private:
    ByteView take(std::size_t count, std::size_t item_bytes) {
        is_good_ = is_good_ && fits(rest_, 0, count, item_bytes);
        const ByteView taken = rest_.first(is_good_ ? count * item_bytes : 0);
        rest_ = rest_.subspan(taken.size());
        return taken;
    }

    ByteView rest_;
    bool is_good_ = true;
};

bool is_consistent_part(const ModelPart& part, std::size_t texture_count) {
    const Mesh& mesh = part.mesh;
    const std::size_t vertices = mesh.positions_m.size();
    const auto has_its_vertices = [&](const auto& triangle) { return std::ranges::max(triangle) < vertices; };
    return !mesh.triangles.empty() && mesh.normals.size() == vertices && mesh.colours.size() == vertices &&
           part.uvs.size() == (part.texture ? vertices : 0) && (!part.texture || *part.texture < texture_count) &&
           std::ranges::all_of(mesh.triangles, has_its_vertices);
}

} // namespace

Bytes serialise_model(const Model& model) {
    Bytes bytes;
    append_u32(bytes, model.textures.size());
    for (const Image& texture : model.textures) {
        append_u32(bytes, static_cast<std::size_t>(texture.width));
        append_u32(bytes, static_cast<std::size_t>(texture.height));
        append_model_list(bytes, texture.cells);
    }
    append_u32(bytes, model.node_count);
    append_u32(bytes, model.parts.size());
    for (const ModelPart& part : model.parts) {
        append_u32(bytes, part.texture ? *part.texture + 1 : 0);
        append_u32(bytes, part.is_two_sided ? 1 : 0);
        append_u32(bytes, part.is_unlit ? 1 : 0);
        append_u32(bytes, part.is_blended ? 1 : 0);
        append_u32(bytes, std::bit_cast<std::uint32_t>(part.opacity));
        append_u32(bytes, part.node);
        append_model_list(bytes, part.mesh.positions_m);
        append_model_list(bytes, part.mesh.normals);
        append_model_list(bytes, part.mesh.colours);
        append_model_list(bytes, part.mesh.triangles);
        append_model_list(bytes, part.uvs);
    }
    append_u32(bytes, model.clips.size());
    for (const ModelClip& clip : model.clips) {
        append_model_list(bytes, to_bytes(clip.name));
        append_model_list(bytes, clip.poses);
    }
    return bytes;
}

std::optional<Model> deserialise_model(ByteView bytes) {
    ModelByteReader reader(bytes);
    Model model;
    for (std::uint32_t left = reader.number(); left > 0; --left) {
        Image& texture = model.textures.emplace_back();
        texture.width = static_cast<int>(reader.number());
        texture.height = static_cast<int>(reader.number());
        reader.list(texture.cells);
        if (texture.bounds().is_empty() || texture.cells.size() != texture.size().area()) {
            return std::nullopt;
        }
    }
    model.node_count = std::clamp<std::size_t>(reader.number(), 1, most_model_nodes);
    for (std::uint32_t left = reader.number(); left > 0; --left) {
        ModelPart& part = model.parts.emplace_back();
        if (const std::uint32_t texture = reader.number(); texture > 0) {
            part.texture = texture - 1;
        }
        part.is_two_sided = reader.number() != 0;
        part.is_unlit = reader.number() != 0;
        part.is_blended = reader.number() != 0;
        part.opacity = std::bit_cast<float>(reader.number());
        part.node = reader.number();
        reader.list(part.mesh.positions_m);
        reader.list(part.mesh.normals);
        reader.list(part.mesh.colours);
        reader.list(part.mesh.triangles);
        reader.list(part.uvs);
        if (!is_consistent_part(part, model.textures.size()) || part.node >= model.node_count) {
            return std::nullopt;
        }
    }
    for (std::uint32_t left = reader.number(); left > 0; --left) {
        Bytes name;
        reader.list(name);
        ModelClip& clip = model.clips.emplace_back(ModelClip{std::string(as_text(name))});
        reader.list(clip.poses);
        if (clip.poses.empty() || clip.poses.size() % model.node_count != 0) {
            return std::nullopt;
        }
    }
    const bool is_whole = reader.is_good() && reader.is_at_end() && !model.parts.empty();
    return is_whole ? std::optional(std::move(model)) : std::nullopt;
}

} // namespace orrery
