#include "formats/base/random.h"
#include "formats/media/image_ops.h"
#include "formats/media/png.h"
#include "pipeline/assets/atlas/page_layout.h"
#include "pipeline/assets/atlas/sprite_files.h"
#include "tests/support/pictures.h"
#include "tests/support/testing.h"

#include <bit>

namespace orrery::test {

class AtlasTest : public QObject {
    Q_OBJECT

    static Rect rect_of(const Json& json) { return {json["x"], json["y"], json["w"], json["h"]}; }

    /// Checks one page against the source files, and returns how many frames it has.
    static std::size_t verify_page(const fs::path& folder, const fs::path& json_path, int padding, int extrude) {
        const Json sheet = Json::parse(read_text(json_path));
        const Image page =
            read_with_imagemagick(json_path.parent_path() / sheet["meta"]["image"].get<std::string>());
        std::vector<Rect> taken;
        for (const auto& [name, frame] : sheet["frames"].items()) {
            const Image source = read_image(folder / name);
            const Rect rect = rect_of(frame["frame"]);
            const Rect outer{rect.x - extrude, rect.y - extrude, rect.width + 2 * extrude,
                             rect.height + 2 * extrude};
            const Rect padded{outer.x, outer.y, outer.width + padding, outer.height + padding};
            const bool is_right =
                Rect{0, 0, page.width, page.height}.contains(outer) &&
                rect_of(frame["spriteSourceSize"]) == visible_bounds(source) &&
                frame["sourceSize"]["w"] == source.width &&
                cropped(page, rect) == cropped(source, visible_bounds(source)) &&
                page.at(outer.x, outer.y) == page.at(rect.x, rect.y) &&
                std::ranges::none_of(taken, [&](Rect other) { return other != padded && other.overlaps(padded); });
            if (!is_right) {
                throw std::runtime_error("wrong frame for " + name);
            }
            taken.push_back(padded);
        }
        return taken.size();
    }

    /// Packs the folder `in`, and gives the first page's JSON.
    static Json packed(const Scratch& scratch, const std::vector<std::string>& options = {}) {
        std::vector<std::string> arguments{"atlas"};
        arguments.insert(arguments.end(), options.begin(), options.end());
        arguments.insert(arguments.end(), {scratch.path("in"), "-o", scratch.path("sheet.png")});
        const Finished atlas = run_orrery(arguments);
        if (atlas.exit_code != 0) {
            throw std::runtime_error(atlas.err);
        }
        return Json::parse(read_text(scratch.path("sheet.json")));
    }

    static Image frame_pixels(const Scratch& scratch, const Json& frame) {
        return cropped(read_image(scratch.path("sheet.png")), rect_of(frame["frame"]));
    }

