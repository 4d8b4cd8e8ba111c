#pragma once

#include "pipeline/bake/folder_swap.h"
#include "pipeline/bake/manifest.h"

#include <mutex>
#include <set>

namespace orrery {

using LevelFilter = std::function<bool(const std::string& level)>;

/// An output that can be read back until the bake commits.
struct StagedFile {
    fs::path place;
    std::string hash;
    bool is_intact = true; ///< False if it is an earlier bake's, and has been changed or deleted since.
};

using StagedFiles = std::map<std::string, StagedFile>; ///< By path in the target's folder.

/// One target's folder while a bake fills it. Files go to a staging folder beside it, which `commit` swaps in at
/// one stroke, so a bake that fails or is killed leaves the last good one as it was.
///
/// A manifest lists what the bake wrote. Any other file in the folder is someone else's, and is carried over.
/// Methods throw `fs::filesystem_error`: with `file_exists` if such a file has an output's name.
class OutputFolder {
public:
    /// The caller holds an `OutputLock` on the parent.
    explicit OutputFolder(const fs::path& folder);
    OutputFolder(const OutputFolder&) = delete;
    ~OutputFolder();

    /// Several threads may add and reuse at once. `level` is the one that the file belongs to, or empty.
    void add(const std::string& path, ByteView bytes, const std::string& level);

    /// The same for a file in `staging()`, which it may move.
    void take(const std::string& path, const fs::path& file, const std::string& level);

    /// Keeps the last bake's file if it still has that hash, and returns whether it does.
    bool reuse(const std::string& path, const std::string& hash, const std::string& level);

    /// The outputs so far, with those that `prepare` will carry over. No thread may be adding.
    StagedFiles staged_files(const LevelFilter& is_kept) const;

    /// Carries over the last bake's files of each level for which `is_kept` holds, and writes the manifest.
    void prepare(const LevelFilter& is_kept);

    void commit();

    const fs::path& staging() const { return swap_.staging(); }
    std::size_t file_count() const { return entries_.size(); }

private:
    const fs::path& folder() const { return swap_.folder(); }
    void clear_after_killed_bake() const;
    void write_staged(const std::string& path, ByteView bytes) const;
    void carry_over_old_file(const std::string& path, const LevelFilter& is_kept);
    void carry_over_old_files(const LevelFilter& is_kept);

    FolderSwap swap_;
    Manifest old_;
    bool has_unlisted_outputs_ = false; ///< An earlier bake's, whose manifest is lost.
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
    OutputLock(const OutputLock&) = delete;
    ~OutputLock();

private:
    int descriptor_;
};

} // namespace orrery
