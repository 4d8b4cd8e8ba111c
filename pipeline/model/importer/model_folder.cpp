#include "pipeline/model/importer/model_folder.h"

#include "formats/io/text.h"

#include <algorithm>

namespace orrery::importer {
namespace {

bool is_under(const fs::path& path, const fs::path& folder) {
    const fs::path relative = path.lexically_relative(folder);
    return !relative.empty() && *relative.begin() != "..";
}

/// Of several that differ only in case, the first in byte order.
fs::path entry_in_any_case(const fs::path& folder, const fs::path& name) {
    std::error_code error;
    if (fs::exists(folder / name, error)) {
        return name;
    }
    const std::string wanted = lower_case(name.string());
    std::set<fs::path> matches;
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error)) {
        if (lower_case(entry->path().filename().string()) == wanted) {
            matches.insert(entry->path().filename());
        }
    }
    return matches.empty() ? name : *matches.begin();
}

} // namespace

ModelFolder::ModelFolder(fs::path model, const std::optional<fs::path>& root, Listener on_try)
    : model_(std::move(model)), root_(root), on_try_(std::move(on_try)), tried_{model_} {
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

bool ModelFolder::try_file(const fs::path& path) {
    std::error_code ignored;
    if (is_outside_by_name(path) || (may_read(path) && fs::is_directory(path, ignored))) {
        return false;
    }
    if (tried_.insert(path).second) {
        on_try_(path);
    }
    return may_read(path) && fs::is_regular_file(path, ignored);
}

std::optional<fs::path> ModelFolder::try_any_case(const fs::path& relative) {
    fs::path exact = (model_.parent_path() / relative).lexically_normal();
    if (try_file(exact)) {
        return exact;
    }
    fs::path path = model_.parent_path();
    for (const fs::path& part : relative) {
        if (!may_read(path)) {
            return std::nullopt;
        }
        path = (path / entry_in_any_case(path, part)).lexically_normal();
    }
    return try_file(path) ? std::optional(path) : std::nullopt;
}

std::optional<fs::path> ModelFolder::find(std::string name) {
    constexpr std::size_t longest_name = 1'024;
    if (name == model_.filename().string()) {
        return model_;
    }
    if (name.size() > longest_name || name.find('\0') != std::string::npos || bare_name(name).empty()) {
        return std::nullopt;
    }
    std::ranges::replace(name, '\\', '/');
    const fs::path named = fs::path(name).lexically_normal();

    // The whole name, then ever shorter ends of it.
    for (std::string end = named.relative_path().string();; end.erase(0, end.find('/') + 1)) {
        if (std::optional<fs::path> found = try_any_case(end)) {
            return found;
        }
        if (end.find('/') == std::string::npos) {
            break;
        }
    }
    if (std::optional<fs::path> found = try_any_case("textures" / named.filename())) {
        return found;
    }
    // A project must bake the same wherever it is checked out, so there an absolute path is never followed.
    return !root_ && named.is_absolute() && try_file(named) ? std::optional(named) : std::nullopt;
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
