#include "tests/pipeline/importing.h"

namespace orrery::test {

class ImportSvgTest : public QObject {
    Q_OBJECT

    static std::string svg(std::string_view body, std::string_view page = "width='200' height='160'") {
        return fmt::format("<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
                           "xmlns:inkscape='http://www.inkscape.org/namespaces/inkscape' {}>{}</svg>",
                           page, body);
    }

private Q_SLOTS:
    void walls_cover_what_librsvg_paints_data() {
        QTest::addColumn<QString>("text");
        const auto row = [](const char* name, const std::string& text) {
            QTest::newRow(name) << QString::fromStdString(text);
        };
        const std::string shapes =
            "<rect x='10' y='10' width='60' height='40' rx='18'/><circle cx='120' cy='40' r='25'/>"
            "<ellipse cx='50' cy='110' rx='40' ry='15'/><polygon points='110,90 190,150 190,90 110,150'/>";
        row("shapes", svg(shapes));
        row("millimetres", svg(shapes, "width='60mm' height='2in' viewBox='-10 5 210 160'"));
        row("slice",
            svg(shapes, "width='100' height='200' viewBox='0 0 200 160' preserveAspectRatio='xMaxYMin slice'"));
        row("stretch", svg(shapes, "width='100' height='200' viewBox='0 0 200 160' preserveAspectRatio='none'"));
        row("only a view box", svg(shapes, "viewBox='0 0 200 160'"));
        row("transforms", svg("<g transform='translate(60)rotate(25 10,20)'><g transform='scale(.6,-.5) skewX(20) "
                              "matrix(1 .1 0 1 0 -200)'>" +
                              shapes + "</g><rect width='70' height='12'/></g>"));
        row("curves",
            svg("<path d='M10 40C10 0 50 0 50 40s40 40 40-10V70H10z m100 0q20-50 40 0t40 0v30l-.5.5-7e1 0Z'/>"
                "<path d='M20 100 60 100 40 140S10 150 10 120'/>"));
        row("arcs", svg("<path d='M30 40a20 10 30 1020 0zM90 40a20 20 0 1120 0zM140 40a5 5 0 0 1 50 0z"
                        "M20 110A40 30 0 0 0 80 110zM110 120a0 9 0 0 0 60 0a40 60-40 0 0-60 0'/>"));
        for (const char* rule : {"evenodd", "nonzero"}) {
            row(rule,
                svg(fmt::format("<g style='fill-rule:{}'><path d='M5 5h90v90H5zM20 20h60v60H20zM40 40v20h20V40z"
                                "M150 60l30 90-75-55h90l-75 55z'/></g>",
                                rule)));
        }
        // librsvg 2.54 does not clip a symbol, so only the inner `svg` has something to clip.
        row("copies",
            svg("<defs><path id='a' d='M0 0h40L0 30z'/><symbol id='b' viewBox='0 0 10 10'><circle cx='5' "
                "cy='5' r='4'/></symbol></defs><use xlink:href='#a' x='20' y='20' transform='scale(1.5)'/>"
                "<use href='#b' x='100' y='60' width='60' height='60'/>"
                "<svg x='10' y='110' width='40' height='40' viewBox='0 0 4 4'><use href='#a' x='1'/></svg>"));
        row("hidden",
            svg("<style>/* a */ .st0,#q{display:none} g>.st1{visibility:hidden} rect.st2{fill:none}</style>"
                "<rect class='x st0' width='30' height='30'/><rect id='q' x='40' width='30' height='30'/>"
                "<g><rect class='st1' x='80' width='30' height='30'/></g><rect class='st1' x='120' width='30' "
                "height='30'/><rect class='st2' y='40' width='30' height='30'/><g visibility='hidden'>"
                "<circle cx='60' cy='90' r='20'/><circle cx='120' cy='90' r='20' visibility='visible'/></g>"
                "<g style='opacity:0'><rect y='120' width='30' height='30'/></g>"));
        row("clips", svg("<clipPath id='c'><circle cx='90' cy='80' r='60'/></clipPath><g clip-path='url(#c)'>" +
                         shapes + "</g>"));
    }

