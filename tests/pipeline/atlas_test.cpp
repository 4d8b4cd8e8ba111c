#include "formats/media/image_ops.h"
#include "formats/media/png.h"
#include "tests/support/pictures.h"
#include "tests/support/testing.h"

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
            const bool is_right = Rect{0, 0, page.width, page.height}.contains(outer) &&
                                  rect_of(frame["spriteSourceSize"]) == visible_bounds(source) &&
                                  frame["sourceSize"]["w"] == source.width &&
                                  cropped(page, rect) == cropped(source, visible_bounds(source)) &&
                                  page.at(outer.x, outer.y) == page.at(rect.x, rect.y) &&
                                  std::ranges::none_of(taken, [&](Rect other) { return other.overlaps(padded); });
            if (!is_right) {
                throw std::runtime_error("wrong frame for " + name);
            }
            taken.push_back(padded);
        }
        return taken.size();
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

    void real_sprite_sets_pack_exactly() {
        SKIP_WITHOUT_DATA();
        const Scratch scratch;
        for (const char* set : {"sprites/shooter", "sprites/platformer"}) {
            QVERIFY(run_orrery({"atlas", data_folder() / set, "-o", scratch.path("sheet.png"), "--json"})
                        .json()["pages"][0]["fill"] > 0.9);
            QCOMPARE(verify_page(data_folder() / set, scratch.path("sheet.json"), 1, 0),
                     files_under(data_folder() / set, ".png").size());
        }
    }
};

ORRERY_TEST(AtlasTest)

} // namespace orrery::test

#include "atlas_test.moc"
