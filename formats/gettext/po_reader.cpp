#include "formats/gettext/po_file.h"
#include "formats/io/text.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <utility>

namespace orrery::po {
namespace {

class PoReader {
public:
    explicit PoReader(const Reporter& report) : report_(report) {}

    std::optional<File> read(std::string_view text) && {
        file_.has_crlf = text.substr(0, text.find('\n')).ends_with('\r');
        while (!text.empty()) {
            line_ = text.substr(0, text.find('\n'));
            text.remove_prefix(std::min(line_.size() + 1, text.size()));
            rest_ = line_.substr(0, line_.find_last_not_of(" \t\r") + 1);
            ++line_number_;
            if (!read_line()) {
                return std::nullopt;
            }
        }
        if (stage_ != Stage::Comments && !finish_entry()) {
            return std::nullopt;
        }
        file_.last_comments = std::move(comment_lines_);
        return std::move(file_);
    }

private:
    /// The last part of an entry that has been read.
    enum class Stage { Comments, Context, Id, PluralId, Translation };

    Position here() const {
        const auto starts_a_letter = [](char byte) { return (byte & 0xC0) != 0x80; };
        return {line_number_, 1 + static_cast<int>(std::count_if(line_.data(), rest_.data(), starts_a_letter))};
    }

    bool fail(std::string_view message) const {
        report_.at(here()).error("{}", message);
        return false;
    }

    bool take(std::string_view start) {
        const bool is_there = rest_.starts_with(start);
        rest_.remove_prefix(is_there ? start.size() : 0);
        return is_there;
    }

    void skip_spaces() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r"), rest_.size())); }

    bool read_line() {
        bool is_obsolete = false;
        for (skip_spaces(); !rest_.empty(); skip_spaces()) {
            if (!rest_.starts_with("#~|") && take("#~")) {
                is_obsolete = true;
            } else if (rest_.front() == '#') {
                return read_comment();
            } else if (!(rest_.front() == '"' ? read_string() : read_keyword(is_obsolete))) {
                return false;
            }
        }
        return true;
    }

    bool read_comment() {
        if (stage_ != Stage::Comments && !finish_entry()) {
            return false;
        }
        comment_lines_.emplace_back(rest_);
        if (take("#,")) {
            while (!rest_.empty()) {
                const std::string_view flag = rest_.substr(0, rest_.find(','));
                rest_.remove_prefix(std::min(flag.size() + 1, rest_.size()));
                if (!trimmed(flag).empty()) {
                    entry_.flags.emplace_back(trimmed(flag));
                }
            }
        } else if (take("#.")) {
            entry_.notes.emplace_back(rest_);
        } else if (take("#:")) {
            entry_.places.emplace_back(rest_);
        } else if (take("#|") || take("#~|")) {
            entry_.previous.emplace_back(rest_);
        } else {
            entry_.comments.emplace_back(rest_.substr(1));
        }
        return true;
    }

    bool read_keyword(bool is_obsolete) {
        const std::string_view word = rest_.substr(0, rest_.find_first_of(" \t\""));
        if (awaits_string_) {
            return fail("a text in double quotes must come first");
        }
        if ((word == "msgctxt" || word == "msgid") && stage_ == Stage::Translation && !finish_entry()) {
            return false;
        }
        if (stage_ != Stage::Comments && entry_.is_obsolete != is_obsolete) {
            return fail("only a part of this entry starts with #~; put that on all its lines, or on none");
        }
        entry_.is_obsolete = is_obsolete;
        if (word == "msgctxt" && stage_ == Stage::Comments) {
            begin_string(Stage::Context, entry_.context.emplace());
        } else if (word == "msgid" && stage_ <= Stage::Context) {
            begin_string(Stage::Id, entry_.id);
        } else if (word == "msgid_plural" && stage_ == Stage::Id) {
            begin_string(Stage::PluralId, entry_.plural_id.emplace());
        } else if (word == next_keyword() && (stage_ == Stage::Id || stage_ == Stage::PluralId)) {
            entry_.position = here();
            begin_string(Stage::Translation, entry_.translations.front());
        } else if (word == next_keyword() && stage_ == Stage::Translation) {
            begin_string(Stage::Translation, entry_.translations.emplace_back());
        } else {
            const bool is_marker = word.starts_with("<<<<") || word.starts_with("====") || word.starts_with(">>>>");
            return fail(is_marker ? "this is a conflict that a merge has left; keep one side of it"
                                  : fmt::format("'{}' is out of place; {} should come here",
                                                escape_controls(word.substr(0, 40)), next_keyword()));
        }
        rest_.remove_prefix(word.size());
        return true;
    }

