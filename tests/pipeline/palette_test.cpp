#include "formats/media/png.h"
#include "pipeline/assets/palette/image_to_tim.h"
#include "tests/support/pictures.h"
#include "tests/support/testing.h"

#include <map>
#include <numeric>
#include <random>
#include <set>

namespace orrery::test {

class PaletteTest : public QObject {
    Q_OBJECT

    static constexpr psx::Colour stp = 0x8000;

    static int index_at(const psx::Tim& tim, int x, int y) {
        const int bit = (y * tim.size_px().width + x) * tim.bits_per_pixel;
        return read_u16(tim.pixels.halfwords, bit / 16 * 2) >> bit % 16 & ((1 << tim.bits_per_pixel) - 1);
    }

    static psx::Colour entry(const psx::Tim& tim, int index) { return read_u16(tim.clut->halfwords, 2 * index); }

    static psx::Colour colour_at(const psx::Tim& tim, int x, int y) {
        return tim.clut ? entry(tim, index_at(tim, x, y)) : index_at(tim, x, y);
    }

    static psx::Tim to_tim(const TimSource& source, const TimSettings& settings) {
        return images_to_tims({&source, 1}, settings).at(0);
    }

    static int error_between(Rgba first, Rgba second) {
        const auto square = [](int value) { return value * value; };
        return square(first.r - second.r) + square(first.g - second.g) + square(first.b - second.b);
    }

    static Image picture(Size size, const std::function<Rgba(int, int)>& colour) {
        Image image(size);
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                image.at(x, y) = colour(x, y);
            }
        }
        return image;
    }

    static Image gradient() {
        return picture({64, 64}, [](int x, int y) { return Rgba::hex(x * 4 << 16 | y * 4 << 8 | (x + y)); });
    }

    static TimSource indexed_source(const std::vector<Rgba>& palette, const std::vector<std::uint8_t>& row) {
        Grid<std::uint8_t> indices({static_cast<int>(row.size()), 1});
        indices.cells = row;
        return {picture(indices.size(), [&](int x, int) { return palette[row[x]]; }), {{indices, palette}}};
    }

    static psx::Tim tim_in(const fs::path& path) {
        Problems problems;
        return psx::read_tim(read_bytes(path), problems.report).value();
    }

    Scratch scratch_;

