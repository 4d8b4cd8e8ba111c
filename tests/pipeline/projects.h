#pragma once

#include "formats/media/audio.h"
#include "formats/media/png.h"
#include "tests/support/flying.h"
#include "tests/support/testing.h"

#include <map>

namespace orrery::test {

using Tree = std::map<fs::path, Bytes>;

inline Tree tree_of(const fs::path& folder) {
    Tree tree;
    for (const fs::path& path : files_under(folder)) {
        tree[path.lexically_relative(folder)] = read_bytes(path);
    }
    return tree;
}

/// An orbit level with a start, a goal and `more` objects.
inline std::string playable(std::string_view more = "") {
    return orbit_level(fmt::format(
        "{{id: s, type: start, at: [9, 9]}}, {{id: g, type: planet, at: [900, 900], goal: true}}, {}", more));
}

inline void fill(const Scratch& project) {
    project.write("orrery.yaml", "format: 1\nname: A");
    project.write("levels/a.yaml", playable());
    project.write("levels/b.yaml", playable("{id: e, type: enemy, at: [300, 9]}"));
}

inline Finished bake_with(const Scratch& project, std::vector<std::string> options = {}) {
    options.insert(options.begin(), {"bake", project.path(), "--json"});
    return run_orrery(options);
}

/// A wedge that points along +z, with a texture that is red on its +x side and blue on the other.
inline void add_wedge_model(const Scratch& project) {
    Image skin({8, 8}, Rgba::hex(0x0000FF));
    for (int y = 0; y < 8; ++y) {
        std::fill_n(&skin.at(4, y), 4, Rgba::hex(0xFF0000));
    }
    project.write("models/skin.png", encode_png(skin));
    project.write("models/wedge.mtl", "newmtl skin\nmap_Kd skin.png\n");
    project.write("models/wedge.obj", "mtllib wedge.mtl\nusemtl skin\nv 0 0 2\nv 2 0 -2\nv -2 0 -2\nv 0 1 -2\nvt "
                                      "0.5 0\nvt 1 1\nvt 0 1\nvt 0.5 1\n"
                                      "f 1/1 2/2 4/4\nf 1/1 4/4 3/3\nf 2/2 3/3 4/4\nf 1/1 3/3 2/2\n");
}

inline Bytes buzz_wav(int seconds) {
    Audio audio{.rate_hz = 32'000};
    for (int frame = 0; frame < seconds * audio.rate_hz; ++frame) {
        audio.samples.push_back(static_cast<float>(frame % 80 - 40) / 100);
    }
    return encode_wav(audio);
}

} // namespace orrery::test
