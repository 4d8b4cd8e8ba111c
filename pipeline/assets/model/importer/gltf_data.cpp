#include "pipeline/assets/model/importer/gltf_data.h"

#include <cstring>
#include <utility>

namespace orrery::importer {
namespace {

const tinygltf::Value no_gltf_value;

struct ComponentKind {
    std::size_t bytes;
    double (*read)(const std::uint8_t* at, bool is_normalised);
};

template <typename Number>
constexpr ComponentKind component_kind_of() {
    return {sizeof(Number), [](const std::uint8_t* at, bool is_normalised) {
                Number number;
                std::memcpy(&number, at, sizeof number);
                const double value = number;
                return is_normalised && std::is_integral_v<Number>
                           ? std::max(value / std::numeric_limits<Number>::max(), -1.0)
                           : value;
            }};
}

ComponentKind component_kind(int type) {
    switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return component_kind_of<std::int8_t>();
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return component_kind_of<std::uint8_t>();
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return component_kind_of<std::int16_t>();
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return component_kind_of<std::uint16_t>();
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return component_kind_of<std::uint32_t>();
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
        return component_kind_of<float>();
    default:
        refuse_damaged_gltf(fmt::format("{} is no type of component", type));
    }
}

struct ElementFormat {
    ComponentKind kind;
    std::size_t stored = 1; ///< The number of components stored.
    std::size_t wanted = 1;
    bool is_normalised = false;
};

std::vector<double> read_elements(const tinygltf::Model& file, int view, std::size_t offset, std::size_t count,
                                  const ElementFormat& format) {
    const ByteView bytes = gltf_view_bytes(file, view);
    const std::size_t element_bytes = format.stored * format.kind.bytes;
    const std::size_t stated_stride = gltf_item(file.bufferViews, view, "buffer view").byteStride;
    const std::size_t stride = stated_stride == 0 ? element_bytes : stated_stride;
    if (count > 0 &&
        !(fits(bytes, offset, count - 1, stride) && fits(bytes, offset + (count - 1) * stride, element_bytes))) {
        refuse_damaged_gltf(fmt::format("an accessor runs past the end of buffer view {}", view));
    }
    std::vector<double> numbers;
    numbers.reserve(count * format.wanted);
    for (std::size_t element = 0; element < count; ++element) {
        for (std::size_t component = 0; component < format.wanted; ++component) {
            numbers.push_back(format.kind.read(&bytes[offset + element * stride + component * format.kind.bytes],
                                               format.is_normalised));
        }
    }
    return numbers;
}

void apply_sparse_values(const tinygltf::Model& file, const tinygltf::Accessor& accessor,
                         const ElementFormat& format, std::vector<double>& numbers) {
    const auto& sparse = accessor.sparse;
    const auto count = static_cast<std::size_t>(sparse.count);
    const std::vector<double> places =
        read_elements(file, sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset), count,
                      {component_kind(sparse.indices.componentType)});
    const std::vector<double> values = read_elements(
        file, sparse.values.bufferView, static_cast<std::size_t>(sparse.values.byteOffset), count, format);
    for (std::size_t index = 0; index < count; ++index) {
        if (std::isnan(places[index]) || places[index] < 0 ||
            places[index] >= static_cast<double>(accessor.count)) {
            refuse_damaged_gltf("a sparse accessor sets an element past its end");
        }
        std::copy_n(&values[index * format.wanted], format.wanted,
                    &numbers[static_cast<std::size_t>(places[index]) * format.wanted]);
    }
}

} // namespace

void refuse_damaged_gltf(std::string_view fault) {
    throw Refusal(fmt::format("the glTF file is damaged: {}; export it again", fault));
}

const tinygltf::Value& member_of(const tinygltf::Value& object, const std::string& key) {
    return object.Has(key) ? object.Get(key) : no_gltf_value;
}

const tinygltf::Value& extension_in(const tinygltf::ExtensionMap& extensions, const std::string& name) {
    return extensions.contains(name) ? extensions.at(name) : no_gltf_value;
}

int index_or(const tinygltf::Value& value, int otherwise) {
    return value.IsInt() ? value.GetNumberAsInt() : otherwise;
}

ByteView gltf_view_bytes(const tinygltf::Model& file, int view) {
    const tinygltf::BufferView& range = gltf_item(file.bufferViews, view, "buffer view");
    const ByteView buffer = gltf_item(file.buffers, range.buffer, "buffer").data;
    if (!fits(buffer, range.byteOffset, range.byteLength)) {
        refuse_damaged_gltf(fmt::format("buffer view {} runs past the end of its buffer", view));
    }
    return buffer.subspan(range.byteOffset, range.byteLength);
}

std::vector<double> gltf_numbers(const tinygltf::Model& file, int accessor, std::size_t components) {
    const tinygltf::Accessor& source = gltf_item(file.accessors, accessor, "accessor");
    const int stored = tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(source.type));
    if (std::cmp_less(stored, components)) {
        refuse_damaged_gltf(fmt::format("accessor {} has too few components", accessor));
    }
    check_triangle_count(source.count / 3);
    const ElementFormat format{component_kind(source.componentType), static_cast<std::size_t>(stored), components,
                               source.normalized};
    std::vector<double> numbers =
        source.bufferView < 0 ? std::vector<double>(source.count * components)
                              : read_elements(file, source.bufferView, source.byteOffset, source.count, format);
    if (source.sparse.isSparse) {
        apply_sparse_values(file, source, format, numbers);
    }
    return numbers;
}

} // namespace orrery::importer
