#include "runtime/psx/hardware/serial.h"
#include "runtime/psx/program/memory_card.h"
#include "tests/support/testing.h"

#include <numeric>

namespace orrery::test {
namespace {

/// A formatted card of 1,024 frames, whose first 16 are its directory.
struct CardModel {
    CardModel() {
        frames[0] = {'M', 'C'};
        for (int block = 1; block < 16; ++block) {
            frames[block] = {0xA0};
        }
    }

    long used_blocks() const {
        return std::count_if(&frames[1], &frames[16], [](const auto& entry) { return entry[0] == 0x51; });
    }

    std::vector<console::CardFrame> frames{1'024};
    int writes_until_pulled_out = std::numeric_limits<int>::max();
    std::optional<std::size_t> unreadable_frame;
};

CardModel* card_in_slot = nullptr;

std::uint8_t card_parity(std::span<const std::uint8_t> bytes) {
    return std::reduce(bytes.begin(), bytes.end(), std::uint8_t{0}, std::bit_xor<>());
}

} // namespace
} // namespace orrery::test

/// The serial port, with the model in the slot.
std::size_t orrery::console::exchange(std::span<std::uint8_t> bytes) {
    test::CardModel* const card = test::card_in_slot;
    const std::size_t number = bytes[4] * 256U + bytes[5];
    if (card == nullptr || card->writes_until_pulled_out == 0 || number == card->unreadable_frame) {
        return 1;
    }
    CardFrame& frame = card->frames.at(number);
    bytes.back() = 'G';
    if (bytes[1] == 'R') {
        std::ranges::copy(bytes.subspan(4, 2), &bytes[8]);
        std::ranges::copy(frame, &bytes[10]);
        bytes[138] = test::card_parity(bytes.subspan(8, 130));
    } else if (test::card_parity(bytes.subspan(4, 131)) == 0) {
        std::ranges::copy(bytes.subspan(6, frame.size()), frame.begin());
        --card->writes_until_pulled_out;
    } else {
        bytes.back() = 'N';
    }
    return bytes.size();
}

namespace orrery::test {

class MemoryCardTest : public QObject {
    Q_OBJECT

    static pack::SavedGame with_credits(int credits) {
        pack::SavedGame game;
        game.progress.credits = credits;
        return game;
    }

    static CardModel card_with(int credits) {
        CardModel card;
        card_in_slot = &card;
        console::MemoryCard("A Game").save(with_credits(credits));
        card_in_slot = nullptr;
        return card;
    }

    /// -1 if there is no save.
    static int credits_at_boot() {
        return console::MemoryCard("A Game").load().value_or(with_credits(-1)).progress.credits;
    }

private Q_SLOTS:
    void a_card_pulled_out_at_any_write_has_the_old_game_or_the_new() {
        bool is_saved = false;
        for (int writes = 0; !is_saved; ++writes) {
            CardModel card = card_with(1);
            card_in_slot = &card;
            console::MemoryCard slot("A Game");
            QVERIFY(slot.load());
            card.writes_until_pulled_out = writes;
            is_saved = slot.save(with_credits(2));
            card.writes_until_pulled_out = std::numeric_limits<int>::max();
            QVERIFY(credits_at_boot() == 2 || (!is_saved && credits_at_boot() == 1));

            QVERIFY(slot.save(with_credits(3)));
            QCOMPARE(credits_at_boot(), 3);
            QCOMPARE(card.used_blocks(), 1);
        }
    }

    void a_save_that_was_not_loaded_is_never_replaced() {
        CardModel first = card_with(1);
        CardModel second = card_with(2);
        CardModel flaky = card_with(2);
        flaky.unreadable_frame = 64 + 9;
        for (CardModel* at_boot : {static_cast<CardModel*>(nullptr), &first, &flaky}) {
            card_in_slot = at_boot;
            console::MemoryCard slot("A Game");
            QCOMPARE(slot.load().has_value(), at_boot == &first);
            card_in_slot = &second;
            QVERIFY(!slot.save(with_credits(3)));
            VERIFY_CONTAINS(std::string(slot.trouble()), "was not loaded");
            QCOMPARE(credits_at_boot(), 2);
        }
    }

    void a_full_card_is_saved_in_place_and_keeps_other_games() {
        CardModel card = card_with(1);
        card_in_slot = &card;
        for (int block = 2; block < 16; ++block) {
            QVERIFY(console::MemoryCard(std::to_string(block)).save(with_credits(block)));
        }
        console::MemoryCard slot("A Game");
        QVERIFY(slot.load() && slot.save(with_credits(20)) && slot.save(with_credits(21)));
        QCOMPARE(credits_at_boot(), 21);
        QCOMPARE(console::MemoryCard("9").load().value().progress.credits, 9);
        QVERIFY(!console::MemoryCard("Another").save(with_credits(1)));
    }
};

ORRERY_TEST(MemoryCardTest)

} // namespace orrery::test

#include "memory_card_test.moc"
