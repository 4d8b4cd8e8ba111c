#include "runtime/land/plant_shapes.h"

#include "formats/io/real.h"

namespace orrery::land {
namespace {

constexpr float form_unit = 1.0F / things::scatter::form_span;

struct Paints {
    glm::vec3 one;
    glm::vec3 other;

    static Paints between(std::uint32_t one, std::uint32_t other) {
        return {to_shares(Rgba::hex(one)), to_shares(Rgba::hex(other))};
    }
};

/// One ring of a turned shape, in a form's units.
struct Hoop {
    float height = 0;
    float radius = 0;
    float brightness = 1; ///< Foliage is darker where it shades itself.
};

struct Turning {
    int sides = 4;
    float roughness = 0; ///< The share by which a corner may stray.
    glm::vec2 middle{};
    glm::vec2 stretch{1, 1};
};

/// Adds a smooth shape that is turned about an upright. A hoop with no radius is a single point.
void add_turned(PlantMesh& mesh, const std::vector<Hoop>& hoops, const Paints& paints, const Turning& turning) {
    Random random{static_cast<std::uint32_t>(mesh.vertices.size())};
    const auto stray = [&] { return turning.roughness * to_float(random.next_signed()); };
    std::vector<std::uint32_t> under;
    for (std::size_t index = 0; index < hoops.size(); ++index) {
        const Hoop& hoop = hoops[index];
        const Hoop& below = hoops[std::max<std::size_t>(index, 1) - 1];
        const Hoop& above = hoops[std::min(index + 1, hoops.size() - 1)];
        std::vector<std::uint32_t> ring;
        for (int side = 0; side < turning.sides; ++side) {
            if (hoop.radius > 0 || side == 0) {
                const Angle angle = to_angle(360.0 * side / turning.sides + 17.0 * static_cast<double>(index));
                const glm::vec2 out =
                    glm::vec2(to_float(cosine(angle)), to_float(sine(angle))) * (hoop.radius > 0 ? 1.0F : 0.0F);
                const glm::vec2 place = turning.middle + out * turning.stretch * hoop.radius * (1 + stray());
                const float height = hoop.height + 0.5F * hoop.radius * stray();
                const glm::vec3 normal(out * (above.height - below.height), below.radius - above.radius + 0.01F);
                const float brightness = hoop.brightness * (1 + stray());
                mesh.vertices.push_back({glm::vec3(place, height) * form_unit, glm::normalize(normal),
                                         paints.one * brightness, paints.other * brightness});
            }
            ring.push_back(static_cast<std::uint32_t>(mesh.vertices.size() - 1));
        }
        for (std::size_t side = 0; side < under.size(); ++side) {
            const std::size_t next = (side + 1) % under.size();
            if (under[side] != under[next]) {
                mesh.indices.insert(mesh.indices.end(), {under[side], under[next], ring[side]});
            }
            if (ring[side] != ring[next]) {
                mesh.indices.insert(mesh.indices.end(), {under[next], ring[next], ring[side]});
            }
        }
        under = std::move(ring);
    }
}

/// Adds a flat convex face, and its twin on the other side of the plant.
void add_face_and_twin(PlantMesh& mesh, const std::vector<glm::vec3>& corners, const Paints& paints) {
    const glm::vec3 normal = glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
    for (const glm::vec3 turn : {glm::vec3(1), glm::vec3(-1, -1, 1)}) {
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (std::uint32_t corner = 0; corner < corners.size(); ++corner) {
            mesh.vertices.push_back({corners[corner] * turn * form_unit, normal * turn, paints.one, paints.other});
            if (corner >= 2) {
                mesh.indices.insert(mesh.indices.end(), {first, first + corner - 1, first + corner});
            }
        }
    }
}

/// Adds a band of a wall that faces right, and its twin.
void add_side(PlantMesh& mesh, float x, glm::vec2 from_to, glm::vec2 low_high, const Paints& paints) {
    add_face_and_twin(mesh,
                      {{x, from_to.x, low_high.x},
                       {x, from_to.y, low_high.x},
                       {x, from_to.y, low_high.y},
                       {x, from_to.x, low_high.y}},
                      paints);
}

/// The same for a wall that faces ahead.
void add_end(PlantMesh& mesh, float y, glm::vec2 from_to, glm::vec2 low_high, const Paints& paints) {
    add_face_and_twin(mesh,
                      {{from_to.y, y, low_high.x},
                       {from_to.x, y, low_high.x},
                       {from_to.x, y, low_high.y},
                       {from_to.y, y, low_high.y}},
                      paints);
}

PlantMesh faceted(const PlantMesh& smooth) {
    PlantMesh mesh;
    for (std::size_t first = 0; first < smooth.indices.size(); first += 3) {
        const auto corner = [&](std::size_t index) { return smooth.vertices[smooth.indices[first + index]]; };
        const glm::vec3 normal = glm::normalize(
            glm::cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position));
        for (std::size_t index = 0; index < 3; ++index) {
            mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
            mesh.vertices.emplace_back(corner(index)).normal = normal;
        }
    }
    return mesh;
}

Paints bark() {
    return Paints::between(0x4A3626, 0x5A4A38);
}

PlantMesh pine_mesh(PlantDetail detail) {
    const Paints needles = Paints::between(0x244A30, 0x3F6634);
    PlantMesh mesh;
    if (detail == PlantDetail::Far) {
        add_turned(mesh, {{10, 74, 0.7F}, {256, 0, 1.15F}}, needles, {.sides = 4});
    } else if (detail == PlantDetail::Middle) {
        add_turned(mesh, {{-24, 9}, {90, 0}}, bark(), {.sides = 3});
        add_turned(mesh, {{28, 68, 0.85F}, {190, 0, 0.6F}}, needles, {.sides = 5, .roughness = 0.08F});
        add_turned(mesh, {{120, 42, 1.05F}, {256, 0, 1.1F}}, needles, {.sides = 5, .roughness = 0.08F});
    } else {
        add_turned(mesh, {{-24, 7}, {60, 5, 0.6F}}, bark(), {.sides = 5});
        for (int tier = 0; tier < 5; ++tier) {
            const auto up = static_cast<float>(tier);
            const Hoop tip{std::min(120 + 36 * up, 256.0F), 0, tier == 4 ? 1.1F : 0.45F};
            add_turned(mesh, {{30 + 39 * up, 66 - 10.5F * up, 0.95F + 0.06F * up}, tip}, needles,
                       {.sides = 9 - tier, .roughness = 0.17F});
        }
    }
    return mesh;
}

PlantMesh broadleaf_mesh(PlantDetail detail) {
    const Paints leaves = Paints::between(0x3A6A2E, 0x6C8836);
    PlantMesh mesh;
    if (detail == PlantDetail::Far) {
        add_turned(mesh, {{10, 0, 0.5F}, {160, 130, 0.9F}, {256, 0, 1.15F}}, leaves, {.sides = 4});
        return mesh;
    }
    if (detail == PlantDetail::Middle) {
        add_turned(mesh, {{-24, 14}, {150, 0}}, bark(), {.sides = 3});
        add_turned(mesh, {{48, 0, 0.5F}, {106, 110, 0.75F}, {204, 90}, {256, 0, 1.15F}}, leaves,
                   {.sides = 6, .roughness = 0.1F});
        return mesh;
    }
    add_turned(mesh, {{-24, 12}, {110, 7, 0.6F}}, bark(), {.sides = 5});
    const auto add_bough = [&](glm::vec3 middle, float radius, float brightness) {
        add_turned(mesh,
                   {{middle.z - 0.9F * radius, 0, 0.5F * brightness},
                    {middle.z - 0.4F * radius, radius, 0.75F * brightness},
                    {middle.z + 0.5F * radius, 0.85F * radius, brightness},
                    {middle.z + 0.95F * radius, 0, 1.15F * brightness}},
                   leaves, {.sides = 6, .roughness = 0.14F, .middle = middle});
    };
    add_bough({0, 0, 182}, 82, 1.05F);
    add_bough({42, 8, 128}, 74, 0.95F);
    add_bough({-28, 36, 132}, 72, 0.9F);
    add_bough({-20, -38, 122}, 72, 0.95F);
    return mesh;
}

PlantMesh rock_mesh(PlantDetail detail) {
    const Paints stone = Paints::between(0x6E6C6A, 0x999184);
    PlantMesh mesh;
    if (detail == PlantDetail::Far) {
        add_turned(mesh, {{-40, 150, 0.8F}, {110, 90}, {150, 0}}, stone, {.sides = 4});
        return mesh;
    }
    add_turned(mesh, {{-128, 104, 0.6F}, {16, 122, 0.8F}, {96, 96}, {136, 50, 1.1F}, {146, 0, 1.1F}}, stone,
               {.sides = 6, .roughness = 0.2F});
    return detail == PlantDetail::Near ? faceted(mesh) : mesh;
}

PlantMesh house_mesh(PlantDetail detail) {
    const Paints plaster = Paints::between(0xF2EFE6, 0xDCC9A4);
    const Paints roof = Paints::between(0x4C515C, 0xA5533A);
    const Paints stone = Paints::between(0x77736C, 0x857C6E);
    const Paints glass = Paints::between(0x26303C, 0x2C3440);
    const bool is_far = detail == PlantDetail::Far;
    const float floor = is_far ? -160 : 6;
    PlantMesh mesh;
    add_side(mesh, 76, {-124, 124}, {floor, 92}, plaster);
    add_face_and_twin(mesh, {{76, 124, floor}, {-76, 124, floor}, {-76, 124, 92}, {0, 124, 158}, {76, 124, 92}},
                      plaster);
    add_face_and_twin(mesh, {{85, -130, 86}, {85, 130, 86}, {0, 130, 161}, {0, -130, 161}}, roof);
    if (is_far) {
        return mesh;
    }
    add_side(mesh, 76, {-124, 124}, {-160, floor}, stone);
    add_end(mesh, 124, {-76, 76}, {-160, floor}, stone);
    add_side(mesh, 78, {-96, -62}, {36, 70}, glass);
    add_side(mesh, 78, {62, 96}, {36, 70}, glass);
    add_side(mesh, 78, {-14, 14}, {floor, 70}, Paints::between(0x8A2E26, 0x2E4C6A));
    if (detail == PlantDetail::Near) {
        add_end(mesh, 126, {-18, 18}, {40, 76}, glass);
        for (const float y : {-104.0F, 104.0F}) {
            add_turned(mesh, {{140, 14}, {178, 14}, {179, 0, 0.4F}}, stone, {.middle = {0, y}});
        }
    }
    return mesh;
}

} // namespace

