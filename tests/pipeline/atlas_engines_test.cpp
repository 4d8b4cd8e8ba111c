#include "formats/base/random.h"
#include "formats/media/image_ops.h"
#include "pipeline/assets/atlas/atlas.h"
#include "tests/support/pictures.h"

namespace orrery::test {

/// The sheet's JSON, as the loaders of PixiJS and Phaser take it.
class AtlasEnginesTest : public QObject {
    Q_OBJECT

    /// Four animations of four frames, each of which fits a page of 64 px, and some stills.
    void write_sprites() {
        unsigned seed = 0;
        for (const std::string name : {"bat", "coin", "fox", "owl"}) {
            for (int frame = 1; frame <= 4; ++frame) {
                const std::string file = fmt::format("{}_{}.png", name, frame);
                sources_[file] = noise_image({14 + 5 * frame, 34 - static_cast<int>(seed % 7)}, 2, seed);
                animations_[name].push_back(Json::array({file, 50}));
                ++seed;
            }
            sources_[name + "-still.png"] = noise_image({12, 9}, 0, seed);
        }
        sources_["fox_2.png"] = sources_["bat_2.png"];
        for (const auto& [file, image] : sources_) {
            scratch_.write("in/" + file, encode_png(image));
        }
    }

    Finished pack(int max_size_px) const {
        return run_orrery({"atlas", scratch_.path("in"), "-o", scratch_.path("sheet.png"), "--pivot", "0.25,1",
                           "--fps", "20", "--json", "--max-size", std::to_string(max_size_px)});
    }

    Json loaded_by(const std::string& script, const std::string& method = "") const {
        const Finished node = run("node", {source_folder() / "tests/pipeline" / script, ORRERY_NODE_MODULES,
                                           scratch_.path("sheet.json"), method});
        if (node.exit_code != 0 || !node.err.empty()) {
            throw std::runtime_error(node.err);
        }
        return node.json();
    }

    /// The names of the sprites that the engine would not draw as their files are.
    std::string wrong_frames(const Json& loaded) const {
        std::string wrong;
        for (const auto& [name, source] : sources_) {
            const Json& frame = loaded["frames"].at(name);
            const Json& rect = frame["rect"];
            const Image page = read_image(scratch_.path(frame["image"].get<std::string>()));
            Image drawn({frame["whole"][0], frame["whole"][1]}, {255, 0, 0, 0});
            paste(drawn, cropped(page, {rect[0], rect[1], rect[2], rect[3]}), frame["offset"][0],
                  frame["offset"][1]);
            wrong += drawn == source && frame["pivot"] == Json{0.25, 1} ? "" : name + ' ';
        }
        return wrong;
    }

    Scratch scratch_;
    std::map<std::string, Image> sources_;
    Json animations_;

private Q_SLOTS:
    void initTestCase() { write_sprites(); }

    void frames_pivots_and_animations_arrive_from_one_page_or_several() {
        for (const int max_size_px : {512, 64}) {
            const Finished atlas = pack(max_size_px);
            QCOMPARE(atlas.json()["pages"].size() > 1, max_size_px == 64);
            for (const Json& loaded :
                 {loaded_by("load_in_pixi.mjs"), loaded_by("load_in_phaser.mjs", "multiatlas")}) {
                QCOMPARE(wrong_frames(loaded), "");
                QCOMPARE(loaded["animations"], animations_);
            }
        }
    }

    void phaser_also_takes_one_page_as_a_plain_atlas() {
        pack(512);
        QCOMPARE(wrong_frames(loaded_by("load_in_phaser.mjs", "atlas")), "");
    }

    void an_animation_larger_than_a_page_plays_by_its_names() {
        const Finished atlas = pack(32);
        QCOMPARE(atlas.exit_code, 0);
        VERIFY_CONTAINS(atlas.out + atlas.err, "the animation 'fox' does not fit one page");
        QCOMPARE(loaded_by("load_in_pixi.mjs")["animations_by_name"], animations_);
        QCOMPARE(loaded_by("load_in_phaser.mjs", "multiatlas")["animations"], animations_);
    }

    void any_group_that_fits_a_page_is_on_one() {
        Random random{3};
        const auto below = [&](std::size_t count) { return static_cast<int>(random.next() % count); };
        for (int round = 0; round < 40; ++round) {
            // A content of one letter is at most 20 px a side, so that nine fit a page.
            const std::string_view contents = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
            std::vector<SpriteOutline> sprites;
            std::vector<SpriteGroup> groups(15);
            for (SpriteGroup& group : groups) {
                for (int count = 1 + below(5); count > 0; --count) {
                    const int kind = below(contents.size());
                    group.push_back(sprites.size());
                    sprites.push_back({{8 + kind % 13, 20 - kind % 7}, contents.substr(kind, 1)});
                }
                sprites.push_back({{1 + below(40), 1 + below(40)}, "still"});
            }
            SpriteGroup all(sprites.size()); // As a file's own animation holds those of its tags.
            std::iota(all.begin(), all.end(), 0);
            groups.push_back(all);

            const PageLayout layout = lay_out_atlas(sprites, {.max_size_px = 64}, groups);
            for (const SpriteGroup& group : std::span(groups).first(15)) {
                QVERIFY(is_on_one_page(group, layout.frames));
            }
            for (std::size_t index = 0; index < sprites.size(); ++index) {
                const auto [page, rect] = layout.frames[index];
                QVERIFY(rect.size() == sprites[index].size && rect.within(layout.pages.at(page)) == rect);
                for (std::size_t other = 0; other < index; ++other) {
                    const Frame& frame = layout.frames[other];
                    const bool is_shared = frame.rect == rect && sprites[other].content == sprites[index].content;
                    QVERIFY(frame.page != page || is_shared || !frame.rect.overlaps(rect.grown(1)));
                }
            }
        }
    }
};

ORRERY_TEST(AtlasEnginesTest)

} // namespace orrery::test

#include "atlas_engines_test.moc"
