#include "pipeline/project/git.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace orrery {

std::optional<Merged> merge_lines_with_git(std::string_view base, std::string_view ours, std::string_view theirs) {
    constexpr int most_conflicts_counted = 127; // A greater exit code is a failure.
    const QTemporaryDir folder;
    QStringList labels;
    QStringList paths;
    Diagnostics ignored;
    for (const auto& [name, text] : {std::pair("ours", ours), {"base", base}, {"theirs", theirs}}) {
        labels << "-L" << name;
        paths << folder.filePath(name);
        if (!folder.isValid() ||
            !write_file(paths.back().toStdString(), to_bytes(text), Reporter(ignored, ""), Durability::Cached)) {
            return std::nullopt;
        }
    }
    QProcess git;
    git.start("git", QStringList{"merge-file", "--stdout"} + labels + paths);
    if (!git.waitForFinished(-1) || git.exitStatus() != QProcess::NormalExit ||
        git.exitCode() > most_conflicts_counted) {
        return std::nullopt;
    }
    Merged merged{git.readAllStandardOutput().toStdString()};
    if (git.exitCode() > 0) {
        merged.conflicts.emplace_back("the same lines");
    }
    return merged;
}

std::string with_merge_attributes(std::string_view attributes) {
    // Takes the driver off any line for all YAML, which would claim workflows too. Other attributes stay.
    static const QRegularExpression only_the_driver(R"(^\*\.ya?ml[ \t]+merge=orrery[ \t]*(\r?\n|\z))",
                                                    QRegularExpression::MultilineOption);
    static const QRegularExpression among_others(R"(^(\*\.ya?ml\b.*?)[ \t]+merge=orrery(?=\s|\z))",
                                                 QRegularExpression::MultilineOption);
    QString text = QString::fromUtf8(attributes.data(), std::ssize(attributes));
    text.remove(only_the_driver).replace(among_others, R"(\1)");

    const QString line_end = text.contains("\r\n") ? "\r\n" : "\n";
    text += text.isEmpty() || text.endsWith('\n') ? "" : line_end;
    for (const char* pattern :
         {"orrery.yaml", "**/levels/*.yaml", "**/levels/*.yml", "**/prefabs/**/*.yaml", "**/prefabs/**/*.yml"}) {
        if (const QString line = pattern + QString(" merge=orrery"); !text.split(line_end).contains(line)) {
            text += line + line_end;
        }
    }
    return text.toStdString();
}

bool set_merge_driver(const fs::path& folder, const std::string& program, const Reporter& report) {
    // Git takes any failure for a conflict, and would leave our file with no markers if the program had gone.
    const std::string command = program + " merge %O %A %B %P; code=$?; [ $code -le 1 ] && exit $code; "
                                          "git merge-file -L ours -L base -L theirs %A %O %B";
    QProcess git;
    git.start("git", {"-C", QString::fromStdString(folder), "config", "--local", "merge.orrery.driver",
                      QString::fromStdString(command)});
    if (git.waitForFinished() && git.exitStatus() == QProcess::NormalExit && git.exitCode() == 0) {
        return true;
    }
    const QString reason =
        git.error() == QProcess::FailedToStart ? "git is not installed" : git.readAllStandardError().trimmed();
    report.error("git could not be set up ({}); run this in a clone", reason.toStdString());
    return false;
}

} // namespace orrery
