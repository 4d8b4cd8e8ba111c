#include "editor/document/project_history.h"

#include "editor/document/workspace.h"

namespace orrery::editor {
namespace {

/// Stands for one flip of a step in one history. The mark itself changes only that history's document.
class StepMark final : public QUndoCommand {
public:
    StepMark(const QString& label, std::shared_ptr<ProjectStep> flipped, Document* document)
        : QUndoCommand(label), step(std::move(flipped)), document_(document) {}

    const std::shared_ptr<ProjectStep> step;

    /// What the document holds on the mark's other side. Nothing if it is the same on both.
    mutable std::optional<Content> other;

    void redo() override { swap(); }
    void undo() override { swap(); }

private:
    void swap() {
        if (other) {
            document_->swap_content(*other);
        }
    }

    Document* document_;
};

const StepMark* mark_at(const QUndoStack& history, int index) {
    return dynamic_cast<const StepMark*>(history.command(index));
}

bool is_mark_of(const ProjectStep& step, const StepMark* mark) {
    return mark != nullptr && mark->step.get() == &step;
}

bool is_beside_mark(const QUndoStack& history, const ProjectStep& step) {
    return is_mark_of(step, mark_at(history, history.index() - 1)) ||
           is_mark_of(step, mark_at(history, history.index()));
}

/// Moves a history past the mark of a step that has just flipped, or adds a mark if none is adjacent.
/// `new_content` is called unless the mark already holds the content for its other side.
void pass_mark(QUndoStack& history, const std::shared_ptr<ProjectStep>& step, Document* document,
               const std::function<std::optional<Content>()>& new_content) {
    for (const int index : {history.index() - 1, history.index()}) {
        if (const StepMark* const mark = mark_at(history, index); is_mark_of(*step, mark)) {
            if (!mark->other) {
                mark->other = new_content();
            }
            history.setIndex(index < history.index() ? index : index + 1);
            return;
        }
    }
    auto* mark = new StepMark(step->is_made() ? step->label() : QObject::tr("Take back “%1”").arg(step->label()),
                              step, document);
    mark->other = new_content();
    history.push(mark);
}

/// What a flip means for one open document.
struct Follower {
    Document* document = nullptr;
    std::optional<Bytes> text;
    std::optional<Bytes> file; ///< Nothing while the user has yet to settle another program's change to it.

    Follower(Document& open, const ProjectStep::Plan& plan) : document(&open) {
        const Bytes* const new_file = plan.new_file(open.path());
        if (const Bytes* const new_text = open.is_modified() ? plan.new_unsaved(open.path()) : new_file) {
            text = *new_text;
        }
        if (!open.has_changed_on_disk()) {
            file = new_file != nullptr ? *new_file : open.saved_bytes();
        }
    }

    void follow(const std::shared_ptr<ProjectStep>& step, const Schema& schema) const {
        pass_mark(document->history(), step, document, [&] {
            const bool has_new_types = document->level() && document->level()->schema != &schema;
            return text || has_new_types
                       ? std::optional(document->parse_file(text ? *text : document->bytes(), schema))
                       : std::nullopt;
        });
        if (file) {
            document->follow_disk(*file);
        } else if (!document->is_modified()) {
            document->history().resetClean();
        }
    }
};

/// Refuses to move a file to the trash if that would hide edits made after the step.
bool check_nothing_is_lost(const Workspace& workspace, const ProjectStep& step, const FileMove& move,
                           Diagnostics& problems) {
    Document* const open = is_in_trash(move.to) ? workspace.find_document(move.from) : nullptr;
    if (open != nullptr && open->is_modified() && !is_beside_mark(open->history(), step)) {
        Reporter(problems, move.from).error("this file would go to the trash; save or undo its changes first");
        return false;
    }
    return true;
}

} // namespace

bool ProjectHistory::apply(SourceChange change, Diagnostics& problems) {
    return flip(std::make_shared<ProjectStep>(std::move(change)), problems);
}

bool ProjectHistory::undo(QUndoStack& history, Diagnostics& problems) {
    if (const StepMark* const mark = mark_at(history, history.index() - 1)) {
        return flip(std::shared_ptr(mark->step), problems);
    }
    history.undo();
    return true;
}

const Document* ProjectHistory::work_trashed_by_undo(const QUndoStack& history) const {
    const StepMark* const mark = mark_at(history, history.index() - 1);
    if (mark == nullptr) {
        return nullptr;
    }
    for (const FileMove& move : mark->step->next_moves(workspace_.saved_files())) {
        Document* const open = is_in_trash(move.to) ? workspace_.find_document(move.from) : nullptr;
        if (open != nullptr && !open->is_modified() && !is_beside_mark(open->history(), *mark->step)) {
            return open;
        }
    }
    return nullptr;
}

bool ProjectHistory::redo(QUndoStack& history, Diagnostics& problems) {
    if (const StepMark* const mark = mark_at(history, history.index())) {
        return flip(std::shared_ptr(mark->step), problems);
    }
    history.redo();
    return true;
}

void ProjectHistory::mark_steps_in(Document& document) const {
    for (int index = 0; index < marks_.count(); ++index) {
        document.history().push(new StepMark(marks_.text(index), mark_at(marks_, index)->step, &document));
    }
    document.history().setIndex(marks_.index());
    document.history().setClean();
}

bool ProjectHistory::flip(const std::shared_ptr<ProjectStep>& step, Diagnostics& problems) {
    workspace_.refresh();
    workspace_.reload_project();
    std::optional<ProjectStep::Plan> plan = step->plan(workspace_, problems);
    const auto is_safe = [&](const FileMove& move) {
        return step->is_new() || check_nothing_is_lost(workspace_, *step, move, problems);
    };
    if (!plan || !std::ranges::all_of(plan->files.moves, is_safe)) {
        return false;
    }
    if (step->is_new() && plan->is_empty()) {
        return true;
    }
    std::vector<Follower> followers;
    for (const std::unique_ptr<Document>& document : workspace_.documents()) {
        followers.emplace_back(*document, *plan);
    }
    if (!change_files(workspace_.saved_files(), plan->files, problems)) {
        return false;
    }

    step->flip(std::move(plan->result));
    pass_mark(marks_, step, nullptr, [] { return std::nullopt; });
    for (const FileMove& move : plan->files.moves) {
        workspace_.move_document(move);
        if (Document* const returned = is_in_trash(move.from) ? workspace_.find_document(move.to) : nullptr) {
            followers.emplace_back(*returned, ProjectStep::Plan{});
        }
    }
    // `orrery.yaml` goes first, as it holds the types that the levels are read with.
    const auto levels =
        std::ranges::partition(followers, [](const Follower& each) { return each.document->is_project(); });
    for (const Follower& settings : std::ranges::subrange(followers.begin(), levels.begin())) {
        settings.follow(step, Schema::builtin());
    }
    const Schema& schema = Schema::of(workspace_.read_project().settings);
    for (const Follower& level : levels) {
        level.follow(step, schema);
        level.document->set_schema(schema);
    }
    workspace_.reload_project();
    workspace_.refresh();
    Q_EMIT flipped(step->label(), step->is_made());
    return true;
}

} // namespace orrery::editor
