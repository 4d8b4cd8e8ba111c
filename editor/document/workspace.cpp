#include "editor/document/workspace.h"

#include "editor/document/qt_text.h"
#include "pipeline/bake/bake.h"
#include "pipeline/console/lock.h"
#include "pipeline/engine/cache_folder.h"
#include "pipeline/project/asset_kinds.h"
#include "pipeline/project/import.h"
#include "pipeline/project/source_file.h"
#include "pipeline/project/text_file.h"

#include <QRegularExpression>

namespace orrery::editor {
namespace {

std::map<std::string, fs::file_time_type> file_times_of(const fs::path& root,
                                                        std::initializer_list<PathsById> groups) {
    std::map<std::string, fs::file_time_type> times;
    std::error_code ignored;
    for (const PathsById& group : groups) {
        for (const auto& [id, path] : group) {
            times[path] = fs::last_write_time(root / path, ignored);
        }
    }
    return times;
}

std::string free_id(const std::string& stem, const PathsById& taken) {
    std::string id = stem;
    for (int copy = 2; taken.contains(id); ++copy) {
        id = fmt::format("{}-{}", stem, copy);
    }
    return id;
}

} // namespace

std::string id_for(const QString& name, std::string_view otherwise) {
    static const QRegularExpression accents(R"(\p{M})");
    static const QRegularExpression gaps(R"([^\p{L}\p{N}]+)");
    const QString plain = name.left(60).toLower().normalized(QString::NormalizationForm_KD).remove(accents);
    const QString id = plain.split(gaps, Qt::SkipEmptyParts).join('-');
    return id.isEmpty() ? std::string(otherwise) : composed(id.toStdString());
}

Workspace::Workspace(const fs::path& folder) : files_(folder) {
    // Programs write a file in several steps, so wait for them to finish.
    refresh_delay_.setSingleShot(true);
    refresh_delay_.setInterval(150);
    connect(this, &Workspace::edited, this, &Workspace::sources_changed);
    connect(&refresh_delay_, &QTimer::timeout, this, &Workspace::refresh);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &refresh_delay_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &refresh_delay_, qOverload<>(&QTimer::start));
}

std::unique_ptr<Workspace> Workspace::open(const fs::path& folder, Diagnostics& problems) {
    std::unique_ptr<Workspace> workspace(new Workspace(folder));
    if (!load_project(workspace->files_, problems)) {
        return nullptr;
    }
    workspace->refresh();
    CacheFolder(default_cache_folder(workspace->files_)).trim(default_cache_bytes);
    return workspace;
}

Document* Workspace::find_document(const std::string& path) const {
    const auto found = std::ranges::find(documents_, path, &Document::path);
    return found != documents_.end() ? found->get() : nullptr;
}

Document* Workspace::open_document(const std::string& path, Diagnostics& problems) {
    if (Document* const open = find_document(path)) {
        return open;
    }
    std::optional<Bytes> file = files_.read(path, problems);
    return file ? &open_document(path, std::move(*file)) : nullptr;
}

Document& Workspace::open_document(const std::string& path, Bytes file) {
    documents_.push_back(std::make_unique<Document>(root(), path, std::move(file), project_.settings, prefabs()));
    Document* const document = documents_.back().get();
    history_.mark_steps_in(*document);
    if (document->is_project()) {
        // Queued, because the history only counts a change once the document has announced it.
        connect(document, &Document::changed, this, &Workspace::reload_project, Qt::QueuedConnection);
    } else if (document->level_id().empty()) {
        connect(document, &Document::changed, this, [this, document] { forget_prefabs(document); });
    }
    connect(document, &Document::changed, this, &Workspace::edited);
    watch_folders();
    return *document;
}

void Workspace::close_document(const Document& document) {
    const bool loses_changes = document.is_modified();
    if (document.level()) {
        artwork_.forget(*document.level());
    }
    std::erase_if(documents_, [&](const std::unique_ptr<Document>& open) { return open.get() == &document; });
    forget_prefabs(nullptr);
    if (loses_changes) {
        reload_project();
        Q_EMIT edited();
    }
}

void Workspace::move_document(const FileMove& move) {
    const auto transfer = [&move](auto& from, auto& to) {
        const auto found = std::ranges::find(from, move.from, &Document::path);
        if (found == from.end()) {
            return false;
        }
        to.push_back(std::move(*found));
        from.erase(found);
        to.back()->set_path(move.to);
        return true;
    };
    if (Document* const open = find_document(move.from); open != nullptr && is_in_trash(move.to)) {
        Q_EMIT document_leaving(open);
        if (open->level()) {
            artwork_.forget(*open->level());
        }
        transfer(documents_, trashed_);
    } else if (open != nullptr) {
        open->set_path(move.to);
    } else if (transfer(trashed_, documents_)) {
        documents_.back()->drawables().forget();
        Q_EMIT document_returned(documents_.back().get());
    }
}

const Level* Workspace::prefab(const std::string& id) {
    const auto path = project_.catalogue.prefabs.find(id);
    if (path == project_.catalogue.prefabs.end()) {
        return nullptr;
    }
    if (const Document* const open = find_document(path->second)) {
        return open->level() ? &*open->level() : nullptr;
    }
    const auto [entry, is_new] = prefabs_.try_emplace(id);
    Diagnostics reported_by_the_checker;
    const Reporter quiet(reported_by_the_checker, "");
    if (const std::optional<Bytes> file =
            is_new ? files_.read(path->second, reported_by_the_checker) : std::nullopt) {
        entry->second = read_level(decode_text(*file, quiet), quiet, Schema::of(project_.settings));
    }
    return entry->second ? &*entry->second : nullptr;
}

