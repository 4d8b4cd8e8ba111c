#include "runtime/land/planting.h"

#include "formats/io/real.h"

#include <bit>
#include <numeric>

namespace orrery::land {
namespace {

using things::scatter::Form;
using things::scatter::form_span;
using things::scatter::Kind;
using things::scatter::Plant;
using things::scatter::Ring;
using things::scatter::Stand;

Form round_form(std::initializer_list<std::array<std::int16_t, 2>> heights_and_radii) {
    Form form;
    for (const auto& [height, radius] : heights_and_radii) {
        form.rings[form.ring_count++] = {height, radius, radius};
    }
    return form;
}

/// Points along all of a model's edges, in a form's units, and with z up from its lowest point.
template <typename Visit>
void for_each_edge_point(const pack::ModelView& model, Visit visit) {
    constexpr float per_unit = float{form_span} / pack::model_span;
    constexpr float step = 4;
    float lowest = 0;
    for (const pack::ModelVertex& vertex : model.vertices) {
        lowest = std::min<float>(lowest, vertex.position[2]);
    }
    const auto corner = [&](std::size_t index) {
        const std::array<std::int16_t, 3>& position = model.vertices[model.indices[index]].position;
        return glm::vec3(position[0], position[1], static_cast<float>(position[2]) - lowest) * per_unit;
    };
    for (std::size_t index = 0; index < model.indices.size() / 3 * 3; ++index) {
        const glm::vec3 from = corner(index);
        const glm::vec3 to = corner(index % 3 == 2 ? index - 2 : index + 1);
        const int steps = 1 + static_cast<int>(std::abs(to.z - from.z) / step);
        for (int done = 0; done < steps; ++done) {
            visit(glm::mix(from, to, static_cast<float>(done) / static_cast<float>(steps)));
        }
    }
}

Form form_around(const pack::ModelView& model) {
    Form form;
    form.ring_count = static_cast<std::uint8_t>(form.rings.size());
    const auto slices = static_cast<float>(form.rings.size() - 1);
    float top = 1;
    for_each_edge_point(model, [&top](glm::vec3 point) { top = std::max(top, point.z); });
    const auto ring_near = [&](glm::vec3 point) -> Ring& {
        return form.rings[static_cast<std::size_t>(std::lround(point.z / top * slices))];
    };
    const auto whole = [](float units, float most) {
        return static_cast<std::int16_t>(std::min(units + 0.5F, most));
    };
    for_each_edge_point(model, [&](glm::vec3 point) {
        Ring& ring = ring_near(point);
        ring.across = std::max(ring.across, whole(std::abs(point.x), form_span / 2.0F));
        ring.along = std::max(ring.along, whole(std::abs(point.y), form_span / 2.0F));
    });
    for (std::size_t index = 0; index < form.rings.size(); ++index) {
        form.rings[index].height = whole(top * static_cast<float>(index) / slices, form_span);
    }
    // A box has corners that lie well outside the ellipse of its widest ring.
    const glm::vec2 widest(std::ranges::max(form.rings, {}, &Ring::across).across + 1,
                           std::ranges::max(form.rings, {}, &Ring::along).along + 1);
    for_each_edge_point(model, [&](glm::vec3 point) {
        if (glm::length(glm::vec2(point) / widest) > 1.25F) {
            form.is_boxy = 1;
        }
    });
    return form;
}

/// By area, with each texture at its mean.
Rgba mean_colour_of(const pack::ModelView& model) {
    glm::vec4 sum(0, 0, 0, 1e-9F);
    for (const pack::ModelBatch& batch : model.batches) {
        const pack::ModelTexture& texture = model.textures[batch.texture];
        glm::vec4 texels(0, 0, 0, 1e-9F);
        for (const Rgba texel :
             model.texels.subspan(texture.first_texel, std::size_t{texture.width} * texture.height)) {
            texels += texel.a > 127 ? glm::vec4(glm::vec3(to_shares(texel)), 1) : glm::vec4(0);
        }
        for (std::size_t index = 0; index + 3 <= batch.index_count; index += 3) {
            const auto vertex = [&](std::size_t corner) {
                return model.vertices[model.indices[batch.first_index + index + corner]];
            };
            const auto place = [&](std::size_t corner) {
                return glm::vec3(vertex(corner).position[0], vertex(corner).position[1],
                                 vertex(corner).position[2]);
            };
            const float area = glm::length(glm::cross(place(1) - place(0), place(2) - place(0)));
            sum += area * glm::vec4(glm::vec3(to_shares(vertex(0).colour) * texels / texels.a), 1);
        }
    }
    return from_shares(sum / sum.a);
}

/// Adds a plant to the four pixels around `place`, which is in pixels.
void add_around(Grid<glm::vec4>& sums, glm::vec2 place, glm::vec4 amount) {
    const glm::ivec2 first(glm::floor(place - 0.5F));
    for (int corner = 0; corner < 4; ++corner) {
        const glm::ivec2 pixel = first + glm::ivec2(corner % 2, corner / 2);
        if (sums.bounds().contains({pixel.x, pixel.y, 1, 1})) {
            const glm::vec2 share = 1.0F - glm::abs(glm::vec2(pixel) + 0.5F - place);
            sums.at(pixel.x, pixel.y) += amount * share.x * share.y;
        }
    }
}

/// Trees are seen from the side, so they hide far more ground than they stand on. Empty if there are none.
Grid<Rgba> tint_of_woods(const Footprint& footprint, const Planting& planting) {
    constexpr double finest_m = 16;
    constexpr double most_px = 1'024;
    constexpr float shade = 0.72F;
    const glm::ivec2 size(glm::clamp(footprint.size_m / finest_m, 1.0, most_px));
    const auto pixel_m2 = static_cast<float>(footprint.size_m.x * footprint.size_m.y / size.x / size.y);
    Grid<glm::vec4> sums;
    for (std::size_t index = 0; index < planting.stands.size(); ++index) {
        const Stand& stand = planting.stands[index];
        if (stand.kind != Kind::Pine && stand.kind != Kind::Broadleaf) {
            continue;
        }
        if (sums.cells.empty()) {
            sums = Grid<glm::vec4>({size.x, size.y});
        }
        const glm::vec4 colour(glm::vec3(to_shares(planting.looks[index].colour)) * shade, 1);
        planting.for_each_plant(stand, [&](const Plant& plant) {
            const glm::dvec2 share = footprint.share_of({to_double(plant.x), to_double(plant.y)});
            const float hidden_m2 = 3 * to_float(plant.size) * to_float(plant.size);
            add_around(sums, share * glm::dvec2(size), colour * hidden_m2 / pixel_m2);
        });
    }
    Grid<Rgba> tint(sums.size());
    for (int y = 0; y < tint.height; ++y) {
        for (int x = 0; x < tint.width; ++x) {
            const glm::vec4 sum = (2.0F * sums.at(x, y) + sums.clamped_at(x - 1, y) + sums.clamped_at(x + 1, y) +
                                   sums.clamped_at(x, y - 1) + sums.clamped_at(x, y + 1)) /
                                  6.0F;
            const std::uint32_t bits = scramble(static_cast<std::uint32_t>(y * tint.width + x));
            const float mottle = 0.65F + 0.8F * static_cast<float>(bits & 255) / 255; // Crowns and their shadows.
            tint.at(x, y) = from_shares(sum * glm::vec4(glm::vec3(mottle), 1) / (sum.a + 0.45F));
        }
    }
    return tint;
}

} // namespace

Planting Planting::of(const pack::LevelView& level) {
    const auto copy_of = [](auto items) { return std::vector(items.begin(), items.end()); };
    return {copy_of(level[things::scatter::stands]), copy_of(level[things::scatter::looks]),
            copy_of(level[things::scatter::cell_bits])};
}

std::size_t Planting::plant_count() const {
    return std::transform_reduce(bits.begin(), bits.end(), std::size_t{0}, std::plus(),
                                 [](std::uint32_t word) { return static_cast<std::size_t>(std::popcount(word)); });
}

Specimen specimen_of(Kind kind) {
    switch (kind) {
    case Kind::Pine:
        return {round_form({{-24, 6}, {30, 5}, {30, 62}, {256, 0}}), Rgba::hex(0x2F5533)};
    case Kind::Broadleaf:
        return {round_form({{-24, 10}, {56, 8}, {60, 50}, {112, 104}, {176, 100}, {230, 60}, {256, 0}}),
                Rgba::hex(0x4A7232)};
    case Kind::Rock:
        return {round_form({{-128, 104}, {16, 124}, {96, 96}, {140, 48}, {150, 0}}), Rgba::hex(0x85817A)};
    case Kind::House:
        break;
    }
    return {{.rings = {{{-160, 76, 124}, {92, 76, 124}, {160, 0, 124}}}, .ring_count = 3, .is_boxy = 1},
            Rgba::hex(0xE6DFCF)};
}

Specimen specimen_of(const pack::ModelView& model) {
    return {form_around(model), mean_colour_of(model)};
}

std::shared_ptr<const Grid<Rgba>> drape_of(const Relief& relief, const Planting& planting) {
    Grid<Rgba> tint = tint_of_woods(relief.footprint, planting);
    if (std::ranges::all_of(tint.cells, [](Rgba pixel) { return pixel.a == 0; })) {
        return relief.photo;
    }
    if (!relief.photo) {
        return std::make_shared<const Grid<Rgba>>(std::move(tint));
    }
    Grid<Rgba> drape = *relief.photo;
    const glm::vec2 scale = glm::vec2(tint.width, tint.height) / glm::vec2(drape.width, drape.height);
    for (int y = 0; y < drape.height; ++y) {
        for (int x = 0; x < drape.width; ++x) {
            if (Rgba& pixel = drape.at(x, y); pixel.a < UINT8_MAX) {
                const glm::vec4 under = bilinear(tint, (glm::vec2(x, y) + 0.5F) * scale - 0.5F, to_shares);
                pixel = from_shares(to_shares(pixel) + under * (1 - to_shares(pixel).a));
            }
        }
    }
    return std::make_shared<const Grid<Rgba>>(std::move(drape));
}

} // namespace orrery::land
