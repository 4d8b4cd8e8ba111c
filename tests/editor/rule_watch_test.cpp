#include "pipeline/playtest/runs/silent_rules.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/flying.h"

#include <QSlider>

namespace orrery::test {

class RuleWatchTest : public QObject {
    Q_OBJECT

    /// Why `t` is silent in 5 s of drifting east at 100 px/s from [200, 500], past a key at x = 400.
    static std::string reason_for(std::string_view rule) {
        Flight flight(
            orbit_level(fmt::format(
                "{{id: s, type: start, at: [200, 500], velocity: [100, 0]}}, "
                "{{id: g, type: planet, at: [1900, 1900], gravity: 0, goal: true}}, "
                "{{id: key, type: pickup, at: [400, 500]}}, {{id: far, type: pickup, at: [900, 900]}}, "
                "{{id: took, type: trigger, at: [0, 0], when: collect, repeat: true, do: [{{add: keys}}]}}, "
                "{{id: waker, type: trigger, at: [0, 0], when: time, time: {}, do: [{{activate: t}}]}}, "
                "{{id: t, type: trigger, {}}}",
                rule.ends_with("false") ? 4 : 60, rule)),
            "variables: {keys: 0}");
        flight.hold({}, 300);
        std::uint32_t trigger = 0;
        while (trigger_id(flight.level(), trigger) != "t") {
            ++trigger;
        }
        Problems problems;
        const pack::Recording run = pack::read_recording(flight.replay(), problems.report).value();
        return explain_silence(flight.level(), run, trigger).value_or(Silence{"fired"}).reason;
    }

    static std::string corridor(std::string_view more) {
        return orbit_level(fmt::format(
            "{{id: s, type: start, at: [200, 300], heading: 90}}, {{id: key, type: pickup, at: [500, 300]}}, "
            "{{id: took, type: trigger, at: [500, 100], when: collect, do: [{{add: keys}}]}}, {}"
            "{{id: end, type: trigger, at: [900, 300], radius: 60, if: keys >= 1, do: [{{win: }}]}}",
            more));
    }

    static std::string notes_in(OpenProject& editor) {
        std::string notes;
        for (const QLabel* label : editor->project().docks().runs->findChildren<QLabel*>()) {
            notes += label->isVisible() ? label->text().toStdString() + '\n' : "";
        }
        return notes;
    }

    static constexpr const char* project = "format: 1\nname: A\nvariables: {keys: 0}\n";

private Q_SLOTS:
    void each_kind_of_silence_has_its_reason() {
        QCOMPARE(reason_for("at: [500, 500]"), "fired");
        QCOMPARE(reason_for("active: false, at: [500, 500]"), "it was inactive for the whole run");
        QCOMPARE(reason_for("at: [325, 500], radius: 25, active: false"),
                 "the player entered its area at 1.0 s, but it was inactive then");
        VERIFY_CONTAINS(reason_for("at: [500, 700], radius: 50"), "never entered its area, and came within 15");
        VERIFY_CONTAINS(reason_for("at: [500, 700], size: [40, 100]"),
                        "never entered its area, and came within 15");
        QCOMPARE(
            reason_for("at: [600, 500], radius: 50, if: keys >= 2 and true and count(far) > 0"),
            "the player entered its area at 3.5 s, but 'keys >= 2 and true and count(far) > 0' was false, with "
            "keys = 1, count(far) = 1");
        // The key's own rule acts after all have been judged.
        VERIFY_CONTAINS(reason_for("at: [0, 0], when: collect, if: keys > 0"), "was false, with keys = 0");
        QCOMPARE(reason_for("at: [0, 0], when: collect, target: far"), "its pickup was never taken");
        QCOMPARE(reason_for("at: [500, 500], radius: 900, when: leave"), "the player never left its area");
        QCOMPARE(reason_for("at: [0, 0], when: time, time: 9"), "it waits for 9.0 s, and the run ended at 5.0 s");
        QCOMPARE(reason_for("at: [0, 0], when: time, time: 2, active: false"),
                 "it waits for 2.0 s, and was never active for that long");
        QCOMPARE(reason_for("at: [0, 0], when: condition, if: keys > time + 1"),
                 "'keys > time + 1' was never true; at 5.0 s, keys = 1, time = 5");
    }

    void scrubbing_shows_the_variables_and_what_fired() {
        OpenProject editor(
            {{"orrery.yaml", project},
             {"levels/a.yaml", corridor("{id: aside, type: trigger, at: [700, 1200], radius: 80}, ")}});
        editor->press(Qt::Key_F6);
        QTRY_VERIFY_WITH_TIMEOUT(editor->canvas().runs().chosen != nullptr, 120'000);
        const auto& variables = editor->find<QTreeWidget>("variables");
        auto& firings = editor->find<QTreeWidget>("firings");
        auto& slider = editor->find<QSlider>("scrubber");
        QCOMPARE(firings.topLevelItemCount(), 2);
        QCOMPARE(firings.currentItem()->text(0), "end");

        firings.scrollToTop();
        QTest::mouseClick(firings.viewport(), Qt::LeftButton, {},
                          firings.visualItemRect(firings.topLevelItem(0)).center());
        QVERIFY(slider.value() < slider.maximum());
        QCOMPARE(variables.topLevelItem(0)->text(1), "1");
        QTest::keyClick(&slider, Qt::Key_Left);
        QCOMPARE(variables.topLevelItem(0)->text(1), "0");
        QVERIFY(firings.currentItem() == nullptr);

        editor->click({700, 1'200});
        VERIFY_CONTAINS(notes_in(editor),
                        "“aside” did not fire: the player never entered its area, and came within");
        editor->click_button("go to moment");
        VERIFY_NEAR(editor->canvas().runs().chosen->trace.samples.at(slider.value()).at.x, 700, 100);
    }

    void the_autopilot_names_a_blocker_and_a_dead_end() {
        const std::string chest =
            "{id: chest, type: trigger, at: [600, 700], radius: 30, if: keys >= 1, do: [{add: keys, by: -1}]}, ";
        OpenProject editor({{"orrery.yaml", project}, {"levels/a.yaml", corridor(chest)}});
        editor->press(Qt::Key_F6);
        QTRY_VERIFY_WITH_TIMEOUT(editor->canvas().runs().chosen != nullptr, 120'000);
        QTRY_VERIFY2_WITH_TIMEOUT(notes_in(editor).find("dead end") != std::string::npos, notes_in(editor).c_str(),
                                  30'000);
        editor->click({900, 300});
        editor->project().docks().show(*editor->project().docks().inspector);
        editor->enter("if", "keys >= 2");
        editor->press(Qt::Key_F6);
        QTRY_VERIFY2_WITH_TIMEOUT(notes_in(editor).find("needs keys >= 2") != std::string::npos,
                                  notes_in(editor).c_str(), 120'000);
    }
};

ORRERY_TEST(RuleWatchTest)

} // namespace orrery::test

#include "rule_watch_test.moc"
