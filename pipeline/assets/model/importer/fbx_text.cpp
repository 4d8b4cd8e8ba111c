// A record is `Name: value, value { records }`, and a list is `Name: *3 { a: 1,2,3 }`. `;` starts a comment.

#include "formats/io/text.h"
#include "pipeline/assets/model/importer/fbx_records.h"
#include "pipeline/assets/model/importer/words.h"

#include <algorithm>
#include <charconv>
#include <limits>

namespace orrery::importer {
namespace {

class TextFbx {
public:
    explicit TextFbx(std::string_view text) : rest_(text) { advance(); }

    /// Reads records up to the closing brace, or to the end of the file at depth 0.
    std::vector<FbxRecord> records(int depth) {
        if (depth > deepest_fbx_record) {
            refuse_damaged_fbx("its records are nested too deeply");
        }
        std::vector<FbxRecord> list;
        while (is_name()) {
            list.push_back(record(depth));
        }
        expect(depth == 0 ? "" : "}");
        return list;
    }

private:
    bool is_name() const { return token_.ends_with(':'); }
    bool is_value() const { return !token_.empty() && !is_name() && token_ != "{" && token_ != "}"; }

    void expect(std::string_view token) {
        if (token_ != token) {
            refuse_damaged_fbx(token_.empty() ? "it is cut short" : "its text is not a tree of records");
        }
        advance();
    }

    /// Moves to the next token, and returns the previous one. Commas count as space.
    std::string_view advance() {
        const auto is_space = [](char letter) {
            return static_cast<unsigned char>(letter) <= ' ' || letter == ',';
        };
        while (!rest_.empty() && (is_space(rest_[0]) || rest_[0] == ';')) {
            if (rest_[0] == ';') {
                take_line(rest_);
            } else {
                rest_.remove_prefix(1);
            }
        }
        std::size_t length = std::min<std::size_t>(rest_.size(), 1);
        if (rest_.starts_with('"')) {
            length = rest_.find('"', 1);
            if (length++ == std::string_view::npos) {
                refuse_damaged_fbx("it is cut short");
            }
        } else if (!rest_.starts_with('{') && !rest_.starts_with('}')) {
            while (length < rest_.size() && rest_[length - 1] != ':' && !is_space(rest_[length]) &&
                   rest_[length] != '{' && rest_[length] != '}') {
                ++length;
            }
        }
        const std::string_view left = token_;
        token_ = rest_.substr(0, length);
        rest_.remove_prefix(length);
        return left;
    }

    FbxRecord record(int depth) {
        const std::string_view name = advance();
        FbxRecord result{name.substr(0, name.size() - 1)};
        if (token_.starts_with('*')) {
            result.values.emplace_back(numbers());
            return result;
        }
        while (is_value()) {
            result.values.push_back(value_of(advance()));
        }
        if (token_ == "{") {
            advance();
            result.children = records(depth + 1);
        }
        return result;
    }

    std::vector<double> numbers() {
        advance();
        expect("{");
        if (is_name()) {
            advance();
        }
        std::vector<double> list;
        while (is_value()) {
            list.push_back(parse_number(advance()).value_or(std::numeric_limits<double>::quiet_NaN()));
        }
        expect("}");
        return list;
    }

    static FbxRecord::Value value_of(std::string_view token) {
        if (token.starts_with('"')) {
            return token.substr(1, token.size() - 2);
        }
        std::int64_t integer = 0;
        const char* const end = std::to_address(token.end());
        if (const auto [stop, error] = std::from_chars(token.data(), end, integer);
            error == std::errc() && stop == end) {
            return integer;
        }
        const std::optional<double> number = parse_number(token);
        return number ? FbxRecord::Value(*number) : token;
    }

    std::string_view rest_;
    std::string_view token_; ///< Empty at the end.
};

} // namespace

FbxRecord read_text_fbx(std::string_view text) {
    return {.children = TextFbx(without_byte_order_mark(text)).records(0)};
}

} // namespace orrery::importer
