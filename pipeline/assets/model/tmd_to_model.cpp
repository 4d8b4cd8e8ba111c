#include "pipeline/assets/model/tmd_to_model.h"

#include "formats/io/text.h"
#include "pipeline/assets/model/weld/weld.h"

#include <map>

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
    bool is_blended = false;

    auto operator<=>(const TmdPartKey&) const = default;
};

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
        part.is_blended = key.is_blended;
        part.opacity = key.is_blended ? 0.5F : 1;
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

std::optional<Model> tmd_to_model(const NativeModel& native, const Reporter& report) {
    std::map<TmdPartKey, std::vector<Corner>> parts;
    std::size_t not_polygons = 0;
    auto binding = native.bindings.begin();
    for (const psx::TmdObject& object : native.tmd) {
        for (const psx::TmdPrimitive& primitive : object.primitives) {
            const psx::TmdLayout layout = psx::layout_of(primitive.mode, primitive.flag).value();
            const auto index = static_cast<std::size_t>(*binding++);
            if (layout.vertices < 3) {
                ++not_polygons;
                continue;
            }
            const psx::Tim* const tim = index < native.tims.size() ? &native.tims[index] : nullptr;
            TmdPartKey key{.is_two_sided = (primitive.flag & psx::tmd_flag::two_sided) != 0,
                           .is_unlit = layout.normals == 0,
                           .is_blended = (primitive.mode & psx::tmd_mode::blended) != 0};
            if (tim != nullptr) {
                key.texture = {index, palette_at(primitive.cba, *tim).value_or(0)};
            }
            append_tmd_polygon(parts[key], object, primitive, tim, native.units_per_metre.value_or(1));
        }
    }
    if (parts.empty()) {
        report.error("the TMD has no polygons, so there is nothing to convert");
        return std::nullopt;
    }
    if (not_polygons > 0) {
        report.warning("lines and sprites are left out, which here is {}", counted(not_polygons, "primitive"));
    }
    return model_of_tmd_parts(parts, native.tims);
}

} // namespace orrery
