#pragma once

#include "formats/platform/file_lock.h"
#include "pipeline/engine/folder_swap.h"
#include "pipeline/engine/manifest.h"

#include <mutex>
#include <set>

namespace orrery {

using GroupFilter = std::function<bool(const std::string& group)>;
using FolderTest = std::function<bool(const fs::path& folder)>;

/// An output that can be read back until the bake commits.
struct StagedFile {
    fs::path place;
    std::string hash;
    bool is_intact = true; ///< False for an earlier bake's file that has since been changed or deleted.
};

using StagedFiles = std::map<std::string, StagedFile>; ///< Keyed by path in the folder.

/// One output folder while a bake fills it. Files go to a staging folder beside it, which `commit` swaps in at
/// one stroke, so a bake that fails or is killed leaves the last good one as it was.
///
/// A manifest lists what the bake wrote. Any other file in the folder is someone else's, and is carried over.
/// Methods throw `fs::filesystem_error`: with `file_exists` if such a file has an output's name.
class OutputFolder {
public:
    /// The caller holds an `OutputLock` on the parent. Where the manifest is lost, `holds_outputs` tells whether
    /// the folder is an earlier bake's, whose files may be replaced.
    explicit OutputFolder(const fs::path& folder, const FolderTest& holds_outputs = {});
    OutputFolder(const OutputFolder&) = delete;
    ~OutputFolder();

    /// Several threads may add and reuse at once. `group` is the one that the file belongs to, or empty.
    void add(const std::string& path, ByteView bytes, const std::string& group);

    /// As `add`, for a file in `staging()`, which may be moved.
    void take(const std::string& path, const fs::path& file, const std::string& group);

    /// Keeps the last bake's file if it still has that hash, and returns whether it does.
    bool reuse(const std::string& path, const std::string& hash, const std::string& group);

    /// The outputs so far, with those that `prepare` will carry over. No thread may be adding.
    StagedFiles staged_files(const GroupFilter& is_kept) const;

    /// Carries over the last bake's files of each group for which `is_kept` holds, and writes the manifest.
    void prepare(const GroupFilter& is_kept);

    void commit();

    const fs::path& staging() const { return swap_.staging(); }
    std::size_t file_count() const { return entries_.size(); }

private:
    const fs::path& folder() const { return swap_.folder(); }
    void clear_after_killed_bake() const;
    void write_staged(const std::string& path, ByteView bytes) const;
    void carry_over_old_file(const std::string& path, const GroupFilter& is_kept);
    void carry_over_old_files(const GroupFilter& is_kept);

    FolderSwap swap_;
    Manifest old_;
    bool has_unlisted_outputs_ = false; ///< The folder holds an earlier bake whose manifest is lost.
    std::mutex mutex_;
    ManifestEntries entries_;
    std::set<std::string> reused_;
    bool is_unchanged_ = false;
    bool is_swapped_ = false;
};

/// Makes a folder, and waits until no other bake is writing into it.
class OutputLock {
public:
    explicit OutputLock(const fs::path& folder);

private:
    std::optional<FileLock> lock_;
};

} // namespace orrery
