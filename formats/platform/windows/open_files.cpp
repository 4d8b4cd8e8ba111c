#include "formats/platform/file_system.h"

#include <io.h>

#include <cerrno>

namespace orrery {

std::error_code last_error() {
    return {errno, std::generic_category()};
}

FileHandle open_file(const fs::path& path, const char* mode) {
    const std::string_view letters = mode;
    return FileHandle(_wfopen(path.c_str(), std::wstring(letters.begin(), letters.end()).c_str()));
}

bool sync_file(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

bool is_writable(const fs::path& path) {
    constexpr int write_permission = 2;
    return _waccess(path.c_str(), write_permission) == 0;
}

} // namespace orrery
