#include "pipeline/assets/art/friendly_art.h"

#include "pipeline/assets/art/metalwork.h"

namespace orrery::art {

Image draw_ship() {
    Metalwork work(192);
    work.on_both_sides([&] {
        work.rod({76, -6}, {76, 40}, 3, paint::steel);
        work.plate({{14, -34}, {74, 30}, {76, 68}, {20, 48}}, paint::orange);
        work.plate({{34, 6}, {56, 28}, {56, 54}, {34, 46}}, paint::pearl, 2);
        work.seam({{64, 26}, {64, 60}});
        work.plate({{76, 8}, {86, 38}, {86, 86}, {69, 72}, {69, 34}}, paint::pearl);
        work.strip({{78, 46}, {78, 64}}, 2, paint::blue_light);
        work.plate({{5, 50}, {27, 50}, {24, 76}, {8, 76}}, paint::gunmetal);
        work.strip({{11, 75}, {21, 75}}, 2.5F, paint::gold);
        work.rod({27, -4}, {27, 48}, 9, paint::steel);
        work.seam({{20, 30}, {35, 30}});
        work.seam({{20, 37}, {35, 37}});
    });
    work.plate(symmetric({{0, -97}, {11, -74}, {22, -30}, {26, 18}, {20, 56}, {0, 62}}), paint::pearl, 9);
    work.plate(symmetric({{0, -96}, {10, -74}, {0, -66}}), paint::orange, 4);
    work.seam({{-25, 18}, {-10, 24}, {10, 24}, {25, 18}});
    work.plate(symmetric({{0, -54}, {10, -38}, {14, -6}, {8, 10}}), paint::soot, 2);
    work.rod({0, -30}, {0, -4}, 9.5F, 0x28A0F0);
    work.seam({{-9, -12}, {9, -12}});
    work.plate(symmetric({{0, 22}, {5, 32}, {4, 58}, {0, 70}}), paint::orange, 4);
    return work.image();
}

Image draw_beacon() {
    Metalwork work(192);
    for (const float degrees : {0.0F, 120.0F, 240.0F}) {
        work.plate(turned(symmetric({{5, -95}, {15, -76}, {25, -44}}), degrees), paint::pearl, 5);
        work.strip(turned({{0, -84}, {0, -68}}, degrees), 2.6F, paint::gold);
        work.plate(turned(symmetric({{11, -70}, {17, -48}}), degrees + 60), paint::gunmetal, 3);
    }
    work.round_plate({0, 0}, 50, paint::soot);
    work.hoop(51, 8, paint::pearl);
    work.orb({0, 0}, 36, 0xFFC838);
    for (const float degrees : {60.0F, 180.0F, 300.0F}) {
        work.plate(turned(symmetric({{8, -60}, {7, -42}, {0, -28}}), degrees), paint::gold, 3);
    }
    return work.image();
}

Image draw_gate() {
    Metalwork work(256);
    work.hoop(84, 8, paint::gunmetal);
    work.hoop(74, 2.2F, 0xA8FFD8);
    for (int segment = 0; segment < 8; ++segment) {
        const float degrees = 45.0F * static_cast<float>(segment);
        work.strip(arc(84, degrees + 12, degrees + 33, 3), 2.4F, paint::green_light);
        work.plate(turned(symmetric({{7, -97}, {10, -88}, {7, -73}, {0, -64}}), degrees), paint::pearl, 3);
        work.lamp(85.0F * bearing(degrees), 2.4F, paint::green_light);
    }
    return work.image();
}

Image draw_credits() {
    Metalwork work(128);
    work.round_plate({0, 0}, 82, 0xD88C1C);
    work.hoop(82, 11, 0xFFC838);
    for (int notch = 0; notch < 12; ++notch) {
        work.seam(turned({{0, -90}, {0, -75}}, 30.0F * static_cast<float>(notch)), 2);
    }
    work.plate(symmetric({{0, -62}, {18, -18}, {58, 0}, {18, 18}, {0, 62}}), 0xFFE070, 30);
    work.lamp({-56, -58}, 7, 0xFFF0B0);
    return work.image();
}

Image draw_capsule() {
    Metalwork work(192);
    work.round_plate({0, 0}, 80, 0x12304C, 9);
    work.hoop(83, 7, paint::pearl);
    for (const float degrees : {0.0F, 90.0F, 180.0F, 270.0F}) {
        work.strip(arc(83, degrees + 24, degrees + 66, 5), 3.4F, paint::blue_light);
        work.plate(turned(symmetric({{13, -97}, {18, -88}, {12, -73}}), degrees), paint::orange);
    }
    return work.image();
}

} // namespace orrery::art
