#include "tests/editor/editor_driver.h"
#include "tests/support/flying.h"

namespace orrery::test {

class VerdictsTest : public QObject {
    Q_OBJECT

    static constexpr int patience_ms = 120'000;

    static std::map<std::string, std::string> course() {
        return {{"levels/a.yaml", orbit_level("{id: s, type: start, at: [300, 300], heading: 90}, "
                                              "{id: g, type: planet, at: [1100, 300], goal: true}, "
                                              "{id: rock, type: wall, at: [700, 1400], size: [60, 500]}")}};
    }

    static void solve(OpenProject& editor) {
        editor->press(Qt::Key_F6);
        QTRY_VERIFY_WITH_TIMEOUT(editor->canvas().runs().chosen != nullptr, patience_ms);
    }

    static void wait_for_flight(OpenProject& editor) {
        QTRY_VERIFY_WITH_TIMEOUT(!editor->project().docks().runs->same_flight().is_busy(), patience_ms);
    }

    static void set_goal_sprite(OpenProject& editor, const Value& sprite) {
        editor->document().modify([&sprite](editor::Content& content) {
            content.level->objects.at(content.level->key_of("g").value()).set(key::sprite, sprite);
        });
    }

private Q_SLOTS:
    void initTestCase() {
        // On a busy machine an idle thread may never get its turn.
        QCOMPARE(editor::Verdicts::thread_pool().threadPriority(), QThread::IdlePriority);
        editor::Verdicts::thread_pool().setThreadPriority(QThread::InheritPriority);
    }

    void the_same_controls_are_flown_again_during_a_drag() {
        OpenProject editor(course());
        solve(editor);
        const editor::RunOverlay& shown = editor->canvas().runs();
        const std::uint32_t recorded_hash = shown.chosen->trace.summary.hash;
        QCOMPARE(shown.news(), "");

        editor->drag({700, 1'400}, {700, 300}, Qt::LeftButton, [&] {
            wait_for_flight(editor);
            QVERIFY(shown.chosen->trace.summary.outcome != sim::Outcome::Won);
            QVERIFY(
                std::ranges::all_of(shown.chosen->trace.samples, [](auto sample) { return sample.at.x < 680; }));
            QCOMPARE(shown.as_recorded->summary.hash, recorded_hash);
            VERIFY_CONTAINS(shown.news().toStdString(), "As recorded (dashed): won after");
            QCOMPARE(editor->scene().runs().chosen, shown.chosen);
        });

        set_goal_sprite(editor, {std::string("missing")});
        wait_for_flight(editor);
        VERIFY_CONTAINS(shown.news().toStdString(), "Not flown again: ");
        set_goal_sprite(editor, {});
        editor->undo();
        wait_for_flight(editor);
        QCOMPARE(shown.news(), "");
        QCOMPARE(shown.chosen->trace.summary.hash, recorded_hash);

        editor::RunsPanel& panel = *editor->project().docks().runs;
        panel.disconnect(&editor->project().playtesting());
        std::vector<std::uint32_t> first_ticks;
        connect(&panel, &editor::RunsPanel::replay_wanted,
                [&](const pack::Recording&, std::optional<std::uint32_t>, std::uint32_t tick) {
                    first_ticks.push_back(tick);
                });
        editor->project().docks().show(panel);
        editor->click_button("watch");
        QTest::keyClick(&editor->find<QSlider>("scrubber"), Qt::Key_Home);
        QTest::keyClick(&editor->find<QSlider>("scrubber"), Qt::Key_PageUp);
        editor->click_button("watch");
        QVERIFY((first_ticks == std::vector<std::uint32_t>{0, 60}));
    }

    void a_verdict_goes_out_of_date_at_an_edit_and_waits_while_paused() {
        OpenProject editor(course());
        editor::Verdicts& verdicts = editor->project().playtesting().verdicts();
        QVERIFY(!verdicts.is_enabled());
        editor->trigger("verdicts");
        editor->project().docks().show(*editor->project().docks().runs);
        const auto& label = editor->find<QLabel>("verdict");
        QTRY_VERIFY_WITH_TIMEOUT(label.text().startsWith("Winnable"), patience_ms);

        verdicts.set_paused(true);
        editor->click({1'100, 300});
        editor->press(Qt::Key_Delete);
        QVERIFY(label.text().startsWith("Out of date. Winnable"));
        QTest::qWait(1'200);
        QVERIFY(!verdicts.is_working() && !verdicts.standing_of("a").is_current);
        verdicts.set_paused(false);
        QTRY_VERIFY_WITH_TIMEOUT(label.text().startsWith("It cannot be won"), patience_ms);

        editor->trigger("verdicts");
        QVERIFY(!label.isVisible());
    }
};

ORRERY_TEST(VerdictsTest)

} // namespace orrery::test

#include "verdicts_test.moc"
