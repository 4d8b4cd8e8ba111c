#include "formats/io/hash/content_hash.h"
#include "formats/platform/process.h"
#include "pipeline/bake/sprite_store.h"
#include "tests/pipeline/projects.h"
#include "tests/support/pictures.h"

namespace orrery::test {

class SpriteStoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pages_from_the_disk_are_those_painted_in_memory() {
        const Scratch scratch;
        const AtlasSettings settings{.padding_px = 3, .max_size_px = 200};
        std::vector<Sprite> sprites;
        std::vector<std::string> hashes;
        SpriteStore store(scratch.path());
        for (int index = 0; index < 60; ++index) {
            const int shape = index % 45; // So that some are duplicates.
            sprites.push_back(
                trimmed_sprite("", "", noise_image({1 + shape * 7 % 90, 1 + shape * 13 % 110}, 0, 1)));
            hashes.push_back(content_hash(bytes_of<Rgba>(sprites.back().image.cells)));
            store.add(hashes.back(), sprites.back().image);
        }
        std::vector<SpriteOutline> outlines(sprites.size());
        for (std::size_t index = 0; index < sprites.size(); ++index) {
            outlines[index] = {sprites[index].image.size(), hashes[index]};
        }
        const PageLayout layout = lay_out_atlas(outlines, settings);
        Diagnostics problems;
        const Atlas atlas = pack_atlas(sprites, settings, problems).value();
        QVERIFY(layout.pages.size() > 2);
        QCOMPARE(layout.pages.size(), atlas.pages.size());
        for (std::size_t page = 0; page < layout.pages.size(); ++page) {
            QVERIFY(store.encode_page(layout, page, outlines) == encode_png(atlas.pages[page]));
        }
    }

    void no_room_for_the_pixels_is_an_error_that_is_not_cached() {
        const Scratch project;
        fill(project);
        project.write("sprites/flat.png", encode_png(Image({3'000, 3'000}, Rgba::hex(0x204060))));
        // Every output fits in 20,000 blocks, and the sprite's 36 MB of pixels do not.
        const Finished full = run("sh", {"-c", R"(trap "" XFSZ; ulimit -f 20000; exec "$@")", "sh",
                                         sibling_program("orrery"), "bake", project.path()});
        QCOMPARE(full.exit_code, 1);
        VERIFY_CONTAINS(full.err, "cannot write the output: File too large");
        QVERIFY(fs::is_empty(project.path("baked")));

        QCOMPARE(bake_with(project).exit_code, 0);
        const Json frame = Json::parse(read_text(project.path("baked/desktop/sprites.json")))["frames"]["flat"];
        const Image page = read_image(project.path("baked/desktop/sprites.png"));
        QVERIFY(page.at(frame["frame"]["x"].get<int>() + 2'999, frame["frame"]["y"].get<int>() + 2'999) ==
                Rgba::hex(0x204060));
        QVERIFY(files_under(project.path("baked"), ".tmp").empty());
    }

    void a_check_finds_a_sprite_too_large_for_a_page_and_needs_no_scratch_folder() {
        const Scratch project;
        fill(project);
        project.write("sprites/wide.png", encode_png(Image({4'097, 1}, Rgba::hex(0x204060))));
        const Finished check = run("env", {"TMPDIR=/nowhere", sibling_program("orrery"), "check", project.path()});
        QCOMPARE(check.exit_code, 1);
        VERIFY_CONTAINS(check.err, "sprites/wide.png: error: the sprite needs 4097 x 1 px");
    }
};

ORRERY_TEST(SpriteStoreTest)

} // namespace orrery::test

#include "sprite_store_test.moc"
