#include "formats/io/temporary_file.h"

#include "formats/io/files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <mutex>
#include <random>
#include <set>
#include <utility>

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
    const int file = open(path.c_str(), O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        return;
    }
    if (flock(file, LOCK_EX | LOCK_NB) == 0) {
        unlink(path.c_str());
    }
    close(file);
}

void remove_abandoned_files(const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        if (is_temporary_file(entry->path())) {
            remove_if_abandoned(entry->path());
        }
    }
}

bool is_unlinked(int file) {
    struct stat status{};
    return fstat(file, &status) == 0 && status.st_nlink == 0;
}

} // namespace

TemporaryFile::TemporaryFile(const fs::path& folder) {
    if (is_first_visit(folder)) {
        remove_abandoned_files(folder);
    }
    while (lock_ < 0) {
        path_ = folder / new_temporary_name();
        lock_ = open(path_.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE);
        if (lock_ < 0) {
            throw_last_error(folder);
        }
        flock(lock_, LOCK_EX);
        // Until it was locked, another process could take it for abandoned.
        if (is_unlinked(lock_)) {
            close(std::exchange(lock_, -1));
        }
    }
}

TemporaryFile::~TemporaryFile() {
    unlink(path_.c_str());
    close(lock_);
}

bool is_temporary_file(const fs::path& path) {
    const std::string name = to_text(path.filename());
    return name.starts_with(".orrery-") && name.ends_with(".tmp");
}

} // namespace orrery
