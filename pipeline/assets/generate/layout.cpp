// Random numbers are drawn in braces or one to a statement, because the order of a call's arguments is unspecified.

#include "pipeline/assets/generate/layout.h"

#include "pipeline/assets/generate/noise.h"

namespace orrery::generate {
namespace {

glm::vec2 random_direction(Random& random) {
    // No draw is exactly 0, so the vector has a length.
    return glm::normalize(glm::vec2{uniform(random, -1, 1), uniform(random, -1, 1)});
}

/// `size` is 1 for an islet about a kilometre long.
void add_islet(Layout& layout, Random& random, glm::vec2 root_m, float size) {
    const float radius_m = size * uniform(random, 360, 520);
    const glm::vec2 length_m{uniform(random, -650, -250), uniform(random, -200, 200)};
    const float height_m = uniform(random, 380, 620);
    layout.islets.push_back({root_m, root_m + size * length_m, radius_m, 0.7F * radius_m, height_m});
}

/// A large islet and a small one, which carry on the line of a peninsula.
void add_islets_off(Layout& layout, Random& random, const Strip& peninsula) {
    const glm::vec2 off_tip_m{-peninsula.tip_radius_m - 650, uniform(random, -300, 900)};
    const glm::vec2 apart_m{uniform(random, -700, 100), uniform(random, 800, 1'200)};
    const glm::vec2 inwards(1, peninsula.tip_m.y > 0 ? -1 : 1);
    add_islet(layout, random, peninsula.tip_m + inwards * off_tip_m, 1);
    add_islet(layout, random, peninsula.tip_m + inwards * (off_tip_m + apart_m), 0.65F);
}

/// A short branch from each side of a peninsula, with a bay in its lee.
void add_headlands(Layout& layout, Random& random, const Strip& peninsula) {
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec2 root_m = glm::mix(peninsula.root_m, peninsula.tip_m, uniform(random, 0.35F, 0.85F));
        const glm::vec2 reach_m{uniform(random, -2'000, -1'200), side * peninsula.radius_m(root_m)};
        layout.land.push_back({root_m, root_m + reach_m, 1'000, 450, uniform(random, 350, 600)});
    }
}

} // namespace

Layout lay_out_coast(Random& random) {
    Layout layout{.grain = glm::normalize(glm::vec2(1, uniform(random, -0.85F, -0.6F))), .stretch = 1.7F};
    const auto around = [&](float x_m, float y_m) {
        return glm::vec2{x_m + uniform(random, -600, 600), y_m + uniform(random, -280, 280)};
    };
    const Strip north{around(3'600, -3'900), around(-2'700, -4'800), 1'900, 850, uniform(random, 750, 950)};
    const Strip middle{around(3'600, 0), around(-4'900, -100), 2'600, 1'150, 1'050};
    const Strip south{around(3'000, 4'100), around(-3'100, 4'500), 1'900, 800, uniform(random, 700, 900)};
    layout.land = {north, middle, south};
    layout.land.push_back({around(5'900, -1'600), around(5'000, 2'600), 2'300, 2'200, 260});

    for (const Strip& side : {north, south}) {
        const glm::vec2 head_m = glm::mix(middle.root_m, side.root_m, 0.58F);
        const glm::vec2 mouth_m = glm::mix(middle.tip_m, side.tip_m, 0.54F);
        layout.rias.push_back({glm::mix(head_m, mouth_m, uniform(random, 0.0F, 0.2F)), mouth_m, 30, 480});
    }
    for (const Strip& peninsula : {north, middle, south}) {
        add_headlands(layout, random, peninsula);
        add_islets_off(layout, random, peninsula);
    }
    return layout;
}

Layout lay_out_island(Random& random) {
    constexpr int spurs = 6;
    Layout layout{.grain = random_direction(random), .stretch = 1.15F};
    layout.land.push_back({{1'200, 0}, {-3'200, 0}, 4'300, 3'000, 1'050});
    layout.land.push_back({{1'800, 900}, {-1'800, -900}, 4'400, 3'800, 120});
    for (int spur = 0; spur < spurs; ++spur) {
        const glm::vec2 root_m(uniform(random, -2'000, 2'000), 0);
        const glm::vec2 outwards = random_direction(random);
        const glm::vec2 tip_m = outwards * uniform(random, 5'000, 6'800);
        layout.land.push_back({root_m, tip_m, 2'600, 1'100, uniform(random, 550, 850)});
        add_islet(layout, random, glm::vec2(-outwards.y, outwards.x) * 6'300.0F, uniform(random, 0.6F, 1.2F));
    }
    return layout;
}

} // namespace orrery::generate
