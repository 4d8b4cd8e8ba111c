#include "formats/io/scratch_file.h"

namespace orrery {

ScratchFile::ScratchFile(const fs::path& folder)
    : file_(folder), stream_(path(), std::ios::in | std::ios::out | std::ios::binary) {
    check();
}

void ScratchFile::check() const {
    if (!stream_) {
        throw_last_error(path().parent_path());
    }
}

void ScratchFile::close() {
    stream_.close();
    check();
}

Bytes read_generated_file(const fs::path& path) {
    Diagnostics ignored;
    std::optional<Bytes> bytes = read_file(path, Reporter(ignored, ""), SIZE_MAX);
    if (!bytes) {
        throw_last_error(path);
    }
    return std::move(*bytes);
}

} // namespace orrery
