#include "formats/base/checksum.h"
#include "runtime/hosts/psx/hardware/serial.h"
#include "runtime/hosts/psx/program/memory_card.h"
#include "tests/runtime/card_model.h"
#include "tests/support/testing.h"

#include <map>
#include <random>

namespace orrery::test {
namespace {

/// The console's first slot.
struct SlotModel {
    /// With the transfer itself, this makes a frame of PAL video.
    static constexpr std::uint32_t least_rest_cycles = 470'000;

    void put_in(CardModel* next) {
        card = next;
        if (card != nullptr) {
            card->flags = CardModel::new_flag;
        }
    }

    CardModel* card = nullptr;
    std::function<CardFault(int transfer)> before_transfer; ///< It may change the card.
    int transfers = 0;
    int hurried_transfers = 0;
    std::uint32_t rested_cycles = least_rest_cycles;
};

SlotModel slot_model;

} // namespace
} // namespace orrery::test

std::size_t orrery::console::exchange(std::span<std::uint8_t> bytes, std::uint8_t refused_flags) {
    test::SlotModel& slot = test::slot_model;
    const test::CardFault fault = slot.before_transfer ? slot.before_transfer(slot.transfers) : test::CardFault();
    ++slot.transfers;
    slot.hurried_transfers += std::exchange(slot.rested_cycles, 0) < test::SlotModel::least_rest_cycles ? 1 : 0;
    Bytes reply{0xFF};
    if (slot.card != nullptr) {
        const bool breaks_off = (slot.card->flags & refused_flags) != 0;
        reply = slot.card->answer({bytes.begin(), breaks_off ? bytes.begin() + 2 : bytes.end()}, fault);
    }
    std::ranges::copy(reply, bytes.begin());
    return reply.size();
}

void orrery::console::rest_port(std::uint32_t cycles) {
    test::slot_model.rested_cycles += cycles;
}

namespace orrery::test {

class MemoryCardTest : public QObject {
    Q_OBJECT

    using Kind = CardFault::Kind;
    static constexpr std::string_view title = "A Game";

    static Bytes random_bytes(std::size_t count, unsigned seed) {
        std::mt19937 random(seed);
        Bytes bytes(count);
        std::ranges::generate(bytes, [&random] { return static_cast<std::uint8_t>(random()); });
        return bytes;
    }

    /// A card with other games' files on it, and a note of all that must never change there.
    struct SharedCard : CardModel {
        explicit SharedCard(const std::vector<std::vector<std::size_t>>& files) {
            list_as_broken(2 * block_sectors + 3, 4);
            list_as_broken(files.back().back() * block_sectors + 2, 0);
            list_as_broken(4, 19);
            std::vector<std::size_t> places(20);
            std::iota(places.begin(), places.end(), 16);
            places.push_back(0);
            for (const std::vector<std::size_t>& blocks : files) {
                Bytes data = random_bytes(blocks.size() * 0x2000, static_cast<unsigned>(blocks[0]));
                std::ranges::copy(std::string_view("SC"), data.begin());
                std::ranges::copy(add_file(fmt::format("BESLES-{:05}", blocks[0]), blocks, data),
                                  std::back_inserter(places));
            }
            for (const std::size_t place : places) {
                theirs[place] = sectors[place];
            }
        }

        bool is_unharmed() const {
            return std::ranges::all_of(theirs,
                                       [this](const auto& own) { return sectors[own.first] == own.second; });
        }

        std::map<std::size_t, Sector> theirs;
    };

    static SharedCard usual_card() { return SharedCard({{1}, {9, 3, 14}, {6, 7}}); }

    /// Its files lie just where the usual card is free.
    static SharedCard other_card() { return SharedCard({{2, 4, 5}, {8}, {10, 11, 12, 13, 15}}); }

    static void start_with(CardModel* card) {
        slot_model.before_transfer = nullptr;
        slot_model.transfers = 0;
        slot_model.put_in(card);
    }

    static std::optional<Bytes> load_with(console::CardFile& file) {
        Bytes buffer(console::card_file_capacity(15));
        const std::optional<ByteView> bytes = file.load(buffer);
        return bytes ? std::optional(Bytes(bytes->begin(), bytes->end())) : std::nullopt;
    }

    static std::optional<Bytes> load_at_boot(CardModel& card) {
        start_with(&card);
        console::CardFile file(title);
        return load_with(file);
    }

    static void save_at_boot(CardModel& card, const Bytes& bytes) {
        start_with(&card);
        console::CardFile file(title);
        load_with(file);
        QVERIFY2(file.save(bytes), file.trouble().original().data());
    }

