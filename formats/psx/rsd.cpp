#include "formats/psx/rsd.h"

#include "formats/io/text.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <charconv>
#include <map>

namespace orrery::psx {
namespace {

/// Thrown at the first thing that cannot be read.
struct RsdFault {
    std::string message;
};

std::string_view take_until(std::string_view& text, std::string_view ends) {
    const std::string_view taken = text.substr(0, text.find_first_of(ends));
    text.remove_prefix(std::min(text.size(), taken.size() + 1));
    return taken;
}

/// One of the files, line by line and word by word. Comments and empty lines are passed over.
class RsdText {
public:
    RsdText(std::string_view text, std::string name) : rest_(take_until(text, "\x1A")), name_(std::move(name)) {
        if (rest_.starts_with("\xEF\xBB\xBF")) {
            rest_.remove_prefix(3);
        }
    }

    /// False at the end of the file.
    bool next_line() {
        for (line_ = {}; line_.empty() && !rest_.empty(); ++line_number_) {
            const std::size_t end = std::min(rest_.find_first_of("\r\n"), rest_.size());
            std::string_view whole = rest_.substr(0, end);
            rest_.remove_prefix(std::min(rest_.size(), end + (rest_.substr(end).starts_with("\r\n") ? 2 : 1)));
            line_ = trimmed(take_until(whole, "#"));
        }
        return !line_.empty();
    }

    void need_line() {
        if (!next_line()) {
            fail("the file ends before all that it has counted");
        }
    }

    bool starts_with(std::string_view mark) { return next_line() && upper_case(line_).starts_with(mark); }
    std::string_view line() const { return line_; }

    std::string_view word() {
        const std::string_view taken = take_until(line_, " \t");
        line_ = trimmed(line_);
        return taken;
    }

    /// From 0 to below `limit`.
    std::size_t whole(std::string_view text, std::size_t limit, std::string_view what, int base = 10) const {
        text.remove_prefix(base == 16 && lower_case(text).starts_with("0x") ? 2 : 0);
        std::size_t value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
        if (error != std::errc() || end != text.data() + text.size() || value >= limit) {
            fail(fmt::format("'{}' is not {}", text.substr(0, 20), what));
        }
        return value;
    }

    std::size_t next_whole(std::size_t limit, std::string_view what) { return whole(word(), limit, what); }

    double next_real() {
        const std::string_view text = word();
        const std::optional<double> value = parse_number(text);
        if (!value) {
            fail(fmt::format("'{}' is not a number", text.substr(0, 20)));
        }
        return value.value_or(0);
    }

    [[noreturn]] void fail(std::string_view cause) const {
        throw RsdFault{fmt::format("line {} of {}: {}; export the model again", line_number_, name_, cause)};
    }

private:
    std::string_view rest_;
    std::string name_;
    std::string_view line_;
    int line_number_ = 0;
};

enum class RsdShape : std::uint8_t { Triangle, Quad, Line, Sprite };

struct RsdPolygon {
    RsdShape shape = RsdShape::Triangle;
    TmdPrimitive primitive; ///< With the indices, and a sprite's size.
};

struct RsdMaterial {
    static constexpr std::size_t unlit = 1;
    static constexpr std::size_t two_sided = 2;
    static constexpr std::size_t blended = 4;