    std::string next_keyword() const {
        if (stage_ == Stage::Id) {
            return "msgstr";
        }
        if (entry_.plural_id) {
            return fmt::format("msgstr[{}]", stage_ == Stage::PluralId ? 0 : entry_.translations.size());
        }
        return "msgid";
    }

    void begin_string(Stage stage, std::string& text) {
        stage_ = stage;
        string_ = &text;
        awaits_string_ = true;
    }

    bool read_string() {
        if (stage_ == Stage::Comments) {
            return fail("this text belongs to nothing; put msgid or msgstr before it");
        }
        awaits_string_ = false;
        rest_.remove_prefix(1);
        while (!take("\"")) {
            if (rest_.empty()) {
                return fail("the text has no closing quote; each of its lines needs both quotes");
            }
            const std::optional<char> letter = rest_.front() == '\\' ? read_escape() : read_letter();
            if (letter.value_or('\0') == '\0') {
                return fail(R"(a text cannot have this; write \\ for a backslash, and \" for a quote)");
            }
            *string_ += *letter;
        }
        return true;
    }

    char read_letter() {
        const char letter = rest_.front();
        rest_.remove_prefix(1);
        return letter;
    }

    std::optional<char> read_escape() {
        constexpr std::string_view names = "ntrabfv\\\"";
        constexpr std::string_view letters = "\n\t\r\a\b\f\v\\\"";
        if (const std::size_t named = rest_.size() > 1 ? names.find(rest_[1]) : std::string_view::npos;
            named != std::string_view::npos) {
            rest_.remove_prefix(2);
            return letters[named];
        }
        const bool is_hex = rest_.starts_with("\\x");
        const std::string_view digits = is_hex ? rest_.substr(2) : rest_.substr(1, 3);
        std::uint8_t code = 0;
        const auto [end, error] = std::from_chars(digits.begin(), digits.end(), code, is_hex ? 16 : 8);
        if (error != std::errc()) {
            return std::nullopt;
        }
        rest_ = {end, rest_.end()};
        return static_cast<char>(code);
    }

    bool finish_entry() {
        if (awaits_string_ || stage_ != Stage::Translation) {
            return fail(awaits_string_ ? "a text in double quotes must come first"
                                       : fmt::format("the entry before this has no {}", next_keyword()));
        }
        if (!entry_.is_obsolete) {
            const auto [first, is_new] = lines_.emplace(std::pair(entry_.context, entry_.id), entry_.position.line);
            if (!is_new) {
                report_.at(entry_.position)
                    .error("line {} translates the same text; remove one of the two", first->second);
                return false;
            }
        }
        file_.entries.push_back(std::exchange(entry_, {}));
        comment_lines_.clear();
        stage_ = Stage::Comments;
        return true;
    }

    const Reporter& report_;
    File file_;
    std::string_view line_;
    std::string_view rest_; ///< Of the line.
    int line_number_ = 0;

    Entry entry_;
    Stage stage_ = Stage::Comments;
    std::string* string_ = nullptr; ///< The part of the entry that a string adds to.
    bool awaits_string_ = false;
    std::vector<std::string> comment_lines_;
    std::map<std::pair<std::optional<std::string>, std::string>, int> lines_;
};

} // namespace

bool Entry::has_flag(std::string_view flag) const {
    return std::ranges::find(flags, flag) != flags.end();
}

bool Entry::has_translation() const {
    return !std::ranges::all_of(translations, &std::string::empty);
}

std::optional<File> read(std::string_view text, const Reporter& report) {
    return PoReader(report).read(text);
}

} // namespace orrery::po
