#include "editor/document/recovery.h"

#include "editor/document/commands.h"
#include "editor/document/qt_text.h"
#include "formats/io/hash/content_hash.h"
#include "formats/io/json.h"
#include "pipeline/project/text_file.h"

#include <QUuid>

namespace orrery::editor {
namespace {

constexpr std::string_view copy_extension = ".unsaved";

QString lock_path_in(const fs::path& folder) {
    return to_qt(to_text(folder / "lock"));
}

std::vector<fs::path> entries_in(const fs::path& folder) {
    std::error_code ignored;
    return {fs::directory_iterator(folder, ignored), fs::directory_iterator()};
}

} // namespace

Recovery::Recovery(Workspace& workspace)
    : workspace_(workspace),
      folder_(workspace.root() / private_folder / "recovery" /
              QUuid::createUuid().toString(QUuid::Id128).toStdString()),
      lock_(lock_path_in(folder_)) {
    writer_.emplace([this](const Diagnostics& problems) {
        if (!problems.empty()) {
            Q_EMIT failed(problems);
        }
    });
    delay_.setSingleShot(true);
    delay_.setInterval(700);
    connect(&delay_, &QTimer::timeout, this, [this] { writer_->start(plan_copies()); });
    const auto schedule = [this] {
        if (!delay_.isActive()) {
            delay_.start();
        }
    };
    connect(&workspace, &Workspace::sources_changed, this, schedule);
    // The older copies have names that the files no longer have.
    connect(&workspace.history(), &ProjectHistory::flipped, this, [this] { writer_->start(plan_copies()); });
}

Recovery::~Recovery() {
    writer_.reset();
    lock_.unlock();
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

std::function<Diagnostics()> Recovery::plan_copies() {
    struct Copy {
        std::string path;
        Bytes saved;
        std::function<Bytes()> unsaved;
    };
    std::map<fs::path, Copy> copies;
    for (const std::unique_ptr<Document>& document : workspace_.documents()) {
        if (document->is_modified()) {
            const fs::path file = folder_ / content_hash(to_bytes(document->path())).append(copy_extension);
            copies[file] = {document->path(), document->saved_bytes(), document->bytes_for_later()};
        }
    }
    if (std::error_code ignored; !copies.empty() && !lock_.isLocked()) {
        fs::create_directories(folder_, ignored);
        lock_.tryLock();
    }
    return [folder = folder_, copies = std::move(copies)] {
        Diagnostics problems;
        for (const auto& [file, copy] : copies) {
            const Json entry{{"path", copy.path},
                             {"saved", Json::binary(copy.saved)},
                             {"unsaved", Json::binary(copy.unsaved())}};
            write_file(file, Json::to_cbor(entry), Reporter(problems, copy.path));
        }
        for (const fs::path& file : entries_in(folder)) {
            if (std::error_code ignored; file.extension() == copy_extension && !copies.contains(file)) {
                fs::remove(file, ignored);
            }
        }
        return problems;
    };
}

/// If the file has changed since the copy was made, the document sees the usual conflict with the disk.
Document* Recovery::restore_copy(const fs::path& file) {
    Diagnostics ignored;
    const Reporter quiet(ignored, "");
    const Json entry = Json::from_cbor(read_file(file, quiet).value_or(Bytes()), true, false);
    if (!entry.is_object() || !entry.value("path", Json()).is_string() ||
        !entry.value("saved", Json()).is_binary() || !entry.value("unsaved", Json()).is_binary()) {
        return nullptr;
    }
    const fs::path path = fs::path(entry["path"].get<std::string>()).lexically_normal();
    const Bytes& unsaved = entry["unsaved"].get_binary();
    if (path.is_absolute() || !is_yaml_path(path) || *path.begin() == ".." ||
        workspace_.saved_files().read(path, ignored) == unsaved) {
        return nullptr;
    }
    Document* const open = workspace_.find_document(path);
    Document& document = open != nullptr ? *open : workspace_.open_document(path, entry["saved"].get_binary());
    document.history().push(new SwapContent(document, tr("Recover Unsaved Changes"),
                                            document.parse(decode_text(unsaved, quiet)), no_gesture));
    return &document;
}

std::vector<Document*> Recovery::restore() {
    std::vector<Document*> restored;
    std::vector<fs::path> abandoned;
    for (const fs::path& folder : entries_in(folder_.parent_path())) {
        QLockFile lock(lock_path_in(folder));
        lock.setStaleLockTime(0);
        if (folder == folder_ || !lock.tryLock()) {
            continue;
        }
        abandoned.push_back(folder);
        for (const fs::path& file : entries_in(folder)) {
            if (Document* const document = file.extension() == copy_extension ? restore_copy(file) : nullptr) {
                restored.push_back(document);
            }
        }
    }
    // The old copies go only once there are new ones.
    if (plan_copies()().empty()) {
        for (const fs::path& folder : abandoned) {
            std::error_code ignored;
            fs::remove_all(folder, ignored);
        }
    }
    return restored;
}

} // namespace orrery::editor
