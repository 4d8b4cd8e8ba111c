#include "formats/psx/tim.h"
#include "tests/compare/comparison.h"

#include <QStandardPaths>
#include <QTemporaryDir>

#include <cmath>
#include <set>

namespace orrery::bench {
namespace {

Image picture_in_file(const fs::path& path) {
    Diagnostics problems;
    const Reporter report(problems, path);
    const Bytes file = read_file(path, report).value();
    return path.extension() == ".tim" ? psx::tim_to_image(psx::read_tim(file, report).value())
                                      : decode_image(file, report).value();
}

int squared_rgb_error(Rgba first, Rgba second) {
    const auto square = [](int value) { return value * value; };
    return square(first.r - second.r) + square(first.g - second.g) + square(first.b - second.b);
}

/// Rounds the palette to 15 bits, and gives each pixel of `original` its nearest entry.
Image remapped_to_console_palette(const Image& original, const Image& quantised) {
    std::set<psx::Colour> colours;
    for (const Rgba pixel : quantised.cells) {
        colours.insert(psx::to_solid_colour(pixel));
    }
    std::vector<Rgba> palette(colours.size());
    std::ranges::transform(colours, palette.begin(), psx::to_rgba);
    Image remapped = original;
    for (Rgba& pixel : remapped.cells) {
        pixel = std::ranges::min(palette, {}, [pixel](Rgba entry) { return squared_rgb_error(entry, pixel); });
    }
    return remapped;
}

/// `shown` may be padded on the right.
double rgb_psnr_db(const Image& original, const Image& shown) {
    double error = 0;
    for (int y = 0; y < original.height; ++y) {
        for (int x = 0; x < original.width; ++x) {
            error += squared_rgb_error(original.at(x, y), shown.at(x, y));
        }
    }
    return 10 * std::log10(3.0 * 255 * 255 * static_cast<double>(original.cells.size()) / std::max(1.0, error));
}

std::vector<Row> compare_palettes_at(const std::set<fs::path>& images, int bits_per_pixel, double target_db) {
    const QTemporaryDir scratch;
    const std::string tim = scratch.filePath("ours.tim").toStdString();
    const std::string png = scratch.filePath("theirs.png").toStdString();
    const std::string colours = std::to_string(1 << bits_per_pixel);
    double our_db = 0;
    double their_db = 0;
    double least_gain_db = HUGE_VAL;
    double our_seconds = 0;
    double their_seconds = 0;
    for (const fs::path& path : images) {
        our_seconds +=
            best_of(3,
                    on_one_core({orrery_program(), "convert", path, tim, "--bpp", std::to_string(bits_per_pixel)}))
                .seconds;
        their_seconds +=
            best_of(3, on_one_core({"pngquant", "--nofs", "--force", "--output", png, colours, path})).seconds;
        const Image original = picture_in_file(path);
        const double ours = rgb_psnr_db(original, picture_in_file(tim));
        const double theirs = rgb_psnr_db(original, remapped_to_console_palette(original, picture_in_file(png)));
        our_db += ours / static_cast<double>(images.size());
        their_db += theirs / static_cast<double>(images.size());
        least_gain_db = std::min(least_gain_db, ours - theirs);
    }
    const std::string subject = fmt::format("Palettes of {} colours", colours);
    return {{subject + ", mean PSNR", fmt::format("{:.2f} dB", our_db), fmt::format("pngquant {:.2f} dB", their_db),
             fmt::format("{} dB more", target_db), our_db - their_db >= target_db},
            {subject + ", least gain on an image", fmt::format("{:+.2f} dB", least_gain_db), "pngquant", "no loss",
             least_gain_db >= 0},
            {fmt::format("{}, time for {} images", subject, images.size()), fmt::format("{:.2f} s", our_seconds),
             fmt::format("pngquant {:.2f} s", their_seconds), "no slower", our_seconds <= their_seconds}};
}

std::vector<Row> compare_palettes() {
    std::set<fs::path> images;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(data_folder() / "images", ignored)) {
        if (extension_of(entry.path()) == ".png") {
            images.insert(entry.path());
        }
    }
    if (data_folder().empty() || images.empty() || QStandardPaths::findExecutable("pngquant").isEmpty()) {
        fmt::print(stderr, "palettes: skipped, as it needs pngquant and PNG files in ORRERY_TEST_DATA/images\n");
        return {};
    }
    std::vector<Row> rows = compare_palettes_at(images, 4, 0.45);
    std::ranges::move(compare_palettes_at(images, 8, 0.3), std::back_inserter(rows));
    return rows;
}

const bool palettes_are_registered = register_comparison("palettes", compare_palettes);

} // namespace
} // namespace orrery::bench
