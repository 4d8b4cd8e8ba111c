#include "runtime/hosts/psx/hardware/spu.h"
#include "runtime/hosts/psx/program/sound.h"
#include "tests/console/game_disc.h"

namespace orrery::test {

class SoundChipTest : public QObject {
    Q_OBJECT

    /// A quarter of a second at the chip's own rate.
    static Bytes blocks_ending_with(std::uint8_t last_flags) {
        Bytes blocks(std::size_t{394} * 16);
        for (std::size_t place = 0; place < blocks.size(); ++place) {
            blocks[place] = place % 16 < 2 ? 0 : static_cast<std::uint8_t>(place * 7 + place / 256);
        }
        blocks[1] = 4;
        blocks[blocks.size() - 15] = last_flags;
        return blocks;
    }

private Q_SLOTS:
    void a_held_sound_starts_again_only_if_it_does_not_loop_data() {
        QTest::addColumn<int>("last_flags");
        QTest::addColumn<int>("key_ons");
        QTest::newRow("loops") << 3 << 1;
        QTest::newRow("ends") << 1 << 8;
    }

    void a_held_sound_starts_again_only_if_it_does_not_loop() {
        QFETCH(const int, last_flags);
        QFETCH(const int, key_ons);
        const Bytes blocks = blocks_ending_with(static_cast<std::uint8_t>(last_flags));
        ConsoleWithDisc game(blocks, {{.key = 7, .pitch = 0x1000}});
        console::Disc disc(game.arena, game);
        console::Sound sound(disc);
        QVERIFY(std::equal(blocks.begin(), blocks.end(), &game.chip.memory[console::spu::first_free_address]));

        for (int frame = 0; frame < 120; ++frame) {
            sound.play(std::array{game::SoundEvent{7, game::SoundEvent::Kind::Loop}}, {});
            game.wait(frame_cycles);
        }
        QCOMPARE(game.chip.voice(0).key_ons, key_ons);
        QVERIFY(game.chip.voice(0).is_sounding);
        sound.play({}, {});
        game.wait(frame_cycles);
        QVERIFY(!game.chip.voice(0).is_sounding);
    }
};

ORRERY_TEST(SoundChipTest)

} // namespace orrery::test

#include "sound_chip_test.moc"
