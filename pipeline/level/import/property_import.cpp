#include "pipeline/level/import/property_import.h"

#include "formats/io/text.h"
#include "formats/source/record_reader.h"
#include "formats/source/record_references.h"
#include "formats/source/yaml_format.h"

#include <ranges>

namespace orrery {
namespace {

std::string plain_text_of(const Json& value) {
    return value.is_string() ? value.get<std::string>()
                             : value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// The word among `words` that the text spells, or else the text.
std::string spelt_as_in(const std::vector<std::string>& words, const std::string& text) {
    const auto found = std::ranges::find(words, loose_name(text), loose_name);
    return found == words.end() || std::ranges::count(words, text) > 0 ? text : *found;
}

std::string yaml_for(const Field& field, const Json& value, const Vocabulary& vocabulary) {
    if (field.kind == FieldKind::Text || field.kind == FieldKind::Choice || field.kind == FieldKind::Reference) {
        std::vector<std::string> items = field.is_list ? items_of(value) : std::vector{plain_text_of(value)};
        for (std::string& item : items) {
            const bool is_asset = field.kind == FieldKind::Reference;
            item = format_text(
                spelt_as_in(field.choices, is_asset ? spelt_as_in(vocabulary.ids(field.referent), item) : item));
        }
        return fmt::format(fmt::runtime(field.is_list ? "[{}]" : "{}"), fmt::join(items, ", "));
    }
    if (field.kind == FieldKind::Pair && value.is_object()) { // Tiled leaves out the members that are 0.
        return fmt::format("[{}, {}]", plain_text_of(value.value(field.halves[0], Json(0))),
                           plain_text_of(value.value(field.halves[1], Json(0))));
    }
    const std::string text = plain_text_of(value);
    if (field.kind == FieldKind::Flag && (text == "0" || text == "1")) {
        return text == "1" ? "true" : "false";
    }
    const bool needs_brackets = (field.kind == FieldKind::Pair || field.is_list) && !trimmed(text).starts_with('[');
    return needs_brackets ? '[' + text + ']' : text;
}

} // namespace

const Field* field_for(const drawing::Property& property, const Table& table) {
    const Field* field = table.find_by_key(property.name);
    if (field == nullptr) {
        const auto found = std::ranges::find(table.fields, loose_name(property.name),
                                             [](const Field& other) { return loose_name(other.key); });
        field = found != table.fields.end() ? &*found : nullptr;
    }
    const bool is_fixed = field == nullptr || field->is_structural || field->kind == FieldKind::Objects ||
                          field->name == key::format.name || field->name == key::at.name;
    return is_fixed ? nullptr : field;
}

std::vector<std::string> items_of(const Json& value) {
    std::vector<std::string> items;
    if (value.is_array()) {
        std::ranges::transform(value, std::back_inserter(items), plain_text_of);
        return items;
    }
    const std::string whole = plain_text_of(value);
    std::string_view text = trimmed(whole);
    if (text.starts_with('[') && text.ends_with(']')) {
        text = text.substr(1, text.size() - 2);
    }
    for (const auto item : std::views::split(text, ',')) {
        items.emplace_back(trimmed(std::string_view(item.begin(), item.end())));
    }
    return items;
}

Value value_for(const Field& field, const Json& value, const Vocabulary& vocabulary, std::string& why_not) {
    Diagnostics problems;
    Value read = read_flow_value(yaml_for(field, value, vocabulary), field, Reporter(problems, ""));
    why_not = problems.empty() ? "" : problems.front().message;

    const Table alone{.fields = {field}};
    Record holder(alone);
    holder.set(field.name, read);
    for_each_reference(holder, [&](const Record& /*holder*/, const Field& reference, const Value& named) {
        const auto& id = named.as<std::string>();
        if (!is_local(reference.referent) && std::ranges::count(reference.choices, id) == 0 &&
            std::ranges::count(vocabulary.ids(reference.referent), id) == 0) {
            why_not = fmt::format("the project has no {} '{}'", noun_for(reference.referent), id);
        }
    });
    return why_not.empty() ? read : Value{};
}

} // namespace orrery
