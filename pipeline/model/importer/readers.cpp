#include "pipeline/model/importer/readers.h"

#include "pipeline/model/importer/stated_size.h"

namespace orrery::importer {
namespace {

/// Problems are kept apart, as another reader may yet succeed.
struct Attempt {
    std::optional<Model> model;
    Diagnostics problems;
    bool is_final = false;
};

Attempt attempt(ModelFolder& folder, const std::function<void(ModelBuilder&)>& read) {
    Attempt result;
    const Reporter report(result.problems, "");
    try {
        ModelBuilder builder(folder, report);
        read(builder);
        result.model = builder.finish();
    } catch (const Refusal& refusal) {
        report.error("{}", refusal.what());
        result.is_final = dynamic_cast<const FinalRefusal*>(&refusal) != nullptr;
    }
    return result;
}

} // namespace

std::optional<Model> read_model(ModelFolder& folder, const Reporter& report) {
    if (!folder.may_read(folder.model())) {
        report.error("the model lies outside the project, or is a link that leads out of it; copy it in");
        return std::nullopt;
    }
    std::optional<Bytes> file = read_file(folder.model(), report);
    if (!file) {
        return std::nullopt;
    }
    // The libraries see only relative names, so neither their results nor their messages depend on the folder.
    std::error_code ignored;
    fs::current_path(folder.model().parent_path(), ignored);

    const std::string extension = extension_of(folder.model());
    const bool is_gltf = extension == ".gltf" || extension == ".glb" || as_text(*file).starts_with("glTF");
    Attempt result;
    if (is_gltf) {
        result = attempt(folder, [&](ModelBuilder& builder) { read_with_tinygltf(*file, folder, builder); });
    }
    if (!result.model && !result.is_final) {
        Attempt second = attempt(folder, [&](ModelBuilder& builder) {
            check_stated_size(*file, extension);
            file.reset();
            read_with_assimp(folder, builder);
        });
        if (second.model || second.is_final || !is_gltf) {
            result = std::move(second);
        }
    }
    report.relay(result.problems);
    return std::move(result.model);
}

} // namespace orrery::importer
