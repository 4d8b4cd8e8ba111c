#include "pipeline/console/c_objects.h"

#include "formats/io/text.h"
#include "pipeline/console/c_table.h"
#include "pipeline/level/object_layout.h"

namespace orrery {
namespace {

/// The words of C and C++, and the members that every struct has.
std::set<std::string> reserved_c_names() {
    return {"alignas", "alignof", "and",       "asm",      "auto",     "bool",     "break",    "case",
            "catch",   "char",    "class",     "compl",    "concept",  "const",    "continue", "default",
            "delete",  "do",      "double",    "else",     "enum",     "explicit", "export",   "extern",
            "false",   "float",   "for",       "friend",   "goto",     "if",       "inline",   "int",
            "linux",   "long",    "mips",      "mutable",  "new",      "not",      "operator", "or",
            "placed",  "private", "protected", "public",   "register", "requires", "restrict", "return",
            "short",   "signed",  "sizeof",    "static",   "struct",   "switch",   "template", "this",
            "throw",   "true",    "try",       "typedef",  "union",    "unix",     "unsigned", "using",
            "variant", "virtual", "void",      "volatile", "while",    "xor"};
}

std::string take_c_name(std::string name, std::set<std::string>& taken) {
    while (!taken.insert(name).second) {
        name += '_';
    }
    return name;
}

std::string camel_case(const std::string& capitals) {
    std::string name;
    for (std::size_t index = 0; index < capitals.size(); ++index) {
        const std::string letter = capitals.substr(index, 1);
        if (letter != "_" || index + 1 == capitals.size()) {
            name += index == 0 || capitals[index - 1] == '_' ? letter : lower_case(letter);
        }
    }
    return name;
}

/// `start` comes before the field's unit and help. Empty if there is nothing to say.
std::string c_comment(const Field& field, const std::string& start = "") {
    std::string text = start + (field.unit.empty() ? "" : " In " + field.unit + ".") +
                       (field.help.empty() ? "" : " " + field.help);
    std::erase_if(text, [](char letter) { return letter == '*' || letter == '?' || letter == '\\'; });
    return text.empty() ? "" : " /*" + escape_controls(text) + " */";
}

class ObjectsHeader {
public:
    void add_type(const ObjectLayout& layout) {
        const std::string capitals = take_c_name(capital_name(layout.name), type_names_);
        const std::string type = add_struct(layout, capitals, "Object");
        text_ += fmt::format("#define orrery_{0}_objects(level, count) \\\n"
                             "    ((const {1} *)orrery_level_objects(level, 0x{2:08X}U, sizeof({1}), count))\n",
                             lower_case(capitals), type, layout.key());
    }

    const std::string& text() const { return text_; }

private:
    void add_choices(const std::string& capitals, std::span<const std::string> choices) {
        std::vector<std::string> names;
        for (const std::string& choice : choices) {
            names.push_back(
                take_c_name(fmt::format("ORRERY_{}_IS_{}", capitals, capital_name(choice)), constants_));
        }
        if (!names.empty()) {
            text_ += fmt::format("\nenum {{\n    {}\n}};\n", fmt::join(names, ",\n    "));
        }
    }

    /// Writes what the type needs first.
    std::string item_type(const ObjectLayout::Member& member, const std::string& capitals) {
        switch (member.fields.front()->kind) {
        case FieldKind::Number:
            return "OrreryNumber";
        case FieldKind::Pair:
            return "OrreryVector";
        case FieldKind::Text:
            return "OrreryText";
        case FieldKind::Reference:
            return "OrreryName";
        case FieldKind::Record:
            return add_struct(*member.inner, capitals, "Record");
        default:
            add_choices(capitals, member.choices);
            return "OrreryI32";
        }
    }

    std::string add_struct(const ObjectLayout& layout, const std::string& capitals, std::string_view ending) {
        std::string members = layout.is_object ? "    OrreryPlaced placed;\n" : "";
        if (!layout.variants.empty()) {
            add_choices(capitals, layout.variants);
            members += fmt::format("    OrreryI32 variant; /* ORRERY_{}_IS_... */\n", capitals);
        }
        std::set<std::string> taken = reserved_c_names();
        for (const ObjectLayout::Member& member : layout.members) {
            const Field& field = *member.fields.front();
            const std::string spelt = lower_case(capital_name(field.key));
            const std::string name =
                take_c_name(spelt.empty() || spelt.front() <= '9' ? "field_" + spelt : spelt, taken);
            const std::string type = item_type(member, fmt::format("{}_{}", capitals, capital_name(name)));
            members += field.is_list
                           ? fmt::format("    OrreryList {};{}\n", name, c_comment(field, " Of " + type + "."))
                           : fmt::format("    {} {};{}\n", type, name, c_comment(field));
        }
        std::string type = take_c_name(fmt::format("Orrery{}{}", camel_case(capitals), ending), constants_);
        text_ += fmt::format("\ntypedef struct {{\n{}}} {};\n", members, type);
        return type;
    }

    std::string text_;
    std::set<std::string> type_names_{""};
    std::set<std::string> constants_;
};

} // namespace

std::string c_objects_header(const Schema& schema) {
    ObjectsHeader header;
    for (const ObjectLayout& layout : object_layouts(schema)) {
        header.add_type(layout);
    }
    return fmt::format(R"(/* Written by orrery bake. Do not edit.
 * Each type of object has a struct with its fields, and a macro that gives a level's objects of that type, in the order
 * of their ids. The level's own settings are one object of the type `settings`. */
#ifndef ORRERY_OBJECTS_H
#define ORRERY_OBJECTS_H

#include "orrery_level.h"
{}
#endif
)",
                       header.text());
}

} // namespace orrery
