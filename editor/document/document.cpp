#include "editor/document/document.h"

#include "editor/document/commands.h"
#include "editor/document/drawables.h"
#include "formats/source/project.h"
#include "pipeline/project/catalogue.h"
#include "pipeline/project/git.h"
#include "pipeline/project/source_file.h"
#include "pipeline/project/text_file.h"

namespace orrery::editor {
namespace {

std::string text_of_file(const Bytes& file) {
    Diagnostics ignored;
    return decode_text(file, Reporter(ignored, ""));
}

Bytes bytes_in_place_of(const Bytes& file, std::string_view text) {
    return text == text_of_file(file) ? file : encode_text_like(text, file);
}

const Record& no_settings() {
    static const Record settings(project_table());
    return settings;
}

} // namespace

Document::Document(fs::path root, std::string path, Bytes file, const Record& settings, PrefabFinder find_prefab)
    : root_(std::move(root)),
      path_(std::move(path)),
      file_(std::move(file)),
      schema_(&Schema::of(settings)),
      content_(parse_file(file_, *schema_)),
      drawables_(std::make_unique<Drawables>(*this, settings, std::move(find_prefab))),
      retyping_(begin_gesture()) {}

Document::Document(fs::path root, std::string path, Bytes file)
    : Document(std::move(root), std::move(path), std::move(file), no_settings(),
               [](const std::string& /*id*/) { return nullptr; }) {}

Document::~Document() = default;

bool Document::is_project() const {
    return path_ == project_file_name;
}

std::string Document::level_id() const {
    return fs::path(path_).parent_path() == levels_folder ? composed(to_text(fs::path(path_).stem())) : "";
}

Content Document::parse(std::string text) const {
    return parse(std::move(text), *schema_);
}

Content Document::parse(std::string text, const Schema& schema) const {
    const auto source = std::make_shared<const LevelText>(std::move(text), schema);
    if (Diagnostics ignored; is_project()) {
        return {.source = source, .project = read_project(source->text(), Reporter(ignored, ""))};
    }
    return {source, source->level()};
}

/// A file with bytes that are not text opens as text only. An edit elsewhere would replace them unseen.
Content Document::parse_file(const Bytes& file, const Schema& schema) const {
    Diagnostics problems;
    Content content = parse(decode_text(file, Reporter(problems, path_)), schema);
    return has_errors(problems) ? Content{content.source} : std::move(content);
}

Bytes Document::bytes() const {
    return bytes_in_place_of(file_, text());
}

std::function<Bytes()> Document::bytes_for_later() const {
    return [file = file_, content = std::make_shared<const Content>(content_)] {
        return bytes_in_place_of(file, content->text());
    };
}

void Document::select(Selection selection) {
    std::erase_if(selection, [this](ObjectKey key) { return !has_object(key); });
    if (selection != selection_) {
        selection_ = std::move(selection);
        member_.clear();
        Q_EMIT selection_changed();
    }
}

void Document::select_member(std::string id) {
    if (id != member_) {
        member_ = std::move(id);
        Q_EMIT selection_changed();
    }
}

void Document::set_layers(Layers layers) {
    layers_ = std::move(layers);
    Selection kept = selection_;
    std::erase_if(
        kept, [this](ObjectKey key) { return !layers_.is_editable(level()->objects.at(key).text(key::layer)); });
    Q_EMIT layers_changed();
    select(std::move(kept));
}

void Document::modify(const std::function<void(Content&)>& change, const Selection* touched) {
    change(content_);
    const auto dropped = std::erase_if(selection_, [this](ObjectKey key) { return !has_object(key); });
    if (touched != nullptr) {
        Q_EMIT objects_changed(*touched);
    } else {
        Q_EMIT all_changed();
    }
    Q_EMIT changed();
    if (dropped > 0) {
        Q_EMIT selection_changed();
    }
}

/// Keys mean nothing across a new parse. The views see one change, so that a form is not made anew on the way.
void Document::swap_content(Content& other) {
    std::set<std::string> ids;
    for (const ObjectKey key : std::exchange(selection_, {})) {
        ids.insert(level()->objects.at(key).text(key::id));
    }
    std::swap(content_, other);
    if (level()) {
        for (const auto& [key, object] : level()->objects) {
            if (ids.contains(object.text(key::id))) {
                selection_.insert(key);
            }
        }
    }
    Q_EMIT all_changed();
    Q_EMIT changed();
    if (!ids.empty()) {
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
        history_.push(new SwapContent(*this, tr("Reload from Disk"), parse_file(file_, *schema_), no_gesture));
        history_.setClean();
    }
}

void Document::merge_with_disk() {
    const std::string base = text_of_file(file_);
    disregard_disk();
    Merged merged = merge_yaml(base, text(), text_of_file(file_), *schema_, merge_lines_with_git);
    history_.push(new SwapContent(*this, tr("Merge with Disk"), parse(std::move(merged.text)), no_gesture));
}

void Document::disregard_disk() {
    file_ = read_disk().value_or(file_);
    history_.resetClean();
}

bool Document::save(Diagnostics& problems) {
    const Reporter report(problems, path_);
    Bytes file = bytes();
    if (file.size() > limits::yaml_bytes) {
        report.error(
            "it would be over the limit of {} MiB and could not be opened again, so it is left alone; undo "
            "some sculpting, or split the level",
            limits::yaml_bytes >> 20);
        return false;
    }
    if (content_.level && !reads_back_as(text_of_file(file), *content_.level)) {
        report.error("the edits cannot be written into the file as it is laid out, so it is left alone; undo them, "
                     "and fix its errors as text");
        return false;
    }
    if (file != read_disk() && !write_inside(ProjectFiles(root_), path_, file, report)) {
        return false;
    }
    file_ = std::move(file);
    history_.setClean();
    return true;
}

void Document::follow_disk(Bytes file) {
    file_ = std::move(file);
    if (bytes() == file_) {
        history_.setClean();
    } else if (history_.isClean()) {
        history_.resetClean();
    }
}

void Document::set_path(std::string path) {
    path_ = std::move(path);
    Q_EMIT path_changed();
}

void Document::set_schema(const Schema& schema) {
    schema_ = &schema;
    if (!level() || level()->schema == &schema) {
        return;
    }
    const bool was_saved = !is_modified();
    history_.push(new SwapContent(*this, tr("Follow the Project's Types"), parse(text()), retyping_));
    if (was_saved) {
        history_.setClean();
    }
}

} // namespace orrery::editor
