#include "pipeline/package/package_parts.h"

#include "formats/io/scratch_file.h"

namespace orrery {

FileSet FileSet::in(const fs::path& folder) {
    FileSet files{folder};
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (const fs::path path = entry.path().lexically_relative(folder);
            entry.is_regular_file() && path != manifest_name && path.extension() != ".h") {
            files.paths.push_back(to_text(path));
        }
    }
    std::ranges::sort(files.paths);
    return files;
}

Bytes FileSet::read(std::string_view path) const {
    return read_generated_file(folder / path);
}

void add_desktop_bake(const PackageParts& parts, OutputFolder& output) {
    for (const std::string& path : parts.baked.paths) {
        output.add("desktop/" + path, parts.baked.read(path), "");
    }
}

} // namespace orrery
