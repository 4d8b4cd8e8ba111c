#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace orrery::elevation {

struct XmlElement {
    std::string name;
    std::size_t depth = 0; ///< 0 for the root.
    std::map<std::string, std::string> attributes;
    std::string text; ///< With no space at its ends.

    std::string attribute(const std::string& key) const {
        return attributes.contains(key) ? attributes.at(key) : "";
    }
};

/// The elements in the order of the text. Nothing if the text is not well formed, or is over 16 MiB.
std::optional<std::vector<XmlElement>> read_xml(std::string_view text);

} // namespace orrery::elevation
