#include "pipeline/assets/art/system_art.h"

#include "pipeline/assets/art/metalwork.h"

namespace orrery::art {
namespace {

constexpr int system_side_px = 192;

} // namespace

Image draw_engine_system() {
    Metalwork work(system_side_px);
    work.plate(symmetric({{38, 20}, {40, 46}, {28, 72}, {22, 60}, {0, 97}}), 0xFF7420, 3);
    work.strip({{0, 30}, {0, 54}}, 16, 0xFFC838);
    work.on_both_sides([&] {
        work.plate({{24, -70}, {66, -38}, {72, 6}, {30, -22}}, paint::orange, 6);
        work.rod({34, -56}, {34, -14}, 6, paint::steel);
    });
    work.rod({0, -66}, {0, -36}, 30, paint::pearl);
    work.seam({{-29, -68}, {29, -68}}, 2);
    work.plate(symmetric({{24, -26}, {42, -4}, {50, 26}}), paint::steel, 9);
    work.seam({{-12, -16}, {-19, 18}}, 2);
    work.seam({{12, -16}, {19, 18}}, 2);
    work.rod({-48, 25}, {48, 25}, 6, paint::gunmetal);
    work.strip({{-14, -46}, {14, -46}}, 5, paint::orange);
    return work.image();
}

Image draw_shields_system() {
    Metalwork work(system_side_px);
    const Path outline = symmetric({{0, -95}, {36, -76}, {78, -70}, {76, 4}, {54, 54}, {0, 96}});
    Path face = outline;
    for (glm::vec2& point : face) {
        point *= 0.78F;
    }
    work.plate(outline, paint::pearl, 8);
    work.plate(face, paint::blue, 70);
    Path emitter = turned(regular_polygon(36, 6), 30);
    emitter.push_back(emitter.front());
    work.strip(emitter, 3.4F, paint::blue_light);
    work.orb({0, 0}, 17, paint::blue_light);
    return work.image();
}

Image draw_weapon_system() {
    constexpr std::uint32_t plasma = 0xFF58A0;
    Metalwork work(system_side_px);
    // A cannon that points up and to the right.
    const auto aimed = [](const Path& path) { return turned(path, 45); };
    const auto add_tube = [&](float from_y, float to_y, float radius, std::uint32_t colour) {
        const Path ends = aimed({{0, from_y}, {0, to_y}});
        work.rod(ends.front(), ends.back(), radius, colour);
    };
    work.strip(aimed({{0, -108}, {0, -80}}), 11, plasma);
    add_tube(-66, 10, 16, paint::pearl);
    work.plate(aimed(symmetric({{19, -86}, {25, -78}, {22, -60}})), paint::steel, 6);
    for (const float y : {-46.0F, -30.0F, -14.0F}) {
        work.strip(aimed({{-19, y}, {19, y}}), 4, plasma);
    }
    work.plate(aimed(symmetric({{30, 14}, {54, -8}, {58, 44}, {34, 80}})), 0xE0408C, 7);
    add_tube(72, 94, 18, paint::steel);
    work.plate(aimed(symmetric({{22, -2}, {35, 20}, {35, 66}, {22, 86}})), paint::pearl, 9);
    const glm::vec2 cell = aimed({{0, 43}}).front();
    work.round_plate(cell, 23, paint::soot);
    work.orb(cell, 17, plasma);
    return work.image();
}

Image draw_tank_system() {
    Metalwork work(system_side_px);
    work.rod({0, -84}, {0, -60}, 11, paint::steel);
    work.rod({-24, -88}, {24, -88}, 7, paint::red);
    work.rod({0, -18}, {0, 40}, 55, 0xF8C428);
    for (const float y : {-32.0F, 54.0F}) {
        work.rod({-53, y}, {53, y}, 7, paint::steel);
    }
    work.plate(symmetric({{0, -20}, {19, 12}, {21, 25}, {14, 37}, {0, 42}}), paint::soot, 3);
    work.orb({0, 22}, 11, paint::orange);
    return work.image();
}

Image draw_scanner_system() {
    Metalwork work(system_side_px);
    work.round_plate({0, 0}, 80, 0x0E5038);
    Path sweep = arc(76, -10, 50, 4);
    sweep.emplace_back(0, 0);
    work.plate(sweep, 0x24B870, 1);
    work.hoop(27, 1.6F, paint::green_light);
    work.hoop(53, 1.6F, paint::green_light);
    work.seam({{-76, 0}, {76, 0}}, 2);
    work.seam({{0, -76}, {0, 76}}, 2);
    work.strip({{0, 0}, 74.0F * bearing(50)}, 4, paint::green_light);
    work.lamp({-40, -28}, 8, paint::red_light);
    work.lamp({26, 42}, 7, paint::gold);
    work.hoop(84, 10, paint::pearl);
    for (const float degrees : {45.0F, 135.0F, 225.0F, 315.0F}) {
        work.dome(84.0F * bearing(degrees), 5, paint::gunmetal);
    }
    return work.image();
}

Image draw_predictor_system() {
    constexpr std::uint32_t path_light = 0xE0A8FF;
    const glm::vec2 planet{30, 34};
    Metalwork work(system_side_px);
    work.dome(planet, 54, 0x9858E8);
    work.round_plate(planet + glm::vec2(18, 12), 11, 0x7040C0, 3);
    work.round_plate(planet + glm::vec2(-14, 24), 7, 0x7040C0, 2);
    for (const glm::vec2 point : arc(98, 248, 350, 5)) {
        work.lamp(planet + point, 9, path_light);
    }
    work.plate({{94, -52}, {40, -94}, {46, -62}, {30, -34}}, paint::pearl, 14);
    return work.image();
}

} // namespace orrery::art
