#include "editor/document/project_step.h"

#include "editor/document/workspace.h"
#include "formats/io/hash/content_hash.h"
#include "pipeline/project/git.h"
#include "pipeline/project/text_file.h"

#include <QRegularExpression>

namespace orrery::editor {
namespace {

using Revision = ProjectStep::Revision;

const Revision* revision_of(const std::map<std::string, Revision>& revisions, const std::string& path) {
    const auto found = revisions.find(path);
    return found != revisions.end() ? &found->second : nullptr;
}

/// Reverts `revision` in a text that has changed since. Where both changed a value, the text's value wins.
std::optional<std::string> without_revision(const std::string& text, const Revision& revision,
                                            const Schema& schema) {
    static const QRegularExpression clash(R"(^<{7} .*?\n(.*?)^={7}\r?\n.*?^>{7} .*?\n)",
                                          QRegularExpression::MultilineOption |
                                              QRegularExpression::DotMatchesEverythingOption);
    Diagnostics ignored;
    const Reporter quiet(ignored, "");
    if (!parse_yaml(text, quiet)) {
        return std::nullopt;
    }
    const Merged merged = merge_yaml(decode_text(revision.after, quiet), text, decode_text(revision.before, quiet),
                                     schema, merge_lines_with_git);
    std::string settled = QString::fromStdString(merged.text).replace(clash, R"(\1)").toStdString();
    return parse_yaml(settled, quiet) ? std::optional(std::move(settled)) : std::nullopt;
}

Bytes contents_of(const fs::path& path) {
    Diagnostics ignored;
    return read_file(path, Reporter(ignored, "")).value_or(Bytes());
}

} // namespace

std::string ProjectStep::Plan::path_after(const std::string& path) const {
    const auto move = std::ranges::find(files.moves, path, &FileMove::from);
    return move != files.moves.end() ? move->to : path;
}

const Bytes* ProjectStep::Plan::new_file(const std::string& path) const {
    const Revision* const revision = revision_of(result.saved, path_after(path));
    return revision != nullptr ? &revision->after : nullptr;
}

const Bytes* ProjectStep::Plan::new_unsaved(const std::string& path) const {
    const Revision* const revision = revision_of(result.unsaved, path_after(path));
    return revision != nullptr ? &revision->after : nullptr;
}

const Rewrite* ProjectStep::rewrite() const {
    if (!is_made()) {
        return &change_.rewrite;
    }
    return change_.inverse ? &*change_.inverse : nullptr;
}

/// A move that something else has made already is left out. Moves are taken back last first, as a file may have
/// taken another's place.
std::vector<FileMove> ProjectStep::next_moves(const ProjectFiles& files) const {
    std::vector<FileMove> moves;
    for (std::size_t count = 0; count < change_.moves.size(); ++count) {
        const std::size_t index = is_made() ? change_.moves.size() - 1 - count : count;
        const FileMove& made = change_.moves[index];
        const FileMove move = is_made() ? FileMove{made.to, made.from} : made;
        const bool has_arrived = files.exists(move.to) && std::ranges::count(moves, move.to, &FileMove::from) == 0;
        if (files.exists(move.from) || (index == 0 && !has_arrived)) {
            moves.push_back(move);
        }
    }
    return moves;
}

std::optional<Bytes> ProjectStep::flipped(const std::string& path, const Bytes& file, const Revision* last,
                                          const Schema& schema) const {
    if (last != nullptr && last->after == file) {
        return last->before;
    }
    if (last == nullptr && (rewrite() == nullptr || last_flip_.untouched.contains(content_hash(file)))) {
        return file;
    }
    Diagnostics faults;
    const std::string text = decode_text(file, Reporter(faults, path));
    const std::optional<std::string> changed =
        rewrite() != nullptr ? rewritten(path, text, *rewrite(), schema) : without_revision(text, *last, schema);
    if (changed == text) {
        return file;
    }
    return changed && !has_errors(faults) ? std::optional(encode_text_like(*changed, file)) : std::nullopt;
}

bool ProjectStep::plan_source(const Workspace& workspace, const std::string& path, Plan& plan) const {
    const Schema& schema = Schema::of(workspace.project().settings);
    const auto note = [&](std::map<std::string, Revision>& revisions, const Bytes& before, const Revision* last) {
        std::optional<Bytes> after = flipped(path, before, last, schema);
        if (after == before) {
            plan.result.untouched.insert(content_hash(before));
        } else if (after) {
            revisions[plan.path_after(path)] = {before, *after};
        }
        return after.has_value();
    };
    Diagnostics reported_by_the_checker;
    const Revision* const last_saved = revision_of(last_flip_.saved, path);
    const Revision* const last_unsaved = revision_of(last_flip_.unsaved, path);
    const Document* const open = workspace.find_document(path);
    const Bytes file = workspace.saved_files().read(path, reported_by_the_checker).value_or(Bytes());
    // What was unsaved at the last flip may have been saved since.
    const bool is_as_left =
        last_saved != nullptr ? last_saved->after == file : last_flip_.untouched.contains(content_hash(file));
    const bool is_saved_since =
        last_unsaved != nullptr && !is_as_left &&
        (last_unsaved->after == file || (open != nullptr && !open->is_modified() && last_saved == nullptr));
    return note(plan.result.saved, file, is_saved_since ? last_unsaved : last_saved) &&
           (open == nullptr || !open->is_modified() ||
            note(plan.result.unsaved, open->bytes(), last_unsaved != nullptr ? last_unsaved : last_saved));
}

void ProjectStep::plan_other_files(const ProjectFiles& files, Plan& plan) const {
    const auto outputs_of = [](const Rewrite* any) {
        return any != nullptr && any->of_other_files ? any->of_other_files() : std::vector<Output>();
    };
    for (const Output& output : outputs_of(rewrite())) {
        Bytes before = contents_of(files.root() / output.path);
        const Revision* const last = revision_of(last_flip_.saved, output.path);
        Bytes after = last != nullptr && last->after == before ? last->before : output.bytes;
        if (after != before && !last_flip_.untouched.contains(content_hash(before))) {
            plan.files.writes.push_back({output.path, after});
            plan.result.saved[plan.path_after(output.path)] = {std::move(before), std::move(after)};
        }
    }
    // A file that has the new name in it already keeps that when the step is undone.
    for (const Output& output : outputs_of(!is_made() && change_.inverse ? &*change_.inverse : nullptr)) {
        if (plan.new_file(output.path) == nullptr) {
            plan.result.untouched.insert(content_hash(contents_of(files.root() / output.path)));
        }
    }
}

std::optional<ProjectStep::Plan> ProjectStep::plan(const Workspace& workspace, Diagnostics& problems) const {
    Plan plan{.files = {.moves = next_moves(workspace.saved_files())}};
    for (const std::string& path : yaml_paths_of(workspace.project().catalogue)) {
        if (!is_in_trash(plan.path_after(path)) && !plan_source(workspace, path, plan)) {
            Reporter(problems, path)
                .error("this file would have to change too, and it has errors; fix and save it first");
            return std::nullopt;
        }
        if (const Bytes* const file = plan.new_file(path)) {
            plan.files.writes.push_back({path, *file});
        }
    }
    plan_other_files(workspace.saved_files(), plan);
    return plan;
}

void ProjectStep::flip(FlipResult result) {
    ++flips_;
    last_flip_ = std::move(result);
}

} // namespace orrery::editor
