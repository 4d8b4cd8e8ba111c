#include "formats/psx/disc.h"
#include "tests/support/testing.h"

#include <sstream>

namespace orrery::test {

class DiscTest : public QObject {
    Q_OBJECT

    static Bytes patterned(std::size_t size) {
        Bytes bytes(size);
        for (std::size_t index = 0; index < size; ++index) {
            bytes[index] = static_cast<std::uint8_t>(index * index / 7 + 1);
        }
        return bytes;
    }

    /// Bit by bit, with no table.
    static std::uint32_t crc_of(ByteView bytes, std::uint32_t polynomial, std::uint32_t crc) {
        for (const std::uint8_t byte : bytes) {
            crc ^= byte;
            for (int bit = 0; bit < 8; ++bit) {
                crc = (crc >> 1) ^ ((crc & 1) * polynomial);
            }
        }
        return crc;
    }

    /// Both of its syndromes are zero, which is how ECMA-130's annex A defines the parity.
    static bool is_code_word(const Bytes& word) {
        int plain = 0;
        int weighted = 0;
        for (const std::uint8_t byte : word) {
            plain ^= byte;
            weighted = (weighted * 2) ^ (weighted >= 0x80 ? 0x11D : 0) ^ byte;
        }
        return plain == 0 && weighted == 0;
    }

    /// The annex numbers 16-bit words from the address on, and codes their low and high bytes apart.
    static bool has_right_parity(ByteView sector, std::size_t half) {
        const auto byte_of = [&](std::size_t word) -> std::uint8_t {
            return word < 2 ? 0 : sector[12 + 2 * word + half];
        };
        bool is_right = true;
        for (std::size_t column = 0; column < 43; ++column) {
            Bytes word;
            for (std::size_t row = 0; row < 26; ++row) {
                word.push_back(byte_of(43 * row + column));
            }
            is_right = is_right && is_code_word(word);
        }
        for (std::size_t diagonal = 0; diagonal < 26; ++diagonal) {
            Bytes word;
            for (std::size_t column = 0; column < 43; ++column) {
                word.push_back(byte_of((44 * column + 43 * diagonal) % 1'118));
            }
            append(word, Bytes{byte_of(1'118 + diagonal), byte_of(1'144 + diagonal)});
            is_right = is_right && is_code_word(word);
        }
        return is_right;
    }

    const Bytes program_ = patterned(4'096);
    const Bytes data_ = patterned(170'001);

    psx::DiscImage small_disc(std::ostream& image) const {
        std::istringstream data{std::string(as_text(data_))};
        return {image, {.label = "MY_GAME", .files = {{"GAME.DAT", &data}}}, "SLES_012.34", program_};
    }

private Q_SLOTS:
    void an_empty_sector_is_that_of_a_pressed_disc() {
        QCOMPARE(~crc_of(psx::data_sector(16, {}, psx::SectorEnd::None), 0xEDB88320, ~0U), 0x956CAC53U);
    }

    void every_sector_has_its_address_edc_and_parity() {
        std::ostringstream stream;
        small_disc(stream);
        const Bytes image = to_bytes(stream.view());
        QCOMPARE(image.size(), 300 * psx::sector_bytes);
        for (std::size_t index = 0; index < 80; ++index) {
            const ByteView sector = ByteView(image).subspan(index * psx::sector_bytes, psx::sector_bytes);
            QCOMPARE(fmt::format("{:02x}{:02x}{:02x}{:02x}", sector[12], sector[13], sector[14], sector[15]),
                     fmt::format("00{:02}{:02}02", 2 + index / 75, index % 75));
            const bool is_form_2 = index >= 12 && index < 16;
            QCOMPARE((sector[18] & 0x20) != 0, is_form_2);
            QCOMPARE(crc_of(sector.subspan(16, 8 + (is_form_2 ? 2'324 : 2'048) + 4), 0xD8018001, 0), 0U);
            QVERIFY(is_form_2 || (has_right_parity(sector, 0) && has_right_parity(sector, 1)));
        }
    }

    void libcdio_reads_the_tracks_and_the_files() {
        std::ostringstream stream;
        psx::DiscImage disc = small_disc(stream);
        const Bytes music = patterned(400 * psx::sector_bytes + 4);
        QVERIFY(disc.add_audio_track(music) && disc.add_audio_track(patterned(4)));
        const Scratch folder;
        const fs::path cue = folder.write("game.cue", disc.cue_sheet("game.bin"));
        const Bytes image = to_bytes(stream.view());
        folder.write("game.bin", image);

        const std::string listing = run("cd-info", {"--no-device-info", "--iso9660", "--cue-file", cue}).out;
        for (const char* part :
             {"1: 00:02:00  000000 XA", "2: 00:08:00  000450 audio", "3: 00:15:26  001001 audio",
              "170: 00:19:26  001301 leadout", "MY_GAME", "PLAYSTATION", "game.dat", "sles_012.34", "system.cnf"}) {
            VERIFY_CONTAINS(listing, part);
        }
        QVERIFY(std::ranges::equal(ByteView(image).subspan(450 * psx::sector_bytes, music.size()), music));

        Bytes cooked;
        for (std::size_t sector = 0; sector < 300; ++sector) {
            append(cooked, ByteView(image).subspan(sector * psx::sector_bytes + 24, 2'048));
        }
        const fs::path iso = folder.write("game.iso", cooked);
        const auto extracted = [&](const std::string& name) {
            run("iso-read", {"--image", iso, "--extract", name, "--output-file", folder.path(name)});
            return read_bytes(folder.path(name));
        };
        QCOMPARE(extracted("game.dat"), data_);
        QCOMPARE(extracted("sles_012.34"), program_);
        VERIFY_CONTAINS(as_text(extracted("system.cnf")), "BOOT = cdrom:\\SLES_012.34;1\r\n");
    }

    void a_licence_fills_the_first_sectors() {
        const Bytes file = patterned(28'032);
        const Problems problems;
        const Bytes area = psx::read_licence(file, problems.report).value();
        std::ostringstream stream;
        const psx::DiscImage disc(stream, {.system_area = area}, "SLUS_000.00", program_);
        const Bytes image = to_bytes(stream.view());
        QVERIFY(std::ranges::equal(ByteView(image).subspan(4 * psx::sector_bytes + 24, 2'048),
                                   ByteView(file).subspan(4 * 2'336 + 8, 2'048)));
        QVERIFY(!psx::read_licence(patterned(28'031), problems.report));
        VERIFY_CONTAINS(problems.text(), "this has 28031 bytes");
    }

    void serials_and_labels_are_made_fit_for_the_disc() {
        QCOMPARE(psx::boot_file_name("sles-01234").value(), "SLES_012.34");
        QCOMPARE(psx::boot_file_name("SCUS_944.55").value(), "SCUS_944.55");
        for (const char* wrong : {"", "SLUS-0123", "SLUS-012345", "SL1S-01234", "SLUS-01234\n"}) {
            QVERIFY2(!psx::boot_file_name(wrong), wrong);
        }
        QCOMPARE(psx::to_disc_label("\"Ember's\"\n Road 2!"), "EMBER_S_ROAD_2");
        QCOMPARE(psx::to_disc_label(std::string(40, 'a')), std::string(32, 'A'));
    }
};

ORRERY_TEST(DiscTest)

} // namespace orrery::test

#include "disc_test.moc"
