#include "formats/baked/layout.h"
#include "formats/media/png.h"
#include "runtime/game/glyphs.h"
#include "runtime/game/message.h"
#include "tests/support/flying.h"
#include "tests/support/pictures.h"

namespace orrery::test {

class TextTest : public QObject {
    Q_OBJECT

    static constexpr const char* dejavu_path = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
    static constexpr Point middle = game::screen_point(480, 360);

    /// A project with one font, baked for both targets.
    struct Lettering {
        Scratch project;
        Finished bake;
        Bytes table_file;
        pack::SpriteTable table;
        std::vector<game::Shape> memory = std::vector<game::Shape>(2'000);

        explicit Lettering(const std::string& font = "{}", const std::string& name = "", const Bytes& file = {}) {
            project.write("orrery.yaml", "format: 1\nname: A\nfont: " + font);
            project.write("levels/a.yaml", orbit_level("{id: s, type: start, at: [1000, 1000]}, {id: p, type: "
                                                       "planet, at: [1000, 1200], goal: true}"));
            if (!name.empty()) {
                project.write("fonts/" + name, file);
            }
            bake = run_orrery({"bake", project.path(), "--target", "all", "--quiet"});
            if (bake.exit_code == 0) {
                use("desktop");
            }
        }

        void use(const std::string& target) {
            table_file = read_bytes(project.path("baked") / target / baked::sprites_path);
            pack::open(table_file, table);
        }

        game::DrawList list() { return {memory, Length::whole(960), table}; }
        int width(std::string_view text, int size = 144) { return game::text_width(list(), text, size).rounded(); }

        /// The names of the frames that a text draws, less what they all start with.
        std::string frames(std::string_view text) {
            game::DrawList drawn = list();
            game::draw_text(drawn, text, middle, {.size = 72, .align = game::Align::Centre});
            std::string names;
            for (const game::Shape& shape : drawn.shapes()) {
                char32_t code = 0;
                while (code < 0xFFFF && game::GlyphName(code, game::Strike::Large).key() != shape.sprite) {
                    ++code;
                }
                names += code < 128 ? std::string(1, static_cast<char>(code)) : fmt::format("<{:X}>", +code);
            }
            return names;
        }

        /// Without their shadows.
        std::vector<game::Shape> letters(const game::Message& message, std::uint32_t age,
                                         std::uint32_t life = 600) {
            game::DrawList drawn = list();
            game::draw_message(drawn, message, age, life);
            return {drawn.shapes().begin() + std::ssize(drawn.shapes()) / 2, drawn.shapes().end()};
        }
    };

