#include "runtime/game/play.h"
#include "tests/support/flying.h"

namespace orrery::test {

class CueTest : public QObject {
    Q_OBJECT

    struct Shown {
        std::string text;
        int ticks = 0;
    };

    /// Each page that a ship at rest is shown, until there are no more.
    static std::vector<Shown> pages_shown(const std::string& triggers) {
        const Flight flight(orbit_level("{id: s, type: start, at: [9, 9]}, " + triggers));
        std::vector<std::uint32_t> memory(game::Play::memory_words(flight.level()));
        game::Play play(flight.level(), {}, memory);
        std::vector<Shown> pages;
        for (play.tick({}); play.cues().showing() != nullptr; play.tick({})) {
            if (play.cues().showing()->age_ticks == 0) {
                pages.push_back({std::string(play.cues().showing()->text)});
            }
            ++pages.back().ticks;
        }
        return pages;
    }

private Q_SLOTS:
    void every_message_of_one_tick_gets_its_turn() {
        std::string triggers = "{id: silent, type: trigger, at: [0, 0], when: time},";
        for (int index = 0; index < 200; ++index) {
            triggers += fmt::format(
                "{{id: t{0}, type: trigger, at: [{0}, 9], when: time, message: m{0}, duration: 0.5}},", index);
        }
        const std::vector<Shown> pages = pages_shown(triggers);
        QCOMPARE(pages.size(), 200);
        for (std::size_t index = 0; index < pages.size(); ++index) {
            QCOMPARE(pages[index].text, fmt::format("m{}", index));
            QCOMPARE(pages[index].ticks, 30);
        }
    }

    void a_long_message_is_shown_whole_in_pages_that_share_its_time() {
        const std::string message = repeated("The café is closed. ", 90) + "The end.";
        const std::vector<Shown> pages =
            pages_shown(fmt::format("{{id: t, type: trigger, at: [9, 9], message: {}, duration: 60}}", message));
        std::string whole;
        int ticks = 0;
        for (const Shown& page : pages) {
            QVERIFY(page.text.starts_with("The "));
            whole += page.text;
            ticks += page.ticks;
        }
        QCOMPARE(pages.size(), 8);
        QCOMPARE(whole, message);
        VERIFY_NEAR(ticks, 3'600, 8);
    }

    void a_page_fits_the_screen_and_never_splits_a_letter() {
        QVERIFY(rc::check([] {
            const std::vector<std::string> pieces{"a", "word ", "é", "😀", "\n", ". ", std::string(300, 'x')};
            std::string message;
            for (const std::string& piece :
                 *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces))) {
                message += repeated(piece, 5);
            }
            for (std::size_t offset = 0; offset < message.size();) {
                const std::string_view page = game::page_at(message, offset);
                RC_ASSERT(!page.empty() && page.size() <= game::most_page_bytes);
                RC_ASSERT(std::ranges::count(page, '\n') <= 18);
                RC_ASSERT(QByteArrayView(page.data(), std::ssize(page)).isValidUtf8());
                offset += page.size();
            }
        }));
    }

    void no_event_of_a_tick_is_dropped() {
        std::string objects = "{id: s, type: start, at: [500, 500]},";
        for (int index = 0; index < 100; ++index) {
            objects += fmt::format("{{id: b{0}, type: beacon, at: [500, 500]}}, {{id: m{0}, type: enemy, kind: "
                                   "mine, at: [500, 520]}},",
                                   index);
        }
        Flight flight(orbit_level(objects), "ship: {shields: 9000}");
        flight.hold({}, 1);
        using enum sim::Event::Kind;
        for (const sim::Event::Kind kind : {BeaconLit, EnemyDestroyed, CraftHit, CreditsPickedUp}) {
            QCOMPARE(std::ranges::count(flight.simulation().world().events(), kind, &sim::Event::kind), 100);
        }
    }
};

ORRERY_TEST(CueTest)

} // namespace orrery::test

#include "cue_test.moc"