    /// Twelve frames of 4 x 4 px in a row, trimmed from 8 x 10 px. Their names do not sort in order.
    static std::string aseprite_export(bool is_hash) {
        std::vector<std::string> frames(12);
        for (std::size_t index = 0; index < frames.size(); ++index) {
            frames[index] = fmt::format(
                R"({} "frame": {{"x": {}, "y": 0, "w": 4, "h": 4}}, "rotated": false, "duration": {},)"
                R"("spriteSourceSize": {{"x": 1, "y": 2, "w": 4, "h": 4}}, "sourceSize": {{"w": 8, "h": 10}}}})",
                is_hash ? fmt::format(R"("hero {}.ase": {{)", index) : "{", 4 * index, 100 + index);
        }
        const std::string meta =
            "{\"app\": \"https://www.aseprite.org/\"," // moc would take the slashes in a raw string for a comment.
            R"("image": "C:\\art\\hero.png",)"
            R"("frameTags": [{"name": "run", "from": 9, "to": 11, "direction": "forward"},)"
            R"({"name": "back", "from": 0, "to": 2, "direction": "reverse"},)"
            R"({"name": "bob", "from": 1, "to": 4, "direction": "pingpong"},)"
            R"({"name": "dip", "from": 1, "to": 3, "direction": "pingpong_reverse"}],)"
            R"("slices": [{"keys": [{"frame": 0, "bounds": {"x": 0, "y": 0}}]},)"
            R"({"keys": [{"frame": 1, "bounds": {"x": 1, "y": 2}, "pivot": {"x": 1, "y": 8}},)"
            R"({"frame": 5, "bounds": {"x": 0, "y": 0}, "pivot": {"x": 8, "y": 0}}]}]})";
        return fmt::format("\xEF\xBB\xBF{{\"frames\": {}{}{}, \"meta\": {}}}", is_hash ? '{' : '[',
                           fmt::join(frames, ","), is_hash ? '}' : ']', meta);
    }

private Q_SLOTS:
    void sprites_come_back_exactly_with_their_gaps() {
        const Scratch scratch;
        for (int index = 0; index < 30; ++index) {
            scratch.write(fmt::format("in/d{}/é \"{}\".PNG", index % 3, index),
                          encode_png(noise_image({9 + 7 * index % 40, 9 + 11 * index % 31}, index % 4, index)));
        }
        scratch.write("in/clear.png", encode_png(Image({8, 8})));
        scratch.write("in/Thumbs.db", "junk");
        scratch.write("in/._hidden.png", "junk");
        for (const auto& [padding, extrude] : {std::pair(0, 0), {1, 0}, {3, 2}}) {
            const Finished atlas =
                run_orrery({"atlas", scratch.path("in"), "-o", scratch.path("in/sheet.png"), "--padding",
                            std::to_string(padding), "--extrude", std::to_string(extrude)});
            QCOMPARE(atlas.err, "");
            QCOMPARE(verify_page(scratch.path("in"), scratch.path("in/sheet.json"), padding, extrude), 31);
        }
    }

    void what_does_not_fit_goes_on_another_page_and_the_last_is_shrunk() {
        const Scratch scratch;
        for (int index = 0; index < 5; ++index) {
            scratch.write(fmt::format("in/{}.png", index), encode_png(noise_image({130, 130}, 50, index)));
        }
        const Json result =
            run_orrery({"atlas", scratch.path("in"), "-o", scratch.path("sheet.png"), "--max-size", "61", "--json"})
                .json();
        QCOMPARE(verify_page(scratch.path("in"), scratch.path("sheet.json"), 1, 0), 4);
        QCOMPARE(verify_page(scratch.path("in"), scratch.path("sheet-1.json"), 1, 0), 1);
        QCOMPARE(result["pages"][1]["width"], 30);

        const Finished too_small =
            run_orrery({"atlas", scratch.path("in"), "-o", scratch.path("small.png"), "--max-size", "29"});
        QCOMPARE(too_small.exit_code, 1);
        VERIFY_CONTAINS(too_small.err, "0.png: error: the sprite needs 30 x 30 px");
        QVERIFY(!fs::exists(scratch.path("small.png")));

        QCOMPARE(run_orrery({"atlas", scratch.path("in"), "-o", scratch.path("sheet.png")}).exit_code, 0);
        QVERIFY(!fs::exists(scratch.path("sheet-1.png")) && !fs::exists(scratch.path("sheet-1.json")));
        VERIFY_CONTAINS(run_orrery({"atlas", scratch.path("in"), "-o", scratch.path("in/1.png")}).err,
                        "would replace this sprite");
        QCOMPARE(read_image(scratch.path("in/1.png")).width, 130);
    }

    void layouts_keep_their_rules_for_any_sizes() {
        Random random{7};
        const auto up_to = [&](int most) { return 1 + static_cast<int>(random.next() % most); };
        for (int round = 0; round < 200; ++round) {
            const PageRules rules{16 << up_to(3), up_to(4) - 1, round % 3 == 0};
            const int longest = up_to(rules.longest_side_px);
            std::vector<Size> sizes(up_to(60));
            std::ranges::generate(sizes, [&] { return Size{up_to(longest), up_to(longest)}; });
            const PageLayout layout = lay_out_pages(sizes, rules);
            for (std::size_t index = 0; index < sizes.size(); ++index) {
                const auto [page, rect] = layout.frames[index];
                QVERIFY(rect.size() == sizes[index] && rect.within(layout.pages[page]) == rect);
                for (const Frame& other : std::span(layout.frames).first(index)) {
                    QVERIFY(other.page != page || !other.rect.overlaps(rect.grown(rules.gap_px)));
                }
            }
            for (const Size page : layout.pages) {
                QVERIFY(std::max(page.width, page.height) <= rules.longest_side_px);
                QVERIFY(!rules.power_of_two || std::has_single_bit(page.area()));
            }
        }
    }

