#include "formats/platform/file_system.h"

#include <fcntl.h>
#include <linux/limits.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <tuple>

namespace orrery {

bool touch_file(const std::string& path) {
    return utimensat(AT_FDCWD, path.c_str(), nullptr, 0) == 0;
}

bool remove_empty_folder(const fs::path& path) {
    return rmdir(path.c_str()) == 0;
}

FileVersion version_of(const fs::path& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) {
        return {};
    }
    return {S_ISDIR(status.st_mode) ? FileVersion::Kind::Folder : FileVersion::Kind::File, status.st_ino,
            status.st_size, status.st_ctim.tv_sec * std::nano::den + status.st_ctim.tv_nsec};
}

std::optional<std::uint64_t> file_id_of(const fs::path& path) {
    struct stat status{};
    return lstat(path.c_str(), &status) == 0 ? std::optional(status.st_ino) : std::nullopt;
}

bool goes_straight_down(const fs::path& root, const fs::path& path) {
    std::string whole = root.native();
    struct stat status{};
    return path.is_relative() && std::ranges::none_of(path, [&](const fs::path& part) {
               whole += '/' + part.native();
               return part == ".." || lstat(whole.c_str(), &status) != 0 || S_ISLNK(status.st_mode);
           });
}

void copy_access(const fs::path& from, const fs::path& to) {
    struct stat status{};
    if (stat(from.c_str(), &status) != 0) {
        return;
    }
    if (chown(to.c_str(), status.st_uid, status.st_gid) != 0) {
        std::ignore = chown(to.c_str(), static_cast<uid_t>(-1), status.st_gid);
    }
    for (const char* name : {"system.posix_acl_access", "system.posix_acl_default"}) {
        std::array<char, XATTR_SIZE_MAX> list;
        if (const ssize_t size = getxattr(from.c_str(), name, list.data(), list.size()); size > 0) {
            setxattr(to.c_str(), name, list.data(), static_cast<std::size_t>(size), 0);
        }
    }
    chmod(to.c_str(), status.st_mode | S_IRWXU);
}

std::error_code exchange_folders(const fs::path& first, const fs::path& second) {
    if (renameat2(AT_FDCWD, first.c_str(), AT_FDCWD, second.c_str(), RENAME_EXCHANGE) == 0) {
        return {};
    }
    return errno == EINVAL || errno == ENOSYS ? std::make_error_code(std::errc::not_supported) : last_error();
}

} // namespace orrery
