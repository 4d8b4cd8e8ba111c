#include "pipeline/console/tmd_to_model.h"

#include "formats/io/text.h"
#include "pipeline/assets/model/weld/weld.h"

#include <map>
#include <set>

namespace orrery {
namespace {

/// Which TIM, seen through which of its palettes.
struct TimChoice {
    std::size_t tim = 0;
    int palette = 0;

    auto operator<=>(const TimChoice&) const = default;
};

struct TmdPartKey {
    std::optional<TimChoice> texture;
    bool is_two_sided = false;
    bool is_unlit = false;

    auto operator<=>(const TmdPartKey&) const = default;
};

// These three undo `psx::texture_address`. Places are in VRAM.

glm::ivec2 page_of_tsb(std::uint16_t tsb) {
    return {(tsb & 15) * psx::page_step_x, (tsb >> 4 & 1) * psx::page_side_texels};
}

int bits_per_pixel_of_tsb(std::uint16_t tsb) {
    return 4 << std::min(tsb >> 7 & 3, 2);
}

psx::VramRect first_entry_of_cba(std::uint16_t cba) {
    return {(cba & 63) * psx::clut_step_x, cba >> 6, 1, 1};
}

/// A corner's texel, counted from the TIM's top left.
glm::ivec2 texel_in_tim(const psx::TmdCorner& corner, std::uint16_t tsb, const psx::Tim& tim) {
    const glm::ivec2 page = page_of_tsb(tsb);
    return {(page.x - tim.pixels.rect.x) * 16 / tim.bits_per_pixel + corner.u,
            page.y - tim.pixels.rect.y + corner.v};
}

std::optional<int> palette_at(std::uint16_t cba, const psx::Tim& tim) {
    if (!tim.is_indexed()) {
        return 0;
    }
    const psx::VramRect entry = first_entry_of_cba(cba);
    if (!tim.clut || !tim.clut->rect.overlaps(entry)) {
        return std::nullopt;
    }
    const psx::VramRect& clut = tim.clut->rect;
    const int palette = ((entry.y - clut.y) * clut.width + entry.x - clut.x) >> tim.bits_per_pixel;
    return palette < tim.palette_count() ? std::optional(palette) : std::nullopt;
}

std::optional<TimChoice> find_tim(const psx::TmdPrimitive& primitive, int corners, std::span<const psx::Tim> tims) {
    for (std::size_t index = 0; index < tims.size(); ++index) {
        const psx::Tim& tim = tims[index];
        if (tim.bits_per_pixel != bits_per_pixel_of_tsb(primitive.tsb)) {
            continue;
        }
        // Other tools let a corner stray past the edge, so the middle decides.
        glm::ivec2 sum(0);
        for (const psx::TmdCorner& corner :
             std::span(primitive.corners.data(), primitive.corners.data() + corners)) {
            sum += texel_in_tim(corner, primitive.tsb, tim);
        }
        const Size size = tim.size_px();
        const bool is_inside =
            Rect{0, 0, size.width * corners, size.height * corners}.contains({sum.x, sum.y, 1, 1});
        if (const std::optional<int> palette = palette_at(primitive.cba, tim); is_inside && palette) {
            return TimChoice{index, *palette};
        }
    }
    return std::nullopt;
}

/// A texel's top left corner, except that the last texel stands for the far edge.
float uv_of_texel(int texel, int side_px) {
    return texel >= side_px - 1 ? 1 : static_cast<float>(std::max(texel, 0)) / static_cast<float>(side_px);
}

glm::dvec3 from_console_axes(psx::TmdVector vector) {
    return {vector.x, -vector.y, -vector.z};
}

Rgba tmd_corner_colour(const psx::TmdPrimitive& primitive, const psx::TmdLayout& layout, std::size_t corner,
                       bool has_tim) {
    if (layout.colours == 0) {
        return Rgba::hex(has_tim ? 0xFFFFFF : 0xCCCCCC);
    }
    const int white = layout.texels > 0 ? psx::tmd_neutral_brightness : 255;
    const auto level = [white](int channel) {
        return static_cast<std::uint8_t>(std::min(channel * 255 / white, 255));
    };
    const auto [red, green, blue] = primitive.corners[corner < layout.colours ? corner : 0].colour;
    return {level(red), level(green), level(blue), 255};
}

void append_tmd_polygon(std::vector<Corner>& corners, const psx::TmdObject& object,
                        const psx::TmdPrimitive& primitive, const psx::Tim* tim, double units_per_metre) {
    // Counter-clockwise. A quad's corners are in Z order.
    static constexpr std::array<std::size_t, 6> order{0, 2, 1, 1, 2, 3};
    const psx::TmdLayout layout = psx::layout_of(primitive.mode, primitive.flag).value();
    for (const std::size_t index : std::span(order).first(3 * (layout.vertices - 2))) {
        const psx::TmdCorner& source = primitive.corners[index];
        Corner& corner = corners.emplace_back();
        corner.position_m = from_console_axes(object.vertices[source.vertex]) / units_per_metre;
        corner.colour = tmd_corner_colour(primitive, layout, index, tim != nullptr);
        if (layout.normals > 0) {
            const std::uint16_t normal = primitive.corners[index < layout.normals ? index : 0].normal;
            corner.normal = unit_or_zero(from_console_axes(object.normals[normal]));
        }
        if (tim != nullptr) {
            const glm::ivec2 texel = texel_in_tim(source, primitive.tsb, *tim);
            corner.uv = {uv_of_texel(texel.x, tim->size_px().width), uv_of_texel(texel.y, tim->size_px().height)};
        }
    }
}

Model model_of_tmd_parts(std::map<TmdPartKey, std::vector<Corner>>& parts, std::span<const psx::Tim> tims) {
    Model model;
    std::optional<TimChoice> latest; // Parts come in order of their textures.
    for (auto& [key, corners] : parts) {
        ModelPart& part = model.parts.emplace_back();
        part.is_two_sided = key.is_two_sided;
        part.is_unlit = key.is_unlit;
        if (key.texture) {
            if (key.texture != latest) {
                model.textures.push_back(psx::tim_to_image(tims[key.texture->tim], key.texture->palette));
                latest = key.texture;
            }
            part.texture = model.textures.size() - 1;
        }
        fill_in_normals(corners, Creases::AtSharpEdges);
        set_triangles(part, corners);
    }
    return model;
}

} // namespace

std::optional<Model> tmd_to_model(const psx::Tmd& tmd, std::span<const psx::Tim> tims, double units_per_metre,
                                  const Reporter& report) {
    std::map<TmdPartKey, std::vector<Corner>> parts;
    std::size_t not_polygons = 0;
    std::size_t without_tim = 0;
    for (const psx::TmdObject& object : tmd) {
        for (const psx::TmdPrimitive& primitive : object.primitives) {
            const psx::TmdLayout layout = psx::layout_of(primitive.mode, primitive.flag).value();
            if (layout.vertices < 3) {
                ++not_polygons;
                continue;
            }
            TmdPartKey key{.is_two_sided = (primitive.flag & psx::tmd_flag::two_sided) != 0,
                           .is_unlit = layout.normals == 0};
            if (layout.texels > 0) {
                key.texture = find_tim(primitive, static_cast<int>(layout.texels), tims);
                without_tim += key.texture ? 0U : 1U;
            }
            append_tmd_polygon(parts[key], object, primitive, key.texture ? &tims[key.texture->tim] : nullptr,
                               units_per_metre);
        }
    }
    if (parts.empty()) {
        report.error("the TMD has no polygons, so there is nothing to convert");
        return std::nullopt;
    }
    if (not_polygons > 0) {
        report.warning("lines and sprites are left out, which here is {}", counted(not_polygons, "primitive"));
    }
    if (without_tim > 0) {
        report.warning("no TIM lies at the place in VRAM that is used by {}, left with no texture; put the TIMs "
                       "beside the TMD",
                       counted(without_tim, "polygon"));
    }
    return model_of_tmd_parts(parts, tims);
}

std::vector<psx::Tim> tims_beside(const fs::path& tmd_path) {
    const std::string stem = lower_case(to_text(tmd_path.stem()));
    std::set<std::tuple<bool, std::size_t, fs::path>> ranked;
    std::error_code error;
    for (fs::directory_iterator entry(fs::absolute(tmd_path, error).parent_path(), error);
         entry != fs::directory_iterator(); entry.increment(error)) {
        if (extension_of(entry->path()) == ".tim") {
            const std::string name = lower_case(to_text(entry->path().stem()));
            const bool is_namesake = name == stem || name.starts_with(stem + "-");
            ranked.emplace(!is_namesake, name.size(), entry->path());
        }
    }
    Diagnostics ignored;
    const Reporter quiet(ignored, "");
    std::vector<psx::Tim> tims;
    for (const auto& entry : ranked) {
        const std::optional<Bytes> file = read_file(std::get<fs::path>(entry), quiet, 4 * limits::mebibyte);
        if (std::optional<psx::Tim> tim = file ? psx::read_tim(*file, quiet) : std::nullopt) {
            tims.push_back(std::move(*tim));
        }
    }
    return tims;
}

} // namespace orrery
