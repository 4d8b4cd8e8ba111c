#include "pipeline/bake/folder_swap.h"

#include <fcntl.h>
#include <linux/limits.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace orrery {
namespace {

/// Of a link itself, and not of what it leads to.
std::optional<std::uint64_t> inode_of(const fs::path& path) {
    struct stat status{};
    return lstat(path.c_str(), &status) == 0 ? std::optional(status.st_ino) : std::nullopt;
}

/// As far as this user may, and this disk can.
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

} // namespace

FolderSwap::FolderSwap(const fs::path& folder)
    : folder_(fs::weakly_canonical(folder)),
      staging_(folder_.parent_path() / fmt::format(".orrery-staging-{}", to_text(folder_.filename()))) {}

void FolderSwap::carry_file(const std::string& path) {
    fs::create_directories((staging_ / path).parent_path());
    std::error_code error;
    fs::create_hard_link(folder_ / path, staging_ / path, error);
    if (error == std::errc::no_such_file_or_directory) {
        return; // Its owner has just removed it.
    }
    if (error) {
        fs::copy(folder_ / path, staging_ / path, fs::copy_options::copy_symlinks);
    }
    carried_inodes_[path] = inode_of(staging_ / path).value_or(0);
}

void FolderSwap::carry_folder(const std::string& path) const {
    fs::create_directories(staging_ / path);
    copy_access(folder_ / path, staging_ / path);
}

void FolderSwap::swap() const {
    if (!fs::exists(folder_)) {
        fs::rename(staging_, folder_);
        return;
    }
    if (renameat2(AT_FDCWD, staging_.c_str(), AT_FDCWD, folder_.c_str(), RENAME_EXCHANGE) == 0) {
        return;
    }
    if (errno != EINVAL && errno != ENOSYS) {
        throw_last_error(folder_);
    }
    // Network file systems cannot exchange, and are left without the folder between the first two renames.
    const fs::path previous = fs::path(staging_) += "-previous";
    fs::remove_all(previous);
    fs::rename(folder_, previous);
    std::error_code error;
    fs::rename(staging_, folder_, error);
    if (error) {
        fs::rename(previous, folder_);
        throw fs::filesystem_error("", folder_, error);
    }
    fs::rename(previous, staging_);
}

void FolderSwap::drain(const PathFilter& is_spent, std::string_view last_file) const {
    for (const auto& [path, inode] : carried_inodes_) {
        const bool was_removed_since = !inode_of(staging_ / path);
        if (was_removed_since && !is_spent(path) && inode_of(folder_ / path) == inode) {
            fs::remove(folder_ / path);
        }
    }
    if (fs::exists(staging_)) {
        drain_folder("", is_spent, last_file);
    }
}

void FolderSwap::drain_folder(const fs::path& path, const PathFilter& is_spent, std::string_view last_file) const {
    const fs::path old = staging_ / path;
    const fs::perms mode = fs::status(old).permissions();
    std::error_code ignored;
    fs::permissions(old, fs::perms::owner_all, fs::perm_options::add, ignored);
    if (fs::is_empty(old)) {
        fs::create_directories(folder_ / path, ignored);
    }
    // A program that had the folder open can still save into it, until it is gone.
    for (std::error_code error = std::make_error_code(std::errc::directory_not_empty);
         error == std::errc::directory_not_empty; fs::remove(old, error)) {
        for (const fs::directory_entry& entry : fs::directory_iterator(old)) {
            const fs::path inner = path / entry.path().filename();
            if (!entry.is_symlink() && entry.is_directory()) {
                drain_folder(inner, is_spent, last_file);
            } else if (is_spent(inner)) {
                fs::remove(entry);
            } else if (inner != last_file) {
                hand_over(inner);
            }
        }
        if (path.empty()) {
            fs::remove(old / last_file);
        }
    }
    if (fs::exists(old)) {
        throw fs::filesystem_error("", old, std::make_error_code(std::errc::permission_denied));
    }
    if (fs::is_directory(folder_ / path)) {
        fs::permissions(folder_ / path, mode, ignored);
    }
}

void FolderSwap::hand_over(const fs::path& path) const {
    const auto carried = carried_inodes_.find(path);
    const auto is_as_carried = [&](const fs::path& file) {
        return carried != carried_inodes_.end() && inode_of(file) == carried->second;
    };
    if (!is_as_carried(staging_ / path) && (!inode_of(folder_ / path) || is_as_carried(folder_ / path))) {
        fs::create_directories((folder_ / path).parent_path());
        std::error_code error;
        fs::rename(staging_ / path, folder_ / path, error);
        if (error && error != std::errc::no_such_file_or_directory) {
            throw fs::filesystem_error("", folder_ / path, error);
        }
    } else {
        fs::remove(staging_ / path);
    }
}

} // namespace orrery
