#pragma once

#include "formats/base/checksum.h"
#include "formats/psx/tim.h"
#include "formats/psx/tmd.h"
#include "tests/pipeline/projects.h"
#include "tests/support/pictures.h"

#include <set>

namespace orrery::test {

/// What the tests of `engine: own` share.
class OwnEngineTools : public QObject {
protected:
    static void configure(const Scratch& project, std::string_view console, std::string_view more = "") {
        project.write("orrery.yaml", fmt::format("format: 1\nname: A\npsx:\n  engine: own\n{}\n{}", console, more));
    }

    static void add_sprite(const Scratch& project, const std::string& id, Size size = {40, 30}) {
        project.write("sprites/" + id + ".png", encode_png(noise_image(size, 0, name_hash(id))));
    }

    static void add_hills(const Scratch& project) {
        project.write("terrain/hills.png", heightmap_png({33, 33}, [](int x, int y) { return x * y * 60; }));
    }

    static Finished export_all(const Scratch& project, std::vector<std::string> options = {}) {
        options.insert(options.end(), {"--target", "psx"});
        return bake_with(project, options);
    }

    static Json loads_of(const Scratch& project) {
        return Json::parse(read_text(project.path("baked/psx/loads.json")));
    }

    static psx::Tim tim_of(const Scratch& project, const std::string& path) {
        Problems problems;
        return psx::read_tim(read_bytes(project.path("baked/psx/" + path)), problems.report).value();
    }

    static psx::Tmd tmd_of(const Scratch& project, const std::string& path) {
        return psx::read_tmd(read_bytes(project.path("baked/psx/" + path)), Problems().report).value();
    }

    /// Among the TIMs of some groups, the common ones and `taken`.
    static int overlaps_in(const Scratch& project, const std::vector<std::string>& groups,
                           std::vector<psx::VramRect> taken = {}) {
        const Json loads = loads_of(project);
        std::set<std::string> paths = loads["common"]["tims"];
        for (const std::string& group : groups) {
            paths.merge(loads[group]["tims"].get<std::set<std::string>>());
        }
        int count = 0;
        for (const std::string& path : paths) {
            const psx::Tim tim = tim_of(project, path);
            for (const psx::VramRect& rect : {tim.pixels.rect, tim.clut.value_or(psx::TimBlock()).rect}) {
                count +=
                    std::ranges::count_if(taken, [&](const psx::VramRect& other) { return other.overlaps(rect); });
                taken.push_back(rect);
            }
        }
        return count;
    }

    /// What a strict C89 compiler makes of `printf(arguments)` under the header.
    static std::string printed_in_c(const Scratch& project, std::string_view arguments,
                                    std::string_view target = "psx") {
        const fs::path source =
            project.write("c/main.c", fmt::format("#include \"../baked/{}/orrery.h\"\n#include <stdio.h>\n"
                                                  "int main(void) {{ printf({}); return 0; }}\n",
                                                  target, arguments));
        const Finished built = run("gcc", {"-std=c89", "-pedantic", "-Wall", "-Wextra", "-Werror", "-Wno-format",
                                           source, "-o", project.path("c/main")});
        return built.exit_code == 0 ? run(project.path("c/main"), {}).out : built.err;
    }
};

} // namespace orrery::test
