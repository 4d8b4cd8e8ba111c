#include "pipeline/project/schema_files.h"

#include "formats/source/json_schema.h"

#include <algorithm>
#include <fstream>
#include <map>

namespace orrery {
namespace {

constexpr std::string_view text_editor_settings = R"({
  "yaml.schemas": {
    "./schemas/project.schema.json": ["orrery.yaml"],
    "./schemas/level.schema.json": ["levels/*.yaml", "levels/*.yml", "prefabs/**/*.yaml", "prefabs/**/*.yml"]
  }
}
)";

using TextsByPath = std::map<fs::path, std::string>;

TextsByPath schema_texts(const fs::path& folder, const Schema& schema) {
    return {{folder / "project.schema.json", json_text(project_json_schema())},
            {folder / "level.schema.json", json_text(level_json_schema(schema))}};
}

bool check_schema_replaceable(const fs::path& path, const std::string& text, Diagnostics& problems) {
    const Json present = Json::parse(std::ifstream(path), nullptr, /*allow_exceptions=*/false);
    std::error_code ignored;
    if (!fs::exists(path, ignored) ||
        (present.contains("$comment") && present["$comment"] == Json::parse(text)["$comment"])) {
        return true;
    }
    Reporter(problems, to_text(path))
        .error("this file is in the way, and 'orrery schema' did not write it; move it, or choose another folder");
    return false;
}

bool write_texts(const TextsByPath& texts, Diagnostics& problems) {
    return std::ranges::all_of(texts, [&problems](const auto& file) {
        return write_file(file.first, to_bytes(file.second), Reporter(problems, to_text(file.first)));
    });
}

} // namespace

bool write_schemas(const fs::path& folder, const Schema& schema, Diagnostics& problems) {
    const TextsByPath texts = schema_texts(folder, schema);
    const auto is_replaceable = [&problems](const auto& file) {
        return check_schema_replaceable(file.first, file.second, problems);
    };
    return std::ranges::all_of(texts, is_replaceable) && write_texts(texts, problems);
}

bool set_up_text_editors(const fs::path& project, const Schema& schema, Diagnostics& problems) {
    TextsByPath texts = schema_texts(project / schemas_folder, schema);
    texts[project / ".vscode/settings.json"] = text_editor_settings;
    std::error_code ignored;
    std::erase_if(texts, [&ignored](const auto& file) { return fs::exists(file.first, ignored); });
    return write_texts(texts, problems);
}

} // namespace orrery