    /// Black bars on white, in cells of 8 x 10 px.
    static Bytes bars_png(const std::vector<int>& widths) {
        Image image({8 * static_cast<int>(widths.size()), 10}, Rgba::hex(0xFFFFFF));
        for (int cell = 0; const int width : widths) {
            for (int y = 2; y < 9; ++y) {
                std::fill_n(&image.at(8 * cell, y), width, Rgba::hex(0));
            }
            ++cell;
        }
        return encode_png(image);
    }

private Q_SLOTS:
    void the_built_in_font_composes_accents_and_falls_back_on_both_targets() {
        Lettering font;
        QCOMPARE(font.bake.err, "");
        for (const char* target : {"desktop", "psx"}) {
            font.use(target);
            QCOMPARE(font.frames("a é í Ž ą"), "ae<301><131><301>Z<30C>a<328>");
            QCOMPARE(font.frames("e\u0301i\u0301"), font.frames("éí"));
            QCOMPARE(font.frames("“ß—…”"), "<201C><DF><2014><2026><201D>");
            QCOMPARE(font.frames("ŧ語\xFF\xC3"), "t<FFFD><FFFD><FFFD>");
            QCOMPARE(font.width("1111"), font.width("4080"));
            QVERIFY(font.width("ill") < font.width("Wm"));
            const std::string_view text = "LAND GENTLY ON THE GREEN PLANET";
            QVERIFY(font.width(text, 24) <= game::letter_width(24).rounded() * static_cast<int>(text.size()));
        }
        const Image sheet = read_with_imagemagick(font.project.path("baked/psx/sprites/builtin/font.tim"));
        QVERIFY(sheet.width > 0 && sheet.size().area() / 2 <= std::size_t{24} * 1'024);
    }

    void a_ttf_keeps_its_proportions_and_bakes_extra_letters() {
        if (!fs::exists(dejavu_path)) {
            QSKIP("DejaVu is not installed");
        }
        Lettering font("{file: sans, letters: ΩЖ}", "sans.TTF", read_bytes(dejavu_path));
        QCOMPARE(font.bake.err, "");
        QCOMPARE(font.frames("e\u0301ΩжЯ"), "<E9><3A9><416><FFFD>");
        const auto reference_width = [](const std::string& text) {
            return std::stod(run("convert", {"-font", dejavu_path, "-pointsize", "300", "label:" + text, "-format",
                                             "%w", "info:"})
                                 .out);
        };
        VERIFY_NEAR(1.0 * font.width("mmmmmm") / font.width("illicit"),
                    reference_width("mmmmmm") / reference_width("illicit"), 0.05);
        font.use("psx");
        QCOMPARE(font.frames("éΩ"), "e<301><3A9>");
    }

    void a_bitmap_is_trimmed_or_fixed() {
        Lettering trimmed("{file: bars, grid: [4, 1], letters: HI.E}", "bars.png", bars_png({5, 1, 2, 3}));
        VERIFY_CONTAINS(trimmed.bake.err, "orrery.yaml:2:7: warning: the font has no 'A' (U+0041)");
        QCOMPARE(trimmed.width("H"), trimmed.width("III"));
        QCOMPARE(trimmed.width("…"), trimmed.width("..."));
        QCOMPARE(trimmed.frames("hé?"), "HE<301><FFFD>");
        Lettering fixed("{file: bars, grid: [2, 1], letters: HI, fixed_width: true}", "bars.png", bars_png({5, 1}));
        QCOMPARE(fixed.width("H"), fixed.width("I"));
    }

    void a_bad_font_is_an_error() {
        const auto error = [](const std::string& font, const std::string& name, const Bytes& file) {
            const Finished bake = Lettering(font, name, file).bake;
            return bake.exit_code == 1 ? bake.err : "no error";
        };
        VERIFY_CONTAINS(error("{file: b}", "", {}), "there is no font 'b'");
        VERIFY_CONTAINS(error("{file: a}", "a.otf", to_bytes("OTTO, but not a font at all")), "damaged");
        VERIFY_CONTAINS(error("{file: a}", "a.png", bars_png({1})), "does not divide into 16 x 6");
        VERIFY_CONTAINS(error("{file: a, grid: [1, 1]}", "a.png", bars_png({0})), "all blank");
        VERIFY_CONTAINS(error("{file: a, grid: [1, 1], letters: AB}", "a.png", bars_png({1})), "2 letters for 1");
        if (fs::exists(dejavu_path)) {
            Bytes file = read_bytes(dejavu_path);
            std::fill(file.begin() + 400, file.end(), 0x7F);
            VERIFY_CONTAINS(error("{file: a}", "a.ttf", file), "fonts/a.ttf: error: the font is damaged");
        }
    }

    void a_line_keeps_letters_whole() {
        game::Line line;
        line.add(std::string(game::Line::most_bytes - 2, 'a')).add("…").add("?");
        QCOMPARE(line.view().size(), game::Line::most_bytes - 2);
    }

    void messages_wrap_and_align_even_with_no_font() {
        const pack::SpriteTable empty;
        std::vector<game::Shape> memory(100);
        game::DrawList list(memory, Length::whole(960), empty);
        const Length letter = game::letter_width(50);
        const game::Message message{std::string_view("ab cd  efghijk\n\nl"),
                                    pack::MessageStyle::Type,
                                    middle,
                                    {.size = 50, .align = game::Align::Right},
                                    letter * 5};
        QCOMPARE(game::message_height(list, message).rounded(), 50 + 4 * 60);
        game::draw_message(list, message, 200);
        std::vector<int> line_ends;
        for (const game::Shape& shape : list.shapes().last(12)) {
            if (abs(shape.centre.x + letter / 2 - middle.x) < Length::whole(1)) {
                line_ends.push_back(shape.centre.y.rounded());
            }
        }
        QCOMPARE(line_ends, (std::vector{360, 420, 480, 600}));
    }

    void each_style_comes_in_idles_and_leaves_in_its_own_way() {
        Lettering font;
        const std::string text(300, 'o');
        std::set<std::string> looks;
        for (std::uint32_t style = 0; style < pack::message_style_names.size(); ++style) {
            const game::Message message{text,
                                        static_cast<pack::MessageStyle>(style),
                                        middle,
                                        {.colour = Rgba::hex(0xFFCC66), .align = game::Align::Centre},
                                        Length::whole(600)};
            QVERIFY(font.letters(message, 0).empty() && font.letters(message, 600).empty());
            for (const auto& settled : {font.letters(message, 90), font.letters(message, 20, 40),
                                        font.letters(message, 4'000'000'000, game::for_ever)}) {
                QCOMPARE(settled.size(), text.size());
                QVERIFY(std::ranges::all_of(settled, [](const game::Shape& shape) {
                    return shape.colour.a > 200 && abs(shape.centre.x - middle.x) < Length::whole(310);
                }));
            }
            for (const std::uint32_t age : {10U, 200U, 230U, 590U}) {
                std::string look;
                for (const game::Shape& shape : font.letters(message, age)) {
                    look += fmt::format("{} {} {} {} {} {},", shape.centre.x.raw, shape.centre.y.raw,
                                        shape.size.raw, shape.angle.raw, shape.colour.b, shape.colour.a);
                }
                QVERIFY2(looks.insert(look).second, fmt::format("style {} at {}", style, age).c_str());
            }
        }
    }
};

ORRERY_TEST(TextTest)

} // namespace orrery::test

#include "text_test.moc"
