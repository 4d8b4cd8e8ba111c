#include "tests/console/game_disc.h"

#include <random>

namespace orrery::test {

class DriveTest : public QObject {
    Q_OBJECT

    using Activity = DriveModel::Activity;

    static Bytes random_data() {
        std::mt19937 random(1);
        Bytes bytes(20'000);
        std::ranges::generate(bytes, [&random] { return static_cast<std::uint8_t>(random()); });
        return bytes;
    }

    struct Game : ConsoleWithDisc {
        Game() : ConsoleWithDisc(random_data()) {}

        bool loads_its_data() {
            const bool is_right = std::ranges::equal(disc.read(whole, arena), random_data());
            disc.end_reading();
            return is_right;
        }

        int count_track_ends(int frames) {
            int ends = 0;
            for (int frame = 0; frame < frames; ++frame) {
                ends += disc.update_music() ? 1 : 0;
                wait(frame_cycles);
            }
            return ends;
        }

        console::Disc disc{arena, *this};
    };

private Q_SLOTS:
    void a_slow_reader_misses_no_sector() {
        Game game;
        Bytes read;
        while (read.size() < game.whole.bytes) {
            append(read, bytes_of(game.disc.read_some(read.size(), (game.whole.bytes - read.size()) / 4)));
            game.wait(frame_cycles);
        }
        QVERIFY(read == random_data());
    }

    void music_that_is_stopped_during_its_seek_stays_stopped() {
        Game game;
        game.disc.end_reading();
        game.disc.play_track(1);
        game.count_track_ends(1);
        game.disc.play_track(std::nullopt);
        game.count_track_ends(60);
        QVERIFY(game.drive.refused_pauses > 0);
        QCOMPARE(game.drive.activity(), Activity::Idle);
    }

    void music_goes_on_in_its_own_track_whenever_a_load_comes() {
        for (const int frames : {1, 3, 5, 7, 120}) {
            Game game;
            game.disc.end_reading();
            game.disc.play_track(1);
            game.count_track_ends(frames);
            const std::int64_t heard = game.drive.activity() == Activity::Playing ? game.drive.place() : 0;
            QVERIFY(game.loads_its_data() && game.loads_its_data());
            QCOMPARE(game.count_track_ends(15), 0);
            QCOMPARE(game.drive.activity(), Activity::Playing);
            QCOMPARE(game.drive.track(), 3);
            QVERIFY(game.drive.place() > heard);
            QCOMPARE(game.count_track_ends(45 * 60), 1);
        }
    }

    void a_bad_sector_is_tried_again_with_a_notice() {
        Game game;
        game.drive.bad_sectors = {27};
        game.at_notice = [&] { game.drive.bad_sectors.erase(game.notices.size() == 3 ? 27 : 0); };
        QVERIFY(game.loads_its_data());
        QVERIFY(game.notices == std::vector<std::string>(3, "The disc cannot be read. Trying again"));
    }

    void a_load_waits_for_the_lid_to_be_shut() {
        Game game;
        game.drive.set_lid_open(true);
        game.at_notice = [&] { game.drive.set_lid_open(game.notices.size() < 3); };
        QVERIFY(game.loads_its_data());
        QVERIFY(game.notices == std::vector<std::string>(3, "Please insert the game's disc"));
    }

    void no_wait_for_a_dead_drive_is_endless() {
        ConsoleModel console;
        console::CdDrive drive;
        QVERIFY(drive.play_track(2));
        console.drive.is_dead = true;
        console::Sector sector{};
        QVERIFY(!drive.read(16, sector));
        QVERIFY(console.clock.cycles < 20 * cycles_a_second);
    }
};

ORRERY_TEST(DriveTest)

} // namespace orrery::test

#include "drive_test.moc"
