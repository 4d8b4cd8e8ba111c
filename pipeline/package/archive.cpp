#include "pipeline/package/archive.h"

#include <zip.h>

#include <algorithm>

namespace orrery {
namespace {

constexpr std::string_view archive_comment = "Packaged with Orrery";

using ZipFile = std::unique_ptr<zip_t, decltype(&zip_discard)>;

bool add_to_archive(zip_t* archive, const std::string& name, const fs::path& file) {
    constexpr zip_uint16_t first_of_2020 = (2020 - 1980) << 9 | 1 << 5 | 1;
    constexpr zip_uint32_t plain_unix_file = 0100644U << 16;
    zip_source_t* const source = zip_source_file(archive, to_text(file).c_str(), 0, -1);
    const zip_int64_t added =
        source != nullptr ? zip_file_add(archive, name.c_str(), source, ZIP_FL_ENC_UTF_8) : -1;
    if (added < 0) {
        zip_source_free(source);
        return false;
    }
    const auto index = static_cast<zip_uint64_t>(added);
    const bool is_compressed = name.ends_with(".png") || name.ends_with(".ogg") || name.ends_with(".bin");
    return zip_set_file_compression(archive, index, is_compressed ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 0) == 0 &&
           zip_file_set_dostime(archive, index, 0, first_of_2020, 0) == 0 &&
           zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, plain_unix_file) == 0;
}

} // namespace

bool is_free_for_archive(const fs::path& path) {
    if (!fs::exists(fs::symlink_status(path))) {
        return true;
    }
    const ZipFile archive(zip_open(to_text(path).c_str(), ZIP_RDONLY, nullptr), zip_discard);
    const char* const comment = archive ? zip_get_archive_comment(archive.get(), nullptr, 0) : nullptr;
    return comment != nullptr && comment == archive_comment;
}

bool write_archive(const fs::path& path, const StagedFiles& files, const std::string& prefix,
                   const Reporter& report) {
    ZipFile archive(zip_open(to_text(path).c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr), zip_discard);
    const auto add = [&](const auto& file) {
        return add_to_archive(archive.get(), prefix + file.first, file.second.place);
    };
    if (!archive || !std::ranges::all_of(files, add) ||
        zip_set_archive_comment(archive.get(), archive_comment.data(), archive_comment.size()) != 0 ||
        zip_close(archive.get()) != 0) {
        report.error("cannot write the zip: {}", archive ? zip_strerror(archive.get()) : "it cannot be opened");
        return false;
    }
    std::ignore = archive.release(); // Closing it has freed it.
    return true;
}

} // namespace orrery
