#pragma once

#include "editor/document/source_changes.h"

namespace orrery::editor {

class Workspace;

/// One undoable change to several files. To "flip" the step is to make it or take it back, whichever is next.
///
/// A file that is unchanged since the last flip gets its exact bytes back. Any other keeps its later edits.
class ProjectStep {
public:
    struct Revision {
        Bytes before;
        Bytes after;
    };

    /// What a flip did.
    struct FlipResult {
        // Both maps are keyed by the files' paths after the flip.
        std::map<std::string, Revision> saved;
        std::map<std::string, Revision> unsaved;

        std::set<std::string> untouched; ///< The hashes of the contents that the flip did not change.
    };

    struct Plan {
        FileChanges files;
        FlipResult result;

        /// The new contents of the file or its open document, by the path before the flip. Null if unchanged.
        const Bytes* new_file(const std::string& path) const;
        const Bytes* new_unsaved(const std::string& path) const;

        std::string path_after(const std::string& path) const;
        bool is_empty() const { return result.saved.empty() && result.unsaved.empty() && files.moves.empty(); }
    };

    explicit ProjectStep(SourceChange change) : change_(std::move(change)) {}

    const QString& label() const { return change_.label; }
    bool is_new() const { return flips_ == 0; }
    bool is_made() const { return flips_ % 2 == 1; }

    std::vector<FileMove> next_moves(const ProjectFiles& files) const;

    /// Works out the next flip, and changes nothing. Nothing if a file that may need it cannot be read.
    std::optional<Plan> plan(const Workspace& workspace, Diagnostics& problems) const;

    /// Records that the plan has been carried out.
    void flip(FlipResult result);

private:
    /// The rewrite for the next flip, or null.
    const Rewrite* rewrite() const;

    std::optional<Bytes> flipped(const std::string& path, const Bytes& file, const Revision* last,
                                 const Schema& schema) const;
    bool plan_source(const Workspace& workspace, const std::string& path, Plan& plan) const;
    void plan_other_files(const ProjectFiles& files, Plan& plan) const;

    SourceChange change_;
    int flips_ = 0;
    FlipResult last_flip_;
};

} // namespace orrery::editor
