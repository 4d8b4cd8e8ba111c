#include "pipeline/assets/model/importer/stated_size.h"

#include "formats/io/text.h"
#include "pipeline/assets/model/importer/model_builder.h"
#include "pipeline/assets/model/importer/words.h"

#include <iterator>
#include <sstream>

namespace orrery::importer {
namespace {

std::size_t stl_triangles(ByteView file) {
    constexpr std::size_t header_bytes = 84;
    constexpr std::size_t triangle_bytes = 50;
    const std::size_t stated = fits(file, 0, header_bytes) ? read_u32(file, header_bytes - 4) : 0;
    return file.size() == header_bytes + stated * triangle_bytes ? stated : 0; // 0 for a text STL.
}

/// The words at the start of a PLY or an OFF, less the comments.
std::vector<std::string> header_words(std::string_view text) {
    constexpr std::size_t most_bytes = 16'384;
    std::vector<std::string> words;
    for (text = text.substr(0, std::min(most_bytes, text.find("end_header"))); !text.empty();) {
        const std::string_view line = take_line(text);
        std::istringstream stream{std::string(line.substr(0, std::min(line.find('#'), line.find("comment"))))};
        words.insert(words.end(), std::istream_iterator<std::string>(stream), {});
    }
    return words;
}

void check_stated_counts(ByteView file, std::string_view vertices_word, std::string_view faces_word) {
    const double vertices = std::max(0.0, parse_number(vertices_word).value_or(0));
    const double faces = std::max(0.0, parse_number(faces_word).value_or(0));
    if (vertices + faces > static_cast<double>(file.size())) {
        throw Refusal(fmt::format("the header promises {} vertices and {} faces, which {} bytes cannot hold; "
                                  "export the model again",
                                  vertices, faces, file.size()));
    }
    check_triangle_count(static_cast<std::size_t>(faces));
}

} // namespace

void check_stated_size(ByteView file, std::string_view extension) {
    if (extension == ".stl") {
        check_triangle_count(stl_triangles(file));
    } else if (extension == ".ply") {
        const std::vector<std::string> words = header_words(as_text(file));
        std::map<std::string, std::string> counts;
        for (std::size_t index = 0; index + 2 < words.size(); ++index) {
            if (words[index] == "element") {
                counts[words[index + 1]] = words[index + 2];
            }
        }
        check_stated_counts(file, counts["vertex"], counts["face"]);
    } else if (extension == ".off") {
        const std::vector<std::string> words = header_words(as_text(file));
        if (words.size() > 2 && words[0].ends_with("OFF") && !words[0].ends_with("nOFF")) {
            check_stated_counts(file, words[1], words[2]);
        }
    }
}

} // namespace orrery::importer
