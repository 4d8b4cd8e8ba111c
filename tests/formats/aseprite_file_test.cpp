#include "formats/media/aseprite_file.h"
#include "formats/media/png.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/pictures.h"

namespace orrery::test {

class AsepriteFileTest : public QObject {
    Q_OBJECT

    using Writer = AsepriteWriter;
    using Pixels = std::vector<Rgba>;

    static constexpr Rgba clear{};
    static constexpr Rgba red = Rgba::hex(0xFF0000);
    static constexpr Rgba green = Rgba::hex(0x00FF00);
    static constexpr Rgba blue = Rgba::hex(0x0000FF);
    static constexpr Rgba white = Rgba::hex(0xFFFFFF);

    static Image dot(Rgba colour) { return Image({1, 1}, colour); }

    static std::vector<Pixels> frames_of(const Writer& writer) {
        Problems problems;
        std::vector<Pixels> frames;
        const auto keep = [&frames](const Image& frame, int /*duration_ms*/) {
            frames.push_back(frame.cells);
            return true;
        };
        if (!decode_frames(writer.bytes(), problems.report, keep)) {
            throw std::runtime_error(problems.text());
        }
        return frames;
    }

    static std::string problems_in(const Bytes& file) {
        Problems problems;
        decode_aseprite_file(file, problems.report,
                             [](const Image& /*frame*/, int /*duration_ms*/) { return true; });
        return problems.text();
    }

    static int worst_difference(const Pixels& ours, const Pixels& theirs) {
        int worst = ours.size() == theirs.size() ? 0 : 255;
        for (std::size_t byte = 0; byte < 4 * ours.size() && worst < 255; ++byte) {
            worst = std::max(worst, std::abs(bytes_of<Rgba>(ours)[byte] - bytes_of<Rgba>(theirs)[byte]));
        }
        return worst;
    }

private Q_SLOTS:
    void blend_modes_agree_with_imagemagick() {
        const Scratch scratch;
        const Image below = noise_image({24, 24}, 0, 1);
        Image above = noise_image({24, 24}, 0, 2);
        for (std::size_t index = 0; index < above.cells.size(); ++index) {
            above.cells[index].a = index % 3 == 0 ? 90 : 255;
        }
        const std::array<std::string, 2> paths{scratch.write("below.png", encode_png(below)),
                                               scratch.write("above.png", encode_png(above))};
        const std::map<int, std::string> modes{
            {0, "Over"},    {1, "Multiply"},  {2, "Screen"},    {3, "Overlay"},     {4, "Darken"},
            {5, "Lighten"}, {8, "HardLight"}, {9, "SoftLight"}, {10, "Difference"}, {11, "Exclusion"}};
        for (const auto& [mode, name] : modes) {
            run("convert", {paths[0], paths[1], "-compose", name, "-composite", scratch.path("both.png")});
            const Writer file = Writer({24, 24}).layer({}).layer({.blend = mode}).cel({0}, below).cel({1}, above);
            QVERIFY2(worst_difference(frames_of(file)[0], read_with_imagemagick(scratch.path("both.png")).cells) <=
                         1,
                     name.c_str());
        }
    }

    void the_other_blend_modes_follow_their_formulas() {
        using enum BlendMode;
        const auto blend = [](unsigned above, BlendMode mode) {
            return blended(Rgba::hex(0x3366CC), Rgba::hex(above), 1, mode);
        };
        QCOMPARE(blend(0x333366, ColourDodge), Rgba::hex(0x4080FF));
        QCOMPARE(blend(0x66CCCC, ColourBurn), Rgba::hex(0x0040BF));
        QCOMPARE(blend(0x406040, Addition), Rgba::hex(0x73C6FF));
        QCOMPARE(blend(0x406040, Subtract), Rgba::hex(0x00068C));
        QCOMPARE(blend(0x990099, Divide), Rgba::hex(0x55FFFF));
        // The backdrop's luminosity is 97.92, and its saturation 153.
        QCOMPARE(blend(0x808080, Saturation), Rgba::hex(0x626262));
        QCOMPARE(blend(0x100000, Hue), Rgba::hex(0xCD3434));
        QCOMPARE(blend(0xFF0000, Colour), Rgba::hex(0xFF1F1F));
        QCOMPARE(blend(0x767676, Luminosity), Rgba::hex(0x477AE0));
        QCOMPARE(blended({}, red, 1, Multiply), red);
    }

