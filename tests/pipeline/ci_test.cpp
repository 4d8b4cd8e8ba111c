#include "formats/io/hash/content_hash.h"
#include "formats/platform/process.h"
#include "tests/pipeline/projects.h"
#include "tests/support/pictures.h"

#include <QProcess>
#include <QRegularExpression>

namespace orrery::test {

class CiTest : public QObject {
    Q_OBJECT

    static std::string orrery_path() { return sibling_program("orrery"); }

    /// The steps that a bake redoes, with why.
    static Json redone(const Scratch& project) { return bake_with(project, {"--explain"}).json()["redone"]; }

    static void fill_with_every_kind(const Scratch& project) {
        fill(project);
        add_wedge_model(project);
        project.write("sounds/buzz.wav", buzz_wav(1));
        project.write("sprites/noise.png", encode_png(noise_image({40, 30}, 2, 1)));
        project.write("terrain/hill.png", heightmap_png({33, 33}, [](int x, int y) { return x * y * 40; }));
        project.write("levels/b.yaml", playable("{id: p, type: prop, at: [300, 9], model: wedge}"));
        project.write(
            "levels/c.yaml",
            surface_level("{id: t, type: terrain, heightmap: hill, at: [900, 900], grid: 33, heading: 20}"));
    }

private Q_SLOTS:
    void the_bytes_are_the_same_with_no_fma_one_job_no_cache_and_another_folder() {
        const Scratch here;
        const Scratch there;
        fill_with_every_kind(here);
        fs::create_directories(there.path("a b/é"));
        fs::copy(here.path(), there.path("a b/é"), fs::copy_options::recursive);
        there.write("a b/é/.orrery", "in the way, as in a checkout that cannot be written");
        QCOMPARE(bake_with(here, {"--target", "all"}).exit_code, 0);
        const Finished old =
            run("env",
                {"-i", "LC_ALL=de_DE.UTF-8", "GLIBC_TUNABLES=glibc.cpu.hwcaps=-FMA,-FMA4,-AVX2,-AVX", orrery_path(),
                 "bake", there.path("a b/é"), "--target", "all", "--jobs", "1", "-o", there.path("out")});
        QVERIFY2(old.exit_code == 0, old.err.c_str());
        QVERIFY(tree_of(there.path("out")) == tree_of(here.path("baked")));

        const Json manifest = Json::parse(read_text(here.path("baked/psx/manifest.json")));
        QCOMPARE(manifest["files"].size() + 1, tree_of(here.path("baked/psx")).size());
        for (const auto& [path, file] : manifest["files"].items()) {
            QCOMPARE(file["xxh3_128"], content_hash(read_bytes(here.path("baked/psx") / path)));
        }
    }

    void explain_names_what_changed_and_nothing_else_is_redone() {
        const Scratch project;
        fill(project);
        add_wedge_model(project);
        bake_with(project);
        QCOMPARE(redone(project), Json::object());

        project.write("levels/a.yaml", playable("{id: x, type: beacon, at: [50, 50]}"));
        QCOMPARE(redone(project), Json({{"level a for desktop", "levels/a.yaml changed"}}));
        project.write("orrery.yaml", "format: 1\nname: A\nenemy_kinds: [{id: turret, hull: 5}]");
        QCOMPARE(redone(project),
                 Json({{"level b for desktop", "'turret' of 'enemy_kinds' in orrery.yaml changed"}}));
        project.write("models/skin.png", encode_png(Image({2, 2}, Rgba::hex(0x00FF00))));
        QCOMPARE(redone(project), Json({{"model wedge for desktop", "models/skin.png changed"}}));

        project.write("sprites/new.png", encode_png(noise_image({9, 9}, 0, 1)));
        const Json steps = redone(project);
        QCOMPARE(steps.size(), 3);
        QVERIFY(steps.contains("C header for desktop"));
        QCOMPARE(steps["sprites for desktop"], "the list of sprites changed");

        project.write("levels/a.yaml", playable());
        QCOMPARE(redone(project), Json::object());
    }

