#include "formats/source/shown_texts.h"

namespace orrery {
namespace {

void visit_shown_texts(const Record& holder, const Field& field, const Value& value,
                       const ShownTextVisitor& visit) {
    if (const auto* const list = std::get_if<List>(&value.data)) {
        for (const Value& item : *list) {
            visit_shown_texts(holder, field, item, visit);
        }
    } else if (const auto* const record = std::get_if<Record>(&value.data)) {
        for_each_shown_text(*record, visit);
    } else if (field.is_shown && !value.as<std::string>().empty()) {
        visit(holder, field, value);
    }
}

} // namespace

void for_each_shown_text(const Record& record, const ShownTextVisitor& visit) {
    for (const Entry& entry : record.entries()) {
        if (entry.field->is_shown || entry.field->kind == FieldKind::Record) {
            visit_shown_texts(record, *entry.field, entry.value, visit);
        }
    }
}

void for_each_shown_text(const Level& level, const ShownTextVisitor& visit) {
    for_each_shown_text(level.settings, visit);
    for (const auto& [key, object] : level.objects) {
        for_each_shown_text(object, visit);
    }
}

} // namespace orrery
