#pragma once

#include "editor/document/source_changes.h"

namespace orrery::editor {

class Workspace;

/// One change to several files. It flips between made and taken back, any number of times.
///
/// A file that is as the last flip left it gets its very bytes back. One that has changed since keeps what changed.
class ProjectStep {
public:
    struct Revision {
        Bytes before;
        Bytes after;
    };

    /// What a flip did.
    struct Memory {
        // Both are by the files' paths after the flip.
        std::map<std::string, Revision> saved;
        std::map<std::string, Revision> unsaved;

        std::set<std::string> untouched; ///< The hashes of the contents that it left as they were.
    };

    struct Plan {
        FileChanges files;
        Memory memory;

        /// What the file at `path` before the flip is to hold, or its open document. Null if it stays as it is.
        const Bytes* new_file(const std::string& path) const;
        const Bytes* new_unsaved(const std::string& path) const;

        std::string path_after(const std::string& path) const;
        bool is_empty() const { return memory.saved.empty() && memory.unsaved.empty() && files.moves.empty(); }
    };

    explicit ProjectStep(SourceChange change) : change_(std::move(change)) {}

    const QString& label() const { return change_.label; }
    bool is_new() const { return flips_ == 0; }
    bool is_made() const { return flips_ % 2 == 1; }

    /// Works out the next flip, and changes nothing. Nothing if a file that may need it cannot be read.
    std::optional<Plan> plan(const Workspace& workspace, Diagnostics& problems) const;

    /// The plan has been carried out.
    void flip(Memory memory);

private:
    /// Null if there is none for the next flip.
    const Rewrite* rewrite() const;

    std::vector<FileMove> next_moves(const ProjectFiles& files) const;
    std::optional<Bytes> flipped(const std::string& path, const Bytes& file, const Revision* last,
                                 const Schema& schema) const;
    bool plan_source(const Workspace& workspace, const std::string& path, Plan& plan) const;
    void plan_other_files(const ProjectFiles& files, Plan& plan) const;

    SourceChange change_;
    int flips_ = 0;
    Memory memory_;
};

} // namespace orrery::editor
