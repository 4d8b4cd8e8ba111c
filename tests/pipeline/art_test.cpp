#include "formats/pack/builtin_sprites.h"
#include "pipeline/assets/art/builtin_art.h"
#include "pipeline/assets/art/metalwork.h"
#include "tests/support/pictures.h"

#include <numbers>
#include <set>

namespace orrery::test {

class ArtTest : public QObject {
    Q_OBJECT

    /// In whole pixels.
    static double covered_area(const Image& image, const Rect& part) {
        double area = 0;
        for (int y = part.y; y < part.bottom(); ++y) {
            for (int x = part.x; x < part.right(); ++x) {
                area += image.at(x, y).a / 255.0;
            }
        }
        return area;
    }

    static double area_on_border(const Image& image, const Rect& part) {
        return covered_area(image, part) - covered_area(image, part.grown(-1));
    }

    static int colour_difference(Rgba first, Rgba second) {
        return std::abs(first.r - second.r) + std::abs(first.g - second.g) + std::abs(first.b - second.b);
    }

private Q_SLOTS:
    void every_builtin_sprite_has_a_picture_of_its_own() {
        std::set<std::pair<std::size_t, double>> seen;
        for (const builtin::Sprite& sprite : builtin::all_sprites) {
            const art::BuiltinArt* const art = art::find_builtin_art(sprite.id);
            QVERIFY2(art != nullptr, sprite.id.data());
            const Image image = art->draw();
            const double area = covered_area(image, image.bounds());
            QVERIFY2(area > 0.02 * static_cast<double>(image.cells.size()), sprite.id.data());
            QVERIFY2(seen.emplace(image.cells.size(), area).second, sprite.id.data());
            QVERIFY2(image.cells == art->draw().cells, sprite.id.data());
        }
        QVERIFY(art::find_builtin_art("builtin/nothing") == nullptr);
    }

    void the_console_sizes_fit_70_kib_at_8_bits() {
        constexpr double palette_bytes = 512;
        double bytes = 0;
        for (const builtin::Sprite& sprite : builtin::all_sprites) {
            const art::BuiltinArt& art = *art::find_builtin_art(sprite.id);
            const Size size = art.draw().size();
            const double scale = static_cast<double>(art.console_size_px) / std::max(size.width, size.height);
            QVERIFY(art.console_size_px <= 256);
            bytes += static_cast<double>(size.area()) * scale * scale + palette_bytes;
        }
        QVERIFY2(bytes <= 70 * 1024, std::to_string(bytes).c_str());
    }

    void the_explosion_swells_and_fades_within_its_cells() {
        const art::BuiltinArt& art = *art::find_builtin_art(builtin::explosion.id);
        const Image sheet = art.draw();
        const int side = sheet.width / art.grid.width;
        const int frames = art.grid.width * art.grid.height;
        QVERIFY(sheet.size() == (Size{side * art.grid.width, side * art.grid.height}));
        QCOMPARE(art.console_size_px % std::max(art.grid.width, art.grid.height), 0);
        VERIFY_NEAR(1000 * frames / art.frames_per_second, builtin::explosion_ms, 0.01);

        std::vector<double> areas;
        for (int frame = 0; frame < frames; ++frame) {
            const Rect cell{frame % art.grid.width * side, frame / art.grid.width * side, side, side};
            QCOMPARE(area_on_border(sheet, cell), 0.0);
            areas.push_back(covered_area(sheet, cell));
        }
        const double largest = std::ranges::max(areas);
        QVERIFY(areas.front() < largest / 3);
        QVERIFY(areas.back() < largest / 10);
    }

    void a_dome_covers_a_circle_and_is_lit_from_the_top_left() {
        art::Metalwork work(200);
        work.dome({0, 0}, 60, art::paint::steel);
        const Image image = work.image();
        const double radius_with_outline = std::sqrt(covered_area(image, image.bounds()) / std::numbers::pi);
        VERIFY_NEAR(radius_with_outline, 61, 0.2);
        QVERIFY(image.at(70, 70).g > 2 * image.at(130, 130).g);
    }

    void parts_on_both_sides_have_the_same_outline() {
        art::Metalwork work(100);
        work.on_both_sides([&] { work.plate({{10, -70}, {80, 30}, {30, 10}, {20, 60}}, art::paint::red); });
        const Image image = work.image();
        QVERIFY(covered_area(image, image.bounds()) > 1000);
        for (int y = 0; y < image.height; ++y) {
            for (int x = 0; x < image.width; ++x) {
                VERIFY_NEAR(image.at(x, y).a, image.at(image.width - 1 - x, y).a, 1);
            }
        }
    }

    void the_samples_backdrops_fade_out() {
        const std::vector<fs::path> paths = files_under(sample_project() / "sprites/far", ".png");
        QVERIFY(!paths.empty());
        for (const fs::path& path : paths) {
            const Image image = read_image(path);
            QVERIFY2(area_on_border(image, image.bounds()) < 1e-6, path.c_str());
        }
    }

    void the_samples_textures_have_no_seam() {
        const std::vector<fs::path> paths = files_under(sample_project() / "textures", ".png");
        QVERIFY(!paths.empty());
        for (const fs::path& path : paths) {
            const Image image = read_image(path);
            const int side = image.width;
            QCOMPARE(image.height, side);
            // Each line's difference from the one before it, which for line 0 is on the far side.
            std::vector<int> steps(static_cast<std::size_t>(side));
            for (int line = 0; line < side; ++line) {
                const int before = (line + side - 1) % side;
                for (int along = 0; along < side; ++along) {
                    steps[static_cast<std::size_t>(line)] +=
                        colour_difference(image.at(line, along), image.at(before, along)) +
                        colour_difference(image.at(along, line), image.at(along, before));
                }
            }
            QVERIFY2(steps.front() <= *std::max_element(steps.begin() + 1, steps.end()), path.c_str());
        }
    }
};

ORRERY_TEST(ArtTest)

} // namespace orrery::test

#include "art_test.moc"
