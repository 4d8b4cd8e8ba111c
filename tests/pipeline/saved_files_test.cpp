#include "tests/pipeline/projects.h"

#include <QRegularExpression>

namespace orrery::test {

/// Files as people save them and name them.
class SavedFilesTest : public QObject {
    Q_OBJECT

    static Bytes red_png() { return encode_png(Image({8, 8}, Rgba::hex(0xFF0000))); }

    static std::string with_mark_and_cr_lf(const std::string& text) {
        return "\xEF\xBB\xBF" + QByteArray::fromStdString(text).replace("\n", "\r\n").toStdString();
    }

private Q_SLOTS:
    void files_from_windows_and_macos_bake_as_clean_ones_do() {
        const auto write = [](const Scratch& project, std::string_view in_files, std::string_view in_text,
                              char slash) {
            project.write(
                "orrery.yaml",
                fmt::format("format: 1\nname: {0}\nassets: [{{match: sprites{1}old rocks{1}*, bpp: 16}}]\n"
                            "psx:\n  engine: own\n  groups: [{{id: g, assets: [models{1}wedge]}}]\n"
                            "  pins: [{{picture: sprites{1}old rocks{1}{0}, at: [640, 0]}}]\n",
                            in_text, slash));
            project.write(fmt::format("sprites/old rocks/{}.{}", in_files, slash == '/' ? "png" : "PNG"),
                          red_png());
            project.write(fmt::format("levels/{}.yaml", in_files),
                          playable(fmt::format("{{id: p, type: prop, at: [50, 50], sprite: old rocks{}{}}}", slash,
                                               in_text)));
            add_wedge_model(project);
        };
        constexpr std::string_view joined = "caf\u00E9";
        constexpr std::string_view apart = "cafe\u0301";
        const Scratch clean;
        const Scratch macos;
        const Scratch windows;
        write(clean, joined, joined, '/');
        write(macos, apart, joined, '/');
        write(windows, joined, apart, '\\');
        for (const char* stray : {"sprites/._rock.png", "sprites/__MACOSX/._rock.png", "sprites/.DS_Store",
                                  "levels/#a.yaml#", "levels/a.yaml.orig", "models/wedge.blend1"}) {
            macos.write(stray, "junk");
        }
        for (const char* path : {"orrery.yaml", "models/wedge.obj", "models/wedge.mtl"}) {
            windows.write(path, with_mark_and_cr_lf(read_text(windows.path(path))));
        }
        for (const Scratch* project : {&clean, &macos, &windows}) {
            QCOMPARE(bake_with(*project, {"--target", "psx"}).err, "");
            QVERIFY(tree_of(project->path("baked")) == tree_of(clean.path("baked")));
        }
    }

    void what_cannot_be_read_names_its_cause_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* path, const char* content, const char* cause) {
            QTest::newRow(path) << path << QByteArray(content) << cause;
        };
        row("levels/cr.yaml", "# A\rformat: 1\rkind: orbit\r", "the lines end in CR alone");
        row("levels/colon.yaml", "format: 1\nkind:\u00A0orbit\nsize: [9, 9]\n", "no-break space");
        row("levels/indent.yaml", "format: 1\nkind: orbit\n\u00A0size: [9, 9]\n", "no-break space");
        row("Sprites/a.png", "", "Sprites: warning: Orrery looks only for 'sprites'");
        row("orrery.yml", "", "orrery.yml: warning: Orrery looks only for 'orrery.yaml'");
        row("terrain/wide.asc", "\xFF\xFEn", "UTF-16");
        row("models/wide.obj", "\xFF\xFEv", "UTF-16");
    }

    void what_cannot_be_read_names_its_cause() {
        QFETCH(const QString, path);
        QFETCH(const QByteArray, content);
        QFETCH(const QString, cause);
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: A\npsx: {engine: own}");
        project.write(path.toStdString(), content.toStdString());
        VERIFY_CONTAINS(run_orrery({"check", project.path(), "--target", "psx"}).err, cause.toStdString());
    }

    void weather_reports_may_end_their_lines_in_any_way() {
        const std::string report = "EICK 180730Z 23020KT 9999 11/11 Q1007";
        const Finished weather = run_orrery({"weather", "-"}, fmt::format("{0}\r{0}\r\n{0}\n", report));
        QCOMPARE(std::ranges::count(weather.out, '\n'), 3);
    }

    void names_stay_text_in_what_a_bake_writes() {
        const std::string name = "=\"'<b>&*/ ?\?/\n::error::x";
        const std::string quoted = Json(name).dump();
        const Scratch project;
        project.write("orrery.yaml",
                      fmt::format("format: 1\nname: {0}\npsx: {{engine: own, yaroze: {{enabled: true}}, "
                                  "groups: [{{id: {0}, assets: [sprites/*]}}]}}",
                                  quoted));
        project.write("levels/a.yaml",
                      playable(fmt::format("{{id: {}, type: beacon, at: [5, 5]}}", quoted)) + "name: " + quoted);
        for (const std::string& id : {name, std::string("rocks (old)/a"), std::string("end /a"),
                                      std::string("a\tb"), std::string("#$: 'a'")}) {
            project.write("sprites/" + id + ".png", red_png());
        }
        const std::vector<std::string> options{
            "--pin",   "--json-levels",          "--github", "--depfile", project.path("out/d"),
            "--stamp", project.path("out/stamp")};
        QCOMPARE(bake_with(project, options).exit_code, 0);
        const Tree first = tree_of(project.path("baked"));
        const Finished locked = bake_with(project, options);
        QVERIFY(locked.exit_code == 0 && tree_of(project.path("baked")) == first);
        QVERIFY(locked.err.find("\n::error") == std::string::npos &&
                locked.err.find("orrery.lock") == std::string::npos);

        QCOMPARE(Json::parse(first.at("psx/levels/a.json"))["name"], name);
        QVERIFY(Json::parse(first.at("psx/manifest.json"))["files"].contains("sprites/" + name + ".tim"));
        const fs::path program =
            project.write("out/main.c", "#include <stdio.h>\n#include \"../baked/psx/orrery.h\"\n"
                                        "int main(void) { return fputs(orrery_groups[0].name, stdout) < 0; }\n");
        QCOMPARE(run("gcc", {"-std=c89", program, "-o", project.path("out/main")}).err, "");
        QCOMPARE(run(project.path("out/main"), {}).out, name);
        const QRegularExpression batch(R"(\A(local dload \w+\.\w+ \w{8}\r\n)*local load main\r\ngo\r\n\z)");
        for (const fs::path& path : files_under(project.path("baked"), ".SIO")) {
            QVERIFY(batch.match(QString::fromStdString(read_text(path))).hasMatch());
        }
        project.write("out/Makefile", fmt::format("{}:\n\tfalse\ninclude d\n", project.path("out/stamp").string()));
        const Finished make = run("make", {"-C", project.path("out")});
        QCOMPARE(make.err, "");
        QCOMPARE(make.exit_code, 0);
        VERIFY_CONTAINS(read_text(project.path("out/d")), "d.links/");
    }

    void the_games_name_never_reaches_the_cue_sheet() {
        const Scratch project;
        fill(project);
        project.write("orrery.yaml", "format: 1\nname: \"A\\\" BINARY\\nREM x\"");
        QCOMPARE(bake_with(project, {"--target", "psx"}).exit_code, 0);
        QCOMPARE(std::ranges::count(read_text(files_under(project.path("baked"), ".cue").at(0)), '\n'), 3);
    }
};

ORRERY_TEST(SavedFilesTest)

} // namespace orrery::test

#include "saved_files_test.moc"
