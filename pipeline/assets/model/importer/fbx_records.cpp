#include "pipeline/assets/model/importer/fbx_records.h"

#include "pipeline/assets/model/importer/model_builder.h"

namespace orrery::importer {
namespace {

template <typename Type>
const Type* fbx_value(const FbxRecord& record, std::size_t index) {
    return index < record.values.size() ? std::get_if<Type>(&record.values[index]) : nullptr;
}

} // namespace

const FbxRecord& FbxRecord::child(std::string_view child_name) const {
    static const FbxRecord none;
    const auto found = std::ranges::find(children, child_name, &FbxRecord::name);
    return found == children.end() ? none : *found;
}

std::int64_t FbxRecord::integer(std::size_t index) const {
    const auto* value = fbx_value<std::int64_t>(*this, index);
    return value != nullptr ? *value : 0;
}

double FbxRecord::number(std::size_t index) const {
    const auto* value = fbx_value<double>(*this, index);
    return value != nullptr ? *value : static_cast<double>(integer(index));
}

std::string_view FbxRecord::text(std::size_t index) const {
    const auto* value = fbx_value<std::string_view>(*this, index);
    return value != nullptr ? *value : "";
}

std::span<const double> FbxRecord::list() const {
    const auto* value = fbx_value<std::vector<double>>(*this, 0);
    return value != nullptr ? std::span(*value) : std::span<const double>();
}

void refuse_damaged_fbx(std::string_view fault) {
    throw Refusal(fmt::format("the FBX file is damaged: {}; export it again", fault));
}

} // namespace orrery::importer