    void only_what_the_artist_sees_is_drawn() {
        Writer file({4, 1});
        file.layer({}).layer({.flags = 0}).layer({.flags = 1 | 64});
        file.layer({.flags = 0, .type = 1}).layer({.level = 1}).layer({.opacity = 128});
        file.cel({0, {-1, 0}}, Image({2, 3}, red)).cel({1, {1, 0}}, dot(red)).cel({2, {1, 0}}, dot(red));
        file.cel({4, {2, 0}}, dot(red)).cel({5, {3, 0}, 128}, dot(blue));
        QCOMPARE(frames_of(file)[0], (Pixels{red, clear, clear, blue.with_alpha(64)}));
    }

    void a_group_has_an_opacity_only_if_the_header_says_so() {
        for (const int flags : {1, 3}) {
            Writer file({1, 1}, 32, flags);
            file.layer({.type = 1, .opacity = 51})
                .layer({.level = 1})
                .layer({.level = 1})
                .cel({1}, dot(red))
                .cel({2}, dot(blue));
            QCOMPARE(frames_of(file)[0], Pixels{blue.with_alpha(flags == 3 ? 51 : 255)});
        }
    }

    void cels_are_linked_and_reordered() {
        Writer file({1, 1});
        file.layer({}).layer({}).cel({0}, dot(red)).cel({1}, dot(blue));
        file.frame(50).linked_cel({.layer = 0, .z_index = 1}, 0).linked_cel({1}, 0).frame(50);
        QCOMPARE(frames_of(file), (std::vector<Pixels>{{blue}, {red}, {clear}}));
    }

    void indexed_and_grey_pixels_become_rgba() {
        Writer indexed({2, 1}, 8);
        indexed.old_palette({green, red}).layer({}).cel({}, {2, 1}, Bytes{0, 1});
        indexed.frame(50).palette({green, blue.with_alpha(9)}).old_palette({red, red}).linked_cel({}, 0);
        QCOMPARE(frames_of(indexed), (std::vector<Pixels>{{clear, red}, {clear, blue.with_alpha(9)}}));
        QCOMPARE(frames_of(Writer({1, 1}, 8).palette({green}).layer({.flags = 1 | 8}).cel({}, {1, 1}, Bytes{0}))[0],
                 Pixels{green});
        QCOMPARE(frames_of(Writer({1, 1}, 16).layer({}).cel({}, {1, 1}, Bytes{70, 200}))[0],
                 (Pixels{{70, 70, 70, 200}}));
    }

    void a_tilemap_is_drawn_with_its_flips() {
        Image tiles({2, 4}, white);
        std::ranges::copy(Pixels{red, green, blue, white}, &tiles.at(0, 2));
        Writer file({10, 1});
        file.tileset(tiles, 2).layer({.type = 2});
        file.tilemap({}, {5, 1},
                     {0, 1, 1 | Writer::x_flip, 1 | Writer::y_flip, 1 | Writer::diagonal_flip | Writer::x_flip});
        QCOMPARE(frames_of(file)[0], (Pixels{clear, clear, red, green, green, red, blue, white, blue, red}));
    }

    void damage_and_excess_are_named() {
        const Bytes whole = Writer({4, 4}).layer({}).cel({}, noise_image({4, 4}, 0, 1)).bytes();
        for (std::size_t length = 0; length < whole.size(); ++length) {
            VERIFY_CONTAINS(problems_in({whole.begin(), whole.begin() + length}), "cut short");
        }
        VERIFY_CONTAINS(problems_in(Writer({4, 4}).layer({}).cel({}, {4, 4}, Bytes(63)).bytes()), "damaged");
        VERIFY_CONTAINS(problems_in(Writer({4, 4}).layer({}).linked_cel({}, 0).bytes()), "linked to nothing");
        VERIFY_CONTAINS(problems_in(Writer({4, 4}).layer({.type = 2}).tilemap({}, {1, 1}, {1}).bytes()),
                        "not in this");
        VERIFY_CONTAINS(problems_in(Writer({9'000, 4}).bytes()), "past the limit of 8192");
        VERIFY_CONTAINS(problems_in(Writer({8'000, 8'000}).frame(1).frame(1).bytes()), "pixels in all");
    }
};

ORRERY_TEST(AsepriteFileTest)

} // namespace orrery::test

#include "aseprite_file_test.moc"