    void thousands_of_sprites_pack_tightly() {
        Random random{1};
        std::vector<Size> sizes(5000);
        std::size_t area = 0;
        for (Size& size : sizes) {
            size = {4 + static_cast<int>(random.next() % 60), 4 + static_cast<int>(random.next() % 60)};
            area += size.area();
        }
        const PageLayout layout = lay_out_pages(sizes, {.longest_side_px = 4096});
        QCOMPARE(layout.pages.size(), 1);
        QVERIFY(area > 0.97 * layout.pages[0].area());
    }

    void extrusion_repeats_the_trimmed_edge_and_leaves_no_halo() {
        const Scratch scratch;
        const Image source = noise_image({15, 12}, 3, 1);
        scratch.write("in/a.png", encode_png(source));
        packed(scratch, {"--extrude", "2"});
        const Image page = read_with_imagemagick(scratch.path("sheet.png"));
        const Image visible = cropped(source, {3, 3, 9, 6});
        QVERIFY(page.size() == (Size{13, 10}));
        for (int y = 0; y < page.height; ++y) {
            for (int x = 0; x < page.width; ++x) {
                QVERIFY(page.at(x, y) == visible.clamped_at(x - 2, y - 2));
            }
        }
    }

    void duplicates_share_a_rectangle_but_keep_their_own_trim() {
        const Scratch scratch;
        const Image picture = noise_image({6, 4}, 0, 1);
        Image shifted({20, 20});
        paste(shifted, picture, 7, 9);
        Image reshaped({4, 6});
        reshaped.cells = picture.cells;
        scratch.write("in/a.png", encode_png(picture));
        scratch.write("in/b.png", encode_png(shifted));
        scratch.write("in/c.png", encode_png(reshaped));

        const Json merged = packed(scratch)["frames"];
        QCOMPARE(merged["a.png"]["frame"], merged["b.png"]["frame"]);
        QCOMPARE(verify_page(scratch.path("in"), scratch.path("sheet.json"), 1, 0), 3);
        const Json kept = packed(scratch, {"--keep-duplicates"})["frames"];
        QVERIFY(kept["a.png"]["frame"] != kept["b.png"]["frame"]);
    }

    void trim_pivot_and_powers_of_two_are_options() {
        const Scratch scratch;
        const Image picture = noise_image({33, 20}, 4, 1);
        scratch.write("in/a.png", encode_png(picture));
        QCOMPARE(packed(scratch)["frames"]["a.png"]["pivot"], (Json{{"x", 0.5}, {"y", 0.5}}));

        const Json sheet = packed(scratch, {"--no-trim", "--power-of-two", "--pivot", "0.25,1"});
        QCOMPARE(sheet["meta"]["size"], (Json{{"w", 64}, {"h", 32}}));
        QCOMPARE(sheet["frames"]["a.png"]["pivot"], (Json{{"x", 0.25}, {"y", 1}}));
        QVERIFY(frame_pixels(scratch, sheet["frames"]["a.png"]) == picture);
    }

    void wrong_options_are_refused_and_write_nothing() {
        const Scratch scratch;
        scratch.write("in/a.png", encode_png(noise_image({100, 100}, 0, 1)));
        for (const auto& [option, exit_code] : {std::pair("--pivot=1", 2),
                                                {"--pivot=nan,0", 2},
                                                {"--fps=0", 2},
                                                {"--grid=2x2", 2},
                                                {"--grid=a.png=0x2", 2},
                                                {"--grid=a.png=1.5x2", 2},
                                                {"--grid=a.png=3x1", 1},
                                                {"--grid=b.png=2x2", 1},
                                                {"--grid=a.png=100x100", 1}}) {
            const Finished atlas =
                run_orrery({"atlas", scratch.path("in"), "-o", scratch.path("sheet.png"), option});
            QVERIFY2(atlas.exit_code == exit_code && !fs::exists(scratch.path("sheet.png")), option);
        }
    }

