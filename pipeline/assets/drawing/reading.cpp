#include "pipeline/assets/drawing/reading.h"

#include <algorithm>

namespace orrery::drawing {

std::string Reading::type_among(const std::vector<std::string>& names) const {
    const auto found = std::ranges::find_if(
        names, [this](const std::string& name) { return !name.empty() && meaning_of(name) != Meaning::Nothing; });
    return found != names.end() ? *found : "";
}

Bytes Reading::read(const fs::path& path, std::string_view noun) {
    Diagnostics problems;
    std::optional<Bytes> file = surroundings.read(path, Reporter(problems, ""));
    if (!file) {
        refuse("it needs the {} {}: {}", noun, to_text(path),
               problems.empty() ? "there is no such file" : problems.front().message);
    }
    bytes.spend(file->size());
    return std::move(*file);
}

void Reading::add(Shape shape, Sheet& sheet) {
    shapes.spend(1);
    bytes.spend(shape.name.size() + shape.label.size() + shape.layer.size() + shape.type.size());
    for (const Property& property : shape.properties) {
        bytes.spend(sizeof(property) + property.name.size() + json_text(property.value).size());
    }
    sheet.shapes.push_back(std::move(shape));
}

std::string named(std::string_view noun, std::string_view name) {
    return name.empty() ? fmt::format("a nameless {}", noun) : fmt::format("the {} '{}'", noun, name);
}

fs::path path_beside(const fs::path& file, std::string relative) {
    std::ranges::replace(relative, '\\', '/');
    return file.parent_path() / relative;
}

} // namespace orrery::drawing
