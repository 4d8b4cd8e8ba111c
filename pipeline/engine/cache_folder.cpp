#include "pipeline/engine/cache_folder.h"

#include "formats/io/hash/content_hash.h"
#include "formats/io/temporary_file.h"
#include "formats/platform/file_system.h"

#include <algorithm>

namespace orrery {
namespace {

std::string seal_of(const std::string& name, ByteView bytes) {
    return content_hash(to_bytes(name + content_hash(bytes)));
}

struct CacheFile {
    fs::file_time_type used;
    fs::path path;
    std::uintmax_t bytes = 0;
};

std::vector<CacheFile> cache_files_in(const fs::path& folder) {
    constexpr std::array<std::string_view, 4> extensions{".asks", ".result", ".output", ".last"};
    std::vector<CacheFile> files;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        const std::string stem = to_text(entry.path().stem());
        const std::string extension = to_text(entry.path().extension());
        const bool is_entry = stem.size() == content_hash_digits &&
                              stem.find_first_not_of("0123456789abcdef") == std::string::npos &&
                              std::ranges::count(extensions, extension) > 0;
        if (!is_entry && !is_temporary_file(entry.path())) {
            continue;
        }
        CacheFile file{entry.last_write_time(error), entry.path(), entry.file_size(error)};
        if (!error) { // Another bake may have just trimmed the file.
            files.push_back(std::move(file));
        }
    }
    return files;
}

} // namespace

std::optional<Bytes> CacheFolder::read(const std::string& name) const {
    Diagnostics ignored;
    std::optional<Bytes> file = read_file(folder_ / name, Reporter(ignored, ""));
    if (!file || file->size() < content_hash_digits ||
        !as_text(*file).starts_with(seal_of(name, ByteView(*file).subspan(content_hash_digits)))) {
        return std::nullopt;
    }
    file->erase(file->begin(), file->begin() + content_hash_digits);
    touch(name);
    return file;
}

void CacheFolder::write(const std::string& name, ByteView bytes) const {
    Bytes file = to_bytes(seal_of(name, bytes));
    append(file, bytes);
    Diagnostics ignored;
    write_file(folder_ / name, file, Reporter(ignored, ""), Durability::Cached);
}

void CacheFolder::touch(const std::string& name) const {
    touch_file(prefix_ + name);
}

CacheFolder::Usage CacheFolder::usage() const {
    Usage usage;
    for (const CacheFile& file : cache_files_in(folder_)) {
        ++usage.files;
        usage.results += file.path.extension() == ".result" ? 1U : 0U;
        usage.bytes += file.bytes;
    }
    return usage;
}

void CacheFolder::trim(std::uintmax_t most_bytes) const {
    std::vector<CacheFile> files = cache_files_in(folder_);
    std::ranges::sort(files, std::greater{}, &CacheFile::used);
    std::uintmax_t bytes = 0;
    std::error_code ignored;
    for (const CacheFile& file : files) {
        bytes += file.bytes;
        if (bytes > most_bytes) {
            fs::remove(file.path, ignored);
        }
    }
}

} // namespace orrery