    void numbered_names_are_grouped_in_numeric_order() {
        const std::vector<std::string> ids{
            "coin_10", "coin_2", "coin_1", "a/0",    "a/1", "b-01", "b-002", "c2", "c99999999999999999999",
            "ship",    "ship1",  "ship2",  "lone_1", "1",   "2"};
        const std::map<std::string, std::vector<std::string>> expected{{"coin", {"coin_1", "coin_2", "coin_10"}},
                                                                       {"a", {"a/0", "a/1"}},
                                                                       {"b", {"b-01", "b-002"}},
                                                                       {"c", {"c2", "c99999999999999999999"}}};
        QVERIFY(numbered_sequences(ids) == expected);
    }

    void numbered_files_grids_and_gifs_become_animations() {
        const Scratch scratch;
        const fs::path first = scratch.write("in/coin_2.png", encode_png(noise_image({8, 8}, 1, 1)));
        const fs::path second = scratch.write("in/coin_10.png", encode_png(noise_image({8, 8}, 2, 2)));
        const Image grid = noise_image({12, 10}, 0, 3);
        scratch.write("in/fx/run.png", encode_png(grid));
        scratch.write("in/fx/hop.png", encode_png(grid));
        run("convert", {"-delay", "7", first, "-delay", "0", second, scratch.path("in/fire.gif")});

        const Json sheet = packed(scratch, {"--grid", "fx/*=2x1", "--grid", "*run.png=2x2"});
        const Json& animations = sheet["animations"];
        QCOMPARE(animations.size(), 4);
        QCOMPARE(animations["coin"], (Json{"coin_2.png", "coin_10.png"}));
        QCOMPARE(animations["fire.gif"], (Json{"fire.gif", "fire.gif#1"}));
        QCOMPARE(animations["fx/hop.png"].size(), 2);
        QCOMPARE(animations["fx/run.png"].size(), 4);
        QCOMPARE(sheet["meta"]["durations_ms"]["coin"], (Json{83, 83}));
        QCOMPARE(sheet["meta"]["durations_ms"]["fire.gif"], (Json{70, 83}));
        QVERIFY(frame_pixels(scratch, sheet["frames"]["fx/run.png#2"]) == cropped(grid, {0, 5, 6, 5}));
        QCOMPARE(packed(scratch, {"--fps", "25"})["meta"]["durations_ms"]["fire.gif"], (Json{40, 40}));
    }

    void a_grid_may_end_early_and_tells_where_its_pixels_came_from() {
        const Image picture = noise_image({12, 10}, 1, 3);
        Problems problems;
        const auto read = [&](int frames) {
            return read_sprite_file("a", "a.png", encode_png(picture), nullptr, {{2, 2}, frames}, problems.list);
        };
        const SpriteSet set = read(3).value();
        QCOMPARE(set.sprites.size(), 3);
        QVERIFY(set.sprites[1].in_file == (Rect{6, 1, 5, 4}) && set.sprites[1].trim == (Rect{0, 1, 5, 4}));
        QVERIFY(set.sprites[1].image == cropped(picture, set.sprites[1].in_file));
        QVERIFY(!read(5));
        VERIFY_CONTAINS(problems.text(), "the file has 4 frames");
    }