    /// Boots, loads `before` and saves `after`, with `upset` called at each transfer of that in turn.
    static void
    upset_each_transfer(const Bytes& before, const Bytes& after, bool must_recover,
                        const std::function<CardFault(int, SharedCard& card, SharedCard& other)>& upset) {
        SharedCard first = usual_card();
        save_at_boot(first, before);
        const SharedCard first_other = other_card();
        for (int moment = 0, transfers = 1; moment < transfers; ++moment) {
            SharedCard card = first;
            SharedCard other = first_other;
            start_with(&card);
            slot_model.before_transfer = [&](int transfer) {
                return transfer == moment ? upset(moment, card, other) : CardFault();
            };
            console::CardFile file(title);
            const std::optional<Bytes> loaded = load_with(file);
            const bool is_saved = file.save(after);
            const bool is_saved_here = is_saved && slot_model.card == &card;
            transfers = std::max(transfers, slot_model.transfers);

            QVERIFY2(card.is_unharmed() && other.is_unharmed(), qPrintable(QString::number(moment)));
            QVERIFY(!loaded || loaded == before);
            QVERIFY(!must_recover || (loaded && is_saved));
            const std::optional<Bytes> kept = load_at_boot(card);
            QVERIFY2(kept == after || (kept == before && !is_saved_here), qPrintable(QString::number(moment)));
            if (loaded && load_at_boot(other) == std::nullopt) {
                start_with(&card); // The game goes on, and its next save works.
                QVERIFY2(file.save(before), file.trouble().original().data());
                QVERIFY(load_at_boot(card) == before && card.is_unharmed());
            }
        }
        QCOMPARE(slot_model.hurried_transfers, 0);
    }

