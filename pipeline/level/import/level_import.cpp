#include "pipeline/level/import/level_import.h"

#include "formats/base/checksum.h"
#include "formats/io/text.h"
#include "formats/source/yaml_format.h"
#include "pipeline/level/appearance.h"
#include "pipeline/level/check/links.h"
#include "pipeline/level/check/trigger_checks.h"
#include "pipeline/level/import/sheet_import.h"

namespace orrery {
namespace {

/// The first line of an imported level. The checksum tells a later import whether the level has been edited.
std::string import_mark(std::string_view body) {
    return fmt::format("# Imported by Orrery ({:08x}).\n", checksum(to_bytes(body)));
}

std::string text_of(const Level& level) {
    std::string body = fmt::format("format: {}\nkind: {}\n", source_format_version, level.info().name);
    for (const Entry& entry : level.settings.entries()) {
        body += fmt::format("{}: {}\n", format_key(*entry.field), format_value(entry.value));
    }
    body += level.objects.empty() ? "objects: []\n" : "objects:\n";
    for (const auto& [key, object] : level.objects) {
        body += fmt::format("  - {}\n", format_record(object));
    }
    return import_mark(body) + body;
}

/// Reports what `orrery check` would refuse in a level's text.
bool passes_checks(const ImportedLevel& imported, const Project& project, const Reporter& report) {
    Diagnostics problems;
    const Reporter noted(problems, "");
    if (const std::optional<Level> level = read_level(imported.text, noted, Schema::of(project.settings))) {
        const Appearances appearances(project.settings, level->kind);
        const RuleNames names(*level, project.settings, appearances);
        check_object_links(*level, appearances, names, /*is_prefab=*/false, noted);
        if (!has_errors(problems)) {
            check_triggers_can_fire(*level, project.settings, names, noted);
        }
    }
    for (const Diagnostic& problem : problems) {
        if (problem.severity == Severity::Error) {
            report.error("{}{}{}", imported.name.empty() ? "" : fmt::format("in the level '{}', ", imported.name),
                         problem.object.empty() ? "" : fmt::format("at '{}', ", problem.object), problem.message);
        }
    }
    return !has_errors(problems);
}

} // namespace

std::vector<ImportedLevel> import_levels(const fs::path& source, const Project& project, const Reporter& report) {
    const auto read = [](const fs::path& path, const Reporter& about_it) {
        return read_file(path, about_it, drawing::most_file_bytes);
    };
    const std::optional<Bytes> file = read(source, report);
    return file ? import_levels(*file, source, read, project, report) : std::vector<ImportedLevel>();
}

std::vector<ImportedLevel> import_levels(ByteView file, const fs::path& source, const drawing::FileReader& read,
                                         const Project& project, const Reporter& report) {
    const Vocabulary vocabulary(project);
    const auto meaning_of = [&vocabulary](const std::string& name) { return vocabulary.meaning_of(name); };
    std::optional<std::vector<drawing::Sheet>> sheets =
        drawing::read_drawing(file, source, {meaning_of, read}, report);
    if (!sheets) {
        return {};
    }
    std::vector<ImportedLevel> levels;
    for (drawing::Sheet& sheet : *sheets) {
        ImportedLevel& imported = levels.emplace_back(ImportedLevel{sheet.name});
        const std::optional<Level> level = import_sheet(std::move(sheet), vocabulary, imported, report);
        if (!level) {
            return {};
        }
        imported.text = text_of(*level);
        if (!passes_checks(imported, project, report)) {
            return {};
        }
    }
    return levels;
}

std::vector<std::string> describe_import(const ImportedLevel& level) {
    constexpr std::size_t most_named = 8;
    std::map<std::string, std::map<std::string, std::size_t>> by_reason;
    for (const drawing::Omission& omission : level.left_out) {
        ++by_reason[omission.why][omission.what];
    }
    std::vector<std::string> lines;
    if (level.shift != Pair{}) {
        lines.push_back(fmt::format("Moved everything by [{}, {}], as a level starts at 0, 0.",
                                    format_number(level.shift.x), format_number(level.shift.y)));
    }
    for (const auto& [why, things] : by_reason) {
        std::vector<std::string> names;
        for (const auto& [what, count] : things) {
            if (names.size() == most_named) {
                names.push_back(fmt::format("and {} more", things.size() - most_named));
                break;
            }
            names.push_back(count == 1 ? what : fmt::format("{} ({} times)", what, count));
        }
        lines.push_back(escape_controls(fmt::format("Left out {}: {}.", fmt::join(names, ", "), why)));
    }
    return lines;
}

bool is_untouched_import(ByteView file) {
    const std::string_view text = as_text(file);
    return text.starts_with(import_mark(text.substr(text.find('\n') + 1)));
}

} // namespace orrery
