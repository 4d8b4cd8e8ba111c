#include "pipeline/assets/drawing/documents.h"

#include "formats/io/text.h"

#include <QByteArray>

#include <libdeflate.h>
#include <zstd.h>

namespace orrery::drawing {
namespace {

/// The first character after any byte order mark and space.
char first_mark_of(ByteView file) {
    using namespace std::string_view_literals;
    const std::size_t first = as_text(file).find_first_not_of(" \t\r\n\xEF\xBB\xBF\xFF\xFE\0"sv);
    return first == std::string_view::npos ? ' ' : as_text(file)[first];
}

/// The JSON library parses any depth, but copies and prints by recursion.
void check_json_depth(std::string_view text) {
    int depth = 0;
    bool is_quoted = false;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char letter = text[index];
        if (letter == '\\') {
            ++index;
        } else if (letter == '"') {
            is_quoted = !is_quoted;
        } else if (!is_quoted && (letter == ']' || letter == '}')) {
            --depth;
        } else if (!is_quoted && (letter == '[' || letter == '{') && ++depth > most_depth) {
            refuse("the JSON is nested past the limit of {} levels", most_depth);
        }
    }
}

} // namespace

bool is_json(ByteView file) {
    return first_mark_of(file) == '{';
}

bool is_xml(ByteView file) {
    return first_mark_of(file) == '<';
}

Json parse_json(ByteView file) {
    check_json_depth(as_text(file));
    try {
        return Json::parse(as_text(file));
    } catch (const Json::exception& error) {
        const std::string_view message = error.what();
        refuse("the JSON is damaged: {}", message.substr(message.find(' ') + 1, 200));
    }
}

pugi::xml_document parse_xml(ByteView file) {
    pugi::xml_document document;
    if (const pugi::xml_parse_result result = document.load_buffer(file.data(), file.size()); !result) {
        const std::string_view before = as_text(file).substr(0, static_cast<std::size_t>(result.offset));
        refuse("the XML is damaged on line {}: {}", std::ranges::count(before, '\n') + 1,
               lower_case(result.description()));
    }
    return document;
}

std::string_view tag_of(pugi::xml_node element) {
    const std::string_view name = element.name();
    return name.starts_with("svg:") ? name.substr(4) : name;
}

Bytes unpacked(ByteView packed, std::string_view method, std::size_t most_bytes) {
    Bytes bytes(most_bytes);
    std::size_t count = 0;
    bool is_whole = false;
    if (method == "zstd") {
        count = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
        is_whole = ZSTD_isError(count) == 0;
    } else if (method == "zlib" || method == "gzip") {
        const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
            libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
        const auto inflate = method == "zlib" ? libdeflate_zlib_decompress : libdeflate_gzip_decompress;
        is_whole = inflate(inflater.get(), packed.data(), packed.size(), bytes.data(), bytes.size(), &count) ==
                   LIBDEFLATE_SUCCESS;
    } else {
        refuse("the compression '{}' is unknown; save it with zlib, gzip, zstd or none", method);
    }
    if (!is_whole) {
        refuse("the {} data is damaged, or unpacks past its limit of {} bytes", method, most_bytes);
    }
    bytes.resize(count);
    return bytes;
}

Bytes from_base64(std::string_view text) {
    const QByteArray digits = QByteArray(text.data(), std::ssize(text)).simplified().replace(' ', "");
    const auto bytes = QByteArray::fromBase64Encoding(digits, QByteArray::AbortOnBase64DecodingErrors);
    if (!bytes) {
        refuse("the base64 data is damaged");
    }
    return {bytes.decoded.begin(), bytes.decoded.end()};
}

const Json& member(const Json& object, std::string_view key) {
    static const Json missing;
    const auto found = object.find(key);
    return found != object.end() ? *found : missing;
}

const Json::array_t& list_in(const Json& object, std::string_view key) {
    static const Json::array_t none;
    const Json& value = member(object, key);
    if (!value.is_array() && !value.is_null()) {
        refuse("'{}' is not a list; save the file again with a newer version of its program", key);
    }
    return value.is_array() ? value.get_ref<const Json::array_t&>() : none;
}

std::string text_in(const Json& object, std::string_view key) {
    const Json& value = member(object, key);
    if (value.is_number()) {
        return value.dump();
    }
    return value.is_string() ? value.get<std::string>() : "";
}

double as_number(const Json& value, std::string_view key, double fallback) {
    if (value.is_null() || value.is_number()) {
        return value.is_null() ? fallback : value.get<double>();
    }
    const std::optional<double> number =
        value.is_string() ? parse_number(trimmed(value.get_ref<const std::string&>())) : std::nullopt;
    if (!number) {
        refuse("'{}' is not a number", key);
    }
    return *number;
}

double number_in(const Json& object, std::string_view key, double fallback) {
    return as_number(member(object, key), key, fallback);
}

int integer_in(const Json& object, std::string_view key) {
    constexpr double largest = 1 << 28;
    const double number = number_in(object, key);
    if (std::abs(number) > largest) {
        refuse("'{}' is past the limit of {}", key, largest);
    }
    return static_cast<int>(number);
}

glm::dvec2 pair_in(const Json& object, std::string_view x_key, std::string_view y_key, glm::dvec2 fallback) {
    return {number_in(object, x_key, fallback.x), number_in(object, y_key, fallback.y)};
}

bool as_flag(const Json& value, bool fallback) {
    return value.is_null() ? fallback : value == true || value == 1 || value == "1" || value == "true";
}

} // namespace orrery::drawing
