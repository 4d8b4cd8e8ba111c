#include "pipeline/engine/folder_swap.h"

#include "formats/platform/file_system.h"

namespace orrery {

FolderSwap::FolderSwap(const fs::path& folder)
    : folder_(fs::weakly_canonical(folder)),
      staging_(folder_.parent_path() / fmt::format(".orrery-staging-{}", to_text(folder_.filename()))) {}

void FolderSwap::carry_file(const std::string& path) {
    fs::create_directories((staging_ / path).parent_path());
    std::error_code error;
    fs::create_hard_link(folder_ / path, staging_ / path, error);
    if (error == std::errc::no_such_file_or_directory) {
        return; // Someone has just removed the file.
    }
    if (error) {
        fs::copy(folder_ / path, staging_ / path, fs::copy_options::copy_symlinks);
    }
    carried_ids_[path] = file_id_of(staging_ / path).value_or(0);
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
    std::error_code error = exchange_folders(staging_, folder_);
    if (!error) {
        return;
    }
    if (error != std::errc::not_supported) {
        throw fs::filesystem_error("", folder_, error);
    }
    // Network file systems cannot exchange, and are left without the folder between the first two renames.
    const fs::path previous = fs::path(staging_) += "-previous";
    fs::remove_all(previous);
    fs::rename(folder_, previous);
    fs::rename(staging_, folder_, error);
    if (error) {
        fs::rename(previous, folder_);
        throw fs::filesystem_error("", folder_, error);
    }
    fs::rename(previous, staging_);
}

void FolderSwap::drain(const PathFilter& is_spent, std::string_view last_file) const {
    for (const auto& [path, file_id] : carried_ids_) {
        const bool was_removed_since = !file_id_of(staging_ / path);
        if (was_removed_since && !is_spent(path) && file_id_of(folder_ / path) == file_id) {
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
    const auto carried = carried_ids_.find(path);
    const auto is_as_carried = [&](const fs::path& file) {
        return carried != carried_ids_.end() && file_id_of(file) == carried->second;
    };
    if (!is_as_carried(staging_ / path) && (!file_id_of(folder_ / path) || is_as_carried(folder_ / path))) {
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
