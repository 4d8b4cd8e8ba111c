#include "formats/io/temporary_file.h"
#include "formats/media/model_files.h"
#include "pipeline/assets/model/importer/fbx_records.h"
#include "pipeline/assets/model/importer/readers.h"
#include "pipeline/assets/model/importer/xml_repairs.h"
#include "tests/fuzz/harness.h"

#include <zip.h>

namespace orrery::fuzz {
namespace {

/// No mutation would get past a ZIP's checksums, so the input is the XML alone.
Bytes as_3mf(ByteView model, const fs::path& path) {
    constexpr std::string_view links =
        R"(<Relationships><Relationship Target="model" Type="/3dmodel"/></Relationships>)";
    zip_t* const zip = zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    zip_file_add(zip, "_rels/.rels", zip_source_buffer(zip, links.data(), links.size(), 0), 0);
    zip_file_add(zip, "model", zip_source_buffer(zip, model.data(), model.size(), 0), 0);
    zip_close(zip);
    return checked([&](const Reporter& report) { return read_file(path, report); }).value();
}

} // namespace

void models(ByteView input) {
    static const TemporaryFile unique(fs::temp_directory_path());
    // An OBJ finds itself as its material library, under the name that it falls back on.
    const fs::path path = fs::path(unique.path()) += ".folder/input.mtl";
    Diagnostics problems;
    const Reporter report(problems, "input");
    write_file(path, input, report, Durability::Cached);
    importer::ModelFolder folder(path, path.parent_path(), [](const fs::path&, const std::optional<Bytes>&) {});
    importer::ModelBuilder builder(folder, report);
    try {
        const std::string_view text = as_text(input);
        if (text.starts_with(importer::binary_fbx_mark) || text.starts_with(';')) {
            importer::read_fbx(input, builder);
        } else if (text.starts_with('<')) {
            importer::repaired_xml_model(input);
            importer::read_3mf(as_3mf(input, path), builder);
        } else {
            importer::read_obj(input, builder);
        }
        require(deserialise_model(serialise_model(builder.finish())).has_value(), "a model's indices are valid");
    } catch (const importer::Refusal& refusal) {
        require(refusal.what()[0] != '\0', "a reader that refuses says why");
    }
    fs::remove_all(path.parent_path());
}

} // namespace orrery::fuzz
