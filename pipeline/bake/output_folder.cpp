#include "pipeline/bake/output_folder.h"

#include "formats/baked/layout.h"
#include "formats/io/json.h"
#include "formats/pack/game_data.h"
#include "pipeline/project/content_hash.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <fstream>

namespace orrery {
namespace {

bool is_baked_game(const fs::path& path) {
    Diagnostics ignored;
    const std::optional<Bytes> file = read_file(path, Reporter(ignored, ""));
    return file && pack::Reader(*file, pack::game_file).fault() != pack::Fault::WrongType;
}

} // namespace

OutputFolder::OutputFolder(const fs::path& folder)
    : folder_(fs::weakly_canonical(folder)),
      staging_(folder_.parent_path() / fmt::format(".orrery-staging-{}", folder_.filename().string())) {
    if (fs::exists(folder_) && !fs::is_directory(folder_)) {
        throw fs::filesystem_error("", folder_, std::make_error_code(std::errc::not_a_directory));
    }
    fs::remove_all(staging_); // Left by a bake that was killed.
    fs::create_directory(staging_);
    old_entries_ = read_manifest();
}

OutputFolder::~OutputFolder() {
    std::error_code ignored;
    fs::remove_all(staging_, ignored);
}

void OutputFolder::write_staged(const std::string& path, ByteView bytes) const {
    fs::create_directories((staging_ / path).parent_path());
    std::ofstream file(staging_ / path, std::ios::binary);
    file << as_text(bytes);
    file.close();
    if (!file) {
        throw_last_error(folder_ / path);
    }
}

void OutputFolder::add(const std::string& path, ByteView bytes, const std::string& level) {
    std::string hash = content_hash(bytes);
    if (!reuse(path, hash, level)) {
        write_staged(path, bytes);
        const std::lock_guard lock(mutex_);
        entries_[path] = {std::move(hash), bytes.size(), level};
    }
}

void OutputFolder::take(const std::string& path, const fs::path& file, const std::string& level) {
    Entry entry{content_hash_of_file(file), fs::file_size(file), level};
    if (entry.hash.empty()) {
        throw_last_error(folder_ / path);
    }
    if (!reuse(path, entry.hash, level)) {
        fs::create_directories((staging_ / path).parent_path());
        fs::rename(file, staging_ / path);
        const std::lock_guard lock(mutex_);
        entries_[path] = std::move(entry);
    }
}

bool OutputFolder::reuse(const std::string& path, const std::string& hash, const std::string& level) {
    const auto old = old_entries_.find(path);
    if (old == old_entries_.end() || old->second.hash != hash || content_hash_of_file(folder_ / path) != hash) {
        return false;
    }
    const std::lock_guard lock(mutex_);
    entries_[path] = {hash, old->second.bytes, level};
    reused_.insert(path);
    return true;
}

StagedFiles OutputFolder::staged_files(const LevelFilter& is_kept) const {
    StagedFiles files;
    for (const auto& [path, entry] : entries_) {
        files[path] = {(reused_.contains(path) ? folder_ : staging_) / path, entry.hash};
    }
    for (const auto& [path, entry] : old_entries_) {
        // A manifest can be edited, and must not lead out of the folder.
        const fs::path inner = fs::path(path).lexically_normal();
        const bool is_inside = inner.is_relative() && !inner.empty() && *inner.begin() != "..";
        if (is_kept(entry.level) && is_inside && !files.contains(path)) {
            const fs::path place = folder_ / path;
            files[path] = {place, entry.hash,
                           fs::is_regular_file(place) && content_hash_of_file(place) == entry.hash};
        }
    }
    return files;
}

std::map<std::string, OutputFolder::Entry> OutputFolder::read_manifest() const {
    std::map<std::string, Entry> entries;
    try {
        const Json manifest = Json::parse(std::ifstream(folder_ / manifest_name));
        for (const auto& [path, file] : manifest.at("files").items()) {
            entries[path] = {file.at("xxh3_128"), file.at("bytes"), file.value("level", "")};
        }
    } catch (const Json::exception&) {
        entries.clear(); // With no manifest to go by, nothing there is known to be ours.
    }
    return entries;
}

void OutputFolder::write_manifest() const {
    Json files = Json::object();
    for (const auto& [path, entry] : entries_) {
        files[path] = {{"xxh3_128", entry.hash}, {"bytes", entry.bytes}};
        if (!entry.level.empty()) {
            files[path]["level"] = entry.level;
        }
    }
    write_staged(std::string(manifest_name), to_bytes(json_text({{"format", 1}, {"files", files}})));
}

void OutputFolder::carry_over(const fs::directory_entry& source, const std::string& path) const {
    const fs::path copy = staging_ / path;
    fs::create_directories(copy.parent_path());
    std::error_code cannot_link;
    fs::create_hard_link(source.path(), copy, cannot_link);
    if (cannot_link) {
        fs::copy(source.path(), copy, fs::copy_options::copy_symlinks | fs::copy_options::recursive);
    }
}

void OutputFolder::carry_over_old_files(const LevelFilter& is_kept) {
    const bool has_lost_manifest = old_entries_.empty() && is_baked_game(folder_ / baked::game_path);
    for (const fs::directory_entry& file : fs::recursive_directory_iterator(folder_)) {
        const bool has_contents = !file.is_symlink() && file.is_directory() && !fs::is_empty(file.path());
        if (has_contents) {
            continue;
        }
        const std::string path = file.path().lexically_relative(folder_).generic_string();
        const bool is_ours = path == manifest_name ? !old_entries_.empty() : old_entries_.contains(path);
        const bool is_replaced = !reused_.contains(path) && (path == manifest_name || entries_.contains(path));
        if (is_replaced) {
            if (!is_ours && !has_lost_manifest) {
                throw fs::filesystem_error("", file.path(), std::make_error_code(std::errc::file_exists));
            }
        } else if (reused_.contains(path) || !is_ours) {
            carry_over(file, path);
        } else if (const Entry& old = old_entries_.at(path); is_kept(old.level)) {
            carry_over(file, path);
            entries_.emplace(path, old);
        }
    }
}

void OutputFolder::prepare(const LevelFilter& is_kept) {
    is_unchanged_ = reused_.size() == entries_.size() && entries_ == old_entries_;
    if (is_unchanged_) {
        return;
    }
    if (fs::exists(folder_)) {
        carry_over_old_files(is_kept);
    }
    write_manifest();
}

void OutputFolder::commit() {
    if (is_unchanged_) {
        return;
    }
    if (!fs::exists(folder_)) {
        fs::rename(staging_, folder_);
        return;
    }
    fs::permissions(staging_, fs::status(folder_).permissions());
    if (renameat2(AT_FDCWD, staging_.c_str(), AT_FDCWD, folder_.c_str(), RENAME_EXCHANGE) == 0) {
        return;
    }
    if (errno != EINVAL && errno != ENOSYS) {
        throw_last_error(folder_);
    }
    // Network file systems cannot exchange, and are left without the folder between these two renames.
    const fs::path previous = fs::path(staging_) += "-previous";
    fs::remove_all(previous);
    fs::rename(folder_, previous);
    std::error_code error;
    fs::rename(staging_, folder_, error);
    if (error) {
        fs::rename(previous, folder_);
        throw fs::filesystem_error("", folder_, error);
    }
    fs::remove_all(previous);
}

OutputLock::OutputLock(const fs::path& folder) {
    fs::create_directories(folder);
    descriptor_ = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor_ < 0) {
        throw_last_error(folder);
    }
    // A file system with no locks can still take one bake at a time.
    while (flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) {
    }
}

OutputLock::~OutputLock() {
    close(descriptor_);
}

} // namespace orrery
