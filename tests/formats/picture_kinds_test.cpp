#include "formats/media/png.h"
#include "tests/support/pictures.h"

namespace orrery::test {

/// WebP, and pictures that their Exif tag turns.
class PictureKindsTest : public QObject {
    Q_OBJECT

    /// A TIFF file with one tag.
    static Bytes exif(int orientation) {
        Bytes data = to_bytes(std::string_view("II*\0\10\0\0\0\1\0\x12\1\3\0\1\0\0\0", 18));
        append_u32(data, orientation);
        append_u32(data, 0);
        return data;
    }

    static Bytes inserted(Bytes file, std::size_t offset, const Bytes& more) {
        file.insert(file.begin() + offset, more.begin(), more.end());
        return file;
    }

    /// After a segment of XMP, which has the same marker.
    static Bytes tagged_jpeg(const Bytes& jpeg, int orientation) {
        Bytes segments = to_bytes(std::string_view("\xFF\xE1\0\6http\xFF\xE1\0\x22"
                                                   "Exif\0\0",
                                                   18));
        append(segments, exif(orientation));
        return inserted(jpeg, 2, segments);
    }

    /// After the header. A reader may overlook the checksum of such a chunk.
    static Bytes tagged_png(const Bytes& png, int orientation) {
        Bytes chunk;
        append_big_endian_u32(chunk, exif(orientation).size());
        append(chunk, to_bytes("eXIf"));
        append(chunk, exif(orientation));
        append_u32(chunk, 0);
        return inserted(png, 33, chunk);
    }

    fs::path converted(std::vector<std::string> arguments, const std::string& name) const {
        arguments.push_back(scratch_.path(name));
        run("convert", arguments);
        return scratch_.path(name);
    }

    Scratch scratch_;
    Image picture_ = noise_image({16, 8}, 0, 1);
    fs::path png_ = scratch_.write("picture.png", encode_png(picture_));

private Q_SLOTS:
    void every_orientation_is_set_upright_as_imagemagick_does() {
        const Bytes jpeg = read_bytes(converted({png_}, "plain.jpg"));
        Problems problems;
        for (int orientation = 1; orientation <= 8; ++orientation) {
            const fs::path tagged = scratch_.write("tagged.jpg", tagged_jpeg(jpeg, orientation));
            const std::string name = run("identify", {"-format", "%[orientation]", tagged}).out;
            const Image stored = decode_image_as_stored(read_bytes(tagged), problems.report).value();
            QVERIFY(stored == read_image(scratch_.path("plain.jpg")));
            const fs::path lossless = scratch_.write("stored.png", encode_png(stored));
            const Image upright =
                read_image(converted({lossless, "-orient", name, "-auto-orient", "-strip"}, "upright.png"));
            QCOMPARE(upright == stored, orientation == 1);
            QVERIFY2(read_image(tagged) == upright, name.c_str());
            QVERIFY(read_image_header(read_bytes(tagged), problems.report)->size == upright.size());
            QVERIFY(decode_image(tagged_png(read_bytes(lossless), orientation), problems.report) == upright);
            const fs::path webp = converted({tagged, "-define", "webp:lossless=true"}, "tagged.webp");
            QVERIFY(read_image(webp) ==
                    read_image(converted({webp, "-orient", name, "-auto-orient", "-strip"}, "upright.png")));
        }
    }

    void a_still_webp_agrees_with_imagemagick() {
        const Image clear_edged = noise_image({20, 12}, 2, 3);
        const fs::path source = scratch_.write("edged.png", encode_png(clear_edged));
        for (const char* is_lossless : {"true", "false"}) {
            const fs::path webp =
                converted({source, "-define", std::string("webp:lossless=") + is_lossless}, "a.webp");
            QVERIFY(read_image(webp).size() == clear_edged.size());
            QVERIFY(read_image(webp) == read_with_imagemagick(webp));
        }
        Problems problems;
        Bytes cut = read_bytes(scratch_.path("a.webp"));
        cut.resize(cut.size() - 20);
        QVERIFY(!decode_image(cut, problems.report));
        VERIFY_CONTAINS(problems.text(), "cut short");
    }

    void an_animated_webp_gives_its_frames_and_durations() {
        Image changed = picture_;
        changed.at(5, 5) = Rgba::hex(0x123456);
        scratch_.write("1.png", encode_png(picture_));
        scratch_.write("2.png", encode_png(changed));
        run("ffmpeg", {"-framerate", "4", "-i", scratch_.path("%d.png"), "-c:v", "libwebp_anim", "-lossless", "1",
                       scratch_.path("b.webp")});
        Problems problems;
        std::vector<std::pair<Image, int>> frames;
        QVERIFY(decode_frames(read_bytes(scratch_.path("b.webp")), problems.report,
                              [&](const Image& frame, int duration_ms) {
                                  frames.emplace_back(frame, duration_ms);
                                  return true;
                              }));
        QVERIFY(frames == (std::vector<std::pair<Image, int>>{{picture_, 250}, {changed, 250}}));
    }
};

ORRERY_TEST(PictureKindsTest)

} // namespace orrery::test

#include "picture_kinds_test.moc"