    void an_asset_that_comes_or_goes_reaches_a_cached_level() {
        const Scratch project;
        fill(project);
        project.write("levels/a.yaml", playable("{id: x, type: beacon, at: [50, 50], sprite: lamp}"));
        QCOMPARE(bake_with(project).exit_code, 1);
        const fs::path lamp = project.write("sprites/lamp.png", encode_png(noise_image({9, 9}, 0, 1)));
        QCOMPARE(bake_with(project).exit_code, 0);
        fs::remove(lamp);
        VERIFY_CONTAINS(bake_with(project).err, "there is no sprite 'lamp'");
    }

    void a_missing_texture_is_found_when_it_comes_in_another_letter_case() {
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: A\npsx: {engine: own}");
        add_wedge_model(project);
        project.write("models/wedge.mtl", "newmtl skin\nmap_Kd ../Art/Paint.png\n");
        for (const char* file : {"art/other.png", "art/paint.png"}) {
            QCOMPARE(bake_with(project, {"--target", "psx", "--strict"}).exit_code, 1);
            project.write(file, read_bytes(project.path("models/skin.png")));
        }
        QCOMPARE(bake_with(project, {"--target", "psx", "--strict"}).exit_code, 0);
    }

    void a_damaged_or_missing_output_is_put_back() {
        const Scratch project;
        fill(project);
        bake_with(project);
        const Tree good = tree_of(project.path("baked"));
        Bytes level = good.at("desktop/levels/a.lvl");
        level.back() ^= 1;
        project.write("baked/desktop/levels/a.lvl", level);
        fs::remove(project.path("baked/desktop/sprites.png"));
        QCOMPARE(redone(project), Json::object());
        QVERIFY(tree_of(project.path("baked")) == good);
    }

