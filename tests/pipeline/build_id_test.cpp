#include "formats/platform/process.h"
#include "pipeline/assets/model/import.h"
#include "pipeline/bake/bake.h"
#include "pipeline/bake/linked_steps.h"
#include "tests/pipeline/projects.h"

#include <regex>

namespace orrery::test {

class BuildIdTest : public QObject {
    Q_OBJECT

    /// Puts a copy of one of a program's libraries in `folder`. An upgraded one has another build id.
    static void copy_library(std::string_view program, const std::string& name, const Scratch& folder,
                             bool is_upgraded) {
        const std::string listing = run("ldd", {sibling_program(program)}).out;
        std::smatch found;
        QVERIFY2(std::regex_search(listing, found, std::regex("(" + name + R"(\S*) => (\S+))")), name.c_str());
        std::string library = read_text(found.str(2));
        if (is_upgraded) {
            constexpr std::string_view note_start("\x03\0\0\0GNU\0", 8);
            library.at(library.find(note_start) + note_start.size()) ^= 1;
        }
        folder.write(found.str(1), library);
    }

    static Json bake_using(const Scratch& libraries, const Scratch& project) {
        return run("env", {"LD_LIBRARY_PATH=" + libraries.path().string(), sibling_program("orrery"), "bake",
                           project.path(), "--json", "--explain"})
            .json();
    }

private Q_SLOTS:
    void the_program_that_is_hashed_holds_all_that_a_bake_does() {
        const std::string program = sibling_program("orrery-steps");
        QCOMPARE(run("sha256sum", {program}).out.substr(0, 64), std::string(steps_code_hash));
        const Scratch project;
        fill(project);
        add_wedge_model(project);
        QCOMPARE(run(program, {project.path(), project.path("alone")}).exit_code, 0);
        QCOMPARE(bake_with(project, {"--target", "all"}).exit_code, 0);
        QVERIFY(tree_of(project.path("alone")) == tree_of(project.path("baked")));
    }

    void programs_with_other_libraries_beside_the_bakes_share_a_cache() {
        const Scratch project;
        fill(project);
        bake_with(project);
        const ProjectFiles files(project.path());
        const BakeReport report =
            bake(files, {.output = project.path("baked"), .cache = default_cache_folder(files)});
        QVERIFY(report.steps > 0);
        QCOMPARE(report.cached_steps, report.steps);
    }

    void an_upgraded_library_redoes_every_step_and_a_moved_one_none() {
        const Scratch project;
        fill(project);
        bake_with(project);
        for (const char* name : {"libyaml-cpp", "libvorbisenc"}) { // The second is only libsndfile's.
            const Scratch libraries;
            copy_library("orrery", name, libraries, false);
            QCOMPARE(bake_using(libraries, project)["redone"], Json::object());
            copy_library("orrery", name, libraries, true);
            QCOMPARE(bake_using(libraries, project)["cached_steps"], 0);
        }
    }

    void an_upgraded_library_of_a_helper_redoes_the_steps_that_run_it() {
        const Scratch project;
        fill(project);
        add_wedge_model(project);
        bake_with(project);
        const Scratch libraries;
        copy_library(importer_name, "libassimp", libraries, false);
        QCOMPARE(bake_using(libraries, project)["redone"], Json::object());
        copy_library(importer_name, "libassimp", libraries, true);
        QCOMPARE(bake_using(libraries, project)["redone"],
                 Json({{"model wedge for desktop", "orrery-import or one of its libraries changed"}}));
    }

    void a_childs_end_is_learnt_even_if_the_parent_ignored_sigchld() {
        const Scratch project;
        fill(project);
        add_wedge_model(project);
        QCOMPARE(run("env", {"--ignore-signal=CHLD", sibling_program("orrery"), "bake", project.path()}).exit_code,
                 0);
        const Scratch not_a_clone;
        const Finished install = run(
            "env", {"--ignore-signal=CHLD", sibling_program("orrery"), "merge", "--install", not_a_clone.path()});
        QCOMPARE(install.exit_code, 1);
    }

    void a_result_that_cannot_be_printed_is_an_error() {
        for (const char* arguments : {"--version", "reference --commands", "schema --help"}) {
            const Finished full =
                run("sh", {"-c", fmt::format(R"("$0" {} > /dev/full)", arguments), sibling_program("orrery")});
            QCOMPARE(full.exit_code, 1);
            VERIFY_CONTAINS(full.err, "cannot write");
        }
    }
};

ORRERY_TEST(BuildIdTest)

} // namespace orrery::test

#include "build_id_test.moc"
