#include "formats/platform/file_system.h"

#include <unistd.h>

#include <cerrno>

namespace orrery {

std::error_code last_error() {
    return {errno, std::generic_category()};
}

FileHandle open_file(const fs::path& path, const char* mode) {
    return FileHandle(std::fopen(path.c_str(), mode));
}

bool sync_file(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

bool is_writable(const fs::path& path) {
    return access(path.c_str(), W_OK) == 0;
}

} // namespace orrery
