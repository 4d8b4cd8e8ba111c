#include "editor/document/edits.h"

#include "editor/document/qt_text.h"
#include "formats/io/text.h"

#include <QRandomGenerator>

#include <algorithm>
#include <cmath>

namespace orrery::editor {
namespace {

/// The suffix is random, so that objects added on two branches do not clash.
std::string unused_id(const Level& level, std::string_view type) {
    constexpr std::string_view letters = "23456789bcdfghjkmnpqrstvwxz";
    for (;;) {
        std::string id = std::string(type) + '-';
        for (int count = 0; count < 5; ++count) {
            id += letters[QRandomGenerator::global()->bounded(static_cast<quint32>(letters.size()))];
        }
        if (std::ranges::none_of(level.objects, [&](const auto& keyed) { return keyed.second.text("id") == id; })) {
            return id;
        }
    }
}

QString selection_label(std::string_view verb, const Document& document) {
    const Selection& selection = document.selection();
    const std::string what = selection.size() == 1 ? document.level()->objects.at(*selection.begin()).table().name
                                                   : counted(selection.size(), "object");
    return to_qt(fmt::format("{} {}", verb, what));
}

void change_objects(Document& document, const QString& label, Gesture gesture, const ObjectChange& change) {
    ObjectStates states;
    bool differs = false;
    for (const ObjectKey key : document.selection()) {
        const Record& before = document.level()->objects.at(key);
        Record after = before;
        change(key, after);
        differs = differs || after != before;
        states.emplace(key, std::move(after));
    }
    if (differs) {
        document.history().push(new SwapObjects(document, label, std::move(states), gesture));
    }
}

QString field_label(std::string_view field, const Value& value) {
    return to_qt(fmt::format("{} {}", value.is_empty() ? "Reset" : "Set", field));
}

} // namespace

void place(Record& object, Pair at) {
    // Rounding to a millionth keeps a sum such as 0.1 + 7 from being written with seventeen digits.
    const auto tidy = [range = object.table().field("at").range](double value) {
        return std::clamp(std::round(value * 1e6) / 1e6, range.least, range.most);
    };
    object.set("at", {Pair{tidy(at.x), tidy(at.y)}});
}

Record blank_object(LevelKind kind, std::string_view type) {
    Record object(*find_object_table(kind, type));
    object.set("type", {std::string(type)});
    // What designers tune is spelled out in the file, and the rest is left to its default.
    for (const Field& field : object.table().fields) {
        if (field.kind == FieldKind::Number && field.fallback_note.empty() && !object.is("terrain")) {
            object.set(field.name, field.fallback);
        }
    }
    return object;
}

void add_object(Document& document, Record object, Pair at) {
    const Level& level = document.level().value();
    const std::string type = object.table().name;
    object.set("id", {unused_id(level, type)});
    place(object, at);
    document.history().push(
        new SwapObjects(document, to_qt("Place " + type), {{level.first_free_key, std::move(object)}}, no_gesture));
}

void remove_selection(Document& document) {
    ObjectStates states;
    for (const ObjectKey key : document.selection()) {
        states.emplace(key, std::nullopt);
    }
    if (!states.empty()) {
        document.history().push(
            new SwapObjects(document, selection_label("Delete", document), std::move(states), no_gesture));
    }
}

void change_selection(Document& document, std::string_view verb, Gesture gesture, const ObjectChange& change) {
    change_objects(document, selection_label(verb, document), gesture, change);
}

void move_selection(Document& document, Pair by, Gesture gesture) {
    change_selection(document, "Move", gesture, [by](ObjectKey /*key*/, Record& object) {
        place(object, {object.pair("at").x + by.x, object.pair("at").y + by.y});
    });
}

void set_field(Document& document, std::string_view field, const Value& value, Gesture gesture) {
    if (document.selection().empty()) {
        set_setting(document, field, value, gesture);
        return;
    }
    change_objects(document, field_label(field, value), gesture,
                   [&](ObjectKey /*key*/, Record& object) { object.set(field, value); });
}

void set_setting(Document& document, std::string_view field, const Value& value, Gesture gesture) {
    Record settings = document.level()->settings;
    settings.set(field, value);
    if (settings != document.level()->settings) {
        document.history().push(
            new SwapSettings(document, field_label(field, value), std::move(settings), gesture));
    }
}

void replace_text(Document& document, std::string text, Gesture gesture) {
    if (text != document.text()) {
        document.history().push(
            new SwapContent(document, QObject::tr("Edit Text"), document.parse(std::move(text)), gesture));
    }
}

} // namespace orrery::editor
