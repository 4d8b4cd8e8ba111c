#include "formats/base/checksum.h"
#include "runtime/c/orrery_level.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/stage.h"

namespace orrery::fuzz {
namespace {

void read_level_in_c(ByteView file) {
    OrreryLevel level;
    if (orrery_level_open(&level, file.data(), static_cast<OrreryU32>(file.size())) != ORRERY_OK) {
        return;
    }
    for (const OrreryBody& body : std::span(level.bodies, level.body_count)) {
        orrery_body_contains(&level, &body, level.rules->start_x, level.rules->start_y);
        OrreryI32 turn = 0;
        orrery_body_at(&level, &body, 1'000, &turn);
    }
    orrery_total_gravity_at(&level, level.rules->start_x, level.rules->start_y, 1'000);
    for (const OrreryTerrain& terrain : std::span(level.terrains, std::min(level.terrain_count, 64U))) {
        orrery_ground_altitude(&level, terrain.x, terrain.y);
    }
    orrery_gravity_at(&level, level.rules->start_x, level.rules->start_y);
    for (const OrreryPlanet& planet : std::span(level.planets, level.planet_count)) {
        orrery_gravity_at(&level, planet.x, planet.y);
        orrery_planet_pull(&planet, level.rules->start_x, level.rules->start_y);
    }
    for (const OrreryObject& object : std::span(level.objects, level.object_count)) {
        orrery_level_text_is(&level, object.type, "crate");
        const OrreryValue* const value = orrery_object_value(&level, &object, "load");
        if (const char* const text = value != nullptr ? orrery_level_text(&level, value->text) : nullptr) {
            touch({text, value->text.bytes});
        }
    }
}

void use_level(const pack::LevelView& level, std::uint32_t seed) {
    const std::vector<pack::Input> inputs(
        1 + seed % 31, {.turn = 40, .pitch = -20, .thrust = 127, .buttons = pack::Input::fire_button});
    level.simulation_hash();
    pack::StartConditions start{.seed = seed};
    start.loadout.grades.fill(static_cast<std::uint8_t>(seed % 5));
    play_level(level, *stage().sprites, start, inputs);
    if (seed % 7 == 0) { // The shell draws the messages and the results, but is slow.
        walk_screens(*stage().game, *stage().sprites, level, {.only_level = {1, 1}, .seed = seed});
    }
}

void use_sprites(const pack::SpriteTable& sprites, std::uint32_t seed) {
    for (std::size_t page = 0; page < sprites.pages.size(); ++page) {
        touch(sprites.page_path(page));
    }
    for (const pack::SpriteAnimation& animation : sprites.animations) {
        sprites.frame_at(animation.key, seed);
        sprites.pose_at(animation.key, seed);
    }
    walk_screens(*stage().game, sprites, *stage().orbit, {.seed = seed});
}

void use_model(const pack::ModelView& model) {
    for (const pack::ModelBatch& batch : model.batches) {
        const pack::ModelTexture& texture = model.textures[batch.texture];
        touch(bytes_of(model.indices.subspan(batch.first_index, batch.index_count)));
        touch(bytes_of(model.texels.subspan(texture.first_texel, std::size_t{texture.width} * texture.height)));
    }
}

} // namespace

void packs(ByteView input) {
    Bytes file(input.begin(), input.end());
    reseal(file);
    const std::uint32_t seed = checksum(file);
    read_level_in_c(file);
    if (pack::LevelView level; open(file, level) == pack::Fault::None) {
        use_level(level, seed);
    } else if (pack::GameView game; open(file, game) == pack::Fault::None) {
        walk_screens(game, *stage().sprites, *stage().orbit, {.seed = seed});
    } else if (pack::SpriteTable sprites; open(file, sprites) == pack::Fault::None) {
        use_sprites(sprites, seed);
    } else if (pack::ModelView model; open(file, model) == pack::Fault::None) {
        use_model(model);
    }
}

} // namespace orrery::fuzz
