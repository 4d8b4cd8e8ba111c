#pragma once

#include "pipeline/project/project_files.h"

namespace orrery {

/// Both paths are in the project.
struct FileMove {
    std::string from;
    std::string to;
};

struct FileChanges {
    std::vector<Output> writes; ///< Each replaces a file, which is named by its path before any move.
    std::vector<FileMove> moves;
};

/// Makes all of the changes or none, even if the disk fills or the program is killed. A move replaces nothing.
///
/// The changes are listed in a journal, and copies of the old and the new bytes are put beside each file. Only then
/// is the project touched, and by renames alone, so taking the changes back needs no room on the disk.
bool change_files(const ProjectFiles& project, const FileChanges& changes, Diagnostics& problems);

/// Waits for a `change_files` that is running, and takes back one that was cut short, with a warning. A file that
/// has been edited since then is left as it is.
void settle_journal(const ProjectFiles& project, Diagnostics& problems);

} // namespace orrery
