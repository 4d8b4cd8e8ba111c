#include "pipeline/assets/model/import.h"

#include "formats/media/model_files.h"
#include "pipeline/assets/model/importer/reply.h"
#include "pipeline/assets/model/tmd_to_model.h"
#include "pipeline/engine/helper_program.h"

#include <QByteArray>

namespace orrery {
namespace {

/// The same locale and the same variant of the maths library on every machine.
std::map<std::string, std::string> importer_environment() {
    return {{"LC_ALL", "C"},
            {"GLIBC_TUNABLES", "glibc.cpu.hwcaps=-FMA,-FMA4,-AVX2"},
            {"ASAN_OPTIONS", "detect_leaks=0"}};
}

/// Takes the whole records, and ignores one that was cut short.
ImportedModel read_import_reply(ByteView reply, Diagnostics& problems) {
    constexpr std::size_t header_bytes = 8;
    const Reporter report(problems, "");
    ImportedModel imported;
    while (fits(reply, 0, header_bytes) && fits(reply, header_bytes, read_u32(reply, 4))) {
        const ByteView body = reply.subspan(header_bytes, read_u32(reply, 4));
        switch (static_cast<ImportRecord>(read_u32(reply, 0))) {
        case ImportRecord::File:
            if (const std::size_t space = as_text(body).find(' '); space != std::string_view::npos) {
                imported.hashes[as_text(body).substr(space + 1)] = as_text(body).substr(0, space);
            }
            break;
        case ImportRecord::Warning:
            report.warning("{}", as_text(body));
            break;
        case ImportRecord::Error:
            report.error("{}", as_text(body));
            break;
        case ImportRecord::Model:
            imported.model = deserialise_model(body);
            break;
        }
        reply = reply.subspan(header_bytes + body.size());
    }
    return imported;
}

/// Makes a path absolute. Links in its folder are followed only if it has a `..`, whose meaning they change.
fs::path plain_absolute(const fs::path& path) {
    std::error_code ignored;
    const fs::path whole = fs::absolute(path, ignored);
    if (std::ranges::find(whole, "..") == whole.end()) {
        return whole.lexically_normal();
    }
    return (fs::weakly_canonical(whole.parent_path(), ignored) / whole.filename()).lexically_normal();
}

/// Percent-encodes a path, since an argument must be UTF-8 and a file's name need not be.
std::string path_argument(const fs::path& path) {
    return QByteArray::fromStdString(to_text(plain_absolute(path))).toPercentEncoding("/").toStdString();
}

ImportedModel import_native_model(const fs::path& file, const Reporter& report) {
    const std::optional<Bytes> bytes = read_file(file, report);
    const std::optional<NativeModel> native =
        bytes ? read_native_model(file, *bytes, ModelNeighbours::on_disk(file), report) : std::nullopt;
    if (!native) {
        return {};
    }
    ImportedModel imported{tmd_to_model(*native, report)};
    for (const std::vector<std::string>* names : {&native->tim_names, &native->text_names}) {
        for (const std::string& name : *names) {
            imported.files_tried.push_back(plain_absolute(file).parent_path() / name);
        }
    }
    std::ranges::sort(imported.files_tried);
    return imported;
}

} // namespace

bool is_model_extension(std::string_view extension) {
    static constexpr auto extensions = std::to_array<std::string_view>(
        {".3ds",  ".3mf",  ".ac",  ".amf", ".ase",  ".b3d", ".blend", ".cob", ".dae",     ".dxf", ".fbx",
         ".glb",  ".gltf", ".ifc", ".iqm", ".lwo",  ".lxo", ".md2",   ".md3", ".md5mesh", ".mdc", ".mdl",
         ".ms3d", ".nff",  ".obj", ".off", ".ogex", ".ply", ".pmx",   ".q3o", ".q3s",     ".rsd", ".sib",
         ".smd",  ".stl",  ".tmd", ".x",   ".x3d",  ".xgl", ".zae",   ".zgl"});
    return std::ranges::find(extensions, extension) != extensions.end();
}

ImportedModel import_model(const fs::path& file, const std::optional<fs::path>& root, const Reporter& report,
                           const ImportLimits& limits) {
    if (!root && is_native_model_path(file)) {
        return import_native_model(file, report);
    }
    std::error_code error;
    const std::uintmax_t file_bytes = fs::file_size(file, error);
    const auto mebibytes = static_cast<int>(error ? 0 : file_bytes / limits::mebibyte);
    HelperRequest request{
        .name = std::string(importer_name),
        .arguments = {std::to_string(limits.memory_bytes / limits::mebibyte), path_argument(file)},
        .environment = importer_environment(),
        .time = limits.time + limits.time_per_mebibyte * mebibytes};
    if (root) {
        request.arguments.push_back(path_argument(*root));
    }
    const HelperResult child = run_helper(request);

    Diagnostics problems;
    ImportedModel imported = read_import_reply(child.output, problems);
    for (const auto& [path, hash] : imported.hashes) {
        if (path != plain_absolute(file)) {
            imported.files_tried.push_back(path);
        }
    }
    sort_unique(problems);
    report.relay(problems);
    if (child.end == HelperEnd::Succeeded && (imported.model || has_errors(problems))) {
        return imported;
    }
    imported.model.reset();
    if (child.end == HelperEnd::NotStarted) {
        report.error("cannot start {}: {}; install it beside orrery", importer_name, child.start_error);
    } else if (child.end == HelperEnd::TimedOut) {
        report.error("reading the model took more than the limit of {:g} s; simplify it, or export it again if it "
                     "is damaged",
                     std::chrono::duration<double>(request.time).count());
    } else {
        report.error("the importer crashed on this model, which may be damaged; export it again, as glTF if "
                     "possible");
    }
    return imported;
}

} // namespace orrery