    void aseprite_sheets_give_frames_tags_and_pivots() {
        const Scratch scratch;
        const Image picture = noise_image({48, 4}, 0, 1);
        scratch.write("in/hero.png", encode_png(picture));
        scratch.write("in/other.json", R"({"frames": [1, 2], "meta": 3})");
        for (const bool is_hash : {true, false}) {
            scratch.write("in/export.json", aseprite_export(is_hash));
            const Json sheet = packed(scratch);
            const Json& frames = sheet["frames"];
            QCOMPARE(frames.size(), 12);
            QVERIFY(frame_pixels(scratch, frames["hero.png#10"]) == cropped(picture, {40, 0, 4, 4}));
            QVERIFY(rect_of(frames["hero.png#10"]["spriteSourceSize"]) == (Rect{1, 2, 4, 4}));
            QCOMPARE(frames["hero.png"]["pivot"], (Json{{"x", 0.5}, {"y", 0.5}}));
            QCOMPARE(frames["hero.png#4"]["pivot"], (Json{{"x", 0.25}, {"y", 1}}));
            QCOMPARE(frames["hero.png#5"]["pivot"], (Json{{"x", 1}, {"y", 0}}));
            QCOMPARE(sheet["animations"]["hero.png"].size(), 12);
            QCOMPARE(sheet["animations"]["hero.png/back"], (Json{"hero.png#2", "hero.png#1", "hero.png"}));
            const Json& durations = sheet["meta"]["durations_ms"];
            QCOMPARE(durations["hero.png/run"], (Json{109, 110, 111}));
            QCOMPARE(durations["hero.png/bob"], (Json{101, 102, 103, 104, 103, 102}));
            QCOMPARE(durations["hero.png/dip"], (Json{103, 102, 101, 102}));
        }
        QCOMPARE(frame_pixels(scratch, packed(scratch, {"--no-trim"})["frames"]["hero.png"]).height, 10);
        VERIFY_CONTAINS(run_orrery({"atlas", scratch.path("in"), "-o", scratch.path("in/export.png")}).err,
                        "would replace this export");
        scratch.write("in/hero.png", encode_png(noise_image({47, 4}, 0, 1)));
        VERIFY_CONTAINS(run_orrery({"atlas", scratch.path("in"), "-o", scratch.path("sheet.png")}).err,
                        "frame 11 outside this image");
    }

    void only_aseprite_json_is_read_or_blamed() {
        Problems problems;
        const std::string deep = std::string(100000, '[') + std::string(100000, ']');
        for (const std::string& foreign : std::vector<std::string>{
                 "", "[1]", "{", R"({"frames": {}})", deep,
                 R"({"frames": {"a": {"frame": {}, "duration": 1}}, "meta": {"app": "Orrery"}})"}) {
            QVERIFY(!read_aseprite_sheet(to_bytes(foreign), problems.report));
        }
        QCOMPARE(problems.text(), "");

        for (const auto& [good, bad, message] :
             std::vector<std::array<std::string, 3>>{{R"("to": 11)", R"("to": 8)", "'to' of the tag 'run'"},
                                                     {R"("w": 4)", R"("w": -4)", "'w' of frame 0"},
                                                     {R"("w": 8)", R"("w": 4)", "do not agree"},
                                                     {"100", deep, "'duration' of frame 0"},
                                                     {"false", "true", "rotated"},
                                                     {"hero 1.", "hero 0.", "one name"},
                                                     {"]}]}}", "", "not valid JSON"}}) {
            std::string text = aseprite_export(true);
            Problems found;
            QVERIFY(!read_aseprite_sheet(to_bytes(text.replace(text.find(good), good.size(), bad)), found.report));
            VERIFY_CONTAINS(found.text(), message);
        }
    }

    void real_sprite_sets_pack_exactly_and_tightly() {
        SKIP_WITHOUT_DATA();
        const Scratch scratch;
        for (const char* set : {"sprites/shooter", "sprites/platformer"}) {
            for (const char* option : {"--padding=1", "--keep-duplicates"}) {
                const Json page =
                    run_orrery({"atlas", data_folder() / set, "-o", scratch.path("sheet.png"), "--json", option})
                        .json()["pages"][0];
                const int width = page["width"];
                const int height = page["height"];
                QVERIFY(page["fill"] >= 0.94 && width <= 2 * height && height <= 2 * width);
                QCOMPARE(verify_page(data_folder() / set, scratch.path("sheet.json"), 1, 0),
                         files_under(data_folder() / set, ".png").size());
            }
        }
    }
};

ORRERY_TEST(AtlasTest)

} // namespace orrery::test

#include "atlas_test.moc"
