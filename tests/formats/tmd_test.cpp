#include "formats/psx/tmd.h"
#include "tests/support/testing.h"

namespace orrery::test {

class TmdTest : public QObject {
    Q_OBJECT

    static psx::Tmd model_of(std::uint8_t mode, std::uint8_t flag) {
        const psx::TmdLayout layout = psx::layout_of(mode, flag).value();
        psx::TmdPrimitive primitive{.mode = mode, .flag = flag};
        for (std::size_t corner = 0; corner < layout.vertices; ++corner) {
            psx::TmdCorner& data = primitive.corners[corner];
            data.vertex = 3 - corner;
            data.normal = corner < layout.normals ? 1 : 0;
            data.colour[1] = corner < layout.colours ? 10 + corner : 0;
            data.v = corner < layout.texels ? 20 + corner : 0;
        }
        if (layout.texels > 0) {
            primitive.cba = 0x7800;
            primitive.tsb = 0x009A;
        }
        primitive.sprite_height = mode == 0x64 ? 24 : 0;
        return {{{{0, 0, 0}, {1, -2, 3}, {4, 5, 6}, {7, 8, 9}}, {{0, -4'096, 0}, {4'096, 0, 0}}, {primitive}}};
    }

    static void add_to_u32(Bytes& file, std::size_t offset, std::uint32_t amount) {
        Bytes word;
        append_u32(word, read_u32(file, offset) + amount);
        std::ranges::copy(word, file.begin() + offset);
    }

private Q_SLOTS:
    void every_kind_has_its_documented_lengths_and_reads_back() {
        const std::vector<std::array<std::uint8_t, 4>> mode_flag_ilen_olen{
            {0x20, 0, 3, 4}, {0x20, 4, 5, 6},   {0x24, 0, 5, 7}, {0x30, 0, 4, 6}, {0x30, 4, 6, 6}, {0x34, 0, 6, 9},
            {0x28, 0, 4, 5}, {0x28, 4, 7, 8},   {0x2C, 0, 7, 9}, {0x38, 0, 5, 8}, {0x38, 4, 8, 8}, {0x3C, 0, 8, 12},
            {0x21, 1, 3, 4}, {0x25, 1, 6, 7},   {0x31, 1, 5, 6}, {0x35, 1, 8, 9}, {0x29, 1, 3, 5}, {0x2D, 1, 7, 9},
            {0x39, 1, 6, 8}, {0x3D, 1, 10, 12}, {0x40, 1, 2, 3}, {0x50, 1, 3, 4}, {0x64, 1, 3, 5}, {0x6C, 1, 2, 4},
            {0x74, 1, 2, 4}, {0x7C, 1, 2, 4},   {0x22, 2, 3, 4}};
        for (const auto& [mode, flag, ilen, olen] : mode_flag_ilen_olen) {
            const Bytes file = psx::write_tmd(model_of(mode, flag));
            QCOMPARE(file[40], olen);
            QCOMPARE(file[41], ilen);
            QCOMPARE(file.size(), 44 + 4 * ilen + 6 * 8);
            Problems problems;
            QVERIFY(psx::read_tmd(file, problems.report) == model_of(mode, flag));
            QCOMPARE(problems.text(), "");
        }
    }

    void a_lit_gouraud_triangle_has_the_documented_bytes() {
        const Bytes file = psx::write_tmd(model_of(0x30, 0));
        const std::string header = "41000000 00000000 01000000 ";
        const std::string object = "30000000 04000000 50000000 02000000 1c000000 01000000 00000000 ";
        const std::string triangle = "06040030 000a0030 01000300 01000200 01000100";
        QCOMPARE(hex_words(ByteView(file).first(60)), header + object + triangle);
    }

    void each_deviation_is_accepted_with_a_warning() {
        psx::Tmd odd = model_of(0x20, 0);
        odd[0].normals[1] = {100, 0, 0};
        odd[0].primitives[0].corners[1].vertex = 3;
        Bytes file = psx::write_tmd(odd);
        add_to_u32(file, 4, 1);
        for (const std::size_t pointer : {12, 20, 28}) {
            add_to_u32(file, pointer, 0x8009'000C);
        }
        add_to_u32(file, 36, 7);
        Problems problems;
        QVERIFY(psx::read_tmd(file, problems.report) == odd);
        for (const char* warning : {"FIXP", "scale is not 0", "vertex is repeated", "unit length"}) {
            VERIFY_CONTAINS(problems.text(), warning);
        }
    }

    void a_cut_file_or_a_bad_index_is_refused() {
        const Bytes file = psx::write_tmd(model_of(0x3C, 0));
        Problems problems;
        for (std::size_t size = 0; size < file.size(); ++size) {
            QVERIFY(!psx::read_tmd(ByteView(file).first(size), problems.report));
        }
        psx::Tmd bad = model_of(0x20, 0);
        bad[0].primitives[0].corners[2].vertex = 4;
        QVERIFY(!psx::read_tmd(psx::write_tmd(bad), problems.report));
        VERIFY_CONTAINS(problems.text(), "does not exist");
    }

    void real_files_read_and_write_back_the_same() {
        SKIP_WITHOUT_DATA();
        const std::vector<fs::path> paths = files_under(data_folder() / "psx", ".tmd");
        QVERIFY(!paths.empty());
        for (const fs::path& path : paths) {
            Problems problems;
            const std::optional<psx::Tmd> tmd = psx::read_tmd(read_bytes(path), problems.report);
            QVERIFY2(tmd, problems.text().c_str());
            QCOMPARE(psx::write_tmd(*tmd).size(), fs::file_size(path));
            QVERIFY(psx::read_tmd(psx::write_tmd(*tmd), problems.report) == tmd);
        }
    }
};

ORRERY_TEST(TmdTest)

} // namespace orrery::test

#include "tmd_test.moc"
