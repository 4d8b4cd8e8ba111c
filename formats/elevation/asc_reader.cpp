#include "formats/elevation/readers.h"
#include "formats/io/text.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace orrery::elevation {
namespace {

/// The words of an ESRI ASCII grid. Line breaks matter only for the positions in messages.
class AscWords {
public:
    explicit AscWords(std::string_view text) : text_(text), end_(text.starts_with("\xEF\xBB\xBF") ? 3 : 0) {
        advance();
    }

    bool is_utf16() const { return text_.starts_with("\xFF\xFE") || text_.starts_with("\xFE\xFF"); }

    /// Empty at the end.
    std::string_view word() const { return text_.substr(begin_, end_ - begin_); }

    void advance() {
        const auto is_space = [this](std::size_t offset) {
            return static_cast<unsigned char>(text_[offset]) <= ' ';
        };
        for (begin_ = end_; begin_ < text_.size() && is_space(begin_);) {
            ++begin_;
        }
        for (end_ = begin_; end_ < text_.size() && !is_space(end_);) {
            ++end_;
        }
    }

    /// Only spaces separate numbers, so a comma must be a decimal comma, as some locales write it.
    std::optional<double> number() const {
        if (const std::optional<double> plain = parse_number(word())) {
            return plain;
        }
        std::string spelled = lower_case(word());
        std::ranges::replace(spelled, ',', '.');
        return spelled == "nan" || spelled == "-nan" ? std::optional<double>(NAN) : parse_number(spelled);
    }

    Position position() const {
        const std::string_view before = text_.substr(0, begin_);
        return {static_cast<int>(std::ranges::count(before, '\n')) + 1,
                static_cast<int>(begin_ - before.rfind('\n'))};
    }

private:
    std::string_view text_;
    std::size_t begin_ = 0;
    std::size_t end_;
};

using AscHeader = std::map<std::string, double>;

std::optional<AscHeader> read_asc_header(AscWords& words, const Reporter& report) {
    if (words.is_utf16()) {
        report.error("this grid is UTF-16 text; save it as ASCII or UTF-8");
        return std::nullopt;
    }
    const std::array<std::string, 10> keys{"ncols",     "nrows",    "xllcorner", "yllcorner", "xllcenter",
                                           "yllcenter", "cellsize", "dx",        "dy",        "nodata_value"};
    AscHeader header;
    for (std::string key = lower_case(words.word()); std::ranges::find(keys, key) != keys.end();
         key = lower_case(words.word())) {
        words.advance();
        if (!words.number()) {
            report.at(words.position()).error("'{}' needs a number after it", key);
            return std::nullopt;
        }
        header[key] = *words.number();
        words.advance();
    }
    if (header.contains("cellsize")) {
        header["dx"] = header["dy"] = header["cellsize"];
    }
    if (!std::ranges::all_of(std::array{"ncols", "nrows", "dx", "dy"},
                             [&](const char* key) { return header[key] > 0; })) {
        report.at(words.position())
            .error("an ESRI ASCII grid starts with a positive ncols, nrows and cellsize; this one's header ends "
                   "here without them");
        return std::nullopt;
    }
    return header;
}

Size asc_size(const AscHeader& header) {
    constexpr double most_that_fits_an_int = 2e9;
    const auto side = [&](const char* key) {
        return static_cast<int>(std::min(header.at(key), most_that_fits_an_int));
    };
    return {side("ncols"), side("nrows")};
}

} // namespace

std::optional<Size> read_asc_size(ByteView file, const Reporter& report) {
    AscWords words(as_text(file));
    const std::optional<AscHeader> header = read_asc_header(words, report);
    return header ? std::optional(asc_size(*header)) : std::nullopt;
}

std::optional<Raster> read_asc(ByteView file, const Reporter& report) {
    AscWords words(as_text(file));
    std::optional<AscHeader> read_header = read_asc_header(words, report);
    if (!read_header) {
        return std::nullopt;
    }
    AscHeader& header = *read_header;
    const Size size = asc_size(header);
    if (!is_usable(size.width, size.height, file.size(), report)) {
        return std::nullopt;
    }
    const glm::dvec2 cell(header["dx"], header["dy"]);
    const auto edge = [&](const std::string& axis, double cell_size) {
        return header.contains(axis + "center") ? header[axis + "center"] - cell_size / 2 : header[axis + "corner"];
    };
    const glm::dvec2 corner(edge("xll", cell.x), edge("yll", cell.y));
    constexpr double usual_no_data = -9'999;

    Raster raster;
    raster.description.no_data = header.contains("nodata_value") ? header["nodata_value"] : usual_no_data;
    raster.description.placement = Placement{.centre = corner + cell * glm::dvec2(size.width, size.height) / 2.0,
                                             .per_column = {cell.x, 0},
                                             .per_row = {0, -cell.y}};
    std::vector<float>& cells = raster.samples.cells;
    cells.reserve(std::min(size.area(), file.size())); // The header may lie.
    for (; cells.size() < size.area() && !words.word().empty(); words.advance()) {
        const std::optional<double> height = words.number();
        if (!height) {
            report.at(words.position()).error("this should be a height, such as 12.5");
            return std::nullopt;
        }
        cells.push_back(static_cast<float>(*height));
    }
    if (cells.size() < size.area() || !words.word().empty()) {
        report.at(words.position())
            .error("the header promises {} x {} heights, and the file has {}; export it again", size.width,
                   size.height, words.word().empty() ? "fewer" : "more");
        return std::nullopt;
    }
    raster.samples.width = size.width;
    raster.samples.height = size.height;
    return raster;
}

} // namespace orrery::elevation
