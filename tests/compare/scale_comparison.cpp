#include "formats/media/image.h"
#include "formats/media/png.h"
#include "tests/compare/comparison.h"
#include "tests/compare/timed_editor.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

#include <regex>

namespace orrery::bench {
namespace {

constexpr int times_the_sample = 10;

fs::path with_suffix(const fs::path& path, const std::string& suffix) {
    return path.parent_path() / (path.stem().string() + suffix + path.extension().string());
}

/// Each copy has colours of its own, so that the atlas cannot merge them.
Bytes tinted_png(const fs::path& path, int copy, const Reporter& report) {
    Image image = decode_image(read_file(path, report).value(), report).value();
    for (Rgba& pixel : image.cells) {
        pixel.r = static_cast<std::uint8_t>(std::max(0, pixel.r - 4 * copy));
    }
    return encode_png(image);
}

/// Adds copies of the sample's levels, which use their own copies of its sprites and heightmaps.
void multiply_sample(const fs::path& root) {
    const fs::path sample = ORRERY_SAMPLE;
    const std::regex reference(R"((sprite|backdrop|heightmap|surface): (?!builtin|dead-star|dune|ember)[a-z/-]+)");
    Diagnostics ignored;
    const Reporter report(ignored, "");
    for (int copy = 1; copy < times_the_sample; ++copy) {
        const std::string suffix{'-', static_cast<char>('m' + copy)};
        const auto copy_of = [&](const fs::path& path) {
            return root / with_suffix(path.lexically_relative(sample), suffix);
        };
        for (const fs::path& level : test::files_under(sample / "levels")) {
            write_text(copy_of(level), std::regex_replace(test::read_text(level), reference, "$&" + suffix));
        }
        for (const fs::path& sprite : test::files_under(sample / "sprites")) {
            write_file(copy_of(sprite), tinted_png(sprite, copy, report), report);
        }
        for (const fs::path& heightmap : test::files_under(sample / "terrain")) {
            fs::copy(heightmap, copy_of(heightmap));
        }
    }
    const std::regex rule_for_one_sprite("match: sprites/[a-z]+(?=,)");
    write_text(root / "orrery.yaml",
               std::regex_replace(test::read_text(sample / "orrery.yaml"), rule_for_one_sprite, "$&*"));
}

/// A disc could not hold ten times its music.
fs::path sample_without_music(const fs::path& root) {
    fs::copy(ORRERY_SAMPLE, root, fs::copy_options::recursive);
    for (const char* folder : {"music", "replays", "baked", ".orrery"}) {
        fs::remove_all(root / folder);
    }
    return root;
}

Row scale_row(std::string_view job, const Cost& small, const Cost& large) {
    const auto text = [](const Cost& cost) {
        return fmt::format("{:.2f} s, {:.0f} MiB", cost.seconds, cost.peak_mebibytes);
    };
    return {fmt::format("Ten times the sample: {}", job), text(large), "The sample: " + text(small),
            "11 x the time, 2 x the memory",
            large.seconds <= 11 * std::max(small.seconds, 0.01) &&
                large.peak_mebibytes <= 2 * small.peak_mebibytes};
}

double milliseconds_to_open(const fs::path& root) {
    TimedEditor editor;
    return milliseconds_for([&] { editor.window.open_project(root / "levels/the-snuffer.yaml"); });
}

std::vector<Row> compare_scales() {
    const QTemporaryDir scratch;
    const fs::path folder = scratch.path().toStdString();
    const fs::path small = sample_without_music(folder / "small");
    const fs::path large = sample_without_music(folder / "large");
    multiply_sample(large);

    std::vector<Row> rows;
    const auto compare = [&](std::string_view job, const std::string& command, const std::string& target) {
        rows.push_back(scale_row(job, cpu_cost({command, small, "--target", target}),
                                 cpu_cost({command, large, "--target", target})));
    };
    for (const std::string target : {"desktop", "psx"}) {
        compare("check for " + target, "check", target);
        compare("bake for " + target, "bake", target);
        compare("again, with nothing to do", "bake", target);
        fs::remove_all(small / "baked");
        fs::remove_all(large / "baked");
        compare("again, from the cache", "bake", target);
    }

    const double small_ms = milliseconds_to_open(small);
    const double large_ms = milliseconds_to_open(large);
    rows.push_back({"Ten times the sample: open in the editor", fmt::format("{:.0f} ms", large_ms),
                    fmt::format("The sample: {:.0f} ms", small_ms), "11 x", large_ms <= 11 * small_ms});
    return rows;
}

const bool is_scale_comparison_registered = register_comparison("scale", compare_scales);

} // namespace

} // namespace orrery::bench
