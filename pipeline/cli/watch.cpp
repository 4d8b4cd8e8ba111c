#include "pipeline/cli/watch.h"

#include "pipeline/project/asset_kinds.h"
#include "pipeline/project/project.h"

#include <QCoreApplication>
#include <QFileSystemWatcher>
#include <QTimer>

namespace orrery::cli {
namespace {

/// Hidden files are left out, so a text editor's own files set off no bake.
std::vector<std::string> source_names(const ProjectFiles& files) {
    Diagnostics ignored;
    std::vector<std::string> names;
    for (const AssetKind& kind : asset_kinds()) {
        std::ranges::move(files.list(std::string(kind.folder), ignored), std::back_inserter(names));
    }
    return names;
}

bool has_changed_file(const ProjectFiles& files, const FileVersions& inputs) {
    return std::ranges::any_of(changed_paths(files.root(), inputs), [&](const std::string& path) {
        return inputs.at(path).kind == FileVersion::Kind::File ||
               version_of(files.root() / path).kind == FileVersion::Kind::File;
    });
}

/// Includes folders made since the bake, as files may be on their way into them.
QStringList watched_paths(const ProjectFiles& files, const FileVersions& inputs) {
    ReadLog log(files.root());
    source_names(files.logged_in(log));
    for (const auto& [path, version] : inputs) {
        log.note(path);
    }
    QStringList paths;
    for (const std::string& path : paths_to_watch(std::move(log).take())) {
        paths << QString::fromStdString(files.root() / path);
    }
    return paths;
}

} // namespace

void watch_project(const ProjectFiles& files, const std::function<FileVersions()>& bake) {
    constexpr int settle_ms = 120;
    int argument_count = 0;
    const QCoreApplication application(argument_count, nullptr);
    QFileSystemWatcher watcher;
    QTimer settle;
    settle.setSingleShot(true);
    std::vector<std::string> names = source_names(files);
    FileVersions inputs = bake();
    QObject::connect(&settle, &QTimer::timeout, [&] {
        // A replaced file is watched anew before the sources are listed, so that no change is missed.
        watcher.addPaths(watched_paths(files, inputs));
        const std::vector<std::string> old_names = std::exchange(names, source_names(files));
        if (names != old_names || has_changed_file(files, inputs)) {
            inputs = bake();
            settle.start(settle_ms);
        }
    });
    QObject::connect(&watcher, &QFileSystemWatcher::directoryChanged, [&settle] { settle.start(settle_ms); });
    QObject::connect(&watcher, &QFileSystemWatcher::fileChanged, [&settle] { settle.start(settle_ms); });
    settle.start(settle_ms);
    QCoreApplication::exec();
}

} // namespace orrery::cli
