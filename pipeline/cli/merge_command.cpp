#include "formats/merge/merge.h"
#include "formats/source/record_reader.h"
#include "pipeline/cli/command.h"
#include "pipeline/project/programs.h"
#include "pipeline/project/text_file.h"

#include <QProcess>
#include <QStandardPaths>

namespace orrery::cli {
namespace {

struct MergeOptions {
    std::vector<std::string> files;
    bool installs = false;
};

/// Git gives the driver to a shell.
std::string shell_quoted(const std::string& word) {
    return '\'' + QString::fromStdString(word).replace('\'', R"('\'')").replace('%', "%%").toStdString() + '\'';
}

void add_merge_attribute(const fs::path& project, Outcome& outcome) {
    const fs::path path = project / ".gitattributes";
    const Reporter report(outcome.problems, path.string());
    std::error_code ignored;
    const std::optional<Bytes> file = fs::exists(path, ignored) ? read_file(path, report) : Bytes();
    std::string text = file ? decode_text(*file, report) : "";
    if (!has_errors(outcome.problems) && text.find("merge=orrery") == std::string::npos) {
        text += text.empty() || text.ends_with('\n') ? "" : "\n";
        write_file(path, encode_text_like(text + "*.yaml merge=orrery\n*.yml merge=orrery\n", *file), report);
    }
}

void install_driver(const fs::path& project, Outcome& outcome) {
    const bool is_on_path = !QStandardPaths::findExecutable("orrery").isEmpty();
    const std::string program = is_on_path ? "orrery" : shell_quoted(sibling_program("orrery").string());
    QProcess git;
    git.start("git", {"-C", QString::fromStdString(project), "config", "--local", "merge.orrery.driver",
                      QString::fromStdString(program + " merge %O %A %B %P")});
    if (!git.waitForFinished() || git.exitStatus() != QProcess::NormalExit || git.exitCode() != 0) {
        const QString reason =
            git.error() == QProcess::FailedToStart ? "git is not installed" : git.readAllStandardError().trimmed();
        Reporter(outcome.problems, project.string())
            .error("git could not be set up ({}); run this in a clone", reason.toStdString());
        return;
    }
    add_merge_attribute(project, outcome);
    outcome.text = "Git now merges this clone's levels by object and field.\n";
}

/// Its lists may not mean what they mean now. Any other fault in a text is left to the merge.
void refuse_newer_format(std::string_view text, const Reporter& report) {
    Diagnostics ignored;
    const std::optional<YamlTree> tree = parse_yaml(text, Reporter(ignored, ""));
    if (tree && tree->root().kind == YamlNode::Kind::Map) {
        check_format(tree->root(), report);
    }
}

void merge_files(const std::vector<std::string>& paths, Outcome& outcome) {
    const std::string& shown_path = paths.size() > 3 ? paths[3] : paths[1];
    std::array<Bytes, 3> files;
    std::array<std::string, 3> texts;
    for (std::size_t side = 0; side < files.size(); ++side) {
        const Reporter report(outcome.problems, paths.size() > 3 ? shown_path : paths[side]);
        files[side] = read_file(paths[side], report, limits::yaml_bytes).value_or(Bytes());
        texts[side] = decode_text(files[side], report);
        refuse_newer_format(texts[side], report);
    }
    if (has_errors(outcome.problems)) {
        return;
    }
    const Merged merged = merge_yaml(texts[0], texts[1], texts[2]);
    const Reporter report(outcome.problems, shown_path);
    write_file(paths[1], encode_text_like(merged.text, files[1]), report);
    for (const std::string& conflict : merged.conflicts) {
        report.error("both sides changed {}; choose between the conflict markers", conflict);
    }
    outcome.json["conflicts"] = merged.conflicts;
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
