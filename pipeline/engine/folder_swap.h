#pragma once

#include "formats/io/files.h"

#include <functional>
#include <map>

namespace orrery {

/// Replaces a folder at one stroke with another that was filled beside it, and loses nothing that someone else has
/// saved in it, even at that moment. Methods throw `fs::filesystem_error`. Paths are those in the folder.
class FolderSwap {
public:
    using PathFilter = std::function<bool(const std::string& path)>;

    /// Creates neither the folder nor its staging folder.
    explicit FolderSwap(const fs::path& folder);

    const fs::path& folder() const { return folder_; }
    const fs::path& staging() const { return staging_; }

    /// Puts a file in the staging folder too, as the same file where the disk allows that.
    void carry_file(const std::string& path);

    /// Makes a folder in staging with the same owner, mode and access lists, but which its owner can fill.
    void carry_folder(const std::string& path) const;

    /// Afterwards, the staging folder is what the folder was.
    void swap() const;

    /// Removes the staging folder. Files that pass `is_spent` are deleted, `last_file` last. The rest move into the
    /// folder, unless they have been saved there again since.
    void drain(const PathFilter& is_spent, std::string_view last_file) const;

private:
    void drain_folder(const fs::path& path, const PathFilter& is_spent, std::string_view last_file) const;
    void hand_over(const fs::path& path) const;

    fs::path folder_;
    fs::path staging_;
    std::map<fs::path, std::uint64_t> carried_ids_; ///< The ids of the files put in staging.
};

} // namespace orrery
