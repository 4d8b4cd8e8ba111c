#include "formats/elevation/xml.h"

#include "formats/io/limits.h"
#include "formats/io/text.h"

#include <expat.h>

#include <memory>

namespace orrery::elevation {
namespace {

struct XmlCollector {
    std::vector<XmlElement> elements;
    std::vector<std::size_t> open; ///< Indices of `elements`, from the root inwards.

    static void start(void* self, const char* name, const char** attributes) {
        auto& [elements, open] = *static_cast<XmlCollector*>(self);
        XmlElement& element = elements.emplace_back(XmlElement{.name = name, .depth = open.size()});
        for (; *attributes != nullptr; attributes += 2) {
            element.attributes[attributes[0]] = attributes[1];
        }
        open.push_back(elements.size() - 1);
    }

    static void add_text(void* self, const char* text, int length) {
        auto& [elements, open] = *static_cast<XmlCollector*>(self);
        elements[open.back()].text.append(text, static_cast<std::size_t>(length));
    }

    static void end(void* self, const char* /*name*/) {
        auto& [elements, open] = *static_cast<XmlCollector*>(self);
        elements[open.back()].text = std::string(trimmed(elements[open.back()].text));
        open.pop_back();
    }
};

} // namespace

std::optional<std::vector<XmlElement>> read_xml(std::string_view text) {
    constexpr std::size_t most_bytes = 16 * limits::mebibyte;
    const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(XML_ParserCreate(nullptr),
                                                                              XML_ParserFree);
    XmlCollector collector;
    XML_SetUserData(parser.get(), &collector);
    XML_SetElementHandler(parser.get(), XmlCollector::start, XmlCollector::end);
    XML_SetCharacterDataHandler(parser.get(), XmlCollector::add_text);
    if (text.size() > most_bytes ||
        XML_Parse(parser.get(), text.data(), static_cast<int>(text.size()), XML_TRUE) != XML_STATUS_OK) {
        return std::nullopt;
    }
    return std::move(collector.elements);
}

} // namespace orrery::elevation