    std::size_t flag = 0; ///< Above those three bits is the blend mode.
    bool is_smooth = false;
    bool is_graded = false;
    int texture = -1;
    std::array<TmdCorner, 4> corners{}; ///< With the colours and texels.
};

constexpr std::size_t most_rsd_items = 65'536;

std::vector<glm::dvec3> read_ply_vectors(RsdText& ply, std::size_t count) {
    std::vector<glm::dvec3> vectors;
    while (vectors.size() < count) {
        ply.need_line();
        vectors.push_back({ply.next_real(), ply.next_real(), ply.next_real()});
    }
    return vectors;
}

TmdVector to_tmd_vector(glm::dvec3 vector) {
    const glm::vec<3, std::int16_t> rounded(glm::round(glm::clamp(vector, -32'767.0, 32'767.0)));
    return {rounded.x, rounded.y, rounded.z};
}

RsdPolygon read_ply_polygon(RsdText& ply, const TmdObject& object) {
    constexpr std::array<std::size_t, 4> corner_counts{3, 4, 2, 1};
    ply.need_line();
    const std::size_t shape = ply.whole(ply.word(), corner_counts.size(), "a kind of polygon", 16);
    RsdPolygon polygon{static_cast<RsdShape>(shape)};
    const auto next_index = [&ply](std::size_t limit, std::string_view what) {
        return static_cast<std::uint16_t>(ply.next_whole(limit, what));
    };
    for (std::size_t corner = 0; corner < corner_counts[shape]; ++corner) {
        polygon.primitive.corners[corner].vertex = next_index(object.vertices.size(), "one of the vertices");
    }
    if (polygon.shape == RsdShape::Sprite) {
        polygon.primitive.sprite_width = next_index(257, "a sprite's width");
        polygon.primitive.sprite_height = next_index(257, "a sprite's height");
    } else if (polygon.shape != RsdShape::Line && !object.normals.empty()) {
        if (polygon.shape == RsdShape::Triangle) {
            ply.word();
        }
        for (std::size_t corner = 0; corner < corner_counts[shape]; ++corner) {
            polygon.primitive.corners[corner].normal = next_index(object.normals.size(), "one of the normals");
        }
    }
    return polygon;
}

std::vector<RsdPolygon> read_ply(RsdText ply, RsdModel& model) {
    if (!ply.starts_with("@PLY")) {
        ply.fail("an RSD's PLY starts with @PLY940102");
    }
    ply.need_line();
    std::array<std::size_t, 3> counts{};
    std::ranges::generate(counts, [&ply] { return ply.next_whole(most_rsd_items, "a count up to 65535"); });
    const std::vector<glm::dvec3> vertices = read_ply_vectors(ply, counts[0]);
    double reach = 1e-6;
    for (const glm::dvec3 vertex : vertices) {
        reach = std::max({reach, std::abs(vertex.x), std::abs(vertex.y), std::abs(vertex.z)});
    }
    model.units_per_ply_unit = INT16_MAX / reach;
    for (const glm::dvec3 vertex : vertices) {
        model.object.vertices.push_back(to_tmd_vector(vertex * model.units_per_ply_unit));
    }
    for (const glm::dvec3 normal : read_ply_vectors(ply, counts[1])) {
        model.object.normals.push_back(to_tmd_vector(normal * double{tmd_unit_normal}));
    }
    std::vector<RsdPolygon> polygons;
    while (polygons.size() < counts[2]) {
        polygons.push_back(read_ply_polygon(ply, model.object));
    }
    return polygons;
}

/// C is a colour, G one for each corner, and T a texture. D is a texture and a colour, and H a texture and G.
RsdMaterial read_material(RsdText& mat, std::size_t texture_count) {
    RsdMaterial material{.flag = mat.whole(mat.word(), 256, "a material's flags", 16)};
    material.is_smooth = upper_case(mat.word()) == "G";
    const std::string type = upper_case(mat.word());
    if (type.size() != 1 || std::string_view("CGTDH").find(type) == std::string_view::npos) {
        mat.fail("a material's type is C, G, T, D or H");
    }
    const auto next_byte = [&mat] { return static_cast<std::uint8_t>(std::clamp(mat.next_real(), 0.0, 255.0)); };
    // Some exporters leave out the corners that a polygon does not have.
    const auto has_corner = [&mat](std::size_t corner) { return corner == 0 || !mat.line().empty(); };
    if (type != "C" && type != "G") {
        material.texture = static_cast<int>(mat.next_whole(texture_count, "one of the textures"));
        for (std::size_t corner = 0; corner < 4 && has_corner(corner); ++corner) {
            material.corners[corner].u = next_byte();
            material.corners[corner].v = next_byte();
        }
    }
    material.is_graded = type == "G" || type == "H";
    material.corners[0].colour.fill(tmd_neutral_brightness);
    for (std::size_t corner = 0; type != "T" && corner < (material.is_graded ? 4 : 1) && has_corner(corner);
         ++corner) {
        std::ranges::generate(material.corners[corner].colour, next_byte);
    }
    return material;
}

/// A material is for one polygon, a range such as `0-5`, or a list of those with commas.
std::vector<RsdMaterial> read_mat(RsdText mat, std::size_t polygon_count, std::size_t texture_count) {
    if (!mat.starts_with("@MAT")) {
        mat.fail("a MAT starts with @MAT940801");
    }
    RsdMaterial grey;
    grey.corners[0].colour.fill(tmd_neutral_brightness);
    std::vector<RsdMaterial> materials(polygon_count, grey);
    std::size_t painted = 0;
    mat.need_line();
    for (std::size_t left = mat.next_whole(most_rsd_items, "a count up to 65535"); left > 0; --left) {
        mat.need_line();
        std::string_view ranges = mat.word();
        const RsdMaterial material = read_material(mat, texture_count);
        while (!ranges.empty()) {
            std::string_view range = take_until(ranges, ",");
            const std::size_t first = mat.whole(take_until(range, "-"), polygon_count, "one of the polygons");
            const std::size_t last = range.empty() ? first : mat.whole(range, polygon_count, "one of the polygons");
            for (std::size_t polygon = first; polygon <= last; ++polygon, ++painted) {
                materials[polygon] = material;
            }
            if (painted > 16 * most_rsd_items) {
                mat.fail("the materials name the same polygons again and again");
            }
        }
    }
    return materials;
}

void set_kind_of_primitive(TmdPrimitive& primitive, RsdShape shape, const RsdMaterial& material, bool has_normals) {
    const bool is_polygon = shape == RsdShape::Triangle || shape == RsdShape::Quad;
    const bool is_lit = is_polygon && has_normals && (material.flag & RsdMaterial::unlit) == 0;
    const bool is_textured = shape != RsdShape::Line && material.texture >= 0;
    const auto bit = [](bool is_set, std::uint8_t value) { return is_set ? value : 0; };
    const std::array shapes{tmd_mode::polygon + 0, tmd_mode::polygon | tmd_mode::quad, tmd_mode::line + 0,
                            tmd_mode::sprite + 0};
    primitive.mode = static_cast<std::uint8_t>(
        shapes.at(static_cast<std::size_t>(shape)) | bit(is_textured, tmd_mode::textured) |
        bit(shape != RsdShape::Sprite && (is_lit ? material.is_smooth : material.is_graded), tmd_mode::gouraud) |
        bit((material.flag & RsdMaterial::blended) != 0, tmd_mode::blended) |
        bit(is_polygon && !is_lit, tmd_mode::raw_brightness));
    primitive.flag = static_cast<std::uint8_t>(
        bit(!is_lit, tmd_flag::unlit) | bit((material.flag & RsdMaterial::two_sided) != 0, tmd_flag::two_sided) |
        bit(is_lit && !is_textured && material.is_graded, tmd_flag::gradation));
}

void add_rsd_primitive(RsdPolygon polygon, const RsdMaterial& material, RsdModel& model) {
    if (polygon.shape == RsdShape::Sprite && material.texture < 0) {
        throw RsdFault{"a sprite has no texture; give it one in the MAT"};
    }
    TmdPrimitive& primitive = polygon.primitive;
    set_kind_of_primitive(primitive, polygon.shape, material, !model.object.normals.empty());
    const TmdLayout layout = layout_of(primitive.mode, primitive.flag).value();
    for (std::size_t index = 0; index < layout.vertices; ++index) {
        TmdCorner& corner = primitive.corners[index];
        corner.normal = index < layout.normals ? corner.normal : 0;
        if (index < layout.colours) {
            corner.colour = material.corners[index].colour;
        }
        if (index < layout.texels) {
            corner.u = material.corners[index].u;
            corner.v = material.corners[index].v;
            primitive.tsb = static_cast<std::uint16_t>((material.flag >> 3 & 3) << tsb_blend_shift);
        }
    }
    model.object.primitives.push_back(primitive);
    model.textures.push_back(layout.texels > 0 ? material.texture : -1);
}

} // namespace

bool is_rsd_ply(std::string_view text) {
    return RsdText(text, "").starts_with("@PLY");
}

std::optional<RsdFiles> read_rsd(std::string_view text, const Reporter& report) {
    RsdText rsd(text, "");
    if (!rsd.starts_with("@RSD")) {
        report.error("this is not an RSD file: it does not start with @RSD940102");
        return std::nullopt;
    }
    std::map<std::string, std::string> values;
    while (rsd.next_line()) {
        std::string_view value = rsd.line();
        const std::string key = upper_case(trimmed(take_until(value, "=")));
        values[key] = trimmed(value);
    }
    RsdFiles files{values["PLY"], values["MAT"]};
    if (files.ply.empty() || files.mat.empty()) {
        report.error("the RSD has no line {}=, to name its other file; export it again",
                     files.ply.empty() ? "PLY" : "MAT");
        return std::nullopt;
    }
    for (std::string key = "TEX[0]"; values.contains(key); key = fmt::format("TEX[{}]", files.textures.size())) {
        files.textures.push_back(values.at(key));
    }
    return files;
}

std::optional<RsdModel> link_rsd(const RsdFiles& files, std::string_view ply, std::string_view mat,
                                 const Reporter& report) {
    try {
        RsdModel model;
        const std::vector<RsdPolygon> polygons = read_ply({ply, files.ply}, model);
        const std::vector<RsdMaterial> materials =
            read_mat({mat, files.mat}, polygons.size(), files.textures.size());
        for (std::size_t index = 0; index < polygons.size(); ++index) {
            add_rsd_primitive(polygons[index], materials[index], model);
        }
        return model;
    } catch (const RsdFault& fault) {
        report.error("{}", fault.message);
        return std::nullopt;
    }
}

} // namespace orrery::psx
