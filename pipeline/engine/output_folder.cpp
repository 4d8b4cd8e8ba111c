#include "pipeline/engine/output_folder.h"

#include "formats/io/hash/content_hash.h"
#include "formats/io/temporary_file.h"

#include <fstream>
#include <ranges>

namespace orrery {

OutputFolder::OutputFolder(const fs::path& folder, const FolderTest& holds_outputs) : swap_(folder) {
    if (fs::exists(folder) && !fs::is_directory(folder)) {
        throw fs::filesystem_error("", swap_.folder(), std::make_error_code(std::errc::not_a_directory));
    }
    clear_after_killed_bake();
    swap_.carry_folder("");
    old_ = read_manifest(folder);
    has_unlisted_outputs_ = old_.state <= Manifest::State::CutShort && holds_outputs && holds_outputs(folder);
}

OutputFolder::~OutputFolder() {
    if (std::error_code ignored; !is_swapped_) {
        fs::remove_all(staging(), ignored);
    }
}

/// A bake killed just after its swap leaves the old folder behind, and someone may have saved a file in it.
void OutputFolder::clear_after_killed_bake() const {
    const Manifest left = read_manifest(staging());
    if (left.state >= Manifest::State::Unsealed) {
        swap_.drain([&](const std::string& path) { return left.files.contains(path) || is_temporary_file(path); },
                    manifest_name);
    }
    fs::remove_all(staging());
}

void OutputFolder::write_staged(const std::string& path, ByteView bytes) const {
    fs::create_directories((staging() / path).parent_path());
    std::ofstream file(staging() / path, std::ios::binary);
    file << as_text(bytes);
    file.close();
    if (!file) {
        throw_last_error(folder() / path);
    }
}

void OutputFolder::add(const std::string& path, ByteView bytes, const std::string& group) {
    std::string hash = content_hash(bytes);
    if (!reuse(path, hash, group)) {
        write_staged(path, bytes);
        const std::lock_guard lock(mutex_);
        entries_[path] = {std::move(hash), bytes.size(), group};
    }
}

void OutputFolder::take(const std::string& path, const fs::path& file, const std::string& group) {
    ManifestEntry entry{content_hash_of_file(file), fs::file_size(file), group};
    if (entry.hash.empty()) {
        throw_last_error(folder() / path);
    }
    if (!reuse(path, entry.hash, group)) {
        fs::create_directories((staging() / path).parent_path());
        fs::rename(file, staging() / path);
        const std::lock_guard lock(mutex_);
        entries_[path] = std::move(entry);
    }
}

bool OutputFolder::reuse(const std::string& path, const std::string& hash, const std::string& group) {
    const auto old = old_.files.find(path);
    if (old == old_.files.end() || old->second.hash != hash || content_hash_of_file(folder() / path) != hash) {
        return false;
    }
    const std::lock_guard lock(mutex_);
    entries_[path] = {hash, old->second.bytes, group};
    reused_.insert(path);
    return true;
}

StagedFiles OutputFolder::staged_files(const GroupFilter& is_kept) const {
    StagedFiles files;
    for (const auto& [path, entry] : entries_) {
        files[path] = {(reused_.contains(path) ? folder() : staging()) / path, entry.hash};
    }
    for (const auto& [path, entry] : old_.files) {
        // A manifest can be edited, and must not lead out of the folder.
        const fs::path inner = fs::path(path).lexically_normal();
        const bool is_inside = inner.is_relative() && !inner.empty() && *inner.begin() != "..";
        if (is_kept(entry.group) && is_inside && !files.contains(path)) {
            const fs::path place = folder() / path;
            files[path] = {place, entry.hash,
                           fs::is_regular_file(place) && content_hash_of_file(place) == entry.hash};
        }
    }
    return files;
}

void OutputFolder::carry_over_old_file(const std::string& path, const GroupFilter& is_kept) {
    const auto old = old_.files.find(path);
    if (path == manifest_name || (entries_.contains(path) && !reused_.contains(path))) {
        const bool is_ours =
            path == manifest_name
                ? old_.state != Manifest::State::Missing
                : old != old_.files.end() || content_hash_of_file(folder() / path) == entries_.at(path).hash;
        if (!is_ours && !has_unlisted_outputs_) {
            throw fs::filesystem_error("", folder() / path, std::make_error_code(std::errc::file_exists));
        }
    } else if (reused_.contains(path) || old == old_.files.end()) {
        swap_.carry_file(path);
    } else if (is_kept(old->second.group)) {
        swap_.carry_file(path);
        entries_.insert(*old);
    }
}

void OutputFolder::carry_over_old_files(const GroupFilter& is_kept) {
    std::vector<std::string> filled_folders;
    for (const fs::directory_entry& file : fs::recursive_directory_iterator(folder())) {
        const std::string path = to_text(file.path().lexically_relative(folder()));
        if (file.is_symlink() || !file.is_directory()) {
            carry_over_old_file(path, is_kept);
        } else if (entries_.contains(path) || path == manifest_name) {
            throw fs::filesystem_error("", file.path(), std::make_error_code(std::errc::file_exists));
        } else {
            swap_.carry_folder(path);
            if (!fs::is_empty(file)) {
                filled_folders.push_back(path);
            }
        }
    }
    // Removes the folders that held only outputs which are no longer made.
    for (const std::string& path : std::views::reverse(filled_folders)) {
        std::error_code not_empty;
        fs::remove(staging() / path, not_empty);
    }
}

void OutputFolder::prepare(const GroupFilter& is_kept) {
    is_unchanged_ =
        old_.state == Manifest::State::Sealed && reused_.size() == entries_.size() && entries_ == old_.files;
    if (is_unchanged_) {
        return;
    }
    if (fs::exists(folder())) {
        carry_over_old_files(is_kept);
    }
    write_staged(std::string(manifest_name), to_bytes(manifest_text(entries_)));
}

void OutputFolder::commit() {
    if (is_unchanged_) {
        return;
    }
    swap_.swap();
    is_swapped_ = true;
    swap_.drain([this](const std::string& path) { return old_.files.contains(path) || entries_.contains(path); },
                manifest_name);
}

OutputLock::OutputLock(const fs::path& folder) {
    fs::create_directories(folder);
    if (const std::error_code error = lock_.emplace(folder, FileLock::Mode::Folder).error()) {
        throw fs::filesystem_error("", folder, error);
    }
}

} // namespace orrery
