#include "pipeline/engine/manifest.h"

#include "formats/io/hash/content_hash.h"
#include "formats/io/json.h"

#include <QRegularExpression>

#include <set>

namespace orrery {
namespace {

/// The stored name of an entry's group, which users' scripts read.
constexpr const char* group_key = "level";
constexpr std::string_view seal_key = ",\n  \"seal\": ";

/// `body` is the manifest's JSON up to the end of its last value.
std::string sealed(std::string_view body) {
    return fmt::format("{}{}\"{}\"\n}}\n", body, seal_key, content_hash(to_bytes(body)));
}

ManifestEntries entries_of_sealed(std::string_view text) {
    ManifestEntries entries;
    const Json manifest = Json::parse(text);
    for (const auto& [path, file] : manifest.at("files").items()) {
        entries[path] = {file.at("xxh3_128"), file.at("bytes"), file.value(group_key, "")};
    }
    return entries;
}

/// The first group of a match, as a JSON string. Empty if there is none.
std::string matched_text(const QRegularExpressionMatch& match) {
    const Json text = Json::parse(match.captured(1).toStdString(), nullptr, false);
    return text.is_string() ? text.get<std::string>() : "";
}

/// Each entry that still names a file. The text need not be JSON.
ManifestEntries entries_by_path(const QString& text, const fs::path& folder) {
    static const QRegularExpression entry(
        R"re(("(?:[^"\\\n]|\\.)*")\s*:\s*\{(?=([^{}]*"(?:bytes|xxh3_128)"[^{}]*)))re");
    static const QRegularExpression group(QString(R"re("%1"\s*:\s*("(?:[^"\\\n]|\\.)*"))re").arg(group_key));
    static const QRegularExpression hash(R"re(("[0-9a-f]{32}"))re");
    ManifestEntries entries;
    for (const QRegularExpressionMatch& match : entry.globalMatch(text)) {
        const std::string path = matched_text(match);
        const QString fields = match.captured(2);
        std::error_code not_a_file;
        const std::size_t bytes = fs::file_size(folder / path, not_a_file);
        if (!not_a_file) {
            entries[path] = {matched_text(hash.match(fields)), bytes, matched_text(group.match(fields))};
        }
    }
    return entries;
}

/// Adds the files that have a hash in the text which no entry has claimed.
void add_entries_by_hash(const QString& text, const fs::path& folder, ManifestEntries& entries) {
    static const QRegularExpression hash("[0-9a-f]{32}");
    std::multiset<std::string> unclaimed;
    for (const QRegularExpressionMatch& match : hash.globalMatch(text)) {
        unclaimed.insert(match.captured().toStdString());
    }
    for (const auto& [path, entry] : entries) {
        unclaimed.extract(entry.hash);
    }
    for (const fs::directory_entry& file : fs::recursive_directory_iterator(folder)) {
        const std::string path = to_text(file.path().lexically_relative(folder));
        if (!entries.contains(path) && !file.is_symlink() && file.is_regular_file()) {
            if (const auto claimed = unclaimed.extract(content_hash_of_file(file))) {
                entries[path] = {claimed.value(), file.file_size()};
            }
        }
    }
}

} // namespace

Manifest read_manifest(const fs::path& folder) {
    Diagnostics ignored;
    const Bytes file = read_file(folder / manifest_name, Reporter(ignored, "")).value_or(Bytes());
    const std::string_view text = as_text(file);
    try {
        if (text == sealed(text.substr(0, text.rfind(seal_key)))) {
            return {Manifest::State::Sealed, entries_of_sealed(text)};
        }
    } catch (const Json::exception&) { // NOLINT(bugprone-empty-catch): it is then read as a damaged one.
    }
    const QString damaged = QString::fromUtf8(text.data(), std::ssize(text));
    if (!damaged.contains("\"xxh3_128\"")) {
        return {};
    }
    const bool has_end = damaged.contains("\"format\"") || damaged.contains("\"seal\"");
    Manifest manifest{has_end ? Manifest::State::Unsealed : Manifest::State::CutShort,
                      entries_by_path(damaged, folder)};
    add_entries_by_hash(damaged, folder, manifest.files);
    return manifest;
}

std::string manifest_text(const ManifestEntries& files) {
    Json listed = Json::object();
    for (const auto& [path, entry] : files) {
        listed[path] = {{"xxh3_128", entry.hash}, {"bytes", entry.bytes}};
        if (!entry.group.empty()) {
            listed[path][group_key] = entry.group;
        }
    }
    const std::string text = json_text({{"format", 1}, {"files", listed}});
    return sealed(std::string_view(text).substr(0, text.rfind("\n}")));
}

} // namespace orrery
