#include "pipeline/assets/art/enemy_art.h"

#include "pipeline/assets/art/metalwork.h"

namespace orrery::art {
namespace {

constexpr int enemy_side_px = 192;

void add_enemy_eye(Metalwork& work, glm::vec2 centre, float radius) {
    work.round_plate(centre, radius * 1.35F, paint::soot, 2);
    work.orb(centre, radius, paint::red_light);
}

/// Adds a gun barrel that points up, `x` to the right of the middle.
void add_enemy_barrel(Metalwork& work, float x, float muzzle_y, float breech_y, float radius) {
    work.rod({x, muzzle_y + radius}, {x, breech_y}, radius, paint::steel);
    const float half = radius + 2;
    work.plate({{x - half, muzzle_y}, {x + half, muzzle_y}, {x + half, muzzle_y + 15}, {x - half, muzzle_y + 15}},
               paint::gunmetal, 3);
    work.seam({{x - radius, muzzle_y + 24}, {x + radius, muzzle_y + 24}});
}

void add_boss_wing(Metalwork& work) {
    work.rod({24, 56}, {24, 82}, 9, paint::gunmetal);
    work.strip({{20, 89}, {28, 89}}, 2.2F, paint::orange);
    work.rod({47, 50}, {47, 72}, 7, paint::gunmetal);
    work.strip({{44, 78}, {50, 78}}, 1.8F, paint::orange);
    work.plate({{20, -34}, {62, -26}, {84, 0}, {84, 40}, {54, 64}, {16, 70}}, paint::gunmetal, 3);
    work.plate({{42, 28}, {70, 22}, {70, 42}, {52, 56}, {32, 58}}, paint::red, 2);
    for (const float x : {48.0F, 54.0F, 60.0F}) {
        work.seam({{x, 32}, {x, 44}}, 2);
    }
    work.rod({36, -8}, {72, -8}, 3, paint::steel);
    work.rod({36, 10}, {72, 10}, 3, paint::steel);
    work.strip({{44, 1}, {66, 1}}, 1.5F, paint::red_light);
    work.plate({{60, -88}, {88, -48}, {97, 4}, {90, 50}, {76, 74}, {70, 20}, {72, -36}}, paint::steel, 3);
    work.plate({{67, -70}, {84, -45}, {91, 0}, {77, -8}, {77, -38}}, paint::red, 2);
    work.seam({{71, 12}, {95, 18}}, 0.8F);
    work.strip({{83, 26}, {81, 46}}, 1.4F, paint::red_light);
    work.plate({{17, -96}, {36, -66}, {46, -22}, {14, -20}, {12, -60}}, paint::red, 3.5F);
    work.seam({{13, -56}, {26, -50}, {38, -56}}, 0.8F);
    work.seam({{26, -50}, {28, -30}}, 0.8F);
}

} // namespace

Image draw_turret() {
    Metalwork work(enemy_side_px);
    work.plate(regular_polygon(84, 8), paint::gunmetal, 9);
    for (const float degrees : {45.0F, 135.0F, 225.0F, 315.0F}) {
        work.plate(turned(symmetric({{13, -90}, {19, -60}}), degrees), paint::red);
        work.dome(76.0F * bearing(degrees), 4, paint::steel);
    }
    work.hoop(54, 5, paint::soot);
    for (const float degrees : {90.0F, 180.0F, 270.0F}) {
        work.strip(arc(63, degrees - 14, degrees + 14, 2), 2.4F, paint::red_light);
    }
    work.on_both_sides([&] { add_enemy_barrel(work, 15, -97, -20, 7.5F); });
    work.plate(symmetric({{26, -44}, {43, -14}, {43, 20}, {22, 45}}), paint::red, 9);
    work.seam({{-43, 3}, {43, 3}});
    add_enemy_eye(work, {0, 2}, 17);
    return work.image();
}

Image draw_patrol() {
    Metalwork work(enemy_side_px);
    work.on_both_sides([&] {
        work.plate({{14, -20}, {70, -8}, {70, 26}, {14, 40}}, paint::gunmetal);
        work.strip({{38, 10}, {54, 10}}, 2.6F, paint::red_light);
        add_enemy_barrel(work, 44, -56, -14, 4.5F);
        work.rod({77, 40}, {77, 62}, 10, paint::gunmetal);
        work.strip({{73, 71}, {81, 71}}, 3.5F, paint::orange);
        work.plate({{72, -70}, {95, -30}, {95, 40}, {86, 56}, {62, 56}, {62, -36}}, paint::red, 7);
        work.seam({{62, -20}, {95, -12}});
        work.plate({{72, 4}, {85, 4}, {85, 38}, {72, 38}}, paint::steel, 3);
    });
    work.plate(symmetric({{12, -66}, {29, -34}, {29, 36}, {14, 66}}), paint::steel, 8);
    work.plate(symmetric({{15, 14}, {15, 36}, {8, 52}}), paint::red, 3);
    work.seam({{-8, 26}, {8, 26}}, 2);
    work.seam({{-8, 34}, {8, 34}}, 2);
    add_enemy_eye(work, {0, -20}, 14);
    return work.image();
}

Image draw_chaser() {
    Metalwork work(enemy_side_px);
    work.rod({0, 40}, {0, 68}, 14, paint::gunmetal);
    work.strip({{-7, 80}, {7, 80}}, 5, paint::orange);
    work.on_both_sides([&] {
        work.plate({{16, -16}, {50, 18}, {72, 95}, {36, 56}, {12, 50}}, paint::gunmetal, 5);
        work.plate({{36, -52}, {54, 4}, {72, 92}, {42, 34}}, paint::steel, 7);
        work.strip({{29, 24}, {36, 42}}, 2.2F, paint::red_light);
    });
    work.plate(symmetric({{0, -97}, {19, -36}, {28, 14}, {16, 58}, {0, 46}}), paint::red, 13);
    work.plate(symmetric({{0, -96}, {10, -64}, {0, -44}}), paint::steel, 10);
    work.seam({{-22, 34}, {0, 26}, {22, 34}});
    add_enemy_eye(work, {0, 0}, 12);
    return work.image();
}

Image draw_orbiter() {
    Metalwork work(enemy_side_px);
    work.on_both_sides([&] {
        work.rod({20, 0}, {66, 0}, 7, paint::steel);
        work.rod({14, 18}, {44, 52}, 4, paint::steel);
        Path crescent = arc(94, 36, 144, 6);
        crescent.push_back(84.0F * bearing(170));
        const Path inner = arc(64, 135, 45, 4);
        crescent.insert(crescent.end(), inner.begin(), inner.end());
        crescent.push_back(90.0F * bearing(14));
        work.plate(crescent, paint::red, 7);
        work.seam(turned({{0, -64}, {0, -92}}, 54));
        work.seam(turned({{0, -64}, {0, -92}}, 126));
        work.plate({{60, -16}, {97, -22}, {97, 22}, {60, 16}}, paint::gunmetal);
        work.strip({{80, -9}, {80, 9}}, 3, paint::red_light);
    });
    add_enemy_barrel(work, 0, -74, -20, 6.5F);
    work.dome({0, 0}, 38, paint::steel);
    add_enemy_eye(work, {0, 0}, 17);
    return work.image();
}

Image draw_mine() {
    Metalwork work(enemy_side_px);
    for (int spike = 0; spike < 8; ++spike) {
        const float degrees = 45.0F * static_cast<float>(spike);
        work.plate(turned(symmetric({{0, -97}, {12, -52}}), degrees), paint::steel, 12);
        work.plate(turned(symmetric({{12, -67}, {16, -52}}), degrees), paint::red, 3);
    }
    work.dome({0, 0}, 58, paint::gunmetal);
    for (const float degrees : {0.0F, 90.0F, 180.0F, 270.0F}) {
        work.seam(turned({{0, -30}, {0, -57}}, degrees), 2);
        work.lamp(44.0F * bearing(degrees + 45), 3.6F, paint::red_light);
    }
    work.hoop(28, 5, paint::red);
    add_enemy_eye(work, {0, 0}, 18);
    return work.image();
}

Image draw_boss() {
    Metalwork work(2 * enemy_side_px);
    work.plate(symmetric({{7, -72}, {14, -30}}), paint::soot, 2);
    work.strip({{0, -66}, {0, -46}}, 2, paint::red_light);
    work.on_both_sides([&] { add_boss_wing(work); });
    work.plate(symmetric({{15, 30}, {12, 74}, {0, 96}}), paint::steel, 5);
    work.strip({{0, 50}, {0, 70}}, 1.6F, paint::red_light);
    work.plate(regular_polygon(43, 8), paint::steel, 5);
    add_enemy_eye(work, {0, 0}, 21);
    for (int clamp = 0; clamp < 8; ++clamp) {
        const float degrees = 22.5F + 45.0F * static_cast<float>(clamp);
        work.plate(turned(symmetric({{5, -41}, {4, -27}, {0, -21}}), degrees), paint::gunmetal, 1.6F);
    }
    return work.image();
}

Image draw_boss_gun() {
    Metalwork work(enemy_side_px);
    work.round_plate({0, 8}, 66, paint::gunmetal, 9);
    work.on_both_sides([&] { add_enemy_barrel(work, 27, -80, -10, 7); });
    add_enemy_barrel(work, 0, -97, -10, 11);
    work.plate(symmetric({{38, -32}, {50, -8}, {44, 44}, {24, 64}}), paint::steel, 8);
    work.on_both_sides([&] { work.plate({{32, -20}, {58, -34}, {70, 10}, {54, 52}, {30, 36}}, paint::red, 6); });
    work.plate(symmetric({{22, -12}, {18, 14}}), paint::soot, 2);
    work.strip({{-12, 1}, {12, 1}}, 5.5F, paint::red_light);
    for (const float y : {28.0F, 36.0F, 44.0F}) {
        work.seam({{-14, y}, {14, y}}, 3);
    }
    return work.image();
}

Image draw_boss_node() {
    Metalwork work(enemy_side_px);
    work.plate(regular_polygon(88, 6), paint::gunmetal, 9);
    work.hoop(58, 6, paint::steel);
    work.orb({0, 0}, 52, 0xFF9030);
    for (int clamp = 0; clamp < 6; ++clamp) {
        const float degrees = 30 + 60.0F * static_cast<float>(clamp);
        work.plate(turned(symmetric({{9, -96}, {15, -76}, {7, -56}, {0, -48}}), degrees), paint::red, 5);
    }
    return work.image();
}

} // namespace orrery::art
