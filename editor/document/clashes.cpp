#include "editor/document/clashes.h"

#include "editor/document/qt_text.h"
#include "formats/source/yaml_spans.h"
#include "pipeline/project/git.h"
#include "pipeline/project/text_file.h"

#include <QProcess>
#include <QRegularExpression>

namespace orrery::editor {
namespace {

bool is_clash_marker(std::string_view line, char sign) {
    constexpr std::size_t length = 7;
    return line.starts_with(std::string(length, sign)) &&
           (line.size() == length || std::string_view(" \r\n").find(line[length]) != std::string_view::npos);
}

/// An object or a field that is whole on its line, with the comments above it.
struct KeyedLine {
    QString key;
    std::string text;
};

/// Nothing unless all the lines are such, and no key comes twice. `indents` receives how each line starts.
std::optional<std::vector<KeyedLine>> keyed_lines_of(std::string_view text, QSet<QString>& indents) {
    static const QRegularExpression object(R"(^( *- )\{(?:[^{}]*, *)?id: *([^,{}]+).*\}\s*(#.*)?$)");
    static const QRegularExpression field(R"(^( *)(\w+): +([^\s\[{|>&#].*|\[.*\]\s*(#.*)?|\{.*\}\s*(#.*)?)$)");
    static const QRegularExpression comment(R"(^\s*(#.*)?$)");
    std::vector<KeyedLine> lines;
    QSet<QString> keys;
    std::string pending;
    for (std::size_t at = 0; at < text.size(); at = next_line_start(text, at)) {
        const std::string_view line = text.substr(at, next_line_start(text, at) - at);
        pending += line;
        const QString bare = to_qt(line).remove('\r').remove('\n');
        if (comment.match(bare).hasMatch()) {
            continue;
        }
        const QRegularExpressionMatch found =
            bare.trimmed().startsWith('-') ? object.match(bare) : field.match(bare);
        if (!found.hasMatch() || keys.contains(found.captured(2))) {
            return std::nullopt;
        }
        indents.insert(found.captured(1));
        keys.insert(found.captured(2));
        lines.push_back({found.captured(2), std::exchange(pending, {})});
    }
    return pending.empty() ? std::optional(lines) : std::nullopt;
}

/// Pairs the two sides' lines by their keys. Empty if they cannot be told apart, or are in different orders.
std::vector<std::array<std::string, 2>> paired_lines(const std::array<std::string, 2>& sides) {
    QSet<QString> indents;
    const auto mine = keyed_lines_of(sides[0], indents);
    const auto theirs = keyed_lines_of(sides[1], indents);
    if (!mine || !theirs || indents.size() != 1) {
        return {};
    }
    std::vector<std::array<std::string, 2>> pairs;
    auto next = theirs->begin();
    for (const KeyedLine& line : *mine) {
        const auto partner = std::ranges::find(*theirs, line.key, &KeyedLine::key);
        if (partner < next) {
            return {};
        }
        for (; partner != theirs->end() && next != partner; ++next) {
            pairs.push_back({"", next->text});
        }
        pairs.push_back({line.text, partner != theirs->end() ? next++->text : ""});
    }
    for (; next != theirs->end(); ++next) {
        pairs.push_back({"", next->text});
    }
    return pairs;
}

std::map<std::string, const Record*> objects_by_id(const Level& level) {
    std::map<std::string, const Record*> objects;
    for (const auto& [key, object] : level.objects) {
        objects.emplace(object.text(key::id), &object);
    }
    return objects;
}

QString fields_that_differ(const Record& one, const Record& other) {
    if (&one.table() != &other.table()) {
        return QObject::tr("type");
    }
    QStringList names;
    for (const Field& field : one.table().fields) {
        if (field.kind != FieldKind::Objects && one.value(field.name) != other.value(field.name)) {
            names << to_qt(field.key);
        }
    }
    return names.join(", ");
}

} // namespace

Clashes::Clashes(std::string_view text) {
    Clash open;
    std::string* part = &open.before;
    for (std::size_t at = 0; at < text.size(); at = next_line_start(text, at)) {
        const std::string_view line = text.substr(at, next_line_start(text, at) - at);
        const auto [mine, theirs] = std::pair(&open.lines.front(), &open.lines.back());
        if (is_clash_marker(line, '<')) {
            if (part != &open.before) {
                break;
            }
            open.markers[0] = line;
            part = mine;
        } else if (part == mine && is_clash_marker(line, '|')) {
            part = &open.base.append(line);
        } else if ((part == mine || part == &open.base) && is_clash_marker(line, '=')) {
            open.markers[1] = line;
            part = theirs;
        } else if (part == theirs && is_clash_marker(line, '>')) {
            open.markers[2] = std::string(line) + (line.ends_with('\n') ? "" : "\n");
            add(std::exchange(open, {}));
            part = &open.before;
        } else {
            *part += line;
        }
    }
    rest_ += open.before;
    if (part != &open.before) {
        clashes_.clear();
        rest_ = text;
    }
}

void Clashes::add(Clash conflict) {
    rest_ += conflict.before;
    const std::vector<std::array<std::string, 2>> pairs = paired_lines(conflict.lines);
    if (pairs.size() < 2 || conflict.lines[0] == conflict.lines[1]) {
        conflict.before = std::exchange(rest_, {});
        clashes_.push_back(std::move(conflict));
        return;
    }
    for (const std::array<std::string, 2>& lines : pairs) {
        if (lines[0] == lines[1]) {
            rest_ += lines[0];
        } else {
            clashes_.push_back({std::exchange(rest_, {}), lines, conflict.markers});
        }
    }
}

std::string Clashes::label(std::size_t clash, Side side) const {
    return to_qt(clashes_.at(clash).markers[2 * index_of(side)]).mid(7).trimmed().toStdString();
}

std::string Clashes::text_with(const std::function<std::optional<Side>(std::size_t)>& choose) const {
    std::string text;
    for (std::size_t index = 0; index < clashes_.size(); ++index) {
        const auto& [before, lines, markers, base] = clashes_[index];
        const std::optional<Side> side = choose(index);
        text += before;
        text += side ? lines[index_of(*side)]
                     : fmt::format("{}{}{}{}{}{}", markers[0], lines[0], base, markers[1], lines[1], markers[2]);
    }
    return text + rest_;
}

std::string Clashes::all_for(Side side) const {
    return text_with([side](std::size_t /*index*/) { return side; });
}

std::string Clashes::preview(std::size_t clash, Side side) const {
    return text_with([=](std::size_t index) { return index == clash ? side : Side::Mine; });
}

std::string Clashes::settled(std::size_t clash, Side side) const {
    return text_with([=](std::size_t index) { return index == clash ? std::optional(side) : std::nullopt; });
}

bool has_level_clashes(const Document& document) {
    // Bytes that are not text were replaced as the file was read, and a choice would make that final unseen.
    constexpr std::string_view replacement_character = "\uFFFD";
    if (document.level() || document.is_project() ||
        document.text().find(replacement_character) != std::string::npos) {
        return false;
    }
    const Clashes clashes(document.text());
    return clashes.count() > 0 && document.parse(clashes.all_for(Side::Mine)).level;
}

Selection objects_that_differ(const Level& level, const Level& other) {
    const std::map<std::string, const Record*> others = objects_by_id(other);
    Selection keys;
    for (const auto& [key, object] : level.objects) {
        if (const auto found = others.find(object.text(key::id));
            found == others.end() || *found->second != object) {
            keys.insert(key);
        }
    }
    return keys;
}

QString describe_difference(const Level& mine, const Level& theirs) {
    constexpr qsizetype most_parts = 4;
    QStringList parts;
    if (const QString fields = fields_that_differ(mine.settings, theirs.settings); !fields.isEmpty()) {
        parts << QObject::tr("The level differs in: %1.").arg(fields);
    }
    std::map<std::string, const Record*> their_objects = objects_by_id(theirs);
    for (const auto& [id, object] : objects_by_id(mine)) {
        if (const auto partner = their_objects.extract(id); !partner) {
            parts << QObject::tr("“%1” is only in mine.").arg(to_qt(id));
        } else if (const QString fields = fields_that_differ(*object, *partner.mapped()); !fields.isEmpty()) {
            parts << QObject::tr("“%1” differs in: %2.").arg(to_qt(id), fields);
        }
    }
    for (const auto& [id, object] : their_objects) {
        parts << QObject::tr("“%1” is only in theirs.").arg(to_qt(id));
    }
    if (parts.size() > most_parts) {
        parts = parts.first(most_parts) << QObject::tr("And %1 more.").arg(parts.size() - most_parts);
    }
    return parts.isEmpty() ? QObject::tr("Only the comments or the layout differ.") : parts.join(' ');
}

std::optional<std::string> merged_again_by_fields(const fs::path& file, const Clashes& clashes,
                                                  const Schema& schema) {
    constexpr int patience_ms = 3'000;
    QProcess git;
    // While a merge is unsettled, stage 1 of git's index holds the common ancestor.
    git.start("git", {"-C", to_qt(to_text(file.parent_path())), "cat-file", "blob",
                      ":1:./" + to_qt(to_text(file.filename()))});
    if (!git.waitForFinished(patience_ms) || git.exitStatus() != QProcess::NormalExit || git.exitCode() != 0) {
        return std::nullopt;
    }
    Diagnostics ignored;
    std::string base = decode_text(to_bytes(git.readAllStandardOutput().toStdString()), Reporter(ignored, ""));
    const std::string mine = clashes.all_for(Side::Mine);
    if (mine.find("\r\n") != std::string::npos) { // Git may keep other line ends than it checks out.
        base = to_qt(base).remove('\r').replace('\n', "\r\n").toStdString();
    }
    return merge_yaml(base, mine, clashes.all_for(Side::Theirs), schema, merge_lines_with_git).text;
}

} // namespace orrery::editor
