#include "formats/io/temporary_file.h"
#include "formats/platform/process.h"
#include "pipeline/bake/step.h"
#include "pipeline/engine/output_folder.h"
#include "tests/pipeline/projects.h"

#include <fstream>

namespace orrery::test {

class OutputFolderTest : public QObject {
    Q_OBJECT

    using Files = std::map<std::string, std::string>;

    /// `at_the_end` runs when the new folder is ready, and has not yet replaced the old.
    static void bake_files(const fs::path& folder, const Files& files,
                           const std::function<void()>& at_the_end = {}) {
        OutputFolder output(folder);
        for (const auto& [path, text] : files) {
            output.add(path, to_bytes(text), path.starts_with("levels/") ? "a" : "");
        }
        output.prepare([](const std::string&) { return false; });
        if (at_the_end) {
            at_the_end();
        }
        output.commit();
    }

    static Files texts_in(const fs::path& folder) {
        Files files;
        for (const auto& [path, bytes] : tree_of(folder)) {
            files[path] = as_text(bytes);
        }
        files.erase("out/manifest.json");
        return files;
    }

private Q_SLOTS:
    void what_a_user_does_in_the_folder_as_the_bake_ends_stands() {
        const Scratch scratch;
        bake_files(scratch.path("out"), {{"levels/a", "1"}, {"old/gone", "1"}});
        for (const char* name : {"out/kept", "out/levels/saved again", "out/removed", "out/renamed"}) {
            scratch.write(name, "first");
        }
        bake_files(scratch.path("out"), {{"levels/a", "2"}}, [&] {
            scratch.write("out/new/deep/file", "late");
            scratch.write("out/old/beside", "late");
            scratch.write("out/levels/saved again", "late");
            fs::remove(scratch.path("out/removed"));
            fs::rename(scratch.path("out/renamed"), scratch.path("out/new name"));
            fs::create_directory(scratch.path("out/empty"));
        });
        const Files expected{{"out/levels/a", "2"},         {"out/kept", "first"},
                             {"out/new/deep/file", "late"}, {"out/old/beside", "late"},
                             {"out/new name", "first"},     {"out/levels/saved again", "late"}};
        QCOMPARE(Json(texts_in(scratch.path())), Json(expected));
        QVERIFY(fs::is_directory(scratch.path("out/empty")));
    }

    void folders_keep_their_modes_and_one_of_spent_outputs_goes() {
        const Scratch scratch;
        bake_files(scratch.path("out"), {{"levels/a", "1"}, {"spent/a", "1"}});
        scratch.write("out/private/deep/key", "mine");
        fs::create_directory(scratch.path("out/empty"));
        const std::map<std::string, int> modes{{"out", 0750},
                                               {"out/levels", 02775},
                                               {"out/private", 0700},
                                               {"out/private/deep", 0555},
                                               {"out/empty", 01777}};
        for (const auto& [folder, mode] : modes) {
            fs::permissions(scratch.path(folder), fs::perms(mode));
        }
        bake_files(scratch.path("out"), {{"levels/a", "2"}});
        for (const auto& [folder, mode] : modes) {
            QCOMPARE(static_cast<int>(fs::status(scratch.path(folder)).permissions()), mode);
        }
        QVERIFY(!fs::exists(scratch.path("out/spent")));
    }

    void a_file_in_the_old_folder_of_a_killed_bake_is_not_lost() {
        const Scratch scratch;
        bake_files(scratch.path("out"), {{"a", "1"}, {"b", "1"}});
        scratch.write("out/mine", "late");
        fs::rename(scratch.path("out"), scratch.path(".orrery-staging-out"));
        bake_files(scratch.path("out"), {{"a", "2"}});
        QCOMPARE(Json(texts_in(scratch.path())), Json(Files{{"out/a", "2"}, {"out/mine", "late"}}));
    }

    void no_flipped_bit_in_the_manifest_changes_the_next_bake() {
        const Files before{{"levels/a", "old"}, {"same", "same"}, {"gone", "gone"}};
        const Files after{{"levels/a", "new"}, {"same", "same"}};
        const Scratch clean;
        bake_files(clean.path("out"), after);
        clean.write("out/a", "mine");

        const Scratch scratch;
        bake_files(scratch.path("out"), before);
        const Bytes manifest = read_bytes(scratch.path("out/manifest.json"));
        scratch.write("out/a", "mine");
        for (std::size_t bit = 0; bit < 8 * manifest.size(); bit += 3) {
            bake_files(scratch.path("out"), before);
            Bytes damaged = manifest;
            damaged[bit / 8] ^= static_cast<std::uint8_t>(1U << bit % 8);
            std::ofstream(scratch.path("out/manifest.json"), std::ios::binary) << as_text(damaged);
            bake_files(scratch.path("out"), after);
            QVERIFY2(tree_of(scratch.path()) == tree_of(clean.path()), std::string(as_text(damaged)).c_str());
        }
    }

    void a_manifest_with_no_seal_keeps_its_levels() {
        const Scratch scratch;
        bake_files(scratch.path("out"), {{"levels/a", "1"}, {"é \"b\"", "22"}});
        const ManifestEntries listed = read_manifest(scratch.path("out")).files;
        Json manifest = Json::parse(read_text(scratch.path("out/manifest.json")));
        QCOMPARE(manifest.erase("seal"), 1);
        for (const std::string& text : {json_text(manifest), manifest.dump()}) {
            scratch.write("out/manifest.json", text);
            QVERIFY(read_manifest(scratch.path("out")).files == listed);
        }
    }

    void what_a_killed_bake_was_writing_is_cleared_by_the_next() {
        const Scratch project;
        fill(project);
        const auto temporary_files = [&] {
            return std::ranges::count_if(files_under(project.path()), is_temporary_file);
        };
        // The limit on a file's size kills it in a write.
        run("sh",
            {"-c", R"(ulimit -f 1; exec "$0" bake "$1" --jobs 1)", sibling_program("orrery"), project.path()});
        QVERIFY(temporary_files() > 0);
        project.write("reports/.orrery-0-0.tmp", "half a report");
        fs::create_directories(project.path(".orrery/cache"));
        const TemporaryFile in_use(project.path(".orrery/cache"));
        project.write(".orrery/cache/.orrery-0-0.tmp", "half an entry");
        QCOMPARE(bake_with(project, {"--junit", project.path("reports/junit.xml")}).exit_code, 0);
        QCOMPARE(temporary_files(), 1);
        QVERIFY(fs::exists(in_use.path()));
    }

    void a_step_that_saw_two_versions_of_a_file_is_not_served_again() {
        const Scratch project;
        fill(project);
        const ProjectFiles files(project.path());
        Diagnostics problems;
        const Project loaded = load_project(files, problems).value();
        project.write("notes", "old");
        const Step step{.name = "twice", .run = [&](StepInputs& inputs) {
                            Bytes both = inputs.read("notes", problems).value();
                            project.write("notes", "new");
                            append(both, inputs.read("notes", problems).value());
                            return StepResult{.outputs = {{"both", both}}};
                        }};
        const auto bake_step = [&] { return run_cached(step, Sources(files, loaded)).outputs.at(0).bytes; };
        QVERIFY(bake_step() == to_bytes("oldnew"));
        QVERIFY(bake_step() == to_bytes("newnew"));
    }
};

ORRERY_TEST(OutputFolderTest)

} // namespace orrery::test

#include "output_folder_test.moc"
