#include "formats/platform/file_lock.h"

#include "formats/platform/file_system.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace orrery {
namespace {

constexpr mode_t read_and_write_for_all = 0666; ///< Less the umask.

int open_flags_for(FileLock::Mode mode) {
    switch (mode) {
    case FileLock::Mode::Folder:
        return O_RDONLY | O_DIRECTORY;
    case FileLock::Mode::File:
        return O_WRONLY | O_CREAT;
    case FileLock::Mode::NewFile:
        return O_RDWR | O_CREAT | O_EXCL;
    case FileLock::Mode::IdleFile:
        return O_RDWR | O_NOFOLLOW | O_NONBLOCK;
    }
    return O_RDONLY;
}

} // namespace

FileLock::FileLock(const fs::path& path, Mode mode)
    : handle_(open(path.c_str(), open_flags_for(mode) | O_CLOEXEC, read_and_write_for_all)) {
    if (handle_ < 0 || (mode == Mode::IdleFile && flock(handle_, LOCK_EX | LOCK_NB) != 0)) {
        error_ = last_error();
    } else if (mode != Mode::IdleFile) {
        while (flock(handle_, LOCK_EX) != 0 && errno == EINTR) {
        }
    }
}

FileLock::~FileLock() {
    if (handle_ >= 0) {
        close(handle_);
    }
}

bool FileLock::is_removed() const {
    struct stat status{};
    return fstat(handle_, &status) == 0 && status.st_nlink == 0;
}

} // namespace orrery
