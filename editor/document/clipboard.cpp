#include "editor/document/clipboard.h"

#include "editor/document/arrange.h"
#include "editor/document/drawables.h"
#include "editor/document/edits.h"
#include "editor/document/rule_words.h"
#include "formats/source/record_reader.h"
#include "formats/source/types/instance.h"
#include "formats/source/yaml_format.h"

namespace orrery::editor {
namespace {

Pasted add_shifted(Document& document, std::vector<Record> objects, Pair shift, std::string_view verb,
                   std::size_t offered) {
    std::set<std::string> ids;
    for (const Record& object : objects) {
        if (!object.has(Trait::Craft)) { // A level has one start, so a copy of that is left out.
            ids.insert(object.text(key::id));
        }
    }
    for (Record& object : objects) {
        transform_moves_of(object, ids, {.shift = shift});
        transform_object(object, {.shift = shift});
    }
    const std::size_t added = add_copies(document, std::move(objects), verb);
    return {added, offered - added};
}

/// Empty unless the object is an instance that the document cannot hold.
std::string why_not_held(const Document& document, const Record& object) {
    const Level* const prefab =
        object.has(Trait::Members) ? document.drawables().prefabs()(object.text(key::prefab)) : nullptr;
    if (prefab == &*document.level()) {
        return fmt::format("the prefab “{}” cannot hold itself", object.text(key::prefab));
    }
    return prefab != nullptr && prefab->kind != document.level()->kind
               ? fmt::format("the prefab “{}” is for {}s only", object.text(key::prefab),
                             prefab->settings.table().name)
               : "";
}

} // namespace

std::string selection_as_text(const Document& document) {
    std::string text;
    for (const Record& object : selected_objects(document)) {
        text += "  - " + format_record(object) + '\n';
    }
    return text;
}

Pasted paste_objects(Document& document, std::string_view text, std::optional<Pair> at) {
    Diagnostics ignored;
    const Reporter quiet(ignored, "");
    const std::optional<YamlTree> tree = parse_yaml(text, quiet);
    if (!tree) {
        return {};
    }
    const YamlNode* const listed = find_value(tree->root(), key::objects.name);
    const YamlNode& list = listed != nullptr ? *listed : tree->root();
    const std::vector<const YamlNode*> items =
        list.kind == YamlNode::Kind::Sequence ? list.children : std::vector{&list};
    std::vector<Record> objects;
    std::size_t offered = 0;
    for (const YamlNode* item : items) {
        const YamlNode* const type = find_value(item->resolved(), key::type.name);
        offered += type != nullptr ? 1 : 0;
        if (const Table* const table =
                type != nullptr ? document.level()->schema->find_by_key(document.level()->kind, type->text)
                                : nullptr) {
            Record& object = objects.emplace_back(read_record(item->resolved(), *table, quiet));
            place(object, object.pair(key::at));
        }
    }
    std::string refusal;
    std::erase_if(objects, [&](const Record& object) {
        const std::string why_not = why_not_held(document, object);
        refusal = why_not.empty() ? refusal : why_not;
        return !why_not.empty();
    });
    const QPointF middle = extent_of(objects).center();
    const Pair shift = at ? Pair{std::round(at->x - middle.x()), std::round(at->y - middle.y())} : Pair{};
    Pasted pasted = add_shifted(document, std::move(objects), shift, "Paste", offered);
    pasted.refusal = std::move(refusal);
    return pasted;
}

Pasted duplicate_selection(Document& document, Pair offset) {
    return add_shifted(document, selected_objects(document), offset, "Duplicate", document.selection().size());
}

} // namespace orrery::editor
