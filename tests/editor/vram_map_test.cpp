#include "editor/previews/vram_canvas.h"
#include "formats/media/png.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/pictures.h"

#include <QLabel>

namespace orrery::test {

class VramMapTest : public QObject {
    Q_OBJECT

    static std::map<std::string, std::string> two_sprites() {
        const std::string png(as_text(encode_png(noise_image({120, 60}, 0, 1))));
        return {{"orrery.yaml", "format: 1\nname: A\npsx: {engine: own}\n"},
                {"sprites/a.png", png},
                {"sprites/b.png", png}};
    }

    static psx::VramRect rect_of(const editor::VramCanvas& canvas, const std::string& name) {
        const auto found = std::ranges::find(canvas.map().pieces, name, &VramPiece::name);
        return found != canvas.map().pieces.end() ? found->rect : psx::VramRect{};
    }

    static void drag(editor::VramCanvas& canvas, const std::string& name, VramPoint to) {
        const psx::VramRect from = rect_of(canvas, name);
        const QPoint end = canvas.on_screen({to.x, to.y, from.width, from.height}).center().toPoint();
        QTest::mousePress(&canvas, Qt::LeftButton, {}, canvas.on_screen(from).center().toPoint());
        QTest::mouseMove(&canvas, end);
        QTest::mouseRelease(&canvas, Qt::LeftButton, {}, end);
    }

    static std::string saved(OpenProject& project) {
        project->press(Qt::Key_S, Qt::ControlModifier);
        return project.on_disk("orrery.yaml");
    }

private Q_SLOTS:
    void a_drag_pins_a_picture_and_an_overlap_is_refused() {
        OpenProject project(two_sprites());
        project->open_topic({"PlayStation"});
        auto& canvas = project->find<editor::VramCanvas>();
        QTRY_COMPARE_WITH_TIMEOUT(canvas.map().pieces.size(), 4U, 60'000);
        const std::string before = saved(project);
        for (const auto& [to, fault] :
             {std::pair(VramPoint{rect_of(canvas, "sprites/b").x - 9, 20}, "overlaps sprites/b"),
              {{100, 100}, "overlaps the frame buffers"},
              {{600, 230}, "crosses the edge"}}) {
            drag(canvas, "sprites/a", to);
            VERIFY_CONTAINS(project->find<QLabel>("vram status").text().toStdString(), fault);
            QCOMPARE(saved(project), before);
        }

        drag(canvas, "sprites/a", {700, 300});
        QTest::keyClick(&canvas, Qt::Key_Down);
        const psx::VramRect moved = rect_of(canvas, "sprites/a");
        VERIFY_NEAR(moved.x, 700, 4);
        VERIFY_CONTAINS(saved(project), fmt::format("{{picture: sprites/a, at: [{}, {}]}}", moved.x, moved.y));
        QTRY_COMPARE_WITH_TIMEOUT(rect_of(canvas, "sprites/b").x, 320, 60'000);
        QVERIFY(rect_of(canvas, "sprites/a") == moved);

        project->click_button("pin");
        QVERIFY(saved(project).find("pins") == std::string::npos);
        drag(canvas, "the CLUT of sprites/b", {515, 400});
        VERIFY_CONTAINS(saved(project), "{picture: sprites/b, clut: [512, ");
    }

    void the_form_sets_the_video_and_reserves_an_area() {
        OpenProject project(two_sprites());
        project->open_topic({"PlayStation"});
        project->choose_in("video", "pal");
        project->click_button("add reserved area");
        const auto& canvas = project->find<editor::VramCanvas>();
        QTRY_COMPARE_WITH_TIMEOUT(canvas.map().areas.size(), 2U, 60'000);
        QCOMPARE(canvas.map().areas.front().rect.height, 512);
    }
};

ORRERY_TEST(VramMapTest)

} // namespace orrery::test

#include "vram_map_test.moc"
