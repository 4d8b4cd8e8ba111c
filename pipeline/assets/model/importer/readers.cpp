#include "pipeline/assets/model/importer/readers.h"

#include "pipeline/assets/model/importer/fbx_records.h"
#include "pipeline/assets/model/importer/words.h"

namespace orrery::importer {
namespace {

using Reader = void (*)(ByteView, ModelBuilder&);

Reader reader_for(std::string_view text, const std::string& extension) {
    if (extension == ".stl") { // An STL's header may be any text.
        return read_with_assimp;
    }
    if (text.starts_with("glTF") || text.starts_with('{')) {
        return read_gltf;
    }
    if (text.starts_with(binary_fbx_mark) || text.starts_with("; FBX")) {
        return read_fbx;
    }
    const std::map<std::string, Reader> readers{
        {".gltf", read_gltf}, {".glb", read_gltf}, {".fbx", read_fbx}, {".obj", read_obj}, {".3mf", read_3mf}};
    return readers.contains(extension) ? readers.at(extension) : read_with_assimp;
}

} // namespace

std::optional<Model> read_model(ModelFolder& folder, const Reporter& report) {
    const ModelFile* const file = folder.find(to_text(folder.model().filename()));
    if (file == nullptr) {
        report.error("the model lies outside the project, or is a link that leads out of it; copy it in");
        return std::nullopt;
    }
    if (!file->bytes) {
        report.error("{}", file->fault);
        return std::nullopt;
    }
    // The libraries see only relative names, so neither their results nor their messages depend on the folder.
    std::error_code ignored;
    fs::current_path(folder.model().parent_path(), ignored);

    try {
        ModelBuilder builder(folder, report);
        const Reader read =
            reader_for(without_byte_order_mark(as_text(*file->bytes)), extension_of(folder.model()));
        read(*file->bytes, builder);
        return builder.finish();
    } catch (const Refusal& refusal) {
        report.error("{}", refusal.what());
        return std::nullopt;
    }
}

} // namespace orrery::importer