    void caches_merge_by_copying_and_are_trimmed() {
        const Scratch project;
        fill(project);
        for (const std::string level : {"a", "b"}) {
            bake_with(project,
                      {"--level", level, "--cache", project.path(level), "-o", project.path("out-" + level)});
        }
        fs::copy(project.path("a"), project.path("b"),
                 fs::copy_options::overwrite_existing | fs::copy_options::recursive);
        const Json merged = bake_with(project, {"--cache", project.path("b")}).json();
        QCOMPARE(merged["cached_steps"], merged["steps"]);

        project.write("b/notes.txt", "mine");
        const auto cache = [&](std::vector<std::string> options) {
            options.insert(options.begin(), {"cache", "--cache", project.path("b"), "--json"});
            return run_orrery(options).json();
        };
        const Json whole = cache({});
        QVERIFY(whole["bytes"] > 100 * 1'024 && whole["results"] >= merged["steps"]);
        QVERIFY(cache({"--trim", "100K"})["bytes"] <= 100 * 1'024);
        QCOMPARE(bake_with(project, {"--cache", project.path("b"), "-o", project.path("again")}).exit_code, 0);
        QVERIFY(tree_of(project.path("again")) == tree_of(project.path("baked")));
        QCOMPARE(cache({"--clear"})["files"], 0);
        QCOMPARE(read_text(project.path("b/notes.txt")), "mine");
    }

    void strict_fails_on_a_warning_and_every_report_keeps_text_as_text() {
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: <script>alert(1)</script>");
        project.write("levels/a,b.yaml", playable(R"({id: "<b>&\n::error::%", type: beacon, at: [-5, 1]})"));
        project.write("levels/good.yaml", playable());
        QCOMPARE(run_orrery({"check", project.path()}).exit_code, 0);
        const Finished strict = bake_with(project, {"--strict", "--github", "--junit", project.path("j.xml"),
                                                    "--report", project.path("r.html")});
        QCOMPARE(strict.exit_code, 1);
        QVERIFY(!fs::exists(project.path("baked/desktop")));

        VERIFY_CONTAINS(strict.err, "levels/a%2Cb.yaml,line=4,col=");
        VERIFY_CONTAINS(strict.err, "::the beacon '<b>&%0A::error::%25' is outside");
        const auto query = [&](const std::string& path) {
            return run("xmllint", {"--xpath", path, project.path("j.xml")}).out;
        };
        QCOMPARE(query("count(//testcase)"), "2\n");
        VERIFY_CONTAINS(query("string(//testcase[@name='level a,b']/failure)"), "'<b>&");

        const QString html = QString::fromStdString(read_text(project.path("r.html")));
        QVERIFY(!html.contains("<script") && !html.contains("<b>") && html.contains("&lt;script&gt;"));
        QVERIFY(html.count("src=\"data:image/png") > 2 * 2 && html.contains("<figcaption>sprites.png"));
        QCOMPARE(html.count(QRegularExpression("(src|href)=\"(?!data:|#)")), 0);
        QCOMPARE(html.count("<meter"), 2 * 5);
    }

    void progress_is_a_bar_on_a_terminal_and_plain_lines_elsewhere() {
        const Scratch project;
        fill(project);
        const std::string plain = run_orrery({"bake", project.path()}).err;
        VERIFY_CONTAINS(plain, "] level a for desktop\n");
        QVERIFY(plain.find_first_of("\r\x1b") == std::string::npos);
        const std::string command =
            fmt::format("TERM=xterm '{}' bake '{}'", orrery_path(), project.path().string());
        VERIFY_CONTAINS(run("script", {"--quiet", "--command", command, "/dev/null"}).out,
                        "\r\x1b[K########################");
    }

    void watch_bakes_again_after_an_error_and_after_a_new_file() {
        const Scratch project;
        fill(project);
        QProcess watch;
        watch.setProcessChannelMode(QProcess::MergedChannels);
        watch.start(QString::fromStdString(orrery_path()),
                    {"bake", QString::fromStdString(project.path()), "--watch"});
        const auto next_bake = [&watch] {
            QByteArray said;
            while (!said.contains("Watching") && watch.waitForReadyRead(60'000)) {
                said += watch.readAll();
            }
            return said.toStdString();
        };
        VERIFY_CONTAINS(next_bake(), "Baked 2 levels");
        project.write("levels/a.yaml", "kind: [");
        VERIFY_CONTAINS(next_bake(), "error");
        project.write("levels/a.yaml", playable());
        VERIFY_CONTAINS(next_bake(), "Baked 2 levels");
        project.write("sounds/deep/buzz.wav", buzz_wav(1));
        VERIFY_CONTAINS(next_bake(), "sound deep/buzz for desktop");
        add_wedge_model(project);
        project.write("models/wedge.mtl", "newmtl skin\nmap_Kd ../art/new/paint.png\n");
        VERIFY_CONTAINS(next_bake(), "paint.png");
        for (const std::uint32_t colour : {0x00FF00U, 0xFF00FFU}) {
            project.write("art/new/paint.png", encode_png(Image({2, 2}, Rgba::hex(colour))));
            VERIFY_CONTAINS(next_bake(), "model wedge for desktop");
        }
        watch.kill();
        watch.waitForFinished();
    }

    void a_report_never_replaces_a_source_and_what_is_left_out_is_said() {
        const Scratch project;
        fill(project);
        add_wedge_model(project);
        QCOMPARE(run_orrery({"check", project.path(), "--report", project.path("levels/b.yaml")}).exit_code, 2);
        QCOMPARE(bake_with(project, {"--stamp", project.path("orrery.yaml")}).exit_code, 2);
        project.write("levels/a.yaml", "kind: [");
        VERIFY_CONTAINS(bake_with(project, {"--level", "b"}).err, "a.yaml:1:1: warning: this level cannot be read");
        project.write("models/wedge.mtl", "version https://git-lfs.github.com/spec/v1\n");
        VERIFY_CONTAINS(bake_with(project, {"--level", "b"}).err, "wedge.mtl: error: this is a Git LFS pointer");
    }

    void explain_says_why_the_disc_is_redone_on_a_healthy_cache() {
        const Scratch project;
        fill(project);
        bake_with(project, {"--target", "psx"});
        fs::remove_all(project.path("baked"));
        QCOMPARE(bake_with(project, {"--target", "psx", "--explain"}).json()["redone"],
                 Json({{"disc for psx", "it is too large to keep in the cache, and the output does not hold it"}}));
    }
};

ORRERY_TEST(CiTest)

} // namespace orrery::test

#include "ci_test.moc"
