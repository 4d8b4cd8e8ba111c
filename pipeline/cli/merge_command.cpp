#include "formats/merge/conflict_markers.h"
#include "formats/platform/process.h"
#include "formats/source/project.h"
#include "pipeline/cli/command.h"
#include "pipeline/project/git.h"
#include "pipeline/project/text_file.h"

#include <QStandardPaths>

namespace orrery::cli {
namespace {

struct MergeOptions {
    std::vector<std::string> files;
    bool installs = false;
};

/// Quotes a word of the driver's command, which git passes to a shell.
std::string shell_quoted(const std::string& word) {
    return '\'' + QString::fromStdString(word).replace('\'', R"('\'')").replace('%', "%%").toStdString() + '\'';
}

void install_driver(const fs::path& project, Outcome& outcome) {
    const bool is_on_path = !QStandardPaths::findExecutable("orrery").isEmpty();
    // In an installed tree, the one in `bin` may be a launcher that the program cannot start without.
    const fs::path installed = sibling_program("../../bin/orrery").lexically_normal();
    const bool is_installed = sibling_program("").parent_path().filename() == "orrery" && fs::exists(installed);
    const std::string program =
        is_on_path ? "orrery" : shell_quoted(to_text(is_installed ? installed : sibling_program("orrery")));
    if (!set_merge_driver(project, program, Reporter(outcome.problems, to_text(project)))) {
        return;
    }
    const fs::path path = project / ".gitattributes";
    const Reporter report(outcome.problems, to_text(path));
    std::error_code ignored;
    const Bytes file = fs::exists(path, ignored) ? read_file(path, report).value_or(Bytes()) : Bytes();
    const std::string before = decode_text(file, report);
    const std::string after = with_merge_attributes(before);
    if (!has_errors(outcome.problems) &&
        (after == before || write_file(path, encode_text_like(after, file), report))) {
        outcome.text = "Git now merges this clone's levels by object and field.\n";
        outcome.text += after != before ? fmt::format("Commit {}, which has changed.\n", to_text(path)) : "";
    }
}

/// The schema of the project that holds the file, so that its own fields that name objects are known.
const Schema& schema_for(const fs::path& file) {
    Diagnostics ignored;
    const Reporter report(ignored, "");
    for (fs::path folder = fs::absolute(file); folder.has_relative_path();) {
        folder = folder.parent_path();
        if (const std::optional<Bytes> text = read_file(folder / project_file_name, report)) {
            const std::optional<Record> project = read_project(decode_source(*text, report), report);
            return project ? Schema::of(*project) : Schema::builtin();
        }
    }
    return Schema::builtin();
}

/// `files` are the base, ours and theirs. Text in an unknown encoding is merged as git would merge it.
std::optional<Merged> merge_contents(const std::array<Bytes, 3>& files, const Schema& schema) {
    Diagnostics faults;
    std::array<std::string, 3> texts;
    std::ranges::transform(files, texts.begin(),
                           [&faults](const Bytes& file) { return decode_text(file, Reporter(faults, "")); });
    if (!faults.empty()) {
        return merge_lines_with_git(as_text(files[0]), as_text(files[1]), as_text(files[2]));
    }
    Merged merged = merge_yaml(texts[0], texts[1], texts[2], schema, merge_lines_with_git);
    merged.text = as_text(encode_text_like(merged.text, files[1]));
    return merged;
}

void merge_files(const std::vector<std::string>& paths, Outcome& outcome) {
    const std::string& shown_path = paths.size() > 3 ? paths[3] : paths[1];
    std::array<Bytes, 3> files;
    for (std::size_t side = 0; side < files.size(); ++side) {
        files[side] = read_file(paths[side], Reporter(outcome.problems, paths[side])).value_or(Bytes());
    }
    if (has_errors(outcome.problems)) {
        return;
    }
    const Reporter report(outcome.problems, shown_path);
    const std::optional<Merged> merged = merge_contents(files, schema_for(shown_path));
    const Merged result = merged.value_or(
        Merged{with_conflict_markers(as_text(files[1]), as_text(files[2])), {"a file that is not text"}});
    write_file(paths[1], to_bytes(result.text), report);
    for (const std::string& conflict : result.conflicts) {
        report.error("both sides changed {}, or what names it; choose between the conflict markers", conflict);
    }
    outcome.json["conflicts"] = result.conflicts;
}

} // namespace

Action define_merge(CLI::App& app) {
    const auto options = std::make_shared<MergeOptions>();
    app.add_option("FILES", options->files,
                   "BASE OURS THEIRS [NAME]. The result replaces OURS, and messages call it NAME")
        ->type_name("");
    app.add_flag("--install", options->installs,
                 "Set git up to use it, in the clone that holds [PROJECT] or this folder");
    return [options](Outcome& outcome) {
        const std::vector<std::string>& files = options->files;
        if (options->installs && files.size() <= 1) {
            install_driver(files.empty() ? "." : files.front(), outcome);
        } else if (!options->installs && (files.size() == 3 || files.size() == 4)) {
            merge_files(files, outcome);
        } else {
            throw UsageError("give BASE OURS THEIRS [NAME], or --install [PROJECT]");
        }
    };
}

} // namespace orrery::cli
