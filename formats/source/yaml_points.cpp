#include "formats/source/yaml_points.h"

#include <algorithm>

namespace orrery {
namespace {

/// Goes forward through a text, and keeps count of its lines.
class PointScanner {
public:
    explicit PointScanner(std::string_view text) : text_(text) {}

    void skip_to(std::size_t offset) {
        for (; offset_ < offset; ++offset_) {
            position_ = text_[offset_] == '\n' ? Position{position_.line + 1, 1}
                                               : Position{position_.line, position_.column + 1};
        }
    }

    /// The list that starts here. It has no tokens if it holds anything but pairs of numbers.
    PointList read_list() {
        list_ = {};
        bool is_plain = take('[') && take_pair();
        while (is_plain && skip(',')) {
            is_plain = take_pair();
        }
        return is_plain && take(']') ? std::move(list_) : PointList{};
    }

private:
    bool is_next(char letter) const { return offset_ < text_.size() && text_[offset_] == letter; }

    void skip_blanks() {
        while (is_next(' ') || is_next('\n') || text_.substr(offset_).starts_with("\r\n")) {
            skip_to(offset_ + 1);
        }
    }

    bool skip(char letter) {
        skip_blanks();
        const bool is_there = is_next(letter);
        skip_to(offset_ + (is_there ? 1 : 0));
        return is_there;
    }

    bool take_token(std::size_t bytes) {
        list_.tokens.push_back({offset_, position_, text_.substr(offset_, bytes)});
        skip_to(offset_ + bytes);
        return true;
    }

    bool take(char bracket) {
        skip_blanks();
        return is_next(bracket) && take_token(1);
    }

    bool take_number() {
        const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
        skip_blanks();
        const std::string_view rest = text_.substr(offset_);
        const std::string_view digits = rest.substr(is_next('-') ? 1 : 0);
        const auto* const end =
            std::ranges::find_if(digits, [&](char letter) { return !is_digit(letter) && letter != '.'; });
        return !digits.empty() && is_digit(digits.front()) &&
               take_token(static_cast<std::size_t>(end - rest.begin()));
    }

    bool take_pair() { return take('[') && take_number() && skip(',') && take_number() && take(']'); }

    std::string_view text_;
    std::size_t offset_ = 0;
    Position position_{1, 1};
    PointList list_;
};

} // namespace

std::vector<PointList> find_point_lists(std::string_view text) {
    constexpr std::string_view opening = "points: [";
    constexpr std::size_t fewest_tokens = 64;
    std::vector<PointList> lists;
    PointScanner scanner(text);
    for (std::size_t found = text.find(opening); found != std::string_view::npos;
         found = text.find(opening, found + 1)) {
        scanner.skip_to(found + opening.size() - 1);
        if (PointList list = scanner.read_list(); list.tokens.size() >= fewest_tokens) {
            lists.push_back(std::move(list));
        }
    }
    return lists;
}

std::string with_lists_emptied(std::string_view text, const std::vector<PointList>& lists) {
    std::string shorter;
    std::size_t from = 0;
    for (const PointList& list : lists) {
        shorter += text.substr(from, list.tokens.front().offset + 1 - from);
        from = list.tokens.back().offset;
    }
    return shorter += text.substr(from);
}

} // namespace orrery
