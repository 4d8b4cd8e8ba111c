#include "formats/platform/file_lock.h"

#include <io.h>
#include <windows.h>

namespace orrery {
namespace {

DWORD creation_for(FileLock::Mode mode) {
    if (mode == FileLock::Mode::NewFile) {
        return CREATE_NEW;
    }
    return mode == FileLock::Mode::File ? OPEN_ALWAYS : OPEN_EXISTING;
}

std::error_code last_system_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

} // namespace

FileLock::FileLock(const fs::path& path, Mode mode) {
    const DWORD flags = FILE_FLAG_BACKUP_SEMANTICS | (mode == Mode::IdleFile ? FILE_FLAG_OPEN_REPARSE_POINT : 0);
    const HANDLE file =
        CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                    creation_for(mode), flags, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        error_ = last_system_error();
        return;
    }
    handle_ = _open_osfhandle(reinterpret_cast<std::intptr_t>(file), 0);

    // Windows forbids others to read or write what is locked, so the lock is on a byte far past the file's end.
    OVERLAPPED place{};
    place.OffsetHigh = MAXLONG;
    const DWORD waiting = mode == Mode::IdleFile ? LOCKFILE_FAIL_IMMEDIATELY : 0;
    if (LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK | waiting, 0, 1, 0, &place) == 0 && mode == Mode::IdleFile) {
        error_ = last_system_error();
    }
}

FileLock::~FileLock() {
    if (handle_ >= 0) {
        _close(handle_);
    }
}

bool FileLock::is_removed() const {
    FILE_STANDARD_INFO status{};
    return GetFileInformationByHandleEx(reinterpret_cast<HANDLE>(_get_osfhandle(handle_)), FileStandardInfo,
                                        &status, sizeof(status)) != 0 &&
           status.DeletePending != 0;
}

} // namespace orrery