std::string Workspace::prefab_id_of(const std::string& path) const {
    const PathsById& paths = project_.catalogue.prefabs;
    const auto found = std::ranges::find(paths, path, [](const auto& entry) { return entry.second; });
    return found != paths.end() ? found->first : "";
}

void Workspace::forget_prefabs(const Document* edited) {
    prefabs_.clear();
    for (const std::unique_ptr<Document>& document : documents_) {
        if (document.get() != edited) {
            document->drawables().forget();
        }
    }
    Q_EMIT prefabs_changed();
}

std::string Workspace::new_id(Referent referent, const QString& name) {
    refresh();
    return free_id(id_for(name, noun_for(referent)), paths_of(referent, project_.catalogue));
}

std::optional<std::string> Workspace::create_file(Referent referent, const QString& name,
                                                  std::string_view extension, ByteView bytes,
                                                  Diagnostics& problems) {
    std::string id = new_id(referent, name);
    const std::string path = fmt::format("{}/{}{}", folder_for(referent), id, extension);
    if (!write_inside(files_, path, bytes, Reporter(problems, path))) {
        return std::nullopt;
    }
    refresh();
    return id;
}

std::vector<std::string> Workspace::import_assets(const std::vector<fs::path>& sources, Referent referent,
                                                  Diagnostics& problems) {
    std::vector<std::string> ids = orrery::import_assets(files_, sources, referent, problems);
    refresh();
    return ids;
}

ProjectFiles Workspace::snapshot() const {
    return snapshot_for_later()();
}

std::function<ProjectFiles()> Workspace::snapshot_for_later(const Document* left_out) const {
    std::map<std::string, std::function<Bytes()>> unsaved;
    for (const std::unique_ptr<Document>& document : documents_) {
        if (document->is_modified() && document.get() != left_out) {
            unsaved[document->path()] = document->bytes_for_later();
        }
    }
    return [saved = files_, unsaved = std::move(unsaved)] {
        ProjectFiles files = saved;
        for (const auto& [path, bytes] : unsaved) {
            files.lay_over(path, bytes());
        }
        return files;
    };
}

Project Workspace::read_project() const {
    ProjectFiles files = files_;
    if (const Document* const open = find_document(std::string(project_file_name))) {
        files.lay_over(open->path(), open->bytes());
    }
    Diagnostics reported_by_the_checker;
    return load_project(files, reported_by_the_checker).value_or(Project{});
}

void Workspace::reload_project() {
    Project project = read_project();
    if (project.settings != project_.settings || project.catalogue != project_.catalogue) {
        const auto differs = [&](FieldKey key) {
            return project.settings.value(key) != project_.settings.value(key);
        };
        if (differs(key::assets) || differs(key::spins) || differs(key::animations) || differs(key::font) ||
            differs(key::filter) || project.catalogue != project_.catalogue) {
            artwork_.forget();
        }
        project_ = std::move(project);
        artwork_.forget_sources();
        for (const std::unique_ptr<Document>& document : documents_) {
            document->set_schema(Schema::of(project_.settings));
        }
        forget_prefabs(nullptr);
        Q_EMIT project_changed();
    }
    Q_EMIT sources_changed();
}

void Workspace::refresh() {
    Diagnostics reported_by_the_checker;
    settle_journal(files_, reported_by_the_checker);
    for (const std::unique_ptr<Document>& document : documents_) {
        if (!document->has_changed_on_disk()) {
            continue;
        }
        if (document->is_modified()) {
            Q_EMIT conflict_found(document.get());
        } else {
            document->reload();
        }
    }
    const Catalogue catalogue = scan_catalogue(files_, reported_by_the_checker);
    FileTimes assets =
        file_times_of(root(), {catalogue.sprites, catalogue.aseprite_sheets, catalogue.models, catalogue.sounds,
                               catalogue.tracks, catalogue.fonts, catalogue.heightmaps, catalogue.side_files,
                               catalogue.textures, catalogue.photos});
    FileTimes sources =
        file_times_of(root(), {catalogue.levels,
                               catalogue.prefabs,
                               {{"", std::string(project_file_name)}, {"lock", std::string(lock_file_name)}}});
    if (assets != asset_times_) {
        artwork_.forget();
        Q_EMIT project_changed();
    }
    if (assets != asset_times_ || sources != source_times_) {
        asset_times_ = std::move(assets);
        source_times_ = std::move(sources);
        reload_project();
        forget_prefabs(nullptr);
    }
    watch_folders();
}

/// Watching a folder shows files that come and go, but not one that is written in place.
void Workspace::watch_folders() {
    std::set<fs::path> paths{root()};
    for (const AssetKind& kind : asset_kinds()) {
        paths.insert(root() / kind.folder);
    }
    for (const auto& [path, modified] : asset_times_) {
        paths.insert({root() / path, (root() / path).parent_path()});
    }
    for (const auto& [path, modified] : source_times_) {
        paths.insert(root() / path);
    }
    for (const std::unique_ptr<Document>& document : documents_) {
        paths.insert(root() / document->path());
    }
    const QStringList watched = watcher_.files() + watcher_.directories();
    for (const QString& path : watched) {
        paths.erase(to_path(path));
    }
    std::error_code ignored;
    for (const fs::path& path : paths) {
        if (fs::exists(path, ignored)) {
            watcher_.addPath(to_qt(to_text(path)));
        }
    }
}

} // namespace orrery::editor
