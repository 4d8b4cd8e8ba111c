#include "editor/document/source_changes.h"

#include "editor/document/commands.h"
#include "formats/source/project.h"
#include "pipeline/project/source_file.h"
#include "pipeline/project/text_file.h"

#include <ranges>

namespace orrery::editor {
namespace {

std::optional<std::string> changed_text(const std::string& path, const std::string& text,
                                        const SourceChange& change, const Schema& schema) {
    if (path == project_file_name) {
        if (!change.of_project) {
            return text;
        }
        Diagnostics ignored;
        std::optional<Record> project = read_project(text, Reporter(ignored, ""));
        if (project) {
            change.of_project(*project);
        }
        return project ? rewrite_project(text, *project) : std::nullopt;
    }

    // An escape or a backslash may spell the same id another way.
    if (change.mention.empty() ||
        (text.find(change.mention) == std::string::npos && text.find_first_of("\\'") == std::string::npos)) {
        return text;
    }
    std::optional<std::string> if_unreadable =
        text.find(change.mention) == std::string::npos ? std::optional(text) : std::nullopt;
    if (change.of_level_text) {
        const std::optional<std::string> changed = change.of_level_text(text);
        return changed ? changed : if_unreadable;
    }
    const LevelText source(text, schema);
    if (!source.level()) {
        return if_unreadable;
    }
    Level level = *source.level();
    change.of_level(level);
    std::string changed = source.rewrite(level);
    return changed == text || reads_back_as(changed, level) ? std::optional(std::move(changed)) : std::nullopt;
}

/// Takes back what it has done, unless it is told to keep it.
class DiskTransaction {
public:
    DiskTransaction(fs::path root, Diagnostics& problems) : root_(std::move(root)), problems_(problems) {}
    DiskTransaction(const DiskTransaction&) = delete;

    ~DiskTransaction() {
        for (const std::function<void()>& undo : std::views::reverse(undos_)) {
            undo();
        }
    }

    bool write(const Output& file) {
        const Reporter report(problems_, file.path);
        const fs::path path = root_ / file.path;
        const std::optional<Bytes> before = read_file(path, report);
        if (!before || !write_file(path, file.bytes, report)) {
            return false;
        }
        undos_.emplace_back([=] { write_file(path, *before, report); });
        return true;
    }

    bool move(const std::string& from, const std::string& to) {
        if (!check_inside(ProjectFiles(root_), fs::path(from).parent_path(), Reporter(problems_, from))) {
            return false;
        }
        std::error_code error;
        if (fs::exists(root_ / to, error) && !fs::equivalent(root_ / from, root_ / to, error)) {
            Reporter(problems_, to).error("there is such a file already; choose another name");
            return false;
        }
        fs::create_directories((root_ / to).parent_path(), error);
        fs::rename(root_ / from, root_ / to, error);
        if (error) {
            Reporter(problems_, from).error("cannot move the file: {}", error.message());
            return false;
        }
        undos_.emplace_back([this, from, to] {
            std::error_code ignored;
            fs::rename(root_ / to, root_ / from, ignored);
        });
        return true;
    }

    void keep() { undos_.clear(); }

private:
    fs::path root_;
    Diagnostics& problems_;
    std::vector<std::function<void()>> undos_;
};

struct ChangePlan {
    std::vector<Output> writes;
    std::map<Document*, std::string> unsaved_texts;
    std::vector<Document*> in_step_with_disk;
    std::vector<Document*> changed_documents;
};

std::optional<ChangePlan> plan_change(Workspace& workspace, const SourceChange& change, Diagnostics& problems) {
    const ProjectFiles& files = workspace.saved_files();
    const Schema& schema = Schema::of(workspace.project().settings);
    ChangePlan plan{change.writes};
    for (const std::string& path : yaml_paths_of(workspace.project().catalogue)) {
        Diagnostics faults;
        const Bytes file = files.read(path, faults).value_or(Bytes());
        const std::string text = decode_text(file, Reporter(faults, path));
        Document* const open = workspace.find_document(path);
        const bool is_unsaved = open != nullptr && open->is_modified();
        const std::optional<std::string> saved = changed_text(path, text, change, schema);
        const std::optional<std::string> unsaved =
            is_unsaved ? changed_text(path, open->text(), change, schema) : saved;
        if (!saved || !unsaved || (*saved != text && has_errors(faults))) {
            Reporter(problems, path)
                .error("this file would have to change too, and it has errors; fix and save it first");
            return std::nullopt;
        }
        if (*saved != text) {
            plan.writes.push_back({path, encode_text_like(*saved, file)});
        }
        if (is_unsaved && *unsaved != open->text()) {
            plan.unsaved_texts[open] = *unsaved;
        }
        if (is_unsaved && *saved != text && !open->has_changed_on_disk()) {
            plan.in_step_with_disk.push_back(open);
        }
        if (open != nullptr &&
            (plan.unsaved_texts.contains(open) || std::ranges::count(plan.writes, path, &Output::path) > 0)) {
            plan.changed_documents.push_back(open);
        }
    }
    return plan;
}

/// Undoing in one file would bring back a name that the others have lost.
void forget_undo_steps(const ChangePlan& plan) {
    for (Document* document : plan.changed_documents) {
        const bool is_unsaved = document->is_modified();
        document->history().clear();
        if (is_unsaved) {
            document->history().resetClean();
        }
    }
}

} // namespace

std::vector<std::string> yaml_paths_of(const Catalogue& catalogue) {
    std::vector<std::string> paths{std::string(project_file_name)};
    for (const PathsById* group : {&catalogue.levels, &catalogue.prefabs}) {
        for (const auto& [id, path] : *group) {
            paths.push_back(path);
        }
    }
    return paths;
}

bool apply_everywhere(Workspace& workspace, const SourceChange& change, Diagnostics& problems) {
    workspace.refresh();
    const std::optional<ChangePlan> plan = plan_change(workspace, change, problems);
    DiskTransaction disk(workspace.root(), problems);
    if (!plan || !std::ranges::all_of(plan->writes, [&](const Output& file) { return disk.write(file); }) ||
        !std::ranges::all_of(change.moves, [&](const auto& move) { return disk.move(move.first, move.second); })) {
        return false;
    }
    disk.keep();

    for (const auto& [from, to] : change.moves) {
        if (Document* const open = workspace.find_document(from)) {
            open->set_path(to);
        }
    }
    for (Document* document : plan->in_step_with_disk) {
        document->disregard_disk();
    }
    for (const auto& [document, text] : plan->unsaved_texts) {
        document->history().push(new SwapContent(*document, change.label, document->parse(text), no_gesture));
    }
    workspace.refresh();
    if (!change.mention.empty()) {
        forget_undo_steps(*plan);
    }
    return true;
}

} // namespace orrery::editor
