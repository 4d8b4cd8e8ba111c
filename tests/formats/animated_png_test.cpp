#include "formats/media/png.h"
#include "formats/media/png_chunks.h"
#include "tests/support/pictures.h"

namespace orrery::test {

class AnimatedPngTest : public QObject {
    Q_OBJECT

    struct Patch {
        Image image;
        int x = 0;
        int y = 0;
        std::uint8_t disposal = 0;
        std::uint8_t blend = 0;
        std::uint8_t ticks = 5;
        std::uint8_t ticks_a_second = 0;
    };

    struct Played {
        std::vector<Rgba> pixels; ///< Of every frame.
        std::vector<int> durations_ms;
        std::string problems;
    };

    static Bytes chunk_data(const Image& image, std::string_view type) {
        const Bytes png = encode_png(image);
        ByteView rest = png_chunk_bytes(png);
        std::optional<PngChunk> chunk = take_png_chunk(rest);
        while (chunk->type != type) {
            chunk = take_png_chunk(rest);
        }
        return to_bytes(as_text(chunk->data));
    }

    static Bytes words(std::initializer_list<int> values) {
        Bytes bytes;
        for (const int value : values) {
            append_big_endian_u32(bytes, value);
        }
        return bytes;
    }

    static Bytes apng(const std::vector<Patch>& patches, const std::optional<Image>& still = std::nullopt) {
        Bytes file = to_bytes(png_signature);
        append_png_chunk(file, "IHDR", chunk_data(still.value_or(patches[0].image), "IHDR"));
        append_png_chunk(file, "acTL", words({static_cast<int>(patches.size()), 0}));
        if (still) {
            append_png_chunk(file, "IDAT", chunk_data(*still, "IDAT"));
        }
        int number = 0;
        for (const Patch& patch : patches) {
            Bytes control = words({number++, patch.image.width, patch.image.height, patch.x, patch.y});
            append(control, Bytes{0, patch.ticks, 0, patch.ticks_a_second, patch.disposal, patch.blend});
            append_png_chunk(file, "fcTL", control);
            const bool is_first_picture = number == 1 && !still;
            Bytes data = is_first_picture ? Bytes() : words({number++});
            append(data, chunk_data(patch.image, "IDAT"));
            append_png_chunk(file, is_first_picture ? "IDAT" : "fdAT", data);
        }
        append_png_chunk(file, "IEND", {});
        return file;
    }

    static Played play(const Bytes& file) {
        Played played;
        Problems problems;
        decode_frames(file, problems.report, [&](const Image& frame, int duration_ms) {
            played.pixels.insert(played.pixels.end(), frame.cells.begin(), frame.cells.end());
            played.durations_ms.push_back(duration_ms);
            return true;
        });
        played.problems = problems.text();
        return played;
    }

    /// FFmpeg blends in whole numbers.
    static bool plays_as_in_ffmpeg(const fs::path& path) {
        const Bytes theirs = to_bytes(
            run("ffmpeg", {"-i", path, "-fps_mode", "passthrough", "-pix_fmt", "rgba", "-f", "rawvideo", "-"}).out);
        std::vector<Rgba> pixels;
        for (std::size_t at = 0; at < theirs.size(); at += 4) {
            pixels.push_back({theirs[at], theirs[at + 1], theirs[at + 2], theirs[at + 3]});
        }
        return !pixels.empty() && std::ranges::equal(play(read_bytes(path)).pixels, pixels, [](Rgba a, Rgba b) {
            return a.a + b.a == 0 || std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b),
                                               std::abs(a.a - b.a)}) <= 3;
        });
    }

    Scratch scratch_;
    Image picture_ = noise_image({12, 10}, 1, 1);

private Q_SLOTS:
    void every_disposal_and_blend_plays_as_in_ffmpeg() {
        for (std::uint8_t first_disposal = 0; first_disposal < 3; ++first_disposal) {
            std::vector<Patch> patches{{.image = picture_, .disposal = first_disposal}};
            for (std::uint8_t index = 0; index < 7; ++index) {
                Image image = noise_image({6, 5}, 1, 2 + index);
                image.at(2, 2).a = 120;
                patches.push_back({image, index, index % 4, std::uint8_t(index % 3), std::uint8_t(index % 2)});
            }
            QVERIFY(plays_as_in_ffmpeg(scratch_.write("a.png", apng(patches))));
        }
    }

    void every_depth_that_ffmpeg_writes_is_read() {
        for (const char* format : {"rgb24", "rgba", "pal8", "gray", "ya8", "rgba64be"}) {
            const fs::path path = scratch_.path("b.png");
            run("ffmpeg",
                {"-y", "-f", "lavfi", "-i", "testsrc=32x24:5:d=1", "-pix_fmt", format, "-f", "apng", path});
            QCOMPARE(play(read_bytes(path)).durations_ms, std::vector(5, 200));
            QVERIFY2(plays_as_in_ffmpeg(path), format);
        }
    }

    void a_still_for_old_viewers_is_no_frame() {
        QVERIFY(play(apng({{picture_}}, noise_image({12, 10}, 0, 9))).pixels == picture_.cells);
    }

    void the_shortest_delays_are_slowed_as_in_browsers() {
        const Bytes file = apng({{.image = picture_, .ticks = 1},
                                 {.image = picture_, .ticks = 2},
                                 {.image = picture_, .ticks = 1, .ticks_a_second = 60},
                                 {.image = picture_, .ticks = 0}});
        QCOMPARE(play(file).durations_ms, (std::vector{100, 20, 17, 0}));

        const fs::path still = scratch_.write("still.png", encode_png(picture_));
        run("convert", {"-delay", "1", still, "-delay", "2", still, scratch_.path("c.gif")});
        QCOMPARE(play(read_bytes(scratch_.path("c.gif"))).durations_ms, (std::vector{100, 20}));
    }

    void damage_and_limits_are_errors() {
        const Image dot({1, 1});
        VERIFY_CONTAINS(play(apng({{picture_}, {dot, 12, 0}})).problems, "damaged");
        Bytes flipped = apng({{picture_}, {picture_}});
        flipped[flipped.size() - 40] ^= 1;
        VERIFY_CONTAINS(play(flipped).problems, "damaged");
        VERIFY_CONTAINS(play(apng(std::vector<Patch>(4'097, {dot}))).problems, "limit of 4096 frames");
    }
};

ORRERY_TEST(AnimatedPngTest)

} // namespace orrery::test

#include "animated_png_test.moc"
