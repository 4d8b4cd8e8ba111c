#include "editor/document/project_edits.h"

#include "formats/source/project.h"
#include "pipeline/project/asset_rules.h"

namespace orrery::editor {

const Record* record_at(const Record& root, std::span<const PathStep> path) {
    if (path.empty()) {
        return &root;
    }
    const auto& [field, item] = path.front();
    if (!item) {
        return root.table().field(field).is_list ? &root : record_at(root.record(field.name), path.subspan(1));
    }
    return *item < root.list(field.name).size()
               ? record_at(root.list(field.name)[*item].as<Record>(), path.subspan(1))
               : nullptr;
}

void change_at(Record& root, std::span<const PathStep> path, const std::function<void(Record&)>& change) {
    if (path.empty()) {
        change(root);
        return;
    }
    const PathStep& step = path.front();
    if (step.item) {
        change_list(root, step.field.name, [&](List& list) {
            change_at(std::get<Record>(list.at(*step.item).data), path.subspan(1), change);
        });
        return;
    }
    Record inner = root.record(step.field.name);
    change_at(inner, path.subspan(1), change);
    root.set(step.field, inner.entries().empty() ? Value{} : Value{std::move(inner)});
}

void change_list(Record& record, Key<List> field, const std::function<void(List&)>& change) {
    List list = record.list(field);
    change(list);
    // Empty `grades` must be written: they mean "not for sale", while unset grades default to three.
    const bool says_nothing = list.empty() && field != key::grades && !record.table().field(field).is_required;
    record.set(field, says_nothing ? Value{} : Value{std::move(list)});
}

void change_asset_rule(Record& project, const std::string& asset_path, const std::function<void(Record&)>& change) {
    change_list(project, key::assets, [&](List& rules) {
        const auto existing = std::ranges::find_if(
            rules, [&](const Value& rule) { return rule.as<Record>().text(key::match) == asset_path; });
        Record rule = existing != rules.end() ? existing->as<Record>() : blank_asset_rule();
        const bool is_overridden =
            existing != rules.end() && std::any_of(existing + 1, rules.end(), [&](const Value& later) {
                return rule_matches(later.as<Record>(), asset_path);
            });
        rule.set(key::match, asset_path);
        change(rule);
        const auto place = existing == rules.end() ? existing : rules.erase(existing);
        if (rule.entries().size() > 1) {
            rules.insert(is_overridden ? rules.end() : place, {std::move(rule)});
        }
    });
}

bool edit_project(Document& document, const QString& label, const std::function<void(Record&)>& change,
                  Gesture gesture) {
    Record edited = document.project().value();
    change(edited);
    if (edited == *document.project()) {
        return true;
    }
    std::optional<std::string> text = rewrite_project(document.text(), edited);
    if (text) {
        document.history().push(new SwapContent(document, label, document.parse(std::move(*text)), gesture));
    }
    return text.has_value();
}

} // namespace orrery::editor
