#include "pipeline/assets/drawing/svg_style.h"

#include "formats/io/text.h"

#include <ranges>

namespace orrery::drawing {
namespace {

constexpr std::array inherited_properties{"fill",   "fill-rule",      "fill-opacity", "clip-rule",
                                          "stroke", "stroke-opacity", "visibility"};
constexpr std::array own_properties{"display",  "opacity",   "clip-path",       "mask",
                                    "overflow", "transform", "transform-origin"};

std::vector<std::string_view> pieces_of(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (const auto piece : std::views::split(text, separator)) {
        pieces.push_back(trimmed(std::string_view(piece.begin(), piece.end())));
    }
    return pieces;
}

std::string without_comments(std::string_view css) {
    std::string plain;
    for (std::size_t open = css.find("/*"); open != std::string_view::npos; open = css.find("/*")) {
        plain += css.substr(0, open);
        css.remove_prefix(std::min(css.find("*/", open + 2), css.size() - 2) + 2);
    }
    return plain.append(css);
}

void set_property(Style& style, const std::string& property, std::string_view value) {
    const bool matters =
        std::ranges::count(inherited_properties, property) > 0 || std::ranges::count(own_properties, property) > 0;
    if (matters && !value.empty() && value != "inherit") {
        style[property] = value;
    }
}

void apply_declarations(std::string_view block, bool wants_important, Style& style) {
    for (const std::string_view declaration : pieces_of(block, ';')) {
        const std::size_t colon = declaration.find(':');
        const std::size_t mark = declaration.find('!');
        if (colon < mark && (mark != std::string_view::npos) == wants_important) {
            set_property(style, lower_case(trimmed(declaration.substr(0, colon))),
                         trimmed(declaration.substr(colon + 1, mark - colon - 1)));
        }
    }
}

/// An element's tag, `.class` names and `#id`, as selectors write them.
std::vector<std::string> selector_names_of(pugi::xml_node element) {
    std::vector<std::string> names{"*", std::string(tag_of(element)),
                                   '#' + std::string(element.attribute("id").value())};
    for (const std::string& name : split_words(element.attribute("class").value())) {
        names.push_back('.' + name);
    }
    return names;
}

bool fits_step(pugi::xml_node element, std::string_view step, Reading& reading) {
    const std::vector<std::string> names = selector_names_of(element);
    reading.bytes.spend(names.size() * (16 + step.size()));
    while (!step.empty()) {
        const std::string_view name = step.substr(0, step.find_first_of(".#", 1));
        if (std::ranges::count(names, name) == 0) {
            return false;
        }
        step.remove_prefix(name.size());
    }
    return true;
}

bool fits_selector(pugi::xml_node element, std::span<const std::string> steps, Reading& reading) {
    if (element.type() != pugi::node_element || steps.empty() || !fits_step(element, steps.back(), reading)) {
        return false;
    }
    steps = steps.first(steps.size() - 1);
    if (!steps.empty() && steps.back() == ">") {
        return fits_selector(element.parent(), steps.first(steps.size() - 1), reading);
    }
    bool fits = steps.empty();
    for (pugi::xml_node outer = element.parent(); !fits && !outer.empty(); outer = outer.parent()) {
        fits = fits_selector(outer, steps, reading);
    }
    return fits;
}

} // namespace

std::string_view value_in(const Style& style, std::string_view property) {
    const auto found = style.find(property);
    return found != style.end() ? std::string_view(found->second) : std::string_view();
}

std::vector<std::string> split_words(std::string_view text) {
    std::vector<std::string> words;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size()))) {
        words.emplace_back(
            text.substr(0, text.find_first_of(" \t\r\n>", 1)).substr(0, text[0] == '>' ? 1 : text.size()));
    }
    return words;
}

std::vector<std::string> StyleSheet::add(std::string_view css) {
    constexpr std::size_t most_steps = 32;
    std::vector<std::string> ignored;
    const std::string plain = without_comments(css);
    std::string_view rest = plain;
    for (std::size_t open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
        std::size_t close = open + 1;
        for (int depth = 1; close < rest.size(); ++close) {
            depth += (rest[close] == '{' ? 1 : 0) - (rest[close] == '}' ? 1 : 0);
            if (depth == 0) {
                break;
            }
        }
        std::string_view selectors = rest.substr(0, open);
        selectors = trimmed(selectors.substr(selectors.rfind(';') + 1));
        blocks_.emplace_back(rest.substr(open + 1, close - open - 1));
        rest.remove_prefix(std::min(close + 1, rest.size()));
        for (const std::string_view selector : pieces_of(selectors.starts_with('@') ? "" : selectors, ',')) {
            Rule rule{.steps = split_words(selector), .block = blocks_.size() - 1};
            if (rule.steps.empty() || rule.steps.size() > most_steps ||
                selector.find_first_of("[:+~") != std::string_view::npos) {
                ignored.emplace_back(selector);
                continue;
            }
            for (const std::string& step : rule.steps) {
                const bool has_tag = step.find_first_of(".#*>") != 0;
                rule.specificity +=
                    static_cast<std::size_t>(10'000 * std::ranges::count(step, '#') +
                                             100 * std::ranges::count(step, '.') + (has_tag ? 1 : 0));
            }
            const std::size_t mark = rule.steps.back().find_last_of(".#");
            by_last_name_.emplace(rule.steps.back().substr(mark == std::string::npos ? 0 : mark), rules_.size());
            rules_.push_back(std::move(rule));
        }
    }
    return ignored;
}

Style StyleSheet::style_of(pugi::xml_node element, const Style& outer, Reading& reading) const {
    Style style;
    for (const char* const property : inherited_properties) {
        reading.bytes.spend(value_in(outer, property).size());
        set_property(style, property, value_in(outer, property));
    }
    for (const pugi::xml_attribute attribute : element.attributes()) {
        set_property(style, attribute.name(), trimmed(attribute.value()));
    }
    std::vector<std::pair<std::size_t, std::size_t>> matches; // The specificity and the block.
    for (const std::string& name : selector_names_of(element)) {
        for (auto [entry, end] = by_last_name_.equal_range(name); entry != end; ++entry) {
            if (const Rule& rule = rules_[entry->second]; fits_selector(element, rule.steps, reading)) {
                reading.bytes.spend(blocks_[rule.block].size());
                matches.emplace_back(rule.specificity, rule.block);
            }
        }
    }
    std::ranges::sort(matches);
    for (const bool wants_important : {false, true}) {
        for (const auto& [specificity, block] : matches) {
            apply_declarations(blocks_[block], wants_important, style);
        }
        apply_declarations(without_comments(element.attribute("style").value()), wants_important, style);
    }
    return style;
}

} // namespace orrery::drawing
