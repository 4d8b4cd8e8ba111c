#include "pipeline/cli/watch.h"

#include "pipeline/console/lock.h"
#include "pipeline/project/project.h"

#include <QCoreApplication>
#include <QFileSystemWatcher>
#include <QTimer>

namespace orrery::cli {
namespace {

using Stamps = std::map<fs::path, fs::file_time_type>;

/// These only say when to look. What is redone goes by content.
Stamps source_stamps(const ProjectFiles& files) {
    Diagnostics ignored;
    std::error_code gone;
    Stamps stamps{{files.root() / project_file_name, fs::last_write_time(files.root() / project_file_name, gone)}};
    stamps[files.root() / lock_file_name] = fs::last_write_time(files.root() / lock_file_name, gone);
    for (const std::string_view folder : source_folders) {
        for (const std::string& path : files.list(std::string(folder), ignored)) {
            stamps[files.root() / path] = fs::last_write_time(files.root() / path, gone);
        }
    }
    return stamps;
}

} // namespace

std::vector<fs::path> source_folders_of(const ProjectFiles& files) {
    std::vector<fs::path> folders{files.root()};
    std::error_code error;
    for (const std::string_view name : source_folders) {
        if (fs::is_directory(files.root() / name, error)) {
            folders.push_back(files.root() / name);
        }
        for (fs::recursive_directory_iterator entry(files.root() / name, error), end; !error && entry != end;
             entry.increment(error)) {
            if (std::error_code ignored; entry->is_directory(ignored)) {
                folders.push_back(entry->path());
            }
        }
    }
    std::ranges::sort(folders);
    return folders;
}

void watch_project(const ProjectFiles& files, const std::function<void()>& on_change) {
    constexpr int settle_ms = 120;
    int argument_count = 0;
    const QCoreApplication application(argument_count, nullptr);
    QFileSystemWatcher watcher;
    QTimer settle;
    settle.setSingleShot(true);
    Stamps known;
    const auto look = [&] {
        // A file that was replaced is watched anew. That comes first, so that a change during the bake is not
        // missed.
        for (const fs::path& folder : source_folders_of(files)) {
            watcher.addPath(QString::fromStdString(folder.string()));
        }
        Stamps stamps = source_stamps(files);
        for (const auto& [path, stamp] : stamps) {
            watcher.addPath(QString::fromStdString(path.string()));
        }
        if (std::exchange(known, stamps) != stamps) {
            on_change();
        }
    };
    QObject::connect(&settle, &QTimer::timeout, look);
    QObject::connect(&watcher, &QFileSystemWatcher::directoryChanged, [&settle] { settle.start(settle_ms); });
    QObject::connect(&watcher, &QFileSystemWatcher::fileChanged, [&settle] { settle.start(settle_ms); });
    look();
    QCoreApplication::exec();
}

} // namespace orrery::cli