private Q_SLOTS:
    void every_pixel_gets_its_nearest_entry_and_no_entry_is_wasted() {
        const Image image = gradient();
        for (const int depth : {4, 8}) {
            const psx::Tim tim = image_to_tim(image, depth, Dither::None);
            const Image shown = psx::tim_to_image(tim);
            std::set<psx::Colour> used;
            for (std::size_t pixel = 0; pixel < image.cells.size(); ++pixel) {
                used.insert(psx::to_solid_colour(shown.cells[pixel]));
                for (int index = 0; index < 1 << depth; ++index) {
                    QVERIFY(error_between(image.cells[pixel], shown.cells[pixel]) <=
                            error_between(image.cells[pixel], psx::to_rgba(entry(tim, index))));
                }
            }
            QCOMPARE(used.size(), 1U << depth);
        }
    }

    void sixteen_clouds_of_unequal_size_each_get_their_centre() {
        std::mt19937 random(3);
        const auto centre = [](int y) {
            const int cloud = y < 16 ? y : y % 3;
            return psx::to_rgba((3 + cloud % 4 * 8) | (3 + cloud / 4 * 8) << 5 | (4 + cloud * 7 % 24) << 10);
        };
        const Image image = picture({256, 64}, [&](int, int y) {
            const auto shaken = [&](int channel) { return static_cast<std::uint8_t>(channel + random() % 15 - 7); };
            return Rgba{shaken(centre(y).r), shaken(centre(y).g), shaken(centre(y).b), 255};
        });
        QVERIFY(psx::tim_to_image(image_to_tim(image, 4, Dither::None)) ==
                picture(image.size(), [&](int, int y) { return centre(y); }));
    }

    void photographs_come_out_better_than_imagemagicks() {
        SKIP_WITHOUT_DATA();
        for (const fs::path& path : files_under(data_folder() / "images", ".png")) {
            const Image image = read_image(path);
            const fs::path reduced = scratch_.path("reduced.png");
            QCOMPARE(run("convert", {path, "+dither", "-colors", "16", reduced}).exit_code, 0);
            const Image theirs = read_image(reduced);
            const Image ours = psx::tim_to_image(image_to_tim(image, 4, Dither::None));
            std::int64_t lead = 0;
            for (int y = 0; y < image.height; ++y) {
                for (int x = 0; x < image.width; ++x) {
                    lead += error_between(image.at(x, y), psx::to_rgba(psx::to_solid_colour(theirs.at(x, y)))) -
                            error_between(image.at(x, y), ours.at(x, y));
                }
            }
            QVERIFY2(lead >= 0, path.c_str());
        }
    }

    void colours_that_fit_are_kept_under_any_dither() {
        for (const int depth : {4, 8, 16}) {
            const int count = std::min(1 << depth, 256);
            const Image image =
                picture({256, 4}, [&](int x, int y) { return psx::to_rgba(1 + (x + y) % count * 37); });
            QCOMPARE(lossless_depth(image), std::min(depth, 8));
            for (const Dither dither : {Dither::None, Dither::Ordered, Dither::Diffusion}) {
                QVERIFY(psx::tim_to_image(image_to_tim(image, depth, dither)) == image);
            }
        }
    }

    void dither_brings_the_mean_of_a_block_nearer() {
        const Image image = gradient();
        const auto block_error = [&](Dither dither) {
            const Image shown = psx::tim_to_image(image_to_tim(image, 4, dither));
            Grid<int> sums({16, 16});
            for (int y = 0; y < image.height; ++y) {
                for (int x = 0; x < image.width; ++x) {
                    sums.at(x / 4, y / 4) += shown.at(x, y).g - image.at(x, y).g;
                }
            }
            return std::inner_product(sums.cells.begin(), sums.cells.end(), sums.cells.begin(), 0.0);
        };
        QVERIFY(block_error(Dither::Ordered) < 0.7 * block_error(Dither::None));
        QVERIFY(block_error(Dither::Diffusion) < 0.7 * block_error(Dither::None));
    }

    void alpha_decides_the_stp_bit() {
        Image image({6, 1});
        image.cells = {{255, 0, 0, 0},   {255, 0, 0, 33}, {255, 0, 0, 99},
                       {255, 0, 0, 255}, {0, 0, 0, 128},  {0, 0, 0, 255}};
        const std::map<Translucency, std::vector<int>> expected{
            {Translucency::Off, {0, 0, 0, 31, stp, stp}},
            {Translucency::Blended, {0, 0, stp | 31, 31, stp, 0x0400}},
            {Translucency::Added, {0, stp | 4, stp | 12, stp | 31, stp, stp}}};
        for (const int depth : {4, 8, 16}) {
            for (const auto& [translucency, colours] : expected) {
                const psx::Tim tim = to_tim({image}, {depth, Dither::None, translucency});
                for (int x = 0; x < image.width; ++x) {
                    QCOMPARE(colour_at(tim, x, 0), colours[x]);
                }
            }
        }
        QCOMPARE(colour_at(to_tim({Image({2, 2}, Rgba::hex(0))}, {}), 0, 0), psx::solid_black);
    }

    void reducing_colours_never_changes_a_pixels_kind() {
        for (const auto& [usual, rare] : {std::pair(255, 128), {128, 255}}) {
            Image image = noise_image({96, 96}, 2, 5);
            for (Rgba& pixel : image.cells) {
                pixel.a = pixel.a == 0 ? 0 : usual;
            }
            image.at(9, 9).a = rare;
            for (const int depth : {4, 8, 16}) {
                for (const Dither dither : {Dither::None, Dither::Ordered, Dither::Diffusion}) {
                    const psx::Tim tim = to_tim({image}, {depth, dither});
                    for (int pixel = 0; pixel < 96 * 96; ++pixel) {
                        const psx::Colour colour = colour_at(tim, pixel % 96, pixel / 96);
                        QCOMPARE(colour == psx::transparent, image.cells[pixel].a == 0);
                        QCOMPARE(colour >= stp, image.cells[pixel].a == 128);
                    }
                }
            }
        }
    }

    void a_wholly_clear_image_converts() {
        const TimSource clear{Image({5, 3}, {255, 0, 0, 0})};
        QCOMPARE(lossless_depth({&clear, 1}, Translucency::Blended), 4);
        QCOMPARE(colour_at(to_tim(clear, {4, Dither::Diffusion}), 4, 2), psx::transparent);
    }

    void sharers_get_one_palette_in_any_order() {
        std::vector<TimSource> sources{{gradient()}, {noise_image({20, 9}, 1, 1)}, {noise_image({7, 30}, 0, 2)}};
        for (const int depth : {4, 8}) {
            const std::vector<psx::Tim> tims = images_to_tims(sources, {depth, Dither::Diffusion});
            QVERIFY(tims[0].clut == tims[1].clut && tims[0].clut == tims[2].clut);
            std::ranges::reverse(sources);
            const std::vector<psx::Tim> reversed = images_to_tims(sources, {depth, Dither::Diffusion});
            QVERIFY(std::equal(tims.begin(), tims.end(), reversed.rbegin()));
        }
    }

    void own_indices_are_kept_with_repeated_and_unused_entries() {
        std::vector<Rgba> palette(40, Rgba::hex(0xFF0000));
        palette[1] = Rgba::hex(0x0000FF);
        palette[2] = {9, 9, 9, 0};
        palette[39] = Rgba::hex(0x00FF00);
        std::vector<TimSource> sources{indexed_source(palette, {3, 0, 2, 15}), indexed_source(palette, {39, 0})};
        QCOMPARE(lossless_depth(std::span(sources).first(1), Translucency::Blended), 4);
        QCOMPARE(lossless_depth(sources, Translucency::Blended), 8);
        const psx::Tim alone = to_tim(sources[0], {4, Dither::Diffusion});
        QCOMPARE(read_u16(alone.pixels.halfwords, 0), 0xF203);
        QCOMPARE(entry(alone, 1), 31 << 10);
        QCOMPARE(entry(alone, 2), psx::transparent);
        QCOMPARE(index_at(images_to_tims(sources, {8})[1], 0, 0), 39);

        const psx::Tim closed_up = images_to_tims(sources, {4})[1];
        QCOMPARE(index_at(closed_up, 0, 0), 4);
        QCOMPARE(colour_at(closed_up, 0, 0), 31 << 5);

        sources[1] = indexed_source({Rgba::hex(0xFFFFFF)}, {0, 0});
        const std::vector<psx::Tim> merged = images_to_tims(sources, {4});
        QCOMPARE(colour_at(merged[0], 1, 0), 31);
        QCOMPARE(colour_at(merged[1], 1, 0), 0x7FFF);
    }

    void every_palette_png_of_pngsuite_keeps_its_indices() {
        SKIP_WITHOUT_DATA();
        for (const fs::path& path : files_under(data_folder() / "pngsuite", ".png")) {
            const std::string name = path.filename();
            const Bytes file = read_bytes(path);
            const std::optional<IndexedImage> indexed = decode_indexed_png(file);
            if (name.starts_with('x')) { // Damaged on purpose.
                continue;
            }
            QVERIFY2(indexed.has_value() == (name.substr(4, 2) == "3p"), name.c_str());
            if (indexed) {
                const Image image = picture(indexed->indices.size(), [&](int x, int y) {
                    return indexed->palette[indexed->indices.at(x, y)];
                });
                QVERIFY2(image == read_image(path), name.c_str());
                QVERIFY(!decode_indexed_png(ByteView(file).first(file.size() - 24)));
            }
        }
        const fs::path path = data_folder() / "pngsuite/basi3p08.png";
        QCOMPARE(run_orrery({"convert", path, scratch_.path("indexed.tim")}).err, "");
        QVERIFY(tim_in(scratch_.path("indexed.tim")).pixels.halfwords ==
                decode_indexed_png(read_bytes(path))->indices.cells);
    }

    void convert_shares_a_palette_and_can_ignore_translucency() {
        const fs::path first = scratch_.write("first.png", encode_png(gradient()));
        const fs::path second = scratch_.write("second.png", encode_png(Image({8, 8}, {255, 0, 0, 150})));
        const fs::path out = scratch_.path("out.tim");
        QCOMPARE(run_orrery({"convert", first, out, "--share-with", first, second}).err, "");
        const psx::Tim shared = tim_in(out);
        QCOMPARE(run_orrery({"convert", second, out, "--share-with", first, second}).err, "");
        QVERIFY(shared.bits_per_pixel == 8 && tim_in(out).clut == shared.clut);
        QCOMPARE(colour_at(tim_in(out), 0, 0), stp | 31);
        QCOMPARE(run_orrery({"convert", second, out, "--opaque"}).err, "");
        QCOMPARE(colour_at(tim_in(out), 0, 0), 31);

        fs::remove(out);
        QCOMPARE(run_orrery({"convert", first, out, "--bpp", "16", "--share-with", second}).exit_code, 2);
        const Finished failed =
            run_orrery({"convert", first, out, "--share-with", scratch_.write("junk.png", "?")});
        QCOMPARE(failed.exit_code, 1);
        VERIFY_CONTAINS(failed.err, "junk.png");
        QVERIFY(!fs::exists(out));
    }
};

ORRERY_TEST(PaletteTest)

} // namespace orrery::test

#include "palette_test.moc"
