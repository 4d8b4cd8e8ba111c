#include "tests/editor/tangled_project.h"

#include "formats/baked/recording.h"
#include "formats/media/png.h"

namespace orrery::test {

Texts tangled_project() {
    pack::Recording run;
    run.level_id = "a";
    return {{"orrery.yaml", R"(format: 1
name: A
campaign:
  - {name: G, levels: [a, b]}  # in order
enemy_kinds:
  - {id: wasp, hull: 9}  # small
types:
  - id: chest
    fields: [{name: gold, type: integer}, {name: lid, type: choice, choices: [open, shut]}]
assets:
  - {match: sprites/rock, bpp: 4}
)"},
            {"orrery.lock", R"(format: 1
places:
  - {picture: sprites/rock, at: [512, 0], size: [16, 64], clut: [512, 100]}
ids:
  - {name: groups/a, id: 7}
  - {name: sprites/rock.tim, id: 3}
  - {name: sprites/rocket.tim, id: 4}
)"},
            {"sprites/rock.png", std::string(as_text(encode_png(Image({64, 64}, Rgba::hex(0xFF0000)))))},
            {"replays/a-direct.replay", std::string(as_text(pack::write_recording(run)))},
            {"prefabs/post.yaml", R"(format: 1
kind: orbit
size: [400, 400]
objects:
  - {id: gun, type: enemy, at: [200, 100]}
)"},
            {"prefabs/fort.yaml", R"(format: 1
kind: orbit
size: [400, 400]
objects:
  - {id: north, type: prefab, prefab: post, at: [200, 200]}
)"},
            {"levels/a.yaml", R"(format: 1
kind: orbit
size: [2000, 1500]
objects:
  - {id: start, type: start, at: [200, 300]}
  - {id: ember, type: planet, at: [800, 700], radius: 80, sprite: rock, goal: true}
  - {id: gun, type: enemy, at: [1200, 300], kind: wasp}
  - {id: box, type: chest, at: [300, 1200], gold: 5, lid: shut}
  - {id: east, type: prefab, prefab: post, at: [1600, 1000]}
  - {id: alarm, type: trigger, at: [1500, 300], when: kill, target: east/gun, message: Down}
)"},
            {"levels/b.yaml", R"(format: 1
kind: orbit
size: [2000, 1500]
objects:
  - {id: start, type: start, at: [200, 300]}
  - {id: ember, type: planet, at: [1700, 300], sprite: "rock", goal: true}  # far
  - {id: gun, type: enemy, at: [900, 900], kind: wasp}
  - {id: keep, type: prefab, prefab: fort, at: [600, 1100]}
  - {id: alarm, type: trigger, at: [1000, 300], when: kill, target: keep/north/gun, message: Down}
)"}};
}

Texts texts_under(const fs::path& root) {
    Texts texts;
    for (const fs::path& file : files_under(root)) {
        if (const std::string path = file.lexically_relative(root); !path.starts_with(".orrery/")) {
            texts[path] = read_text(file);
        }
    }
    return texts;
}

} // namespace orrery::test
