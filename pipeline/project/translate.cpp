#include "pipeline/project/translate.h"

#include "formats/gettext/po_update.h"
#include "formats/io/files.h"
#include "formats/io/text.h"
#include "formats/pack/words.h"
#include "formats/source/expression.h"
#include "formats/source/shown_texts.h"
#include "pipeline/project/game_words.h"
#include "pipeline/project/level_file.h"

namespace orrery {
namespace {

/// The header has no date, so that an update with nothing new changes nothing.
po::Entry translation_header(std::string_view title, std::string_view code) {
    return {
        .comments = {" Keep each {placeholder} just as it is. 'orrery translate' updates this file."},
        .translations = {fmt::format("Project-Id-Version: {}\nPO-Revision-Date: \nLast-Translator: \n"
                                     "Language-Team: \nLanguage: {}\nMIME-Version: 1.0\n"
                                     "Content-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit\n",
                                     escape_controls(title), code)}};
}

/// gettext can check placeholders that are plain names, in a text with no other braces.
bool has_only_plain_placeholders(std::string_view text) {
    bool is_plain = !pack::first_placeholder(text).empty();
    pack::for_each_placeholder(text, [&is_plain](std::string_view between, std::string_view name) {
        is_plain = is_plain && between.find_first_of("{}") == std::string_view::npos &&
                   (name.empty() || is_variable_name(name.substr(1, name.size() - 2)));
    });
    return is_plain && std::ranges::all_of(placeholders_in(text), [](const std::string& name) {
               return std::ranges::all_of(name, [](char byte) { return (byte & 0x80) == 0; });
           });
}

class TemplateMaker {
public:
    explicit TemplateMaker(po::Entry header) { file_.entries.push_back(std::move(header)); }

    void add(const MessageId& id, std::string_view note, const std::string& place = "") {
        if (id.text.empty()) {
            return;
        }
        const auto [known, is_new] = indices_.emplace(id, file_.entries.size());
        if (is_new) {
            file_.entries.push_back(
                {.context = id.context.empty() ? std::nullopt : std::optional(id.context), .id = id.text});
            if (has_only_plain_placeholders(id.text)) {
                file_.entries.back().flags.emplace_back(po::brace_format);
            }
        }
        po::Entry& entry = file_.entries[known->second];
        add_line(note, entry.notes);
        add_line(place, entry.places);
    }

    ShownTextVisitor adding_from(const std::string& path) {
        return [this, path](const Record& holder, const Field& field, const Value& value) {
            // A type's text with `{self.FIELD}` is translated as each of its objects has it.
            if (const auto& text = value.as<std::string>(); text.find("{self.") == std::string::npos) {
                add({"", text}, fmt::format("{}: {}", holder.table().key, field.key),
                    fmt::format("{}:{}", value.position.file != nullptr ? value.position.file : path,
                                value.position.line));
            }
        };
    }

    po::File finish() && { return std::move(file_); }

private:
    static void add_line(std::string_view text, std::vector<std::string>& lines) {
        constexpr std::size_t most_lines = 20;
        const std::string line = " " + escape_controls(text);
        if (!text.empty() && lines.size() < most_lines && std::ranges::count(lines, line) == 0) {
            lines.push_back(line);
        }
    }

    po::File file_;
    std::map<MessageId, std::size_t> indices_;
};

po::File translation_template(const Sources& sources, Diagnostics& problems) {
    const auto& [settings, catalogue] = sources.project();
    TemplateMaker maker(translation_header(settings.text(key::name), ""));
    for (const GameWord& word : game_words(settings, project_reporter(problems))) {
        maker.add(word.id(), word.note);
    }
    for_each_shown_text(settings, maker.adding_from(std::string(project_file_name)));
    StepInputs inputs(sources);
    LevelReader reader(inputs, problems);
    for (const auto& [id, path] : catalogue.levels) {
        if (const std::optional<Level> level = reader.read_whole(path)) {
            if (level->settings.text(key::name).empty()) {
                maker.add({"", id}, "The name of a level", path);
            }
            for_each_shown_text(*level, maker.adding_from(path));
        }
    }
    for (const auto& [id, path] : catalogue.tracks) {
        maker.add({"", shown_track_name(id)}, "The name of a piece of music", path);
    }
    return std::move(maker).finish();
}

TranslationProgress progress_of(const std::string& code, const po::File& file) {
    TranslationProgress progress{code};
    for (const po::Entry& entry : std::span(file.entries).subspan(1)) {
        if (entry.is_obsolete) {
            ++progress.obsolete;
        } else if (!entry.has_translation()) {
            ++progress.untranslated;
        } else {
            ++(entry.is_fuzzy() ? progress.fuzzy : progress.translated);
        }
    }
    return progress;
}

bool write_po_file(const ProjectFiles& files, const std::string& path, const po::File& file,
                   Diagnostics& problems) {
    const Bytes bytes = to_bytes(po::write(file));
    if (files.exists(path)) {
        const std::optional<Bytes> before = files.read(path, problems);
        if (!before || before == bytes) {
            return before.has_value();
        }
    }
    return write_file(files.root() / path, bytes, Reporter(problems, path));
}

} // namespace

std::optional<TranslationUpdate> update_translations(const ProjectFiles& files, std::vector<std::string> codes,
                                                     Diagnostics& problems) {
    const std::optional<Project> project = load_project(files, problems);
    if (!project) {
        return std::nullopt;
    }
    const Sources sources(files, *project);
    po::File fresh = translation_template(sources, problems);
    if (has_errors(problems) || !write_po_file(files, std::string(translation_template_path), fresh, problems)) {
        return std::nullopt;
    }
    StepInputs inputs(sources);
    if (codes.empty()) {
        codes = language_codes(inputs, problems);
    }
    TranslationUpdate update{fresh.entries.size() - 1};
    for (const std::string& code : std::set(codes.begin(), codes.end())) {
        const std::string path = translation_path(code);
        if (std::optional<po::File> old = files.exists(path) ? read_po_file(inputs, path, problems) : po::File{}) {
            fresh.entries.front() = translation_header(project->settings.text(key::name), code);
            const po::File file = po::updated(std::move(*old), fresh);
            if (write_po_file(files, path, file, problems)) {
                update.languages.push_back(progress_of(code, file));
            }
        }
    }
    return update;
}

} // namespace orrery
