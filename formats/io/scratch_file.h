#pragma once

#include "formats/io/files.h"
#include "formats/io/temporary_file.h"

#include <fstream>

namespace orrery {

/// Holds what is too large for memory. The file is removed with this object, unless it has been moved.
class ScratchFile {
public:
    /// Throws `fs::filesystem_error`.
    explicit ScratchFile(const fs::path& folder);

    const fs::path& path() const { return file_.path(); }
    std::iostream& stream() { return stream_; }

    /// Throws `fs::filesystem_error` if any read or write has failed.
    void check() const;

    /// Closes the stream and calls `check`. The file can then be read by its path.
    void close();

private:
    TemporaryFile file_;
    std::fstream stream_;
};

/// Reads a file of any size that this program wrote. A failure is not the user's, so it throws
/// `fs::filesystem_error`.
Bytes read_generated_file(const fs::path& path);

} // namespace orrery
