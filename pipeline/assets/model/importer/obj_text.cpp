#include "pipeline/assets/model/importer/obj_text.h"

#include "formats/io/text.h"
#include "pipeline/assets/model/importer/model_builder.h"
#include "pipeline/assets/model/importer/words.h"

namespace orrery::importer {

void for_each_statement(ByteView file, std::string_view name,
                        const std::function<void(const std::string& keyword, std::string_view rest)>& visit) {
    std::string_view text = without_byte_order_mark(as_text(file));
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        throw Refusal(fmt::format("{} is UTF-16 text; save it as UTF-8", name));
    }
    std::string statement;
    while (!text.empty()) {
        statement = trimmed(take_line(text));
        while (statement.ends_with('\\') && !statement.starts_with('#')) {
            statement.back() = ' ';
            statement += trimmed(take_line(text));
        }
        std::string_view rest = statement;
        const std::string keyword = lower_case(take_word(rest));
        visit(keyword, trimmed(rest));
    }
}

std::vector<double> take_obj_numbers(std::string_view& text, std::size_t most) {
    std::vector<double> numbers;
    for (std::string_view rest = text; numbers.size() < most; text = rest) {
        std::string word(take_word(rest));
        word.erase(std::min(word.find('#'), word.size()));
        std::ranges::replace(word, ',', '.');
        const std::optional<double> number = parse_number(word);
        if (!number) {
            break;
        }
        numbers.push_back(*number);
    }
    return numbers;
}

bool is_blenders_obj_text(ByteView file) {
    return without_byte_order_mark(as_text(file)).starts_with("# Blender");
}

} // namespace orrery::importer
