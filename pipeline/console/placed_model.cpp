#include "pipeline/console/placed_model.h"

#include "pipeline/console/vram_layout.h"

namespace orrery {
namespace {

using TexturePlaces = std::vector<TexturePlace>;

Translucency translucency_of(const ConsoleTexture& texture) {
    return texture.is_blended ? Translucency::Blended : Translucency::Off;
}

std::vector<TextureShape> texture_shapes(const std::vector<ConsoleTexture>& textures, std::optional<int> asked_bits,
                                         int most_bits) {
    std::vector<TextureShape> shapes;
    shapes.reserve(textures.size());
    for (const ConsoleTexture& texture : textures) {
        const TimSource source{texture.image};
        shapes.push_back({texture.image.size(),
                          asked_bits
                              ? *asked_bits
                              : std::min(lossless_depth({&source, 1}, translucency_of(texture)), most_bits)});
    }
    return shapes;
}

psx::VramRect texture_rect_at(glm::ivec2 at, const TextureShape& shape) {
    return {at.x, at.y, psx::padded_width_halfwords(shape.size_px, shape.bits_per_pixel), shape.size_px.height};
}

psx::VramRect clut_rect_at(glm::ivec2 at, const TextureShape& shape) {
    return shape.bits_per_pixel <= 8 ? psx::VramRect{at.x, at.y, 1 << shape.bits_per_pixel, 1} : psx::VramRect{};
}

bool is_within_a_page(const psx::VramRect& pixels, const TextureShape& shape) {
    const psx::TextureAddress address = psx::texture_address(shape.bits_per_pixel, pixels, {});
    return std::max(address.u + shape.size_px.width, address.v + shape.size_px.height) <= psx::page_side_texels;
}

/// Moves the rectangle on in reading order, round to the top if need be, until it is clear and acceptable.
bool take_next_free(psx::VramRect& rect, std::vector<psx::VramRect>& taken,
                    const std::function<bool(const psx::VramRect&)>& accepts) {
    constexpr int step = psx::clut_step_x;
    for (int rows = 0; rows <= psx::vram_height; ++rows, rect.x = 0, rect.y = (rect.y + 1) % psx::vram_height) {
        for (rect.x = (rect.x + step - 1) / step * step; rect.is_inside_vram(); rect.x += step) {
            if (accepts(rect) &&
                std::ranges::none_of(taken, [&](const psx::VramRect& other) { return other.overlaps(rect); })) {
                taken.push_back(rect);
                return true;
            }
        }
    }
    return false;
}

/// Where the user put the first texture and the first CLUT. Each is empty if they did not.
struct PinnedPlaces {
    TexturePlace place;
    std::size_t clut_owner = 0;
};

std::optional<PinnedPlaces> pinned_places(std::span<const TextureShape> shapes, const TextureSettings& settings,
                                          const Reporter& report) {
    PinnedPlaces pinned;
    auto& [pixels, clut] = pinned.place;
    if (settings.pixels_at && !shapes.empty()) {
        pixels = texture_rect_at(*settings.pixels_at, shapes[0]);
        if (!pixels.is_inside_vram() || !is_within_a_page(pixels, shapes[0])) {
            report.error("at {},{} the first texture, {} x {} halfwords, {}; change --at", pixels.x, pixels.y,
                         pixels.width, pixels.height,
                         pixels.is_inside_vram() ? "crosses the edge of a texture page"
                                                 : "leaves VRAM, which is 1024 x 512");
            return std::nullopt;
        }
    }
    const auto indexed = std::ranges::find_if(shapes, [](const auto& shape) { return shape.bits_per_pixel <= 8; });
    if (!settings.clut_at || indexed == shapes.end()) {
        return pinned;
    }
    pinned.clut_owner = static_cast<std::size_t>(indexed - shapes.begin());
    clut = clut_rect_at(*settings.clut_at, *indexed);
    return check_clut_place(clut, pixels, report) ? std::optional(pinned) : std::nullopt;
}

std::optional<TexturePlaces> place_after_pins(std::span<const TextureShape> shapes, const TextureSettings& settings,
                                              const PinnedPlaces& pinned) {
    const glm::ivec2 pixels_from = settings.pixels_at.value_or(glm::ivec2(frame_buffers.width, 0));
    const glm::ivec2 cluts_from = settings.clut_at.value_or(glm::ivec2(0, frame_buffers.height));
    std::vector<psx::VramRect> taken{frame_buffers, pinned.place.pixels, pinned.place.clut};
    TexturePlaces places(shapes.size());
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        const TextureShape& shape = shapes[index];
        TexturePlace& place = places[index];
        place = {texture_rect_at(pixels_from, shape), clut_rect_at(cluts_from, shape)};
        const bool has_pixels =
            (index == 0 && settings.pixels_at) ||
            take_next_free(place.pixels, taken, [&](const auto& rect) { return is_within_a_page(rect, shape); });
        const bool has_clut = place.clut.width == 0 || (index == pinned.clut_owner && settings.clut_at) ||
                              take_next_free(place.clut, taken, [](const auto&) { return true; });
        if (!has_pixels || !has_clut) {
            return std::nullopt;
        }
    }
    return places;
}

PlacedModel with_tims_at(ConsoleModel console, std::span<const TextureShape> shapes, const TexturePlaces& places,
                         Dither dither) {
    PlacedModel placed{std::move(console.tmd), {}, console.units_per_metre, std::move(console.clips)};
    std::vector<psx::Tim> at_origin;
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        const TimSource source{console.textures[index].image};
        const TimSettings settings{shapes[index].bits_per_pixel, dither, translucency_of(console.textures[index])};
        at_origin.push_back(unplaced(images_to_tims({&source, 1}, settings).front()));
        psx::Tim& tim = placed.tims.emplace_back(at_origin.back());
        tim.pixels.rect = places[index].pixels;
        if (tim.clut) {
            tim.clut->rect = places[index].clut;
        }
    }
    move_textures(placed.tmd, console.bindings, at_origin, placed.tims);
    return placed;
}

} // namespace

std::optional<PlacedModel> model_with_tims(const Model& model, TmdSettings settings,
                                           const TextureSettings& textures, const Reporter& report) {
    // Depth is given up before size.
    int most_bits = textures.clut_at ? 8 : 16;
    while (settings.most_texture_px > 0) {
        Diagnostics problems;
        const Reporter noted(problems, "");
        std::optional<ConsoleModel> console = model_to_tmd(model, settings, noted);
        const std::vector<TextureShape> shapes =
            console ? texture_shapes(console->textures, textures.bits_per_pixel, most_bits)
                    : std::vector<TextureShape>();
        const std::optional<PinnedPlaces> pinned = pinned_places(shapes, textures, noted);
        if (!console || !pinned) {
            report.relay(problems);
            return std::nullopt;
        }
        const std::optional<TexturePlaces> places = textures.pixels_at || textures.clut_at
                                                        ? place_after_pins(shapes, textures, *pinned)
                                                        : place_in_vram(shapes);
        if (places) {
            report.relay(problems);
            return with_tims_at(std::move(*console), shapes, *places, textures.dither);
        }
        if (most_bits == 8) {
            settings.most_texture_px /= 2;
        }
        most_bits = 8;
    }
    report.error("the model's {} textures do not fit VRAM however small they are made; merge them",
                 model.textures.size());
    return std::nullopt;
}

} // namespace orrery
