#pragma once

#include "pipeline/assets/drawing/documents.h"

#include <map>

namespace orrery::drawing {

/// The properties that bear on an element's shape, or on whether it shows.
using Style = std::map<std::string, std::string, std::less<>>;

/// The value of a property, or nothing.
std::string_view value_in(const Style& style, std::string_view property);

/// The rules of a drawing's `style` elements. A selector may have tags, classes, ids, descendants and children.
class StyleSheet {
public:
    /// Returns the selectors that are of another kind, and so are ignored.
    std::vector<std::string> add(std::string_view css);

    /// The cascade of what is inherited from `outer`, the attributes, the rules and the `style` attribute.
    Style style_of(pugi::xml_node element, const Style& outer, Reading& reading) const;

private:
    struct Rule {
        std::vector<std::string> steps; ///< Such as `g`, `>` and `rect.pad`.
        std::size_t specificity = 0;
        std::size_t block = 0;
    };

    std::vector<Rule> rules_;
    std::vector<std::string> blocks_;
    std::multimap<std::string, std::size_t> by_last_name_; ///< Rules, by the `.pad` of `g > rect.pad`.
};

/// The words of a text that spaces part.
std::vector<std::string> split_words(std::string_view text);

} // namespace orrery::drawing