    void walls_cover_what_librsvg_paints() {
        QFETCH(QString, text);
        const ImportProject project;
        QCOMPARE(project.import("a.svg", text.toStdString()).err, "");
        QCOMPARE(run("rsvg-convert", {project.path("a.svg"), "-o", project.path("a.png")}).exit_code, 0);
        QCOMPARE(project.difference_from("a.png"), "");
        QCOMPARE(project.errors(), "");
    }

    void names_give_types_and_the_rest_is_reported() {
        const ImportProject project("types:\n  - {id: crystal}\n");
        const Finished done = project.import("a.svg", svg(R"(
            <rect id='page' width='100%' height='100%' fill='white'/><text id='title'>Cave</text>
            <g inkscape:groupmode='layer' inkscape:label='Things'>
              <rect inkscape:label='Pad' x='10' y='20' width='40' height='10' data-goal='true' data-taste='salt'/>
              <g id='start'><circle cx='100' cy='50' r='3'/><circle cx='102' cy='50' r='9'/></g>
              <circle id='crystal_x5F_2' cx='30' cy='90' r='5'/>
              <circle id='in' class='wormhole' cx='60' cy='90' r='8' data-to='#Out'/>
              <circle id='Out' class='wormhole' cx='90' cy='90' r='8'/>
              <path id='patrol' d='M120 10h50v40' fill='none' stroke='red'/>
              <path id='scratch' d='M0 0l50 40' fill='none' stroke='red'/>
            </g>)"));
        for (const char* line : {"{id: pad, type: pad, at: [30, 25], size: [40, 10], goal: true, layer: Things}",
                                 "{id: start, type: start, at: [102, 50], layer: Things}",
                                 "{id: crystal-2, type: crystal, at: [30, 90], radius: 5,", "radius: 8, to: out,",
                                 "at: [120, 10], kind: patrol, path: [[170, 10], [170, 50]]"}) {
            VERIFY_CONTAINS(project.text(), line);
        }
        for (const char* line :
             {"6 objects", "'page': a background", "'title': only text", "'taste'", "'scratch': an open line"}) {
            VERIFY_CONTAINS(done.out, line);
        }
        QCOMPARE(project.errors(), "");
    }

    void the_page_gives_settings_and_a_name_near_a_type_gets_advice() {
        const ImportProject project;
        const Finished done =
            project.import("a.svg", svg("<rect inkscape:label='goal pad' width='40' height='10'/>",
                                        "width='200' height='160' data-pull='0, 30'"));
        VERIFY_CONTAINS(project.text(), "pull: [0, 30]");
        VERIFY_CONTAINS(done.out, "so it is a wall; if it is a pad");
    }

    void a_wall_past_the_limit_of_points_is_split() {
        std::string points = "0,160 ";
        for (int index = 0; index <= 30'000; ++index) {
            points += fmt::format("{},{} ", index, 20 + index % 2 + index / 300);
        }
        const ImportProject project;
        const std::string text = svg("<polygon points='" + points + "30000,160'/>", "width='30000' height='160'");
        VERIFY_CONTAINS(project.import("a.svg", text).out, "2 objects");
        QCOMPARE(project.errors(), "");
    }

    void what_cannot_be_read_is_refused_by_name() {
        std::string bomb = "<defs><g id='g0'/>";
        for (int depth = 1; depth <= 12; ++depth) {
            bomb += fmt::format("<g id='g{}'>{}</g>", depth,
                                repeated(fmt::format("<use href='#g{}'/>", depth - 1), 10));
        }
        const ImportProject project;
        for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
                 {svg(bomb + "</defs><use href='#g12'/>"), "past the limit"},
                 {svg("<g id='a'><use href='#a'/></g>"), "holds itself"},
                 {svg("<path d='M0 0L10 x'/>"), "damaged at 'x'"},
                 {svg("<rect width='1e300' height='9'/>"), "px from the origin"},
                 {svg("", "width='40000' height='9'"), "32768 px a side"},
                 {"<svg>\n<g>", "line 2"},
                 {"cave", "not a Tiled map"}}) {
            const Finished refused = project.import("a.svg", text);
            QCOMPARE(refused.exit_code, 1);
            VERIFY_CONTAINS(refused.err, message);
            QVERIFY(!fs::exists(project.path("levels")));
        }
    }
};

ORRERY_TEST(ImportSvgTest)

} // namespace orrery::test

#include "import_svg_test.moc"
