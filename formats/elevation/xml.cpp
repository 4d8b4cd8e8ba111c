#include "formats/elevation/xml.h"

#include "formats/io/limits.h"
#include "formats/io/text.h"

#include <pugixml.hpp>

namespace orrery::elevation {
namespace {

/// pugixml walks a tree with no recursion, however deep it is.
struct XmlCollector : pugi::xml_tree_walker {
    std::vector<XmlElement> elements;

    bool for_each(pugi::xml_node& node) override {
        if (node.type() != pugi::node_element) {
            return true;
        }
        XmlElement element{.name = node.name(), .depth = static_cast<std::size_t>(depth())};
        for (const pugi::xml_attribute attribute : node.attributes()) {
            element.attributes[attribute.name()] = attribute.value();
        }
        std::string text;
        for (const pugi::xml_node child : node.children()) {
            text += child.value(); // An element's value is empty.
        }
        element.text = trimmed(text);
        elements.push_back(std::move(element));
        return true;
    }
};

} // namespace

std::optional<std::vector<XmlElement>> read_xml(std::string_view text) {
    constexpr std::size_t most_bytes = 16 * limits::mebibyte;
    pugi::xml_document document;
    if (text.size() > most_bytes || !document.load_buffer(text.data(), text.size())) {
        return std::nullopt;
    }
    XmlCollector collector;
    document.traverse(collector);
    return std::move(collector.elements);
}

} // namespace orrery::elevation
