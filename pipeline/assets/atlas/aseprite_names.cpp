#include "pipeline/assets/atlas/aseprite_names.h"

#include "formats/io/text.h"

#include <set>

namespace orrery {
namespace {

using TimelineTags = std::span<const AsepriteFile::Tag>;

constexpr std::string_view decimal_digits = "0123456789";

struct FrameName : FrameOrigin {
    std::optional<std::size_t> number;
    bool is_default = false; ///< The name ends as in the default format, which counts from 0.
};

/// The words that a name may hold besides its title and its number.
struct NameWords {
    std::vector<std::string> tags;
    std::span<const std::string> layers;
    bool finds_bare_tags = true; ///< Match tags with no `#` before them too.
};

/// Takes `#TAG` out, the longest if several fit.
std::optional<std::size_t> take_marked_tag(std::string& text, std::span<const std::string> tags) {
    std::optional<std::size_t> found;
    if (text.find('#') == std::string::npos) {
        return found;
    }
    for (std::size_t index = 0; index < tags.size(); ++index) {
        const bool is_longer = !found || tags[index].size() > tags[*found].size();
        if (is_longer && find_last_word(text, '#' + tags[index]) != std::string::npos) {
            found = index;
        }
    }
    if (found) {
        text.erase(find_last_word(text, '#' + tags[*found]), 1 + tags[*found].size());
    }
    return found;
}

/// Takes `(LAYER)` out. The layer's name may have brackets of its own.
std::string take_bracketed_layer(std::string& text, std::span<const std::string> layers) {
    const std::size_t close = text.rfind(')');
    int depth = 0;
    for (std::size_t open = close + 1; open-- > 0;) { // npos + 1 is 0.
        depth += text[open] == ')' ? 1 : text[open] == '(' ? -1 : 0;
        if (depth == 0) {
            std::string layer = text.substr(open + 1, close - open - 1);
            if (!layers.empty() && std::ranges::count(layers, layer) == 0) {
                break;
            }
            text.erase(open, close + 1 - open);
            return layer;
        }
    }
    return "";
}

/// Takes out the one of `words` that ends last, and of those the longest. A number is no word.
std::optional<std::size_t> take_last_word(std::string& text, std::span<const std::string> words) {
    std::optional<std::size_t> found;
    std::pair<std::size_t, std::size_t> best_end_and_length;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string& word = words[index];
        const bool is_number = word.find_first_not_of(decimal_digits) == std::string::npos;
        const std::size_t start = is_number ? std::string::npos : find_last_word(text, word);
        if (start != std::string::npos && std::pair(start + word.size(), word.size()) > best_end_and_length) {
            best_end_and_length = {start + word.size(), word.size()};
            found = index;
        }
    }
    if (found) {
        const auto [end, length] = best_end_and_length;
        text[end - 1] = ' '; // Digits on its two sides stay apart.
        text.erase(end - length, length - 1);
    }
    return found;
}

std::optional<std::size_t> take_last_number(std::string& text) {
    constexpr std::size_t most_digits = 6;
    const std::size_t end = text.find_last_of(decimal_digits) + 1;
    const std::size_t start = std::string_view(text).substr(0, end).find_last_not_of(decimal_digits) + 1;
    if (start == end || end - start > most_digits) {
        return std::nullopt;
    }
    const std::size_t number = std::stoul(text.substr(start, end - start));
    text.erase(start, end - start);
    return number;
}

/// Whether the text ends in a space and a number with no leading zeros.
bool ends_in_plain_number(std::string_view text) {
    const std::size_t start = text.find_last_not_of(decimal_digits) + 1;
    const std::string_view digits = text.substr(start);
    return text.substr(0, start).ends_with(' ') && !digits.empty() && (digits == "0" || digits.front() != '0');
}

std::string without_outer_separators(std::string_view text) {
    constexpr std::string_view separators = " _-./#:";
    text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
    return std::string(text.substr(0, text.find_last_not_of(separators) + 1));
}

FrameName read_frame_name(std::string text, const NameWords& words) {
    const std::size_t dot = text.rfind('.');
    const bool has_extension = dot != std::string::npos && is_image_extension(lower_case(text.substr(dot)));
    if (has_extension) {
        text.resize(dot);
    }
    FrameName name;
    name.is_default = has_extension && ends_in_plain_number(text);
    name.tag = take_marked_tag(text, words.tags);
    name.layer = take_bracketed_layer(text, words.layers);
    // The default format has no number for a frame by itself, and then digits belong to the title.
    const bool is_alone = has_extension && text.ends_with(' ');

    // A file is often named after its only layer.
    const bool is_only_title =
        name.is_default && std::ranges::count(words.layers, text.substr(0, text.rfind(' '))) > 0;
    if (name.layer.empty() && !is_only_title) {
        const std::optional<std::size_t> layer = take_last_word(text, words.layers);
        name.layer = layer ? words.layers[*layer] : "";
        if (layer) {
            take_last_word(text, words.layers); // The layer's group.
        }
    }
    if (!name.tag && words.finds_bare_tags) {
        name.tag = take_last_word(text, words.tags);
        take_last_word(text, words.tags); // An outer tag, or a title that is like one.
    }
    name.number = is_alone ? std::nullopt : take_last_number(text);
    name.file = without_outer_separators(text);
    return name;
}

/// Clears the numbers that cannot be frame numbers: when every name's text differs, or no name's number does.
void clear_false_frame_numbers(std::vector<FrameName>& names) {
    std::set<std::tuple<std::string, std::string, std::optional<std::size_t>>> strips;
    std::set<std::string> files;
    std::set<std::optional<std::size_t>> numbers;
    for (const FrameName& name : names) {
        strips.emplace(name.file, name.layer, name.tag);
        files.insert(name.file);
        numbers.insert(name.number);
    }
    const bool is_any_text = names.size() > 1 && files.size() == names.size() && names.front().layer.empty();
    if (is_any_text || (numbers.size() == 1 && strips.size() < names.size())) {
        for (FrameName& name : names) {
            name.number.reset();
            if (is_any_text) {
                name.file.clear();
            }
        }
    }
}

std::vector<FrameName> read_frame_names(std::span<const std::string> texts, const NameWords& words) {
    constexpr std::size_t longest_name_bytes = 512;
    std::vector<FrameName> names;
    for (const std::string& text : texts) {
        names.push_back(read_frame_name(text.size() <= longest_name_bytes ? text : "", words));
    }
    clear_false_frame_numbers(names);
    return names;
}

struct Numbering {
    std::size_t first = 0;
    bool starts_with_each_tag = true;
};

/// A frame with no number follows the one before it. False if a frame falls outside the tag that it names.
bool set_frame_times(std::vector<FrameName>& names, TimelineTags tags, Numbering numbering) {
    const FrameName* previous = nullptr;
    for (FrameName& name : names) {
        const std::size_t tag_start = name.tag ? tags[*name.tag].first : 0;
        if (name.number) {
            if (*name.number < numbering.first) {
                return false;
            }
            name.time = *name.number - numbering.first + (numbering.starts_with_each_tag ? tag_start : 0);
        } else {
            const bool follows = previous != nullptr && previous->file == name.file &&
                                 previous->layer == name.layer && (!name.tag || name.tag == previous->tag);
            name.time = follows ? previous->time + 1 : tag_start;
        }
        if (name.tag && (name.time < tag_start || name.time > tags[*name.tag].last)) {
            return false;
        }
        previous = &name;
    }
    return true;
}

/// `{tagframe}` counts from each tag's start, and so does `{frame}` when tags are exported one by one.
bool place_in_named_tags(std::vector<FrameName>& names, TimelineTags tags) {
    constexpr std::array<Numbering, 4> numberings{{{0, true}, {0, false}, {1, true}, {1, false}}};
    return std::ranges::any_of(names, [](const FrameName& name) { return name.tag.has_value(); }) &&
           std::ranges::any_of(numberings, [&](Numbering one) { return set_frame_times(names, tags, one); });
}

/// Tells a format that counts from 1 or more, such as `{frame001}`, from a timeline that starts with empty frames.
std::size_t first_frame_number(std::span<const FrameName> names, std::size_t last_tagged) {
    std::set<std::size_t> numbers;
    for (const FrameName& name : names) {
        numbers.insert(name.number.value_or(0));
    }
    const std::size_t lowest = *numbers.begin();
    if (std::ranges::all_of(names, &FrameName::is_default) || *numbers.rbegin() == last_tagged) {
        return 0;
    }
    return lowest == 1 || lowest > last_tagged ? lowest : 0;
}

/// A sheet that ends before its tags do has either left out empty frames at the end, or holds one unnamed tag. Only
/// the tags' lengths can then tell which.
void place_short_sheet(std::vector<FrameName>& names, TimelineTags tags, std::size_t last_tagged) {
    std::set<std::size_t> times;
    for (const FrameName& name : names) {
        times.insert(name.time);
    }
    const std::size_t count = times.size();
    const bool has_gaps = *times.rbegin() >= count;
    const bool lacks_a_tag = std::ranges::any_of(tags, [count](const auto& tag) { return tag.first >= count; });
    if (has_gaps || last_tagged < count || (!lacks_a_tag && std::ranges::all_of(names, &FrameName::is_default))) {
        return;
    }
    const auto is_as_long = [count](const AsepriteFile::Tag& tag) { return tag.last - tag.first + 1 == count; };
    if (std::ranges::count_if(tags, is_as_long) == 1) {
        const auto tag = std::ranges::find_if(tags, is_as_long);
        for (FrameName& name : names) {
            name.tag = static_cast<std::size_t>(tag - tags.begin());
            name.time += tag->first;
        }
    } else if (lacks_a_tag || !names.front().number) {
        throw SheetFault(fmt::format("the tags count {} frames, and the names of the sheet's {} do not tell which "
                                     "those are, as when the item filename lacks {{tag}}",
                                     last_tagged + 1, count));
    }
}

void place_on_timeline(std::vector<FrameName>& names, TimelineTags tags) {
    std::size_t last_tagged = 0;
    for (const AsepriteFile::Tag& tag : tags) {
        last_tagged = std::max(last_tagged, tag.last);
    }
    if (!set_frame_times(names, tags, {.first = first_frame_number(names, last_tagged)})) {
        throw SheetFault("the frames' names do not agree with the tags");
    }
    if (std::ranges::none_of(names, [](const FrameName& name) { return name.tag.has_value(); })) {
        place_short_sheet(names, tags, last_tagged);
    }
}

} // namespace

std::size_t find_last_word(std::string_view text, std::string_view word) {
    const auto is_letter_at = [text](std::size_t offset) {
        return offset < text.size() && (text[offset] | 0x20) >= 'a' && (text[offset] | 0x20) <= 'z';
    };
    std::size_t start = word.empty() ? std::string_view::npos : text.rfind(word);
    while (start != std::string_view::npos && (is_letter_at(start - 1) || is_letter_at(start + word.size()))) {
        start = start == 0 ? std::string_view::npos : text.rfind(word, start - 1);
    }
    return start;
}

std::vector<FrameOrigin> origins_of_frames(std::span<const std::string> names, TimelineTags tags,
                                           std::span<const std::string> layers) {
    NameWords words{.layers = layers};
    std::ranges::transform(tags, std::back_inserter(words.tags), &AsepriteFile::Tag::name);
    std::vector<FrameName> read = read_frame_names(names, words);
    if (!place_in_named_tags(read, tags)) {
        words.finds_bare_tags = false; // Any that were found belong to the title.
        read = read_frame_names(names, words);
        if (!place_in_named_tags(read, tags)) {
            place_on_timeline(read, tags);
        }
    }
    return {read.begin(), read.end()};
}

} // namespace orrery
