#include "editor/document/document.h"

#include "editor/document/commands.h"
#include "formats/source/project.h"
#include "pipeline/project/text_file.h"

namespace orrery::editor {

Document::Document(fs::path root, std::string path, Bytes file)
    : root_(std::move(root)), path_(std::move(path)), file_(std::move(file)), content_(content_of_file()) {}

std::string Document::level_id() const {
    return path_ == project_file_name ? "" : fs::path(path_).stem().string();
}

Content Document::parse(std::string text) const {
    const auto source = std::make_shared<const LevelText>(std::move(text));
    return {source, level_id().empty() ? std::nullopt : source->level()};
}

/// A file with bytes that are not text opens as text only. An edit on the canvas would replace them unseen.
Content Document::content_of_file() const {
    Diagnostics problems;
    Content content = parse(decode_text(file_, Reporter(problems, path_)));
    if (has_errors(problems)) {
        content.level.reset();
    }
    return content;
}

std::string Document::text() const {
    return content_.level ? content_.source->rewrite(*content_.level) : content_.source->text();
}

Bytes Document::bytes() const {
    Diagnostics ignored;
    const std::string now = text();
    return now == decode_text(file_, Reporter(ignored, path_)) ? file_ : encode_text_like(now, file_);
}

void Document::select(Selection selection) {
    if (selection != selection_) {
        selection_ = std::move(selection);
        Q_EMIT selection_changed();
    }
}

void Document::modify(const std::function<void(Content&)>& change) {
    change(content_);
    const auto dropped =
        std::erase_if(selection_, [this](ObjectKey key) { return !level() || !level()->objects.contains(key); });
    Q_EMIT changed();
    if (dropped > 0) {
        Q_EMIT selection_changed();
    }
}

std::optional<Bytes> Document::read_disk() const {
    Diagnostics ignored;
    return read_file(root_ / path_, Reporter(ignored, path_), limits::yaml_bytes);
}

bool Document::has_changed_on_disk() const {
    const std::optional<Bytes> disk = read_disk();
    return disk && *disk != file_;
}

void Document::reload() {
    if (std::optional<Bytes> disk = read_disk()) {
        file_ = std::move(*disk);
        history_.push(new SwapContent(*this, tr("Reload from Disk"), content_of_file(), no_gesture));
        history_.setClean();
    }
}

bool Document::save(Diagnostics& problems) {
    const Reporter report(problems, path_);
    if (bytes().size() > limits::yaml_bytes) {
        report.error(
            "it would be over the limit of {} MiB and could not be opened again, so it is left alone; undo "
            "some sculpting, or split the level",
            limits::yaml_bytes >> 20);
        return false;
    }
    if (content_.level && !reads_back_as(text(), *content_.level)) {
        report.error("the edits cannot be written into the file as it is laid out, so it is left alone; undo them, "
                     "and fix its errors as text");
        return false;
    }
    Bytes now = bytes();
    if (now != read_disk() && !write_file(root_ / path_, now, report)) {
        return false;
    }
    file_ = std::move(now);
    history_.setClean();
    return true;
}

} // namespace orrery::editor