    const Bytes small_ = random_bytes(700, 1);
    const Bytes two_blocks_ = random_bytes(8'200, 2);

private Q_SLOTS:
    void cleanup() { slot_model = {}; }

    void a_save_of_any_size_comes_back_from_a_directory_that_the_bios_accepts() {
        SharedCard card = usual_card();
        for (const std::size_t size : {0U, 1U, 128U, 7'808U, 7'809U, 30'000U, 129U, 16'000U}) {
            const Bytes bytes = random_bytes(size, 3);
            save_at_boot(card, bytes);
            QVERIFY(load_at_boot(card) == bytes && card.is_unharmed());
            QVERIFY(card.file_count() == 4U);
        }
        CardModel empty;
        const Bytes largest = random_bytes(15 * 0x2000 - 3 * 128, 4);
        save_at_boot(empty, largest);
        QVERIFY(load_at_boot(empty) == largest && empty.file_count() == 1U);

        empty = {};
        start_with(&empty);
        console::CardFile file(title);
        QVERIFY(!file.save(Bytes(largest.size() + 1)) && empty.file_count() == 0U);
        VERIFY_CONTAINS(file.trouble().original(), "too few free blocks");
    }

    void one_bad_transfer_at_any_moment_is_made_good() {
        std::mt19937 random(1);
        for (const Kind kind :
             {Kind::NoAnswer, Kind::NoiseIn, Kind::NoiseOut, Kind::OtherSector, Kind::LostWrite}) {
            upset_each_transfer(small_, two_blocks_, true,
                                [&](int, SharedCard&, SharedCard&) { return CardFault{kind, random()}; });
        }
    }

    void a_card_pulled_out_at_any_moment_has_the_old_save_or_the_new() {
        std::mt19937 random(2);
        for (const auto& [before, after] : {std::pair(small_, two_blocks_), {two_blocks_, small_}}) {
            upset_each_transfer(before, after, false, [](int, SharedCard&, SharedCard&) {
                slot_model.put_in(nullptr);
                return CardFault();
            });
            upset_each_transfer(before, after, false, [&](int, SharedCard&, SharedCard&) {
                return CardFault{Kind::PowerFailure, random()};
            });
        }
    }

    void a_card_swapped_in_at_any_moment_keeps_its_files() {
        upset_each_transfer(small_, two_blocks_, false, [](int, SharedCard&, SharedCard& other) {
            slot_model.put_in(&other);
            return CardFault();
        });
    }

    void a_bad_contact_harms_nothing_over_many_saves() {
        std::mt19937 random(3);
        SharedCard card = usual_card();
        Bytes kept = small_;
        save_at_boot(card, kept);
        int saves = 0;
        for (unsigned round = 0; round < 300; ++round) {
            start_with(&card);
            slot_model.before_transfer = [&](int) {
                return random() % 8 == 0 ? CardFault{static_cast<Kind>(1 + random() % 5), random()} : CardFault();
            };
            console::CardFile file(title);
            const std::optional<Bytes> loaded = load_with(file);
            QVERIFY(!loaded || loaded == kept);
            const Bytes next = random_bytes(random() % 20'000, round);
            const bool is_saved = file.save(next);
            const std::optional<Bytes> found = load_at_boot(card);
            QVERIFY(card.is_unharmed() && (found == next || (found == kept && !is_saved)));
            kept = *found;
            saves += is_saved ? 1 : 0;
        }
        QVERIFY(saves > 150 && saves < 300);
        save_at_boot(card, small_);
        QVERIFY(card.file_count() == 4U); // No block has been lost.
    }

    void a_block_with_a_worn_frame_that_is_not_listed_is_passed_over() {
        SharedCard card = usual_card();
        card.worn_out.insert(2 * CardModel::block_sectors + 5);
        save_at_boot(card, small_);
        QVERIFY(load_at_boot(card) == small_ && card.at(2)[0] == 0xA0);
    }

    void a_block_that_another_file_leads_to_is_not_free_whatever_its_entry_says() {
        SharedCard card({{1, 2}});
        card.at(2)[0] = 0xA3;
        card.theirs[2] = card.at(2);
        save_at_boot(card, small_);
        QVERIFY(card.is_unharmed());
    }

    void a_full_card_is_saved_in_place() {
        SharedCard card({{1, 2, 3, 4, 5, 6, 7}, {9, 10, 11, 12, 13, 14, 15}});
        save_at_boot(card, small_);
        save_at_boot(card, random_bytes(7'000, 5));
        console::CardFile file(title);
        QVERIFY(load_with(file) && !file.save(two_blocks_));
        QVERIFY(load_at_boot(card) == random_bytes(7'000, 5) && card.is_unharmed());
    }

    void a_save_that_was_not_loaded_is_never_replaced() {
        CardModel first;
        CardModel second;
        Bytes alike = small_;
        ++alike.back();
        save_at_boot(first, small_);
        save_at_boot(second, alike);
        for (CardModel* at_boot : {static_cast<CardModel*>(nullptr), &first}) {
            start_with(at_boot);
            console::CardFile file(title);
            QCOMPARE(load_with(file).has_value(), at_boot == &first);
            start_with(&second);
            QVERIFY(!file.save(two_blocks_));
            VERIFY_CONTAINS(file.trouble().original(), "was not loaded");
            QVERIFY(load_at_boot(second) == alike);
        }
    }

    void a_card_that_is_not_formatted_is_not_written() {
        CardModel card;
        card.sectors[0] = {};
        const std::vector<Sector> before = card.sectors;
        start_with(&card);
        console::CardFile file(title);
        QVERIFY(!file.save(small_) && card.sectors == before);
        VERIFY_CONTAINS(file.trouble().original(), "no formatted memory card");
    }

    void a_save_of_the_first_release_is_found_and_carried_on() {
        const Bytes released = read_bytes(source_folder() / "tests/frozen/format-1/game.sav");
        pack::SavedGame game;
        QVERIFY(pack::open(released, game) == pack::Fault::None);
        Bytes block{'S', 'C', 0x11, 1};
        block.resize(256);
        append(block, released);
        std::string digits = fmt::format("{:08X}", name_hash(title));
        std::ranges::reverse(digits);

        SharedCard card = usual_card();
        save_at_boot(card, small_); // It leaves a label in the block, which that release would not write over.
        for (const std::size_t place : {2U, 5U}) {
            card.set_checked(2, {0xA0});
            card.set_checked(4, {0xA0});
            card.add_file("BASLUS-00000" + digits, {place}, block);
            start_with(&card);
            console::MemoryCard slot(title);
            QCOMPARE(slot.load().value().progress.credits, game.progress.credits);
            pack::SavedGame richer = game;
            richer.progress.credits += 5;
            QVERIFY(slot.save(richer));
            QCOMPARE(console::MemoryCard(title).load().value().progress.credits, richer.progress.credits);
            QVERIFY(card.is_unharmed() && card.file_count() == 4U);
        }
    }

    void each_game_has_its_own_product_code_and_keeps_its_save_when_it_gets_a_serial() {
        const auto code_on = [](CardModel& card) {
            return std::string(as_text(ByteView(card.at(2)).subspan(10, 12)));
        };
        SharedCard numbered = usual_card();
        start_with(&numbered);
        QVERIFY(console::CardFile(title, "BESLES-01234").save(small_));
        QCOMPARE(code_on(numbered), "BESLES-01234");

        SharedCard card = usual_card();
        save_at_boot(card, small_);
        QVERIFY(code_on(card).starts_with("BASLUS-") && code_on(card) != "BASLUS-00000");
        console::CardFile later(title, "BESLES-01234");
        QVERIFY(load_with(later) == small_);
        QVERIFY(later.save(two_blocks_) && card.file_count() == 4U);
    }

    void a_save_from_a_newer_version_is_left_alone() {
        Bytes newer = read_bytes(source_folder() / "tests/frozen/format-1/game.sav");
        newer[offsetof(pack::Header, type) + offsetof(pack::FileType, version)] = 200;
        for (const Bytes& bytes : {newer, random_bytes(100'000, 6)}) {
            CardModel card;
            save_at_boot(card, bytes);
            console::MemoryCard slot(title);
            QVERIFY(!slot.load());
            VERIFY_CONTAINS(slot.trouble().original(), "newer version");
            QVERIFY(!slot.save({}) && load_at_boot(card) == bytes);
        }
    }
};

ORRERY_TEST(MemoryCardTest)

} // namespace orrery::test

#include "memory_card_test.moc"
