#include "formats/io/temporary_file.h"

#include "formats/io/files.h"

#include <atomic>
#include <mutex>
#include <random>
#include <set>

namespace orrery {
namespace {

std::string new_temporary_name() {
    static std::atomic<unsigned> serial;
    // Containers that share a folder also share process ids.
    static const unsigned process = std::random_device()();
    return fmt::format(".orrery-{:08x}-{}.tmp", process, serial++);
}

bool is_first_visit(const fs::path& folder) {
    static std::mutex mutex;
    static std::set<fs::path> visited;
    const std::lock_guard lock(mutex);
    return visited.insert(folder).second;
}

void remove_if_abandoned(const fs::path& path) {
    if (const FileLock lock(path, FileLock::Mode::IdleFile); !lock.error()) {
        std::error_code ignored;
        fs::remove(path, ignored);
    }
}

void remove_abandoned_files(const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        if (is_temporary_file(entry->path())) {
            remove_if_abandoned(entry->path());
        }
    }
}

} // namespace

TemporaryFile::TemporaryFile(const fs::path& folder) {
    if (is_first_visit(folder)) {
        remove_abandoned_files(folder);
    }
    // Until the file is locked, another process could take it for abandoned.
    do {
        path_ = folder / new_temporary_name();
        if (const std::error_code error = lock_.emplace(path_, FileLock::Mode::NewFile).error()) {
            throw fs::filesystem_error("", folder, error);
        }
    } while (lock_->is_removed());
}

TemporaryFile::~TemporaryFile() {
    std::error_code ignored;
    fs::remove(path_, ignored);
}

bool is_temporary_file(const fs::path& path) {
    const std::string name = to_text(path.filename());
    return name.starts_with(".orrery-") && name.ends_with(".tmp");
}

} // namespace orrery
