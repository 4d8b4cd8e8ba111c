#include "tests/compare/comparison.h"

#include <QTemporaryDir>

namespace orrery::bench {
namespace {

bool model_command_succeeds(const std::vector<std::string>& command) {
    try {
        run_timed(command);
        return true;
    } catch (const std::exception&) {
        return false;
    }
}

/// Those that Assimp makes up for a bare skeleton do not count.
bool obj_has_finite_faces(const fs::path& path) {
    Diagnostics ignored;
    const Bytes text = read_file(path, Reporter(ignored, "")).value_or(Bytes());
    return as_text(text).find("\nf ") != std::string_view::npos &&
           as_text(text).find("usemtl SkeletonMaterial") == std::string_view::npos &&
           as_text(text).find("\nv inf") == std::string_view::npos;
}

/// The peer writes OBJ, which is the nearest thing to a TMD that it has.
std::vector<Row> compare_model_import() {
    const fs::path models = "/usr/share/assimp/models";
    if (!fs::exists(models) || !model_command_succeeds({"assimp", "version"})) {
        fmt::print(stderr, "models: skipped, as assimp-testmodels or assimp-utils is not installed\n");
        return {};
    }
    int theirs = 0;
    int ours = 0;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(models)) {
        const QTemporaryDir scratch; // A new one each time, as one model's textures would block the next's.
        const std::string obj = scratch.filePath("peer.obj").toStdString();
        const std::string tmd = scratch.filePath("ours.tmd").toStdString();
        const std::string path = entry.path();
        const bool is_candidate = entry.is_regular_file() && path.find("/invalid/") == std::string::npos;
        if (is_candidate && model_command_succeeds({"assimp", "export", path, obj}) && obj_has_finite_faces(obj)) {
            ++theirs;
            ours += model_command_succeeds({orrery_program(), "convert", path, tmd}) ? 1 : 0;
        }
    }
    return {{"Models with finite faces in assimp-testmodels that convert", std::to_string(ours),
             fmt::format("Assimp: {}", theirs), "All of Assimp's", ours == theirs}};
}

const bool models_are_registered = register_comparison("models", compare_model_import);

} // namespace
} // namespace orrery::bench
