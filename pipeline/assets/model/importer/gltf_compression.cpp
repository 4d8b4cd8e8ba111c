#include "pipeline/assets/model/importer/gltf_compression.h"

#include <draco/compression/decode.h>
#include <meshoptimizer.h>

namespace orrery::importer {
namespace {

/// Adds `bytes` to the file as a new buffer, and returns a view of all of it.
tinygltf::BufferView view_of_new_buffer(tinygltf::Model& file, Bytes bytes) {
    tinygltf::BufferView view;
    view.buffer = static_cast<int>(file.buffers.size());
    view.byteLength = bytes.size();
    file.buffers.emplace_back().data = std::move(bytes);
    return view;
}

/// meshoptimizer trusts the counts and strides that it is given.
bool decode_meshopt(std::string_view mode, ByteView packed, std::size_t stride, Bytes& bytes) {
    const std::size_t count = bytes.size() / stride;
    if (mode == "ATTRIBUTES" && stride % 4 == 0 && stride <= 256) {
        if (!packed.empty() && packed[0] == 0xA1) {
            throw Refusal(
                "the model uses version 1 of meshopt's vertex codec, which Orrery does not read; export it "
                "with EXT_meshopt_compression, or uncompressed");
        }
        return meshopt_decodeVertexBuffer(bytes.data(), count, stride, packed.data(), packed.size()) == 0;
    }
    const bool fits_indices = stride == 2 || stride == 4;
    if (mode == "TRIANGLES" && fits_indices && count % 3 == 0) {
        return meshopt_decodeIndexBuffer(bytes.data(), count, stride, packed.data(), packed.size()) == 0;
    }
    return mode == "INDICES" && fits_indices &&
           meshopt_decodeIndexSequence(bytes.data(), count, stride, packed.data(), packed.size()) == 0;
}

void undo_meshopt_filter(std::string_view filter, std::size_t stride, Bytes& bytes) {
    const std::size_t count = bytes.size() / stride;
    if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8)) {
        meshopt_decodeFilterOct(bytes.data(), count, stride);
    } else if (filter == "QUATERNION" && stride == 8) {
        meshopt_decodeFilterQuat(bytes.data(), count, stride);
    } else if (filter == "EXPONENTIAL" && stride % 4 == 0) {
        meshopt_decodeFilterExp(bytes.data(), count, stride);
    } else if (!filter.empty() && filter != "NONE") {
        throw Refusal(fmt::format("the model uses meshopt's filter {} with a stride of {}, which Orrery does not "
                                  "read; export it uncompressed",
                                  brief_message(std::string(filter)), stride));
    }
}

Bytes unpacked_meshopt(const tinygltf::Model& file, const tinygltf::Value& extension) {
    const auto size = [&](const std::string& key) {
        return static_cast<std::size_t>(std::max(index_or(member_of(extension, key), 0), 0));
    };
    const auto word = [&](const std::string& key) { return member_of(extension, key).Get<std::string>(); };
    const ByteView buffer = gltf_item(file.buffers, index_or(member_of(extension, "buffer"), -1), "buffer").data;
    const std::size_t stride = size("byteStride");
    if (!fits(buffer, size("byteOffset"), size("byteLength")) || stride == 0 ||
        size("count") * stride > limits::binary_file_bytes) {
        refuse_damaged_gltf("its meshopt data has a wrong length");
    }
    Bytes bytes(size("count") * stride);
    if (!decode_meshopt(word("mode"), buffer.subspan(size("byteOffset"), size("byteLength")), stride, bytes)) {
        refuse_damaged_gltf("its meshopt data cannot be decoded");
    }
    undo_meshopt_filter(word("filter"), stride, bytes);
    return bytes;
}

/// Returns the new accessor's index.
int add_gltf_accessor(tinygltf::Model& file, tinygltf::Accessor accessor, Bytes bytes) {
    accessor.bufferView = static_cast<int>(file.bufferViews.size());
    accessor.byteOffset = 0;
    file.bufferViews.push_back(view_of_new_buffer(file, std::move(bytes)));
    file.accessors.push_back(std::move(accessor));
    return static_cast<int>(file.accessors.size()) - 1;
}

int add_draco_indices(tinygltf::Model& file, const draco::Mesh& mesh) {
    Bytes bytes;
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face) {
        for (const draco::PointIndex& point : mesh.face(face)) {
            append_u32(bytes, point.value());
        }
    }
    tinygltf::Accessor accessor;
    accessor.type = TINYGLTF_TYPE_SCALAR;
    accessor.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    accessor.count = 3 * std::size_t{mesh.num_faces()};
    return add_gltf_accessor(file, accessor, std::move(bytes));
}

int add_draco_attribute(tinygltf::Model& file, const draco::Mesh& mesh, int id, tinygltf::Accessor accessor) {
    const std::map<draco::DataType, int> types{{draco::DT_INT8, TINYGLTF_COMPONENT_TYPE_BYTE},
                                               {draco::DT_UINT8, TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE},
                                               {draco::DT_INT16, TINYGLTF_COMPONENT_TYPE_SHORT},
                                               {draco::DT_UINT16, TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT},
                                               {draco::DT_UINT32, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT},
                                               {draco::DT_FLOAT32, TINYGLTF_COMPONENT_TYPE_FLOAT}};
    const draco::PointAttribute* const attribute = mesh.GetAttributeByUniqueId(static_cast<std::uint32_t>(id));
    if (attribute == nullptr || !types.contains(attribute->data_type()) ||
        attribute->num_components() !=
            tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(accessor.type))) {
        refuse_damaged_gltf("its Draco data does not have the attributes that it names");
    }
    Bytes bytes;
    for (draco::PointIndex point(0); point < mesh.num_points(); ++point) {
        append(bytes,
               {attribute->GetAddressOfMappedIndex(point), static_cast<std::size_t>(attribute->byte_stride())});
    }
    accessor.componentType = types.at(attribute->data_type());
    accessor.count = mesh.num_points();
    return add_gltf_accessor(file, std::move(accessor), std::move(bytes));
}

} // namespace

void unpack_meshopt_views(tinygltf::Model& file) {
    for (tinygltf::BufferView& view : file.bufferViews) {
        for (const char* name : {"EXT_meshopt_compression", "KHR_meshopt_compression"}) {
            if (const tinygltf::Value& extension = extension_in(view.extensions, name); extension.IsObject()) {
                const std::size_t stride = view.byteStride;
                view = view_of_new_buffer(file, unpacked_meshopt(file, extension));
                view.byteStride = stride;
            }
        }
    }
}

void unpack_draco_primitive(tinygltf::Model& file, tinygltf::Primitive& primitive) {
    const tinygltf::Value& extension = extension_in(primitive.extensions, "KHR_draco_mesh_compression");
    if (!extension.IsObject()) {
        return;
    }
    const std::string_view packed =
        as_text(gltf_view_bytes(file, index_or(member_of(extension, "bufferView"), -1)));
    draco::DecoderBuffer buffer;
    buffer.Init(packed.data(), packed.size());
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) {
        refuse_damaged_gltf(fmt::format("its Draco data cannot be decoded ({})", decoded.status().error_msg()));
    }
    const draco::Mesh& mesh = *decoded.value();
    check_triangle_count(mesh.num_faces());
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.indices = add_draco_indices(file, mesh);
    for (auto& [name, accessor] : primitive.attributes) {
        if (const int id = index_or(member_of(member_of(extension, "attributes"), name), -1); id >= 0) {
            accessor = add_draco_attribute(file, mesh, id, gltf_item(file.accessors, accessor, "accessor"));
        }
    }
}

} // namespace orrery::importer
