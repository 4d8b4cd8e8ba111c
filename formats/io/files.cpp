#include "formats/io/files.h"

#include "formats/io/temporary_file.h"
#include "formats/io/text.h"
#include "formats/platform/file_system.h"

namespace orrery {
namespace {

std::error_code write_whole(const fs::path& path, ByteView bytes, Durability durability) {
    FileHandle file = open_file(path, "wb");
    const bool written = file && (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file.get()) == 1) &&
                         std::fflush(file.get()) == 0 &&
                         (durability == Durability::Cached || sync_file(file.get()));
    // A network file system may only say that it is full when the file is closed.
    return written && std::fclose(file.release()) == 0 ? std::error_code{} : last_error();
}

/// Either returns an error or throws it.
std::error_code replace_file(const fs::path& path, ByteView bytes, Durability durability) {
    const fs::path target = fs::weakly_canonical(fs::absolute(path));
    fs::create_directories(target.parent_path());
    std::error_code ignored;
    const fs::file_status old = fs::status(target, ignored);
    if (fs::is_other(old)) {
        return write_whole(target, bytes, Durability::Cached); // A device or a pipe is fed, never replaced.
    }
    if (fs::exists(old) && !is_writable(target)) {
        return last_error();
    }

    const TemporaryFile temporary(target.parent_path());
    if (const std::error_code error = write_whole(temporary.path(), bytes, durability)) {
        return error;
    }
    if (fs::exists(old)) {
        fs::permissions(temporary.path(), old.permissions(), ignored);
    }
    fs::rename(temporary.path(), target);
    if (durability == Durability::Synced) {
        sync_folder(target.parent_path());
    }
    return {};
}

} // namespace

std::optional<Bytes> read_file(const fs::path& path, const Reporter& report, std::size_t limit_bytes) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) {
        report.error("cannot read the file: {}", error.message());
        return std::nullopt;
    }
    if (size > limit_bytes) {
        report.error("the file has {} bytes, past the limit of {} MiB; make it smaller", size,
                     limit_bytes / limits::mebibyte);
        return std::nullopt;
    }
    Bytes bytes(static_cast<std::size_t>(size));
    const FileHandle file = open_file(path, "rb");
    if (file && size > 0) {
        std::setvbuf(file.get(), nullptr, _IONBF, 0); // The file is read in one piece.
        bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
    }
    if (!file || std::ferror(file.get()) != 0) {
        report.error("cannot read the file: {}", last_error().message());
        return std::nullopt;
    }
    if (as_text(bytes).starts_with("version https://git-lfs.github.com/spec/")) {
        report.error("this is a Git LFS pointer, and not the file that it stands for; run 'git lfs pull'");
        return std::nullopt;
    }
    return bytes;
}

bool write_file(const fs::path& path, ByteView bytes, const Reporter& report, Durability durability) {
    std::error_code error;
    try {
        error = replace_file(path, bytes, durability);
    } catch (const fs::filesystem_error& failure) {
        error = failure.code();
    }
    if (error) {
        report.error("cannot write the file: {}", error.message());
    }
    return !error;
}

void throw_last_error(const fs::path& path) {
    throw fs::filesystem_error("", path, last_error());
}

void sync_folder(const fs::path& folder) {
    if (const FileHandle handle = open_file(folder, "r")) {
        sync_file(handle.get());
    }
}

std::string extension_of(const fs::path& path) {
    return lower_case(to_text(path.extension()));
}

} // namespace orrery
