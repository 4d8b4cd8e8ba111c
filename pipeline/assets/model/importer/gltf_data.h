#pragma once

#include "pipeline/assets/model/importer/model_builder.h"

#include <tiny_gltf.h>

/// tinygltf checks few indices and lengths. These functions check them, and throw `Refusal`.
namespace orrery::importer {

[[noreturn]] void refuse_damaged_gltf(std::string_view fault);

template <typename Item>
const Item& gltf_item(const std::vector<Item>& items, int index, std::string_view kind) {
    if (index < 0 || index >= std::ssize(items)) {
        refuse_damaged_gltf(fmt::format("{} {} does not exist", kind, index));
    }
    return items[static_cast<std::size_t>(index)];
}

// These give a null value if there is none.
const tinygltf::Value& member_of(const tinygltf::Value& object, const std::string& key);
const tinygltf::Value& extension_in(const tinygltf::ExtensionMap& extensions, const std::string& name);

int index_or(const tinygltf::Value& value, int otherwise);

ByteView gltf_view_bytes(const tinygltf::Model& file, int view);

/// The first `components` of each element, end to end, with sparse values applied and normalised integers scaled.
std::vector<double> gltf_numbers(const tinygltf::Model& file, int accessor, std::size_t components);

} // namespace orrery::importer