PlantMesh plant_mesh(things::scatter::Kind kind, PlantDetail detail) {
    constexpr std::array makers{pine_mesh, broadleaf_mesh, rock_mesh, house_mesh};
    return makers.at(static_cast<std::size_t>(kind))(detail);
}

PlantMesh plant_mesh(const Specimen& specimen, PlantDetail detail) {
    using things::scatter::Ring;
    const std::span<const Ring> rings = specimen.form.used_rings();
    const glm::vec2 widest(std::ranges::max(rings, {}, &Ring::across).across + 1,
                           std::ranges::max(rings, {}, &Ring::along).along + 1);
    const bool is_far = detail == PlantDetail::Far;
    std::vector<Hoop> hoops;
    for (std::size_t index = 0; index < rings.size(); index += is_far ? 4 : 2) {
        const float radius = std::max(rings[index].across / widest.x, rings[index].along / widest.y);
        hoops.push_back({static_cast<float>(rings[index].height), radius * widest.x});
    }
    hoops.push_back({static_cast<float>(specimen.form.top()), 0});
    const glm::vec3 paint = to_shares(specimen.colour);
    PlantMesh mesh;
    add_turned(mesh, hoops, {paint, paint}, {.sides = is_far ? 4 : 6, .stretch = widest / widest.x});
    return mesh;
}

} // namespace orrery::land
