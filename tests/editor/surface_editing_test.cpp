#include "editor/document/edits.h"
#include "editor/tools/markers.h"
#include "formats/io/real.h"
#include "formats/source/types/terrain.h"
#include "runtime/sim/currents.h"
#include "runtime/sim/ground.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/flying.h"
#include "tests/support/loopback_server.h"
#include "tests/support/pictures.h"

#include <QDialogButtonBox>

namespace orrery::test {

class SurfaceEditingTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view original =
        "format: 1\nkind: surface\nsize: [10000, 10000]\n"
        "weather: EICK 180730Z 23020G32KT 3500 -RADZ OVC004 11/11 Q1007 NOSIG\n"
        "objects:\n"
        "  - {id: land, type: terrain, heightmap: map, at: [5000, 5000], size: [8000, 8000], heights: [0, 655.35], "
        "grid: 129}\n"
        "  - {id: start, type: start, at: [500, 500], altitude: 900}\n"
        "  - {id: exit, type: gate, at: [9500, 500], altitude: 900}\n";

    /// It rises to the east, and its northern half is corrugated.
    static Bytes heightmap() {
        return heightmap_png({129, 129},
                             [](int x, int y) { return 10'000 + 320 * x + (y < 64 ? y % 2 * 2'000 : 0); });
    }

    static double slope_m(double x) { return 100 + (x - 1'000) * 3.2 / 62.5; }

    double ground_m(double x, double y) const { return editor_->topography().ground_m({x, y}).value(); }
    std::string on_disk() const { return read_text(project_->path("levels/a.yaml")); }
    const std::string& weather() const { return editor_->level().settings.text(key::weather); }

    template <typename Widget>
    Widget* widget(const char* name) const {
        return editor_->window.findChild<Widget*>(name);
    }

    editor::Marker selected_marker() const {
        const editor::LevelShapes shapes(editor_->project().workspace(), editor_->document(), 0);
        return editor::marker_of(0, editor_->selected(), shapes, editor_->scene().perspective()).value();
    }

    std::optional<Scratch> project_;
    std::optional<EditorDriver> editor_;

private Q_SLOTS:
    void init() {
        project_.emplace().write("orrery.yaml", "format: 1\nname: A\n");
        project_->write("terrain/map.png", heightmap());
        project_->write("levels/a.yaml", original);
        QVERIFY(editor_.emplace().window.open_project(project_->path()));
        QApplication::processEvents();
    }

    void cleanup() {
        editor_.reset();
        qunsetenv("ORRERY_WEATHER_URL");
    }

    void a_runway_is_dragged_out_and_levels_the_ground_as_the_bake_does() {
        editor_->press(Qt::Key_Y);
        editor_->drag({3'000, 7'000}, {5'000, 7'000});
        QCOMPARE(editor_->selected().number(key::heading), 90.0);
        VERIFY_NEAR(editor_->selected().pair(key::size).y, 2'000, 40);
        VERIFY_NEAR(ground_m(3'100, 7'000), slope_m(4'000), 2);

        editor_->press(Qt::Key_S);
        editor_->click({4'900, 7'000});
        QVERIFY(editor_->object("start").flag(key::parked));
        editor_->press(Qt::Key_S, Qt::ControlModifier);
        Flight flight(ProjectFiles(project_->path()), "a");
        QVERIFY(flight.state().craft.landed_on != sim::in_flight);
        QCOMPARE(flight.state().craft.heading, Angle::degrees(-90));
        for (const double y : {6'700, 6'850, 7'000}) {
            const Point at = to_point(3'100, y);
            VERIFY_NEAR(to_double(sim::surface_altitude(flight.level(), at.x, at.y)), ground_m(3'100, y), 0.05);
        }

        editor_->undo();
        editor_->undo();
        VERIFY_NEAR(ground_m(3'100, 7'000), slope_m(3'100), 0.01);
    }

    void a_new_gate_comes_next_in_the_course() {
        editor_->press(Qt::Key_G);
        editor_->click({6'000, 3'000});
        QCOMPARE(editor_->selected().integer(key::place_in_order), 1);
        QVERIFY(editor_->find<QWidget>("order").isEnabled());
        editor::change_selection(editor_->document(), "Face north", editor::no_gesture,
                                 [](ObjectKey /*key*/, Record& gate) { gate.set(key::heading, 0.0); });
        editor_->press(Qt::Key_G);
        editor_->click({6'000, 6'000});
        QCOMPARE(editor_->selected().integer(key::place_in_order), 2);
        VERIFY_NEAR(std::abs(editor_->selected().number(key::heading)), 180, 1);
    }

    void the_canvas_shows_the_lift_that_the_game_has() {
        QTRY_VERIFY(editor_->canvas().lift().rise_m_s({}) && editor_->canvas().lift().is_current());
        Flight flight(ProjectFiles(project_->path()), "a");
        const sim::World& world = flight.simulation().world();
        const Speed rise = sim::current_at(world.level, world.weather.air, world.currents,
                                           to_point(4'000, 7'000, slope_m(4'000) + 100))
                               .rise;
        QVERIFY(rise.raw > 0);
        VERIFY_NEAR(editor_->canvas().lift().rise_m_s({4'000, 7'000}).value(), to_double(rise), 0.01);

        const QImage with_lift = editor_->canvas().grab().toImage();
        editor_->trigger("lift");
        const QPoint px = editor_->to_screen({4'000, 7'000});
        QVERIFY(with_lift.pixelColor(px).red() > editor_->canvas().grab().toImage().pixelColor(px).red());
    }

    void a_stroke_is_one_undo_step_and_is_stored_for_its_own_tiles() {
        editor_->press(Qt::Key_1);
        editor_->drag({2'000, 8'000}, {4'000, 8'000});
        const double raised_m = ground_m(3'000, 8'000);
        QVERIFY(raised_m > slope_m(3'000) + 20);
        VERIFY_NEAR(ground_m(3'000, 7'400), slope_m(3'000), 0.01);
        QCOMPARE(editor_->document().history().count(), 1);

        editor_->press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(QString::fromStdString(on_disk()).count("iVBOR"), 2);
        QVERIFY(read_bytes(project_->path("terrain/map.png")) == heightmap());
        const Flight baked(ProjectFiles{project_->path()}, "a");
        VERIFY_NEAR(to_double(sim::surface_altitude(baked.level(), Length::whole(3'000), Length::whole(8'000))),
                    raised_m, 0.05);

        const std::string after_one = on_disk();
        editor_->press(Qt::Key_2);
        editor_->drag({4'000, 8'000}, {8'000, 8'000});
        QVERIFY(ground_m(7'000, 8'000) < slope_m(7'000) - 20);
        const std::string after_two = editor_->document().text();
        for (const std::string& expected : {after_one, std::string(original)}) {
            editor_->press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(editor_->document().text(), expected);
        }
        VERIFY_NEAR(ground_m(3'000, 8'000), slope_m(3'000), 0.01);
        editor_->press(Qt::Key_Y, Qt::ControlModifier);
        editor_->press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(editor_->document().text(), after_two);
    }

    void plant_and_clear_paint_a_scatter_that_the_map_and_the_bake_agree_on() {
        const auto plants = [this] {
            return *editor::LevelShapes(editor_->project().workspace(), editor_->document(), 1).plants().planting();
        };
        const auto shown_at = [this](QPointF at) {
            return editor_->canvas().grab().toImage().pixelColor(editor_->to_screen(at));
        };
        const QColor bare = shown_at({3'500, 8'200});
        editor_->press(Qt::Key_8);
        editor_->drag({2'000, 8'000}, {4'000, 8'000});
        QCOMPARE(editor_->document().history().count(), 1);
        const auto planted = static_cast<double>(plants().plant_count());
        VERIFY_NEAR(planted, (2'000 * 1'000 + 3.14 * 500 * 500) / (16 * 16), 300);
        QVERIFY(shown_at({3'500, 8'200}).lightness() < bare.lightness() - 10);
        const std::string after_one = editor_->document().text();
        QCOMPARE(QString::fromStdString(after_one).count("  {at: ["), 12); // A line for each tile.

        editor_->press(Qt::Key_9);
        editor_->drag({3'000, 7'000}, {3'000, 9'000});
        VERIFY_NEAR(static_cast<double>(plants().plant_count()), planted - 1'000 * 1'000 / 256.0, 300);
        editor_->press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(land::Planting::of(Flight(ProjectFiles{project_->path()}, "a").level()) == plants());

        editor_->undo();
        editor_->drag({2'000, 8'000}, {4'000, 8'000}, Qt::LeftButton, [this] { editor_->press(Qt::Key_Escape); });
        QCOMPARE(editor_->document().text(), after_one);
        editor_->undo();
        QCOMPARE(editor_->document().text(), std::string(original));
    }

    void escape_takes_a_stroke_back() {
        editor_->press(Qt::Key_1);
        editor_->drag({2'000, 8'000}, {4'000, 8'000}, Qt::LeftButton, [this] { editor_->press(Qt::Key_Escape); });
        VERIFY_NEAR(ground_m(3'000, 8'000), slope_m(3'000), 0.01);
        QVERIFY(!editor_->document().is_modified());
    }

    void smooth_flatten_ramp_and_noise_each_do_their_job() {
        const auto ripple_m = [this] { return std::abs(ground_m(5'000, 3'000) - ground_m(5'000, 3'062.5)); };
        VERIFY_NEAR(ripple_m(), 20, 0.01);
        editor_->press(Qt::Key_3);
        editor_->drag({4'000, 3'000}, {6'000, 3'000});
        QVERIFY(ripple_m() < 2);
        VERIFY_NEAR(ground_m(5'000, 3'000), slope_m(5'000) + 10, 2);

        editor_->press(Qt::Key_4);
        editor_->drag({2'000, 8'500}, {4'000, 8'500});
        VERIFY_NEAR(ground_m(3'000, 8'500), slope_m(2'000), 3);

        editor_->press(Qt::Key_5);
        editor_->drag({3'000, 8'500}, {7'000, 8'500});
        VERIFY_NEAR(ground_m(5'000, 8'600), (slope_m(2'000) + slope_m(7'000)) / 2, 3);

        editor_->press(Qt::Key_6);
        editor_->drag({2'000, 6'000}, {8'000, 6'000});
        std::set<double> changes_m;
        for (int x = 2'500; x < 7'500; x += 50) {
            changes_m.insert(ground_m(x, 6'000) - slope_m(x));
        }
        QVERIFY(*changes_m.begin() < -3 && *changes_m.rbegin() > 3);
    }

    void paint_reaches_the_bake_and_can_be_rubbed_out() {
        editor_->press(Qt::Key_7);
        widget<QComboBox>("brush surface")->setCurrentText("Snow");
        editor_->drag({4'000, 7'000}, {6'000, 7'000});
        editor_->press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(run_orrery({"bake", "-q", project_->path()}).err, "");
        const Image paint = read_image(project_->path("baked/desktop/terrain/a-0.png"));
        QVERIFY(paint.at(64, 96).a > 150 && paint.at(64, 96).r == 0 && paint.at(64, 64) == Rgba{});
        VERIFY_NEAR(ground_m(5'000, 7'000), slope_m(5'000), 0.01);

        widget<QComboBox>("brush surface")->setCurrentText("Automatic");
        widget<QDoubleSpinBox>("brush size")->setValue(8'000);
        widget<QSlider>("brush strength")->setValue(100);
        for (int click = 0; click < 8; ++click) {
            editor_->click({5'000, 7'000});
        }
        QCOMPARE(editor_->document().text(), std::string(original));
    }

    void cropping_and_turning_keep_the_ground_under_the_centre() {
        editor_->click({7'000, 7'000});
        editor_->type_in("crop_x", "50");
        editor_->press(Qt::Key_Return);
        VERIFY_NEAR(ground_m(7'000, 7'000), slope_m(7'000), 0.05);
        QVERIFY(!editor_->topography().ground_m({4'900, 7'000}));
        editor_->type_in("heading", "90");
        editor_->press(Qt::Key_Return);
        VERIFY_NEAR(ground_m(5'000, 6'000), slope_m(8'000), 0.05);
        editor_->click({7'000, 8'500});
        QVERIFY(editor_->document().selection().empty());
    }

    void objects_are_placed_and_dragged_in_3d_at_a_height_above_the_ground() {
        editor_->press(Qt::Key_F3);
        editor_->press(Qt::Key_B);
        widget<QDoubleSpinBox>("height above ground")->setValue(300);
        editor_->click({3'000, 7'000});
        const auto height_m = [this] {
            return editor_->selected().number(key::altitude) - slope_m(editor_->selected().pair(key::at).x);
        };
        VERIFY_NEAR(editor_->selected().pair(key::at).x, 3'000, 30);
        VERIFY_NEAR(editor_->selected().pair(key::at).y, 7'000, 30);
        VERIFY_NEAR(height_m(), 300, 1);

        editor_->press(Qt::Key_V);
        const QPointF goal_px =
            editor_->scene().perspective().to_screen({7'000, 6'000, slope_m(7'000) + 300}).value();
        editor_->drag_px(selected_marker().centre_px.toPoint(), goal_px.toPoint());
        const Pair at = editor_->selected().pair(key::at);
        VERIFY_NEAR(at.x, 7'000, 50);
        VERIFY_NEAR(at.y, 6'000, 50);
        VERIFY_NEAR(height_m(), 300, 1.5);

        const QPoint handle_px = selected_marker().handle_px().toPoint();
        editor_->drag_px(handle_px, handle_px - QPoint(0, 30));
        QVERIFY(height_m() > 450 && editor_->selected().pair(key::at) == at);
        QCOMPARE(editor_->document().history().count(), 3);

        editor_->press(Qt::Key_E);
        editor_->click({4'000, 8'000});
        QVERIFY(editor_->selected().has(Trait::Enemy) && !editor_->selected().is_set(key::altitude));
    }

    void the_3d_view_shows_a_stroke_and_its_undoing() {
        editor_->press(Qt::Key_F3);
        const QPoint middle_px = editor_->to_screen({5'000, 7'000}) + QPoint(0, 2);
        const auto blue_there = [&] { return editor_->scene().grab().toImage().pixelColor(middle_px).blue(); };
        QVERIFY(blue_there() < 120);
        editor_->press(Qt::Key_7);
        widget<QComboBox>("brush surface")->setCurrentText("Snow");
        editor_->drag({3'000, 7'000}, {7'000, 7'000});
        QVERIFY(blue_there() > 150);
        editor_->press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(blue_there() < 120);
    }

    void the_camera_orbits_and_flies_and_stays_out_of_the_ground() {
        editor_->press(Qt::Key_F3);
        const editor::SceneCamera& camera = editor_->scene().camera();
        const QPoint pivot_px = editor_->to_screen({4'000, 7'000});
        editor_->drag_px(pivot_px, pivot_px + QPoint(100, 20), Qt::RightButton);
        QVERIFY(camera.heading_rad > 0.3);
        QVERIFY((editor_->to_screen({4'000, 7'000}) - pivot_px).manhattanLength() <= 3);

        editor_->press(Qt::Key_F);
        const auto height_m = [&] {
            return camera.eye_m.z - editor_->topography().surface_m(glm::dvec2(camera.eye_m));
        };
        QTest::keyPress(editor_->window.windowHandle(), Qt::Key_W);
        QTest::keyPress(editor_->window.windowHandle(), Qt::Key_Q);
        QTRY_VERIFY_WITH_TIMEOUT(height_m() < 6, 60'000);
        QTest::qWait(100);
        QVERIFY(height_m() >= 4);
        editor_->press(Qt::Key_S);
        QVERIFY(widget<QAction>("select")->isChecked());
    }

    void the_weather_form_rewrites_only_its_own_group_and_follows_the_text() {
        widget<QDoubleSpinBox>("wind")->setValue(7);
        QCOMPARE(weather(), "EICK 180730Z 23007G32KT 3500 -RADZ OVC004 11/11 Q1007 NOSIG");
        QTest::keyClick(widget<QComboBox>("cloud 2"), Qt::Key_Down);
        QCOMPARE(weather(), "EICK 180730Z 23007G32KT 3500 -RADZ OVC004 FEW034 11/11 Q1007 NOSIG");

        auto* text = widget<QPlainTextEdit>("report");
        text->selectAll();
        QTest::keyClicks(text, "EINN 010000Z 09012KT 0800 +SN M03/M04 Q0990");
        QTest::keyClick(text, Qt::Key_Return);
        QCOMPARE(widget<QDoubleSpinBox>("temperature")->value(), -3);
        QCOMPARE(widget<QComboBox>("phenomena")->currentText(), "Heavy snow");
        VERIFY_CONTAINS(widget<QLabel>("weather words")->text().toStdString(), "Wind E 12 kt");
    }

    void a_station_is_fetched_and_a_failure_keeps_the_levels_weather() {
        const std::string own = weather();
        for (const int status : {503, 200}) {
            const LoopbackServer server(status, "METAR EIKY 181200Z 27008KT CAVOK 14/09 Q1021\n");
            qputenv("ORRERY_WEATHER_URL", server.url().c_str());
            widget<QComboBox>("station")->setCurrentText("EIKY Kerry");
            widget<QPushButton>("fetch")->click();
            QTRY_VERIFY_WITH_TIMEOUT(widget<QPushButton>("fetch")->isEnabled(), 30'000);
            QCOMPARE(weather(), status == 200 ? "METAR EIKY 181200Z 27008KT CAVOK 14/09 Q1021" : own);
            QCOMPARE(widget<QLabel>("fetch status")->text().contains("(HTTP 503)"), status != 200);
        }
    }

    void generated_land_is_saved_and_placed() {
        editor_->when_asked([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("name")->setText("West Cork");
            Q_EMIT dialog.findChild<QDialogButtonBox*>()->accepted();
        });
        editor_->trigger("generate");
        QCOMPARE(editor_->selected().text(key::heightmap), "west-cork");
        QVERIFY(editor_->selected().pair(key::size) == (Pair{10'000, 10'000}));
        QCOMPARE(run_orrery({"generate", project_->path("same.png")}).exit_code, 0);
        QVERIFY(read_bytes(project_->path("same.png")) == read_bytes(project_->path("terrain/west-cork.png")));
    }
};

ORRERY_TEST(SurfaceEditingTest)

} // namespace orrery::test

#include "surface_editing_test.moc"
