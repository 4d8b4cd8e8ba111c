#include "pipeline/assets/model/importer/model_folder.h"

#include "formats/io/text.h"

#include <algorithm>
#include <set>

namespace orrery::importer {
namespace {

bool is_under(const fs::path& path, const fs::path& folder) {
    const fs::path relative = path.lexically_relative(folder);
    return !relative.empty() && *relative.begin() != "..";
}

/// If several entries differ only in case, picks the first in byte order.
fs::path entry_in_any_case(const fs::path& folder, const fs::path& name) {
    std::error_code error;
    if (fs::exists(folder / name, error)) {
        return name;
    }
    const std::string wanted = lower_case(to_text(name));
    std::set<fs::path> matches;
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error)) {
        if (lower_case(to_text(entry->path().filename())) == wanted) {
            matches.insert(entry->path().filename());
        }
    }
    return matches.empty() ? name : *matches.begin();
}

} // namespace

ModelFolder::ModelFolder(fs::path model, const std::optional<fs::path>& root, Listener on_try)
    : model_(std::move(model)), root_(root), on_try_(std::move(on_try)) {
    if (root) {
        std::error_code ignored;
        real_root_ = fs::canonical(*root, ignored);
    }
}

bool ModelFolder::may_read(const fs::path& path) const {
    std::error_code error;
    return !real_root_ || is_under(fs::weakly_canonical(path, error), *real_root_);
}

bool ModelFolder::is_outside_by_name(const fs::path& path) const {
    return root_ && !is_under(path, *root_) && !is_under(path, *real_root_);
}

const ModelFile* ModelFolder::try_file(const fs::path& path) {
    std::error_code ignored;
    const bool is_model = path == model_;
    if (!is_model && (is_outside_by_name(path) || (may_read(path) && fs::is_directory(path, ignored)))) {
        return nullptr;
    }
    const auto [entry, is_new] = tried_.try_emplace(path);
    std::optional<ModelFile>& file = entry->second;
    if (is_new && may_read(path) && (is_model || fs::is_regular_file(path, ignored))) {
        Diagnostics problems;
        file = ModelFile{read_file(path, Reporter(problems, ""))};
        file->fault = problems.empty() ? "" : problems[0].message;
        on_try_(path, file->bytes);
    } else if (is_new) {
        on_try_(path, std::nullopt);
    }
    return file ? &*file : nullptr;
}

const ModelFile* ModelFolder::try_any_case(const fs::path& relative) {
    if (const ModelFile* exact = try_file((model_.parent_path() / relative).lexically_normal())) {
        return exact;
    }
    fs::path path = model_.parent_path();
    for (const fs::path& part : relative) {
        if (!may_read(path)) {
            return nullptr;
        }
        path = (path / entry_in_any_case(path, part)).lexically_normal();
    }
    return try_file(path);
}

const ModelFile* ModelFolder::find(std::string name) {
    constexpr std::size_t longest_name = 1'024;
    if (name == to_text(model_.filename())) {
        return try_file(model_);
    }
    if (name.size() > longest_name || name.find('\0') != std::string::npos || bare_name(name).empty()) {
        return nullptr;
    }
    std::ranges::replace(name, '\\', '/');
    const fs::path named = fs::path(name).lexically_normal();

    // Try the whole name, then ever shorter ends of it.
    for (std::string end = to_text(named.relative_path());; end.erase(0, end.find('/') + 1)) {
        if (const ModelFile* found = try_any_case(end)) {
            return found;
        }
        if (end.find('/') == std::string::npos) {
            break;
        }
    }
    if (const ModelFile* found = try_any_case("textures" / named.filename())) {
        return found;
    }
    // A project must bake the same wherever it is checked out, so there an absolute path is never followed.
    return !root_ && named.is_absolute() ? try_file(named) : nullptr;
}

std::string ModelFolder::why_not_found(const std::string& name) const {
    std::string slashed = name;
    std::ranges::replace(slashed, '\\', '/');
    std::error_code error;
    const fs::path real = fs::weakly_canonical(model_.parent_path() / slashed, error);
    return !error && !slashed.starts_with('/') && !may_read(real) ? "outside the project" : "missing";
}

std::string bare_name(std::string_view path) {
    return std::string(path.substr(path.find_last_of("/\\") + 1));
}

} // namespace orrery::importer
