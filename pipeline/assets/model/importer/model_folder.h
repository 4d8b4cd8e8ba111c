#pragma once

#include "formats/io/files.h"

#include <functional>
#include <map>

namespace orrery::importer {

/// A file that exists.
struct ModelFile {
    std::optional<Bytes> bytes;
    std::string fault; ///< Why there are no bytes.
};

/// The only access to a model's files, which matches names loosely and keeps within the root. A file is read once,
/// so every reader sees the same bytes, whatever is saved meanwhile.
class ModelFolder {
public:
    using Listener = std::function<void(const fs::path&, const std::optional<Bytes>&)>;

    /// Both paths are absolute. `on_try` hears once of each file that is looked for, with what was read of it.
    ModelFolder(fs::path model, const std::optional<fs::path>& root, Listener on_try);

    const fs::path& model() const { return model_; }

    /// Whether the path is within the root once its links are followed.
    bool may_read(const fs::path& path) const;

    /// Allows for backslashes, another letter case, and leading folders from another machine. Null if there is
    /// none.
    const ModelFile* find(std::string name);

    /// What to say about a name that was not found, after "is".
    std::string why_not_found(const std::string& name) const;

private:
    bool is_outside_by_name(const fs::path& path) const;
    const ModelFile* try_file(const fs::path& path);
    const ModelFile* try_any_case(const fs::path& relative);

    fs::path model_;
    std::optional<fs::path> root_;
    std::optional<fs::path> real_root_;
    Listener on_try_;
    std::map<fs::path, std::optional<ModelFile>> tried_;
};

/// The last part of a path from any system.
std::string bare_name(std::string_view path);

} // namespace orrery::importer
